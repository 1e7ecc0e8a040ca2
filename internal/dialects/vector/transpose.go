package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func permutationOf(transpose *ir.Operation) []int64 { return shaped.Ints(transpose, "permutation") }

// unpermuted undoes a shaped.Pick by a permutation.
func unpermuted[T any](items []T, permutation []int64) []T {
	return shaped.Pick(items, affinemap.InvertOrder(permutation))
}

// keepsOrder reports whether a transpose moves only unit dimensions, and so no element.
func keepsOrder(transpose *ir.Operation) bool {
	extents := extentsOf(transpose.Operand(0).Type())
	return slices.IsSorted(slices.DeleteFunc(permutationOf(transpose), func(dim int64) bool { return extents[dim].isUnit() }))
}

// movesScalability reports whether the scalable dimensions of a transpose go where they should. The verifier compares only sizes.
func movesScalability(op *ir.Operation) bool {
	return slices.Equal(shaped.Pick(extentsOf(op.Operand(0).Type()), permutationOf(op)), extentsOf(op.Result(0).Type()))
}

func foldTranspose(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return firstOf(op, constants, foldUniform, func(*ir.Operation, []ir.Attribute) ir.Folded {
		return shaped.If(shaped.KeepsType(op) && keepsOrder(op), op.Operand(0))
	})
}

func transposePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldTransposeCreateMask", Rewrite: transposeMask},
		ir.Pattern{Name: "FoldTransposeShapeCast", Rewrite: transposeShapeCast},
		ir.Pattern{Name: "TransposeFolder", Rewrite: mergeTransposes},
		ir.Pattern{Name: "FoldTransposeSplat", Rewrite: keepSplat(1)},
		ir.Pattern{Name: "FoldTransposeFromElements", Rewrite: transposeElements},
		ir.Pattern{Name: "FoldTransposeBroadcast", Rewrite: transposeBroadcast})
}

// transpose(create_mask(m, n)) -> create_mask(n, m), and so for constant_mask
func transposeMask(r *ir.Rewriter, op *ir.Operation) bool {
	switch mask := op.Operand(0).DefiningOp(); {
	case !hasDims(typeOf(op.Result(0))):
		return false
	case mask.Is(CreateMask):
		return replaceBy(r, op, CreateMask, shaped.Pick(mask.Operands(), permutationOf(op))...)
	case !mask.Is(ConstantMask):
		return false
	case !movesScalability(op):
		return rewrite.Decline(r, op, ignoresVScale)
	default:
		return replaceByConstantMask(r, op, shaped.Pick(shaped.Ints(mask, maskDimSizes), permutationOf(op)))
	}
}

// transpose(shape_cast(x)) -> shape_cast(x), where the transpose moves no element
func transposeShapeCast(r *ir.Rewriter, op *ir.Operation) bool {
	cast := op.Operand(0).DefinedBy(ShapeCast)
	return cast != nil && keepsOrder(op) && replaceByShapeCast(r, op, cast.Operand(0))
}

// transpose(transpose(x)) -> transpose(x)
func mergeTransposes(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefinedBy(Transpose)
	if inner == nil || inner == op {
		return false
	}
	both := r.Context().IntArrayAttr(64, shaped.Pick(permutationOf(inner), permutationOf(op))...)
	r.ReplaceWithNew(op, Transpose, inner.Operands(), ir.NamedAttr{Name: "permutation", Value: both})
	return true
}

// transpose(from_elements(a, b, c, d)) -> from_elements(a, c, b, d)
func transposeElements(r *ir.Rewriter, op *ir.Operation) bool {
	list := op.Operand(0).DefinedBy(FromElements)
	if list == nil {
		return false
	}
	if !movesScalability(op) {
		return rewrite.Decline(r, op, leavesInvalidOp)
	}
	elements, inverse := make([]*ir.Value, 0, list.NumOperands()), affinemap.InvertOrder(permutationOf(op))
	for position := range positionsIn(dimsOf(op.Result(0))) {
		elements = append(elements, list.Operand(int(offsetOf(shaped.Pick(position, inverse), dimsOf(op.Operand(0))))))
	}
	return replaceBy(r, op, FromElements, elements...)
}

// transpose(broadcast(x)) -> broadcast(x), where no dimension of x moves, and none moves past one
func transposeBroadcast(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := op.Operand(0).DefinedBy(Broadcast)
	if broadcast == nil {
		return false
	}
	source, permutation := broadcast.Operand(0), permutationOf(op)
	extents, movesScalable := extentsOf(source.Type()), false
	for i, e := range extents {
		dim := i + len(permutation) - len(extents)
		stays := permutation[dim] == int64(dim)
		if e.size != 1 && !(stays && slices.Max(permutation[:dim+1]) == int64(dim)) {
			return false
		}
		movesScalable = movesScalable || e.scalable && !stays
	}
	if movesScalable || !canBroadcast(source.Type(), typeOf(op.Result(0))) {
		return rewrite.Decline(r, op, ignoresVScale)
	}
	return replaceBy(r, op, Broadcast, source)
}
