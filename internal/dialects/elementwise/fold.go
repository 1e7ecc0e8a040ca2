package elementwise

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/ir"
)

// FoldUnary folds an op that is f of each element of its operand. Poison stays poison.
func FoldUnary[N, R Number](op *ir.Operation, constants []ir.Attribute, f func(N) (R, bool)) ir.Folded {
	x := constants[0]
	if x == nil || ub.IsPoison(x) {
		return ir.Folded{Constant: x}
	}
	return ir.Folded{Constant: Unary(op.Context(), op.Result(0).Type(), x, f)}
}

// FoldBinary is FoldUnary for two operands. If either is poison, so is the result.
func FoldBinary[N, R Number](op *ir.Operation, constants []ir.Attribute, f func(N, N) (R, bool)) ir.Folded {
	x, y := constants[0], constants[1]
	switch {
	case ub.IsPoison(x):
		return ir.Folded{Constant: x}
	case ub.IsPoison(y):
		return ir.Folded{Constant: y}
	case x == nil || y == nil:
		return ir.Folded{}
	}
	return ir.Folded{Constant: Binary(op.Context(), op.Result(0).Type(), x, y, f)}
}

// FoldTotal is FoldBinary for a function that is defined everywhere.
func FoldTotal[N Number](op *ir.Operation, constants []ir.Attribute, f func(N, N) N) ir.Folded {
	return FoldBinary(op, constants, func(a, b N) (N, bool) { return f(a, b), true })
}
