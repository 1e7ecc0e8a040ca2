package friend_test

import (
	"reflect"
	"testing"

	"github.com/pdl-opt/pdl-opt/ir"
)

// What ir embeds must show its users no field or method.
func TestNothingIsPromoted(t *testing.T) {
	for _, host := range []reflect.Type{
		reflect.TypeFor[ir.Operation](), reflect.TypeFor[ir.Value](), reflect.TypeFor[ir.Context](), reflect.TypeFor[ir.Location](),
		reflect.TypeFor[ir.Rewriter](), reflect.TypeFor[ir.OpDef](),
	} {
		for _, field := range reflect.VisibleFields(host) {
			if field.IsExported() && len(field.Index) > 1 {
				t.Errorf("%s shows the field %s", host, field.Name)
			}
			if field.Anonymous && reflect.PointerTo(field.Type).NumMethod() > 0 {
				t.Errorf("%s shows methods of %s", host, field.Type)
			}
		}
	}
}
