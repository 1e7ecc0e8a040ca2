package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

func invertComparison(r *ir.Rewriter, op *ir.Operation) bool {
	c, cmp := r.Context(), op.Operand(left).DefinedBy(CmpI)
	if cmp == nil || op.Operand(right).Constant() != c.BoolAttr(true) {
		return false
	}
	return edit(r, op, cmp).replace(CmpI, cmp.Operands(), PredicateOf(cmp).Inverse().Attr(c))
}

func equateUnextended(ext string) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		a, b, ok := bothBy(ext, op)
		return ok && PredicateOf(op).IsEquality() &&
			edit(r, op, a, b).replace(CmpI, values(a.Operand(0), b.Operand(0)), copyAttr(op, "predicate"))
	}
}

// compareAsIntegers rewrites the comparison of a converted integer with a scalar constant.
func compareAsIntegers(r *ir.Rewriter, op *ir.Operation) bool {
	conversion := op.Operand(left).DefiningOp()
	isSigned := conversion.Is(SIToFP)
	if !isSigned && !conversion.Is(UIToFP) {
		return false
	}
	c, x := r.Context(), conversion.Operand(0)
	constant, ok := op.Operand(right).Constant().(*ir.FloatAttr)
	if !ok {
		return false
	}
	bound := number.Float(constant.Value)
	if bound.IsNaN() || roundingMatters(elementWidth(x.Type()), isSigned, bound) {
		return false
	}
	o, width := outcomesOf(op), elementWidth(x.Type())
	holds, n, ok := integerComparison(o&^unordered, width, isSigned, bound)
	switch {
	case !ok:
		return false
	case !holdsBeyondRange(o, holds, n, isSigned, width, bound):
		r.Deviate(op, "it compares the integer, though converting that may give a NaN or the end of the float's range")
		return false
	case o == never || o == ordered|unordered:
		r.Deviate(op, "its result for a predicate that is always true or false is undefined")
	}
	e := edit(r, op)
	if holds == never || holds == ordered {
		r.Replace(op, e.constant(c.BoolAttr(holds == ordered)))
		return true
	}
	return e.replace(CmpI, values(x, e.constant(c.IntegerAttr(x.Type(), ir.Int(n)))), holds.predicate(isSigned).Attr(c))
}

// holdsBeyondRange reports whether the comparison o with bound, restated as holds
// with n, is right for integers that the format cannot hold. Infinity keeps their
// order, but a NaN or a saturated number may not.
func holdsBeyondRange(o, holds outcomes, n number.Int, isSigned bool, width int, bound number.Float) bool {
	format := bound.Format()
	if !format.HasZero() {
		return false
	}
	for _, x := range extremes(width, isSigned) {
		converted, _ := number.FloatFromInt(format, x, isSigned, number.NearestEven)
		restated := holds == ordered || holds != never && holds.predicate(isSigned).Holds(x, n)
		if restated != o.has(converted.Compare(bound)) {
			return false
		}
	}
	return true
}

// extremes returns the least and the greatest integer of a width.
func extremes(width int, isSigned bool) [2]number.Int {
	if isSigned {
		return [...]number.Int{number.MinSigned(width), number.MaxSigned(width)}
	}
	return [...]number.Int{number.NewInt(width, 0), number.AllOnes(width)}
}

// roundingMatters reports whether converting an integer of a width may carry it to or past bound.
func roundingMatters(width int, isSigned bool, bound number.Float) bool {
	format, valueBits := bound.Format(), width
	if isSigned {
		valueBits--
	}
	switch {
	case width <= format.Precision():
		return false
	case bound.IsInf():
		return format.MaxExponent() < valueBits
	}
	magnitude, status := bound.Abs().ToInt(valueBits+1, unsigned, number.TowardZero)
	return !status.Has(number.Invalid) && magnitude.Log2() >= format.Precision()
}

// integerComparison restates the comparison o of an integer with bound as one with the integer n.
func integerComparison(o outcomes, width int, isSigned bool, bound number.Float) (_ outcomes, n number.Int, ok bool) {
	compare := func(n number.Int) number.Ordering {
		converted, _ := number.FloatFromInt(bound.Format(), n, isSigned, number.NearestEven)
		return converted.Compare(bound)
	}
	decided := func(ordering number.Ordering) outcomes {
		if o.has(ordering) {
			return ordered
		}
		return never
	}
	ends := extremes(width, isSigned)
	switch {
	case o == never || o == ordered:
		return o, n, true
	case compare(ends[1]) == number.Less:
		return decided(number.Less), n, true
	case compare(ends[0]) == number.Greater:
		return decided(number.Greater), n, true
	}
	n, status := bound.ToInt(width, isSigned, number.TowardZero)
	if !bound.IsZero() && compare(n) != number.Equal {
		// n is bound without its fraction, so to equal n is to be nearer to zero than bound.
		nearer := number.Less
		if bound.IsNegative() {
			nearer = number.Greater
		}
		o = o&^equal | decided(nearer)&equal
	}
	return o, n, !status.Has(number.Invalid)
}
