package arith

import "github.com/pdl-opt/pdl-opt/ir"

// selectOnce skips a select on the same condition that defines the given operand.
func selectOnce(branch int) rewriteFunc {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		inner := op.Operand(branch).DefinedBy(Select)
		if inner == nil || inner.Operand(0) != op.Operand(0) {
			return false
		}
		operands := op.Operands()
		operands[branch] = inner.Operand(branch)
		return edit(r, op, inner).replace(Select, operands)
	}
}

func selectOnNegation(r *ir.Rewriter, op *ir.Operation) bool {
	not := op.Operand(0).DefinedBy(XOrI)
	if not == nil || not.Operand(right).Constant() != r.Context().BoolAttr(true) {
		return false
	}
	return edit(r, op, not.Operand(right).DefiningOp()).replace(Select, values(not.Operand(left), op.Operand(2), op.Operand(1)))
}

func selectToNot(r *ir.Rewriter, op *ir.Operation) bool {
	c := r.Context()
	if op.Operand(1).Constant() != c.BoolAttr(false) || op.Operand(2).Constant() != c.BoolAttr(true) {
		return false
	}
	e := edit(r, op)
	return e.replace(XOrI, values(op.Operand(0), e.constant(c.BoolAttr(true))))
}

// selectToExtension also rewrites p ? 0 : 1 to extui(!p).
func selectToExtension(r *ir.Rewriter, op *ir.Operation) bool {
	if t, ok := op.Result(0).Type().(*ir.IntegerType); !ok || t.Width == 1 {
		return false
	}
	c, p, a, b := r.Context(), op.Operand(0), op.Operand(1).Constant(), op.Operand(2).Constant()
	switch {
	case isOne(a) && isZero(b):
		return edit(r, op).replace(ExtUI, values(p))
	case isZero(a) && isOne(b):
		e := edit(r, op)
		return e.replace(ExtUI, values(e.create(XOrI, c.I1(), values(p, e.constant(c.BoolAttr(true))))))
	}
	return false
}
