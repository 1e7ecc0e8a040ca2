package format

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Integer is one of C++'s integer types. A bool is unsigned and one bit wide.
type Integer struct {
	Width    int
	Unsigned bool
}

// parse reads a number in the type's range. As in MLIR, a negative number wraps
// round to an unsigned type if that has four bits for each of its digits.
func (t Integer) parse(p ir.AsmParser) int64 {
	at := p.Here()
	negative := p.Accept("-")
	literal := p.Peek()
	if negative && (literal == "" || !isDigit(rune(literal[0]))) {
		p.Failf(p.Here(), "expected integer value")
	}
	magnitude := uint64(p.Int())
	negative = negative || literal == "true" && t.Width > 1 // an i1, with its sign extended
	value, fits := magnitude, false
	if negative {
		value = -magnitude
	}
	switch half := uint64(1) << (t.Width - 1); {
	case !t.Unsigned:
		fits = magnitude < half || negative && magnitude == half
	case negative && magnitude != 0:
		fits = (magnitude == 1 || 4*len(strings.TrimPrefix(literal, "0x")) <= t.Width) && magnitude < half
		value &= half<<1 - 1
	default:
		fits = bits.Len64(magnitude) <= t.Width
	}
	if !fits {
		p.Failf(at, "integer value too large")
	}
	return int64(value)
}

// print writes the value of the type that has the low bits of n.
func (t Integer) print(p ir.AsmPrinter, n number.Int) {
	if n = n.Trunc(t.Width); t.Unsigned {
		p.Text(strconv.FormatUint(n.Uint64(), 10))
	} else {
		p.Int(n.Int64())
	}
}

// ParseDenseArray reads [1, 2] as an array of elem, whose integers C++ holds as signed ones.
func ParseDenseArray(p ir.AsmParser, elem ir.Type) *ir.DenseArrayAttr {
	integer, ok := elem.(*ir.IntegerType)
	if !ok {
		return p.DenseArray(elem)
	}
	t := Integer{Width: integer.Width, Unsigned: integer.Width == 1}
	var values []int64
	p.(asm.ForeignParser).Bracketed(func() { values = List(p, func() int64 { return t.parse(p) }) })
	return p.Context().IntArrayAttr(t.Width, values...)
}
