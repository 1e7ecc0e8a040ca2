package tensor

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// givenSizes returns the sizes of an empty or a generate.
func givenSizes(op *ir.Operation) shaped.List {
	return shaped.List{Static: typeOf(op.Result(0)).Dims, Values: op.Operands()}
}

func isSize(n int64) bool { return n >= 0 || n == ir.Dynamic }

// areSizes reports whether a type may have the sizes that a pattern on op has worked out.
func areSizes(r *ir.Rewriter, op *ir.Operation, sizes []int64) bool {
	valid := shaped.All(sizes, isSize)
	if !valid {
		r.Deviate(op, "it gives a tensor a negative size, which is invalid")
	}
	return valid
}

// HasSize reports whether a dimension of the tensor v is known to have a size,
// which the op at, a user of v, may use too.
func HasSize(v *ir.Value, dim int, size shaped.Index, at *ir.Operation) bool {
	if n := typeOf(v).Dims[dim]; n != ir.Dynamic || size.Value == nil {
		return n == size.Constant()
	}
	if empty := v.DefinedBy(Empty); empty != nil && givenSizes(empty).Entries()[dim].Same(size) {
		return true
	}
	query := size.Value.DefinedBy(Dim)
	if query == nil || query.Operand(0) != v || shaped.Constant(query.Operand(1)) != int64(dim) {
		return false
	}
	sibling := query.Block().Ancestor(at)
	return sibling != nil && query.IsBefore(sibling)
}

func emptyPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldEmptyTensorWithCastOp", Root: Cast, Rewrite: castOfEmpty},
		ir.Pattern{Name: "FoldEmptyTensorWithDimOp", Root: Dim, Rewrite: dimOfEmpty},
		ir.Pattern{Name: "ReplaceEmptyTensorStaticShapeDims", Rewrite: makeSizesStatic})
}

func generatePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ExtractFromTensorGenerate", Root: Extract, Rewrite: extractOfGenerate},
		ir.Pattern{Name: "StaticTensorGenerate", Rewrite: makeSizesStatic})
}

func fromElementsPatterns() []ir.Pattern {
	return rewrite.Patterns(ir.Pattern{Name: "ExtractElementFromIndexCast", Root: Extract, Rewrite: extractOfIndexCast})
}

// cast(empty(%n)) : tensor<4xf32> -> empty() : tensor<4xf32>
func castOfEmpty(r *ir.Rewriter, op *ir.Operation) bool {
	empty, t := op.Operand(0).DefinedBy(Empty), typeOf(op.Result(0))
	if empty == nil || !IsRefiningCast(op) {
		return false
	}
	if t.Encoding != nil {
		r.Deviate(op, "it drops the encoding from the type of the result")
	}
	r.ReplaceWithNew(op, Empty, givenSizes(empty).WithStatic(t.Dims).Values)
	return true
}

// empty(%c4) : tensor<?xf32> -> cast(empty() : tensor<4xf32>), and likewise for generate
func makeSizesStatic(r *ir.Rewriter, op *ir.Operation) bool {
	sizes, changed := givenSizes(op).FoldConstants(shaped.NonNegative)
	if !changed {
		return false
	}
	static := r.Build(op.Name().String(), op.Location(), []ir.Type{Resized(r.Context(), op.Result(0), sizes.Static)}, sizes.Values)
	for _, body := range op.Regions() {
		r.InlineRegion(body, static.AddRegion(), nil)
	}
	replaceWithCast(r, op, static.Result(0))
	return true
}
