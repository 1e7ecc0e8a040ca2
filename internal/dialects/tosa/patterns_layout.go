package tosa

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file has the canonicalization patterns of the ops that rearrange elements.

// newShape inserts a tosa.const_shape at the location of op.
func newShape(r *ir.Rewriter, op *ir.Operation, sizes []int64) *ir.Value {
	c := r.Context()
	t := c.DialectType(c.Dialect(Name).Type(shapeType), c.IntAttr(c.IntType(64), int64(len(sizes))))
	return materialize(r, shapeAttr(c, sizes), t, op.Location()).Result(0)
}

// concat(x) -> x
func concatOfOne(r *ir.Rewriter, op *ir.Operation) bool {
	if op.NumOperands() != 1 {
		return false
	}
	r.Replace(op, tensor.CastTo(r, op.Location(), op.Result(0).Type(), op.Operand(0)))
	return true
}

func transposePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ConsolidateTransposeOptimization", Rewrite: mergeTransposes},
		ir.Pattern{Name: "TransposeIsReshape", Rewrite: transposeToReshape},
	)
}

// transpose(transpose(x)) -> transpose(x)
func mergeTransposes(r *ir.Rewriter, op *ir.Operation) bool {
	inner := producer(op.Operand(0), Transpose)
	if inner == nil {
		return false
	}
	first, second := shaped.Ints(inner, "perms"), shaped.Ints(op, "perms")
	return len(first) == len(second) && len(first) > 0 &&
		absorb(r, op, inner, ir.NamedAttr{Name: "perms", Value: r.Context().IntArrayAttr(32, shaped.Pick(first, second)...)})
}

// transpose(x) -> reshape(x), if only sizes of 1 move, and no transpose is there to merge with
func transposeToReshape(r *ir.Rewriter, op *ir.Operation) bool {
	input, order := shaped.Of(op.Operand(0)), shaped.Ints(op, "perms")
	if input.Unranked || input.NumDynamic() > 1 || op.Operand(0).DefinedBy(Transpose) != nil {
		return false
	}
	for user := range op.Users() {
		if user.Is(Transpose) {
			return false
		}
	}
	sizes := shaped.Pick(input.Dims, order)
	if !slices.IsSorted(slices.DeleteFunc(order, func(i int64) bool { return input.Dims[i] == 1 })) {
		return false
	}
	r.ReplaceWithNew(op, Reshape, []*ir.Value{op.Operand(0), newShape(r, op, sizes)})
	return true
}

func slicePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ConcatSliceOptimization", Rewrite: sliceOfConcat},
		ir.Pattern{Name: "PadSliceOptimization", Rewrite: sliceOfPad},
		ir.Pattern{Name: "SliceDynamicSizeCanonicalization", Rewrite: resolveSliceSizes},
	)
}

// sliceBounds returns the start and size of a slice, if both are constant.
func sliceBounds(op *ir.Operation) (start, size []int64, ok bool) {
	start, hasStart := constantShape(op.Operand(1))
	size, hasSize := constantShape(op.Operand(2))
	return start, size, hasStart && hasSize
}

const openSlice = "it takes a size of -1, which reaches to the end, for a number"

// slice(concat(a, b)) -> slice(b), if the slice lies within b
func sliceOfConcat(r *ir.Rewriter, op *ir.Operation) bool {
	concat := producer(op.Operand(0), Concat)
	start, size, ok := sliceBounds(op)
	if concat == nil || !ok || !shaped.Of(op.Operand(0)).IsStatic() {
		return false
	}
	axis := axisOf(concat)
	for i, part := range concat.Operands() {
		if !shaped.Of(part).IsStatic() || rankOf(part) != len(start) || start[axis] < 0 {
			return false
		}
		if extent := sizeOf(part, axis); size[axis] > extent-start[axis] {
			start[axis] -= extent
			continue
		}
		if size[axis] < 0 && i < concat.NumOperands()-1 {
			return rewrite.Decline(r, op, openSlice)
		}
		r.ReplaceWithNew(op, Slice, []*ir.Value{part, newShape(r, op, start), newShape(r, op, size)})
		return true
	}
	return false
}

// slice(pad(x)) -> slice(pad(x)), with only the padding that the slice reads
func sliceOfPad(r *ir.Rewriter, op *ir.Operation) bool {
	pad := producer(op.Operand(0), Pad)
	if pad == nil || !pad.Result(0).HasOneUse() || !isRanked(pad.Operand(0)) || !isRanked(pad.Result(0)) {
		return false
	}
	padding, isConstant := constantShape(pad.Operand(1))
	start, size, ok := sliceBounds(op)
	if !ok || !isConstant {
		return false
	}
	source, changed, miscompile := shaped.Of(pad.Operand(0)), false, ""
	padded := ir.Shape{Dims: slices.Clone(source.Dims), Elem: source.Elem}
	for i, extent := range source.Dims {
		before, after := padding[2*i], padding[2*i+1]
		if extent == ir.Dynamic {
			if start[i] != 0 || size[i] != inferred {
				return false
			}
			continue
		}
		beyond := start[i] + size[i] - (before + extent) // how far the slice reaches into the padding after
		switch {
		case start[i] < 0 || beyond > after:
			return false
		case min(before, after) < 0:
			miscompile = dynamicPadding
		case size[i] < 0 && after > 0:
			miscompile = openSlice
		}
		skipped := min(start[i], before)
		start[i], padding[2*i], padding[2*i+1] = start[i]-skipped, before-skipped, max(beyond, 0)
		padded.Dims[i] += padding[2*i] + padding[2*i+1]
		changed = changed || skipped != 0 || padding[2*i+1] != after
	}
	if miscompile != "" || !changed {
		return rewrite.Decline(r, op, miscompile)
	}
	operands := []*ir.Value{pad.Operand(0), newShape(r, op, padding), pad.Operand(2)}
	trimmed := rewrite.Value(r, Pad, pad.Location(), r.Context().TensorType(padded, nil), operands)
	r.ReplaceWithNew(op, Slice, []*ir.Value{trimmed, newShape(r, op, start), op.Operand(2)})
	return true
}

// A size of -1 becomes that of the result, where its type has one.
func resolveSliceSizes(r *ir.Rewriter, op *ir.Operation) bool {
	sizes, _ := constantShape(op.Operand(2))
	if !isRanked(op.Result(0)) && slices.Contains(sizes, inferred) {
		return rewrite.Decline(r, op, "it crashes on a size of -1 and a result that has no rank")
	}
	changed := false
	for i, size := range sizes {
		if known := sizeOf(op.Result(0), i); size == inferred && known != ir.Dynamic {
			sizes[i], changed = known, true
		}
	}
	if changed {
		r.ReplaceWithNew(op, Slice, []*ir.Value{op.Operand(0), op.Operand(1), newShape(r, op, sizes)})
	}
	return changed
}
