package tablegen

import (
	"maps"
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// A template is the parameters of a class or multiclass.
type template struct {
	owner      string
	prefix     string // of the parameters' full names
	parameters []parameter
	index      map[string]int
	name       *expr // NAME
}

type parameter struct {
	variable *expr
	fallback Value // nil if the argument must be given
}

func newTemplate(owner, separator string) *template {
	prefix := owner + separator
	return &template{owner: owner, prefix: prefix, name: newVariable(opParameter, prefix+"NAME", stringType)}
}

// readParameters declares the parameters of t, whose scope is open.
func (l *Loader) readParameters(t *template, nodes []*declarationNode) {
	t.index = make(map[string]int, len(nodes))
	for _, n := range nodes {
		name, typ := l.declaredName(n), l.readType(n.Type)
		if _, ok := t.index[name.text]; ok {
			name.at.failf("template argument with the same name has already been defined")
		}
		f := field{name: t.prefix + name.text, typ: typ}
		if n.Value != nil {
			l.setField(&f, l.value(n.Value, typ), l.first(n.Value).at)
		}
		if hasUnset(f.value) {
			f.value = nil
		}
		t.index[name.text] = len(t.parameters)
		t.parameters = append(t.parameters, parameter{newVariable(opParameter, f.name, typ), f.value})
	}
}

// hasUnset reports whether v is `?`, or a list or bits with one. Such a value
// does not count as a default.
func hasUnset(v Value) bool {
	switch v.(type) {
	case *List, *Bits:
		return slices.ContainsFunc(parts(v), hasUnset)
	}
	return isUnset(v)
}

func (l *Loader) declaredName(n *declarationNode) *token {
	name := l.token(n.Name)
	if name.text == "NAME" {
		name.at.failf("'NAME' is a reserved variable name")
	}
	return name
}

// A call says which parameters of a class its arguments are for.
type call struct {
	class      *Record // nil for a multiclass
	parameters []int
	positional int // how many of them are not named
}

func (l *Loader) readArguments(t *template, n *nameNode) (*call, []Value) {
	c := &call{parameters: make([]int, len(n.Args))}
	args := make([]Value, len(n.Args))
	given := make([]bool, len(t.parameters))
	l.spend(len(given))
	for i, arg := range n.Args {
		node, index, start := arg.First, i, l.first(arg.First)
		switch {
		case i >= len(t.parameters):
			start.at.failf("Too many template arguments: %d", i+1)
		case arg.Named != nil:
			var ok bool
			if index, ok = t.index[l.identifier(arg.First)]; !ok {
				start.at.failf("Argument \"%s\" doesn't exist%s", start.text, suggest(start.text, t.index))
			}
			node = arg.Named
		case c.positional < i:
			start.at.failf("Positional argument should be put before named argument")
		default:
			c.positional++
		}
		variable := t.parameters[index].variable
		if given[index] {
			start.at.failf("We can only specify the template argument '%s' once", variable.name)
		}
		v := l.value(node, variable.typ)
		if arg.Named != nil && isUnset(v) {
			l.first(node).at.failf("The value of named argument should be initialized, but we got '?'")
		}
		if args[i] = l.cast(v, variable.typ); args[i] == nil {
			start.at.failf("Value specified for template argument '%s' is of type %s; expected type %s: %s",
				variable.name, v.typeOf(), variable.typ, v)
		}
		given[index], c.parameters[i] = true, index
	}
	for i, p := range t.parameters {
		if !given[i] && p.fallback == nil {
			l.token(n.Name).at.failf("value not specified for template argument '%s'", p.variable.name)
		}
	}
	return c, args
}

// bind pairs each parameter with its argument or default, and NAME with name
// unless that is nil.
func (t *template) bind(c *call, args []Value, name Value) []binding {
	bindings := make([]binding, len(t.parameters), len(t.parameters)+1)
	for i, p := range t.parameters {
		bindings[i] = binding{variable: p.variable, value: p.fallback, isDefault: true}
	}
	for i, arg := range args {
		b := &bindings[c.parameters[i]]
		b.value, b.isDefault = arg, false
	}
	if name != nil {
		bindings = append(bindings, binding{variable: t.name, value: name})
	}
	return bindings
}

func suggest[V any](name string, known map[string]V) string {
	return source.Suggest(name, maps.Keys(known))
}

func (l *Loader) findClass(name *token) *Record {
	class := l.records.classes[name.text]
	if class == nil {
		if l.multiclasses[name.text] != nil {
			name.at.failf("Couldn't find class '%s'. Use 'defm' if you meant to use multiclass '%[1]s'", name.text)
		}
		name.at.failf("Couldn't find class '%s'%s", name.text, suggest(name.text, l.records.classes))
	}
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
	class.places = []place{name.at}
	l.openRecord(class)
	l.readParameters(class.generic, n.Parameters)
	l.finishRecord(n.Parents, n.HasBody)
}

func (l *Loader) def(n *defNode) {
	start := l.current
	def := &Record{places: []place{start}, typ: anyRecordType}
	if n.Name != nil && l.first(n.Name).kind == tokenIdent {
		def.places[0] = l.first(n.Name).at
	}
	if def.name = l.objectName(n.Name); def.name == nil {
		def.Name, def.Anonymous = l.anonymousName(), true
		def.name = newVariable(opAnonymousName, def.Name, stringType)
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
		l.first(n).at.failf("Record name '%s' is not a string!", name)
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

// declareField adds f to r, or gives its value to the field of the same name.
func (l *Loader) declareField(r *Record, f field, at place) {
	old := r.field(f.name)
	if old == nil {
		r.addField(f)
		return
	}
	if !l.store(old, f.value) {
		at.failf("New definition of '%s' of type '%s' is incompatible with previous definition of type '%s'", f.name, f.typ, old.typ)
	}
	old.at = f.at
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

func (l *Loader) readField(r *Record, n *fieldNode) {
	declaration := n.Declaration
	if n.Loose != nil {
		declaration = n.Loose
	}
	typ, name := l.readType(declaration.Type), l.declaredName(declaration)
	if l.scope.vars[name.text] != nil {
		name.at.failf("local variable of this name already exists")
	}
	f := field{name: name.text, typ: typ, at: name.at, loose: n.Loose != nil}
	l.store(&f, Unset{})
	l.declareField(r, f, name.at)
	if declaration.Value != nil {
		l.setField(r.field(f.name), l.value(declaration.Value, typ), l.first(declaration.Value).at)
	}
}

// An assignment is one item of a let.
type assignment struct {
	name  string
	bits  []int64 // the least significant first; nil for the whole field
	value Value
	at    place
}

// readAssignment reads an item of a let in the body of r, or outside if r is nil.
func (l *Loader) readAssignment(n *letItemNode, r *Record) assignment {
	name := l.token(n.Name)
	a := assignment{name: name.text, at: name.at}
	var hint *valueType
	if r != nil {
		hint = a.target(r).typ
	}
	if n.Bits != nil {
		a.bits = reversed(l.readRanges(n.Bits))
	}
	a.value = l.value(n.Value, hint)
	return a
}

func (a *assignment) target(r *Record) *field {
	f := r.field(a.name)
	if f == nil {
		a.at.failf("Value '%s' unknown!%s", a.name, suggest(a.name, maps.Collect(r.Fields())))
	}
	return f
}

func (l *Loader) applyLets(r *Record) {
	l.spend(len(l.lets))
	for _, a := range l.lets {
		l.assign(r, a)
	}
}

func (l *Loader) assign(r *Record, a assignment) {
	f := a.target(r)
	f.at = a.at
	if a.bits == nil {
		if e, ok := a.value.(*expr); ok && e.op == opField && e.name == a.name {
			a.at.failf("Recursion / self-assignment forbidden")
		}
		l.setField(f, a.value, a.at)
		return
	}
	old, ok := f.value.(*Bits)
	if !ok {
		a.at.failf("Value '%s' is not a bits type", a.name)
	}
	v := l.cast(a.value, bitsOf(len(a.bits)))
	if v == nil {
		a.at.failf("Initializer is not compatible with bit range")
	}
	bits, seen := slices.Clone(old.Bits), make([]bool, len(old.Bits))
	for i, n := range a.bits {
		if n >= int64(len(bits)) {
			a.at.failf("Bit #%d is outside of value '%s'", n, a.name)
		}
		if seen[n] {
			a.at.failf("Cannot set bit #%d of value '%s' more than once", n, a.name)
		}
		bits[n], seen[n] = l.bit(v, i), true
	}
	f.value = l.newBits(bits)
}

func (l *Loader) setField(f *field, v Value, at place) {
	if !l.store(f, v) {
		at.failf("Field '%s' of type '%s' is incompatible with value '%s' of type '%s'", f.name, f.typ, v, v.typeOf())
	}
}

// store sets f to v, if that has a fitting type.
func (b *budget) store(f *field, v Value) bool {
	if v = b.cast(v, f.typ); v == nil {
		return false
	}
	if _, ok := v.(*Bits); !ok && f.typ.is(kindBits) {
		v = b.spread(v, f.typ.width)
	}
	f.value = v
	return true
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
