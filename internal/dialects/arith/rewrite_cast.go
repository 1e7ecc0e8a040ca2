package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/ir"
)

// oneCast replaces a cast of the cast inner of x with the cast result of x.
// allowed, if not nil, has a say.
func oneCast(inner, result string, allowed func(r *ir.Rewriter, op, first *ir.Operation) bool) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		first := op.Operand(0).DefinedBy(inner)
		if first == nil || allowed != nil && !allowed(r, op, first) {
			return false
		}
		return edit(r, op, first).replace(result, first.Operands())
	}
}

func stillWidens(_ *ir.Rewriter, op, ext *ir.Operation) bool {
	from := ext.Operand(0).Type()
	return elementWidth(from) > 0 && widens(from, op.Result(0).Type())
}

// roundsOnce reports whether converting an integer to a float and truncating that
// gives what one conversion does.
func roundsOnce(r *ir.Rewriter, op, conversion *ir.Operation) bool {
	if op.Attr("roundingmode") != nil {
		return false
	}
	via, viaKnown := floatFormat(op.Operand(0))
	to, toKnown := floatFormat(op.Result(0))
	if viaKnown && toKnown && roundsAlike(elementWidth(conversion.Operand(0).Type()), conversion.Is(SIToFP), via, to) {
		return true
	}
	r.Deviate(op, "it rounds an integer once where the program rounds it twice")
	return false
}

// roundsAlike reports whether each integer of a width that via rounds is beyond the range of to.
func roundsAlike(width int, isSigned bool, via, to number.Format) bool {
	if !via.HasZero() {
		return false
	}
	exactBits := min(via.Precision(), via.MaxExponent()+1)
	if isSigned && width-1 <= min(exactBits, via.MaxExponent()) || !isSigned && width <= exactBits {
		return true
	}
	// Beyond its own range, via must not give a NaN where to gives a number, nor the reverse.
	return to.MaxExponent() < exactBits && (width <= via.MaxExponent() || via.HasInf() && to.HasNaN() || !via.HasNaN() && !to.HasNaN())
}

// castBack removes a cast to the type that a cast of the same kind started from.
func castBack(r *ir.Rewriter, op *ir.Operation) bool {
	first := op.Operand(0).DefinedBy(op.Name().String())
	if first == nil || first.Operand(0).Type() != op.Result(0).Type() {
		return false
	}
	if elementWidth(op.Operand(0).Type()) < elementWidth(op.Result(0).Type()) {
		r.Deviate(op, "it removes a cast there and back through a narrower type, which drops bits")
		return false
	}
	if isIndex(op.Operand(0)) && NarrowIndex < elementWidth(op.Result(0).Type()) {
		r.Deviate(op, assumesWideIndex)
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
	flags := overflowOf(op)
	if flags == noSignedWrap { // with nuw too, x is not negative
		flags = 0
		r.Deviate(op, "it makes the shift unsigned and keeps nsw, which adds poison for a negative value")
	}
	e := edit(r, op, amount.DefiningOp())
	logical := e.create(ShRUI, x.Type(), values(x, e.constant(amount.Constant())), copyAttr(shift, "isExact"))
	return e.replace(TruncI, values(logical), overflowAttr(op, flags))
}
