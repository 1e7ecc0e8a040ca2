package number

import (
	"math"
	"math/big"
)

// Add returns x+y. Like all arithmetic here it rounds to nearest even, gives
// the first NaN among its operands made quiet, and gives the positive [NaN]
// for an invalid operation.
func (x Float) Add(y Float) Float {
	switch f := x.format; {
	case !x.IsFinite() || !y.IsFinite():
		if x.IsNaN() || y.IsNaN() {
			return firstNaN(x, y)
		}
		return choose(x == y.Neg(), NaN(f, false), choose(x.IsInf(), x, y))
	case f == F32:
		return fromFloat32(x.asFloat32() + y.asFloat32())
	case f == F64:
		return fromFloat64(x.asFloat64() + y.asFloat64())
	}
	a, b := x.unpack(), y.unpack()
	exp := min(a.exp, b.exp)
	return roundSum(x.format, a.scaled(exp), b.scaled(exp), exp, a.negative && b.negative)
}

// Sub returns x-y.
func (x Float) Sub(y Float) Float { return x.Add(choose(y.IsNaN(), y, y.Neg())) }

// Mul returns x*y.
func (x Float) Mul(y Float) Float {
	f, negative := x.format, x.IsNegative() != y.IsNegative()
	switch {
	case x.IsNaN() || y.IsNaN():
		return firstNaN(x, y)
	case x.IsInf() || y.IsInf():
		return choose(x.IsZero() || y.IsZero(), NaN(f, false), Inf(f, negative))
	case f == F32:
		return fromFloat32(x.asFloat32() * y.asFloat32())
	case f == F64:
		return fromFloat64(x.asFloat64() * y.asFloat64())
	}
	return shorten(product(x, y)).nearest(f).withSign(negative)
}

// MulAdd returns x*y+z, rounded once.
func (x Float) MulAdd(y, z Float) Float {
	switch {
	case !x.IsFinite() || !y.IsFinite():
		return x.Mul(y).Add(z)
	case !z.IsFinite():
		return z.Add(Zero(z.format, false))
	}
	mant, exp := product(x, y)
	c := z.unpack()
	least := min(exp, c.exp)
	return roundSum(x.format, mant.Lsh(mant, uint(exp-least)), c.scaled(least), least, x.IsNegative() != y.IsNegative() && c.negative)
}

// Div returns x/y.
func (x Float) Div(y Float) Float {
	f, negative := x.format, x.IsNegative() != y.IsNegative()
	switch {
	case x.IsNaN() || y.IsNaN():
		return firstNaN(x, y)
	case x.IsInf() && y.IsInf(), x.IsZero() && y.IsZero():
		return NaN(f, false)
	case x.IsInf() || y.IsZero():
		return Inf(f, negative)
	case y.IsInf():
		return Zero(f, negative)
	case f == F32:
		return fromFloat32(x.asFloat32() / y.asFloat32())
	case f == F64:
		return fromFloat64(x.asFloat64() / y.asFloat64())
	}
	a, b := x.unpack(), y.unpack()
	return quotient(a.mant.big(), b.mant.big(), a.exp-b.exp).nearest(f).withSign(negative)
}

// Mod returns the remainder of x/y rounded toward zero, as C's fmod.
func (x Float) Mod(y Float) Float {
	f := x.format
	switch {
	case x.IsNaN() || y.IsNaN():
		return firstNaN(x, y)
	case x.IsInf() || y.IsZero():
		return NaN(f, false)
	case y.IsInf():
		return x
	case f == F32 || f == F64:
		return NewFloat(f, math.Mod(x.Float64(), y.Float64()))
	}
	a, b := x.Abs().unpack(), y.Abs().unpack()
	exp := min(a.exp, b.exp)
	v := shorten(new(big.Int).Rem(a.scaled(exp), b.scaled(exp)), exp)
	v.negative = x.IsNegative()
	return v.nearest(f)
}

// product returns the exact product of finite numbers as mant × 2^exp.
func product(x, y Float) (mant *big.Int, exp int) {
	a, b := x.unpack(), y.unpack()
	return new(big.Int).Mul(a.scaled(a.exp), b.scaled(b.exp)), a.exp + b.exp
}

// roundSum returns (a+b) × 2^exp. An exact zero is -0 only if both terms are.
func roundSum(f Format, a, b *big.Int, exp int, bothNegative bool) Float {
	v := shorten(a.Add(a, b), exp)
	v.negative = v.negative || bothNegative
	return v.nearest(f)
}

func (v unpacked) nearest(f Format) Float {
	x, _ := v.pack(f, NearestEven)
	return x
}

func firstNaN(x, y Float) Float { return choose(x.IsNaN(), x, y).withQuietBit() }

// Ordering is the result of comparing floats.
type Ordering uint8

// The orderings, numbered as in APFloat.
const (
	Less Ordering = iota
	Equal
	Greater
	Unordered
)

// Compare orders x and y as numbers: the zeros are equal, and a NaN is unordered.
func (x Float) Compare(y Float) Ordering {
	switch {
	case x.IsNaN() || y.IsNaN():
		return Unordered
	case x == y || x.IsZero() && y.IsZero():
		return Equal
	}
	return choose(x.below(y), Less, Greater)
}

// below reports whether x < y, counting -0 as less than +0.
func (x Float) below(y Float) bool {
	if x.IsNegative() != y.IsNegative() {
		return x.IsNegative()
	}
	if x.unencoded != y.unencoded { // one is infinite
		return x.IsFinite() != x.IsNegative()
	}
	return x.magnitude().cmp(y.magnitude()) == choose(x.IsNegative(), 1, -1)
}

// Minimum returns the smaller of x and y, or a NaN if either is one.
// Here and in the next three methods, -0 is less than +0.
func (x Float) Minimum(y Float) Float {
	return choose(x.IsNaN() || y.IsNaN(), firstNaN(x, y), choose(y.below(x), y, x))
}

// Maximum returns the larger of x and y, or a NaN if either is one.
func (x Float) Maximum(y Float) Float {
	return choose(x.IsNaN() || y.IsNaN(), firstNaN(x, y), choose(x.below(y), y, x))
}

// MinNum is like Minimum, but prefers the other operand to a quiet NaN.
func (x Float) MinNum(y Float) Float { return x.skipQuietNaN(y, Float.Minimum) }

// MaxNum is like Maximum, but prefers the other operand to a quiet NaN.
func (x Float) MaxNum(y Float) Float { return x.skipQuietNaN(y, Float.Maximum) }

func (x Float) skipQuietNaN(y Float, pick func(x, y Float) Float) Float {
	switch {
	case x.IsSignaling():
		return x.withQuietBit()
	case y.IsSignaling():
		return y.withQuietBit()
	case x.IsNaN():
		return y
	case y.IsNaN():
		return x
	}
	return pick(x, y)
}
