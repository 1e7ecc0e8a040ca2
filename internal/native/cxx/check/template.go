package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A template makes classes, aliases or variables. That of a function is a [function] with a head.
type template struct {
	name      string
	head      *syntax.Template
	decl      syntax.Decl
	scope     *Scope
	typ       *Type // as the argument of another
	instances map[string]entity
	defined   *template // that of the definition, if this one is only declared
}

func (p *Program) newTemplate(name string, head *syntax.Template, decl syntax.Decl, s *Scope) *template {
	t := &template{name: name, head: head, decl: decl, scope: s}
	t.typ = p.newType(Type{kind: templateKind, template: t})
	return t
}

// declarations returns all declarations of t that have been read.
func (t *template) declarations() (all []*template) {
	var found []entity
	if ns := t.scope.namespace; ns != nil {
		found = ns.own(nil, t.name, nil)
	}
	for _, e := range found {
		if other, ok := e.(*template); ok && (other == t || !other.scope.internal && !t.scope.internal) {
			all = append(all, other)
		}
	}
	return all
}

// definition returns the declaration of t that stands for all.
func (t *template) definition() *template {
	if t.defined == nil {
		t.defined = t
		if all := t.declarations(); isOnlyDeclared(t) && all != nil {
			t.defined = all[max(0, slices.IndexFunc(all, func(other *template) bool { return !isOnlyDeclared(other) }))]
		}
	}
	return t.defined
}

// A variablePack is a pack of parameters of a function.
type variablePack struct{ variables []entity }

// A packElement is what the name of a pack means within one turn of an expansion.
type packElement struct {
	pack  entity
	index int
}

// packSize returns the length of a pack, or -1 for anything else.
func packSize(e entity) int {
	switch e := e.(type) {
	case *packElement:
		return packSize(e.pack)
	case *variablePack:
		return len(e.variables)
	case *Type:
		if e.kind == packKind {
			return len(e.list)
		}
	}
	return -1
}

// elementOf returns what a packElement stands for, and any other entity as it is.
func elementOf(e entity) entity {
	element, ok := e.(*packElement)
	if !ok {
		return e
	}
	if pack, ok := element.pack.(*variablePack); ok {
		return pack.variables[element.index]
	}
	return element.pack.(*Type).list[element.index]
}

// packNamed returns the pack that a name means, or nil.
func (s *Scope) packNamed(name string) entity {
	for ; s.namespace == nil; s = s.parent {
		if e := only(s.names.get(name)); packSize(e) >= 0 {
			if element, ok := e.(*packElement); ok {
				return element.pack
			}
			return e
		} else if e != nil {
			break
		}
	}
	return nil
}

// each calls visit with n, or if that is an expansion, with its pattern for each element of its packs.
func (c checker) each(n syntax.Node, visit func(checker, syntax.Node)) {
	x, ok := n.(*syntax.Expansion)
	if !ok {
		visit(c, n)
		return
	}
	size, packs := c.packsOf(x)
	if size < 0 {
		errorf(x.Pos(), "there is no pack to expand")
	}
	for i := range size {
		inner := c.nested()
		for name, pack := range packs {
			inner.scope.bind(name, &packElement{pack, i})
		}
		visit(inner, x.X)
	}
}

// packsOf returns the packs that x names, and their length, which is -1 if there are none.
func (c checker) packsOf(x *syntax.Expansion) (size int, packs map[string]entity) {
	size, packs = -1, map[string]entity{}
	for _, name := range x.Names {
		if pack := c.scope.packNamed(name); pack != nil {
			if size >= 0 && size != packSize(pack) {
				errorf(x.Pos(), "these packs differ in length")
			}
			size, packs[name] = packSize(pack), pack
		}
	}
	return size, packs
}

// arguments evaluates the arguments of a template.
func (c checker) arguments(list []syntax.Node) []*Type {
	args := make([]*Type, 0, len(list))
	for _, n := range list {
		c.each(n, func(c checker, n syntax.Node) { args = append(args, c.argument(n)) })
	}
	return args
}

func (c checker) argument(n syntax.Node) *Type {
	switch n := n.(type) {
	case *syntax.Name:
		found := c.lookup(n, asAnything)
		switch {
		case found == nil && isIntrinsic(n):
			return c.intrinsic(n)
		case found == nil:
			return c.unknownClass(n)
		case asQualifier.admits(elementOf(found[0])):
			return c.argumentFrom(n, found)
		}
	case *syntax.Either:
		if found := c.lookup(n.Type.(*syntax.Signature).Result.(*syntax.Name), asAnything); found != nil && asQualifier.admits(elementOf(found[0])) {
			return c.typeOf(n.Type)
		}
		return c.evaluate(n.Expr, nil)
	case *syntax.Builtin, *syntax.Decltype, *syntax.Const, *syntax.Pointer, *syntax.Reference, *syntax.Array, *syntax.Signature:
		return c.typeOf(n)
	}
	return c.evaluate(n, nil)
}

// fit returns an argument as its parameter takes it.
func (c checker) fit(param *syntax.TemplateParam, arg *Type, at syntax.Node) *Type {
	switch _, isAuto := param.Type.(*syntax.Auto); {
	case arg.kind == packKind:
		elems := make([]*Type, len(arg.list))
		for i, elem := range arg.list {
			elems[i] = c.fit(param, elem, at)
		}
		return c.packOf(elems)
	case (param.Type != nil) != (arg.kind == constantKind):
		errorf(at.Pos(), "'%s' is the wrong kind of argument for '%s'", arg, param.Name)
	case param.Type != nil && !isAuto:
		t := c.typeOf(param.Type)
		if t.kind == boolKind {
			return c.constantOf(t, min(arg.n, 1))
		}
		return c.constantOf(t, t.number.Wrap(arg.n))
	}
	return arg
}

// spread returns an argument for each parameter, or nil where there is none. A pack takes all that are left.
func (p *Program) spread(params []*syntax.TemplateParam, args []*Type, at syntax.Node) []*Type {
	values := make([]*Type, len(params))
	for i, param := range params {
		if param.Pack && len(args) > 0 {
			values[i], args = p.packOf(args), nil
		} else if len(args) > 0 {
			values[i], args = args[0], args[1:]
		}
	}
	if len(args) > 0 {
		errorf(at.Pos(), "there are too many template arguments")
	}
	return values
}

// bindAll fills in the values that are nil from defaults, and returns the scope in which the parameters have them.
func (p *Program) bindAll(outer *Scope, params []*syntax.TemplateParam, values []*Type, at syntax.Node) *Scope {
	c := p.at(outer).nested()
	for i, param := range params {
		switch {
		case values[i] != nil:
		case param.Pack:
			values[i] = p.packOf(nil)
		case param.Default != nil:
			values[i] = c.argument(param.Default)
		default:
			errorf(at.Pos(), "the template argument '%s' is not known", param.Name)
		}
		values[i] = c.fit(param, values[i], at)
		c.scope.bind(param.Name, values[i])
	}
	return c.scope
}

// flatten returns values with the elements of each pack in its place.
func flatten(values []*Type) (flat []*Type) {
	for _, v := range values {
		if v.kind == packKind {
			flat = append(flat, v.list...)
		} else {
			flat = append(flat, v)
		}
	}
	return flat
}

// withDefaults returns the parameters of t, with the defaults that another of its declarations gives.
func (t *template) withDefaults() []*syntax.TemplateParam {
	params := t.head.Params
	for _, other := range t.declarations() {
		for i, param := range other.head.Params {
			if i < len(params) && params[i].Default == nil && param.Default != nil {
				with := *params[i]
				with.Default, params = param.Default, slices.Clone(params)
				params[i] = &with
			}
		}
	}
	return params
}

// instance returns the class, the aliased type or the variable that t makes of some arguments.
func (p *Program) instance(t *template, args []*Type, at syntax.Node) entity {
	t = t.definition()
	given := keyOf(args)
	if e := t.instances[given]; e != nil {
		return e
	}
	defer p.descend(at.Pos())()
	p.countInstance(at.Pos())
	params := t.withDefaults()
	values := p.spread(params, args, at)
	scope := p.bindAll(t.scope, params, values, at)
	args = flatten(values)
	e := t.instances[keyOf(args)]
	if e == nil {
		switch decl := t.decl.(type) {
		case *syntax.Alias:
			e = p.at(scope).typeOf(decl.Type)
		case *syntax.Class:
			c := p.newClass(t.name, decl, scope)
			c.template, c.args, e = t, args, c.typ
		case *syntax.Var:
			chosen, in := p.bestSpecialization(t, args, decl, scope)
			e = &variable{name: t.name, storage: inGlobal, decl: chosen.(*syntax.Var), scope: in}
		}
	}
	if t.instances == nil {
		t.instances = map[string]entity{}
	}
	t.instances[given], t.instances[keyOf(args)] = e, e
	return e
}

func (p *Program) instantiate(t *template, args []*Type, at *syntax.Name) *Type {
	typ, ok := p.instance(t, args, at).(*Type)
	if !ok {
		errorf(at.Pos(), "'%s' is not a type", at)
	}
	return typ
}

// specialize returns the definition of an instance of a class template, and the scope of its parameters.
func (p *Program) specialize(c *class) (*syntax.Class, *Scope) {
	decl, scope := p.bestSpecialization(c.template, c.args, c.decl, c.outer)
	return decl.(*syntax.Class), scope
}

// A specialization is one that fits some arguments.
type specialization struct {
	detached
	pattern  []syntax.Node
	head     *syntax.Template
	bindings *Scope
}

func (p *Program) bestSpecialization(t *template, args []*Type, primary syntax.Decl, scope *Scope) (syntax.Decl, *Scope) {
	candidates := p.detached[t.name]
	if t.scope.class != nil {
		candidates = slices.Concat(t.scope.class.specializations, candidates)
	}
	var best *specialization
	for _, d := range candidates {
		s := &specialization{detached: d}
		var n *syntax.Name
		switch decl := d.decl.(type) {
		case *syntax.Class:
			if decl.Body != nil {
				n, s.head = decl.Name, decl.Template
			}
		case *syntax.Var:
			n, s.head = decl.Name, decl.Template
		}
		if n == nil || s.head == nil || !n.Last().HasArgs || !p.specializes(d, n, t) {
			continue
		}
		s.pattern = n.Last().Args
		if s.bindings = p.fits(s, t, args); s.bindings != nil && (best == nil || p.isNarrower(s, best, t)) {
			best = s
		}
	}
	if best == nil {
		return primary, scope
	}
	return best.decl, best.bindings
}

// specializes reports whether a declaration of the name n belongs to t.
func (p *Program) specializes(d detached, n *syntax.Name, t *template) (is bool) {
	p.catch(func() {
		other := templateOf(only(p.at(d.scope).find(n, asAnything)))
		is = other != nil && other.definition() == t
	})
	return is
}

// fits returns the scope in which the pattern of s is args, or nil if there is none.
func (p *Program) fits(s *specialization, t *template, args []*Type) (bindings *Scope) {
	p.substitutes(func() {
		d := p.newDeduction(s.scope, s.head.Params)
		if !d.matchAll(s.pattern, args) {
			return
		}
		scope := p.bindAll(s.scope, s.head.Params, d.values, s.decl)
		params := t.withDefaults()
		values := p.spread(params, p.at(scope).arguments(s.pattern), s.decl)
		if p.bindAll(t.scope, params, values, s.decl); slices.Equal(flatten(values), args) {
			bindings = scope
		}
	})
	return bindings
}

// isNarrower reports whether other fits all that s does.
func (p *Program) isNarrower(s, other *specialization, t *template) (is bool) {
	if len(s.head.Params) == 0 || len(other.head.Params) == 0 {
		return len(s.head.Params) == 0
	}
	p.catch(func() {
		args := p.at(p.opaque(s.scope, s.head)).arguments(s.pattern)
		is = p.newDeduction(other.scope, other.head.Params).matchAll(other.pattern, args)
	})
	return is
}

// opaque returns a scope in which each parameter of a template stands for something unlike all else.
func (p *Program) opaque(outer *Scope, head *syntax.Template) *Scope {
	s := outer.nested()
	for _, param := range head.Params {
		t := p.newClass(param.Name, nil, outer).typ
		if param.Type != nil {
			t = p.constantOf(p.size, 1<<30+uint64(t.id))
		}
		if param.Pack {
			t = p.packOf([]*Type{t})
		}
		s.bind(param.Name, t)
	}
	return s
}
