package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const outOfBounds = "it makes a slice static that is out of bounds, which is invalid"

// sizedAs returns s with the static sizes of dims, which refine those of part, the tensor that s spans.
func sizedAs(s shaped.Slice, part *ir.Value, dims []int64) shaped.Slice {
	kept, _ := shaped.KeptDims(s.Sizes.Static, typeOf(part).Dims)
	sizes := slices.Clone(s.Sizes.Static)
	for i, dim := range kept {
		sizes[dim] = dims[i]
	}
	s.Sizes = s.Sizes.WithStatic(sizes)
	return s
}

// partType returns the type that part, which op slices from or into whole, has with other sizes.
func partType(r *ir.Rewriter, op *ir.Operation, whole, part *ir.Value, sizes []int64) *ir.TensorType {
	kept, _ := shaped.KeptDims(shaped.SliceOf(op).Sizes.Static, typeOf(part).Dims)
	if len(kept) == len(sizes) {
		return Resized(r.Context(), whole, sizes)
	}
	dims := shaped.Pick(sizes, kept)
	// An insertion mends the mistake later, if MLIR's cast of its source makes nothing static.
	if others := shaped.DropFirstOnes(sizes, len(kept)); !slices.Equal(dims, others) &&
		(op.Is(ExtractSlice) || !slices.EqualFunc(typeOf(part).Dims, others, shaped.Refines)) {
		r.Deviate(op, "it drops the first sizes of 1 from the slice, not those that the op drops")
	}
	return plain(r.Context(), dims, typeOf(whole).Elem)
}

// cast(extract_slice(x)[%n]) : tensor<4xf32> -> extract_slice(x)[4]
func castOfSlice(r *ir.Rewriter, op *ir.Operation) bool {
	inner, t := op.Operand(0).DefinedBy(ExtractSlice), typeOf(op.Result(0))
	if inner == nil || !IsRefiningCast(op) || shaped.KeepsType(op) {
		return false
	}
	s := sizedAs(shaped.SliceOf(inner), op.Operand(0), t.Dims)
	if !s.Fits(typeOf(inner.Operand(0)).Dims) {
		r.Deviate(op, outOfBounds)
		return false
	}
	r.Replace(op, NewExtractSlice(r, op.Location(), t, inner.Operand(0), s))
	return true
}

func extractSlicePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "OpWithOffsetSizesAndStridesConstantArgumentFolder", Rewrite: makeExtractionStatic},
		ir.Pattern{Name: "ExtractSliceOpCastFolder", Rewrite: sliceOfCast})
}

// extract_slice(x)[%c4] -> cast(extract_slice(x)[4])
func makeExtractionStatic(r *ir.Rewriter, op *ir.Operation) bool {
	source, result := op.Operand(0), op.Result(0)
	s, changed := shaped.SliceOf(op).FoldConstants(shaped.AnyConstant)
	if !changed || !s.Fits(typeOf(source).Dims) {
		return false
	}
	part := NewExtractSlice(r, op.Location(), partType(r, op, source, result, s.Sizes.Static), source, s)
	r.Replace(op, CastTo(r, op.Location(), result.Type(), part))
	return true
}

// extract_slice(cast(x)) -> extract_slice(x)
func sliceOfCast(r *ir.Rewriter, op *ir.Operation) bool {
	if !isErasingCast(op.Operand(0).DefiningOp()) {
		return false
	}
	source, s := castSource(op), shaped.SliceOf(op)
	if s.HasConstantOperand() || !s.Fits(typeOf(source).Dims) {
		return false
	}
	r.Replace(op, NewExtractSlice(r, op.Location(), op.Result(0).Type(), source, s))
	return true
}

// insertSlicePatterns serve parallel_insert_slice too.
func insertSlicePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "InsertSliceOpConstantArgumentFolder", Rewrite: makeInsertionStatic},
		ir.Pattern{Name: "InsertSliceOpCastFolder", Rewrite: insertionOfCasts},
		ir.Pattern{Name: "InsertSliceOpSourceCastInserter", Rewrite: keepInsertedType})
}

// replaceInsertion replaces op with another insertion of its kind.
func replaceInsertion(r *ir.Rewriter, op *ir.Operation, source, dest *ir.Value, s shaped.Slice) {
	if op.Is(InsertSlice) {
		r.Replace(op, CastTo(r, op.Location(), op.Result(0).Type(), NewInsertSlice(r, op.Location(), source, dest, s)))
		return
	}
	r.Create(s.State(op.Name(), op.Location(), nil, source, dest))
	r.Replace(op)
}

// insert_slice(a, x)[%c4] -> insert_slice(cast(a), x)[4]
func makeInsertionStatic(r *ir.Rewriter, op *ir.Operation) bool {
	source, dest := op.Operand(0), op.Operand(1)
	s, changed := shaped.SliceOf(op).FoldConstants(func(stride int64) bool { return stride != 0 })
	if !changed || !s.Fits(typeOf(dest).Dims) {
		return false
	}
	t := partType(r, op, dest, source, s.Sizes.Static)
	if op.Is(ParallelInsertSlice) {
		r.Point = ir.Before(op.Parent()) // which holds nothing but insertions
	}
	source = CastTo(r, op.Location(), t, source)
	r.Point = ir.Before(op)
	replaceInsertion(r, op, source, dest, s)
	return true
}

// insert_slice(cast(a), cast(x))[%n] -> cast(insert_slice(a, x)[4])
func insertionOfCasts(r *ir.Rewriter, op *ir.Operation) bool {
	if !HasErasedOperand(op) {
		return false
	}
	source, dest, old := Uncast(op.Operand(0)), Uncast(op.Operand(1)), shaped.SliceOf(op)
	guessed, ok := guessSizes(old, typeOf(source).Dims)
	if !ok || old.HasConstantOperand() || !guessed.Fits(typeOf(dest).Dims) {
		return false
	}
	if !guessed.Equal(sizedAs(old, op.Operand(0), typeOf(source).Dims)) {
		r.Deviate(op, "it gives the static sizes of the source to the wrong dimensions of the slice")
		return false
	}
	replaceInsertion(r, op, source, dest, guessed)
	return true
}

// guessSizes is sizedAs the way of MLIR, which decides whether the pattern applies. That pairs
// dimensions by the new sizes alone, and takes none after the first that is dynamic.
func guessSizes(s shaped.Slice, dims []int64) (_ shaped.Slice, ok bool) {
	sizes := slices.Clone(s.Sizes.Static)
	kept, ok := shaped.KeptDimsFunc(sizes, dims, func(size, dim int64) bool { return size == dim || size != 1 && shaped.Compatible(size, dim) })
	for i := 0; i < len(kept) && dims[i] != ir.Dynamic; i++ {
		sizes[kept[i]] = dims[i]
	}
	s.Sizes = s.Sizes.WithStatic(sizes)
	return s, ok && shaped.Reduces(sizes, dims)
}

// keepInsertedType never applies. MLIR casts the source to the constant sizes that are left
// when the slice is out of bounds, and the sizes then disagree with the source.
func keepInsertedType(r *ir.Rewriter, op *ir.Operation) bool {
	sizes, source := shaped.SliceOf(op).Sizes, typeOf(op.Operand(0))
	if known := sizes.Constants(); len(known) == source.Rank() && !slices.Equal(known, sizes.Static) && shaped.All(known, isSize) {
		r.Deviate(op, "it gives the source static sizes that the slice does not have, which is invalid")
	}
	return false
}

// extractedDims is the hook interfaces.Subslice.Kept.
func extractedDims(op *ir.Operation) (kept []int64, ok bool) {
	return shaped.KeptDims(shaped.SliceOf(op).Sizes.Static, shaped.Of(op.Result(0)).Dims)
}
