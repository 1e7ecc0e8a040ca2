package constraint

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// MaxIntegerWidth is MLIR's limit.
const MaxIntegerWidth = 1<<24 - 1

// IsVectorElement reports whether vectors, and so all shaped types, may hold t.
// The types of other dialects get the benefit of the doubt.
func IsVectorElement(t ir.Type) bool {
	_, isNumber := ir.BitWidth(t)
	return isNumber || ir.Is[*ir.DialectType](t) || ir.Is[*ir.OpaqueType](t)
}

// IsTensorElement reports whether tensors may hold t.
func IsTensorElement(t ir.Type) bool {
	return IsVectorElement(t) || ir.Is[*ir.ComplexType](t) || ir.Is[*ir.VectorType](t)
}

// IsMemRefElement reports whether memrefs may hold t.
func IsMemRefElement(t ir.Type) bool { return IsTensorElement(t) || ir.Is[*ir.MemRefType](t) }

// HasValidElement reports whether a shaped type may hold its element type.
func HasValidElement(t ir.Type) bool {
	switch t := t.(type) {
	case *ir.VectorType:
		return IsVectorElement(t.Elem)
	case *ir.MemRefType:
		return IsMemRefElement(t.Elem)
	}
	return IsTensorElement(ir.ElementType(t))
}

// HasValidSizes reports whether a shaped type may have its sizes. Those of a vector are static and positive.
func HasValidSizes(t ir.Type) bool {
	vector := ir.Is[*ir.VectorType](t)
	return !slices.ContainsFunc(ir.ShapeOf(t).Dims, func(n int64) bool { return vector && n <= 0 || n < 0 && n != ir.Dynamic })
}
