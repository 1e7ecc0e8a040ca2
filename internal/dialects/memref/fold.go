package memref

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// isRankedCast reports whether op, which may be nil, casts from a memref that has a rank.
func isRankedCast(op *ir.Operation) bool { return op.Is(cast) && isRanked(op.Operand(0).Type()) }

// isErasingCast reports whether op, which may be nil, is a cast that makes no size,
// stride or offset static.
func isErasingCast(op *ir.Operation) bool {
	if !op.Is(cast) {
		return false
	}
	source, result := ends(op)
	from, strided := layoutOf(source)
	to, alsoStrided := layoutOf(result)
	return strided && alsoStrided &&
		slices.EqualFunc(source.Dims, result.Dims, shaped.Refines) && slices.EqualFunc(from.parts(), to.parts(), shaped.Refines)
}

// absorbCast folds op(cast(x)) -> op(x), in operand i of an op that has a result.
func absorbCast(i int) func(*ir.Operation, []ir.Attribute) ir.Folded {
	return func(op *ir.Operation, _ []ir.Attribute) ir.Folded {
		return shaped.InPlace(op, shaped.Bypass(op, i, isRankedCast))
	}
}

// absorbCasts folds op(cast(x)) -> op(x), in the operands from first on of an op that has no result.
func absorbCasts(first int, accepts func(*ir.Operation) bool) func(*ir.Operation, []ir.Attribute) ([]ir.Folded, bool) {
	return func(op *ir.Operation, _ []ir.Attribute) (_ []ir.Folded, changed bool) {
		for i := first; i < op.NumOperands(); i++ {
			changed = shaped.Bypass(op, i, accepts) || changed
		}
		return nil, changed
	}
}

// dynamicSizes serves dim(alloc(%n), 0) -> %n.
func dynamicSizes(op *ir.Operation) []*ir.Value {
	switch {
	case op.Is(alloc), op.Is(alloca):
		return op.Group("dynamicSizes")
	case op.Is(view), op.Is(subview):
		return op.Group("sizes")
	}
	return nil
}

// assume_alignment(assume_alignment(x, n), n) -> assume_alignment(x, n)
func foldAssumeAlignment(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	inner := op.Operand(0).DefinedBy(assumeAlignment)
	return shaped.If(inner != nil && inner.Attr("alignment") == op.Attr("alignment"), op.Operand(0))
}

// memory_space_cast(memory_space_cast(x)) -> memory_space_cast(x)
func foldMemorySpaceCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return shaped.InPlace(op, shaped.Bypass(op, 0, func(inner *ir.Operation) bool { return inner.Is(memorySpaceCast) }))
}

// reinterpret_cast(view of x) -> reinterpret_cast(x); reinterpret_cast(x) -> x, if it changes nothing
func foldReinterpretCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	keepsBase := func(inner *ir.Operation) bool {
		return inner.Is(reinterpretCast) || inner.Is(cast) || inner.Is(subview) && shaped.SliceOf(inner).Offsets.AllAre(0)
	}
	if shaped.Bypass(op, 0, keepsBase) {
		return shaped.InPlace(op, true)
	}
	return shaped.If(keepsStaticShape(op) && slices.Equal(shaped.SliceOf(op).Offsets.Static, []int64{0}), op.Operand(0))
}

func keepsStaticShape(op *ir.Operation) bool {
	return shaped.KeepsType(op) && shaped.Of(op.Result(0)).IsStatic()
}

// subview(x) -> x, if it is all of x
func foldSubview(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	if !shaped.KeepsType(op) {
		return ir.Folded{}
	}
	source, t := op.Operand(0), typeOf(op.Result(0))
	a, strided := t.Layout.(*ir.StridedLayoutAttr)
	if t.IsStatic() && !(strided && (a.Offset == ir.Dynamic || slices.Contains(a.Strides, ir.Dynamic))) {
		return ir.Folded{Value: source}
	}
	inner, s := source.DefinedBy(subview), shaped.SliceOf(op)
	return shaped.If(inner != nil && s.IsPrefix() && s.Sizes.Equal(shaped.SliceOf(inner).Sizes), source)
}

// transpose(x, identity) -> x; transpose(transpose(x, p), q) -> transpose(x, q∘p)
func foldTranspose(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	outer := ir.AttrAs[*ir.AffineMapAttr](op, permutation)
	if outer.IsIdentity() && shaped.KeepsType(op) {
		return ir.Folded{Value: op.Operand(0)}
	}
	producer := op.Operand(0).DefinedBy(transpose)
	if producer == nil || producer == op {
		return ir.Folded{}
	}
	inner := ir.AttrAs[*ir.AffineMapAttr](producer, permutation)
	results := make([]*ir.AffineExpr, len(outer.Results))
	for i, dim := range outer.Results {
		results[i] = inner.Results[dim.Value]
	}
	op.SetOperand(0, producer.Operand(0))
	op.SetAttr(permutation, op.Context().AffineMapAttr(inner.Dims, 0, results...))
	return shaped.InPlace(op, true)
}

// view(x)[0] -> x, if the type stays
func foldView(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return shaped.If(keepsStaticShape(op) && shaped.Constant(op.Operand(1)) == 0, op.Operand(0))
}
