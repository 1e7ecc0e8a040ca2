package lower

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// rank puts predicates in the order in which they are asked, and leaves each
// pattern with one check of each of its predicates, in that order.
func rank(predicates []*predicate, patterns []*pattern) {
	askedBy := make([]*pattern, len(predicates)+1)
	for _, p := range patterns {
		p.checks = slices.DeleteFunc(p.checks, func(c check) bool {
			repeated := askedBy[c.id] == p
			askedBy[c.id] = p
			c.uses++
			return repeated
		})
	}
	for _, p := range patterns {
		var shared uint32 // may wrap around, as it does in MLIR
		for _, c := range p.checks {
			shared += c.uses * c.uses
		}
		for _, c := range p.checks {
			c.weight += shared
		}
	}

	slices.SortFunc(predicates, func(a, b *predicate) int {
		switch {
		case a.stage != b.stage:
			return a.stage - b.stage
		case a.uses != b.uses:
			return cmp.Compare(b.uses, a.uses)
		case a.weight != b.weight:
			return cmp.Compare(b.weight, a.weight)
		}
		return cmp.Or(a.of.depth-b.of.depth, int(a.of.kind)-int(b.of.kind), int(a.kind)-int(b.kind), a.id-b.id)
	})
	for i, p := range predicates {
		p.rank = i
	}
	for _, p := range patterns {
		slices.SortFunc(p.checks, func(a, b check) int { return a.rank - b.rank })
	}
}

// A node of the tree is a state of the matcher: what is known once the tests on
// the way to it have had certain answers. All its tests run, one after another.
type node struct {
	id      int
	answer  ir.Attribute // to the test above
	matched []*pattern   // that have no checks left
	tests   []test
}

// count returns the answer to a test of a count.
func (n *node) count() int { return int(n.answer.(*ir.IntegerAttr).Int64()) }

// A test asks a predicate, and goes on to the case that has its answer.
type test struct {
	*predicate
	source ir.Location
	cases  []node
}

// A merger builds the tree. Most nodes have one test and most tests one case, so
// those come from slabs, and its maps hold the indices only of the others.
type merger struct {
	nodes int
	tests map[testKey]int
	cases map[caseKey]int

	firstTests slab.Slab[test]
	firstCases slab.Slab[node]
}

type testKey struct{ node, predicate int }

type caseKey struct {
	testKey
	answer ir.Attribute
}

// merge returns the tree in which patterns share a path as long as their checks agree.
func (m *merger) merge(patterns []*pattern) *node {
	m.nodes, m.tests, m.cases = 0, emptied(m.tests), emptied(m.cases)
	m.firstTests.Recycle()
	m.firstCases.Recycle()
	root := new(node)
	for _, p := range patterns {
		at := root
		for _, c := range p.checks {
			at = m.descend(at, c)
		}
		at.matched, p.checks = append(at.matched, p), nil
	}
	return root
}

// descend returns the node that a check leads to from n, which it adds if need be.
func (m *merger) descend(n *node, c check) *node {
	key := testKey{n.id, c.id}
	i := indexOf(m.tests, key, len(n.tests), len(n.tests) > 0 && n.tests[0].predicate == c.predicate)
	if i == len(n.tests) {
		if i == 0 {
			n.tests = m.firstTests.Make(1)[:0]
		}
		n.tests = append(n.tests, test{predicate: c.predicate, source: c.source, cases: m.firstCases.Make(1)[:0]})
	}
	t := &n.tests[i]
	i = indexOf(m.cases, caseKey{key, c.answer}, len(t.cases), len(t.cases) > 0 && t.cases[0].answer == c.answer)
	if i == len(t.cases) {
		m.nodes++
		t.cases = append(t.cases, node{id: m.nodes, answer: c.answer})
	}
	return &t.cases[i]
}

// indexOf returns the index of key in a list of length n, or n, where it is to be added.
func indexOf[K comparable](later map[K]int, key K, n int, isFirst bool) int {
	if n == 0 || isFirst {
		return 0
	}
	i, ok := later[key]
	if !ok {
		i, later[key] = n, n
	}
	return i
}
