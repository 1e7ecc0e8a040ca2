package libm

import "math"

// glibc runs expm1 and log1p in working precision throughout, and its last bit shows that.

// ln2Parts returns ln 2 in two parts, of which the first is exact when multiplied by an exponent.
func ln2Parts[F float]() (high, low F) {
	const single, double = 0x1.62e3p-1, 0x1.62e42feep-1
	return pick[F](single, double), pick[F](math.Ln2-single, math.Ln2-double)
}

// horner returns c[0]·x + c[1]·x² + ...
func horner[F float](x F, c ...F) (sum F) {
	for i := len(c) - 1; i >= 0; i-- {
		sum = F(x * (c[i] + sum))
	}
	return sum
}

// expm1 writes x as k·ln 2 + r, and finds exp(r) - 1 as r less a small correction.
func expm1[F float](x F) F {
	switch size := max(x, -x); {
	case size <= pick[F](0x1p-25, 0x1p-54):
		return x
	case !(size < pick[F](15, 36)):
		return F(roundedExpm1(float64(x)))
	}
	ln2High, ln2Low := ln2Parts[F]()
	k := F(math.Round(float64(x) * math.Log2E))
	high, low := x-k*ln2High, F(k*ln2Low)
	r := high - low
	lost := high - r - low
	halfSquare := F(r / 2 * r)
	// The series of (r/2)·coth(r/2), less 1 and divided by r²/12.
	q := 1 + horner(halfSquare, -1./30, 1./630, -1./12600, 1./249480, -691./3405402000, 1./97297200, -3617./6947020080000)
	t := 3 - F(q*(r/2))
	correction := F(halfSquare * ((q - t) / (6 - F(r*t))))
	if k == 0 {
		return r - (F(r*correction) - halfSquare)
	}
	correction = F(r*(correction-lost)) - lost - halfSquare
	scale := F(math.Ldexp(1, int(k)))
	switch {
	case k == -1:
		return (r-correction)/2 - 0.5
	case k == 1 && r < -0.25:
		return -2 * (correction - (r + 0.5))
	case k == 1:
		return 1 + 2*(r-correction)
	case k < 0:
		return (1-(correction-r))*scale - 1
	case k < pick[F](23, 20):
		return (1 - 1/scale - (correction - r)) * scale
	}
	return (r - (correction + 1/scale) + 1) * scale
}

// log1p writes 1 + x as 2ᵏ·(1 + f), and finds log(1 + f) as 2·atanh(f/(2 + f)).
func log1p[F float](x F) F {
	switch {
	case !(x > -1):
		return F(math.Log1p(float64(x)))
	case x >= pick[F](0x1p24, 0x1p53):
		return log(x)
	case max(x, -x) <= pick[F](0x1p-20, 0x1p-29):
		return x - F(x*x)/2
	}
	sum := 1 + x
	_, exponent := math.Frexp(float64(sum) / math.Sqrt2)
	k, f, lost := F(exponent), x, F(0)
	if k != 0 {
		f, lost = F(math.Ldexp(float64(sum), -exponent))-1, (min(1, x)-(sum-max(1, x)))/sum
	}
	s, halfSquare := f/(2+f), F(f/2*f)
	tail := F(s * (halfSquare + horner(s*s, 2./3, 2./5, 2./7, 2./9, 2./11, 2./13, 2./15, 2./17, 2./19, 2./21, 2./23)))
	ln2High, ln2Low := ln2Parts[F]()
	return k*ln2High - (halfSquare - (tail + (F(k*ln2Low) + lost)) - f)
}
