package ir

import (
	"math/big"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// An Int is the bits of an integer of any width. As in LLVM's APInt, whoever
// reads them says whether they are signed.
type Int number.Int

// Width returns the number of bits.
func (x Int) Width() int { return number.Int(x).Width() }

// IsZero reports whether no bit is set.
func (x Int) IsZero() bool { return number.Int(x).IsZero() }

// IsNegative reports whether the top bit is set.
func (x Int) IsNegative() bool { return number.Int(x).IsNegative() }

// Int64 returns the low 64 bits, sign-extended if there are fewer.
func (x Int) Int64() int64 { return number.Int(x).Int64() }

// Uint64 returns the low 64 bits, zero-extended if there are fewer.
func (x Int) Uint64() uint64 { return number.Int(x).Uint64() }

// Big returns the exact value. [Context.BigIntAttr] is the way back.
func (x Int) Big(signed bool) *big.Int { return number.Int(x).Big(signed) }

// String returns the signed value in decimal.
func (x Int) String() string { return number.Int(x).String() }

// A Float is a value of one of MLIR's float types, exactly.
type Float number.Float

// IsNaN reports whether x is not a number.
func (x Float) IsNaN() bool { return number.Float(x).IsNaN() }

// Float64 returns the nearest float64. [Context.RoundedFloatAttr] is the way back.
func (x Float) Float64() float64 { return number.Float(x).Float64() }

// String returns the value as MLIR prints it.
func (x Float) String() string { return number.Float(x).String() }
