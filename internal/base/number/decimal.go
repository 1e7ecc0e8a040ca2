package number

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

const (
	shortDigits = 6 // significant digits of the form that MLIR tries first
	maxPadding  = 3 // zeros that plain notation may put between the digits and the point

	// APFloat takes log2(10) to be 196/59, and that shows in its digits.
	log10Bits, log10Digits = 196, 59
)

// Append appends x as MLIR prints it, and reports whether that is as hexadecimal
// bits. MLIR tries six digits, then all that the format may need; it falls back
// on the bits for what has no digits, or would look like an integer.
func (x Float) Append(b []byte) (out []byte, hex bool) {
	if !x.IsFinite() {
		return x.appendHex(b), true
	}
	out = b
	if x.IsNegative() {
		out = append(out, '-')
	}
	v := x.unpack()
	if v.mant.isZero() {
		return append(out, "0.000000e+00"...), false
	}
	var buf [48]byte
	d := v.toDecimal(buf[:0], shortDigits)
	if short := d.appendScientific(out, shortDigits, 'e', 2); x.Abs().readsBack(d, short[len(out):]) {
		return short, false
	}
	if out, isInteger := x.appendDigits(out, 0, maxPadding, true); !isInteger {
		return out, false
	}
	return x.appendHex(b), true
}

// Text is TextIn with the defaults of toString.
func (x Float) Text() string { return x.TextIn(0, maxPadding, true) }

// TextIn returns x as APFloat's toString does: with so many digits, or if that is 0, all that the format
// may need, and in scientific notation if it would take more zeros than padding. Unless truncate
// is set, that notation has all the digits, a small e and two digits of the exponent.
func (x Float) TextIn(digits, padding int, truncate bool) string {
	sign := choose(x.IsNegative(), "-", "")
	switch {
	case x.IsNaN():
		return "NaN"
	case !x.IsFinite():
		return choose(x.IsNegative(), "-Inf", "+Inf")
	case !x.IsZero():
		out, _ := x.appendDigits([]byte(sign), digits, padding, truncate)
		return string(out)
	case padding > 0:
		return sign + "0"
	case truncate:
		return sign + "0.0E+0"
	}
	return string(appendZeros([]byte(sign+"0.0"), digits-1)) + "e+00"
}

// appendDigits is TextIn for the magnitude of x, which is finite and not zero.
func (x Float) appendDigits(out []byte, digits, padding int, truncate bool) (_ []byte, isInteger bool) {
	var buf [48]byte
	if digits == 0 {
		digits = 2 + x.format.Precision()*log10Digits/log10Bits
	}
	d := x.unpack().toDecimal(buf[:0], digits)
	point := len(d.digits) + d.exp
	switch isScientific := padding == 0 || d.exp > padding || d.exp >= 0 && point > digits || point <= -padding; {
	case isScientific && truncate:
		return d.appendScientific(out, 1, 'E', 1), false
	case isScientific:
		return d.appendScientific(out, digits, 'e', 2), false
	case d.exp >= 0:
		return appendZeros(append(out, d.digits...), d.exp), true
	case point > 0:
		out = append(append(out, d.digits[:point]...), '.')
		return append(out, d.digits[point:]...), false
	default:
		return append(appendZeros(append(out, "0."...), -point), d.digits...), false
	}
}

// String returns x as MLIR prints it.
func (x Float) String() string {
	b, _ := x.Append(nil)
	return string(b)
}

func (x Float) appendHex(b []byte) []byte {
	b = append(b, "0x"...)
	n := x.Bits()
	for i := (n.ActiveBits() - 1) / 4; i >= 0; i-- {
		b = append(b, "0123456789ABCDEF"[n.byteAt(i/2)>>(i%2*4)&15])
	}
	return b
}

// readsBack reports whether x is the float nearest to d, its six-digit form,
// whose text is given too.
func (x Float) readsBack(d decimal, text []byte) bool {
	switch f := x.format; {
	case f.Precision() <= F16.Precision():
		return true // neighbours differ by the fourth digit
	case f == F32 || f == F64:
		v, err := strconv.ParseFloat(string(text), f.Width())
		return err == nil && v == x.Float64()
	}
	return x == d.nearest(x.format)
}

// decimal is the number digits × 10^exp. The digits neither start nor end with 0.
type decimal struct {
	digits []byte
	exp    int
}

// toDecimal returns the magnitude of a nonzero v in at most precision digits,
// which it appends to buf. They are APFloat's, and not always the nearest: of
// the exact digits it first cuts off as many as it estimates to be spare, and
// only then rounds half up, if any are left over.
func (v unpacked) toDecimal(buf []byte, precision int) decimal {
	zeros := v.mant.trailingZeros()
	v = unpacked{mant: v.mant.shr(zeros), exp: v.exp + zeros}
	places := max(-v.exp, 0)
	neededBits := (precision*log10Bits + log10Digits - 1) / log10Digits
	spare := max(v.scaledBitLen(places)-neededBits, 0) * log10Digits / log10Bits
	digits, exp := v.appendScaled(buf, places-spare), spare-places

	keep := min(len(digits), precision)
	if keep < len(digits) && digits[keep] >= '5' {
		if keep = len(bytes.TrimRight(digits[:keep], "9")); keep == 0 {
			return decimal{append(buf, '1'), exp + len(digits)}
		}
		digits[keep-1]++
	}
	for digits[keep-1] == '0' {
		keep--
	}
	return decimal{digits[:keep], exp + len(digits) - keep}
}

// scaledBitLen returns the length in bits of v × 10^places, a whole number.
func (v unpacked) scaledBitLen(places int) int {
	if places == 0 {
		return v.mant.bitLen() + v.exp
	}
	// A logarithm settles it, unless the product is very near a power of two.
	const log2Of5, margin = math.Ln10/math.Ln2 - 1, 1e-9
	log := math.Log2(float64(v.mant.hi)*0x1p64+float64(v.mant.lo)) + float64(places)*log2Of5
	if n := int(log - margin); n == int(log+margin) {
		return n + 1
	}
	return new(big.Int).Mul(v.mant.big(), powerOfFive(places)).BitLen()
}

// appendScaled appends the whole part of v × 10^n.
func (v unpacked) appendScaled(b []byte, n int) []byte {
	const maxFives = 27 // 5^27 is the last power that fits a word
	shift := v.exp + n
	if v.mant.hi == 0 && -maxFives <= n && n <= maxFives {
		fives := uint64(1)
		for range max(n, -n) {
			fives *= 5
		}
		var p uint128
		p.hi, p.lo = bits.Mul64(v.mant.lo, choose(n > 0, fives, 1))
		fits, divisor := p.bitLen()+shift <= 128, choose(n > 0, 1, fives)
		if p = p.shl(max(shift, 0)).shr(max(-shift, 0)); fits && p.hi < divisor {
			q, _ := bits.Div64(p.hi, p.lo, divisor)
			return strconv.AppendUint(b, q, 10)
		}
	}
	p := v.mant.big()
	p.Mul(p, powerOfFive(max(n, 0))).Lsh(p, uint(max(shift, 0))).Rsh(p, uint(max(-shift, 0)))
	return append(b, p.Quo(p, powerOfFive(max(-n, 0))).Text(10)...)
}

// appendScientific appends d with at least so many digits after the point and
// in the exponent.
func (d decimal) appendScientific(b []byte, fracDigits int, marker byte, expDigits int) []byte {
	frac, exp := d.digits[1:], d.exp+len(d.digits)-1
	b = append(append(b, d.digits[0], '.'), frac...)
	b = append(appendZeros(b, fracDigits-len(frac)), marker, choose[byte](exp < 0, '-', '+'))
	if exp = max(exp, -exp); exp < 10 {
		b = appendZeros(b, expDigits-1)
	}
	return strconv.AppendInt(b, int64(exp), 10)
}

func appendZeros(b []byte, n int) []byte {
	for range n {
		b = append(b, '0')
	}
	return b
}

func powerOfFive(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(n)), nil)
}
