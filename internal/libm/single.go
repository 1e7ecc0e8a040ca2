package libm

import "math"

// For f64, package math has the same methods as glibc for these functions. For
// f32, glibc runs them in f32 throughout, and its last bit shows that.

// ln 2 in two parts, of which the first is exact when multiplied by an exponent.
const (
	ln2High float32 = 0x1.62e3p-1
	ln2Low  float32 = math.Ln2 - 0x1.62e3p-1
)

// horner returns c[0]·x + c[1]·x² + ...
func horner(x float32, c ...float32) (sum float32) {
	for i := len(c) - 1; i >= 0; i-- {
		sum = float32(x * (c[i] + sum))
	}
	return sum
}

// expm1Single writes x as k·ln 2 + r, and finds exp(r) - 1 as r less a small correction.
func expm1Single(x float32) float32 {
	if size := max(x, -x); !(size > 0x1p-25 && size < 15) {
		return float32(math.Expm1(float64(x)))
	}
	k := float32(math.Round(float64(x) * math.Log2E))
	high, low := x-k*ln2High, float32(k*ln2Low)
	r := high - low
	lost := high - r - low
	halfSquare := float32(r / 2 * r)
	// The series of (r/2)·coth(r/2), less 1 and divided by r²/12.
	q := 1 + horner(halfSquare, -1./30, 1./630, -1./12600, 1./249480)
	t := 3 - float32(q*(r/2))
	correction := float32(halfSquare * ((q - t) / (6 - float32(r*t))))
	if k == 0 {
		return r - (float32(r*correction) - halfSquare)
	}
	correction = float32(r*(correction-lost)) - lost - halfSquare
	scale := float32(math.Ldexp(1, int(k)))
	switch {
	case k == -1:
		return (r-correction)/2 - 0.5
	case k == 1 && r < -0.25:
		return -2 * (correction - (r + 0.5))
	case k == 1:
		return 1 + 2*(r-correction)
	case k < 0:
		return (1-(correction-r))*scale - 1
	}
	return (1 - 1/scale - (correction - r)) * scale
}

// log1pSingle writes 1 + x as 2ᵏ·(1 + f), and finds log(1 + f) as 2·atanh(f/(2 + f)).
func log1pSingle(x float32) float32 {
	if !(x > -1 && x < 0x1p24 && max(x, -x) > 0x1p-20) {
		return float32(math.Log1p(float64(x)))
	}
	sum := 1 + x
	_, exponent := math.Frexp(float64(sum) / math.Sqrt2)
	k, f, lost := float32(exponent), x, float32(0)
	if k != 0 {
		f, lost = float32(math.Ldexp(float64(sum), -exponent))-1, (min(1, x)-(sum-max(1, x)))/sum
	}
	s, halfSquare := f/(2+f), float32(f/2*f)
	tail := float32(s * (halfSquare + horner(s*s, 2./3, 2./5, 2./7, 2./9, 2./11, 2./13)))
	return k*ln2High - (halfSquare - (tail + (float32(k*ln2Low) + lost)) - f)
}

// atan2Single rounds the slope before it takes the arctangent.
func atan2Single(y, x float32) float32 {
	slope := math.Abs(float64(y / x))
	if !(slope > 0x1p-60 && slope < 0x1p60) {
		return float32(math.Atan2(float64(y), float64(x)))
	}
	angle := float32(math.Atan(slope))
	if x < 0 {
		const piHigh = float32(math.Pi)
		angle = piHigh - (angle - float32(math.Pi-float64(piHigh)))
	}
	return float32(math.Copysign(float64(angle), float64(y)))
}
