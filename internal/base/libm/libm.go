// Package libm has the functions of the C library that MLIR folds with, for f32
// and f64.
//
// MLIR's results depend on the library that it is linked to. Ours are the same on
// every machine, and aim at glibc's on x86-64. Where glibc is almost always
// correctly rounded, they are computed with bits to spare and rounded once.
// Where it applies a classic formula in working precision, so do they.
//
// The last bit of package math's functions depends on the processor, so they
// serve only as estimates, and for arguments whose results are exact.
package libm

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// Supports reports whether the functions take numbers of a format.
func Supports(f number.Format) bool { return f == number.F32 || f == number.F64 }

// Round returns the nearest whole number, with ties away from zero.
func Round(x number.Float) number.Float { return call(x, exactly(math.Round), math.Round) }

// Trunc returns x without its fraction.
func Trunc(x number.Float) number.Float { return call(x, exactly(math.Trunc), math.Trunc) }

// Sqrt returns the square root of x.
func Sqrt(x number.Float) number.Float { return call(x, sqrt, sqrt) }

// Exp returns e to the power of x.
func Exp(x number.Float) number.Float { return call(x, exp, exp) }

// Exp2 returns 2 to the power of x.
func Exp2(x number.Float) number.Float { return Pow(number.NewFloat(x.Format(), 2), x) }

// Expm1 returns Exp(x) - 1.
func Expm1(x number.Float) number.Float { return call(x, expm1, expm1) }

// Log returns the natural logarithm of x.
func Log(x number.Float) number.Float { return call(x, log, log) }

// Log2 returns the binary logarithm of x.
func Log2(x number.Float) number.Float { return callRounded(x, math.Log2, roundedLog2) }

// Log10 returns the decimal logarithm of x.
func Log10(x number.Float) number.Float { return call(x, log10, log10) }

// Log1p returns Log(1 + x).
func Log1p(x number.Float) number.Float { return call(x, log1p, log1p) }

// Erf returns the error function of x.
func Erf(x number.Float) number.Float { return callRounded(x, math.Erf, roundedErf) }

// Erfc returns 1 - Erf(x).
func Erfc(x number.Float) number.Float { return callRounded(x, math.Erfc, roundedErfc) }

// Sin returns the sine of x.
func Sin(x number.Float) number.Float { return callRounded(x, math.Sin, roundedSin) }

// Cos returns the cosine of x.
func Cos(x number.Float) number.Float { return callRounded(x, math.Cos, roundedCos) }

// Tan returns the tangent of x.
func Tan(x number.Float) number.Float { return callRounded(x, math.Tan, roundedTan) }

// Asin returns the arcsine of x.
func Asin(x number.Float) number.Float {
	return positiveIfInvalid(x, callRounded(x, math.Asin, roundedAsin))
}

// Acos returns the arccosine of x.
func Acos(x number.Float) number.Float {
	return positiveIfInvalid(x, callRounded(x, math.Acos, roundedAcos))
}

// Atan returns the arctangent of x.
func Atan(x number.Float) number.Float { return Atan2(x, number.NewFloat(x.Format(), 1)) }

// Sinh returns the hyperbolic sine of x.
func Sinh(x number.Float) number.Float { return call(x, odd(sinh[float32]), odd(sinh[float64])) }

// Cosh returns the hyperbolic cosine of x.
func Cosh(x number.Float) number.Float { return call(x, cosh, cosh) }

// Tanh returns the hyperbolic tangent of x.
func Tanh(x number.Float) number.Float { return call(x, odd(tanh[float32]), odd(tanh[float64])) }

// Asinh returns the inverse of Sinh.
func Asinh(x number.Float) number.Float { return call(x, odd(asinh[float32]), odd(asinh[float64])) }

// Acosh returns the inverse of Cosh.
func Acosh(x number.Float) number.Float { return call(x, acosh, acosh) }

// Atanh returns the inverse of Tanh.
func Atanh(x number.Float) number.Float { return call(x, odd(atanh[float32]), odd(atanh[float64])) }

// Pow returns x to the power of y.
func Pow(x, y number.Float) number.Float {
	if x.IsSignaling() || y.IsSignaling() { // which spoil even x⁰ and 1ʸ
		return x.Add(y)
	}
	if x.IsNaN() && math.Abs(math.Mod(y.Float64(), 2)) == 1 {
		return x.Abs()
	}
	return result(x, y, roundedPow(x.Float64(), y.Float64()))
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x number.Float) number.Float {
	if x.Format() == number.F32 {
		return result(x, y, float64(atan2Single(float32(y.Float64()), float32(x.Float64()))))
	}
	return result(x, y, roundedAtan2(y.Float64(), x.Float64()))
}

// call applies to x the function for its format.
func call(x number.Float, single func(float32) float32, double func(float64) float64) number.Float {
	if x.Format() == number.F32 {
		return result(x, x, float64(single(float32(x.Float64()))))
	}
	return result(x, x, double(x.Float64()))
}

// result returns v, a function of x and y, in their format. A NaN is the first
// among them, or else the negative one that x86 gives for an invalid operation.
func result(x, y number.Float, v float64) number.Float {
	switch {
	case !math.IsNaN(v):
		return number.NewFloat(x.Format(), v)
	case x.IsNaN() || y.IsNaN():
		return x.Add(y)
	}
	return number.NaN(x.Format(), true)
}

// positiveIfInvalid clears the sign of a NaN y that did not come from x.
func positiveIfInvalid(x, y number.Float) number.Float {
	if y.IsNaN() && !x.IsNaN() {
		return y.Abs()
	}
	return y
}

// callRounded applies a correctly rounded function to x, given a quick estimate of it.
func callRounded(x number.Float, estimate, rounded func(float64) float64) number.Float {
	return call(x, func(x float32) float32 { return evaluate(x, estimate, rounded) }, rounded)
}

// evaluate returns rounded(x), which for a float32 the estimate nearly always settles.
func evaluate[F float](x F, estimate, rounded func(float64) float64) F {
	if isSingle[F]() {
		const doubt = 0x1p-36
		if y := estimate(float64(x)); F(y*(1-doubt)) == F(y*(1+doubt)) {
			return F(y)
		}
	}
	return F(rounded(float64(x)))
}

// exactly adapts a function that never rounds.
func exactly(f func(float64) float64) func(float32) float32 {
	return func(x float32) float32 { return float32(f(float64(x))) }
}
