package memref

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// isRankedCast reports whether op, which may be nil, casts from a memref that has a rank.
func isRankedCast(op *ir.Operation) bool { return op.Is(Cast) && isRanked(op.Operand(0).Type()) }

// isErasingCast reports whether op, which may be nil, is a cast that makes no size,
// stride or offset static.
func isErasingCast(op *ir.Operation) bool {
	if !op.Is(Cast) {
		return false
	}
	source, result := ends(op)
	return slices.EqualFunc(source.Dims, result.Dims, shaped.Refines) && KeepsLayout(source, result)
}

// FoldCasts makes op use the source of each ranked cast among its operands, but for
// except, which may be nil. It reports whether there was one.
func FoldCasts(op *ir.Operation, except *ir.Value) (changed bool) {
	for i := range op.NumOperands() {
		changed = op.Operand(i) != except && shaped.Bypass(op, i, isRankedCast) || changed
	}
	return changed
}

// absorbCast folds op(cast(x)) -> op(x), in operand i of an op that has a result.
func absorbCast(i int) func(*ir.Operation, []ir.Attribute) ir.Folded {
	return func(op *ir.Operation, _ []ir.Attribute) ir.Folded {
		return shaped.InPlace(op, shaped.Bypass(op, i, isRankedCast))
	}
}

// absorbCasts folds op(cast(x)) -> op(x), in the operands from first on of an op that has no result.
func absorbCasts(first int) func(*ir.Operation, []ir.Attribute) ([]ir.Folded, bool) {
	return func(op *ir.Operation, _ []ir.Attribute) (_ []ir.Folded, changed bool) {
		for i := first; i < op.NumOperands(); i++ {
			changed = shaped.Bypass(op, i, isRankedCast) || changed
		}
		return nil, changed
	}
}

// cast(cast(x)) -> cast(x), unless the two contradict each other
func foldCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	if inner := op.Operand(0).DefiningOp(); isRankedCast(inner) && !CanCast(typeOf(inner.Operand(0)), typeOf(op.Result(0))) {
		return ir.Folded{Miscompile: "it joins two casts into one between incompatible types, which is invalid"}
	}
	return shaped.InPlace(op, shaped.Bypass(op, 0, isRankedCast))
}

// copy(cast(x), y) -> copy(x, y), and likewise for y, unless the sizes then contradict each other
func foldCopy(op *ir.Operation, _ []ir.Attribute) (folded []ir.Folded, changed bool) {
	for i := range 2 {
		other := typeOf(op.Operand(1 - i))
		switch inner := op.Operand(i).DefiningOp(); {
		case !isErasingCast(inner):
		case other.Unranked || slices.EqualFunc(typeOf(inner.Operand(0)).Dims, other.Dims, shaped.Compatible):
			changed = shaped.Bypass(op, i, isErasingCast) || changed
		case !changed:
			return []ir.Folded{{Miscompile: "it drops a cast and copies between different sizes, which is invalid"}}, false
		}
	}
	return nil, changed
}

// dynamicSizes serves dim(alloc(%n), 0) -> %n.
func dynamicSizes(op *ir.Operation) []*ir.Value {
	switch {
	case op.Is(Alloc), op.Is(Alloca):
		return op.Group("dynamicSizes")
	case op.Is(View), op.Is(Subview):
		return op.Group("sizes")
	}
	return nil
}

// assume_alignment(assume_alignment(x, n), n) -> assume_alignment(x, n)
func foldAssumeAlignment(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	inner := op.Operand(0).DefinedBy(AssumeAlignment)
	return shaped.If(inner != nil && inner.Attr("alignment") == op.Attr("alignment"), op.Operand(0))
}

// memory_space_cast(memory_space_cast(x)) -> memory_space_cast(x)
func foldMemorySpaceCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return shaped.InPlace(op, shaped.Bypass(op, 0, func(inner *ir.Operation) bool { return inner.Is(MemorySpaceCast) }))
}

// reinterpret_cast(view of x) -> reinterpret_cast(x); reinterpret_cast(x) -> x, if it changes nothing
func foldReinterpretCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	keepsBase := func(inner *ir.Operation) bool {
		return inner.Is(ReinterpretCast) || inner.Is(Cast) || inner.Is(Subview) && shaped.SliceOf(inner).Offsets.AllAre(0)
	}
	if shaped.Bypass(op, 0, keepsBase) {
		return shaped.InPlace(op, true)
	}
	switch {
	case !keepsStaticShape(op) || !slices.Equal(shaped.SliceOf(op).Offsets.Static, []int64{0}):
		return ir.Folded{}
	case mayHideLayout(typeOf(op.Result(0))): // MLIR, which knows the dialect, may be right to drop the op
		return ir.Folded{}
	case !hasStaticLayout(typeOf(op.Result(0))):
		return ir.Folded{Miscompile: "it drops the op, though that sets a stride or an offset that the type leaves open"}
	}
	return ir.Folded{Value: op.Operand(0)}
}

// hasStaticLayout reports whether all memrefs of a type of static shape have the same strides and offset.
func hasStaticLayout(t *ir.MemRefType) bool {
	l, strided := layoutOf(t)
	return !mayHideLayout(t) && (t.Layout == nil || strided && !slices.Contains(l.parts(), ir.Dynamic))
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
	inner, s := source.DefinedBy(Subview), shaped.SliceOf(op)
	switch {
	case t.IsStatic() && hasStaticLayout(t), inner != nil && s.IsPrefix() && s.Sizes.Equal(shaped.SliceOf(inner).Sizes):
		return ir.Folded{Value: source}
	case !t.IsStatic() || ir.Is[*ir.StridedLayoutAttr](t.Layout):
		return ir.Folded{}
	case s.IsPrefix():
		return ir.Folded{Value: source}
	case mayHideLayout(t):
		return ir.Folded{}
	}
	return ir.Folded{Miscompile: "it drops the op, though that changes a stride or an offset that the type leaves open"}
}

// transpose(x, identity) -> x; transpose(transpose(x, p), q) -> transpose(x, q∘p)
func foldTranspose(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	outer := ir.AttrAs[*ir.AffineMapAttr](op, permutation)
	if outer.IsIdentity() && shaped.KeepsType(op) {
		return ir.Folded{Value: op.Operand(0)}
	}
	producer := op.Operand(0).DefinedBy(Transpose)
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
