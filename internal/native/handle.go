package native

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// As converts a result to a bool, int64, float64, string, ir.Type, ir.Attribute,
// *ir.Value, *ir.Operation, []ir.Type, []ir.Attribute or []*ir.Value, as C++ would
// without a cast. Null gives a nil type, attribute, value or op.
func As[T any](o Object) (t T, err error) {
	defer object.Catch(&err)
	switch o = object.Of(o); p := any(&t).(type) {
	case *bool:
		*p = object.Truth(o)
	case *int64:
		*p = object.ToInt(o)
	case *float64:
		*p = object.ToFloat(o)
	case *string:
		*p = object.ToText(o)
	case *ir.Type:
		*p = object.ToType(o)
	case *ir.Attribute:
		*p = object.ToAttr(o)
	case **ir.Value:
		*p = object.ToValue(o)
	case **ir.Operation:
		*p = object.ToOp(o)
	case *[]ir.Type:
		*p = object.ToTypes(o)
	case *[]*ir.Value:
		*p = object.ToValues(o)
	case *[]ir.Attribute:
		*p = object.ToAttrs(o)
	default:
		return t, fmt.Errorf("no object converts to %T", t)
	}
	return t, nil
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
	case call.Region:
		return h.Region()
	case call.Block:
		return h.Block()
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
	return toHandle(object.Of(o), kind), nil
}

func toHandle(o Object, kind call.Kind) call.Handle {
	if o == nil {
		return call.Null(kind)
	}
	if l, ok := o.(*object.List); ok && l.Len == 1 && kind <= call.Value {
		o = l.At(0) // as in "{$0}"
	}
	switch kind {
	case call.Attribute:
		return call.OfAttr(object.ToAttr(o))
	case call.Operation:
		return call.OfOp(object.ToOp(o))
	case call.Type:
		return call.OfType(object.ToType(o))
	case call.Value:
		return call.OfValue(object.ToValue(o))
	case call.Region:
		return call.OfRegion(object.ToRegion(o))
	case call.Block:
		return call.OfBlock(object.ToBlock(o))
	case call.AttributeRange:
		return call.OfAttrs(object.ToAttrs(o))
	case call.OperationRange:
		return call.OfOps(object.ToSlice(o, object.ToOp))
	case call.TypeRange:
		return call.OfTypes(object.ToTypes(o))
	}
	return call.OfValues(object.ToValues(o))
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
