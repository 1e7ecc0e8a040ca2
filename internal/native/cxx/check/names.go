package check

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// This file lists names, for suggestions and for the manual.

func suggest(name string, others []string) string { return source.Suggest(name, slices.Values(others)) }

func isFunction(e entity) bool {
	_, ok := e.(*function)
	return ok
}

func isValue(e entity) bool { return !isFunction(e) && !asQualifier.admits(e) }

// isPublic is false of operators, and of what the prelude has for its own use.
func isPublic(name string) bool {
	return isWord(name) && !strings.HasPrefix(name, "pdl_") && !strings.HasSuffix(name, "_") && !strings.HasSuffix(name, "_guide")
}

// MethodNames returns the methods of a class and its bases, or of what it points to, in order.
func (p *Program) MethodNames(t *Type) (names []string) {
	if t.kind == pointerKind {
		t = t.elem
	}
	if t.kind != classKind {
		return nil
	}
	for name, members := range p.allMembers(t.class) {
		if isPublic(name) && slices.ContainsFunc(members, isFunction) {
			names = append(names, name)
		}
	}
	for _, base := range t.class.bases {
		names = append(names, p.MethodNames(base.typ)...)
	}
	for _, arrow := range functionsIn(t.class.members["operator->"]) {
		if arrow.isLibrary() && t.class.held == asHandle {
			p.catch(func() { names = append(names, p.MethodNames(p.resultOf(arrow))...) })
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// nearMethods lists the methods that an instance of t, which may be nil, may have.
func (c checker) nearMethods(t *Type) func() []string {
	return func() (names []string) {
		if t != nil {
			names = c.MethodNames(t)
		}
		if t == nil || t.kind == classKind {
			for _, k := range c.derivedClasses(t, "") {
				names = append(names, c.MethodNames(k)...)
			}
		}
		return names
	}
}

// nearNames lists the names of a kind that could stand in the place of the last part of n.
func (c checker) nearNames(n *syntax.Name, kind func(entity) bool) func() []string {
	return func() (names []string) {
		add := func(name string, found []entity) {
			if isPublic(name) && slices.ContainsFunc(found, kind) {
				names = append(names, name)
			}
		}
		addAll := func(all iter.Seq2[string, []entity]) {
			for name, found := range all {
				add(name, found)
			}
		}
		in := c.qualifier(n)
		if t, ok := in.(*Type); ok && t.kind == enumKind {
			addAll(t.enum.scope.names.all)
			return names
		} else if ok {
			addAll(maps.All(c.allMembers(t.class)))
			return names
		}
		for s := c.scope; !n.IsQualified() && s.namespace == nil; s = s.parent {
			if addAll(s.names.all); s.class != nil {
				addAll(maps.All(c.allMembers(s.class)))
			}
		}
		c.global.walk(func(ns *namespace) {
			if ns.endsIn(n) {
				for name := range ns.members {
					add(name, ns.own(nil, name, nil))
				}
				names = append(names, slices.DeleteFunc(slices.Collect(maps.Keys(ns.deferred)), func(name string) bool {
					return (name[0] >= 'a') != kind(&function{}) || kind(&variable{})
				})...)
			}
		})
		return names
	}
}

// Names returns the classes, the functions and the constants that a script could mean after a scope.
func (p *Program) Names(scope []string) (classes, functions, constants []string) {
	p.catch(func() {
		c, n := p.at(p.scripts), pathName(strings.Join(append(slices.Clip(scope), "?"), "::"))
		classes, functions, constants = c.nearNames(n, asQualifier.admits)(), c.nearNames(n, isFunction)(), c.nearNames(n, isValue)()
	})
	return classes, functions, constants
}

// AllMethodNames returns the methods of all classes of the prelude.
func (p *Program) AllMethodNames() []string { return p.at(p.scripts).nearMethods(nil)() }
