package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// HidesStructure reports whether e is, or has for its elements, a dialect's type
// or attribute whose shape, elements or width only C++ that is not at hand can tell.
func HidesStructure(e ir.Entity) bool {
	switch e := e.(type) {
	case *ir.DialectType, *ir.DialectAttr:
		return slices.ContainsFunc(interfaces.OfEntity(e), func(i ir.Interface) bool {
			bare, _ := i.(interfaces.Declared)
			return bare == interfaces.ShapedType || bare == interfaces.FloatType || bare == interfaces.ElementsAttr
		})
	case *ir.TypeAttr:
		return HidesStructure(e.Value)
	case ir.Type:
		shape := interfaces.ShapeOf(e)
		return shape != nil && HidesStructure(shape.Elem)
	}
	return false
}

func anyHidesStructure(types []ir.Type) bool {
	return slices.ContainsFunc(types, func(t ir.Type) bool { return HidesStructure(t) })
}
