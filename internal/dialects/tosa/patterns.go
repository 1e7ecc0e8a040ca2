package tosa

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/quant"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file has the canonicalization patterns of the ops that compute.

// remove replaces op with its first operand.
func remove(r *ir.Rewriter, op *ir.Operation) bool {
	folded := forward(op, op.Operand(0))
	if folded.Value == nil {
		return rewrite.Decline(r, op, folded.Miscompile)
	}
	r.Replace(op, folded.Value)
	return true
}

// absorb replaces op with one that takes the input of inner in place of its own, and has attrs changed.
func absorb(r *ir.Rewriter, op, inner *ir.Operation, attrs ...ir.NamedAttr) bool {
	operands := op.Operands()
	if operands[0] = inner.Operand(0); !admits(op, operands, attrs...) {
		return rewrite.Decline(r, op, contradiction)
	}
	r.ReplaceWithNew(op, op.Name().String(), operands, slices.Concat(op.Properties().(*ir.DictionaryAttr).Entries, attrs)...)
	return true
}

// select(not(c), x, y) -> select(c, y, x)
func selectOnNegation(r *ir.Rewriter, op *ir.Operation) bool {
	not := producer(op.Operand(0), LogicalNot)
	if not == nil {
		return false
	}
	operands := []*ir.Value{not.Operand(0), op.Operand(2), op.Operand(1)}
	if !admits(op, operands) {
		return rewrite.Decline(r, op, contradiction)
	}
	r.Modify(op, func() { op.SetOperands(operands...) })
	return true
}

func clampPatterns() []ir.Pattern {
	return rewrite.Patterns(ir.Pattern{Name: "ClampIsNoOp", Rewrite: clampToAll}, ir.Pattern{Name: "ClampClampOptimization", Rewrite: mergeClamps})
}

// isLeast reports whether a is a scalar or a splat of the least integer of its type.
func isLeast(a ir.Attribute) bool {
	if hasSign(ir.ElementType(ir.TypeOf(a))) {
		return elementwise.Is(a, number.Int.IsMinSigned)
	}
	return elementwise.Is(a, number.Int.IsZero)
}

// clamp(x, least, greatest) -> x
func clampToAll(r *ir.Rewriter, op *ir.Operation) bool {
	if !isRanked(op.Operand(0)) {
		r.Deviate(op, "it crashes on an input that has no rank")
	}
	low, high := op.Attr("min_val"), op.Attr("max_val")
	if n, ok := elementwise.Splat[number.Int](low); ok {
		isGreatest := func(m number.Int) bool { return m.Xor(n).IsAllOnes() }
		return !quant.Is(elementOf(op.Operand(0))) && isLeast(low) && elementwise.Is(high, isGreatest) && remove(r, op)
	}
	switch least, greatest := number.Float(low.(*ir.FloatAttr).Value), number.Float(high.(*ir.FloatAttr).Value); {
	case !least.IsInf() || !least.IsNegative() || !greatest.IsInf():
		return false
	case greatest.IsNegative():
		return rewrite.Decline(r, op, "it removes a clamp whose maximum is minus infinity")
	case enumOf(op, "nan_mode") == ignoreNaNs:
		return rewrite.Decline(r, op, "it removes a clamp that turns a NaN into its minimum")
	}
	return remove(r, op)
}

// clamp(clamp(x, a, b), c, d) -> clamp(x, max(a, c), min(b, d)), if the ranges overlap
func mergeClamps(r *ir.Rewriter, op *ir.Operation) bool {
	inner := producer(op.Operand(0), Clamp)
	// An inner clamp that ignores NaNs passes none on, so its mode is that of both.
	if inner == nil || enumOf(op, "nan_mode") == ignoreNaNs && enumOf(inner, "nan_mode") == propagateNaNs {
		return false
	}
	less := func(a, b ir.Attribute) bool { return compareBounds(a, b) == number.Less }
	low, high, innerLow, innerHigh := op.Attr("min_val"), op.Attr("max_val"), inner.Attr("min_val"), inner.Attr("max_val")
	if !less(low, innerHigh) || !less(innerLow, high) {
		return false
	}
	if less(low, innerLow) {
		low = innerLow
	}
	if less(innerHigh, high) {
		high = innerHigh
	}
	return absorb(r, op, inner,
		ir.NamedAttr{Name: "min_val", Value: low}, ir.NamedAttr{Name: "max_val", Value: high}, ir.NamedAttr{Name: "nan_mode", Value: inner.Attr("nan_mode")})
}

const anonymous = "(anonymous namespace)::"

func convolutionPatterns(class string) func() []ir.Pattern {
	return rewrite.Only(anonymous+"FoldPadToTensorOp<mlir::tosa::"+class+", "+anonymous+"ConvPadFoldAdaptor<mlir::tosa::"+class+">>", padIntoConvolution)
}

func maxPoolPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "MaxPool2dIsNoOp", Rewrite: poolOfOne},
		ir.Pattern{Name: anonymous + "FoldPadToTensorOp<mlir::tosa::MaxPool2dOp, " + anonymous + "PoolPadFoldAdaptor<tosa::MaxPool2dOp>>", Rewrite: padIntoPool},
	)
}

// max_pool2d(x) -> x, for images of one pixel
func poolOfOne(r *ir.Rewriter, op *ir.Operation) bool {
	isPixel := func(v *ir.Value) bool { return shaped.Of(v).IsStatic() && sizeOf(v, 1) == 1 && sizeOf(v, 2) == 1 }
	return isPixel(op.Operand(0)) && isPixel(op.Result(0)) && remove(r, op)
}

// maxPadding is the most that TOSA's level 8k allows.
const maxPadding = 8192

// A paddedImage is the input of an op that has padding of its own, if that is a pad of only the height and width.
type paddedImage struct {
	pad          *ir.Operation
	fill         ir.Attribute
	added, total []int64 // top, bottom, left and right
}

func paddedInput(op *ir.Operation) (image paddedImage, ok bool) {
	if image.pad = producer(op.Operand(0), Pad); image.pad == nil {
		return image, false
	}
	padding, _ := constantShape(image.pad.Operand(1))
	if len(padding) != 8 || padding[0]|padding[1]|padding[6]|padding[7] != 0 || slices.Max(padding) > maxPadding {
		return image, false
	}
	image.fill, image.added, image.total = image.pad.Operand(2).Constant(), padding[2:6], shaped.Ints(op, "pad")
	for i, n := range image.added {
		image.total[i] = min(image.total[i], maxPadding+2) + n
	}
	return image, slices.Max(image.total) <= maxPadding
}

func (image paddedImage) absorbInto(r *ir.Rewriter, op *ir.Operation, attrs ...ir.NamedAttr) bool {
	if slices.Min(image.added) < 0 {
		return rewrite.Decline(r, op, dynamicPadding)
	}
	return absorb(r, op, image.pad, append(attrs, ir.NamedAttr{Name: "pad", Value: r.Context().IntArrayAttr(64, image.total...)})...)
}

const dynamicPadding = "it computes with a padding of -1, which stands for an unknown one"

// conv2d(pad(x, zero point)) -> conv2d(x), with more padding
func padIntoConvolution(r *ir.Rewriter, op *ir.Operation) bool {
	image, ok := paddedInput(op)
	if !ok {
		return false
	}
	fill, isInteger := elementwise.Splat[number.Int](image.fill)
	isZeroPoint := func(n number.Int) bool { return isInteger && n.Int64() == fill.Int64() }
	if !elementwise.Is(image.fill, number.Float.IsZero) && !elementwise.Is(op.Named("input_zp").Constant(), isZeroPoint) {
		return false
	}
	return image.absorbInto(r, op, ir.NamedAttr{Name: "local_bound", Value: r.Context().BoolAttr(flagOf(op, "local_bound"))})
}

// max_pool2d(pad(x, least)) -> max_pool2d(x), with more padding
func padIntoPool(r *ir.Rewriter, op *ir.Operation) bool {
	image, ok := paddedInput(op)
	kernel := shaped.Ints(op, "kernel")
	if !ok || slices.Max(image.total[:2]) >= kernel[0] || slices.Max(image.total[2:]) >= kernel[1] {
		return false
	}
	switch fill, isFloat := elementwise.Splat[number.Float](image.fill); {
	case !isFloat:
		ok = isLeast(image.fill)
	case fill.Compare(number.Largest(fill.Format(), true)) != number.Equal:
		ok = false
	case slices.Max(image.added) > 0 && (fill.Format().HasInf() || fill.Format().HasNaN() && enumOf(op, "nan_mode") == ignoreNaNs):
		return rewrite.Decline(r, op, "it drops padding of the least finite number, which wins over minus infinity and over an ignored NaN")
	}
	return ok && image.absorbInto(r, op)
}
