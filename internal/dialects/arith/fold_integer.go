package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A partial is an operation on integers that is undefined for some.
type partial = func(a, b number.Int) (number.Int, bool)

// otherOperand returns the operand of a binary op that is beside v. It returns
// nil if v is neither operand, or if op is nil.
func otherOperand(op *ir.Operation, v *ir.Value) *ir.Value {
	switch {
	case op == nil:
		return nil
	case op.Operand(1) == v:
		return op.Operand(0)
	case op.Operand(0) == v:
		return op.Operand(1)
	}
	return nil
}

// toZero folds op to zero, if its type has constants.
func toZero(op *ir.Operation) ir.Folded {
	return elementwise.FoldFill(op, number.NewInt(elementWidth(op.Result(0).Type()), 0))
}

func foldAddI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	x, y := op.Operand(0), op.Operand(1)
	if isZero(constants[1]) {
		return ir.Folded{Value: x}
	}
	// (a - y) + y → a
	if sub := x.DefinedBy(SubI); sub != nil && sub.Operand(1) == y {
		return ir.Folded{Value: sub.Operand(0)}
	}
	// x + (a - x) → a
	if sub := y.DefinedBy(SubI); sub != nil && sub.Operand(1) == x {
		return ir.Folded{Value: sub.Operand(0)}
	}
	return elementwise.FoldTotal(op, constants, number.Int.Add)
}

func foldSubI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	x, y := op.Operand(0), op.Operand(1)
	if x == y {
		if zero := toZero(op); zero.Constant != nil {
			return zero
		}
	}
	if isZero(constants[1]) {
		return ir.Folded{Value: x}
	}
	// (a + y) - y → a
	if a := otherOperand(x.DefinedBy(AddI), y); a != nil {
		return ir.Folded{Value: a}
	}
	return elementwise.FoldTotal(op, constants, number.Int.Sub)
}

func foldMulI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	switch {
	case isZero(constants[1]):
		return ir.Folded{Value: op.Operand(1)}
	case isOne(constants[1]):
		return ir.Folded{Value: op.Operand(0)}
	}
	return elementwise.FoldTotal(op, constants, number.Int.Mul)
}

// foldDiv folds a division that undoes a multiplication if that never wraps.
func foldDiv(isSigned bool, divide partial) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		if isOne(constants[1]) {
			return ir.Folded{Value: op.Operand(0)}
		}
		// (a * y) / y → a
		mul := op.Operand(0).DefinedBy(MulI)
		if a := otherOperand(mul, op.Operand(1)); a != nil && NeverWraps(mul, isSigned) {
			return ir.Folded{Value: a}
		}
		return elementwise.FoldBinary(op, constants, divide)
	}
}

func foldCeilDiv(divide partial) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		if isOne(constants[1]) {
			return ir.Folded{Value: op.Operand(0)}
		}
		return elementwise.FoldBinary(op, constants, divide)
	}
}

func foldFloorDivSI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if isOne(constants[1]) {
		return ir.Folded{Value: op.Operand(0)}
	}
	return foldIfLastDefined(op, constants, true, func(a, b number.Int) (number.Int, bool) {
		if _, ok := divSI(a, b); !ok {
			return a, false
		}
		return a.SFloorDiv(b), true
	})
}

func divUI(a, b number.Int) (number.Int, bool) {
	if b.IsZero() {
		return a, false
	}
	return a.UDiv(b), true
}

func divSI(a, b number.Int) (number.Int, bool) {
	if b.IsZero() {
		return a, false
	}
	quotient, overflow := a.SDivOverflow(b)
	return quotient, !overflow
}

func ceilDivUI(a, b number.Int) (number.Int, bool) {
	if b.IsZero() {
		return a, false
	}
	return a.UCeilDiv(b), true
}

// ceilDivSI refuses the least integer, because MLIR divides magnitudes.
func ceilDivSI(a, b number.Int) (number.Int, bool) {
	if b.IsZero() || !a.IsZero() && (a.IsMinSigned() || b.IsMinSigned()) {
		return a, false
	}
	return a.SCeilDiv(b), true
}

// foldIfLastDefined folds constants unless f is undefined for their last
// elements. MLIR forgets about earlier ones, where any result is right. defined
// is the answer if there are no elements.
func foldIfLastDefined(op *ir.Operation, constants []ir.Attribute, defined bool, f partial) ir.Folded {
	folded := elementwise.FoldTotal(op, constants, func(a, b number.Int) (result number.Int) {
		result, defined = f(a, b)
		return result
	})
	if !defined {
		return ir.Folded{}
	}
	return folded
}

func foldRem(remainder func(a, b number.Int) number.Int) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		if isOne(constants[1]) {
			return toZero(op)
		}
		return elementwise.FoldBinary(op, constants, func(a, b number.Int) (number.Int, bool) {
			if b.IsZero() {
				return a, false
			}
			return remainder(a, b), true
		})
	}
}

func foldShift(shift func(number.Int, uint) number.Int) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		if isZero(constants[1]) {
			return ir.Folded{Value: op.Operand(0)}
		}
		// MLIR waits for an amount that is in range, which poison and empty tensors never give.
		return foldIfLastDefined(op, constants, false, func(a, b number.Int) (number.Int, bool) {
			n := b.ShiftAmount()
			return shift(a, n), n < uint(a.Width())
		})
	}
}

// complementMask returns the constant -1 if one operand of op is the other xor that constant.
func complementMask(op *ir.Operation) *ir.Value {
	for i := range 2 {
		not := op.Operand(1 - i).DefinedBy(XOrI)
		if not != nil && not.Operand(0) == op.Operand(i) && isAllOnes(not.Operand(1).Constant()) {
			return not.Operand(1)
		}
	}
	return nil
}

func foldAndI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	x, y := op.Operand(0), op.Operand(1)
	switch {
	case isZero(constants[1]):
		return ir.Folded{Value: y}
	case isAllOnes(constants[1]):
		return ir.Folded{Value: x}
	case complementMask(op) != nil: // x & ^x → 0
		return toZero(op)
	case otherOperand(x.DefinedBy(AndI), y) != nil: // (a & y) & y → a & y
		return ir.Folded{Value: x}
	case otherOperand(y.DefinedBy(AndI), x) != nil: // x & (a & x) → a & x
		return ir.Folded{Value: y}
	}
	return elementwise.FoldTotal(op, constants, number.Int.And)
}

func foldOrI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	switch {
	case isZero(constants[1]):
		return ir.Folded{Value: op.Operand(0)}
	case isAllOnes(constants[1]):
		return ir.Folded{Constant: constants[1]}
	}
	// x | ^x → -1
	if mask := complementMask(op); mask != nil {
		return ir.Folded{Value: mask}
	}
	return elementwise.FoldTotal(op, constants, number.Int.Or)
}

func foldXOrI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	x, y := op.Operand(0), op.Operand(1)
	switch {
	case isZero(constants[1]):
		return ir.Folded{Value: x}
	case x == y:
		return toZero(op)
	}
	// (a ^ y) ^ y → a
	if a := otherOperand(x.DefinedBy(XOrI), y); a != nil {
		return ir.Folded{Value: a}
	}
	// x ^ (a ^ x) → a
	if a := otherOperand(y.DefinedBy(XOrI), x); a != nil {
		return ir.Folded{Value: a}
	}
	return elementwise.FoldTotal(op, constants, number.Int.Xor)
}

// foldExtremeI folds a minimum or maximum, given the values that always win and always lose.
func foldExtremeI(pick func(a, b number.Int) number.Int, wins, loses func(number.Int) bool) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		x, y := op.Operand(0), op.Operand(1)
		if x == y {
			return ir.Folded{Value: y}
		}
		if n, ok := elementwise.Splat[number.Int](constants[1]); ok && (wins(n) || loses(n)) {
			switch narrow := n.Trunc(leastWidth(y)); {
			case wins(n) && wins(narrow):
				return ir.Folded{Value: y}
			case loses(n) && loses(narrow):
				return ir.Folded{Value: x}
			case constants[0] == nil:
				return ir.Folded{Miscompile: assumesWideIndex}
			}
		}
		return elementwise.FoldTotal(op, constants, pick)
	}
}

// foldExtended folds both results of an op on constants.
func foldExtended(op *ir.Operation, constants []ir.Attribute, low, high func(a, b number.Int) number.Int) ([]ir.Folded, bool) {
	first := elementwise.FoldTotal(op, constants, low)
	if first.Constant == nil {
		return nil, false
	}
	if ub.IsPoison(first.Constant) {
		return []ir.Folded{first, first}, true
	}
	second := elementwise.Binary(op.Context(), op.Result(1).Type(), constants[0], constants[1],
		func(a, b number.Int) (number.Int, bool) { return high(a, b), true })
	return []ir.Folded{first, {Constant: second}}, second != nil
}

// lhsAndZero folds the results of op to its left operand and zero.
func lhsAndZero(op *ir.Operation) ([]ir.Folded, bool) {
	zero := filled(op.Context(), op.Result(1), 0)
	return []ir.Folded{{Value: op.Operand(0)}, {Constant: zero}}, zero != nil
}

func foldAddUIExtended(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
	if isZero(constants[1]) {
		return lhsAndZero(op)
	}
	folded, ok := foldExtended(op, constants, number.Int.Add, func(a, b number.Int) number.Int {
		_, carry := a.UAddOverflow(b)
		return Bit(carry)
	})
	if ok && ub.IsPoison(folded[1].Constant) {
		folded[1].Miscompile = "it crashes on poison"
	}
	return folded, ok
}

func foldMulSIExtended(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
	if zero := constants[1]; isZero(zero) {
		return []ir.Folded{{Constant: zero}, {Constant: zero}}, true
	}
	return foldExtended(op, constants, number.Int.Mul, number.Int.SMulHigh)
}

func foldMulUIExtended(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
	switch y := constants[1]; {
	case isZero(y):
		return []ir.Folded{{Constant: y}, {Constant: y}}, true
	case isOne(y):
		return lhsAndZero(op)
	}
	return foldExtended(op, constants, number.Int.Mul, number.Int.UMulHigh)
}

func foldCmpI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	c, result, p := op.Context(), op.Result(0), PredicateOf(op)
	x, y := op.Operand(0), op.Operand(1)
	switch {
	case x == y:
		return elementwise.FoldFill(op, Bit(p.IsReflexive()))
	case p == NE && isZero(constants[1]):
		// b != 0 → b, for a boolean b that may have been extended
		if ext := x.DefiningOp(); ext.Is(ExtSI) || ext.Is(ExtUI) {
			x = ext.Operand(0)
		}
		if elementWidth(x.Type()) == 1 {
			return ir.Folded{Value: x}
		}
	case p == EQ && isOne(constants[1]) && elementWidth(x.Type()) == 1: // b == true → b
		return ir.Folded{Value: x}
	case constants[0] != nil && constants[1] == nil: // c < y → y > c
		op.SetAttr("predicate", p.mirror().Attr(c).Value)
		op.SetOperand(0, y)
		op.SetOperand(1, x)
		return ir.Folded{Value: result}
	}
	return ir.Folded{Constant: elementwise.Binary(c, result.Type(), constants[0], constants[1],
		func(a, b number.Int) (number.Int, bool) { return Bit(p.Holds(a, b)), true })}
}
