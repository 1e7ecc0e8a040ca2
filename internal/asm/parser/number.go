package parser

import (
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

const f64 = number.F64

func digitsOf(literal string) (digits string, base int) {
	if digits, ok := strings.CutPrefix(literal, "0x"); ok {
		return digits, 16
	}
	return literal, 10
}

func parseUint(literal string) (uint64, bool) {
	digits, base := digitsOf(literal)
	n, err := strconv.ParseUint(digits, base, 64)
	return n, err == nil
}

// magnitude returns the value of an integer literal, if it has at most width bits.
func magnitude(literal string, width int) (number.Int, bool) {
	if n, ok := parseUint(literal); ok {
		return number.NewUint(width, n), bits.Len64(n) <= width
	}
	digits, base := digitsOf(literal)
	if len(strings.TrimLeft(digits, "0")) > width/3+1 { // spares converting a huge literal
		return number.Int{}, false
	}
	n, _ := new(big.Int).SetString(digits, base)
	return number.IntFromBig(width, n), n.BitLen() <= width
}

func isUnsigned(t ir.Type) bool {
	i, ok := t.(*ir.IntegerType)
	return ok && i.Signedness == ir.Unsigned
}

// A short literal of a wide type stands for much: -1 : i16777215 takes 2 MB.
const (
	wideBits     = 4096
	maxWideBytes = 64 << 20 // in one input
)

// maxDigits bounds a decimal literal, whose conversion takes quadratic time.
const maxDigits = 100_000

// countWide adds the literal at tok, of type t, to the bytes of wide integers.
func (p *reader) countWide(tok token, t ir.Type) {
	if width, _ := ir.BitWidth(t); width > wideBits {
		if digits, base := digitsOf(p.spelling(tok)); base == 10 && len(digits) > maxDigits {
			p.failf(tok, "this integer has more than the limit of %d digits; write it in hexadecimal", maxDigits)
		}
		if p.wideBytes += width / 8; p.wideBytes > maxWideBytes {
			p.failf(tok, "the integers of more than %d bits take more than the limit of %d MiB", wideBits, maxWideBytes>>20)
		}
	}
}

// integerValue returns the value of a literal, if it is in the range of the
// integer or index type t. A signless type has the ranges of both signs.
func integerValue(literal string, negative bool, t ir.Type) (number.Int, bool) {
	width, _ := ir.BitWidth(t)
	n, ok := magnitude(literal, width)
	switch i, isInteger := t.(*ir.IntegerType); {
	case !ok:
		return n, false
	case negative:
		return n.Neg(), n.Neg().IsNegative()
	case !isInteger || i.Signedness == ir.Signed:
		return n, !n.IsNegative()
	}
	return n, true
}

// floatValue returns the value of a float literal, or of the bits in a hexadecimal one.
func (p *reader) floatValue(t token, negative bool, format number.Format) number.Float {
	literal := p.spelling(t)
	if t.kind == float {
		return p.decimalValue(t, negative, format)
	}
	bits, ok := magnitude(literal, format.Width())
	switch {
	case !strings.HasPrefix(literal, "0x"):
		p.fail(p.at(t).Errorf("unexpected decimal integer literal for a floating point value").
			Notef(p.at(t).Position(), "add a trailing dot to make the literal a float"))
	case negative:
		p.failf(t, "hexadecimal float literal should not have a leading minus")
	case !ok:
		p.failf(t, "hexadecimal float constant out of range for type")
	}
	return number.FloatFromBits(format, bits)
}

// decimalValue returns the number nearest to a float literal, if that is a number of its sign.
func (p *reader) decimalValue(t token, negative bool, format number.Format) number.Float {
	x, viaF64 := number.ParseFloat(format, p.spelling(t))
	switch {
	case negative && !format.HasSign():
		p.miscompiles(t, "it stores a negative '%s' as another number", format)
		p.failf(t, "'%s' has no negative numbers", format)
	case x.IsNaN() || !x.IsRepresentable():
		p.miscompiles(t, "it stores a number that is out of range as a NaN or a zero")
		p.failf(t, "float constant out of range for '%s', whose largest number is %s", format, number.Largest(format, false))
	case x != viaF64:
		p.miscompiles(t, "it rounds the literal to 'f64' first, and so reads %s", viaF64)
	}
	if negative {
		return x.Neg()
	}
	return x
}
