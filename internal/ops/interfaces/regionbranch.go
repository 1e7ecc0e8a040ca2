package interfaces

import "github.com/pdl-opt/pdl-opt/ir"

// RegionBranch is for an op that passes control to its regions, and takes it back.
// Package regionbranch has the verifier and the patterns that follow from it.
type RegionBranch struct {
	// Edges returns the edges along which values may flow. Those from one op are adjacent.
	Edges func(op *ir.Operation) []Edge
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

// ToParent is where an edge goes that leaves the op.
const ToParent = -1

// ReturnEdges is the Edges of an op whose regions take no values, and return its results.
func ReturnEdges(op *ir.Operation) []Edge {
	results, edges := op.Results(), make([]Edge, 0, len(op.Regions()))
	for _, region := range op.Regions() {
		for b := range region.Blocks() {
			if last := b.Last(); last != nil && last.Has(ir.ReturnLike) {
				edges = append(edges, Edge{From: last, To: ToParent, Inputs: results})
			}
		}
	}
	return edges
}

// NoEdges is the Edges of an op that passes control, but no values, to and from its regions.
func NoEdges(*ir.Operation) []Edge { return nil }
