// Package regionbranch follows values along the edges of any op that implements
// interfaces.RegionBranch, to verify the op and to simplify it.
package regionbranch

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// edges returns none for an op whose edges are not known. It is short enough to
// be inlined, which keeps them off the heap.
func edges(op *ir.Operation) []interfaces.Edge {
	return listEdges(op, new(interfaces.Edges))
}

// listEdges must stay out of edges, whatever a profile says.
//
//go:noinline
func listEdges(op *ir.Operation, list *interfaces.Edges) []interfaces.Edge {
	if branch, ok := ir.InterfaceOf[interfaces.RegionBranch](op.Interfaces()); ok {
		*list = branch.Edges(op)
	}
	return list.All()
}

// Sources returns the values that edges pass to v, a result or the argument of a
// region. It returns nil if none are known.
func Sources(v *ir.Value) (sources []*ir.Value) {
	op := v.DefiningOp()
	if op == nil {
		op = v.Block().Parent()
	}
	for _, e := range edges(op) {
		if i := slices.Index(e.Inputs, v); i >= 0 {
			sources = append(sources, e.From.Operand(e.First+i))
		}
	}
	return sources
}

// A flow says which operands each input of an op may get its value from.
type flow struct {
	inputs  []*ir.Value // by index
	sources map[*ir.Value][]*ir.Use
}

// flowOf is short enough to be inlined, which keeps the map of a usual op off the heap.
func flowOf(op *ir.Operation) flow {
	sources := map[*ir.Value][]*ir.Use{}
	return flow{followEdges(op, sources), sources}
}

// followEdges fills sources, and returns its keys. It must stay out of flowOf.
//
//go:noinline
func followEdges(op *ir.Operation, sources map[*ir.Value][]*ir.Use) (inputs []*ir.Value) {
	for _, e := range edges(op) {
		for i, input := range e.Inputs {
			uses := sources[input]
			if uses == nil {
				inputs, uses = append(inputs, input), make([]*ir.Use, 0, 2)
			}
			sources[input] = append(uses, e.From.Use(e.First+i))
		}
	}
	slices.SortStableFunc(inputs, func(a, b *ir.Value) int { return a.Index() - b.Index() })
	return inputs
}

// origin returns the only value, other than inputs, that can reach an input, or nil.
func (f flow) origin(input *ir.Value) (only *ir.Value) {
	seen := map[*ir.Value]bool{}
	for pending := []*ir.Value{input}; len(pending) > 0; pending = pending[1:] {
		for _, use := range f.sources[pending[0]] {
			switch v := use.Value(); {
			case v == only || seen[v]:
			case f.sources[v] != nil:
				seen[v], pending = true, append(pending, v)
			case only != nil:
				return nil
			default:
				only = v
			}
		}
	}
	return only
}
