package number

import "math"

// Float is a value of some [Format]. == compares bits, so it tells -0 from +0
// and finds a NaN equal to itself; [Float.Compare] compares numbers.
//
// Arithmetic may give what the format cannot encode: a negative f8E8M0FNU, or an
// infinity or a NaN in a format that has neither. See [Float.IsRepresentable].
type Float struct {
	bits      uint128
	format    Format
	unencoded unencoded
}

// unencoded says what a Float of a finite-only format is, if it is not finite.
type unencoded uint8

const (
	unencodedInf unencoded = iota + 1
	unencodedNaN
)

// FloatFromBits returns the value that the low bits of an integer encode.
func FloatFromBits(f Format, bits Int) Float {
	x := Float{bits: word(bits.lo).low(f.Width()), format: f}
	if bits.hi != "" {
		x.bits = uint128FromBig(bits.Trunc(f.Width()).Big(false))
	}
	if f != F80 {
		return x
	}
	// The stored integer bit can contradict the exponent. APFloat reads such
	// encodings as the smallest exponent's numbers, or as NaNs.
	exp, frac := x.fields()
	if integerBit := frac.bit(63); integerBit != (exp != 0) {
		return encode(f, x.IsNegative(), choose(integerBit, 1, f.topExponent()), frac)
	}
	return x
}

// NewFloat returns v in a format, rounded to nearest even as by [Float.Convert].
func NewFloat(f Format, v float64) Float {
	x := fromFloat64(v)
	switch {
	case f == F64:
		return x
	case f == F32 && math.Abs(v) <= math.MaxFloat32:
		return fromFloat32(float32(v))
	}
	x, _ = x.Convert(f, NearestEven)
	return x
}

// Zero returns a zero. A format without -0 gives +0, and one without any zero
// its smallest number.
func Zero(f Format, negative bool) Float {
	return encode(f, negative && f.HasNegZero(), 0, uint128{})
}

// Inf returns an infinity. A format that has only a NaN gives that.
func Inf(f Format, negative bool) Float {
	switch {
	case !f.HasNaN():
		return Float{Zero(f, negative).bits, f, unencodedInf}
	case !f.HasInf():
		return NaN(f, negative)
	}
	return encode(f, negative, f.topExponent(), bit128(f.Precision()-1))
}

// NaN returns the quiet NaN without a payload.
func NaN(f Format, negative bool) Float {
	switch layouts[f].specials {
	case nanAllOnes:
		return encode(f, negative, f.topExponent(), ones128(f.Precision()))
	case nanMinusZero:
		return encode(f, true, 0, uint128{})
	case finiteOnly:
		return Float{Zero(f, negative).bits, f, unencodedNaN}
	}
	return Inf(f, negative).withQuietBit()
}

// Largest returns the finite number of the greatest magnitude.
func Largest(f Format, negative bool) Float {
	x := encode(f, negative, f.MaxExponent()+f.bias(), ones128(f.Precision()))
	if x.IsNaN() {
		x.bits.lo--
	}
	return x
}

// Smallest returns the nonzero number of the least magnitude.
func Smallest(f Format, negative bool) Float { return encode(f, negative, 0, word(1)) }

// SmallestNormal returns the normal number of the least magnitude.
func SmallestNormal(f Format, negative bool) Float {
	return encode(f, negative, f.MinExponent()+f.bias(), bit128(f.Precision()-1))
}

// Format returns the format of x.
func (x Float) Format() Format { return x.format }

// Bits returns the encoding of x, as wide as its format.
func (x Float) Bits() Int {
	width := x.format.Width()
	if x.IsNegative() {
		x.bits = x.bits.or(bit128(width - 1)) // where APFloat puts a sign that has no bit
	}
	if x.bits.hi == 0 {
		return NewUint(width, x.bits.lo)
	}
	return IntFromBig(width, x.bits.big())
}

// Float64 returns the nearest float64, which is exact except from f80 and f128.
func (x Float) Float64() float64 {
	if x.format == F32 && !x.IsNaN() {
		return float64(x.asFloat32())
	}
	x, _ = x.Convert(F64, NearestEven)
	return x.asFloat64()
}

// IsRepresentable reports whether x has an encoding. If not, it cannot be a constant.
func (x Float) IsRepresentable() bool {
	return x.unencoded == 0 && (x.format.HasSign() || !x.IsNegative())
}

// IsNegative reports whether the sign bit is set, even in a zero or a NaN.
func (x Float) IsNegative() bool { return x.bits.bit(x.format.signBit()) }

// IsZero reports whether x is +0 or -0.
func (x Float) IsZero() bool { return x.magnitude().isZero() && x.format.HasZero() && x.IsFinite() }

// IsPosZero reports whether x is +0.
func (x Float) IsPosZero() bool { return x.IsZero() && !x.IsNegative() }

// IsNegZero reports whether x is -0.
func (x Float) IsNegZero() bool { return x.IsZero() && x.IsNegative() }

// IsInf reports whether x is an infinity of either sign.
func (x Float) IsInf() bool { return !x.IsFinite() && !x.IsNaN() }

// IsNaN reports whether x is a NaN, quiet or signaling.
func (x Float) IsNaN() bool {
	return !x.IsFinite() && x.unencoded != unencodedInf && (!x.format.HasInf() || x.magnitude() != Inf(x.format, false).bits)
}

// IsSignaling reports whether x is a signaling NaN.
func (x Float) IsSignaling() bool { return x.IsNaN() && x != x.withQuietBit() }

// IsFinite reports whether x is neither an infinity nor a NaN.
func (x Float) IsFinite() bool {
	switch f := x.format; layouts[f].specials {
	case ieee:
		return x.exponentField() != f.topExponent()
	case nanAllOnes:
		return x.magnitude() != ones128(f.signBit())
	case nanMinusZero:
		return x.bits != bit128(f.signBit())
	}
	return x.unencoded == 0
}

// IsDenormal reports whether x is nonzero and nearer to zero than any normal number.
func (x Float) IsDenormal() bool {
	exp, frac := x.fields()
	return exp == 0 && !frac.isZero()
}

// IsNormal reports whether x is finite, nonzero and not denormal.
func (x Float) IsNormal() bool { return x.IsFinite() && !x.IsZero() && !x.IsDenormal() }

// IsInteger reports whether x is finite and has no fractional part.
func (x Float) IsInteger() bool {
	v := x.unpack()
	return x.IsFinite() && (v.mant.isZero() || v.exp+v.mant.trailingZeros() >= 0)
}

// IsExactly reports whether x has the bits of v converted to its format.
func (x Float) IsExactly(v float64) bool { return x == NewFloat(x.format, v) }

// Neg returns x with the other sign. Formats without -0 have one zero and one
// NaN, which stay as they are.
func (x Float) Neg() Float {
	if layouts[x.format].specials != nanMinusZero || !x.magnitude().isZero() {
		x.bits = x.bits.xor(bit128(x.format.signBit()))
	}
	return x
}

// Abs returns x without its sign.
func (x Float) Abs() Float { return x.withSign(false) }

// CopySign returns x with the sign of y.
func (x Float) CopySign(y Float) Float { return x.withSign(y.IsNegative()) }

func (x Float) withSign(negative bool) Float {
	if x.IsNegative() != negative {
		return x.Neg()
	}
	return x
}

// withQuietBit makes an infinity or a NaN a quiet NaN.
func (x Float) withQuietBit() Float {
	if x.format.HasInf() {
		x.bits = x.bits.or(bit128(x.format.Precision() - 2))
	}
	return x
}

// encode joins the fields of a float. It drops the integer bit of the
// significand, unless the format stores it.
func encode(f Format, negative bool, biasedExp int, significand uint128) Float {
	l := &layouts[f]
	if negative {
		biasedExp |= 1 << l.expBits
	}
	return Float{bits: word(uint64(biasedExp)).shl(l.fracBits).or(significand.low(l.fracBits)), format: f}
}

func (x Float) exponentField() int {
	return int(x.bits.shr(layouts[x.format].fracBits).lo) & x.format.topExponent()
}

func (x Float) fields() (biasedExp int, frac uint128) {
	return x.exponentField(), x.bits.low(layouts[x.format].fracBits)
}

// magnitude returns the bits below the sign, which order numbers by size.
func (x Float) magnitude() uint128 { return x.bits.low(x.format.signBit()) }

func fromFloat32(v float32) Float  { return Float{bits: word(uint64(math.Float32bits(v))), format: F32} }
func fromFloat64(v float64) Float  { return Float{bits: word(math.Float64bits(v)), format: F64} }
func (x Float) asFloat32() float32 { return math.Float32frombits(uint32(x.bits.lo)) }
func (x Float) asFloat64() float64 { return math.Float64frombits(x.bits.lo) }
