package vector

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

func foldBroadcast(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return firstOf(op, constants, shaped.FoldSameType, foldBroadcastOfShapeCast, foldBroadcastOfNumber, foldUniform)
}

// broadcast(shape_cast(x)) -> broadcast(x), where the cast adds or drops leading ones
func foldBroadcastOfShapeCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	cast := op.Operand(0).DefinedBy(ShapeCast)
	if cast == nil || !canBroadcast(cast.Operand(0).Type(), typeOf(op.Result(0))) {
		return ir.Folded{}
	}
	from, to := cast.Operand(0), op.Operand(0)
	switch {
	case !endAlike(dimsOf(from), dimsOf(to)):
		return ir.Folded{}
	case !endAlike(extentsOf(from.Type()), extentsOf(to.Type())):
		return ir.Folded{Miscompile: ignoresVScale}
	}
	return foldPast(op)
}

func endAlike[T comparable](a, b []T) bool { return endsWith(a, b) || endsWith(b, a) }

// broadcast(number) -> splat
func foldBroadcastOfNumber(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if n := numberOf(op.Context(), op.Operand(0), constants[0]); n != nil && n == constants[0] {
		return ir.Folded{Constant: op.Context().DenseAttrOf(op.Result(0).Type(), n)}
	}
	return ir.Folded{}
}

// broadcast(broadcast(x)) -> broadcast(x)
func mergeBroadcasts(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefinedBy(Broadcast)
	return inner != nil && inner != op && replaceBy(r, op, Broadcast, inner.Operand(0))
}
