package native

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// convert converts o to the class of the table that goes with T.
func convert[T any](r *object.Run, o Object, class string) T {
	return object.As[T](r.Convert(o, object.Builtin(class)))
}

func convertAll[T any](r *object.Run, o Object, elem string) []T {
	return object.As[[]T](r.Convert(o, object.ListClass(object.Builtin(elem))))
}

// As converts a result to a bool, int64, float64, string, ir.Type, ir.Attribute,
// *ir.Value, *ir.Operation, []ir.Type, []ir.Attribute or []*ir.Value, as C++ would
// without a cast. Null gives a nil type, attribute, value or op.
func As[T any](o Object) (t T, err error) {
	defer object.Catch(&err)
	r, class := &object.Run{}, ""
	switch any(&t).(type) {
	case *bool:
		return any(object.Truth(o)).(T), nil
	case *int64:
		class = "int64_t"
	case *float64:
		class = "double"
	case *string:
		class = "StringRef"
	case *ir.Type:
		class = "Type"
	case *ir.Attribute:
		class = "Attribute"
	case **ir.Value:
		class = "Value"
	case **ir.Operation:
		class = "Operation"
	case *[]ir.Type:
		class = "TypeRange"
	case *[]*ir.Value:
		class = "ValueRange"
	case *[]ir.Attribute:
		return any(convertAll[ir.Attribute](r, o, "Attribute")).(T), nil
	default:
		return t, fmt.Errorf("no object converts to %T", t)
	}
	return convert[T](r, object.Of(o), class), nil
}

// FromHandle returns what a handle refers to.
func FromHandle(h call.Handle) Object {
	if h.IsNull() {
		return nil
	}
	switch h.Kind() {
	case call.Attribute:
		return h.Attr()
	case call.Operation:
		return h.Op()
	case call.Type:
		return h.Type()
	case call.Value:
		return h.Value()
	case call.AttributeRange:
		return object.ListOf(h.Attrs())
	case call.OperationRange:
		return object.ListOf(h.Ops())
	case call.TypeRange:
		return object.ListOf(h.Types())
	}
	return object.ListOf(h.Values())
}

// ToHandle converts an object to a handle of the given kind.
func ToHandle(o Object, kind call.Kind) (_ call.Handle, err error) {
	defer object.Catch(&err)
	return toHandle(&object.Run{}, object.Of(o), kind), nil
}

func toHandle(r *object.Run, o Object, kind call.Kind) call.Handle {
	if o == nil {
		return call.Null(kind)
	}
	if l, ok := o.(*object.List); ok && l.Len == 1 && kind <= call.Value {
		o = l.At(0) // as in "{$0}"
	}
	switch kind {
	case call.Attribute:
		return call.OfAttr(convert[ir.Attribute](r, o, "Attribute"))
	case call.Operation:
		return call.OfOp(convert[*ir.Operation](r, o, "Operation"))
	case call.Type:
		return call.OfType(convert[ir.Type](r, o, "Type"))
	case call.Value:
		return call.OfValue(convert[*ir.Value](r, o, "Value"))
	case call.AttributeRange:
		return call.OfAttrs(convertAll[ir.Attribute](r, o, "Attribute"))
	case call.OperationRange:
		return call.OfOps(convertAll[*ir.Operation](r, o, "Operation"))
	case call.TypeRange:
		return call.OfTypes(convert[[]ir.Type](r, o, "TypeRange"))
	}
	return call.OfValues(convert[[]*ir.Value](r, o, "ValueRange"))
}

// naturalKind returns the kind of handle that suits o. An empty range is one of values.
func naturalKind(o Object) call.Kind {
	one, many := call.Value, call.ValueRange
	l, isList := o.(*object.List)
	if isList && l.Len > 0 {
		o = l.At(0)
	}
	switch o.(type) {
	case ir.Attribute, nil:
		one, many = call.Attribute, call.AttributeRange
	case *ir.Operation:
		one, many = call.Operation, call.OperationRange
	case ir.Type:
		one, many = call.Type, call.TypeRange
	}
	if isList {
		return many
	}
	return one
}
