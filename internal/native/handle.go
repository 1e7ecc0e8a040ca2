package native

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/bytecode"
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
func FromHandle(h bytecode.Handle) Object {
	if h.IsNull() {
		return nil
	}
	switch h.Kind() {
	case bytecode.Attribute:
		return h.Attr()
	case bytecode.Operation:
		return h.Op()
	case bytecode.Type:
		return h.Type()
	case bytecode.Value:
		return h.Value()
	case bytecode.AttributeRange:
		return object.ListOf(h.Attrs())
	case bytecode.OperationRange:
		return object.ListOf(h.Ops())
	case bytecode.TypeRange:
		return object.ListOf(h.Types())
	}
	return object.ListOf(h.Values())
}

// ToHandle converts an object to a handle of the given kind.
func ToHandle(o Object, kind bytecode.Kind) (_ bytecode.Handle, err error) {
	defer object.Catch(&err)
	return toHandle(&object.Run{}, object.Of(o), kind), nil
}

func toHandle(r *object.Run, o Object, kind bytecode.Kind) bytecode.Handle {
	if o == nil {
		return bytecode.Null(kind)
	}
	if l, ok := o.(*object.List); ok && l.Len == 1 && kind <= bytecode.Value {
		o = l.At(0) // as in "{$0}"
	}
	switch kind {
	case bytecode.Attribute:
		return bytecode.OfAttr(convert[ir.Attribute](r, o, "Attribute"))
	case bytecode.Operation:
		return bytecode.OfOp(convert[*ir.Operation](r, o, "Operation"))
	case bytecode.Type:
		return bytecode.OfType(convert[ir.Type](r, o, "Type"))
	case bytecode.Value:
		return bytecode.OfValue(convert[*ir.Value](r, o, "Value"))
	case bytecode.AttributeRange:
		return bytecode.OfAttrs(convertAll[ir.Attribute](r, o, "Attribute"))
	case bytecode.OperationRange:
		return bytecode.OfOps(convertAll[*ir.Operation](r, o, "Operation"))
	case bytecode.TypeRange:
		return bytecode.OfTypes(convert[[]ir.Type](r, o, "TypeRange"))
	}
	return bytecode.OfValues(convert[[]*ir.Value](r, o, "ValueRange"))
}

// naturalKind returns the kind of handle that suits o. An empty range is one of values.
func naturalKind(o Object) bytecode.Kind {
	one, many := bytecode.Value, bytecode.ValueRange
	l, isList := o.(*object.List)
	if isList && l.Len > 0 {
		o = l.At(0)
	}
	switch o.(type) {
	case ir.Attribute, nil:
		one, many = bytecode.Attribute, bytecode.AttributeRange
	case *ir.Operation:
		one, many = bytecode.Operation, bytecode.OperationRange
	case ir.Type:
		one, many = bytecode.Type, bytecode.TypeRange
	}
	if isList {
		return many
	}
	return one
}
