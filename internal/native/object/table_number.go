package object

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
)

func checkWidth(width int) int {
	if width < 0 || width > constraint.MaxIntegerWidth {
		Failf("a width of %d bits is out of range", width)
	}
	return width
}

func sameWidth(a, b number.Int) {
	if a.Width() != b.Width() {
		Failf("APInts of %d and %d bits are combined", a.Width(), b.Width())
	}
}

func sameFormat(a, b number.Float) {
	if a.Format() != b.Format() {
		Failf("APFloats of %s and %s are combined", a.Format(), b.Format())
	}
}

func shiftAmount(n Object) uint {
	if wide, ok := n.(number.Int); ok {
		return uint(wide.Limited(constraint.MaxIntegerWidth))
	}
	return uint(min(uint64(bitsOf(n)), constraint.MaxIntegerWidth))
}

func newInt(width int, v int64, signed bool) number.Int {
	if signed {
		return number.NewInt(checkWidth(width), v)
	}
	return number.NewUint(checkWidth(width), uint64(v))
}

func signedValue(x number.Int) int64 {
	if x.SignificantBits() > 64 {
		Failf("%s does not fit in 64 bits", Describe(x))
	}
	return x.Int64()
}

func unsignedValue(x number.Int) uint64 {
	if x.ActiveBits() > 64 {
		Failf("%s does not fit in 64 bits", Describe(x))
	}
	return x.Uint64()
}

func paired[R any](f func(a, b number.Int) R) body {
	return fn2(func(a, b number.Int) R {
		sameWidth(a, b)
		return f(a, b)
	})
}

func (t *table) addNumbers() {
	type apint = number.Int
	resize := func(f func(apint, int) apint, allowed func(from, to int) bool) body {
		return fn2(func(x apint, width int) apint {
			if allowed != nil && !allowed(x.Width(), width) {
				Failf("%s cannot be resized that way to %d bits", Describe(x), width)
			}
			return f(x, checkWidth(width))
		})
	}
	wider := func(from, to int) bool { return to >= from }
	sized := func(f func(int) apint) body { return fn1(func(width int) apint { return f(checkWidth(width)) }) }
	zero := func(width int) apint { return number.NewInt(width, 0) }
	bit := func(width, at int) apint { return newInt(width, 1, false).Shl(uint(at)) }

	rows := []row{
		{"new(unsigned, int64_t, bool?, bool?)", fn3(newInt)},
		{"static getZero(unsigned) APInt", sized(zero)},
		{"static getMinValue(unsigned) APInt", sized(zero)},
		{"static getAllOnes(unsigned) APInt", sized(number.AllOnes)},
		{"static getMaxValue(unsigned) APInt", sized(number.AllOnes)},
		{"static getSignedMaxValue(unsigned) APInt", sized(number.MaxSigned)},
		{"static getSignedMinValue(unsigned) APInt", sized(number.MinSigned)},
		{"static getOneBitSet(unsigned, unsigned) APInt", fn2(bit)},
		{"static getLowBitsSet(unsigned, unsigned) APInt", fn2(func(width, n int) apint { return bit(width, n).Add(number.AllOnes(width)) })},
		{"static isSameValue(APInt, APInt) bool", fn2(func(a, b apint) bool { return a.Big(false).Cmp(b.Big(false)) == 0 })},
		{"getBitWidth() unsigned", fn1(apint.Width)},
		{"getSExtValue() int64_t", fn1(signedValue)},
		{"getZExtValue() uint64_t", fn1(unsignedValue)},
		{"getLimitedValue() uint64_t", fn1(func(x apint) uint64 { return x.Limited(math.MaxUint64) })},
		{"getLimitedValue(uint64_t) uint64_t", fn2(apint.Limited)},
		{"getBoolValue() bool", fn1(Truth)},
		{"getActiveBits() unsigned", fn1(apint.ActiveBits)},
		{"getSignificantBits() unsigned", fn1(apint.SignificantBits)},
		{"isZero() bool", fn1(apint.IsZero)},
		{"isMinValue() bool", fn1(apint.IsZero)},
		{"isOne() bool", fn1(apint.IsOne)},
		{"isAllOnes() bool", fn1(apint.IsAllOnes)},
		{"isMaxValue() bool", fn1(apint.IsAllOnes)},
		{"isMaxSignedValue() bool", fn1(apint.IsMaxSigned)},
		{"isMinSignedValue() bool", fn1(apint.IsMinSigned)},
		{"isNegative() bool", fn1(apint.IsNegative)},
		{"isNonNegative() bool", fn1(func(x apint) bool { return !x.IsNegative() })},
		{"isStrictlyPositive() bool", fn1(apint.IsPositive)},
		{"isNonPositive() bool", fn1(func(x apint) bool { return !x.IsPositive() })},
		{"isPowerOf2() bool", fn1(apint.IsPowerOfTwo)},
		{"isMask() bool", fn1(func(x apint) bool { return !x.IsZero() && x.PopCount() == x.ActiveBits() })},
		{"isIntN(unsigned) bool", fn2(func(x apint, n int) bool { return x.ActiveBits() <= n })},
		{"isSignedIntN(unsigned) bool", fn2(func(x apint, n int) bool { return x.SignificantBits() <= n })},
		{"logBase2() unsigned", fn1(apint.Log2)},
		{"ceilLogBase2() unsigned", fn1(apint.CeilLog2)},
		{"exactLogBase2() int", fn1(func(x apint) int {
			if !x.IsPowerOfTwo() {
				return -1
			}
			return x.Log2()
		})},
		{"popcount() unsigned", fn1(apint.PopCount)},
		{"countl_zero() unsigned", fn1(apint.LeadingZeros)},
		{"countLeadingZeros() unsigned", fn1(apint.LeadingZeros)},
		{"countr_zero() unsigned", fn1(apint.TrailingZeros)},
		{"countTrailingZeros() unsigned", fn1(apint.TrailingZeros)},
		{"abs() APInt", fn1(apint.Abs)},
		{"sext(unsigned) APInt", resize(apint.SExt, wider)},
		{"zext(unsigned) APInt", resize(apint.ZExt, wider)},
		{"trunc(unsigned) APInt", resize(apint.Trunc, func(from, to int) bool { return to <= from })},
		{"sextOrTrunc(unsigned) APInt", resize(apint.SExt, nil)},
		{"zextOrTrunc(unsigned) APInt", resize(apint.ZExt, nil)},
		{"eq(APInt) bool", paired(func(a, b apint) bool { return a == b })},
		{"ne(APInt) bool", paired(func(a, b apint) bool { return a != b })},
	}
	shift := func(name string, f func(apint, uint) apint) {
		b := fn2(func(x apint, n Object) apint { return f(x, shiftAmount(n)) })
		rows = append(rows, row{name + "(APInt) APInt", b}, row{name + "(unsigned) APInt", b})
	}
	shift("shl", apint.Shl)
	shift("lshr", apint.LShr)
	shift("ashr", apint.AShr)

	// These take an APInt of the same width, or an integer, for which both sides grow to hold it.
	mixed := func(name string, signed bool, results [2]string, f func(a, b apint) Object) {
		rows = append(rows, row{name + "(APInt) " + results[0], paired(f)}, row{name + "(int64_t) " + results[1], fn2(func(a apint, n int64) Object {
			extend := apint.ZExt
			if signed {
				extend = apint.SExt
			}
			width := max(a.Width(), 64)
			result := f(extend(a, width), newInt(width, n, signed))
			if x, ok := result.(apint); ok && results[1] == "APInt" {
				return x.Trunc(a.Width())
			} else if ok {
				return x.Int64()
			}
			return result
		})})
	}
	order := func(name string, holds func(int) bool) {
		mixed("s"+name, true, [2]string{"bool", "bool"}, func(a, b apint) Object { return holds(a.SCmp(b)) })
		mixed("u"+name, false, [2]string{"bool", "bool"}, func(a, b apint) Object { return holds(a.UCmp(b)) })
	}
	order("lt", func(c int) bool { return c < 0 })
	order("le", func(c int) bool { return c <= 0 })
	order("gt", func(c int) bool { return c > 0 })
	order("ge", func(c int) bool { return c >= 0 })
	divide := func(name, byInteger string, f func(a, b apint) apint) {
		mixed(name, name[0] == 's', [2]string{"APInt", byInteger}, func(a, b apint) Object {
			if b.IsZero() {
				Failf("division by zero")
			}
			return f(a, b)
		})
	}
	divide("sdiv", "APInt", apint.SDiv)
	divide("udiv", "APInt", apint.UDiv)
	divide("srem", "int64_t", apint.SRem)
	divide("urem", "uint64_t", apint.URem)
	t.class("APInt", is[apint], rows).zero = zero(1)
	t.class("APIntOps", nil, []row{
		{"static smin(APInt, APInt) APInt", paired(apint.SMin)},
		{"static smax(APInt, APInt) APInt", paired(apint.SMax)},
		{"static umin(APInt, APInt) APInt", paired(apint.UMin)},
		{"static umax(APInt, APInt) APInt", paired(apint.UMax)},
	})
	t.addFloats()
}

func (t *table) addFloats() {
	type apfloat = number.Float
	both := func(f func(a, b apfloat) apfloat) body {
		return fn2(func(a, b apfloat) apfloat {
			sameFormat(a, b)
			return f(a, b)
		})
	}
	t.class("fltSemantics", is[number.Format], nil)
	t.class("APFloat", is[apfloat], []row{
		{"new(any)", with1(func(r *Run, v Object) apfloat {
			if single, ok := v.(float32); ok {
				return number.NewFloat(number.F32, float64(single))
			}
			return number.NewFloat(number.F64, r.Convert(v, Builtin("double")).(float64))
		})},
		{"new(fltSemantics, APInt)", fn2(func(f number.Format, bits number.Int) apfloat {
			sameWidth(number.Zero(f, false).Bits(), bits)
			return number.FloatFromBits(f, bits)
		})},
		{"new(fltSemantics, uint64_t?)", fn2(func(f number.Format, n uint64) apfloat {
			x, _ := number.FloatFromInt(f, number.NewUint(64, n), false, number.NearestEven)
			return x
		})},
		{"static IEEEhalf() fltSemantics", constant(number.F16)},
		{"static BFloat() fltSemantics", constant(number.BF16)},
		{"static IEEEsingle() fltSemantics", constant(number.F32)},
		{"static IEEEdouble() fltSemantics", constant(number.F64)},
		{"static getZero(fltSemantics, bool?) APFloat", fn2(number.Zero)},
		{"static getOne(fltSemantics, bool?) APFloat", fn2(func(f number.Format, negative bool) apfloat {
			if negative {
				return number.NewFloat(f, -1)
			}
			return number.NewFloat(f, 1)
		})},
		{"static getInf(fltSemantics, bool?) APFloat", fn2(number.Inf)},
		{"static getNaN(fltSemantics, bool?) APFloat", fn2(number.NaN)},
		{"static getQNaN(fltSemantics, bool?) APFloat", fn2(number.NaN)},
		{"static getLargest(fltSemantics, bool?) APFloat", fn2(number.Largest)},
		{"static getSmallest(fltSemantics, bool?) APFloat", fn2(number.Smallest)},
		{"static getSmallestNormalized(fltSemantics, bool?) APFloat", fn2(number.SmallestNormal)},
		{"getSemantics() fltSemantics", fn1(apfloat.Format)},
		{"convertToDouble() double", fn1(apfloat.Float64)},
		{"convertToFloat() float", fn1(func(x apfloat) float32 { return float32(x.Float64()) })},
		{"bitcastToAPInt() APInt", fn1(apfloat.Bits)},
		{"bitwiseIsEqual(APFloat) bool", fn2(func(a, b apfloat) bool { return a == b })},
		{"compare(APFloat) int64_t", fn2(func(a, b apfloat) int {
			sameFormat(a, b)
			return int(a.Compare(b))
		})},
		{"isExactlyValue(double) bool", fn2(apfloat.IsExactly)},
		{"isZero() bool", fn1(apfloat.IsZero)},
		{"isNonZero() bool", fn1(func(x apfloat) bool { return !x.IsZero() })},
		{"isPosZero() bool", fn1(apfloat.IsPosZero)},
		{"isNegZero() bool", fn1(apfloat.IsNegZero)},
		{"isNegative() bool", fn1(apfloat.IsNegative)},
		{"isNaN() bool", fn1(apfloat.IsNaN)},
		{"isInfinity() bool", fn1(apfloat.IsInf)},
		{"isPosInfinity() bool", fn1(isPosInf)},
		{"isNegInfinity() bool", fn1(isNegInf)},
		{"isFinite() bool", fn1(apfloat.IsFinite)},
		{"isNormal() bool", fn1(apfloat.IsNormal)},
		{"isDenormal() bool", fn1(apfloat.IsDenormal)},
		{"isInteger() bool", fn1(apfloat.IsInteger)},
	}, enumCases("cmpLessThan cmpEqual cmpGreaterThan cmpUnordered")...)
	t.free([]row{
		{"neg(APFloat) APFloat", fn1(apfloat.Neg)},
		{"minimum(APFloat, APFloat) APFloat", both(apfloat.Minimum)},
		{"maximum(APFloat, APFloat) APFloat", both(apfloat.Maximum)},
		{"minnum(APFloat, APFloat) APFloat", both(apfloat.MinNum)},
		{"maxnum(APFloat, APFloat) APFloat", both(apfloat.MaxNum)},
	})
}

func isPosInf(x number.Float) bool { return x.IsInf() && !x.IsNegative() }

func isNegInf(x number.Float) bool { return x.IsInf() && x.IsNegative() }
