package linalg

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func transposePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldTransposeWithTranspose", Rewrite: mergeTransposes},
		ir.Pattern{Name: "SwapTransposeWithBroadcast", Rewrite: transposeBeforeBroadcast})
}

func broadcastPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "EraseIdentityLinalgOp", Rewrite: eraseIdentity},
		ir.Pattern{Name: "FoldBroadcasts", Rewrite: mergeBroadcasts})
}

// newNamed inserts a named op on tensors that has one input, and returns its result.
func newNamed(r *ir.Rewriter, name string, loc ir.Location, input, init *ir.Value, attrs ...ir.NamedAttr) *ir.Value {
	return rewrite.Value(r, name, loc, init.Type(), []*ir.Value{input, init}, attrs...)
}

func listAttr(r *ir.Rewriter, name string, list []int64) ir.NamedAttr {
	return ir.NamedAttr{Name: name, Value: r.Context().IntArrayAttr(64, list...)}
}

// transpose(transpose(x)) -> transpose(x)
func mergeTransposes(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefinedBy(Transpose)
	if inner == nil || inner == op {
		return false
	}
	order := shaped.Pick(shaped.Ints(inner, permutation), shaped.Ints(op, permutation))
	r.Replace(op, newNamed(r, Transpose, op.Location(), inner.Operand(0), op.Operand(1), listAttr(r, permutation, order)))
	return true
}

// transpose(broadcast(x)) -> broadcast(transpose(x))
func transposeBeforeBroadcast(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := op.Operand(0).DefinedBy(Broadcast)
	if broadcast == nil || !op.Operand(0).HasOneUse() {
		return false
	}
	x, loc := broadcast.Operand(0), op.Location()
	order, added := shaped.Ints(op, permutation), shaped.Ints(broadcast, dimensions)
	kept := remaining(len(order), added)
	var smaller []int64
	for _, dim := range order {
		if i, found := slices.BinarySearch(kept, dim); found {
			smaller = append(smaller, int64(i))
		}
	}
	init := tensor.NewEmpty(r, loc, shaped.Pick(newDims(r, loc, x), smaller), scalarType(x), nil)
	transposed := newNamed(r, Transpose, loc, x, init, listAttr(r, permutation, smaller))
	r.Replace(op, newNamed(r, Broadcast, loc, transposed, op.Operand(1), listAttr(r, dimensions, shaped.Pick(affinemap.InvertOrder(order), added))))
	return true
}

// newDims returns each tensor.Size of v, but leaves the folding of each tensor.dim to the driver.
func newDims(r *ir.Rewriter, loc ir.Location, v *ir.Value) (sizes []shaped.Index) {
	for i, size := range sizesOf(v) {
		if size != ir.Dynamic {
			sizes = append(sizes, shaped.Index{Static: size})
			continue
		}
		position := shaped.Index{Static: int64(i)}.Materialize(r, loc)
		sizes = append(sizes, shaped.Index{Value: rewrite.Value(r, tensor.Dim, loc, position.Type(), []*ir.Value{v, position})})
	}
	return sizes
}

// broadcast(broadcast(x)) -> broadcast(x)
func mergeBroadcasts(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefinedBy(Broadcast)
	if inner == nil || inner == op {
		return false
	}
	added := shaped.Ints(op, dimensions)
	added = append(added, shaped.Pick(remaining(initRank(op), added), shaped.Ints(inner, dimensions))...)
	slices.Sort(added)
	r.Replace(op, newNamed(r, Broadcast, op.Location(), inner.Operand(0), op.Operand(1), listAttr(r, dimensions, added)))
	return true
}
