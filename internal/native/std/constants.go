package std

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func constantEntries() []entry {
	return []entry{
		test("IsConstant(value: Value)", "A constant op, such as `arith.constant`, defines the value.",
			func(c invocation) bool { return c.value(0).Constant() != nil }),
		query("ConstantOf(value: Value) -> Attr", "The constant behind the value. Fails if there is none.",
			func(c invocation) call.Handle { return call.OfAttr(c.value(0).Constant()) }),
		query("MakeConstant(type: Type, number: Attr) -> Attr", "The scalar or splat of that type that equals an integer or float. Fails if the type cannot hold it exactly; a signless type holds both signed and unsigned values.", makeConstant),
		query("SplatValueOf(attr: Attr) -> Attr", "The scalar that a splat repeats, or a scalar itself.",
			func(c invocation) call.Handle { return call.OfAttr(scalarOf(c.Context, c.attr(0))) }),
		test("IsSameAttr(a: Attr, b: Attr)", "They are the same attribute, type and all.",
			func(c invocation) bool { return c.attr(0) == c.attr(1) }),
		test("IsZero(x: Attr)", "It is the integer 0, or a float zero of either sign.",
			func(c invocation) bool { return every(c, number.Int.IsZero) || every(c, number.Float.IsZero) }),
		test("IsOne(x: Attr)", "It is the integer or float 1.", func(c invocation) bool {
			isOne := func(n number.Int) bool { // the one bit of an si1 is -1
				return n.IsOne() && (n.Width() > 1 || !readsSigned(ir.ElementType(ir.TypeOf(c.attr(0)))))
			}
			return every(c, isOne) || every(c, func(x number.Float) bool { return x.IsExactly(1) })
		}),
	}
}

// scalarOf returns the number in a scalar or splat, or nil.
func scalarOf(c *ir.Context, a ir.Attribute) ir.Attribute {
	if n, ok := elementwise.Splat[number.Int](a); ok {
		return c.IntegerAttr(ir.ElementType(ir.TypeOf(a)), ir.Int(n))
	}
	if x, ok := elementwise.Splat[number.Float](a); ok {
		return c.FloatAttr(ir.Float(x))
	}
	return nil
}

func makeConstant(c invocation) call.Handle {
	t := c.typ(0)
	if ir.Is[*ir.MemRefType](t) {
		return failure()
	}
	switch given := scalarOf(c.Context, c.attr(1)).(type) {
	case *ir.IntegerAttr:
		n, signed := number.Int(given.Value), readsSigned(given.Type)
		if elem, ok := ir.ElementType(t).(*ir.FloatType); ok {
			if x, status := number.FloatFromInt(elem.Format, n, signed, number.NearestEven); status == 0 && x.IsZero() == n.IsZero() {
				return call.OfAttr(elementwise.Fill(c.Context, t, x))
			}
			return failure()
		}
		return fillExactly(c.Context, t, resize(n, n.Width()+1, signed))
	case *ir.FloatAttr:
		if elem, ok := ir.ElementType(t).(*ir.FloatType); ok {
			if x, status, ok := convert(number.Float(given.Value), elem.Format); ok && status == 0 {
				return call.OfAttr(elementwise.Fill(c.Context, t, x))
			}
		} else if width, ok := integerWidth(t); ok {
			if n, status := number.Float(given.Value).ToInt(width+1, true, number.TowardZero); status == 0 {
				return fillExactly(c.Context, t, n)
			}
		}
	}
	return failure()
}

// fillExactly returns the constant of type t whose value is the signed value of n, if there is one.
func fillExactly(c *ir.Context, t ir.Type, n number.Int) call.Handle {
	width, ok := integerWidth(t)
	sign := signedness(ir.ElementType(t))
	fitsSigned, fitsUnsigned := n.SignificantBits() <= width, !n.IsNegative() && n.ActiveBits() <= width
	if ok && (fitsSigned && sign != ir.Unsigned || fitsUnsigned && sign != ir.Signed) {
		return call.OfAttr(elementwise.Fill(c, t, n.SExt(width)))
	}
	return failure()
}

// integerWidth returns the width of the integers or indices that a type is or holds.
func integerWidth(t ir.Type) (width int, ok bool) {
	elem := ir.ElementType(t)
	width, ok = ir.BitWidth(elem)
	return width, ok && !ir.Is[*ir.FloatType](elem)
}

// signedness takes index for signed.
func signedness(t ir.Type) ir.Signedness {
	if integer, ok := t.(*ir.IntegerType); ok {
		return integer.Signedness
	}
	return ir.Signed
}

func resize(n number.Int, width int, signed bool) number.Int {
	if signed {
		return n.SExt(width)
	}
	return n.ZExt(width)
}

// holdsNumbers reports whether a is of the sort N. For an empty constant only its type tells.
func holdsNumbers[N elementwise.Number](a ir.Attribute) bool {
	t := ir.TypeOf(a)
	if t == nil {
		return false
	}
	if _, wantsFloat := any(*new(N)).(number.Float); wantsFloat {
		return ir.Is[*ir.FloatType](ir.ElementType(t))
	}
	_, ok := integerWidth(t)
	return ok
}

// compute returns f of each pair of elements, as a constant of type t, or nil.
func compute[N elementwise.Number](c *ir.Context, t ir.Type, x, y ir.Attribute, f func(N, N) (N, bool)) ir.Attribute {
	if !holdsNumbers[N](x) {
		return nil
	}
	return elementwise.Binary(c, t, x, y, f)
}

// computeEach is compute for one constant.
func computeEach[N elementwise.Number](c *ir.Context, t ir.Type, x ir.Attribute, f func(N) (N, bool)) ir.Attribute {
	return compute(c, t, x, x, func(n, _ N) (N, bool) { return f(n) })
}

// unary returns the query that is f of each element of a constant.
func unary[N elementwise.Number](name, doc string, f func(N) (N, bool)) entry {
	return query(name+"(x: Attr) -> Attr", doc, func(c invocation) call.Handle {
		return call.OfAttr(computeEach(c.Context, ir.TypeOf(c.attr(0)), c.attr(0), f))
	})
}

// binary is unary for two constants of one type.
func binary[N elementwise.Number](name, doc string, f func(N, N) (N, bool)) entry {
	return query(name+"(a: Attr, b: Attr) -> Attr", doc, func(c invocation) call.Handle {
		return call.OfAttr(compute(c.Context, ir.TypeOf(c.attr(0)), c.attr(0), c.attr(1), f))
	})
}

func total1[N elementwise.Number](f func(N) N) func(N) (N, bool) {
	return func(x N) (N, bool) { return f(x), true }
}

func total2[N elementwise.Number](f func(N, N) N) func(N, N) (N, bool) {
	return func(a, b N) (N, bool) { return f(a, b), true }
}

// divide returns a division that refuses a zero divisor.
func divide[N interface {
	elementwise.Number
	IsZero() bool
}](f func(N, N) N) func(N, N) (N, bool) {
	return func(a, b N) (N, bool) {
		if b.IsZero() {
			return b, false
		}
		return f(a, b), true
	}
}

// every reports whether each element of the only argument passes a test.
func every[N elementwise.Number](c invocation, holds func(N) bool) bool {
	return everyOf(c.Context, c.attr(0), holds)
}

func everyOf[N elementwise.Number](c *ir.Context, a ir.Attribute, holds func(N) bool) bool {
	if n, ok := elementwise.Splat[N](a); ok {
		return holds(n)
	}
	return computeEach(c, ir.TypeOf(a), a, func(n N) (N, bool) { return n, holds(n) }) != nil
}

// comparison returns the test that each pair of elements passes. A scalar or
// splat of any type pairs with each element of the other side.
func comparison[N elementwise.Number](name, doc string, holds func(a, b N) bool) entry {
	return test(name+"(a: Attr, b: Attr)", doc, func(c invocation) bool {
		x, y := c.attr(0), c.attr(1)
		if a, ok := elementwise.Splat[N](x); ok {
			return everyOf(c.Context, y, func(b N) bool { return holds(a, b) })
		}
		if b, ok := elementwise.Splat[N](y); ok {
			return everyOf(c.Context, x, func(a N) bool { return holds(a, b) })
		}
		return compute(c.Context, ir.TypeOf(x), x, y, func(a, b N) (N, bool) { return a, holds(a, b) }) != nil
	})
}
