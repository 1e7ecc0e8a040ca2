package math

import (
	"github.com/pdl-opt/pdl-opt/internal/base/libm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A folder is the fold of an op of one result.
type folder = func(op *ir.Operation, constants []ir.Attribute) ir.Folded

// foldExactly folds a function that is defined for every number of every type.
func foldExactly[N elementwise.Number](f func(N) N) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		return elementwise.FoldUnary(op, constants, func(x N) (N, bool) { return f(x), true })
	}
}

func foldCount(count func(number.Int) int) folder {
	return foldExactly(func(x number.Int) number.Int { return number.NewInt(x.Width(), int64(count(x))) })
}

func foldRounding(mode number.RoundingMode) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		// MLIR drops the fraction by adding 2^(precision-1), which some formats lack.
		overflows := false
		folded := elementwise.FoldUnary(op, constants, func(x number.Float) (number.Float, bool) {
			whole, _ := x.RoundToIntegral(mode)
			if f := x.Format(); f.MaxExponent() < f.Precision()-1 && x.IsFinite() && !x.IsZero() {
				overflows = overflows || f.HasNaN() || !whole.IsZero()
			}
			return whole, true
		})
		if overflows {
			folded.Miscompile = "it folds to a NaN or a zero in a format with so small a range"
		}
		return folded
	}
}

func foldCopySign(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return elementwise.FoldTotal(op, constants, number.Float.CopySign)
}

// foldClassification folds scalars and splats only, as MLIR does.
func foldClassification(test func(number.Float) bool) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		x, ok := elementwise.Splat[number.Float](constants[0])
		if !ok {
			return ir.Folded{}
		}
		return ir.Folded{Constant: elementwise.Fill(op.Context(), op.Result(0).Type(), arith.Bit(test(x)))}
	}
}

// maxPowerBits bounds the bits of all the squares that one power takes, and so its time.
const maxPowerBits = 1 << 26

func foldIPowI(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return elementwise.FoldBinary(op, constants, func(base, exponent number.Int) (number.Int, bool) {
		// The reciprocal of an integer truncates to zero, unless it is that of 1 or -1.
		if exponent.IsNegative() && !base.IsOne() && !base.IsAllOnes() {
			return number.NewInt(base.Width(), 0), !base.IsZero()
		}
		if exponent.ActiveBits() > maxPowerBits/max(base.Width(), 1) {
			return base, false
		}
		power := number.NewInt(base.Width(), 1)
		for bit := range exponent.ActiveBits() {
			if exponent.Bit(bit) {
				power = power.Mul(base)
			}
			base = base.Mul(base)
		}
		return power, true
	})
}

// foldCall folds what MLIR leaves to the C library. refused, if not nil, picks
// out the arguments that stay unfolded.
func foldCall(f func(number.Float) number.Float, refused func(number.Float) bool) folder {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		return elementwise.FoldUnary(op, constants, func(x number.Float) (number.Float, bool) {
			if !libm.Supports(x.Format()) || refused != nil && refused(x) {
				return x, false
			}
			return f(x), true
		})
	}
}

func successorIsNegative(x number.Float) bool {
	return x.Add(number.NewFloat(x.Format(), 1)).IsNegative()
}

func foldPowF(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return elementwise.FoldBinary(op, constants, func(x, y number.Float) (number.Float, bool) {
		if !libm.Supports(x.Format()) {
			return x, false
		}
		return libm.Pow(x, y), true
	})
}

func foldAtan2(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	atOrigin := false
	folded := elementwise.FoldBinary(op, constants, func(y, x number.Float) (number.Float, bool) {
		atOrigin = atOrigin || y.IsZero() && x.IsZero()
		if !libm.Supports(x.Format()) {
			return x, false
		}
		return libm.Atan2(y, x), true
	})
	if atOrigin {
		folded.Miscompile = "it folds the angle of two zeros to NaN"
	}
	return folded
}
