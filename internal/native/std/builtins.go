package std

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/libm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// builtinEntries returns the natives that AMD's fork of PDL (Xilinx/llvm-aie)
// registers. Unlike ours, they take only scalars, find signedness in the type,
// and fail on overflow.
func builtinEntries() []entry {
	type Int = number.Int
	type Float = number.Float
	const twoScalars, oneScalar = "(a: Attr, b: Attr) -> Attr", "(x: Attr) -> Attr"
	equality := test("__builtin_equals(a: Attr, b: Attr)", "They are the same attribute, or floats of one type that compare equal.", equals)
	equality.cpp = "BuiltinEquals"
	return slices.Concat(
		twins("add", twoScalars, "`a + b`.", checked(Int.SAddOverflow, Int.UAddOverflow, Float.Add)),
		twins("sub", twoScalars, "`a - b`.", checked(Int.SSubOverflow, Int.USubOverflow, Float.Sub)),
		twins("mul", twoScalars, "`a * b`.", checked(Int.SMulOverflow, Int.UMulOverflow, Float.Mul)),
		twins("div", twoScalars, "`a / b`.", checked(orFault(divideSigned(Int.SDiv)), orFault(divide(Int.UDiv)), Float.Div)),
		twins("mod", twoScalars, "The remainder of `a / b`.", checked(orFault(divide(Int.SRem)), orFault(divide(Int.URem)), Float.Mod)),
		twins("exp2", oneScalar, "`2^x`. A float result must be a normal number.", scalar(exp2Integer, exp2Float)),
		twins("log2", oneScalar, "The logarithm of a positive float of at most 64 bits, or of an integer that is a power of two.", scalar(log2Integer, log2Float)),
		twins("abs", oneScalar, "The magnitude. That of a signless integer is taken as signed, and wraps.", scalar(absInteger, total1(Float.Abs))),
		pair("ArrayAppend", "__builtin_addElemToArrayAttr", "Constraint", "Rewriter", "(array: Attr, element: Attr) -> Attr", "As `ArrayAppend`.", arrayAppend),
		pair("DictSet", "__builtin_addEntryToDictionaryAttr", "_constraint", "_rewrite", "(dict: Attr, name: Attr, value: Attr) -> Attr", "As `DictSet`.", dictSet),
		[]entry{equality},
	)
}

func twins(name, signature, doc string, result func(invocation) call.Handle) []entry {
	return pair("Builtin"+strings.ToUpper(name[:1])+name[1:], "__builtin_"+name, "Constraint", "Rewrite", signature, doc, result)
}

// pair returns a query that has one name as a constraint and another as a rewrite.
func pair(cpp, stem, constraintEnding, rewriteEnding, signature, doc string, result func(invocation) call.Handle) []entry {
	constraint := query(stem+constraintEnding+signature, doc, result)
	rewrite := query(stem+rewriteEnding+signature, "The same, in a rewrite.", result)
	constraint.rewrite, rewrite.constraint = false, false
	constraint.cpp, rewrite.cpp = cpp, cpp
	return []entry{constraint, rewrite}
}

// A faulting is an operation on integers that reports whether it went wrong.
type faulting func(a, b number.Int) (_ number.Int, fault bool)

func orFault(f func(a, b number.Int) (_ number.Int, ok bool)) faulting {
	return func(a, b number.Int) (number.Int, bool) {
		n, ok := f(a, b)
		return n, !ok
	}
}

// checked returns an operation on two scalars of one type. Signless integers count as unsigned.
func checked(signed, unsigned faulting, float func(a, b number.Float) number.Float) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if ir.TypeOf(c.attr(0)) != ir.TypeOf(c.attr(1)) {
			return failure()
		}
		return scalar(func(a number.Int, sign ir.Signedness) (number.Int, bool) {
			b, ok := c.attr(1).(*ir.IntegerAttr)
			if !ok {
				return a, false
			}
			operation := unsigned
			if sign == ir.Signed {
				operation = signed
			}
			n, fault := operation(a, number.Int(b.Value))
			return n, !fault
		}, func(a number.Float) (number.Float, bool) {
			if b, ok := c.attr(1).(*ir.FloatAttr); ok {
				return quietly(float, a, number.Float(b.Value))
			}
			return a, false
		})(c)
	}
}

// quietly returns f(a, b), and whether it raises no exception other than inexact.
func quietly(f func(a, b number.Float) number.Float, a, b number.Float) (number.Float, bool) {
	result := f(a, b)
	switch {
	case a.IsNaN() || b.IsNaN():
		return result, !a.IsSignaling() && !b.IsSignaling()
	case a.IsInf() || b.IsInf():
		return result, !result.IsNaN()
	}
	wide := f(widest(a), widest(b))
	_, status, ok := convert(wide, a.Format())
	if format := a.Format(); !format.HasNaN() && wide.Abs().Compare(widest(number.Largest(format, false))) == number.Greater {
		return result, false // such a format saturates, and reports no overflow
	}
	return result, ok && wide.IsFinite() && !status.Has(number.Overflow|number.Underflow)
}

// scalar returns an operation on the first argument, whose type the result keeps.
func scalar(integer func(number.Int, ir.Signedness) (number.Int, bool), float func(number.Float) (number.Float, bool)) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		switch a := c.attr(0).(type) {
		case *ir.IntegerAttr:
			if n, ok := integer(number.Int(a.Value), signedness(a.Type)); ok {
				return call.OfAttr(c.Context.IntegerAttr(a.Type, ir.Int(n)))
			}
		case *ir.FloatAttr:
			if x, ok := float(number.Float(a.Value)); ok {
				return call.OfAttr(elementwise.Fill(c.Context, a.Type, x))
			}
		}
		return failure()
	}
}

func exp2Integer(n number.Int, sign ir.Signedness) (number.Int, bool) {
	power := number.NewUint(n.Width(), 1).Shl(n.ShiftAmount())
	if sign == ir.Signed {
		return power, n.IsNegative() || power.IsPositive() // a fraction is cut to 0
	}
	return power, !power.IsZero()
}

func exp2Float(x number.Float) (number.Float, bool) {
	switch x.Format() {
	case number.F64:
		x = libm.Exp2(x)
	case number.F32, number.F16, number.BF16:
		x = rounded(libm.Exp2(rounded(x, number.F32)), x.Format())
	default:
		return x, false
	}
	return x, x.IsNormal()
}

func log2Integer(n number.Int, sign ir.Signedness) (number.Int, bool) {
	k, ok := exactLog2(n)
	return k, ok && (sign != ir.Signed || n.IsPositive())
}

func log2Float(x number.Float) (number.Float, bool) {
	if x.Format() == number.F80 || x.Format() == number.F128 || x.IsZero() || x.IsSignaling() || x.IsNegative() && !x.IsNaN() {
		return x, false
	}
	result, status, ok := convert(libm.Log2(rounded(x, number.F64)), x.Format())
	return result, ok && status&^(number.Inexact|number.LosesInfo) == 0 && result.IsNaN() == x.IsNaN()
}

func absInteger(n number.Int, sign ir.Signedness) (number.Int, bool) {
	if sign == ir.Unsigned {
		return n, true
	}
	return n.Abs(), sign == ir.Signless || !n.IsMinSigned()
}

func equals(c invocation) bool {
	a, _ := c.attr(0).(*ir.FloatAttr)
	b, _ := c.attr(1).(*ir.FloatAttr)
	if a != nil && b != nil && a.Type == b.Type {
		return number.Float(a.Value).Compare(number.Float(b.Value)) == number.Equal
	}
	return c.attr(0) == c.attr(1)
}
