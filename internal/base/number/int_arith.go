package number

import (
	"math/big"
	"math/bits"
)

// wide applies a math/big operation and wraps its result to the width of x.
func (x Int) wide(op func(z, x, y *big.Int) *big.Int, y Int, signed bool) Int {
	return IntFromBig(x.width, op(new(big.Int), x.Big(signed), y.Big(signed)))
}

// Add returns x+y, wrapped.
func (x Int) Add(y Int) Int {
	if x.small() {
		return NewUint(x.width, x.lo+y.lo)
	}
	return x.wide((*big.Int).Add, y, false)
}

// Sub returns x-y, wrapped.
func (x Int) Sub(y Int) Int {
	if x.small() {
		return NewUint(x.width, x.lo-y.lo)
	}
	return x.wide((*big.Int).Sub, y, false)
}

// Mul returns x*y, wrapped.
func (x Int) Mul(y Int) Int {
	if x.small() {
		return NewUint(x.width, x.lo*y.lo)
	}
	return x.wide((*big.Int).Mul, y, true)
}

// UMulHigh returns the high half of the unsigned product.
func (x Int) UMulHigh(y Int) Int {
	if x.small() {
		hi, lo := bits.Mul64(x.lo, y.lo)
		return NewUint(x.width, hi<<(64-x.width)|lo>>x.width)
	}
	return x.ZExt(2 * x.width).Mul(y.ZExt(2 * x.width)).LShr(uint(x.width)).Trunc(x.width)
}

// SMulHigh returns the high half of the signed product.
func (x Int) SMulHigh(y Int) Int {
	// Read as unsigned, a negative factor is too large by 2^width.
	high := x.UMulHigh(y)
	if x.IsNegative() {
		high = high.Sub(y)
	}
	if y.IsNegative() {
		high = high.Sub(x)
	}
	return high
}

// Neg returns -x, wrapped.
func (x Int) Neg() Int { return Int{width: x.width}.Sub(x) }

// Abs returns the magnitude of the signed value. That of MinSigned is itself.
func (x Int) Abs() Int {
	if x.IsNegative() {
		return x.Neg()
	}
	return x
}

// UDiv returns the unsigned quotient. As in Go, a zero divisor panics, here
// and in every other division and remainder.
func (x Int) UDiv(y Int) Int {
	if x.small() {
		return NewUint(x.width, x.lo/y.lo)
	}
	return x.wide((*big.Int).Quo, y, false)
}

// URem returns the unsigned remainder.
func (x Int) URem(y Int) Int {
	if x.small() {
		return NewUint(x.width, x.lo%y.lo)
	}
	return x.wide((*big.Int).Rem, y, false)
}

// SDiv returns the signed quotient rounded toward zero. MinSigned/-1 wraps.
func (x Int) SDiv(y Int) Int {
	if x.small() {
		return NewInt(x.width, x.Int64()/y.Int64())
	}
	return x.wide((*big.Int).Quo, y, true)
}

// SRem returns the signed remainder, which has the sign of x.
func (x Int) SRem(y Int) Int {
	if x.small() {
		return NewInt(x.width, x.Int64()%y.Int64())
	}
	return x.wide((*big.Int).Rem, y, true)
}

// UCeilDiv returns the unsigned quotient rounded up.
func (x Int) UCeilDiv(y Int) Int {
	if x.URem(y).IsZero() {
		return x.UDiv(y)
	}
	return x.UDiv(y).Add(NewUint(x.width, 1))
}

// SCeilDiv returns the signed quotient rounded up. It overflows when SDiv does.
func (x Int) SCeilDiv(y Int) Int {
	if x.IsNegative() != y.IsNegative() || x.SRem(y).IsZero() {
		return x.SDiv(y)
	}
	return x.SDiv(y).Add(NewUint(x.width, 1))
}

// SFloorDiv returns the signed quotient rounded down. It overflows when SDiv does.
func (x Int) SFloorDiv(y Int) Int {
	if x.IsNegative() == y.IsNegative() || x.SRem(y).IsZero() {
		return x.SDiv(y)
	}
	return x.SDiv(y).Sub(NewUint(x.width, 1))
}

// And returns x&y.
func (x Int) And(y Int) Int {
	if x.small() {
		return Int{width: x.width, lo: x.lo & y.lo}
	}
	return x.wide((*big.Int).And, y, false)
}

// Or returns x|y.
func (x Int) Or(y Int) Int {
	if x.small() {
		return Int{width: x.width, lo: x.lo | y.lo}
	}
	return x.wide((*big.Int).Or, y, false)
}

// Xor returns x^y.
func (x Int) Xor(y Int) Int {
	if x.small() {
		return Int{width: x.width, lo: x.lo ^ y.lo}
	}
	return x.wide((*big.Int).Xor, y, false)
}

// Not returns x with every bit flipped.
func (x Int) Not() Int { return x.Xor(AllOnes(x.width)) }

// ShiftAmount returns x as the argument of a shift: at most its own width.
func (x Int) ShiftAmount() uint { return uint(x.Limited(uint64(x.width))) }

// Shl returns x shifted left. A shift by the width or more gives zero.
func (x Int) Shl(n uint) Int {
	if x.small() {
		return NewUint(x.width, x.lo<<n)
	}
	return IntFromBig(x.width, new(big.Int).Lsh(x.Big(false), min(n, uint(x.width))))
}

// LShr returns x shifted right, filled with zeros.
func (x Int) LShr(n uint) Int {
	if x.small() {
		return NewUint(x.width, x.lo>>n)
	}
	return IntFromBig(x.width, new(big.Int).Rsh(x.Big(false), n))
}

// AShr returns x shifted right, filled with its sign bit.
func (x Int) AShr(n uint) Int {
	if x.small() {
		return NewInt(x.width, x.Int64()>>n)
	}
	return IntFromBig(x.width, new(big.Int).Rsh(x.Big(true), n))
}

// UMin returns the smaller unsigned value.
func (x Int) UMin(y Int) Int { return choose(x.UCmp(y) < 0, x, y) }

// UMax returns the larger unsigned value.
func (x Int) UMax(y Int) Int { return choose(x.UCmp(y) > 0, x, y) }

// SMin returns the smaller signed value.
func (x Int) SMin(y Int) Int { return choose(x.SCmp(y) < 0, x, y) }

// SMax returns the larger signed value.
func (x Int) SMax(y Int) Int { return choose(x.SCmp(y) > 0, x, y) }

// UAddOverflow returns Add and whether it differs from the unsigned sum.
func (x Int) UAddOverflow(y Int) (Int, bool) {
	z := x.Add(y)
	return z, z.UCmp(y) < 0
}

// SAddOverflow returns Add and whether it differs from the signed sum.
func (x Int) SAddOverflow(y Int) (Int, bool) {
	z := x.Add(y)
	return z, x.IsNegative() == y.IsNegative() && z.IsNegative() != x.IsNegative()
}

// USubOverflow returns Sub and whether it differs from the unsigned difference.
func (x Int) USubOverflow(y Int) (Int, bool) { return x.Sub(y), x.UCmp(y) < 0 }

// SSubOverflow returns Sub and whether it differs from the signed difference.
func (x Int) SSubOverflow(y Int) (Int, bool) {
	z := x.Sub(y)
	return z, x.IsNegative() != y.IsNegative() && z.IsNegative() != x.IsNegative()
}

// UMulOverflow returns Mul and whether it differs from the unsigned product.
func (x Int) UMulOverflow(y Int) (Int, bool) { return x.Mul(y), !x.UMulHigh(y).IsZero() }

// SMulOverflow returns Mul and whether it differs from the signed product.
func (x Int) SMulOverflow(y Int) (Int, bool) {
	z := x.Mul(y)
	return z, x.SMulHigh(y) != z.AShr(uint(x.width))
}

// SDivOverflow returns SDiv and whether it wrapped, as only MinSigned/-1 does.
func (x Int) SDivOverflow(y Int) (Int, bool) { return x.SDiv(y), x.IsMinSigned() && y.IsAllOnes() }

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
