package object

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A matcher is a function of one value, op or attribute, so a script can write one too.
func matcher(match func(r *Run, subject Object) bool) *Lambda {
	return &Lambda{func(r *Run, args []Object) Object { return match(r, operand(args, 0)) }}
}

// opOf returns an op, or the one that defines a value, or nil.
func opOf(subject Object) *ir.Operation {
	if v, ok := subject.(*ir.Value); ok {
		return v.DefiningOp()
	}
	op, _ := subject.(*ir.Operation)
	return op
}

// constantOf returns an attribute, or the one behind a value or op, or nil.
func constantOf(subject Object) ir.Attribute {
	if op := opOf(subject); op != nil && op.NumResults() == 1 {
		return op.Result(0).Constant()
	}
	attr, _ := subject.(ir.Attribute)
	return attr
}

// scalarOf returns the APInt or APFloat of a constant or a splat, or nil.
func (r *Run) scalarOf(subject Object) Object {
	attr := constantOf(subject)
	if op := opOf(subject); attr != nil && op != nil {
		if t := op.Result(0).Type(); !isNumber(t) && !ir.Is[*ir.VectorType](t) && !Builtin("RankedTensorType").Has(t) {
			return nil
		}
	}
	if dense, ok := attr.(*ir.DenseAttr); ok && dense.IsSplat() {
		attr = r.Context.Element(dense, 0)
	}
	switch attr := attr.(type) {
	case *ir.IntegerAttr:
		return number.Int(attr.Value)
	case *ir.FloatAttr:
		return number.Float(attr.Value)
	}
	return nil
}

// bind stores o in a variable, if there is one, and reports whether o is of the variable's class.
func (ref *Ref) bind(o Object) bool {
	if ref == nil || !ref.Class.Has(o) {
		return ref == nil && o != nil
	}
	*ref.Slot = o
	return true
}

func scalarMatcher[T any](accept func(T) bool) body {
	return constant(matcher(func(r *Run, subject Object) bool { return where(accept)(r.scalarOf(subject)) }))
}

func (t *table) addMatchers() {
	t.class("Out", is[*Ref], []row{
		{"new()", with0(func(*Run) *Ref { return &Ref{Slot: new(Object)} })},
		{"get()", fn1(func(ref *Ref) Object { return *ref.Slot })},
		{"set(any)", fn2(func(ref *Ref, o Object) Object {
			*ref.Slot = o
			return nil
		})},
	})
	binder := func(is func(Object) bool) body {
		return fn1(func(out *Ref) *Lambda {
			return matcher(func(r *Run, subject Object) bool { return is(r.scalarOf(subject)) && out.bind(r.scalarOf(subject)) })
		})
	}
	satisfying := func(is func(Object) bool) body {
		return fn1(func(f *Lambda) *Lambda {
			return matcher(func(r *Run, subject Object) bool {
				return is(r.scalarOf(subject)) && Truth(r.Apply(f, r.scalarOf(subject)))
			})
		})
	}
	t.free([]row{
		{"matchPattern(any, function) bool", with2(func(r *Run, subject Object, m *Lambda) bool {
			if op := opOf(subject); op != nil {
				return Truth(r.Apply(m, op))
			}
			return is[ir.Attribute](subject) && Truth(r.Apply(m, subject))
		})},
		{"m_Constant(Out?) function", fn1(func(out *Ref) *Lambda {
			return matcher(func(_ *Run, subject Object) bool { return out.bind(constantOf(subject)) })
		})},
		{"m_ConstantInt(Out) function", binder(is[number.Int])},
		{"m_ConstantFloat(Out) function", binder(is[number.Float])},
		{"m_Zero() function", scalarMatcher(number.Int.IsZero)},
		{"m_NonZero() function", scalarMatcher(func(x number.Int) bool { return !x.IsZero() })},
		{"m_One() function", scalarMatcher(number.Int.IsOne)},
		{"m_AnyZeroFloat() function", scalarMatcher(number.Float.IsZero)},
		{"m_PosZeroFloat() function", scalarMatcher(number.Float.IsPosZero)},
		{"m_NegZeroFloat() function", scalarMatcher(number.Float.IsNegZero)},
		{"m_OneFloat() function", scalarMatcher(func(x number.Float) bool { return x.IsExactly(1) })},
		{"m_NaNFloat() function", scalarMatcher(number.Float.IsNaN)},
		{"m_PosInfFloat() function", scalarMatcher(isPosInf)},
		{"m_NegInfFloat() function", scalarMatcher(isNegInf)},
		{"constant_int_predicate_matcher(function) function", satisfying(is[number.Int])},
		{"constant_float_predicate_matcher(function) function", satisfying(is[number.Float])},
		{"m_Any(Out?) function", fn1(func(out *Ref) *Lambda {
			return matcher(func(_ *Run, subject Object) bool { return out.bind(subject) })
		})},
		{"m_Val(Value) function", fn1(func(v *ir.Value) *Lambda {
			return matcher(func(_ *Run, subject Object) bool { return subject == v })
		})},
		{"m_Attr(StringRef, Out?) function", fn2(func(name string, out *Ref) *Lambda {
			return matcher(func(_ *Run, subject Object) bool { return opOf(subject) != nil && out.bind(opOf(subject).Attr(name)) })
		})},
		{"m_Op(StringRef) function", fn1(func(name string) *Lambda {
			return matcher(func(_ *Run, subject Object) bool { return opOf(subject) != nil && opOf(subject).Is(name) })
		})},
		{"m_Op<T>(function...) function", fn2(func(class Classes, operands *List) *Lambda {
			return matcher(func(r *Run, subject Object) bool {
				op := opOf(subject)
				return class.admits(Of(op)) && (operands.Len == 0 || operands.Len == op.NumOperands()) &&
					r.find(operands, func(i int, m Object) bool { return !Truth(r.Apply(m.(*Lambda), op.Operand(i))) }) == operands.Len
			})
		})},
		{"getConstantIntValue(any) optional<int64_t>", fn1(func(subject Object) Object {
			if attr, ok := constantOf(subject).(*ir.IntegerAttr); ok {
				return signedValue(number.Int(attr.Value))
			}
			return nil
		})},
	})
}
