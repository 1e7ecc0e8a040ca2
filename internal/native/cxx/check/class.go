package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// A representation says how a class is held: see the package's comment.
type representation uint8

const (
	asNothing representation = iota
	asHandle
	asObject
)

type progress uint8

const (
	notBegun progress = iota
	underWay
	finished
)

// A class is a class, an instance of a class template, or the type of a lambda.
type class struct {
	name     string
	typ      *Type
	decl     *syntax.Class // nil if it has no definition, or is a lambda's
	outer    *Scope
	template *template
	args     []*Type

	// What complete fills in.
	progress        progress
	err             *Error
	scope           *Scope
	bases           []*class
	dependentBases  []*class // those of them that depend on its arguments
	members         map[string][]entity
	deferred        map[string]func() []syntax.Decl // the members that have not been looked up yet
	inherited       map[string][]entity             // the answers of memberNamed
	fields          []*variable
	friends         []*function
	specializations []detached
	lenders         []*class // the bases whose constructors it inherits
	held            representation
	isEntity        bool
	isPolymorphic   bool
	isClosure       bool
	plainCall       *function // of a closure that captures nothing
	cells           int       // of its run.Object

	specials
}

// Name implements run.Class.
func (c *class) Name() string { return c.typ.String() }

func (p *Program) newClass(name string, decl *syntax.Class, outer *Scope) *class {
	c := &class{name: name, decl: decl, outer: outer}
	c.typ = p.newType(Type{kind: classKind, class: c})
	return c
}

// complete gives c its bases and members.
func (p *Program) complete(c *class) *class {
	if c.progress == notBegun {
		c.progress, c.members = underWay, map[string][]entity{}
		c.err = p.catch(func() { p.define(c) })
		c.progress = finished
	}
	if c.err != nil {
		c.err.fatal = true
		panic(c.err)
	}
	return c
}

func (p *Program) define(c *class) {
	outer := c.outer
	if c.template != nil {
		c.decl, outer = p.specialize(c)
	}
	c.scope = &Scope{parent: outer, unit: outer.unit, class: c, internal: outer.internal}
	if c.decl == nil || c.decl.Body == nil {
		c.decl = nil
		return
	}
	defer p.descend(c.decl.Pos())()
	for _, written := range c.decl.Bases {
		p.at(outer).each(written.Type, func(inner checker, base syntax.Node) {
			t := inner.typeOf(base)
			if t.kind != classKind || p.complete(t.class).progress != finished {
				fatalf(base.Pos(), "'%s' cannot be a base", t)
			}
			p.requireDefined(t.class, base.Pos())
			if c.bases = append(c.bases, t.class); written.IsDependent {
				c.dependentBases = append(c.dependentBases, t.class)
			}
		})
	}
	c.members[c.name], c.deferred = []entity{c.typ}, c.decl.Deferred
	members := c.decl.Members()
	for i, decl := range members {
		if first := len(c.fields); isAnonymousUnion(members, i) {
			for _, inner := range decl.(*syntax.Class).Members() {
				p.declare(c.scope, inner)
			}
			p.overlay(c, first)
		} else if u, ok := decl.(*syntax.Using); !ok || !p.inheritConstructors(c, u) {
			p.declare(c.scope, decl)
		}
		if f, ok := decl.(*syntax.Func); ok && f.Has(syntax.Virtual) {
			c.isPolymorphic = true
		}
		if bad, ok := decl.(*syntax.Bad); ok && len(bad.Names) == 0 {
			fatalf(bad.Pos(), "cannot read the class '%s': %s", c.name, bad.Message)
		}
	}
	if c.decl.Union {
		p.overlay(c, 0)
	}
	c.layOut()
}

func (p *Program) requireDefined(c *class, pos scan.Pos) {
	if p.complete(c).decl == nil && !c.isClosure {
		errorf(pos, "the class '%s' has no definition here", c.typ)
	}
}

// inheritConstructors reports whether u is using Base::Base.
func (p *Program) inheritConstructors(c *class, u *syntax.Using) bool {
	parts := u.Target.Parts
	if len(parts) < 2 {
		return false
	}
	isRepeated := parts[len(parts)-2].Text == u.Name
	if !isRepeated && !slices.ContainsFunc(c.bases, func(base *class) bool { return base.name == u.Name }) {
		return false
	}
	base, ok := p.at(c.scope).qualifier(u.Target).(*Type)
	if ok = ok && slices.Contains(c.bases, base.class); ok {
		c.lenders = append(c.lenders, base.class)
	}
	return ok
}

func (c *class) layOut() {
	if c.decl != nil && c.decl.Has(syntax.Handle) {
		c.held, c.isEntity = asHandle, c.decl.Has(syntax.Entity)
	}
	for _, base := range c.bases {
		c.held, c.isEntity, c.isPolymorphic = max(c.held, base.held), c.isEntity || base.isEntity, c.isPolymorphic || base.isPolymorphic
		if base.held != asNothing {
			c.cells++
		}
	}
	for _, field := range c.fields {
		field.index = c.cells
		for _, other := range field.alternatives {
			other.index = c.cells
		}
		c.cells++
	}
	if len(c.fields) > 0 || c.isPolymorphic || c.held == asObject {
		c.held, c.isEntity = asObject, false
	}
}

// ownMembers returns those of a name that c itself declares.
func (p *Program) ownMembers(c *class, name string) []entity {
	if write := c.deferred[name]; write != nil {
		delete(c.deferred, name)
		decls, written := write(), c.members[name]
		c.members[name] = nil
		for _, decl := range decls {
			p.declare(c.scope, decl)
		}
		c.members[name] = append(c.members[name], written...)
	}
	return c.members[name]
}

// allMembers returns all that c itself declares.
func (p *Program) allMembers(c *class) map[string][]entity {
	for name := range p.complete(c).deferred {
		p.ownMembers(c, name)
	}
	return c.members
}

// memberNamed looks a name up in a class and its bases.
func (p *Program) memberNamed(c *class, name string) []entity {
	if own := p.ownMembers(p.complete(c), name); own != nil || len(c.bases) == 0 {
		return own
	}
	found, ok := c.inherited[name]
	if ok {
		return found
	}
	var owners []*class
	for _, base := range c.bases {
		owners = p.declarers(owners, base, name)
	}
	for _, owner := range owners {
		if !slices.ContainsFunc(owners, func(other *class) bool { return other != owner && p.distance(other, owner) > 0 }) {
			found = append(found, owner.members[name]...)
		}
	}
	if c.progress == finished {
		if c.inherited == nil {
			c.inherited = map[string][]entity{}
		}
		c.inherited[name] = found
	}
	return found
}

// memberSeenInside is memberNamed for a name without a qualifier in the code of c, which does not see into dependent bases.
func (p *Program) memberSeenInside(c *class, name string) (found []entity) {
	if c.dependentBases == nil || p.ownMembers(c, name) != nil {
		return p.memberNamed(c, name)
	}
	for _, base := range c.bases {
		if !slices.Contains(c.dependentBases, base) {
			found = append(found, p.memberNamed(base, name)...)
		}
	}
	return found
}

// declarers appends the classes, from c up, whose members of a name no other on the way hides.
func (p *Program) declarers(owners []*class, c *class, name string) []*class {
	switch {
	case p.ownMembers(c, name) == nil:
		for _, base := range c.bases {
			owners = p.declarers(owners, base, name)
		}
	case !slices.Contains(owners, c):
		owners = append(owners, c)
	}
	return owners
}

// distance returns how many steps lead from a class up to a base, or -1 if that is none.
func (p *Program) distance(from, to *class) int { return len(p.path(from, to)) - 1 }

// path returns the classes from one up to a base, or nil.
func (p *Program) path(from, to *class) []*class {
	if from == to {
		return []*class{to}
	}
	if p.complete(from).bases == nil {
		return nil
	}
	path, ok := from.paths[to]
	if !ok {
		for _, base := range from.bases {
			// The longest, so that a class which both bases derive from is worse than either.
			if rest := p.path(base, to); rest != nil && len(rest) >= len(path) {
				path = append([]*class{from}, rest...)
			}
		}
		if from.paths == nil {
			from.paths = map[*class][]*class{}
		}
		if from.progress == finished {
			from.paths[to] = path
		}
	}
	return path
}

// derives reports whether from is the class to, or derives from that.
func (p *Program) derives(from, to *Type) bool {
	return from.kind == classKind && to.kind == classKind && p.path(from.class, to.class) != nil
}

// basePlace finds the part of the object at whole that is its direct base.
func (c *class) basePlace(whole run.Place, base *class) run.Place {
	if c.held != asObject || base.held == asNothing {
		return whole
	}
	index := 0
	for _, other := range c.bases[:slices.Index(c.bases, base)] {
		if other.held != asNothing {
			index++
		}
	}
	return run.Field(whole, index)
}

// upcast returns x, a glvalue of a class, as one of its bases.
func (c checker) upcast(x operand, to *class) operand {
	path := c.path(x.typ.class, to)
	for i := 1; i < len(path); i++ {
		x.place = path[i-1].basePlace(x.place, path[i])
	}
	x.typ = c.constIf(x.typ, to.typ)
	return x
}

// downcast returns x, a glvalue of a class, as the object that it is a base of.
func (c checker) downcast(x operand, to *class) operand {
	// An empty base shares the cell of the nearest class that is not empty.
	path := c.path(to, x.typ.class)
	for len(path) > 1 && path[len(path)-1].held == asNothing {
		path = path[:len(path)-1]
	}
	switch from := path[len(path)-1]; {
	case from == to || to.held != asObject:
	case from.held != asObject:
		fatalf(x.pos, "a cast from '%s' to '%s' is not supported", from.typ, to.typ)
	default:
		x.place = run.Derived(x.place, to, x.pos)
	}
	x.typ = c.constIf(x.typ, to.typ)
	return x
}

// isEntity reports whether a pointer to t is the cell of t itself.
func (p *Program) isEntity(t *Type) bool {
	return t.kind == classKind && p.complete(t.class).isEntity
}

// functionsIn returns the entities that are functions.
func functionsIn(found []entity) (functions []*function) {
	for _, e := range found {
		if f, ok := e.(*function); ok {
			functions = append(functions, f)
		}
	}
	return functions
}

// methods returns the overloads of a member function.
func (c checker) methods(t *Type, name string) []*function {
	if t.kind != classKind {
		return nil
	}
	if name == "operator=" {
		c.declareSpecials(t.class)
	}
	return functionsIn(c.settle(c.memberNamed(t.class, name), asAnything))
}

// converters returns the conversion functions of a class and of its bases.
func (p *Program) converters(c *class) []*function {
	if c.conversions == nil {
		c.conversions = append([]*function{}, functionsIn(p.complete(c).members[syntax.Conversion])...)
		for _, base := range c.bases {
			for _, f := range p.converters(base) {
				if !slices.Contains(c.conversions, f) {
					c.conversions = append(c.conversions, f)
				}
			}
		}
	}
	return c.conversions
}
