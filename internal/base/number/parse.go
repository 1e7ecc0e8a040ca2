package number

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

const (
	// No tie between two floats has this many digits, so of any further ones it only matters that they exist.
	maxTieDigits = 12_000
	// Beyond this power of ten, and below its inverse, every format overflows or gives zero.
	maxDecimalExp = 5_000
)

// ParseFloat returns the number of a format that is nearest to a decimal literal
// with no sign, such as 1.5e-3. viaF64 is what comes of rounding to f64 first.
func ParseFloat(f Format, literal string) (nearest, viaF64 Float) {
	v, _ := strconv.ParseFloat(literal, 64) // out of range, it is infinite
	viaF64 = NewFloat(f, v)
	// A second rounding can only go wrong at a tie, whose low bits are zeros.
	const belowTies = 1<<(52-24) - 1
	if f == F64 || f.Precision() <= F32.Precision() && (math.Float64bits(v)&belowTies != 0 || viaF64.Float64() == v) {
		return viaF64, viaF64
	}
	return parseDecimal(literal).nearest(f), viaF64
}

func parseDecimal(literal string) decimal {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(literal), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	exp, _ := strconv.ParseInt(exponent, 10, 32) // 0 if absent, and clamped if huge
	all := strings.TrimLeft(whole+fraction, "0")
	digits := strings.TrimRight(all, "0")
	point := max(-maxDecimalExp, min(exp+int64(len(all)-len(fraction)), maxDecimalExp))
	if len(digits) > maxTieDigits {
		digits = digits[:maxTieDigits] + "1"
	}
	return decimal{[]byte(digits), int(point) - len(digits)}
}

// nearest rounds d to a format.
func (d decimal) nearest(f Format) Float {
	if len(d.digits) == 0 {
		return Zero(f, false)
	}
	n, _ := new(big.Int).SetString(string(d.digits), 10)
	n.Mul(n, powerOfFive(max(d.exp, 0)))
	return quotient(n, powerOfFive(max(-d.exp, 0)), d.exp).nearest(f)
}
