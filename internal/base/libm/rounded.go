package libm

import (
	"math"
	"math/big"
	"sync"
)

// The functions here are correctly rounded, but for results within about 2⁻¹⁰⁰ of
// a tie. They leave zeros, infinities and NaNs to package math.

// precision is the number of bits that they work with.
const precision = 192

// piPrecision is enough to take whole turns out of any float64.
const piPrecision = 1024 + 2*precision

// isRegular reports whether x is finite and not zero.
func isRegular(x float64) bool { return x != 0 && x-x == 0 }

func wide(x float64) *big.Float { return new(big.Float).SetPrec(precision).SetFloat64(x) }

func add(x, y *big.Float) *big.Float { return new(big.Float).Add(x, y) }
func sub(x, y *big.Float) *big.Float { return new(big.Float).Sub(x, y) }
func mul(x, y *big.Float) *big.Float { return new(big.Float).Mul(x, y) }
func quo(x, y *big.Float) *big.Float { return new(big.Float).Quo(x, y) }

func round(x *big.Float) float64 {
	nearest, _ := x.Float64()
	return nearest
}

// series returns the sum of first, first·x/d(1), first·x²/(d(1)·d(2)) and so on, for a small x.
func series(first, x *big.Float, d func(n int64) int64) *big.Float {
	sum, term := new(big.Float).Copy(first), new(big.Float).Copy(first)
	var divisor big.Float
	for n := int64(1); term.Sign() != 0 && term.MantExp(nil) > first.MantExp(nil)-int(first.Prec()); n++ {
		term.Quo(term.Mul(term, x), divisor.SetInt64(d(n)))
		sum.Add(sum, term)
	}
	return sum
}

// wideExp halves x until its series is short, and squares the sum as often.
func wideExp(x *big.Float) *big.Float {
	halvings := max(0, x.MantExp(nil)+10)
	e := series(wide(1), new(big.Float).SetMantExp(x, -halvings), func(n int64) int64 { return n })
	for range halvings {
		e.Mul(e, e)
	}
	return e
}

// wideLog corrects an estimate y by the logarithm of x/exp(y), which is very near 1.
func wideLog(x float64) *big.Float {
	fraction, exponent := math.Frexp(x) // math.Log is wrong for denormals on some machines
	y := wide(math.Log(2*fraction) + float64(exponent-1)*math.Ln2)
	e := wideExp(y)
	return add(y, quo(mul(wide(2), sub(wide(x), e)), add(wide(x), e)))
}

// expLimit is beyond the logarithm of every float64.
const expLimit = 800

func roundedExp(x float64) float64 {
	if !(math.Abs(x) < expLimit) {
		return math.Exp(x)
	}
	return round(wideExp(wide(x)))
}

// roundedExpm1 is for an x that is not near zero.
func roundedExpm1(x float64) float64 {
	if !(math.Abs(x) < expLimit) {
		return math.Expm1(x)
	}
	return round(sub(wideExp(wide(x)), wide(1)))
}

func roundedLog(x float64) float64 {
	if !isRegular(x) || x < 0 {
		return math.Log(x)
	}
	return round(wideLog(x))
}

func roundedLog2(x float64) float64 {
	if !isRegular(x) || x < 0 {
		return math.Log2(x)
	}
	return round(quo(wideLog(x), wideLog(2)))
}

func roundedPow(x, y float64) float64 {
	estimate := math.Pow(x, y)
	if !isRegular(x) || !isRegular(y) || math.IsNaN(estimate) {
		return estimate
	}
	exponent := mul(wide(y), wideLog(math.Abs(x)))
	if math.Abs(round(exponent)) > expLimit {
		return estimate
	}
	// A power may be exactly a tie, which dropping the doubtful bits restores.
	return math.Copysign(round(wideExp(exponent).SetPrec(120)), estimate)
}

func smallSin(x *big.Float) *big.Float {
	return series(x, mul(x, x), func(n int64) int64 { return -2 * n * (2*n + 1) })
}

// pi is found as a root of the sine. Each step triples the bits that are right.
var pi = sync.OnceValue(func() *big.Float {
	x := wide(math.Pi).SetPrec(piPrecision)
	for bits := 50; bits < piPrecision; bits *= 3 {
		x = add(x, smallSin(x))
	}
	return x
})

func wideSinCos(angle float64) (sin, cos *big.Float) {
	x := wide(angle)
	halfTurns, _ := quo(x, pi()).Int(nil)
	x = sub(x, mul(new(big.Float).SetInt(halfTurns), pi())).SetPrec(precision)
	sin, cos = smallSin(x), series(wide(1), mul(x, x), func(n int64) int64 { return -2 * n * (2*n - 1) })
	if halfTurns.Bit(0) == 1 {
		return sin.Neg(sin), cos.Neg(cos)
	}
	return sin, cos
}

// trigonometric returns f of the sine and cosine of x, or special of an x that is not regular.
func trigonometric(x float64, special func(float64) float64, f func(sin, cos *big.Float) *big.Float) float64 {
	if !isRegular(x) {
		return special(x)
	}
	return round(f(wideSinCos(x)))
}

func roundedSin(x float64) float64 {
	return trigonometric(x, math.Sin, func(sin, _ *big.Float) *big.Float { return sin })
}

func roundedCos(x float64) float64 {
	return trigonometric(x, math.Cos, func(_, cos *big.Float) *big.Float { return cos })
}

func roundedTan(x float64) float64 { return trigonometric(x, math.Tan, quo) }

// angleOf corrects an estimate of the angle of (x, y) by the slope that is left
// when the point is turned back by it.
func angleOf(y, x *big.Float) float64 {
	estimate := math.Copysign(math.Atan2(round(y), round(x)), round(y))
	sin, cos := wideSinCos(estimate)
	slope := quo(sub(mul(y, cos), mul(x, sin)), add(mul(x, cos), mul(y, sin)))
	return round(add(wide(estimate), slope))
}

func roundedAtan2(y, x float64) float64 {
	if !isRegular(x) || !isRegular(y) {
		return math.Atan2(y, x)
	}
	return angleOf(wide(y), wide(x))
}

// otherLeg returns √(1 - x²).
func otherLeg(x float64) *big.Float {
	return new(big.Float).Sqrt(sub(wide(1), mul(wide(x), wide(x))))
}

func roundedAsin(x float64) float64 {
	if x == 0 || !(math.Abs(x) < 1) {
		return math.Asin(x)
	}
	return angleOf(wide(x), otherLeg(x))
}

func roundedAcos(x float64) float64 {
	if !(math.Abs(x) < 1) {
		return math.Acos(x)
	}
	return angleOf(otherLeg(x), wide(x))
}

// From erfLimit on, erfc is too small for a float64.
const erfLimit = 28

// erfSeriesLimit is where 1 - erf(x) would lose more bits than there are to spare.
const erfSeriesLimit = 6

// gaussian returns exp(-x²)/√π.
func gaussian(x *big.Float) *big.Float {
	return quo(wide(1), mul(wideExp(mul(x, x)), new(big.Float).SetPrec(precision).Sqrt(pi())))
}

// wideErf sums 2x + 2x·2x²/3 + 2x·(2x²)²/(3·5) + ..., whose terms have one sign.
func wideErf(x *big.Float) *big.Float {
	return mul(gaussian(x), series(add(x, x), mul(add(x, x), x), func(n int64) int64 { return 2*n + 1 }))
}

// wideErfcTail evaluates Laplace's continued fraction, x + (1/2)/(x + (2/2)/(x + ...)).
func wideErfcTail(x *big.Float) *big.Float {
	fraction := x
	for n := 100.0; n > 0; n-- {
		fraction = add(x, quo(wide(n/2), fraction))
	}
	return quo(gaussian(x), fraction)
}

func roundedErf(x float64) float64 {
	if x == 0 || !(math.Abs(x) < erfSeriesLimit) {
		return math.Erf(x)
	}
	return round(wideErf(wide(x)))
}

func roundedErfc(x float64) float64 {
	switch {
	case x == 0 || !(-erfSeriesLimit < x && x < erfLimit):
		return math.Erfc(x)
	case x < erfSeriesLimit:
		return round(sub(wide(1), wideErf(wide(x))))
	}
	return round(wideErfcTail(wide(x)))
}
