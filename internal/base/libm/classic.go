package libm

import "math"

// The formulas here round after every step, in the precision of their argument.
// Products are converted to F so that no compiler fuses them into a sum.

// A float is a working precision.
type float interface{ float32 | float64 }

func isSingle[F float]() bool {
	_, ok := any(F(0)).(float32)
	return ok
}

// pick returns the one of two constants that is meant for F.
func pick[F float](single float32, double float64) F {
	if isSingle[F]() {
		return F(single)
	}
	return F(double)
}

func sqrt[F float](x F) F { return F(math.Sqrt(float64(x))) }
func exp[F float](x F) F  { return evaluate(x, math.Exp, roundedExp) }
func log[F float](x F) F  { return evaluate(x, math.Log, roundedLog) }

// odd extends a function of magnitudes so that f(-x) is -f(x).
func odd[F float](f func(F) F) func(F) F {
	return func(x F) F { return F(math.Copysign(float64(f(F(math.Abs(float64(x))))), float64(x))) }
}

// Below tiny, x² is lost beside 1. From huge on, 1 is lost beside x².
func tiny[F float]() F { return 0x1p-28 }
func huge[F float]() F { return pick[F](0x1p14, 0x1p28) }

// expDominates is where exp(-x) is lost beside exp(x).
const expDominates = 22

// halfExp returns exp(x)/2, even where exp(x) overflows.
func halfExp[F float](x F) F {
	if e := exp(x); !math.IsInf(float64(e), 0) {
		return e / 2
	}
	root := exp(x / 2)
	return root / 2 * root
}

func sinh[F float](x F) F {
	switch t := expm1(x); {
	case x < tiny[F]():
		return x
	case x < 1:
		return (2*t - t*t/(t+1)) / 2
	case x < expDominates:
		return (t + t/(t+1)) / 2
	}
	return halfExp(x)
}

func cosh[F float](x F) F {
	switch x = max(x, -x); {
	case x < math.Ln2/2:
		t := expm1(x)
		return 1 + t*t/(2*(1+t))
	case x < expDominates:
		t := exp(x)
		return t/2 + 0.5/t
	}
	return halfExp(x)
}

func tanh[F float](x F) F {
	switch {
	case x >= expDominates:
		return 1
	case x >= 1:
		return 1 - 2/(expm1(2*x)+2)
	}
	t := expm1(-2 * x)
	return -t / (t + 2)
}

func asinh[F float](x F) F {
	switch square := F(x * x); {
	case x < pick[F](0x1p-14, 0x1p-28):
		return x
	case x > huge[F]():
		return log(x) + math.Ln2
	case x > 2:
		return log(2*x + 1/(sqrt(square+1)+x))
	default:
		return log1p(x + square/(1+sqrt(1+square)))
	}
}

func acosh[F float](x F) F {
	switch t := x - 1; {
	case x < 1:
		return F(math.NaN())
	case x >= 0x1p28:
		return log(x) + math.Ln2
	case x > 2:
		return log(2*x - 1/(x+sqrt(F(x*x)-1)))
	default:
		return log1p(t + sqrt(2*t+F(t*t)))
	}
}

func atanh[F float](x F) F {
	switch {
	case x < tiny[F]():
		return x
	case x < 0.5:
		return log1p(2*x+2*x*x/(1-x)) / 2
	}
	return log1p(2*x/(1-x)) / 2
}

// log10 takes the exponent out first, and multiplies it by log10(2) in two parts
// so that the larger product is exact.
func log10[F float](x F) F {
	if !isRegular(float64(x)) {
		return F(math.Log10(float64(x)))
	}
	const (
		log10Of2   = math.Ln2 / math.Ln10
		singleHigh = 0x1.3441p-2
		doubleHigh = 0x1.34413509f6p-2
	)
	high, low := pick[F](singleHigh, doubleHigh), pick[F](log10Of2-singleHigh, log10Of2-doubleHigh)
	fraction, exponent := math.Frexp(float64(x))
	if exponent > 0 {
		fraction, exponent = 2*fraction, exponent-1
	}
	k := F(exponent)
	return F(k*low) + F(math.Log10E*log(F(fraction))) + F(k*high)
}

// atan2Single rounds the slope before it takes the arctangent.
func atan2Single(y, x float32) float32 {
	slope := max(y/x, -y/x)
	if !(slope > 0x1p-60 && slope < 0x1p60) {
		return float32(roundedAtan2(float64(y), float64(x)))
	}
	angle := evaluate(slope, math.Atan, func(slope float64) float64 { return roundedAtan2(slope, 1) })
	if x < 0 {
		const piHigh = float32(math.Pi)
		angle = piHigh - (angle - float32(math.Pi-float64(piHigh)))
	}
	return float32(math.Copysign(float64(angle), float64(y)))
}
