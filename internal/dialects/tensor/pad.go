package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Padding returns how many elements a pad adds before and after each dimension.
func Padding(op *ir.Operation) (low, high shaped.List) {
	return shaped.List{Static: shaped.Ints(op, "static_low"), Values: op.Group("low")},
		shaped.List{Static: shaped.Ints(op, "static_high"), Values: op.Group("high")}
}

// PaddingValue returns what a pad puts everywhere, or nil if that may vary. It is
// a constant, which may stand inside the op, or a value from outside.
func PaddingValue(op *ir.Operation) *ir.Value {
	body := op.Region(0).Entry()
	if v := body.Last().Operand(0); v.Constant() != nil || v.Block() != body {
		return v
	}
	return nil
}

func paddedSizes(sizes, low, high []int64) []int64 {
	padded := make([]int64, len(sizes))
	for i, size := range sizes {
		padded[i] = shaped.Add(size, shaped.Add(low[i], high[i]))
	}
	return padded
}

func padPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldStaticZeroPadding", Rewrite: dropZeroPadding},
		ir.Pattern{Name: "FoldSourceTensorCast", Rewrite: padOfCast},
		ir.Pattern{Name: "FoldTargetTensorCast", Rewrite: absorbResultCast},
		ir.Pattern{Name: "FoldOrthogonalPaddings", Rewrite: joinPaddedSlices},
		ir.Pattern{Name: "FoldStaticPadding", Rewrite: makePaddingStatic},
		ir.Pattern{Name: "FoldConsecutiveConstantPadding", Rewrite: joinPads})
}

func mayFold(pad *ir.Operation) bool { return pad != nil && pad.Attr("nofold") == nil }

// newPadLike inserts a pad with the location and other attributes of op, and an empty region.
func newPadLike(r *ir.Rewriter, op *ir.Operation, t ir.Type, source *ir.Value, low, high shaped.List) *ir.Operation {
	s := padState(r.Context(), op.Location(), t, source, low, high)
	s.Set("nofold", op.Attr("nofold"))
	s.Dictionary = op.Discardable()
	return r.Create(s)
}

// resultSizes returns all that is known of the sizes of a pad's result, if it pads a source
// of the given sizes by low and high. It fails if that is no valid type for the result.
func resultSizes(r *ir.Rewriter, op *ir.Operation, source []int64, low, high shaped.List) (sizes []int64, ok bool) {
	sizes, declared := paddedSizes(source, low.Static, high.Static), typeOf(op.Result(0)).Dims
	if !slices.EqualFunc(sizes, declared, shaped.Compatible) {
		r.Deviate(op, contradiction)
		return nil, false
	}
	return joinSizes(sizes, declared), areSizes(r, op, sizes)
}

// retypePad replaces op with a cast of a copy that has another type and padding.
func retypePad(r *ir.Rewriter, op *ir.Operation, t ir.Type, low, high shaped.List) {
	pad := newPadLike(r, op, t, op.Operand(0), low, high)
	rewrite.Silently(r, func() { r.CloneRegion(op.Region(0), pad.Region(0), new(ir.Mapping)) })
	replaceWithCast(r, op, pad.Result(0))
}

// pad(x) low[0] high[0] -> cast(x)
func dropZeroPadding(r *ir.Rewriter, op *ir.Operation) bool {
	switch low, high := Padding(op); {
	case !mayFold(op) || !low.AllAre(0) || !high.AllAre(0):
	case !canCast(typeOf(op.Operand(0)), typeOf(op.Result(0))):
		r.Deviate(op, contradiction)
	default:
		replaceWithCast(r, op, op.Operand(0))
		return true
	}
	return false
}

// pad(cast(x)) -> cast(pad(x)), in two steps: first the result, and then the source
func padOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	if !isErasingCast(op.Operand(0).DefiningOp()) {
		return false
	}
	source := castSource(op)
	low, high := Padding(op)
	sizes, ok := resultSizes(r, op, typeOf(source).Dims, low, high)
	if !ok {
		return false
	}
	if t := plain(r.Context(), sizes, typeOf(op.Result(0)).Elem); t != op.Result(0).Type() {
		retypePad(r, op, t, low, high)
	} else {
		r.Modify(op, func() { op.SetOperand(0, source) })
	}
	return true
}

// cast(pad(x)) -> pad(x), if the cast adds static sizes and is the only user
func absorbResultCast(r *ir.Rewriter, op *ir.Operation) bool {
	cast := SoleUser(op)
	if !IsRefiningCast(cast) {
		return false
	}
	low, high := Padding(op)
	pad := newPadLike(r, op, cast.Result(0).Type(), op.Operand(0), low, high)
	pad.Region(0).TakeBody(op.Region(0))
	r.Replace(op, pad.Result(0))
	r.Replace(cast, pad.Result(0))
	return true
}

// SoleUser returns the op that has the only use of op's result, or nil.
func SoleUser(op *ir.Operation) *ir.Operation {
	if op.Result(0).HasOneUse() {
		for user := range op.Users() {
			return user
		}
	}
	return nil
}

// pad(x) low[%c1] -> cast(pad(x) low[1]), if that makes a size of the result static
func makePaddingStatic(r *ir.Rewriter, op *ir.Operation) bool {
	low, high := Padding(op)
	low, _ = low.FoldConstants(shaped.AnyConstant)
	high, _ = high.FoldConstants(shaped.AnyConstant)
	source, result := typeOf(op.Operand(0)), typeOf(op.Result(0))
	if slices.EqualFunc(result.Dims, paddedSizes(source.Dims, low.Static, high.Static), shaped.Refines) {
		return false
	}
	sizes, ok := resultSizes(r, op, source.Dims, low, high)
	if ok {
		retypePad(r, op, plain(r.Context(), sizes, result.Elem), low, high)
	}
	return ok
}
