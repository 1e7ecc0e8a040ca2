package arith

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parseSelect reads "%c, %a, %b : type", where a shaped condition's type comes before that type.
func parseSelect(p ir.OpParser, s *ir.OpState) {
	at := p.Here()
	refs := format.Operands(p)
	if len(refs) != 3 {
		p.Failf(at, "expected 3 operands")
	}
	format.AttrDict(p, s)
	p.Expect(":")
	condition, t := ir.Type(p.Context().I1()), p.Type()
	if p.Accept(",") {
		condition, t = t, p.Type()
	}
	s.Operands = append(s.Operands, p.Resolve(refs[0], condition), p.Resolve(refs[1], t), p.Resolve(refs[2], t))
	s.Types = append(s.Types, t)
}

func printSelect(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Values(op.Operands())
	p.Attrs("", op.Attrs())
	p.Text(" : ")
	if condition := op.Operand(0).Type(); ir.ShapeOf(condition) != nil {
		p.Type(condition)
		p.Text(", ")
	}
	p.Type(op.Result(0).Type())
}

func conditionFits(op *ir.Operation) bool {
	condition, result := ir.ShapeOf(op.Operand(0).Type()), ir.ShapeOf(op.Result(0).Type())
	return condition == nil || result != nil && slices.Equal(condition.Dims, result.Dims)
}

func verifySelect(op *ir.Operation) error {
	c, condition := op.Context(), op.Operand(0).Type()
	if ir.IsSignless(condition, 1) {
		return nil
	}
	if want := c.WithElement(op.Result(0).Type(), c.I1()); condition != want {
		return op.Errorf("expected condition type to have the same shape as the result type, expected '%s', but got '%s'", want, condition)
	}
	return nil
}

func foldSelect(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	condition, a, b := op.Operand(0), op.Operand(1), op.Operand(2)
	switch {
	case a == b || isOne(constants[0]):
		return ir.Folded{Value: a}
	case isZero(constants[0]) || ub.IsPoison(constants[1]):
		return ir.Folded{Value: b}
	case ub.IsPoison(constants[2]):
		return ir.Folded{Value: a}
	case ir.IsSignless(a.Type(), 1) && isOne(constants[1]) && isZero(constants[2]):
		return ir.Folded{Value: condition}
	}
	// select(a == b, a, b) → b, and select(a != b, a, b) → a
	if cmp := condition.DefinedBy(CmpI); cmp != nil && otherOperand(cmp, a) == b {
		switch PredicateOf(cmp) {
		case EQ:
			return ir.Folded{Value: b}
		case NE:
			return ir.Folded{Value: a}
		}
	}
	return ir.Folded{Constant: selectElements(op.Context(), constants)}
}

// selectElements picks from two dense constants by a third, or returns nil.
func selectElements(c *ir.Context, constants []ir.Attribute) ir.Attribute {
	var dense [3]*ir.DenseAttr
	for i := range dense {
		if dense[i], _ = constants[i].(*ir.DenseAttr); dense[i] == nil {
			return nil
		}
	}
	picked := make([]ir.Attribute, dense[0].Len())
	for i := range picked {
		if dense[0].Bits(i).IsZero() {
			picked[i] = c.Element(dense[2], i)
		} else {
			picked[i] = c.Element(dense[1], i)
		}
	}
	return c.DenseAttrOf(dense[1].Type, picked...)
}
