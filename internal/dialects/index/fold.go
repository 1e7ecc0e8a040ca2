package index

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/ir"
)

// narrow is the least width that an index may have.
const narrow = arith.NarrowIndex

// An operation is the meaning of a binary op.
type operation struct {
	compute func(a, b number.Int) number.Int
	// These pick out right operands, and may be nil. With them the result is
	// undefined, the left operand, and the right operand.
	undefined, identity, absorbing func(number.Int) bool
}

func shift(by func(number.Int, uint) number.Int) operation {
	return operation{
		compute:   func(a, b number.Int) number.Int { return by(a, b.ShiftAmount()) },
		undefined: func(b number.Int) bool { return b.ShiftAmount() >= narrow },
	}
}

// foldCeilDivS is the fold of index.ceildivs. MLIR negates the dividend where the
// signs differ, which wraps for the least one, at either width.
func foldCeilDivS(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	wrapping := operation{undefined: number.Int.IsZero, compute: func(a, b number.Int) number.Int {
		if a.IsPositive() != b.IsPositive() {
			return a.Neg().SDiv(b).Neg()
		}
		return a.SCeilDiv(b)
	}}
	exact := operation{undefined: number.Int.IsZero, compute: number.Int.SCeilDiv}
	if folded := wrapping.fold(op, constants); folded.Constant == nil || folded == exact.fold(op, constants) {
		return folded
	}
	return ir.Folded{Miscompile: "it gives the quotient of the least integer the wrong sign"}
}

// evaluate returns the result for two constants if both widths agree on it, and nil if not.
func (o operation) evaluate(c *ir.Context, lhs, rhs ir.Attribute) ir.Attribute {
	a, aKnown := lhs.(*ir.IntegerAttr)
	b, bKnown := rhs.(*ir.IntegerAttr)
	if !aKnown || !bKnown {
		return nil
	}
	x, y := number.Int(a.Value), number.Int(b.Value)
	if o.undefined != nil && (o.undefined(y) || o.undefined(y.Trunc(narrow))) {
		return nil
	}
	result := o.compute(x, y)
	if result.Trunc(narrow) != o.compute(x.Trunc(narrow), y.Trunc(narrow)) {
		return nil
	}
	return c.IntegerAttr(a.Type, ir.Int(result))
}

func (o operation) fold(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if result := o.evaluate(op.Context(), constants[0], constants[1]); result != nil {
		return ir.Folded{Constant: result}
	}
	switch b, known := constants[1].(*ir.IntegerAttr); {
	case known && o.identity != nil && o.identity(number.Int(b.Value)):
		return ir.Folded{Value: op.Operand(0)}
	case known && o.absorbing != nil && o.absorbing(number.Int(b.Value)):
		return ir.Folded{Constant: b}
	}
	return ir.Folded{}
}

func foldCast(resize func(number.Int, int) number.Int) func(*ir.Operation, []ir.Attribute) ir.Folded {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		x, known := constants[0].(*ir.IntegerAttr)
		if !known {
			return ir.Folded{}
		}
		t := op.Result(0).Type()
		width, _ := ir.BitWidth(t)
		result := resize(number.Int(x.Value), width)
		if ir.Is[*ir.IndexType](x.Type) && result != resize(number.Int(x.Value).Trunc(narrow), width) {
			return ir.Folded{}
		}
		return ir.Folded{Constant: op.Context().IntegerAttr(t, ir.Int(result))}
	}
}

func predicateOf(op *ir.Operation) arith.Predicate {
	value, _ := ir.EnumValue(op.Attr("pred"))
	return arith.Predicate(value)
}

func foldCmp(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	c, p, x := op.Context(), predicateOf(op), op.Operand(0)
	if b, known := elementwise.Splat[number.Int](constants[1]); known {
		wideRange, ok := rangeOf(x, constants[0], ir.IndexWidth)
		narrowRange, _ := rangeOf(x, constants[0], narrow)
		for _, q := range [...]arith.Predicate{p, p.Inverse()} {
			if ok && wideRange.always(q, b) && narrowRange.always(q, b.Trunc(narrow)) {
				return ir.Folded{Constant: c.BoolAttr(q == p)}
			}
		}
	}
	if x == op.Operand(1) {
		return ir.Folded{Constant: c.BoolAttr(p.IsReflexive())}
	}
	return ir.Folded{}
}

// A valueRange has the least and greatest that an integer may be, read in both ways.
type valueRange struct{ signed, unsigned [2]number.Int }

// rangeOf bounds a constant, or the minimum or maximum of some value and a constant.
func rangeOf(v *ir.Value, known ir.Attribute, width int) (r valueRange, ok bool) {
	if n, ok := elementwise.Splat[number.Int](known); ok {
		only := [2]number.Int{n.Trunc(width), n.Trunc(width)}
		return valueRange{only, only}, true
	}
	op := v.DefiningOp()
	if !op.Is(minS) && !op.Is(maxS) && !op.Is(minU) && !op.Is(maxU) {
		return r, false
	}
	limit, ok := elementwise.Splat[number.Int](op.Operand(1).Constant())
	if !ok {
		return r, false
	}
	r.signed = [2]number.Int{number.MinSigned(width), number.MaxSigned(width)}
	r.unsigned = [2]number.Int{number.NewInt(width, 0), number.AllOnes(width)}
	limited, other := &r.signed, &r.unsigned
	if op.Is(minU) || op.Is(maxU) {
		limited, other = other, limited
	}
	if op.Is(maxS) || op.Is(maxU) {
		limited[0] = limit.Trunc(width)
	} else {
		limited[1] = limit.Trunc(width)
	}
	if limited[0].IsNegative() == limited[1].IsNegative() {
		*other = *limited
	}
	return r, true
}

// always reports whether p holds of b and every value in r.
func (r valueRange) always(p arith.Predicate, b number.Int) bool {
	if p == arith.NE {
		return (r.always(arith.SLT, b) || r.always(arith.SGT, b)) && (r.always(arith.ULT, b) || r.always(arith.UGT, b))
	}
	ends := r.signed
	if p >= arith.ULT {
		ends = r.unsigned
	}
	return p.Holds(ends[0], b) && p.Holds(ends[1], b)
}
