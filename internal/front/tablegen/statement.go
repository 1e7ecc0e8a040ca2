package tablegen

const statementNoun = "a statement such as 'def' or 'class'"

func (l *Loader) statement() {
	keyword := l.in.token
	if l.index != nil && !keyword.is("defvar") { // whose scope is the block around it
		defer l.index.begin()()
	}
	if l.canRecover() {
		l.attemptDef()
		return
	}
	if keyword.kind == tokenIdent {
		keyword.at.failf("expected %s, found %s", statementNoun, &keyword)
	}
	if l.nesting++; l.nesting > maxNesting {
		tooDeep(keyword.at)
	}
	n := l.readPhrase(statementNoun)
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
		keyword.at.failf("expected %s, found %s", statementNoun, &keyword)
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
	for !l.in.token.is("}") {
		if end := l.in.token; end.kind == tokenEOF {
			panic(failure{end.at.errorf("expected '}', found %s", &end).Notef(open.position(), "to match this '{'")})
		}
		read()
	}
	if l.index != nil {
		l.index.brace = l.in.token.at
	}
	l.in.advance()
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
		l.index.variable(name, l.globals[name.text].typeOf())
		return
	}
	if l.scope.vars[name.text] != nil {
		name.at.failf("local variable of this name already exists")
	}
	if l.record.field(name.text) != nil {
		name.at.failf("field of this name already exists")
	}
	l.scope.define(name.text, l.value(n.Value, nil))
	l.index.variable(name, l.scope.vars[name.text].typeOf())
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
	l.index.variable(&name, set.typ)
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
