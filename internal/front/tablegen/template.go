package tablegen

import "slices"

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
			l.setField(&f, l.value(n.Value, typ), l.placeOf(n.Value))
		}
		if hasUnset(f.value) {
			f.value = nil
		}
		l.index.variable(name, typ)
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
			l.placeOf(node).failf("Too many template arguments: %d", i+1)
		case arg.Named != nil:
			var ok bool
			if index, ok = t.index[l.identifier(arg.First)]; !ok {
				start.at.failf("Argument \"%s\" doesn't exist%s", start.text, suggest(start.text, t.index))
			}
			node = arg.Named
		case c.positional < i:
			l.placeOf(node).failf("Positional argument should be put before named argument")
		default:
			c.positional++
		}
		variable := t.parameters[index].variable
		if given[index] {
			start.at.failf("We can only specify the template argument '%s' once", variable.name)
		}
		v := l.value(node, variable.typ)
		if arg.Named != nil && isUnset(v) {
			l.placeOf(node).failf("The value of named argument should be initialized, but we got '?'")
		}
		if args[i] = l.cast(v, variable.typ); args[i] == nil {
			l.placeOf(arg.First).through(l.placeOf(node)).failf("Value specified for template argument '%s' is of type %s; expected type %s: %s",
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
