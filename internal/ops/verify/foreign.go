package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// HidesStructure reports whether e is, or has for its elements, a dialect's type
// or attribute whose shape, elements or width only its C++ can tell.
func HidesStructure(e ir.Entity) bool {
	switch e := e.(type) {
	case *ir.DialectType, *ir.DialectAttr:
		list := interfaces.OfEntity(e)
		return interfaces.ShapedType.In(list) || interfaces.FloatType.In(list) || interfaces.ElementsAttr.In(list)
	case *ir.TypeAttr:
		return HidesStructure(e.Value)
	case ir.Type:
		shape := ir.ShapeOf(e)
		return shape != nil && HidesStructure(shape.Elem)
	}
	return false
}

func anyHidesStructure(types []ir.Type) bool {
	return slices.ContainsFunc(types, func(t ir.Type) bool { return HidesStructure(t) })
}
