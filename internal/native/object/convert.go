package object

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/ir"
)

// These convert an object as C++ would without a cast. If it cannot, that is a fault.

func mismatch(o Object, class string) { run.Failf("cannot convert %s to %s", Describe(o), class) }

// handle converts to a class that may be null, as null and {} do.
func handle[T any](o Object, class string) T {
	t, ok := o.(T)
	if l, isList := o.(*List); !ok && o != nil && (!isList || l.Len > 0) {
		mismatch(o, class)
	}
	return t
}

// ToType converts o to a type, which may be nil.
func ToType(o Object) ir.Type { return handle[ir.Type](o, "Type") }

// ToAttr converts o to an attribute, which may be nil.
func ToAttr(o Object) ir.Attribute { return handle[ir.Attribute](o, "Attribute") }

// ToOp converts o to an op, which may be nil.
func ToOp(o Object) *ir.Operation { return handle[*ir.Operation](o, "Operation") }

// ToRegion converts to a region, which may be nil.
func ToRegion(o Object) *ir.Region { return handle[*ir.Region](o, "Region") }

// ToBlock converts to a block, which may be nil.
func ToBlock(o Object) *ir.Block { return handle[*ir.Block](o, "Block") }

// ToValue converts a value, an op of one result, or null.
func ToValue(o Object) *ir.Value {
	if op, ok := o.(*ir.Operation); ok && op.NumResults() == 1 {
		return op.Result(0)
	}
	return handle[*ir.Value](o, "Value")
}

// ToSlice converts a range element by element, or one element to a range of it.
func ToSlice[T comparable](o Object, convert func(Object) T) []T {
	l, ok := o.(*List)
	if !ok && o != nil {
		l = ListOf([]Object{o})
	} else if !ok {
		return nil
	}
	elems := make([]T, 0, min(l.Len, MaxElements))
	for _, each := range l.Elements() {
		var null T
		if elems = append(elems, convert(each)); elems[len(elems)-1] == null {
			run.Failf("%s holds null", Describe(o))
		}
	}
	return elems
}

// ToValues converts a range of values, one value, or an op to its results.
func ToValues(o Object) []*ir.Value {
	if op, ok := o.(*ir.Operation); ok {
		return op.Results()
	}
	return ToSlice(o, ToValue)
}

// ToTypes converts a range of types, or of values to their types.
func ToTypes(o Object) []ir.Type {
	if op, ok := o.(*ir.Operation); ok {
		return ir.TypesOf(op.Results())
	}
	return ToSlice(o, func(each Object) ir.Type {
		if v, ok := each.(*ir.Value); ok {
			return v.Type()
		}
		return ToType(each)
	})
}

// ToAttrs converts a range of attributes, or an ArrayAttr.
func ToAttrs(o Object) []ir.Attribute {
	if array, ok := o.(*ir.ArrayAttr); ok {
		return array.Elems
	}
	return ToSlice(o, ToAttr)
}

// ToInt converts a number. An unsigned one keeps its bits.
func ToInt(o Object) int64 {
	switch o := o.(type) {
	case nil:
	case bool:
		return run.Bool(o).Int()
	case int64:
		return o
	case uint64:
		return int64(o)
	case number.Int: // what getValue gives for an enum's attribute of no known class
		return int64(o.Uint64())
	case float64:
		if !(math.MinInt64 <= o && o < math.MaxInt64) {
			run.Failf("%v does not fit an integer", o)
		}
		return int64(o)
	default:
		mismatch(o, "int64_t")
	}
	return 0
}

// ToFloat converts a number.
func ToFloat(o Object) float64 {
	switch o := o.(type) {
	case float64:
		return o
	case uint64:
		return float64(o)
	case nil, bool, int64:
	default:
		mismatch(o, "double")
	}
	return float64(ToInt(o))
}

// ToText converts a string, or what holds one.
func ToText(o Object) string {
	switch o := o.(type) {
	case *ir.StringAttr:
		return o.Value
	case *ir.OpName:
		return o.String()
	}
	return handle[string](o, "StringRef")
}
