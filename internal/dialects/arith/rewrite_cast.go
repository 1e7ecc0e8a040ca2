package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// oneCast replaces a cast of the cast inner of x with the cast result of x.
// allowed, if not nil, has a say.
func oneCast(inner, result string, allowed func(op *ir.Operation, x *ir.Value) bool) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		first := op.Operand(0).DefinedBy(inner)
		if first == nil || allowed != nil && !allowed(op, first.Operand(0)) {
			return false
		}
		return edit(r, op, first).replace(result, first.Operands())
	}
}

func stillWidens(op *ir.Operation, x *ir.Value) bool {
	return elementWidth(x.Type()) > 0 && widens(x.Type(), op.Result(0).Type())
}

func roundsByDefault(op *ir.Operation, _ *ir.Value) bool { return op.Attr("roundingmode") == nil }

// castBack removes a cast to the type that a cast of the same kind started from.
func castBack(r *ir.Rewriter, op *ir.Operation) bool {
	first := op.Operand(0).DefinedBy(op.Name().String())
	if first == nil || first.Operand(0).Type() != op.Result(0).Type() {
		return false
	}
	r.Replace(op, first.Operand(0))
	return true
}

// truncateSignedShift applies where the truncation drops just the copies of the sign.
func truncateSignedShift(r *ir.Rewriter, op *ir.Operation) bool {
	shift := op.Operand(0).DefinedBy(ShRSI)
	if shift == nil {
		return false
	}
	x, amount := shift.Operand(left), shift.Operand(right)
	dropped := elementWidth(x.Type()) - elementWidth(op.Result(0).Type())
	if n, ok := elementwise.Splat[number.Int](amount.Constant()); !ok || n.ShiftAmount() != uint(dropped) {
		return false
	}
	e := edit(r, op, amount.DefiningOp())
	logical := e.create(ShRUI, x.Type(), values(x, e.constant(amount.Constant())), copyAttr(shift, "isExact"))
	return e.replace(TruncI, values(logical), copyAttr(op, "overflowFlags"))
}
