package number

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"math/bits"
)

// uint128 holds the bits or the significand of any float without allocating.
type uint128 struct{ hi, lo uint64 }

func word(v uint64) uint128 { return uint128{lo: v} }

// bit128 returns 2^n, or zero if n is negative.
func bit128(n int) uint128 { return word(1).shl(n) }

// ones128 returns 2^n - 1.
func ones128(n int) uint128 { return uint128{lowMask(max(n-64, 0)), lowMask(n)} }

// uint128FromBig returns the magnitude of v, which must fit.
func uint128FromBig(v *big.Int) uint128 {
	var b [16]byte
	v.FillBytes(b[:])
	return uint128{binary.BigEndian.Uint64(b[:]), binary.BigEndian.Uint64(b[8:])}
}

func (u uint128) big() *big.Int {
	var b [16]byte
	binary.BigEndian.PutUint64(b[:], u.hi)
	binary.BigEndian.PutUint64(b[8:], u.lo)
	return new(big.Int).SetBytes(b[:])
}

func (u uint128) isZero() bool          { return u.hi|u.lo == 0 }
func (u uint128) bit(n int) bool        { return u.shr(n).lo&1 != 0 }
func (u uint128) or(v uint128) uint128  { return uint128{u.hi | v.hi, u.lo | v.lo} }
func (u uint128) xor(v uint128) uint128 { return uint128{u.hi ^ v.hi, u.lo ^ v.lo} }

func (u uint128) cmp(v uint128) int {
	return cmp.Or(cmp.Compare(u.hi, v.hi), cmp.Compare(u.lo, v.lo))
}

// low returns the low n bits.
func (u uint128) low(n int) uint128 {
	mask := ones128(n)
	return uint128{u.hi & mask.hi, u.lo & mask.lo}
}

func (u uint128) increment() uint128 {
	lo, carry := bits.Add64(u.lo, 1, 0)
	return uint128{u.hi + carry, lo}
}

// The shifts need no branch: a count that wraps around shifts everything out.

func (u uint128) shl(n int) uint128 {
	s := uint(n)
	return uint128{u.hi<<s | u.lo>>(64-s) | u.lo<<(s-64), u.lo << s}
}

func (u uint128) shr(n int) uint128 {
	s := uint(n)
	return uint128{u.hi >> s, u.lo>>s | u.hi<<(64-s) | u.hi>>(s-64)}
}

func (u uint128) bitLen() int {
	if u.hi != 0 {
		return 64 + bits.Len64(u.hi)
	}
	return bits.Len64(u.lo)
}

func (u uint128) trailingZeros() int {
	if u.lo == 0 {
		return 64 + bits.TrailingZeros64(u.hi)
	}
	return bits.TrailingZeros64(u.lo)
}
