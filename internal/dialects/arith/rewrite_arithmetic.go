package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The operands of a binary op.
const (
	left  = 0
	right = 1
)

// A form is a binary op on a value and a scalar constant.
type form struct {
	name       string
	constant   int  // which operand that is
	dropsFlags bool // when it is created, it has no overflow flags
}

// chain rewrites a root whose operand outer is a constant c1, and whose other
// operand is the form inner of x and c0, to the form result of x and combine(c0, c1).
func chain(inner form, outer int, result form, combine func(c0, c1 number.Int) number.Int) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		nested := op.Operand(1 - outer).DefinedBy(inner.name)
		if nested == nil {
			return false
		}
		c0, ok0 := nested.Operand(inner.constant).Constant().(*ir.IntegerAttr)
		c1, ok1 := op.Operand(outer).Constant().(*ir.IntegerAttr)
		if !ok0 || !ok1 {
			return false
		}
		leftmost := nested.Operand(inner.constant)
		if outer == left {
			leftmost = op.Operand(left)
		}
		first := step{inner, number.Int(c0.Value), overflowOf(nested)}
		second := step{form{name: op.Name().String(), constant: outer}, number.Int(c1.Value), overflowOf(op)}
		merged := step{form: result, c: combine(first.c, second.c)}
		if !result.dropsFlags {
			merged.flags = overflowOf(op) & overflowOf(nested)
		}
		unsound := unsoundFlags(first, second, merged)
		if isIndex(op.Result(0)) {
			unsound |= unsoundFlags(first.narrow(), second.narrow(), merged.narrow())
		}
		if unsound != 0 {
			merged.flags &^= unsound
			r.Deviate(op, "it merges two constants and keeps an overflow flag that no longer holds, which adds poison")
		}

		e := edit(r, op, leftmost.DefiningOp())
		var operands [2]*ir.Value
		operands[result.constant] = e.constant(r.Context().IntegerAttr(c0.Type, ir.Int(merged.c)))
		operands[1-result.constant] = nested.Operand(1 - inner.constant)
		return e.replace(result.name, operands[:], overflowAttr(op, merged.flags))
	}
}

// addNegation subtracts y instead of adding y * -1, which is the given operand.
func addNegation(side int) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		mul := op.Operand(side).DefinedBy(MulI)
		if mul == nil || !isAllOnes(mul.Operand(right).Constant()) {
			return false
		}
		return edit(r, op, mul.Operand(right).DefiningOp()).replace(SubI, values(op.Operand(1-side), mul.Operand(left)))
	}
}

func subtractMinuend(r *ir.Rewriter, op *ir.Operation) bool {
	sub := op.Operand(left).DefinedBy(SubI)
	if sub == nil || sub.Operand(left) != op.Operand(right) {
		return false
	}
	zero := filled(r.Context(), op.Result(0), 0)
	if zero == nil {
		return false
	}
	e := edit(r, op, sub)
	return e.replace(SubI, values(e.constant(zero), sub.Operand(right)), overflowAttr(op, overflowOf(op)&overflowOf(sub)))
}

// lowHalfOnly replaces an extended op whose second result is unused with the plain op.
func lowHalfOnly(plain string) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		if op.Result(1).HasUses() {
			return false
		}
		x := op.Operand(left)
		r.Replace(op, edit(r, op).create(plain, x.Type(), op.Operands()), x)
		return true
	}
}

// signedProductWithOne: mulsi_extended(x, 1) → x, extsi(x < 0)
func signedProductWithOne(r *ir.Rewriter, op *ir.Operation) bool {
	c, x := r.Context(), op.Operand(left)
	switch {
	case !isOne(op.Operand(right).Constant()) || elementWidth(x.Type()) == 1: // as an i1, 1 is -1
		return false
	case ir.Is[*ir.IndexType](ir.ElementType(x.Type())):
		r.Deviate(op, "it extends to index with '"+ExtSI+"', which is invalid")
		return false
	}
	e := edit(r, op)
	negative := e.create(CmpI, c.WithElement(x.Type(), c.I1()), values(x, e.constant(filled(c, x, 0))), SLT.Attr(c))
	r.Replace(op, x, e.create(ExtSI, x.Type(), values(negative)))
	return true
}

// bothBy returns the ops that define op's two operands, if they have the given
// name and operands of one type.
func bothBy(name string, op *ir.Operation) (a, b *ir.Operation, ok bool) {
	a, b = op.Operand(left).DefinedBy(name), op.Operand(right).DefinedBy(name)
	return a, b, a != nil && b != nil && a.Operand(0).Type() == b.Operand(0).Type()
}

func extendLast(ext string) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		a, b, ok := bothBy(ext, op)
		if !ok {
			return false
		}
		e, x, y := edit(r, op, a, b), a.Operand(0), b.Operand(0)
		return e.replace(ext, values(e.create(op.Name().String(), x.Type(), values(x, y))))
	}
}

func cancelNegations(r *ir.Rewriter, op *ir.Operation) bool {
	a, b, ok := bothBy(NegF, op)
	return ok && edit(r, op, a, b).replace(op.Name().String(), values(a.Operand(0), b.Operand(0)), copyAttr(op, "fastmath"))
}
