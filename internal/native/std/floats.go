package std

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func floatEntries() []entry {
	type Float = number.Float
	return append([]entry{
		binary("AddF", "`a + b`.", total2(Float.Add)),
		binary("SubF", "`a - b`.", subtract),
		binary("MulF", "`a * b`.", total2(Float.Mul)),
		binary("DivF", "`a / b`.", divide(Float.Div)),
		binary("RemF", "The remainder that has the sign of `a`, as C's `fmod`.", remainder),
		binary("MinimumF", "The lesser, or a NaN if either is one.", total2(Float.Minimum)),
		binary("MaximumF", "The greater, or a NaN if either is one.", total2(Float.Maximum)),
		unary("NegF", "`x` with the other sign.", total1(Float.Neg)),
		unary("AbsF", "`x` without its sign.", total1(Float.Abs)),
		query("CastF(x: Attr, type: Type) -> Attr", "`x` rounded to the element type of `type`.", castFloat),
		test("IsFinite(x: Attr)", "It is neither an infinity nor a NaN.", func(c invocation) bool { return every(c, Float.IsFinite) }),
		test("IsNaN(x: Attr)", "It is a NaN.", func(c invocation) bool { return every(c, Float.IsNaN) }),
	}, comparisons("F", ", and neither is a NaN.", func(a, b Float) number.Ordering {
		if a.Format() != b.Format() {
			a, b = widest(a), widest(b)
		}
		return a.Compare(b)
	})...)
}

// A format with no zero rounds it to the least number, which would pass for exact.
func subtract(a, b number.Float) (number.Float, bool) {
	return a.Sub(b), a.Format().HasZero() || a.Compare(b) != number.Equal
}

func remainder(a, b number.Float) (number.Float, bool) {
	return a.Mod(b), !b.IsZero() && (a.Format().HasZero() || !widest(a).Mod(widest(b)).IsZero())
}

// convert returns x in a format, and whether that has anything like it.
func convert(x number.Float, to number.Format) (_ number.Float, status number.Status, ok bool) {
	result, status := x.Convert(to, number.NearestEven)
	return result, status, result.IsRepresentable() && (to.HasZero() || !x.IsZero())
}

func castFloat(c invocation) call.Handle {
	to, ok := ir.ElementType(c.typ(1)).(*ir.FloatType)
	if !ok {
		return failure()
	}
	return cast(c, func(x number.Float) (number.Float, bool) {
		x, _, ok := convert(x, to.Format)
		return x, ok
	})
}

func rounded(x number.Float, to number.Format) number.Float {
	x, _ = x.Convert(to, number.NearestEven)
	return x
}

// widest returns x in the format that holds the numbers of all others.
func widest(x number.Float) number.Float { return rounded(x, number.F128) }
