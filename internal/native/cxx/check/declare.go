package check

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// An entity is what a name means: a *namespace, *Type, *alias, *template, *function, *variable,
// *enumerator, *variablePack, *packElement, *using, *forward or *syntax.Bad.
type entity interface{}

// A namespace holds what all files declare in it. An anonymous one is part of its parent.
type namespace struct {
	name       string
	parent     *namespace
	members    map[string][]member
	children   map[string]*namespace
	sorted     []*namespace // the children, by name; it is replaced, and never changed
	directives []*directive

	deferred map[string][]func()
	pending  []*pending
}

// A member is one declaration in a namespace.
type member struct {
	entity entity
	unit   *Unit
}

// A pending is code that will declare more in a namespace.
type pending struct {
	wanted  func(name string) bool
	likely  func(name string) bool // if not nil, what counts of a name that is searched for in all namespaces
	declare func()
}

// A directive is using namespace.
type directive struct {
	name    *syntax.Name
	scope   *Scope
	targets []*namespace // once it is resolved
	done    bool
}

// A using gives a name to what another one means.
type using struct {
	decl  *syntax.Using
	scope *Scope
}

// A forward is a class or enum that is only declared.
type forward struct {
	name  string
	scope *Scope
	typ   *Type // if it turns out to have no definition
}

// An alias is a typedef.
type alias struct {
	decl  *syntax.Alias
	scope *Scope
	typ   *Type
}

// A detached is a declaration that lookup does not find, since it completes another.
type detached struct {
	decl     syntax.Decl
	scope    *Scope
	function *function // the entity of a *syntax.Func
}

// A Scope is a namespace, a class or a block, as one file sees it.
type Scope struct {
	parent    *Scope
	unit      *Unit
	namespace *namespace
	class     *class
	internal  bool // it is in an anonymous namespace

	names      bindings // of a block, or a template's parameters
	directives []*directive
}

func (s *Scope) nested() *Scope { return &Scope{parent: s, unit: s.unit, internal: s.internal} }

func (s *Scope) bind(name string, e entity) { s.names.set(name, []entity{e}) }

// home returns the innermost namespace.
func (s *Scope) home() *namespace {
	for s.namespace == nil {
		s = s.parent
	}
	return s.namespace
}

// qualify returns the whole name of something that is declared in s.
func (s *Scope) qualify(name string) string {
	for ; s.namespace == nil; s = s.parent {
		if s.class != nil {
			name = s.class.name + "::" + name
		}
	}
	for ns := s.namespace; ns.parent != nil; ns = ns.parent {
		name = ns.name + "::" + name
	}
	return name
}

// brief is qualify for a message.
func (s *Scope) brief(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(s.qualify(name), "mlir::"), "llvm::")
}

func newNamespace(name string, parent *namespace) *namespace {
	return &namespace{name: name, parent: parent, members: map[string][]member{}, children: map[string]*namespace{}, deferred: map[string][]func(){}}
}

func (ns *namespace) child(name string) *namespace {
	if ns.children[name] == nil {
		ns.children[name] = newNamespace(name, ns)
		at, _ := slices.BinarySearchFunc(ns.sorted, name, func(other *namespace, name string) int { return strings.Compare(other.name, name) })
		ns.sorted = slices.Insert(slices.Clip(ns.sorted), at, ns.children[name])
	}
	return ns.children[name]
}

// ScopeAt returns a namespace as a unit sees it.
func (p *Program) ScopeAt(qualified string, unit *Unit) *Scope {
	return &Scope{namespace: p.namespaceAt(splitPath(qualified)), unit: unit}
}

// Declare adds the declarations of a file.
func (p *Program) Declare(unit *Unit, decls []syntax.Decl) {
	p.declareAll(&Scope{namespace: p.global, unit: unit}, decls)
}

func (p *Program) declareAll(s *Scope, decls []syntax.Decl) {
	for _, decl := range decls {
		switch decl := decl.(type) {
		case *syntax.Namespace:
			inner := &Scope{namespace: s.namespace, unit: s.unit, internal: s.internal || decl.Anonymous}
			if decl.Name != "" {
				inner.namespace = s.namespace.child(decl.Name)
			}
			p.declareAll(inner, decl.Decls)
		case *syntax.Generated: // its declarations come from the records
		default:
			p.declare(s, decl)
		}
	}
}

// add gives a name a meaning in a namespace, a class or a block.
func (s *Scope) add(name string, e entity) {
	switch {
	case s.namespace != nil:
		s.namespace.members[name] = append(s.namespace.members[name], member{e, s.unit})
	case s.class != nil:
		s.class.members[name] = append(s.class.members[name], e)
	default:
		s.names.set(name, append(s.names.get(name), e))
	}
}

// declare notes a declaration, and resolves none of its names.
func (p *Program) declare(s *Scope, decl syntax.Decl) {
	switch decl := decl.(type) {
	case *syntax.Bad:
		for _, name := range decl.Names {
			s.add(name, decl)
		}
	case *syntax.UsingNamespace:
		if d := (&directive{name: decl.Name, scope: s}); s.namespace != nil {
			s.namespace.directives = append(s.namespace.directives, d)
		} else {
			s.directives = append(s.directives, d)
		}
	case *syntax.Using:
		s.add(decl.Name, &using{decl, s})
	case *syntax.Alias:
		if p.aliasNames[decl.Name] = true; decl.Template != nil {
			s.add(decl.Name, p.newTemplate(decl.Name, decl.Template, decl, s))
		} else if n, ok := decl.Type.(*syntax.Name); !ok || n.IsQualified() || n.Last().Text != decl.Name {
			s.add(decl.Name, &alias{decl: decl, scope: s})
		}
	case *syntax.Enum:
		p.declareEnum(s, decl)
	case *syntax.Class:
		p.declareClass(s, decl)
	case *syntax.Func:
		p.declareFunction(s, decl)
	case *syntax.Var:
		p.declareVariable(s, decl)
	}
}

// detach notes a declaration that is found through the one that it completes.
func (p *Program) detach(name string, d detached) { p.detached[name] = append(p.detached[name], d) }

func isSpecialization(n *syntax.Name, head *syntax.Template) bool {
	return n.Last().HasArgs || head != nil && len(head.Params) == 0
}

func (p *Program) declareClass(s *Scope, decl *syntax.Class) {
	switch name := decl.Name.Last().Text; {
	case s.class != nil && decl.Name.Last().HasArgs:
		s.class.specializations = append(s.class.specializations, detached{decl: decl, scope: s})
	case decl.Name.IsQualified() || decl.Name.Last().HasArgs:
		p.detach(name, detached{decl: decl, scope: s})
	case decl.Template != nil:
		s.add(name, p.newTemplate(name, decl.Template, decl, s))
	case decl.Body == nil:
		s.add(name, &forward{name: name, scope: s})
	default:
		s.add(name, p.newClass(name, decl, s).typ)
	}
}

func (p *Program) declareFunction(s *Scope, decl *syntax.Func) {
	f := &function{name: decl.Name.Last().Text, decl: decl, scope: s, head: decl.Template}
	switch {
	case s.class != nil && decl.Has(syntax.Friend):
		s.class.friends = append(s.class.friends, f)
	case s.class != nil:
		f.class = s.class
		s.add(f.name, f)
	case decl.Name.IsQualified() || isSpecialization(decl.Name, decl.Template):
		p.detach(f.name, detached{decl, s, f})
	default:
		s.add(f.name, f)
	}
}

func (p *Program) declareVariable(s *Scope, decl *syntax.Var) {
	if decl.Name == nil {
		return
	}
	switch name := decl.Name.Last().Text; {
	case decl.Name.IsQualified() || decl.Name.Last().HasArgs:
		p.detach(name, detached{decl: decl, scope: s})
	case decl.Template != nil:
		s.add(name, p.newTemplate(name, decl.Template, decl, s))
	case s.class != nil && !decl.Has(syntax.Static):
		v := &variable{name: name, storage: inField, decl: decl, scope: s, class: s.class}
		s.class.fields = append(s.class.fields, v)
		s.add(name, v)
	default:
		s.add(name, &variable{name: name, storage: inGlobal, decl: decl, scope: s})
	}
}
