package tablegen

import (
	"slices"
	"strconv"
)

func (l *Loader) findClass(name *token) *Record {
	class := l.records.classes[name.text]
	if class == nil {
		if l.multiclasses[name.text] != nil {
			name.at.failf("Couldn't find class '%s'. Use 'defm' if you meant to use multiclass '%[1]s'", name.text)
		}
		name.at.failf("Couldn't find class '%s'%s", name.text, l.classHint(name.text))
	}
	l.index.useRecord(name, class)
	return class
}

// readClassCall reads a class and its template arguments.
func (l *Loader) readClassCall(n *nameNode) (*call, []Value) {
	class := l.findClass(l.token(n.Name))
	c, args := l.readArguments(class.generic, n)
	c.class = class
	return c, args
}

func (l *Loader) class(n *classNode) {
	name := l.token(n.Name)
	class := l.records.classes[name.text]
	switch {
	case l.aliases[name.text] != nil:
		name.at.failf("there is already a defined type alias '%s'", name.text)
	case class == nil:
		class = &Record{Name: name.text, generic: newTemplate(name.text, ":")}
		class.name = class.generic.name
		class.typ = &valueType{kind: kindRecord, classes: []*Record{class}}
		l.records.classes[name.text] = class
	case len(class.fields) > 0 || len(class.superclasses) > 0 || len(class.generic.parameters) > 0:
		panic(failure{name.at.errorf("Class '%s' already defined", name.text).Notef(class.Position(), "location of previous definition")})
	}
	if class.places = []place{name.at}; l.index != nil {
		defer l.index.record(class, l.current)
	}
	l.openRecord(class)
	l.readParameters(class.generic, n.Parameters)
	l.finishRecord(n.Parents, n.HasBody)
}

func (l *Loader) def(n *defNode) {
	start := l.current
	def := &Record{places: []place{start.through(l.phrase[len(l.phrase)-2].at)}, typ: anyRecordType}
	if n.Name != nil && l.first(n.Name).kind == tokenIdent {
		def.places[0] = l.placeOf(n.Name)
	}
	if def.name = l.objectName(n.Name); def.name == nil {
		def.Name, def.Anonymous = l.anonymousName(), true
		def.name = newVariable(opAnonymousName, def.Name, stringType)
	}
	if l.index != nil {
		defer l.index.record(def, start)
	}
	l.openRecord(def)
	l.finishRecord(n.Parents, n.HasBody)
	l.current = start
	l.emit(entry{def: def})
}

func (l *Loader) anonymousName() string {
	l.anonymous++
	return "anonymous_" + strconv.Itoa(l.anonymous-1)
}

// objectName returns the name of a def or defm, or nil if it has none.
func (l *Loader) objectName(n *valueNode) Value {
	if n == nil {
		return nil
	}
	name := l.nameOrValue(n, stringType, true)
	if isUnset(name) {
		return nil
	}
	if !name.typeOf().is(kindString) {
		l.placeOf(n).failf("Record name '%s' is not a string!", name)
	}
	if l.multiclass != nil && !mentions(name, l.multiclass.name) {
		return l.concat(l.multiclass.name, name)
	}
	return name
}

func (l *Loader) openRecord(r *Record) {
	l.spend(recordSteps)
	l.record = r
	l.openScope(scope{record: r, template: r.generic})
}

// finishRecord reads the parents and body of the open record, and closes it.
func (l *Loader) finishRecord(parents []*nameNode, hasBody bool) {
	for _, parent := range parents {
		c, args := l.readClassCall(parent)
		l.inherit(l.record, c, args, l.token(parent.Name).at)
	}
	l.applyLets(l.record)
	if hasBody {
		l.openScope(scope{})
		l.index.body(l.record)
		l.untilBrace(l.phraseEnd(), l.bodyItem)
		l.closeScope()
		if l.in.token.is(";") {
			l.in.token.at.failf("A class or def body should not end with a semicolon")
		}
	}
	l.closeScope()
	l.record = nil
}

func (l *Loader) inherit(r *Record, c *call, args []Value, at place) {
	class := c.class
	if class == r || slices.Contains(class.superclasses, r) {
		at.failf("Class '%s' cannot derive from itself", r.Name)
	}
	if slices.Contains(r.superclasses, class) {
		at.failf("Already subclass of '%s'!", class.Name)
	}
	l.copyClass(r, class, class.generic.bind(c, args, r.name), at)
}

// copyClass gives r the fields, checks and superclasses of class.
func (l *Loader) copyClass(r, class *Record, bindings []binding, at place) {
	l.spend(fieldSteps*(len(class.fields)+len(class.checks)+len(bindings)) + len(class.superclasses) + len(r.superclasses))
	s := l.substitution(r, needsParameter, bindings)
	isFirst := len(r.fields) == 0
	r.fields = slices.Grow(r.fields, len(class.fields))
	for _, f := range class.fields {
		s.resolveField(&f)
		if isFirst {
			r.addField(f)
		} else {
			l.declareField(r, f, at)
		}
	}
	l.remember(r, class, s.resolveField, at)
	for _, c := range class.checks {
		r.checks = append(r.checks, s.resolveCheck(c))
	}
	r.superclasses = slices.Concat(r.superclasses, class.superclasses, class.typ.classes)
	if r.generic == nil && len(r.typ.classes) == 0 {
		r.typ = class.typ
	} else if r.generic == nil {
		r.typ = &valueType{kind: kindRecord, classes: slices.Concat(r.typ.classes, class.typ.classes)}
	}
}

func (l *Loader) bodyItem() {
	const what = "a field, 'let' or '}'"
	r, start := l.record, l.in.token
	switch n := l.readPhrase(what); {
	case n.Let != nil:
		if len(n.Let.Items) > 1 {
			l.phrase[n.Let.Items[1].Name.Pos.Offset-1].at.failf("expected ';' after let expression")
		}
		if end := l.token(n.Let.End); !end.is(";") {
			end.at.failf("expected ';' after let expression")
		}
		l.assign(r, l.readAssignment(n.Let.Items[0], r))
	case n.Field != nil:
		l.readField(r, n.Field)
	case n.Defvar != nil:
		l.defvar(n.Defvar)
	case n.Assert != nil || n.Dump != nil:
		r.checks = append(r.checks, l.readCheck(n))
	default:
		start.at.failf("expected %s, found %s", what, &start)
	}
}

// addDef completes a def that stands in no loop or multiclass.
func (l *Loader) addDef(def *Record) {
	if def.Anonymous && l.records.defs[def.Name] != nil {
		def.Name = l.anonymousName()
	}
	if name, ok := def.name.(String); ok {
		def.Name = name.Text
	}
	l.resolveRecord(def)
	name, ok := def.name.(String)
	if !ok {
		def.failf("record name '%s' could not be fully resolved", def.name)
	}
	def.Name = name.Text
	if previous := l.records.defs[def.Name]; previous != nil {
		panic(failure{def.Errorf("def already exists: %s", def.Name).Notef(previous.Position(), "location of previous definition")})
	}
	for _, f := range def.fields {
		if !f.loose && !isComplete(f.value) {
			def.failf("Initializer of '%s' in '%s' could not be fully resolved: %s", f.name, def.Name, f.value)
		}
	}
	l.spend(len(l.defsets))
	for _, set := range l.defsets {
		if !def.typ.isA(set.typ.elem) {
			panic(failure{def.Errorf("adding record of incompatible type '%s' to defset", def.typ).Notef(set.at.position(), "location of defset declaration")})
		}
		set.defs = append(set.defs, def)
	}
	l.register(def)
}

// isComplete is like isConcrete, but lets bits refer to unset bits of fields.
func isComplete(v Value) bool {
	bits, ok := v.(*Bits)
	if !ok {
		return isConcrete(v)
	}
	return !slices.ContainsFunc(bits.Bits, func(bit Value) bool {
		e, ok := bit.(*expr)
		if ok && e.op == opBit {
			e, ok = e.args[0].(*expr)
		}
		return !isConcrete(bit) && !(ok && e.op == opField)
	})
}

func (l *Loader) register(def *Record) {
	l.records.defs[def.Name] = def
	l.records.order = append(l.records.order, def)
	for _, c := range def.checks {
		l.runCheck(c, def)
	}
	def.checks = nil
}
