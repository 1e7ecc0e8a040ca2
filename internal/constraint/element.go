package constraint

import "github.com/pdl-opt/pdl-opt/ir"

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
