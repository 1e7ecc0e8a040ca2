package std

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Arithmetic is named after the ops of the arith dialect that it agrees with.
func integerEntries() []entry {
	type Int = number.Int
	return slices.Concat([]entry{
		binary("AddI", "`a + b`, wrapped.", total2(Int.Add)),
		binary("SubI", "`a - b`, wrapped.", total2(Int.Sub)),
		binary("MulI", "`a * b`, wrapped.", total2(Int.Mul)),
		binary("DivSI", "The signed quotient, rounded toward zero. Fails on overflow.", divideSigned(Int.SDiv)),
		binary("DivUI", "The unsigned quotient.", divide(Int.UDiv)),
		binary("CeilDivSI", "The signed quotient, rounded up. Fails on overflow.", divideSigned(Int.SCeilDiv)),
		binary("CeilDivUI", "The unsigned quotient, rounded up.", divide(Int.UCeilDiv)),
		binary("FloorDivSI", "The signed quotient, rounded down. Fails on overflow.", divideSigned(Int.SFloorDiv)),
		binary("RemSI", "The signed remainder, which has the sign of `a`.", divide(Int.SRem)),
		binary("RemUI", "The unsigned remainder.", divide(Int.URem)),
		binary("MinSI", "The lesser signed value.", total2(Int.SMin)),
		binary("MinUI", "The lesser unsigned value.", total2(Int.UMin)),
		binary("MaxSI", "The greater signed value.", total2(Int.SMax)),
		binary("MaxUI", "The greater unsigned value.", total2(Int.UMax)),
		binary("AndI", "The bits set in both.", total2(Int.And)),
		binary("OrI", "The bits set in either.", total2(Int.Or)),
		binary("XOrI", "The bits set in just one.", total2(Int.Xor)),
		binary("ShLI", "`a << b`. Fails unless `b` is below the width.", shift(Int.Shl)),
		binary("ShRSI", "`a >> b`, filled with the sign. Fails unless `b` is below the width.", shift(Int.AShr)),
		binary("ShRUI", "`a >> b`, filled with zeros. Fails unless `b` is below the width.", shift(Int.LShr)),
		unary("NegI", "`-x`, wrapped.", total1(Int.Neg)),
		unary("NotI", "`x` with each bit flipped.", total1(Int.Not)),
		unary("AbsI", "The magnitude of the signed value, wrapped.", total1(Int.Abs)),
		unary("Log2", "The `k` of which the unsigned value is `2^k`, in the type of `x`. Fails if there is none.", exactLog2),
		query("CastSI(x: Attr, type: Type) -> Attr", "`x` sign-extended or truncated to the element type of `type`.",
			func(c invocation) call.Handle { return castInteger(c, true) }),
		query("CastUI(x: Attr, type: Type) -> Attr", "`x` zero-extended or truncated to the element type of `type`.",
			func(c invocation) call.Handle { return castInteger(c, false) }),
		test("IsPowerOfTwo(x: Attr)", "Exactly one bit is set.", func(c invocation) bool { return every(c, Int.IsPowerOfTwo) }),
		test("IsAllOnes(x: Attr)", "Every bit is set.", func(c invocation) bool { return every(c, Int.IsAllOnes) }),
	}, integerComparisons("SI", "signed", true), integerComparisons("UI", "unsigned", false))
}

func integerComparisons(suffix, adjective string, signed bool) []entry {
	return comparisons(suffix, ", as "+adjective+" values.", func(a, b number.Int) number.Ordering {
		width := max(a.Width(), b.Width()) + 1
		return [...]number.Ordering{number.Less, number.Equal, number.Greater}[1+resize(a, width, signed).SCmp(resize(b, width, signed))]
	})
}

// comparisons returns the five tests of one way to order numbers.
func comparisons[N elementwise.Number](suffix, manner string, order func(a, b N) number.Ordering) []entry {
	among := func(name, operator string, allowed ...number.Ordering) entry {
		return comparison(name+suffix, "`a "+operator+" b`"+manner, func(a, b N) bool { return slices.Contains(allowed, order(a, b)) })
	}
	return []entry{
		among("IsEqual", "==", number.Equal),
		among("IsLess", "<", number.Less),
		among("IsLessOrEqual", "<=", number.Less, number.Equal),
		among("IsGreater", ">", number.Greater),
		among("IsGreaterOrEqual", ">=", number.Greater, number.Equal),
	}
}

func divideSigned(f func(a, b number.Int) number.Int) func(a, b number.Int) (number.Int, bool) {
	return func(a, b number.Int) (number.Int, bool) {
		if b.IsZero() || a.IsMinSigned() && b.IsAllOnes() {
			return b, false
		}
		return f(a, b), true
	}
}

func shift(f func(number.Int, uint) number.Int) func(a, b number.Int) (number.Int, bool) {
	return func(a, b number.Int) (number.Int, bool) {
		return f(a, b.ShiftAmount()), b.ShiftAmount() < uint(a.Width())
	}
}

func exactLog2(x number.Int) (number.Int, bool) {
	return number.NewInt(x.Width(), int64(x.Log2())), x.IsPowerOfTwo()
}

func castInteger(c invocation, signed bool) call.Handle {
	width, ok := integerWidth(c.typ(1))
	if !ok {
		return failure()
	}
	return cast(c, func(n number.Int) (number.Int, bool) { return resize(n, width, signed), true })
}

// cast converts each element of the first argument to the element type of the second.
func cast[N elementwise.Number](c invocation, f func(N) (N, bool)) call.Handle {
	from := ir.TypeOf(c.attr(0))
	if from == nil {
		return failure()
	}
	return call.OfAttr(computeEach(c.Context, c.Context.WithElement(from, ir.ElementType(c.typ(1))), c.attr(0), f))
}
