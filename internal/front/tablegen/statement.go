package tablegen

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A scope holds the names that a block, a record or a multiclass declares.
type scope struct {
	parent   *scope
	vars     map[string]Value
	record   *Record
	template *template
}

func (s *scope) define(name string, v Value) {
	if s.vars == nil {
		s.vars = map[string]Value{}
	}
	s.vars[name] = v
}

// lookup returns nil for a name that is global or undefined.
func (l *Loader) lookup(name string) Value {
	for s := l.scope; s != nil; s = s.parent {
		l.spend(1)
		if v := s.vars[name]; v != nil {
			return v
		}
		if f := s.record.field(name); f != nil {
			return newVariable(opField, name, f.typ)
		}
		if s.template != nil {
			if i, ok := s.template.index[name]; ok {
				return s.template.parameters[i].variable
			}
			if name == "NAME" {
				return s.template.name
			}
		}
	}
	return nil
}

// global returns the def, defset or top-level defvar of that name, or nil.
func (l *Loader) global(name string) Value {
	if def := l.records.defs[name]; def != nil {
		return def
	}
	return l.globals[name]
}

func (l *Loader) openScope(s scope) {
	s.parent = l.scope
	l.scope = &s
}

func (l *Loader) closeScope() { l.scope = l.scope.parent }

func (l *Loader) statement() {
	const what = "a statement such as 'def' or 'class'"
	keyword := l.in.token
	if keyword.kind == tokenIdent {
		keyword.at.failf("expected %s, found %s", what, &keyword)
	}
	if l.nesting++; l.nesting > maxNesting {
		tooDeep(keyword.at)
	}
	n := l.readPhrase(what)
	if n.Class != nil || n.Multiclass != nil || n.Defset != nil || n.Deftype != nil {
		if l.multiclass != nil {
			keyword.at.failf("%s is not allowed inside multiclass", keyword.text)
		}
		if len(l.loops) > 0 && (n.Class != nil || n.Multiclass != nil) {
			keyword.at.failf("%s is not allowed inside foreach loop", keyword.text)
		}
	}
	switch {
	case n.Def != nil:
		l.def(n.Def)
	case n.Class != nil:
		l.class(n.Class)
	case n.Let != nil:
		l.let(n.Let)
	case n.Multiclass != nil:
		l.defineMulticlass(n.Multiclass)
	case n.Defm != nil:
		l.defm(n.Defm)
	case n.Defvar != nil:
		l.defvar(n.Defvar)
	case n.Defset != nil:
		l.defset(n.Defset)
	case n.Deftype != nil:
		l.deftype(n.Deftype)
	case n.Foreach != nil:
		l.foreach(n.Foreach)
	case n.If != nil:
		l.ifThenElse(n.If)
	case n.Assert != nil || n.Dump != nil:
		c := l.readCheck(n)
		l.emit(entry{check: &c})
	default:
		keyword.at.failf("expected %s, found %s", what, &keyword)
	}
	l.nesting--
}

// block reads one statement, or several in braces, in a scope of their own.
func (l *Loader) block() {
	l.openScope(scope{})
	if open := l.in.token.at; l.in.accept("{") {
		l.untilBrace(open, l.statement)
	} else {
		l.statement()
	}
	l.closeScope()
}

// untilBrace calls read until the '}' that matches the '{' at open.
func (l *Loader) untilBrace(open place, read func()) {
	for !l.in.accept("}") {
		if end := l.in.token; end.kind == tokenEOF {
			panic(failure{end.at.errorf("expected '}', found %s", &end).Notef(open.position(), "to match this '{'")})
		}
		read()
	}
}

// phraseEnd returns the place of the last token of the current phrase.
func (l *Loader) phraseEnd() place { return l.phrase[len(l.phrase)-1].at }

func (l *Loader) let(n *letNode) {
	if end := l.token(n.End); !end.is("in") {
		end.at.failf("expected 'in' at end of top-level 'let'")
	}
	outer := len(l.lets)
	for _, item := range n.Items {
		l.lets = append(l.lets, l.readAssignment(item, nil))
	}
	l.block()
	l.lets = l.lets[:outer]
}

func (l *Loader) defvar(n *defvarNode) {
	name := l.token(n.Name)
	if l.scope == nil {
		l.checkNewGlobal(name)
		l.globals[name.text] = l.value(n.Value, nil)
		return
	}
	if l.scope.vars[name.text] != nil {
		name.at.failf("local variable of this name already exists")
	}
	if l.record.field(name.text) != nil {
		name.at.failf("field of this name already exists")
	}
	l.scope.define(name.text, l.value(n.Value, nil))
}

func (l *Loader) checkNewGlobal(name *token) {
	if l.global(name.text) != nil {
		name.at.failf("def or global variable of this name already exists")
	}
}

// A defset collects the defs of its block.
type defset struct {
	at   place
	typ  *valueType
	defs []Value
}

func (l *Loader) defset(n *defsetNode) {
	name := *l.token(n.Name)
	set := &defset{at: l.phrase[1].at, typ: l.readType(n.Type)}
	if !set.typ.is(kindList) {
		set.at.failf("expected list type")
	}
	l.checkNewGlobal(&name)
	l.defsets = append(l.defsets, set)
	l.untilBrace(l.phraseEnd(), l.statement)
	l.defsets = l.defsets[:len(l.defsets)-1]
	l.globals[name.text] = l.newList(set.typ, set.defs)
}

func (l *Loader) deftype(n *deftypeNode) {
	name := l.token(n.Name)
	if l.aliases[name.text] != nil || l.records.classes[name.text] != nil {
		name.at.failf("type of this name '%s' already exists", name.text)
	}
	t := l.readType(n.Type)
	if t.is(kindRecord) {
		l.token(n.Type.Name).at.failf("cannot define type alias for class type '%s'", t)
	}
	l.aliases[name.text] = t
}

// A check is an assert, or a dump, which has no condition.
type check struct {
	at                 place
	condition, message Value
}

func (l *Loader) readCheck(n *phraseNode) check {
	if n.Assert != nil {
		return check{l.first(n.Assert.Condition).at, l.value(n.Assert.Condition, nil), l.value(n.Assert.Message, nil)}
	}
	message := l.value(n.Dump, nil)
	if _, ok := message.(*Record); ok {
		message = l.apply(expr{op: opRepr, args: []Value{message}, typ: stringType, at: l.current})
	}
	return check{at: l.current, message: message}
}

// runCheck runs a check of the record, which may be nil.
func (l *Loader) runCheck(c check, record *Record) {
	message := "(assert message is not a string)"
	if s, ok := c.message.(String); ok {
		message = s.Text
	} else if c.condition == nil {
		message = c.message.String()
	}
	if c.condition == nil {
		l.spend(includeSteps + len(message)/bytesPerStep)
		if l.options.Dump != nil {
			l.options.Dump(&source.Diagnostic{Severity: source.Note, Pos: c.at.position(), Message: message})
		}
		return
	}
	holds, ok := asInt(c.condition)
	if !ok {
		c.at.failf("assert condition must of type bit, bits, or int.")
	}
	if holds == 0 {
		d := c.at.errorf("assertion failed: %s", message)
		if record != nil {
			d.Notef(record.Position(), "assertion failed in this record")
		}
		panic(failure{d})
	}
}
