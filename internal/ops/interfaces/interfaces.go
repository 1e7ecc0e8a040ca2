// Package interfaces has the interfaces of MLIR that pdl-opt knows.
//
// A definition lists what it implements, and a caller asks the definition:
//
//	Interfaces: ir.Interfaces{interfaces.LoopLike, interfaces.RegionBranch{Edges: forEdges}}
//
//	interfaces.LoopLike.In(op.Interfaces())
//	branch, ok := ir.InterfaceOf[interfaces.RegionBranch](op.Interfaces())
//
// An interface is a struct of hooks once something calls its methods, and a
// Declared until then. Whoever needs the hooks must allow for a definition that
// only declares the class, as those from ODS do.
package interfaces

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Declared is an interface or trait of which only the class is known.
type Declared string

// Declare returns the interface or trait of a C++ class, such as "::mlir::ShapedType".
func Declare(class string) Declared {
	return Declared(strings.TrimPrefix(strings.TrimPrefix(class, "::"), "mlir::"))
}

// Class implements ir.Interface.
func (d Declared) Class() string { return string(d) }

// In reports whether a definition has the interface, with or without its hooks.
func (d Declared) In(list ir.Interfaces) bool { return list.Has(string(d)) }

// Interfaces of ops.
const (
	Branch              Declared = "BranchOpInterface"
	Call                Declared = "CallOpInterface"
	Callable            Declared = "CallableOpInterface"
	Function            Declared = "FunctionOpInterface"
	InParallel          Declared = "InParallelOpInterface"
	LoopLike            Declared = "LoopLikeOpInterface"
	OffsetSizeAndStride Declared = "OffsetSizeAndStrideOpInterface"
	SelectLike          Declared = "SelectLikeOpInterface"
	ShapedDim           Declared = "ShapedDimOpInterface"

	ArithFastMath        Declared = "arith::ArithFastMathInterface"
	ArithIntegerOverflow Declared = "arith::ArithIntegerOverflowFlagsInterface"
	ArithRoundingMode    Declared = "arith::ArithRoundingModeInterface"

	TosaElementwise Declared = "OpTrait::tosa::TosaElementwiseOperator"
	TosaShape       Declared = "OpTrait::tosa::TosaShapeOperator"
)

// Interfaces of types and attributes.
const (
	FloatType         Declared = "FloatType"
	MemRefElementType Declared = "MemRefElementTypeInterface"
	PtrLikeType       Declared = "PtrLikeTypeInterface"
	ShapedType        Declared = "ShapedType"
	VectorElementType Declared = "VectorElementTypeInterface"

	ElementsAttr     Declared = "ElementsAttr"
	TypedAttr        Declared = "TypedAttr"
	MemRefLayoutAttr Declared = "MemRefLayoutAttrInterface"
	PoisonAttr       Declared = "ub::PoisonAttrInterface"
)

// IsTracked reports whether every built-in op that implements i in MLIR lists it.
// Of MLIR's other interfaces, to ask a built-in op would be to guess.
func IsTracked(i ir.Interface) bool {
	return slices.ContainsFunc(ir.Interfaces{
		Branch, Call, Callable, Function, InParallel, LoopLike, OffsetSizeAndStride, SelectLike, ShapedDim,
		ArithFastMath, ArithIntegerOverflow, ArithRoundingMode,
		DestinationStyle{}, ParallelCombining{}, RegionBranch{}, ViewLike{}, Allocation, Masking, Maskable{},
		Structured{}, Contraction, Convolution, Fill, Relayout, TosaElementwise, TosaShape,
	}, func(tracked ir.Interface) bool { return tracked.Class() == i.Class() })
}

// OfEntity returns the interfaces of a dialect's type or attribute, and none for any other.
func OfEntity(e ir.Entity) ir.Interfaces {
	switch e := e.(type) {
	case *ir.DialectType:
		return e.Def.Interfaces
	case *ir.DialectAttr:
		return e.Def.Interfaces
	}
	return nil
}
