package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The meanings of ops, for the prover. The index dialect shares those that are exported.
type (
	lane    = interfaces.Lane
	scalar  = interfaces.Scalar
	meaning = func(*lane) []scalar
)

func twoOperands(l *lane) (x, y *term.Term) { return l.Operands[left].Bits, l.Operands[right].Bits }

func extend(l *lane, x *term.Term, width int, isSigned bool) *term.Term {
	if isSigned {
		return l.SExt(x, width)
	}
	return l.ZExt(x, width)
}

// wrapped returns a result that is poison if it wraps in a way that the op's flags rule out.
func wrapped(l *lane, result *term.Term, wraps func(isSigned bool) *term.Term, poisonIf ...*term.Term) []scalar {
	for _, isSigned := range [...]bool{signed, unsigned} {
		if NeverWraps(l.Op, isSigned) {
			poisonIf = append(poisonIf, wraps(isSigned))
		}
	}
	return l.Result(result, poisonIf...)
}

// unlessExact returns a condition if the op has the flag exact, and else false.
func unlessExact(l *lane, isInexact *term.Term) *term.Term {
	return l.And(l.Bool(l.Op.Attr("isExact") != nil), isInexact)
}

// Sum means x + y.
func Sum(l *lane) []scalar {
	x, y := twoOperands(l)
	sum := l.Add(x, y)
	return wrapped(l, sum, func(isSigned bool) *term.Term {
		if isSigned {
			return l.And(l.Ne(l.Sign(sum), l.Sign(x)), l.Ne(l.Sign(sum), l.Sign(y)))
		}
		return l.ULess(sum, x)
	})
}

// Difference means x - y.
func Difference(l *lane) []scalar {
	x, y := twoOperands(l)
	difference := l.Sub(x, y)
	return wrapped(l, difference, func(isSigned bool) *term.Term {
		if isSigned {
			return l.And(l.Ne(l.Sign(x), l.Sign(y)), l.Ne(l.Sign(difference), l.Sign(x)))
		}
		return l.ULess(x, y)
	})
}

// highHalf returns the bits of the product that do not fit its operands' type.
func highHalf(l *lane, isSigned bool) *term.Term {
	x, y := twoOperands(l)
	return l.Extract(l.Mul(extend(l, x, 2*x.Width, isSigned), extend(l, y, 2*x.Width, isSigned)), x.Width, x.Width)
}

// Product means x * y.
func Product(l *lane) []scalar {
	product := l.Mul(twoOperands(l))
	return wrapped(l, product, func(isSigned bool) *term.Term {
		return l.Ne(highHalf(l, isSigned), l.Extract(extend(l, product, 2*product.Width, isSigned), product.Width, product.Width))
	})
}

func fullProduct(isSigned bool) meaning {
	return func(l *lane) []scalar {
		return append(l.Result(l.Mul(twoOperands(l))), l.Result(highHalf(l, isSigned))...)
	}
}

func sumAndCarry(l *lane) []scalar {
	x, y := twoOperands(l)
	sum := l.Add(x, y)
	return append(l.Result(sum), l.Result(l.ULess(sum, x))...)
}

func shiftsTooFar(l *lane, n *term.Term) *term.Term {
	return l.ULess(l.Int(n.Width, int64(n.Width-1)), n)
}

func shiftedRight(l *lane, x, n *term.Term, isSigned bool) *term.Term {
	if isSigned {
		return l.AShr(x, n)
	}
	return l.LShr(x, n)
}

// ShiftLeft means x << n, which is poison from the width on.
func ShiftLeft(l *lane) []scalar {
	x, n := twoOperands(l)
	shifted := l.Shl(x, n)
	return wrapped(l, shifted, func(isSigned bool) *term.Term { return l.Ne(shiftedRight(l, shifted, n, isSigned), x) }, shiftsTooFar(l, n))
}

// ShiftRight means x >> n, which is poison from the width on.
func ShiftRight(isSigned bool) meaning {
	return func(l *lane) []scalar {
		x, n := twoOperands(l)
		lost := l.And(x, l.Not(l.Shl(l.Int(x.Width, -1), n)))
		return l.Result(shiftedRight(l, x, n, isSigned), shiftsTooFar(l, n), unlessExact(l, l.Not(l.IsZero(lost))))
	}
}

// divide returns the quotient toward zero and its remainder, and notes where they are undefined.
func divide(l *lane, isSigned, mayOverflow bool) (quotient, remainder *term.Term) {
	x, y := twoOperands(l)
	xIsPoison, yIsPoison := l.Operands[left].Poison, l.Operands[right].Poison
	overflows := l.And(l.Bool(mayOverflow), l.Eq(y, l.Int(y.Width, -1)), l.Or(xIsPoison, l.Eq(x, l.Const(number.MinSigned(x.Width)))))
	if undefined := l.Or(l.IsZero(y), overflows); l.Traps {
		l.UndefinedIf(l.Or(undefined, yIsPoison))
	} else {
		l.UndefinedIf(l.And(undefined, l.Not(xIsPoison), l.Not(yIsPoison)))
	}
	if isSigned {
		return l.SDiv(x, y), l.SRem(x, y)
	}
	return l.UDiv(x, y), l.URem(x, y)
}

// Quotient means x / y, rounded toward zero, up or down.
func Quotient(isSigned bool, mode number.RoundingMode) meaning {
	return func(l *lane) []scalar {
		x, y := twoOperands(l)
		quotient, remainder := divide(l, isSigned, isSigned)
		isInexact, isNegative := l.Not(l.IsZero(remainder)), l.And(l.Bool(isSigned), l.Ne(l.Sign(x), l.Sign(y)))
		switch mode {
		case number.TowardPositive:
			quotient = l.Add(quotient, l.ZExt(l.And(isInexact, l.Not(isNegative)), x.Width))
		case number.TowardNegative:
			quotient = l.Sub(quotient, l.ZExt(l.And(isInexact, isNegative), x.Width))
		}
		return l.Result(quotient, unlessExact(l, isInexact))
	}
}

// Remainder means x % y. Of the least integer and -1, MLIR folds it to 0 and lowers it to what traps.
func Remainder(isSigned bool) meaning {
	return func(l *lane) []scalar {
		_, remainder := divide(l, isSigned, isSigned && l.Traps)
		return l.Result(remainder)
	}
}

// BitwiseAnd means x & y.
func BitwiseAnd(l *lane) []scalar {
	x, y := twoOperands(l)
	return l.Result(l.And(x, y))
}

// BitwiseOr means x | y.
func BitwiseOr(l *lane) []scalar {
	x, y := twoOperands(l)
	return l.Result(l.Or(x, y))
}

// BitwiseXor means x ^ y.
func BitwiseXor(l *lane) []scalar { return l.Result(l.Xor(twoOperands(l))) }

func (p Predicate) term(l *lane, x, y *term.Term) *term.Term {
	switch p {
	case EQ:
		return l.Eq(x, y)
	case SLT:
		return l.SLess(x, y)
	case ULT:
		return l.ULess(x, y)
	case SGT, UGT:
		return p.mirror().term(l, y, x)
	}
	return l.Not(p.Inverse().term(l, x, y))
}

// Comparison means the predicate that an op has.
func Comparison(predicateOf func(*ir.Operation) Predicate) meaning {
	return func(l *lane) []scalar {
		x, y := twoOperands(l)
		return l.Result(predicateOf(l.Op).term(l, x, y))
	}
}

// Extreme means x if it stands in the relation p to y, and else y.
func Extreme(p Predicate) meaning {
	return func(l *lane) []scalar {
		x, y := twoOperands(l)
		return l.Result(l.If(p.term(l, x, y), x, y))
	}
}

// Resize means an extension or a truncation to the type of the result.
func Resize(isSigned bool) meaning {
	return func(l *lane) []scalar {
		return l.Result(extend(l, l.Operands[0].Bits, l.Width(l.Op.Result(0)), isSigned))
	}
}

func truncation(l *lane) []scalar {
	x := l.Operands[0].Bits
	low := l.Extract(x, 0, l.Width(l.Op.Result(0)))
	return wrapped(l, low, func(isSigned bool) *term.Term { return l.Ne(extend(l, low, x.Width, isSigned), x) })
}

// selection stops the poison of the operand that it does not choose.
func selection(l *lane) []scalar {
	c, x, y := l.Operands[0], l.Operands[1], l.Operands[2]
	return []scalar{{Bits: l.If(c.Bits, x.Bits, y.Bits), Poison: l.Or(c.Poison, l.If(c.Bits, x.Poison, y.Poison))}}
}
