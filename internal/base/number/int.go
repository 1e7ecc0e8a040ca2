// Package number has the integers and floats of MLIR attributes: [Int] behaves
// as LLVM's APInt and [Float] as its APFloat, in every format that MLIR has.
//
// Both are small immutable values. They compare with == by their bits, so they
// can be map keys. Operations take operands of one width or one format.
// Integers of up to 64 bits and ordinary f32 and f64 arithmetic use machine
// instructions and do not allocate; the rest goes through math/big.
//
// Where APFloat's answer is an accident, this package gives a sound one:
//   - [Float.RoundToIntegral] and [Float.IsInteger] are right in f8E3M4, f6E2M3FN
//     and f8E8M0FNU too, where APFloat's method leaves the format's range.
//   - [Zero] of f8E8M0FNU is what 0.0 converts to, not the bits of NaN.
package number

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Int is a two's complement integer of a fixed width, which may be zero.
// It has no signedness: each operation says how it reads the bits.
type Int struct {
	width int
	lo    uint64 // the low 64 bits; those past the width are clear
	hi    string // the other bits, big-endian, without leading zero bytes
}

// NewInt returns v sign-extended or truncated to width bits.
func NewInt(width int, v int64) Int {
	if width > 64 && v < 0 {
		return IntFromBig(width, big.NewInt(v))
	}
	return NewUint(width, uint64(v))
}

// NewUint returns v zero-extended or truncated to width bits.
func NewUint(width int, v uint64) Int {
	return Int{width: width, lo: v & lowMask(width)}
}

// IntFromBig returns the low width bits of v in two's complement.
func IntFromBig(width int, v *big.Int) Int {
	if v.IsUint64() {
		return NewUint(width, v.Uint64())
	}
	if v.Sign() < 0 || v.BitLen() > width {
		mask := powerOfTwo(width)
		v = mask.And(v, mask.Sub(mask, big.NewInt(1)))
	}
	x, b := Int{width: width}, v.Bytes()
	split := max(len(b)-8, 0)
	for _, c := range b[split:] {
		x.lo = x.lo<<8 | uint64(c)
	}
	x.hi = string(b[:split])
	return x
}

// IntFromBytes returns the bytes' value, zero-extended or truncated to width bits.
func IntFromBytes(width int, littleEndian string) Int {
	if width > 64 {
		b := []byte(littleEndian)
		slices.Reverse(b)
		return IntFromBig(width, new(big.Int).SetBytes(b))
	}
	var v uint64
	for i := range min(len(littleEndian), 8) {
		v |= uint64(littleEndian[i]) << (8 * i)
	}
	return NewUint(width, v)
}

// AllOnes returns the largest unsigned value of a width, which is also -1.
func AllOnes(width int) Int { return NewInt(width, -1) }

// MinSigned returns the smallest signed value of a width: only the sign bit set.
func MinSigned(width int) Int { return NewUint(width, 1).Shl(uint(width - 1)) }

// MaxSigned returns the largest signed value of a width.
func MaxSigned(width int) Int { return MinSigned(width).Not() }

// Width returns the number of bits.
func (x Int) Width() int { return x.width }

// Int64 returns the low 64 bits of x sign-extended.
func (x Int) Int64() int64 {
	spare := uint(64 - min(x.width, 64))
	return int64(x.lo<<spare) >> spare
}

// Uint64 returns the low 64 bits of x zero-extended.
func (x Int) Uint64() uint64 { return x.lo }

// Limited returns the unsigned value of x, or limit if that is smaller.
func (x Int) Limited(limit uint64) uint64 {
	if x.hi != "" {
		return limit
	}
	return min(x.lo, limit)
}

// Big returns the value of x in a new big.Int.
func (x Int) Big(signed bool) *big.Int {
	v := new(big.Int).SetUint64(x.lo)
	if x.hi != "" {
		hi := new(big.Int).SetBytes([]byte(x.hi))
		v.Or(v, hi.Lsh(hi, 64))
	}
	if signed && x.IsNegative() {
		v.Sub(v, powerOfTwo(x.width))
	}
	return v
}

// AppendBytes appends the (width+7)/8 bytes of x, least significant first.
func (x Int) AppendBytes(b []byte) []byte {
	for i := range (x.width + 7) / 8 {
		b = append(b, x.byteAt(i))
	}
	return b
}

// Append appends x in decimal.
func (x Int) Append(b []byte, signed bool) []byte {
	switch negative := signed && x.IsNegative(); {
	case negative && x.small():
		return strconv.AppendInt(b, x.Int64(), 10)
	case !negative && x.hi == "":
		return strconv.AppendUint(b, x.lo, 10)
	}
	return x.Big(signed).Append(b, 10)
}

// String returns the signed value of x in decimal.
func (x Int) String() string { return string(x.Append(nil, true)) }

// IsZero reports whether no bit is set.
func (x Int) IsZero() bool { return x.lo == 0 && x.hi == "" }

// IsOne reports whether only the lowest bit is set.
func (x Int) IsOne() bool { return x.lo == 1 && x.hi == "" }

// IsAllOnes reports whether no bit is clear, which holds at width zero.
func (x Int) IsAllOnes() bool { return x.PopCount() == x.width }

// IsNegative reports whether the sign bit is set.
func (x Int) IsNegative() bool { return x.Bit(x.width - 1) }

// IsPositive reports whether the signed value of x is above zero.
func (x Int) IsPositive() bool { return !x.IsNegative() && !x.IsZero() }

// IsMinSigned reports whether only the sign bit is set.
func (x Int) IsMinSigned() bool { return x.IsNegative() && x.IsPowerOfTwo() }

// IsMaxSigned reports whether only the sign bit is clear.
func (x Int) IsMaxSigned() bool { return !x.IsNegative() && x.PopCount() == x.width-1 }

// IsPowerOfTwo reports whether exactly one bit is set.
func (x Int) IsPowerOfTwo() bool { return x.PopCount() == 1 }

// Bit reports whether bit i is set. Bits outside the width are clear.
func (x Int) Bit(i int) bool { return i >= 0 && x.byteAt(i/8)>>(i%8)&1 != 0 }

// PopCount returns the number of bits that are set.
func (x Int) PopCount() int {
	n := bits.OnesCount64(x.lo)
	for i := range len(x.hi) {
		n += bits.OnesCount8(x.hi[i])
	}
	return n
}

// ActiveBits returns the least width that holds the unsigned value of x.
func (x Int) ActiveBits() int {
	if x.hi == "" {
		return bits.Len64(x.lo)
	}
	return 64 + 8*(len(x.hi)-1) + bits.Len8(x.hi[0])
}

// SignificantBits returns the least width that holds the signed value of x.
func (x Int) SignificantBits() int {
	if x.IsNegative() {
		x = x.Not()
	}
	return x.ActiveBits() + 1
}

// LeadingZeros returns the number of clear bits above the highest set one.
func (x Int) LeadingZeros() int { return x.width - x.ActiveBits() }

// TrailingZeros returns the number of clear bits below the lowest set one.
func (x Int) TrailingZeros() int {
	switch {
	case x.IsZero():
		return x.width
	case x.lo != 0:
		return bits.TrailingZeros64(x.lo)
	}
	return int(x.Big(false).TrailingZeroBits())
}

// Log2 returns the position of the highest set bit, or -1 for zero.
func (x Int) Log2() int { return x.ActiveBits() - 1 }

// UCmp compares unsigned values and returns -1, 0 or +1.
func (x Int) UCmp(y Int) int {
	return cmp.Or(cmp.Compare(len(x.hi), len(y.hi)), strings.Compare(x.hi, y.hi), cmp.Compare(x.lo, y.lo))
}

// SCmp compares signed values and returns -1, 0 or +1.
func (x Int) SCmp(y Int) int {
	if x.IsNegative() != y.IsNegative() {
		return y.UCmp(x)
	}
	return x.UCmp(y)
}

// ZExt returns x zero-extended or truncated to width bits.
func (x Int) ZExt(width int) Int {
	if x.hi == "" || width <= 64 {
		return NewUint(width, x.lo)
	}
	return IntFromBig(width, x.Big(false))
}

// SExt returns x sign-extended or truncated to width bits.
func (x Int) SExt(width int) Int {
	if x.small() || width <= 64 {
		return NewInt(width, x.Int64())
	}
	return IntFromBig(width, x.Big(true))
}

// Trunc returns the low width bits of x.
func (x Int) Trunc(width int) Int { return x.ZExt(width) }

func (x Int) small() bool { return x.width <= 64 }

func (x Int) byteAt(i int) byte {
	if i < 8 {
		return byte(x.lo >> (8 * i))
	}
	if i -= 8; i < len(x.hi) {
		return x.hi[len(x.hi)-1-i]
	}
	return 0
}

// lowMask returns a word whose low n bits are set.
func lowMask(n int) uint64 { return 1<<uint(n) - 1 }

func powerOfTwo(n int) *big.Int { return new(big.Int).SetBit(new(big.Int), n, 1) }
