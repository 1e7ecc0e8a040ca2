package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// HidesStructure reports whether e is, or has for its elements, a dialect's type
// or attribute whose shape, elements or width only its C++ can tell.
func HidesStructure(e ir.Entity) bool {
	var def *ir.EntityDef
	switch e := e.(type) {
	case *ir.DialectType:
		def = e.Def
	case *ir.DialectAttr:
		def = e.Def
	case *ir.TypeAttr:
		return HidesStructure(e.Value)
	case ir.Type:
		shape := ir.ShapeOf(e)
		return shape != nil && HidesStructure(shape.Elem)
	}
	return def != nil && slices.ContainsFunc(def.Interfaces, func(class string) bool {
		return class == "ShapedType" || class == "FloatType" || class == "ElementsAttr"
	})
}

func anyHidesStructure(types []ir.Type) bool {
	return slices.ContainsFunc(types, func(t ir.Type) bool { return HidesStructure(t) })
}
