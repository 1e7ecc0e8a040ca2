package check

import "github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"

// typeOf returns the type that syntax stands for.
func (c checker) typeOf(t syntax.Type) *Type {
	switch t := t.(type) {
	case *syntax.Name:
		found := c.lookup(t, asQualifier)
		if found == nil && isIntrinsic(t) {
			return c.intrinsic(t)
		} else if found == nil {
			return c.unknownClass(t)
		}
		return c.typeFrom(t, found)
	case *syntax.Builtin:
		if c.byName[t.Text] == nil {
			fatalf(t.Pos(), "'%s' is not supported", t.Text)
		}
		return c.byName[t.Text]
	case *syntax.Decltype:
		return c.decltype(t.X)
	case *syntax.Const:
		return c.constOf(c.typeOf(t.Elem))
	case *syntax.Pointer:
		elem := c.typeOf(t.Elem)
		if elem.isReference() {
			errorf(t.Pos(), "there is no pointer to '%s'", elem)
		}
		return c.pointerTo(elem)
	case *syntax.Reference:
		elem := c.typeOf(t.Elem)
		if elem.kind == voidKind {
			errorf(t.Pos(), "there is no reference to void")
		} else if t.RValue {
			return c.rvalueTo(elem)
		}
		return c.lvalueTo(elem)
	case *syntax.Array:
		if t.Size == nil {
			return c.arrayOf(c.typeOf(t.Elem), 0)
		}
		return c.arrayOf(c.typeOf(t.Elem), c.evaluate(t.Size, c.size).n)
	case *syntax.Signature:
		var params []*Type
		for _, param := range t.Params {
			c.each(param.Type, func(c checker, t syntax.Node) { params = append(params, c.parameterType(t)) })
		}
		return c.functionOf(c.typeOf(t.Result), params)
	case *syntax.Bad:
		fatalf(t.Pos(), "%s", t.Message)
	}
	errorf(t.Pos(), "expected a type")
	return nil
}

func (c checker) parameterType(t syntax.Type) *Type {
	declared := c.typeOf(t)
	if declared.kind == voidKind {
		errorf(t.Pos(), "a parameter cannot be void")
	} else if declared.isReference() {
		return declared
	}
	return c.decay(declared)
}

// typeFrom returns the type of a name, given what that was found to mean.
func (c checker) typeFrom(n *syntax.Name, found []entity) *Type {
	t := c.argumentFrom(n, found)
	if t.kind == templateKind {
		errorf(n.Pos(), "the template '%s' needs arguments", n)
	} else if t.kind >= constantKind {
		errorf(n.Pos(), "'%s' is not a type", n)
	}
	return t
}

// argumentFrom is typeFrom for a name that may also be a template, or a template's constant.
func (c checker) argumentFrom(n *syntax.Name, found []entity) *Type {
	if len(found) > 1 && !isOnlyDeclared(found[0]) {
		if found = c.distinct(found); len(found) > 1 && c.isAmbiguous(found) {
			fatalf(n.Pos(), "'%s' is ambiguous", n)
		}
	}
	last := n.Last()
	switch e := elementOf(found[0]).(type) {
	case *alias:
		return c.aliased(e)
	case *forward:
		return c.defined(e)
	case *template:
		if !last.HasArgs {
			return e.typ
		}
		return c.instantiate(e, c.arguments(last.Args), n)
	case *Type:
		if !last.HasArgs {
			return e
		} else if t := templateOf(e); t != nil {
			return c.instantiate(t, c.arguments(last.Args), n)
		}
		errorf(n.Pos(), "'%s' is not a template", n)
	}
	errorf(n.Pos(), "'%s' is not a type", n)
	return nil
}

// isAmbiguous is false of members that several bases have: the prelude's hierarchy is flatter than MLIR's.
func (c checker) isAmbiguous(found []entity) bool {
	first, isType := found[0].(*Type)
	second, _ := found[1].(*Type)
	return isType && second != nil && first.kind == classKind && second.kind == classKind &&
		first.class.outer.namespace != nil && second.class.outer.namespace != nil
}

// templateOf returns the template that an entity is, or is the instance of.
func templateOf(e entity) *template {
	switch e := elementOf(e).(type) {
	case *template:
		return e
	case *Type:
		if e.kind == classKind {
			return e.class.template
		}
		return e.template
	}
	return nil
}

func (p *Program) aliased(a *alias) *Type {
	if a.typ == nil {
		defer p.descend(a.decl.Pos())()
		a.typ = p.at(a.scope).typeOf(a.decl.Type)
	}
	return a.typ
}

// defined returns the type that a forward declaration is of, from whichever file defines it.
func (p *Program) defined(f *forward) *Type {
	search := func() *Type {
		if f.scope.namespace != nil {
			for _, e := range f.scope.namespace.own(nil, f.name, nil) {
				if t, ok := e.(*Type); ok {
					return t
				}
			}
		}
		return nil
	}
	if f.typ != nil {
		return f.typ
	}
	if f.typ = search(); f.typ == nil {
		p.host.Load(f.name)
		f.typ = search()
	}
	if f.typ == nil {
		f.typ = p.definedApart(f)
	}
	return f.typ
}

// definedApart returns a class that is defined as A::B, or else one with no members, which all its declarations share.
func (p *Program) definedApart(f *forward) *Type {
	for _, d := range p.detached[f.name] {
		if decl, ok := d.decl.(*syntax.Class); ok && !decl.Name.Last().HasArgs && p.isIn(d, decl.Name, f.scope) {
			return p.newClass(f.name, decl, &Scope{parent: f.scope, unit: d.scope.unit}).typ
		}
	}
	// A record with no namespace is written wherever its file is included, which is not known.
	p.global.populate(f.name)
	for _, m := range p.global.members[f.name] {
		if t, ok := m.entity.(*Type); ok && m.unit.Role == Generated {
			return t
		}
	}
	key := "incomplete " + f.scope.qualify(f.name)
	if p.known[key] == nil {
		p.known[key] = p.newClass(f.name, nil, f.scope).typ
	}
	return p.known[key]
}

// isIn reports whether the qualifier of a detached declaration names a scope.
func (p *Program) isIn(d detached, n *syntax.Name, s *Scope) (is bool) {
	p.catch(func() {
		in := p.at(d.scope).qualifier(n)
		if s.class != nil {
			is = in == entity(s.class.typ)
		} else {
			is = in == entity(s.home()) || !n.IsQualified() && d.scope.home() == s.home()
		}
	})
	return is
}

// Named returns a type of the prelude or of a dialect, by its qualified name.
func (p *Program) Named(qualified string) *Type {
	if p.known[qualified] == nil {
		p.known[qualified] = p.at(p.prelude).typeOf(pathName(qualified))
	}
	return p.known[qualified]
}

func pathName(qualified string) *syntax.Name {
	n := &syntax.Name{}
	for _, part := range splitPath(qualified) {
		n.Parts = append(n.Parts, syntax.Part{Text: part})
	}
	return n
}

func (c checker) decltype(x syntax.Expr) *Type {
	c = c.unevaluated()
	value := c.expression(x)
	switch x.(type) {
	case *syntax.Name, *syntax.Member:
		if value.declared != nil {
			return value.declared
		} else if t := c.resolved(value).typ; t.kind == pointerKind && t.elem.kind == functionKind { // a function, which is held as a pointer to it
			return t.elem
		}
	}
	return c.exactType(c.resolved(value))
}

// exactType returns the type of x, as a reference unless it is a prvalue.
func (p *Program) exactType(x operand) *Type {
	switch x.category {
	case lvalue:
		return p.lvalueTo(x.typ)
	case xvalue:
		return p.rvalueTo(x.typ)
	}
	return x.typ
}
