package check

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// elsewhere looks for a name in all namespaces that end as its qualifier does. Only code from
// records may need that, since it is not known for certain where the build would put it.
func (c checker) elsewhere(n *syntax.Name, want filter) (found []entity) {
	unit, name := c.scope.unit, n.Last().Text
	if unit.Role != Snippet && unit.Role != Generated || n.Root != nil {
		return nil
	}
	if _, isMember := c.qualifier(n).(*Type); isMember {
		return nil
	}
	if unit.home != nil && unit.home.endsIn(n) {
		if found = c.settle(unit.home.own(nil, name, unit), want); found != nil {
			return found
		}
	}
	search := func(ns *namespace) {
		isUnlikely := func(work *pending) bool { return work.likely != nil && !work.likely(name) }
		if !n.IsQualified() && ns.members[name] == nil && ns.deferred[name] == nil && len(ns.pending) > 0 &&
			!slices.ContainsFunc(ns.pending, func(work *pending) bool { return !isUnlikely(work) }) {
			return
		}
		if ns.endsIn(n) {
			found = ns.own(found, name, nil)
		}
	}
	// Namespaces come first, as looking into one may load a dialect.
	if c.global.walk(func(ns *namespace) {
		if child := ns.children[name]; child != nil && want == asQualifier && ns.endsIn(n) {
			found = append(found, child)
		}
	}); found != nil {
		return found
	}
	// The file that declares it for the code's own namespace may not have been read before.
	c.host.Load(name)
	for ns := c.scope.home(); !n.IsQualified() && ns != nil; ns = ns.parent {
		if found = c.settle(ns.own(nil, name, nil), want); found != nil {
			return found
		}
	}
	c.global.walk(search)
	if found = c.settle(found, want); len(found) > 1 && slices.ContainsFunc(found, asQualifier.admits) {
		if found = c.distinct(found); len(found) > 1 {
			return nil
		}
	}
	return found
}

// endsIn reports whether the qualifier of n could name ns.
func (ns *namespace) endsIn(n *syntax.Name) bool {
	for _, part := range slices.Backward(n.Parts[:len(n.Parts)-1]) {
		if ns == nil || ns.name != part.Text {
			return false
		}
		ns = ns.parent
	}
	return true
}

// walk visits ns and all in it, but for the prelude's own.
func (ns *namespace) walk(visit func(*namespace)) {
	visit(ns)
	for _, child := range ns.sorted {
		if child.name != "pdl" || ns.parent != nil {
			child.walk(visit)
		}
	}
}

// distinct drops the aliases that mean what an earlier entity does.
func (c checker) distinct(found []entity) (kept []entity) {
	for _, e := range found {
		if a, ok := e.(*alias); ok {
			e = c.aliased(a)
		}
		if !slices.Contains(kept, e) {
			kept = append(kept, e)
		}
	}
	return kept
}
