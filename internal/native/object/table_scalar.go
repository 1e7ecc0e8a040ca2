package object

import (
	"cmp"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

func (t *table) addScalars() {
	arithmetic := func(name string, is func(Object) bool, convert func(Object) Object) *Class {
		c := t.class(name, is, nil)
		c.zero = convert(int64(0))
		c.from = func(_ *Run, o Object) (Object, bool) {
			if rankOf(o) == notArithmetic {
				return nil, false
			}
			return convert(o), true
		}
		return c
	}
	t.alias(arithmetic("bool", is[bool], func(o Object) Object { return Truth(o) }), "LogicalResult ParseResult")
	t.alias(arithmetic("int", is[int32], func(o Object) Object { return int32(bitsOf(o)) }), "int32_t")
	t.alias(arithmetic("unsigned", is[uint32], func(o Object) Object { return uint32(bitsOf(o)) }), "uint32_t")
	t.alias(arithmetic("int64_t", is[int64], func(o Object) Object { return bitsOf(o) }), "ssize_t ptrdiff_t intptr_t")
	t.alias(arithmetic("uint64_t", is[uint64], func(o Object) Object { return uint64(bitsOf(o)) }), "size_t")
	arithmetic("int8_t", nil, func(o Object) Object { return int32(int8(bitsOf(o))) })
	arithmetic("uint8_t", nil, func(o Object) Object { return int32(uint8(bitsOf(o))) })
	arithmetic("int16_t", nil, func(o Object) Object { return int32(int16(bitsOf(o))) })
	arithmetic("uint16_t", nil, func(o Object) Object { return int32(uint16(bitsOf(o))) })
	arithmetic("double", is[float64], func(o Object) Object { return floatOf(o) })
	arithmetic("float", is[float32], func(o Object) Object { return float32(floatOf(o)) })
	t.class("numeric_limits", nil, nil)

	text := t.class("StringRef", is[string], []row{
		{"str() StringRef", same},
		{"size() size_t", fn1(func(s string) int { return len(s) })},
		{"empty() bool", fn1(func(s string) bool { return s == "" })},
		{"starts_with(StringRef) bool", fn2(strings.HasPrefix)},
		{"ends_with(StringRef) bool", fn2(strings.HasSuffix)},
		{"contains(StringRef) bool", fn2(strings.Contains)},
		{"equals_insensitive(StringRef) bool", fn2(strings.EqualFold)},
		{"lower() StringRef", fn1(strings.ToLower)},
		{"upper() StringRef", fn1(strings.ToUpper)},
	})
	text.zero, text.from = "", func(_ *Run, o Object) (Object, bool) { return textOf(o) }
	t.alias(text, "string StringLiteral Twine")

	optional := t.class("optional", nil, []row{
		{"has_value() bool", fn1(func(o Object) bool { return o != nil })},
		{"value() E", fn1(func(o Object) Object { return Unary("*", o) })},
		{"value_or(any) E", fn2(func(o, other Object) Object { return cmp.Or(o, other) })},
	})
	optional.Optional, optional.from = true, func(_ *Run, o Object) (Object, bool) { return o, true }
	t.alias(optional, "FailureOr")

	t.alias(t.class("function", is[*Lambda], nil), "function_ref")
	t.class("Classes", is[Classes], nil)

	succeeded := func(o Object) bool { return o != nil && o != false }
	operator := func(op string) body {
		return constant(&Lambda{func(r *Run, a []Object) Object { return r.Binary(op, operand(a, 0), operand(a, 1)) }})
	}
	pick := func(op string) body {
		return with2(func(r *Run, x, y Object) Object {
			if Truth(r.Binary(op, y, x)) {
				return y
			}
			return x
		})
	}
	positive := func(n uint64) uint64 {
		if n == 0 {
			Failf("division by zero")
		}
		return n
	}
	t.free([]row{
		{"success() bool", constant(true)},
		{"success(any) bool", fn1(Truth)},
		{"failure() bool", constant(false)},
		{"failure(any) bool", fn1(func(o Object) bool { return !Truth(o) })},
		{"succeeded(any) bool", fn1(succeeded)},
		{"failed(any) bool", fn1(func(o Object) bool { return !succeeded(o) })},
		{"move(any) Self", same},
		{"make_optional(any)", same},
		{"to_string(int64_t) StringRef", fn1(strconv.Itoa)},
		{"min(any, any)", pick("<")},
		{"max(any, any)", pick(">")},
		{"abs(any) Self", with1(func(r *Run, x Object) Object {
			if f, ok := x.(interface{ IsNegative() bool }); ok && f.IsNegative() || !ok && Truth(r.Binary("<", x, int32(0))) {
				return Unary("-", x)
			}
			return x
		})},
		{"sqrt(double) double", fn1(math.Sqrt)},
		{"floor(double) double", fn1(math.Floor)},
		{"ceil(double) double", fn1(math.Ceil)},
		{"isPowerOf2_32(unsigned) bool", fn1(func(n uint32) bool { return bits.OnesCount32(n) == 1 })},
		{"isPowerOf2_64(uint64_t) bool", fn1(func(n uint64) bool { return bits.OnesCount64(n) == 1 })},
		{"Log2_32(unsigned) unsigned", fn1(func(n uint32) int { return bits.Len32(n) - 1 })},
		{"Log2_64(uint64_t) unsigned", fn1(func(n uint64) int { return bits.Len64(n) - 1 })},
		{"divideCeil(uint64_t, uint64_t) uint64_t", fn2(func(a, b uint64) uint64 { return a/positive(b) + min(1, a%b) })},
		{"bitEnumContainsAll(int64_t, int64_t) bool", fn2(func(set, bit int64) bool { return set&bit == bit })},
		{"bitEnumContainsAny(int64_t, int64_t) bool", fn2(func(set, bit int64) bool { return set&bit != 0 })},
		{"bitEnumClear(int64_t, int64_t) int64_t", fn2(func(set, bit int64) int64 { return set &^ bit })},
		{"equal_to() function", operator("==")},
		{"not_equal_to() function", operator("!=")},
		{"less() function", operator("<")},
		{"greater() function", operator(">")},
	})
}

func standardConstants() []named {
	return []named{
		{"nullopt", nil}, {"M_PI", math.Pi}, {"M_E", math.E}, {"M_LN2", math.Ln2}, {"M_SQRT2", math.Sqrt2},
		{"NAN", float32(math.NaN())}, {"INFINITY", float32(math.Inf(1))},
		{"INT32_MIN", int32(math.MinInt32)}, {"INT32_MAX", int32(math.MaxInt32)}, {"UINT32_MAX", uint32(math.MaxUint32)},
		{"INT64_MIN", int64(math.MinInt64)}, {"INT64_MAX", int64(math.MaxInt64)}, {"UINT64_MAX", uint64(math.MaxUint64)},
	}
}

// operand returns argument i of a lambda of the table.
func operand(args []Object, i int) Object {
	if i >= len(args) {
		Failf("a function is called with %d arguments, which is too few", len(args))
	}
	return args[i]
}

// limitsOf returns std::numeric_limits<c>.
func limitsOf(c *Class) *Class {
	var rows []row
	limits := func(lowest, highest Object) {
		rows = append(rows, row{"static lowest()", constant(lowest)}, row{"static max()", constant(highest)})
		if k := rankOf(lowest); k < floatRank {
			rows = append(rows, row{"static min()", constant(lowest)})
		} else {
			rows = append(rows, row{"static infinity()", constant(k.round(math.Inf(1)))}, row{"static quiet_NaN()", constant(k.round(math.NaN()))})
		}
	}
	switch c.Name {
	case "int":
		limits(int32(math.MinInt32), int32(math.MaxInt32))
	case "unsigned":
		limits(uint32(0), uint32(math.MaxUint32))
	case "int64_t":
		limits(int64(math.MinInt64), int64(math.MaxInt64))
	case "uint64_t":
		limits(uint64(0), uint64(math.MaxUint64))
	case "float":
		limits(float32(-math.MaxFloat32), float32(math.MaxFloat32))
	case "double":
		limits(-math.MaxFloat64, math.MaxFloat64)
	}
	return (&Class{Name: "numeric_limits<" + c.Name + ">"}).withRows(rows)
}

// withRows gives a class that is not in the table its members.
func (c *Class) withRows(rows []row) *Class {
	return c.define(func(m *members) {
		for _, each := range rows {
			m.add(builtins(), c, each)
		}
	})
}
