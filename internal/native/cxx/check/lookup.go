package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// populate runs what has been put off until a name is looked up in ns.
func (ns *namespace) populate(name string) {
	for i := 0; i < len(ns.pending); i++ {
		if work := ns.pending[i]; work.wanted == nil || work.wanted(name) {
			ns.pending = slices.Delete(ns.pending, i, i+1)
			work.declare()
			i = -1
		}
	}
	for len(ns.deferred[name]) > 0 {
		declare := ns.deferred[name][0]
		ns.deferred[name] = ns.deferred[name][1:]
		declare()
	}
}

// own appends what a unit sees of a name in ns itself. A nil unit sees all.
func (ns *namespace) own(found []entity, name string, unit *Unit) []entity {
	ns.populate(name)
	for _, m := range ns.members[name] {
		if unit == nil || unit.sees(m.unit) {
			found = append(found, m.entity)
		}
	}
	if child := ns.children[name]; child != nil {
		found = append(found, child)
	}
	return found
}

func (ns *namespace) encloses(other *namespace) bool {
	for other != nil && other != ns {
		other = other.parent
	}
	return other != nil
}

// nominated appends the namespaces that directives name, and those that these name.
func (p *Program) nominated(all []*namespace, directives []*directive, unit *Unit) []*namespace {
	for _, d := range directives {
		// The name in a directive is looked up through those before it, and the later ones may need that.
		if !unit.sees(d.scope.unit) || !d.done && p.resolving.File == d.name.File && p.resolving.Offset < d.name.Offset {
			continue
		}
		if !d.done {
			outer := p.resolving
			d.done, p.resolving = true, d.name.Pos()
			p.catch(func() { d.targets = namespacesIn(p.at(d.scope).find(d.name, asQualifier)) })
			p.resolving = outer
		}
		for _, target := range d.targets {
			if !slices.Contains(all, target) {
				all = p.nominated(append(all, target), target.directives, unit)
			}
		}
	}
	return all
}

// namespacesIn returns the entities that are namespaces. All files see those that any has
// opened, so a name may stand for several, of which a compiler would see only one.
func namespacesIn(found []entity) (all []*namespace) {
	for _, e := range found {
		if ns, ok := e.(*namespace); ok {
			all = append(all, ns)
		}
	}
	return all
}

// A filter says which entities a lookup is after.
type filter uint8

const (
	asAnything  filter = iota
	asQualifier        // what may come before ::, or be a type
)

// unqualified looks a name up from the inside out.
func (c checker) unqualified(name string, want filter) []entity {
	var nominated []*namespace
	unit, s := c.scope.unit, c.scope
	if name == "pdl" && unit.Role == Library { // which never means the dialect
		return []entity{c.global.child(name)}
	}
	for ; s.namespace == nil; s = s.parent {
		found := s.names.get(name)
		switch {
		case s.class == nil:
		case s == s.class.scope && s.unit.Role == File: // the prelude, for brevity, sees into all its bases
			found = c.memberSeenInside(s.class, name)
		default:
			found = c.memberNamed(s.class, name)
		}
		if found = c.settle(found, want); found != nil {
			return found
		}
		nominated = c.nominated(nominated, s.directives, unit)
	}
	for ns := s.namespace; ns != nil; ns = ns.parent {
		nominated = c.nominated(nominated, ns.directives, unit)
		found := ns.own(nil, name, unit)
		// What a directive names counts as declared in the namespace that holds both.
		for _, other := range nominated {
			if other != ns && ns.encloses(other) {
				found = other.own(found, name, unit)
			}
		}
		if found = c.settle(found, want); found != nil {
			return found
		}
	}
	return nil
}

// qualified looks a name up in a namespace, a class or an enum.
func (c checker) qualified(in entity, name string, want filter) []entity {
	switch in := in.(type) {
	case *namespace:
		found := in.own(nil, name, c.scope.unit)
		if found == nil {
			for _, other := range c.nominated(nil, in.directives, c.scope.unit) {
				found = other.own(found, name, c.scope.unit)
			}
		}
		return c.settle(found, want)
	case *Type:
		if in.kind == enumKind {
			return in.enum.scope.names.get(name)
		} else if in.kind == classKind {
			return c.settle(c.memberNamed(in.class, name), want)
		}
	}
	return nil
}

// settle follows using-declarations, and drops what is there twice, hidden or not wanted.
func (c checker) settle(found []entity, want filter) (settled []entity) {
	if len(found) == 1 && want == asAnything {
		if _, ok := found[0].(*using); !ok {
			return found
		}
	}
	for _, e := range found {
		if u, ok := e.(*using); ok {
			for _, target := range c.targets(u) {
				if !slices.Contains(settled, target) && want.admits(target) {
					settled = append(settled, target)
				}
			}
		} else if !slices.Contains(settled, e) && want.admits(e) {
			settled = append(settled, e)
		}
	}
	for _, isWeak := range []func(entity) bool{isOnlyDeclared, asQualifier.admits} {
		if len(settled) > 1 && slices.ContainsFunc(settled, func(e entity) bool { return !isWeak(e) }) {
			settled = slices.DeleteFunc(settled, isWeak)
		}
	}
	return settled
}

func (c checker) targets(u *using) (found []entity) {
	defer c.descend(u.decl.Pos())()
	inner := c.at(u.scope)
	if n := u.decl.Target; !n.IsQualified() { // namespace a = b;
		return inner.unqualified(n.Last().Text, asQualifier)
	}
	// A header may name much that no code which runs ever uses.
	c.catch(func() { found = inner.find(u.decl.Target, asAnything) })
	return found
}

func (want filter) admits(e entity) bool {
	switch e := e.(type) {
	case *function, *variable, *enumerator, *variablePack:
		return want == asAnything
	case *template:
		_, isVariable := e.decl.(*syntax.Var)
		return want == asAnything || !isVariable
	}
	return true
}

func isOnlyDeclared(e entity) bool {
	switch e := e.(type) {
	case *template:
		decl, ok := e.decl.(*syntax.Class)
		return ok && decl.Body == nil
	case *variable:
		return e.decl != nil && e.decl.Has(syntax.Extern) && e.decl.Init == nil
	case *forward:
		return true
	}
	return false
}

// only returns the first entity, or nil.
func only(found []entity) entity {
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// find returns what a name means, without regard to the template arguments of its last part.
// It returns nil if that part is unknown.
func (c checker) find(n *syntax.Name, want filter) []entity {
	name := n.Last().Text
	var found []entity
	if in := c.qualifier(n); in != nil {
		if found = c.qualified(in, name, want); found == nil {
			found = c.elsewhere(n, want)
		}
		if ns, ok := in.(*namespace); ok && found == nil && len(n.Parts) == 2 && !n.Global {
			found = c.inHidden(ns, name, want)
			for _, other := range namespacesIn(c.unqualified(n.Parts[0].Text, asQualifier)) {
				if found == nil && other != ns {
					found = c.qualified(other, name, want)
				}
			}
		}
	} else if n.IsQualified() {
		found = c.elsewhere(n, want)
	} else {
		found = c.unqualified(name, want)
	}
	for _, e := range found {
		if bad, ok := e.(*syntax.Bad); ok {
			fatalf(bad.Pos(), "cannot read the declaration of '%s': %s", name, bad.Message)
		}
	}
	return found
}

// inHidden looks a name up in the namespaces that ns hides. All files see a namespace that any
// has opened, so in mlir::toy, arith may seem to be a mlir::toy::arith that this file knows nothing of.
func (c checker) inHidden(ns *namespace, name string, want filter) (found []entity) {
	for outer := ns.parent; outer != nil && found == nil; outer = outer.parent {
		if other := outer.children[ns.name]; other != nil && other != ns {
			found = c.qualified(other, name, want)
		}
	}
	return found
}

// lookup is find, and then for an unqualified name, [checker.elsewhere].
func (c checker) lookup(n *syntax.Name, want filter) []entity {
	if found := c.find(n, want); found != nil || n.IsQualified() {
		return found
	}
	return c.elsewhere(n, want)
}

// qualifier returns the namespace or type before the last :: of n, or nil if there is none or it is unknown.
func (c checker) qualifier(n *syntax.Name) entity {
	switch {
	case len(n.Parts) > 1:
	case n.Root != nil:
		return c.typeOf(n.Root)
	case n.Global:
		return c.global
	default:
		return nil
	}
	if ns := c.rooted(n); ns != nil {
		return ns
	}
	outer := n.Qualifier()
	found := c.lookup(outer, asQualifier)
	if ns, ok := only(found).(*namespace); ok {
		return ns
	}
	if found == nil {
		if _, isMember := c.qualifier(outer).(*Type); isMember {
			c.unknown(outer, "class")
		}
		return nil
	}
	return c.typeFrom(outer, found)
}

// rooted returns the qualifier of a name such as ::mlir::Type, if that is a path of namespaces, or else nil.
func (c checker) rooted(n *syntax.Name) *namespace {
	if !n.Global {
		return nil
	}
	ns := c.global
	for i := 0; ns != nil && i < len(n.Parts)-1; i++ {
		name := n.Parts[i].Text
		if len(ns.members[name])+len(ns.deferred[name]) > 0 {
			return nil
		}
		ns = ns.children[name]
	}
	return ns
}

// associated appends the functions that argument-dependent lookup finds.
func (c checker) associated(found []*function, name string, args []operand) []*function {
	var spaces []*namespace
	var seen []*Type
	var visit func(t *Type)
	addSpace := func(s *Scope) {
		if ns := s.home(); !slices.Contains(spaces, ns) {
			spaces = append(spaces, ns)
		}
	}
	visit = func(t *Type) {
		if t == nil || slices.Contains(seen, t.bare) {
			return
		}
		seen = append(seen, t.bare)
		switch t.kind {
		case enumKind:
			addSpace(t.enum.scope)
		case pointerKind, lvalueKind, rvalueKind, arrayKind:
			visit(t.elem)
		case classKind:
			addSpace(t.class.outer)
			for _, base := range c.complete(t.class).bases {
				visit(base.typ)
			}
			for _, arg := range t.class.args {
				visit(arg)
			}
			for _, f := range t.class.friends {
				if f.name == name && !slices.Contains(found, f) {
					found = append(found, f)
				}
			}
		}
	}
	for _, arg := range args {
		visit(arg.typ)
	}
	// Most classes of MLIR have a base or an argument in llvm, which the prelude leaves out.
	if llvm := c.global.child("llvm"); slices.Contains(spaces, c.global.child("mlir")) && !slices.Contains(spaces, llvm) {
		spaces = append(spaces, llvm)
	}
	for _, ns := range spaces {
		ns.populate(name)
		for _, m := range ns.members[name] {
			f, ok := m.entity.(*function)
			if ok && !slices.Contains(found, f) && (c.scope.unit.sees(m.unit) || c.scope.unit.Role != File || c.fn.isInstance()) {
				found = append(found, f)
			}
		}
	}
	return found
}

// meaning tells the parser what a name is. It instantiates nothing.
func (c checker) meaning(n *syntax.Name) (m syntax.Meaning) {
	if n.Root != nil || slices.ContainsFunc(n.Parts[:len(n.Parts)-1], func(part syntax.Part) bool { return part.HasArgs }) {
		return syntax.Unknown
	}
	c.catch(func() {
		for _, e := range c.find(n, asAnything) {
			switch e := e.(type) {
			case *template:
				m = syntax.ATemplate
			case *function:
				if e.head != nil {
					m = syntax.ATemplate
				}
			case *Type:
				if m = syntax.AType; e.kind == constantKind {
					m = syntax.AValue
				} else if e.kind == packKind {
					m = syntax.Unknown
				}
			case *alias, *forward:
				m = syntax.AType
			case *variable, *enumerator, *variablePack:
				m = syntax.AValue
			}
		}
	})
	return m
}
