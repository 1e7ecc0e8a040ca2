package interfaces

import "github.com/pdl-opt/pdl-opt/ir"

// RegionBranch is for an op that passes control to its regions, and takes it back.
// Package regionbranch has the verifier and the patterns that follow from it.
type RegionBranch struct {
	// Edges returns the edges along which values may flow. Those from one op are adjacent.
	Edges func(op *ir.Operation) Edges
}

// Class implements ir.Interface.
func (RegionBranch) Class() string { return "RegionBranchOpInterface" }

// An Edge is a way in which control enters, leaves or repeats a region of an
// op, and takes values along.
type Edge struct {
	From   *ir.Operation // the op itself, or a terminator in it
	First  int           // the operands of From, from this one on, become the inputs
	To     int           // the number of a region, or ToParent
	Inputs []*ir.Value   // arguments of that region, or the op's results
}

// Edges is a list of edges. Most ops have so few that it takes nothing from the heap.
type Edges struct {
	few   [4]Edge
	count int
	all   []Edge // once they are more than few
}

// EdgesOf returns a list of some edges.
func EdgesOf(edges ...Edge) (list Edges) {
	for _, e := range edges {
		list.Add(e)
	}
	return list
}

// Add adds a last edge.
func (l *Edges) Add(e Edge) {
	switch {
	case l.count < len(l.few):
		l.few[l.count] = e
	case l.all == nil:
		l.all = append(append(make([]Edge, 0, 2*l.count), l.few[:]...), e)
	default:
		l.all = append(l.all, e)
	}
	l.count++
}

// All returns the edges in order.
func (l *Edges) All() []Edge {
	if l.all != nil {
		return l.all
	}
	return l.few[:l.count]
}

// ToParent is where an edge goes that leaves the op.
const ToParent = -1

// ReturnEdges is the Edges of an op whose regions take no values, and return its results.
func ReturnEdges(op *ir.Operation) (edges Edges) {
	results := op.Results()
	for _, region := range op.Regions() {
		for b := range region.Blocks() {
			if last := b.Last(); last != nil && last.Has(ir.ReturnLike) {
				edges.Add(Edge{From: last, To: ToParent, Inputs: results})
			}
		}
	}
	return edges
}

// NoEdges is the Edges of an op that passes control, but no values, to and from its regions.
func NoEdges(*ir.Operation) Edges { return Edges{} }
