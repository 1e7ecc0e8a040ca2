package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/ir"
)

// ruledOut tests whether x is a NaN or an infinity that the op's flags make poison.
func ruledOut(l *lane, f term.Floats, x *term.Term) *term.Term {
	return l.Or(l.And(l.Bool(HasFastMath(l.Op, NoNaNs)), f.IsNaN(x)), l.And(l.Bool(HasFastMath(l.Op, noInfinities)), f.IsInf(x)))
}

// OfFloats returns a result that is no float, of an op on floats that has fast-math flags.
func OfFloats(l *lane, bits *term.Term, poisonIf ...*term.Term) []scalar {
	for i, operand := range l.Operands {
		poisonIf = append(poisonIf, ruledOut(l, l.FloatsOf(l.Op.Operand(i)), operand.Bits))
	}
	return l.Result(bits, poisonIf...)
}

// ExactFloat returns the float result of an op that has fast-math flags, and does not round.
func ExactFloat(l *lane, bits *term.Term) []scalar {
	f := l.FloatsOf(l.Op.Result(0))
	return OfFloats(l, EitherZero(l, f, bits), ruledOut(l, f, bits))
}

// RoundedFloat is ExactFloat for an op that rounds, which some flags let it do otherwise.
func RoundedFloat(l *lane, result term.Rounded) []scalar {
	const reordering = Reassociation | allowReciprocal | AllowContraction | ApproximateFunctions
	l.OpenIf(l.Or(result.Lacking, l.Bool(enumOf(l.Op, "fastmath")&reordering != 0)))
	return ExactFloat(l, result.Bits)
}

// EitherZero returns x, or under nsz a zero of either sign in place of one. An
// operand needs this only if its sign decides more than that of a zero result.
func EitherZero(l *lane, f term.Floats, x *term.Term) *term.Term {
	if isZero := f.IsZero(x); HasFastMath(l.Op, NoSignedZeros) && !isZero.IsFalse() {
		return l.If(l.And(isZero, l.Choose()), f.Neg(x), x)
	}
	return x
}

func floatNegation(l *lane) []scalar {
	return ExactFloat(l, l.FloatsOf(l.Op.Result(0)).Neg(l.Operands[0].Bits))
}

func floatSum(l *lane) []scalar { return addFloats(l, l.Operands[left], l.Operands[right]) }

func floatDifference(l *lane) []scalar {
	f, y := l.FloatsOf(l.Op.Result(0)), l.Operands[right]
	if y.Bits = f.Neg(y.Bits); y.Factors != nil {
		y.Factors = []*term.Term{f.Neg(y.Factors[0]), y.Factors[1]}
	}
	return addFloats(l, l.Operands[left], y)
}

// addFloats may fuse with a product, if both allow contraction.
func addFloats(l *lane, x, y scalar) []scalar {
	f := l.FloatsOf(l.Op.Result(0))
	sum := f.Add(x.Bits, y.Bits)
	for _, pair := range [...][2]scalar{{x, y}, {y, x}} {
		if factors := pair[0].Factors; factors != nil && HasFastMath(l.Op, AllowContraction) {
			sum.Bits = l.If(l.Choose(), f.MulAdd(factors[0], factors[1], pair[1].Bits).Bits, sum.Bits)
		}
	}
	return RoundedFloat(l, sum)
}

func floatProduct(l *lane) []scalar {
	x, y := twoOperands(l)
	result := RoundedFloat(l, l.FloatsOf(l.Op.Result(0)).Mul(x, y))
	if HasFastMath(l.Op, AllowContraction) {
		result[0].Factors = []*term.Term{x, y}
	}
	return result
}

func floatQuotient(l *lane) []scalar {
	f := l.FloatsOf(l.Op.Result(0))
	x, y := twoOperands(l)
	return RoundedFloat(l, f.Div(x, EitherZero(l, f, y)))
}

func floatRemainder(l *lane) []scalar {
	return RoundedFloat(l, l.FloatsOf(l.Op.Result(0)).Mod(twoOperands(l)))
}

// outermost returns the lesser or the greater of two numbers, with -0 below +0.
func outermost(l *lane, f term.Floats, side number.Ordering) *term.Term {
	x, y := twoOperands(l)
	if side == number.Less {
		return l.If(f.Below(x, y), x, y)
	}
	return l.If(f.Below(x, y), y, x)
}

// floatExtreme gives a NaN if either operand is one.
func floatExtreme(side number.Ordering) meaning {
	return func(l *lane) []scalar {
		f := l.FloatsOf(l.Op.Result(0))
		x, y := twoOperands(l)
		return ExactFloat(l, l.If(f.IsNaN(x), x, l.If(f.IsNaN(y), y, outermost(l, f, side))))
	}
}

// extremeNumber prefers a number to a NaN, and gives either of two zeros. For a
// signaling NaN, MLIR's manual says the same, but its fold gives a NaN.
func extremeNumber(side number.Ordering) meaning {
	return func(l *lane) []scalar {
		f := l.FloatsOf(l.Op.Result(0))
		x, y := twoOperands(l)
		result := outermost(l, f, side)
		if zeros := l.And(f.IsZero(x), f.IsZero(y)); !zeros.IsFalse() {
			result = l.If(zeros, l.If(l.Choose(), x, y), result)
		}
		l.OpenIf(l.Or(f.IsSignaling(x), f.IsSignaling(y)))
		return ExactFloat(l, l.If(f.IsNaN(x), y, l.If(f.IsNaN(y), x, result)))
	}
}

func floatComparison(l *lane) []scalar {
	f, holds := l.FloatsOf(l.Op.Operand(left)), l.Bool(false)
	x, y := twoOperands(l)
	for order := range number.Unordered + 1 {
		if outcomesOf(l.Op).has(order) {
			holds = l.Or(holds, f.Compares(x, y, order))
		}
	}
	return OfFloats(l, holds)
}

func floatConversion(l *lane) []scalar {
	modes := [...]number.RoundingMode{number.NearestEven, number.TowardNegative, number.TowardPositive, number.TowardZero, number.NearestAway}
	from, to := l.FloatsOf(l.Op.Operand(0)), l.FloatsOf(l.Op.Result(0))
	return RoundedFloat(l, to.Convert(l.Operands[0].Bits, from.Format, modes[enumOf(l.Op, "roundingmode")]))
}

func intToFloat(isSigned bool) meaning {
	return func(l *lane) []scalar {
		return l.Result(l.FloatsOf(l.Op.Result(0)).FromInt(l.Operands[0].Bits, isSigned).Bits)
	}
}

func floatToInt(isSigned bool) meaning {
	return func(l *lane) []scalar {
		return l.Result(l.FloatsOf(l.Op.Operand(0)).ToInt(l.Operands[0].Bits, l.Width(l.Op.Result(0)), isSigned))
	}
}

// sameBits shows the sign and payload of a NaN, which no op on floats promises.
func sameBits(l *lane) []scalar {
	x := l.Operands[0].Bits
	if in := l.Op.Operand(0); ir.Is[*ir.FloatType](ir.ElementType(in.Type())) {
		l.OpenIf(l.FloatsOf(in).IsNaN(x))
	}
	return l.Result(x)
}
