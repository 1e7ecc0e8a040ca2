package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func foldShapeCast(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	inner, result := op.Operand(0).DefiningOp(), op.Result(0)
	switch {
	case shaped.KeepsType(op):
		return ir.Folded{Value: op.Operand(0)}
	// shape_cast(shape_cast(x)) -> shape_cast(x), and so for a transpose that moves no element
	case inner.Is(ShapeCast) || inner.Is(Transpose) && keepsOrder(inner):
		if volumeIn(inner.Operand(0)) != volumeIn(result) {
			return ir.Folded{Miscompile: leavesInvalidOp}
		}
		return foldPast(op)
	// shape_cast(broadcast(x)) -> x
	case inner.Is(Broadcast):
		return shaped.If(inner.Operand(0).Type() == result.Type(), inner.Operand(0))
	}
	if dense := denseOf(op.Operand(0), constants[0]); dense != nil {
		return shaped.FoldRetyped(op, dense)
	}
	return foldUniform(op, constants)
}

func shapeCastPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ShapeCastCreateMaskFolderTrailingOneDim", Rewrite: trimMask},
		ir.Pattern{Name: "ShapeCastBroadcastFolder", Rewrite: reshapeBroadcast})
}

// shape_cast(create_mask(n, 1)) -> create_mask(n), where the cast drops all trailing ones, and so for constant_mask
func trimMask(r *ir.Rewriter, op *ir.Operation) bool {
	mask := op.Operand(0).DefiningOp()
	if !mask.Is(CreateMask) && !mask.Is(ConstantMask) {
		return false
	}
	from := extentsOf(op.Operand(0).Type())
	rank := len(from)
	for rank > 1 && from[rank-1].isUnit() {
		rank--
	}
	if rank == len(from) || !slices.Equal(from[:rank], extentsOf(op.Result(0).Type())) {
		return false
	}
	if mask.Is(CreateMask) {
		bounds := mask.Operands()
		return shaped.All(bounds[rank:], func(v *ir.Value) bool { return literalIndex(v) == 1 }) && replaceBy(r, op, CreateMask, bounds[:rank]...)
	}
	bounds := shaped.Ints(mask, maskDimSizes)
	return !slices.Contains(bounds[rank:], 0) && replaceByConstantMask(r, op, bounds[:rank])
}

// shape_cast(broadcast(x)) -> shape_cast(x), or broadcast(x)
func reshapeBroadcast(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := op.Operand(0).DefinedBy(Broadcast)
	if broadcast == nil {
		return false
	}
	source, result := broadcast.Operand(0), op.Result(0)
	if typeOf(source) != nil && volumeIn(source).count == volumeIn(result).count {
		return replaceByShapeCast(r, op, source)
	}
	if !canBroadcast(source.Type(), typeOf(result)) {
		return false
	}
	// Each dimension of x must advance after as many elements in both shapes.
	before, after := extentsOf(op.Operand(0).Type()), extentsOf(result.Type())
	dims := extentsOf(source.Type())
	for i, e := range dims {
		if inner := len(dims) - 1 - i; !e.isUnit() && volumeOf(lastOf(before, inner)) != volumeOf(lastOf(after, inner)) {
			return rewrite.Decline(r, op, "it broadcasts to the new shape, which repeats the elements in another order")
		}
	}
	return replaceBy(r, op, Broadcast, source)
}

func foldBitCast(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	inner, result := op.Operand(0).DefinedBy(BitCast), op.Result(0)
	switch {
	case shaped.KeepsType(op):
		return ir.Folded{Value: op.Operand(0)}
	case inner == nil:
		return foldWidenedSplat(op, denseOf(op.Operand(0), constants[0]))
	// bitcast(bitcast(x)) -> x, or bitcast(x)
	case inner.Operand(0).Type() == result.Type():
		return ir.Folded{Value: inner.Operand(0)}
	}
	return foldPast(op)
}

// bitcast(splat) -> splat, from an integer to several of them, or from f16 to f32
func foldWidenedSplat(op *ir.Operation, splat *ir.DenseAttr) ir.Folded {
	if splat == nil || !splat.IsSplat() {
		return ir.Folded{}
	}
	c, from, to := op.Context(), typeOf(op.Operand(0)).Elem, typeOf(op.Result(0)).Elem
	if ir.Is[*ir.IndexType](from) && ir.Is[*ir.IntegerType](to) {
		return ir.Folded{Miscompile: "it asks for the width of index, and crashes"}
	}
	narrow, _ := ir.BitWidth(from)
	wide, _ := ir.BitWidth(to)
	isMultiple := ir.Is[*ir.IntegerType](from) && ir.Is[*ir.IntegerType](to) && narrow > 0 && wide > narrow && wide%narrow == 0
	if !isMultiple && (from != c.FloatType(number.F16) || to != c.FloatType(number.F32)) {
		return ir.Folded{}
	}
	bits := number.Int(splat.Bits(0)).ZExt(wide)
	for filled := narrow; filled < wide; filled *= 2 {
		bits = bits.Or(bits.Shl(uint(filled)))
	}
	return ir.Folded{Constant: c.DenseAttr(op.Result(0).Type(), string(bits.AppendBytes(nil)))}
}
