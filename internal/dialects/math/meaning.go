package math

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The meanings of ops, for the prover. Only those whose results are exact have one.
type (
	lane    = interfaces.Lane
	scalar  = interfaces.Scalar
	meaning = func(*lane) []scalar
)

// means gives def a meaning, to which its fold is held where index has 32 bits.
func means(of meaning, def *ir.OpDef) *ir.OpDef {
	m := interfaces.Meaning{Of: of}
	if def.Attr("fastmath") != nil {
		m.Flag = "fastmath"
	}
	def.Interfaces = append(slices.Clip(def.Interfaces), m)
	arith.HeedNarrowIndex(def)
	return def
}

func magnitude(l *lane) []scalar { return l.Result(l.Abs(l.Operands[0].Bits)) }

// zerosBefore counts clear bits, of which the nth is at place(n).
func zerosBefore(l *lane, place func(n int) int) []scalar {
	x := l.Operands[0].Bits
	count := l.Int(x.Width, int64(x.Width))
	for n := x.Width - 1; n >= 0; n-- {
		count = l.If(l.Extract(x, place(n), 1), l.Int(x.Width, int64(n)), count)
	}
	return l.Result(count)
}

func leadingZeros(l *lane) []scalar {
	return zerosBefore(l, func(n int) int { return l.Operands[0].Bits.Width - 1 - n })
}

func trailingZeros(l *lane) []scalar { return zerosBefore(l, func(n int) int { return n }) }

func population(l *lane) []scalar {
	x := l.Operands[0].Bits
	count := l.Int(x.Width, 0)
	for i := range x.Width {
		count = l.Add(count, l.ZExt(l.Extract(x, i, 1), x.Width))
	}
	return l.Result(count)
}

func floatMagnitude(l *lane) []scalar {
	return arith.ExactFloat(l, l.FloatsOf(l.Op.Result(0)).WithSign(l.Operands[0].Bits, l.Bool(false)))
}

func copySign(l *lane) []scalar {
	f, sign := l.FloatsOf(l.Op.Result(0)), l.Operands[1].Bits
	l.OpenIf(f.IsNaN(sign)) // whose sign no op promises
	return arith.ExactFloat(l, f.WithSign(l.Operands[0].Bits, l.Sign(arith.EitherZero(l, f, sign))))
}

func rounding(mode number.RoundingMode) meaning {
	return func(l *lane) []scalar {
		return arith.RoundedFloat(l, l.FloatsOf(l.Op.Result(0)).RoundToIntegral(l.Operands[0].Bits, mode))
	}
}

func fusedMultiplyAdd(l *lane) []scalar {
	return arith.RoundedFloat(l, l.FloatsOf(l.Op.Result(0)).MulAdd(l.Operands[0].Bits, l.Operands[1].Bits, l.Operands[2].Bits))
}

func class(test func(term.Floats, *term.Term) *term.Term) meaning {
	return func(l *lane) []scalar {
		return arith.OfFloats(l, test(l.FloatsOf(l.Op.Operand(0)), l.Operands[0].Bits))
	}
}
