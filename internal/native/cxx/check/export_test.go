package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// CheckAll checks each function that is no template and is in none, and parses the bodies of the others.
// It returns how many it has checked, and what is wrong.
func (p *Program) CheckAll() (count int, faults []string) {
	report := func(err *Error) {
		if err != nil {
			faults = append(faults, fmt.Sprintf("%s: %s", err.Pos.Position(), err.Message))
		}
	}
	var parse func(decl syntax.Decl, scope *Scope)
	parse = func(decl syntax.Decl, scope *Scope) {
		switch decl := decl.(type) {
		case *syntax.Bad:
			report(&Error{Pos: decl.Pos(), Message: decl.Message})
		case *syntax.Class:
			for _, member := range decl.Members() {
				parse(member, scope)
			}
		case *syntax.Func:
			if decl.Body != nil {
				body := &syntax.Body{Tokens: decl.Body.Tokens}
				body.Parse(p.at(scope).meaning)
				for _, stmt := range body.Block.Stmts {
					parse(stmt, scope)
				}
			}
		}
	}
	seen := map[entity]bool{}
	var visit func(e entity)
	visit = func(e entity) {
		if seen[e] {
			return
		}
		seen[e] = true
		switch e := e.(type) {
		case *template:
			parse(e.decl, e.scope)
		case *function:
			if e.decl != nil && e.head != nil {
				parse(e.decl, e.scope)
			} else if e.decl != nil && e.decl.Body != nil {
				p.compile(e)
				count++
				for _, trap := range e.body.traps {
					report(trap)
				}
			}
		case *Type:
			if e.kind == classKind && e.class.template == nil && !strings.HasSuffix(e.class.name, "_extra") { // which is checked as a part of its op's class
				report(p.catch(func() {
					for _, member := range slices.Concat(slices.Collect(maps.Values(p.allMembers(e.class)))...) {
						visit(member)
					}
					for _, friend := range e.class.friends {
						visit(friend)
					}
				}))
			}
		}
	}
	space := func(ns *namespace) {
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(ns.deferred)), slices.Sorted(maps.Keys(ns.members))) {
			for _, e := range ns.own(nil, name, nil) {
				visit(e)
			}
		}
	}
	p.global.walk(space)
	p.global.child("pdl").walk(space)
	slices.Sort(faults)
	return count, slices.Compact(faults)
}
