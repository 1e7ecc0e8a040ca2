package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// reshapes returns the builders and shared patterns of expand_shape and collapse_shape.
func reshapes() shaped.Reshapes {
	return shaped.Reshapes{Expand: ExpandShape, Collapse: CollapseShape, Cast: Cast}
}

// MLIR's FoldReshapeWithConstant is not among these, since the fold always comes first.

func expandPatterns() []ir.Pattern {
	return reshapes().ExpandPatterns(
		ir.Pattern{Name: "ConvertToStaticExpandShape", Rewrite: expandOfCast},
		ir.Pattern{Name: "FoldReshapeWithSplat", Rewrite: reshapeOf(Splat)},
		ir.Pattern{Name: "FoldReshapeWithFromElements", Rewrite: reshapeOf(FromElements)})
}

func collapsePatterns() []ir.Pattern {
	return reshapes().CollapsePatterns(
		ir.Pattern{Name: "FoldReshapeWithSplat", Rewrite: reshapeOf(Splat)},
		ir.Pattern{Name: "FoldReshapeWithFromElements", Rewrite: reshapeOf(FromElements)},
		ir.Pattern{Name: "FoldCollapseOfCastOp", Rewrite: collapseOfCast})
}

// reshapeOf returns reshape(splat(a)) -> splat(a), or the like for from_elements.
func reshapeOf(name string) func(*ir.Rewriter, *ir.Operation) bool {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		// Only the verifier of a reshape from or to rank 0 lets the two ends differ as below.
		switch producer, from, to := op.Operand(0).DefinedBy(name), typeOf(op.Operand(0)), typeOf(op.Result(0)); {
		case producer == nil || !from.IsStatic() || name == FromElements && !to.IsStatic():
		case !to.IsStatic() || name == FromElements && from.NumElements() != to.NumElements():
			r.Deviate(op, "it makes a tensor from the wrong number of operands, which is invalid")
		default:
			r.ReplaceWithNew(op, name, producer.Operands())
			return true
		}
		return false
	}
}

// collapse(cast(x)) -> cast(collapse(x))
func collapseOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	if !isErasingCast(op.Operand(0).DefiningOp()) {
		return false
	}
	source, groups := castSource(op), shaped.Reassociation(op)
	sizes := groups.Collapse(typeOf(source).Dims)
	switch t := plain(r.Context(), sizes, typeOf(source).Elem); {
	case !areSizes(r, op, sizes):
		return false
	case t == op.Result(0).Type():
		r.Modify(op, func() { op.SetOperand(0, source) })
	default:
		replaceWithCast(r, op, reshapes().NewCollapse(r, op.Location(), t, source, groups))
	}
	return true
}

// expand(cast(x)) output_shape [%c2, 4] -> cast(expand(x) output_shape [2, 4]), where x has a static size
func expandOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	if !isErasingCast(op.Operand(0).DefiningOp()) {
		return false
	}
	source, result, groups := typeOf(castSource(op)), typeOf(op.Result(0)), shaped.Reassociation(op)
	given := shaped.OutputShape(op)
	sizes, dims := given.WithStatic(result.Dims), slices.Clone(result.Dims)
	if n := result.NumDynamic(); len(sizes.Values) < n || !slices.Equal(sizes.Values, given.Values[:n]) {
		r.Deviate(op, "it pairs the operands of output_shape with the dynamic sizes of the type, which are others")
	}
	entries := sizes.Entries()
	for i, group := range groups {
		for _, dim := range group {
			if n := entries[dim].Constant(); n != ir.Dynamic && source.Dims[i] != ir.Dynamic {
				entries[dim], dims[dim] = shaped.Index{Static: n}, n
			}
		}
	}
	sizes = shaped.ListOf(entries)
	collapsed := groups.Collapse(dims)
	if len(sizes.Values) == len(given.Values) && slices.Equal(dims, result.Dims) || !areSizes(r, op, slices.Concat(dims, collapsed)) {
		return false
	}
	c := r.Context()
	input := NewCast(r, op.Location(), plain(c, collapsed, result.Elem), op.Operand(0))
	replaceWithCast(r, op, reshapes().NewExpand(r, op.Location(), plain(c, dims, result.Elem), input, groups, sizes))
	return true
}
