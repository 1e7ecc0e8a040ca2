package number

import "math/big"

// RoundingMode says which neighbour stands for a value that a format lacks.
type RoundingMode uint8

// The rounding modes of IEEE 754, numbered as in LLVM.
const (
	TowardZero RoundingMode = iota
	NearestEven
	TowardPositive
	TowardNegative
	NearestAway
)

// Status is the set of exceptions that an operation raised. Zero means none.
type Status uint8

// The exceptions of IEEE 754, numbered as in APFloat, and one more.
const (
	Invalid Status = 1 << iota
	_              // division by zero
	Overflow
	Underflow
	Inexact
	// LosesInfo is APFloat's losesInfo. Only [Float.Convert] reports it: the
	// value or a NaN's payload changed.
	LosesInfo
)

// Has reports whether s has any of the flags.
func (s Status) Has(flags Status) bool { return s&flags != 0 }

// unpacked is the finite number ±mant × 2^exp.
type unpacked struct {
	negative bool
	mant     uint128
	exp      int
}

// workingBits is how much of a longer significand is kept for rounding: more
// than any precision, a rounding bit and a bit that stands for all the rest.
const workingBits = 120

// unpack returns the value of a finite x.
func (x Float) unpack() unpacked {
	f := x.format
	exp, mant := x.fields()
	if exp == 0 && f.HasZero() {
		exp = 1
	} else {
		mant = mant.or(bit128(f.Precision() - 1))
	}
	return unpacked{x.IsNegative(), mant, exp - f.bias() - (f.Precision() - 1)}
}

// shorten returns a number that rounds as mant × 2^exp does, in every format.
func shorten(mant *big.Int, exp int) unpacked {
	drop := max(mant.BitLen()-workingBits, 0)
	kept := new(big.Int).Abs(mant)
	v := unpacked{mant.Sign() < 0, uint128FromBig(kept.Rsh(kept, uint(drop))), exp + drop}
	if int(mant.TrailingZeroBits()) < drop {
		v.mant.lo |= 1
	}
	return v
}

// quotient returns a number that rounds as num/den × 2^exp does, in every format.
func quotient(num, den *big.Int, exp int) unpacked {
	scale := max(workingBits+1+den.BitLen()-num.BitLen(), 0)
	q, rem := new(big.Int).QuoRem(new(big.Int).Lsh(num, uint(scale)), den, new(big.Int))
	v := shorten(q, exp-scale)
	if rem.Sign() != 0 {
		v.mant.lo |= 1
	}
	return v
}

// scaled returns v as a signed multiple of 2^exp, where exp is at most v.exp.
func (v unpacked) scaled(exp int) *big.Int {
	n := v.mant.big()
	if v.negative {
		n.Neg(n)
	}
	return n.Lsh(n, uint(v.exp-exp))
}

// roundAt rounds v to a multiple of 2^exp and reports whether that changed it.
func (v unpacked) roundAt(exp int, mode RoundingMode) (rounded unpacked, inexact bool) {
	drop := exp - v.exp
	if drop <= 0 {
		return unpacked{v.negative, v.mant.shl(-drop), exp}, false
	}
	kept := v.mant.shr(drop)
	half, rest := v.mant.bit(drop-1), !v.mant.low(drop-1).isZero()
	var up bool
	switch mode {
	case NearestEven:
		up = half && (rest || kept.bit(0))
	case NearestAway:
		up = half
	default:
		up = (half || rest) && mode.growsMagnitude(v.negative)
	}
	if up {
		kept = kept.increment()
	}
	return unpacked{v.negative, kept, exp}, half || rest
}

// growsMagnitude reports whether the mode ever rounds numbers of a sign away from zero.
func (m RoundingMode) growsMagnitude(negative bool) bool {
	return m != TowardZero && m != choose(negative, TowardPositive, TowardNegative)
}

// pack rounds v to a format.
func (v unpacked) pack(f Format, mode RoundingMode) (Float, Status) {
	if v.mant.isZero() {
		return Zero(f, v.negative), 0
	}
	precision := f.Precision()
	exp := max(v.exp+v.mant.bitLen()-1, f.MinExponent())
	v, inexact := v.roundAt(exp-(precision-1), mode)
	if v.mant.bit(precision) {
		v.mant, exp = v.mant.shr(1), exp+1
	}
	if !v.mant.bit(precision - 1) {
		status := choose(inexact, Underflow|Inexact, 0)
		if v.mant.isZero() {
			return Zero(f, v.negative), status
		}
		return encode(f, v.negative, 0, v.mant), status
	}
	if x := encode(f, v.negative, exp+f.bias(), v.mant); exp <= f.MaxExponent() && x.IsFinite() {
		return x, choose(inexact, Inexact, 0)
	}
	if f.HasNaN() && mode.growsMagnitude(v.negative) {
		return Inf(f, v.negative), Overflow | Inexact
	}
	return Largest(f, v.negative), Inexact
}
