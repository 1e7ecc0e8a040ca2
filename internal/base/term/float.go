package term

import (
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// Floats makes terms about the encodings of one format. Signs, classes and order
// are plain bit-vector terms. Whatever rounds is a [Func].
type Floats struct {
	b      *Builder
	Format number.Format
}

// HasFloats reports whether Floats can serve a format: one with a sign, and one encoding for each number.
func HasFloats(f number.Format) bool { return f.HasSign() && f != number.F80 }

// Floats returns the maker of terms for a format that [HasFloats].
func (b *Builder) Floats(f number.Format) Floats { return Floats{b, f} }

// Const returns the encoding of x.
func (f Floats) Const(x number.Float) *Term { return f.b.Const(x.Bits()) }

func (f Floats) signBit() *Term { return f.b.Const(number.MinSigned(f.Format.Width())) }

func (f Floats) magnitude(x *Term) *Term { return f.b.And(x, f.b.Not(f.signBit())) }

// IsNaN tests for a NaN.
func (f Floats) IsNaN(x *Term) *Term {
	switch {
	case f.Format.HasInf():
		return f.b.ULess(f.Const(number.Inf(f.Format, false)), f.magnitude(x))
	case !f.Format.HasNaN():
		return f.b.Bool(false)
	case f.Format.HasNegZero():
		x = f.magnitude(x)
	}
	return f.b.Eq(x, f.Const(number.NaN(f.Format, false)))
}

// IsSignaling tests for a signaling NaN.
func (f Floats) IsSignaling(x *Term) *Term {
	return f.b.And(f.b.Bool(f.Format.HasInf()), f.IsNaN(x), f.b.Not(f.b.Extract(x, f.Format.Precision()-2, 1)))
}

// IsInf tests for an infinity of either sign.
func (f Floats) IsInf(x *Term) *Term {
	if !f.Format.HasInf() {
		return f.b.Bool(false)
	}
	return f.b.Eq(f.magnitude(x), f.Const(number.Inf(f.Format, false)))
}

// IsFinite tests for neither a NaN nor an infinity.
func (f Floats) IsFinite(x *Term) *Term { return f.b.Not(f.b.Or(f.IsNaN(x), f.IsInf(x))) }

// IsNormal tests for a finite number that is neither zero nor denormal.
func (f Floats) IsNormal(x *Term) *Term {
	return f.b.And(f.IsFinite(x), f.b.Not(f.b.ULess(f.magnitude(x), f.Const(number.SmallestNormal(f.Format, false)))))
}

// IsZero tests for a zero of either sign.
func (f Floats) IsZero(x *Term) *Term {
	if f.Format.HasNegZero() {
		x = f.magnitude(x)
	}
	return f.b.IsZero(x)
}

// WithSign returns x with the sign bit given. A format without -0 has one zero and one NaN, which stay.
func (f Floats) WithSign(x, sign *Term) *Term {
	signed := f.b.Concat(sign, f.b.Extract(x, 0, x.Width-1))
	if f.Format.HasNegZero() {
		return signed
	}
	return f.b.If(f.b.IsZero(f.magnitude(x)), x, signed)
}

// Neg returns x with the other sign.
func (f Floats) Neg(x *Term) *Term { return f.WithSign(x, f.b.Not(f.b.Sign(x))) }

// Below orders numbers that are no NaNs, with -0 below +0.
func (f Floats) Below(x, y *Term) *Term {
	rank := func(x *Term) *Term { return f.b.If(f.b.Sign(x), f.b.Not(x), f.b.Or(x, f.signBit())) }
	return f.b.ULess(rank(x), rank(y))
}

// Compares tests whether x and y are in the given order, as numbers.
func (f Floats) Compares(x, y *Term, order number.Ordering) *Term {
	b := f.b
	unordered, zeros := b.Or(f.IsNaN(x), f.IsNaN(y)), b.And(f.IsZero(x), f.IsZero(y))
	switch order {
	case number.Unordered:
		return unordered
	case number.Equal:
		return b.And(b.Not(unordered), b.Or(zeros, b.Eq(x, y)))
	case number.Greater:
		x, y = y, x
	}
	return b.And(b.Not(unordered), b.Not(zeros), f.Below(x, y))
}

// Same tests whether x and y have the same bits, or are both NaNs.
func (f Floats) Same(x, y *Term) *Term {
	return f.b.Or(f.b.Eq(x, y), f.b.And(f.IsNaN(x), f.IsNaN(y)))
}

// A Rounded is the result of an operation on floats.
type Rounded struct {
	Bits *Term
	// Lacking holds where the format has no such result, as for 0/0 in one without NaNs.
	Lacking *Term
}

// Add returns x + y.
func (f Floats) Add(x, y *Term) Rounded {
	x, y = ordered(x, y) // which changes nothing but the payload of a NaN
	return f.arithmetic("fp.add RNE", func(v [3]number.Float) number.Float { return v[0].Add(v[1]) }, x, y)
}

// Mul returns x * y.
func (f Floats) Mul(x, y *Term) Rounded {
	x, y = ordered(x, y)
	return f.arithmetic("fp.mul RNE", func(v [3]number.Float) number.Float { return v[0].Mul(v[1]) }, x, y)
}

// Div returns x / y.
func (f Floats) Div(x, y *Term) Rounded {
	return f.arithmetic("fp.div RNE", func(v [3]number.Float) number.Float { return v[0].Div(v[1]) }, x, y)
}

// Mod returns the remainder of x / y, as C's fmod.
func (f Floats) Mod(x, y *Term) Rounded {
	return f.rounded("fmod", "", []*Term{x, y}, func(v []number.Int) number.Float { return f.decode(v[0]).Mod(f.decode(v[1])) })
}

// MulAdd returns x * y + z, rounded once.
func (f Floats) MulAdd(x, y, z *Term) Rounded {
	x, y = ordered(x, y)
	return f.arithmetic("fp.fma RNE", func(v [3]number.Float) number.Float { return v[0].MulAdd(v[1], v[2]) }, x, y, z)
}

// RoundToIntegral returns a whole number near x.
func (f Floats) RoundToIntegral(x *Term, mode number.RoundingMode) Rounded {
	return f.arithmetic("fp.roundToIntegral "+smtMode(mode), func(v [3]number.Float) number.Float {
		whole, _ := v[0].RoundToIntegral(mode)
		return whole
	}, x)
}

// Convert returns x, which is of another format, in that of f.
func (f Floats) Convert(x *Term, from number.Format, mode number.RoundingMode) Rounded {
	smt := ""
	if from.HasInf() {
		smt = fmt.Sprintf("(%s %s (%s $0))", smtCast("to_fp", f.Format), smtMode(mode), smtCast("to_fp", from))
	}
	result := f.rounded(fmt.Sprint("convert ", from, mode), smt, []*Term{x}, func(v []number.Int) number.Float {
		converted, _ := number.FloatFromBits(from, v[0]).Convert(f.Format, mode)
		return converted
	})
	result.Lacking = f.b.Or(result.Lacking, f.b.And(f.b.Bool(!f.Format.HasNaN()), f.b.Floats(from).IsNaN(x)))
	return result
}

// FromInt returns the float that is nearest to an integer.
func (f Floats) FromInt(x *Term, isSigned bool) Rounded {
	cast := "to_fp_unsigned"
	if isSigned {
		cast = "to_fp"
	}
	return f.rounded(fmt.Sprint(cast, x.Width), "("+smtCast(cast, f.Format)+" RNE $0)", []*Term{x}, func(v []number.Int) number.Float {
		converted, _ := number.FloatFromInt(f.Format, v[0], isSigned, number.NearestEven)
		return converted
	})
}

// ToInt returns x without its fraction, and whether that is out of range.
func (f Floats) ToInt(x *Term, width int, isSigned bool) (bits, invalid *Term) {
	both := f.b.Call(Func{Name: fmt.Sprint("to_int ", f.Format, width, isSigned), Width: width + 1, Eval: func(v []number.Int) number.Int {
		n, status := f.decode(v[0]).ToInt(width, isSigned, number.TowardZero)
		return join(bit(status.Has(number.Invalid)), n)
	}}, x)
	return f.b.Extract(both, 0, width), f.b.Sign(both)
}

func (f Floats) decode(bits number.Int) number.Float { return number.FloatFromBits(f.Format, bits) }

// arithmetic applies an operation of SMT-LIB, whose arguments all have the format of its result.
func (f Floats) arithmetic(name string, compute func([3]number.Float) number.Float, args ...*Term) Rounded {
	smt := "(" + name
	for i := range args {
		smt += fmt.Sprintf(" (%s $%d)", smtCast("to_fp", f.Format), i)
	}
	return f.rounded(name, smt+")", args, func(bits []number.Int) number.Float {
		var v [3]number.Float
		for i := range bits {
			v[i] = f.decode(bits[i])
		}
		return compute(v)
	})
}

// rounded calls a function. smt is its result in SMT-LIB, with $0 for the first argument, or "".
func (f Floats) rounded(name, smt string, args []*Term, compute func([]number.Int) number.Float) Rounded {
	fn := Func{Name: name + " " + f.Format.String(), Width: f.Format.Width(), Eval: func(v []number.Int) number.Int { return compute(v).Bits() }}
	if smt != "" && f.Format.HasInf() { // as all of SMT-LIB's formats have
		fn.SMT = func(result string, args []string) string {
			text := smt
			for i, arg := range args {
				text = strings.ReplaceAll(text, fmt.Sprint("$", i), arg)
			}
			return fmt.Sprintf("(= (%s %s) %s)", smtCast("to_fp", f.Format), result, text)
		}
	}
	result := Rounded{f.b.Call(fn, args...), f.b.Bool(false)}
	if !f.Format.HasNaN() {
		result.Lacking = f.b.Call(Func{Name: "lacks " + fn.Name, Width: 1, Eval: func(v []number.Int) number.Int {
			return bit(!compute(v).IsRepresentable())
		}}, args...)
	}
	return result
}

func smtCast(name string, f number.Format) string {
	return fmt.Sprintf("(_ %s %d %d)", name, f.Width()-f.Precision(), f.Precision())
}

func smtMode(mode number.RoundingMode) string {
	return [...]string{number.TowardZero: "RTZ", number.NearestEven: "RNE", number.TowardPositive: "RTP", number.TowardNegative: "RTN", number.NearestAway: "RNA"}[mode]
}
