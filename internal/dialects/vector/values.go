package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const conversionFormat = "$source attr-dict `:` type($source) `to` type($result)"

// constructors defines the ops that make vectors of scalars, or of nothing.
func (v *vocabulary) constructors() []*ir.OpDef {
	indices := vectorsOf("", v.index, isFlat)
	indices.Summary += " of ranks 1"

	return []*ir.OpDef{{
		Name: VScale, Record: "VectorScaleOp", ResultName: shaped.Named("vscale"),
		Results: constraint.Groups(constraint.One("res", v.index)),
		Traits:  ir.Pure,
		Format:  "attr-dict",
	}, {
		Name: Step, Record: "Vector_StepOp",
		Results:      constraint.Groups(constraint.One("result", indices)),
		Traits:       ir.Pure,
		Format:       "attr-dict `:` type($result)",
		Canonicalize: rewrite.Only("StepCompareFolder", decideComparisonOfStep),
	}, {
		Name: Broadcast, Record: "Vector_BroadcastOp",
		Operands: constraint.Groups(constraint.One("source", v.anyType)),
		Results:  constraint.Groups(constraint.One("vector", v.anyRank)),
		Rules:    []ir.TypeRule{keepsElement("source operand", 0)},
		Traits:   ir.Pure,
		Format:   "$source attr-dict `:` type($source) `to` type($vector)",
		Verify:   verifyBroadcast,
		Fold:     foldBroadcast, Canonicalize: rewrite.Only("BroadcastFolder", mergeBroadcasts),
	}, {
		Name: FromElements, Record: "Vector_FromElementsOp",
		Operands: constraint.Groups(constraint.Variadic("elements", v.anyType)),
		Results:  constraint.Groups(constraint.One("dest", fixedVectorsOf("AnyFixedVectorOfAnyRank", v.anyType, nil))),
		Rules:    []ir.TypeRule{listsElementsOf("dest")},
		Traits:   ir.Pure,
		Format:   "$elements attr-dict `:` type($dest)",
		Verify:   verifyFromElements,
		Fold:     foldFromElements, Canonicalize: fromElementsPatterns,
	}}
}

// accesses defines the ops that take parts out of vectors, and put them in.
func (v *vocabulary) accesses() []*ir.OpDef {
	const (
		position   = "custom<DynamicIndexList>($dynamic_position, $static_position)"
		insertTail = " attr-dict `:` type($valueToStore) `into` type($dest)"
	)
	dynamic, static := constraint.Variadic("dynamic_position", v.index), constraint.Required("static_position", v.integers)
	integers := constraint.ArrayOf("I64ArrayAttr", "64-bit integer array attribute", constraint.IntAttr(v.c, 64))
	offsets, strides := constraint.Required("offsets", integers), constraint.Required("strides", integers)
	likeDest := constraint.AllTypesMatch("dest", "result")

	pos := constraint.Required("pos", constraint.IntAttr(v.c, 64))
	flat := vectorsOf("", v.anyType, isFlat)
	scalable := vectorsOf("", v.anyType, func(t *ir.VectorType) bool { return isFlat(t) && isScalable(t) })
	flat.Summary, scalable.Summary = " of ranks 1", " of ranks 1" // so ODS has it

	return []*ir.OpDef{{
		Name: Extract, Record: "Vector_ExtractOp",
		Operands:   constraint.Groups(constraint.One("source", v.anyRank), dynamic),
		Results:    constraint.Groups(constraint.One("result", v.anyType)),
		Attrs:      constraint.Attrs(static),
		Rules:      []ir.TypeRule{keepsElement("operand", 0)},
		Traits:     ir.Pure,
		Format:     "$source `` " + position + " attr-dict `:` type($result) `from` type($source)",
		Directives: []ir.Directive{format.DynamicIndexList()},
		InferTypes: inferExtract,
		AllowsTypes: func(inferred, actual []ir.Type) bool {
			return len(actual) == 1 && standsFor(actual[0], inferred[0])
		},
		Verify: verifyExtract,
		Fold:   foldExtract, Canonicalize: extractPatterns,
	}, {
		Name: Insert, Record: "Vector_InsertOp",
		Operands:   constraint.Groups(constraint.One("valueToStore", v.anyType), constraint.One("dest", v.anyRank), dynamic),
		Results:    constraint.Groups(constraint.One("result", v.anyRank)),
		Attrs:      constraint.Attrs(static),
		Rules:      []ir.TypeRule{keepsElement("source operand", 0), likeDest},
		Traits:     ir.Pure,
		Format:     "$valueToStore `,` $dest " + position + insertTail,
		Directives: []ir.Directive{format.DynamicIndexList()},
		Verify:     verifyInsert,
		Fold:       foldInsert, Canonicalize: insertPatterns,
	}, {
		Name: ExtractStridedSlice, Record: "Vector_ExtractStridedSliceOp",
		Operands: constraint.Groups(constraint.One("source", v.nonZeroRank)),
		Results:  constraint.Groups(constraint.One("", v.nonZeroRank)),
		Attrs:    constraint.Attrs(offsets, constraint.Required("sizes", integers), strides),
		Rules:    []ir.TypeRule{keepsElement("operand", 0)},
		Traits:   ir.Pure,
		Format:   "$source attr-dict `:` type($source) `to` type(results)",
		Verify:   verifyExtractSlice,
		Fold:     foldExtractSlice, Canonicalize: extractSlicePatterns,
	}, {
		Name: InsertStridedSlice, Record: "Vector_InsertStridedSliceOp",
		Operands: constraint.Groups(constraint.One("valueToStore", v.nonZeroRank), constraint.One("dest", v.nonZeroRank)),
		Results:  constraint.Groups(constraint.One("result", v.nonZeroRank)),
		Attrs:    constraint.Attrs(offsets, strides),
		Rules:    []ir.TypeRule{keepsElement("operand #0", 0), likeDest},
		Traits:   ir.Pure,
		Format:   "$valueToStore `,` $dest" + insertTail,
		Verify:   verifyInsertSlice,
		Fold:     shaped.FoldSameType, Canonicalize: insertSlicePatterns,
	}, {
		Name: ScalableExtract, Record: "Vector_ScalableExtractOp",
		Operands: constraint.Groups(constraint.One("source", scalable)),
		Results:  constraint.Groups(constraint.One("result", flat)),
		Attrs:    constraint.Attrs(pos),
		Rules: []ir.TypeRule{
			sameElement("all of {source, result} have same element type", "source", "result"),
			alignedTo("result", "position is a multiple of the result length."),
		},
		Traits: ir.Pure,
		Format: "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
	}, {
		Name: ScalableInsert, Record: "Vector_ScalableInsertOp",
		Operands: constraint.Groups(constraint.One("valueToStore", flat), constraint.One("dest", scalable)),
		Results:  constraint.Groups(constraint.One("result", scalable)),
		Attrs:    constraint.Attrs(pos),
		Rules: []ir.TypeRule{
			sameElement("all of {valueToStore, dest} have same element type", "valueToStore", "dest"),
			likeDest,
			alignedTo("valueToStore", "position is a multiple of the source length."),
		},
		Traits: ir.Pure,
		Format: "$valueToStore `,` $dest `[` $pos `]`" + insertTail,
	}, {
		Name: ToElements, Record: "Vector_ToElementsOp",
		Operands:   constraint.Groups(constraint.One("source", v.anyRank)),
		Results:    constraint.Groups(constraint.Variadic("elements", v.anyType)),
		Rules:      []ir.TypeRule{listsElementsOf("source")},
		Traits:     ir.Pure,
		Format:     "$source attr-dict `:` type($source)",
		InferTypes: inferToElements,
		FoldAll:    foldToElements, Canonicalize: rewrite.Only("ToElementsOfBroadcast", unpackBroadcastSource),
	}}
}

// rearrangements defines the ops that give the elements of vectors another order, shape or type.
func (v *vocabulary) rearrangements() []*ir.OpDef {
	source, result := constraint.Groups(constraint.One("source", v.anyRank)), constraint.Groups(constraint.One("result", v.anyRank))
	fixed := fixedVectorsOf("AnyFixedVectorOfAnyRank", v.anyType, nil)

	return []*ir.OpDef{{
		Name: ShapeCast, Record: "Vector_ShapeCastOp",
		Operands: source, Results: result,
		Traits: ir.Pure,
		Format: conversionFormat,
		Verify: verifyShapeCast,
		Fold:   foldShapeCast, Canonicalize: shapeCastPatterns,
	}, {
		Name: BitCast, Record: "Vector_BitCastOp",
		Operands: source, Results: result,
		Rules: []ir.TypeRule{{Summary: "all of {source, result} have same rank", Holds: func(op *ir.Operation) bool {
			return typeOf(op.Operand(0)).Rank() == typeOf(op.Result(0)).Rank()
		}}},
		Traits: ir.Pure,
		Format: conversionFormat,
		Verify: verifyBitCast,
		Fold:   foldBitCast,
	}, {
		Name: Transpose, Record: "Vector_TransposeOp",
		Operands: constraint.Groups(constraint.One("vector", v.anyRank)),
		Results:  result,
		Attrs:    constraint.Attrs(constraint.Required("permutation", v.integers)),
		Rules:    []ir.TypeRule{keepsElement("operand", 0)},
		Traits:   ir.Pure,
		Format:   "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)",
		Verify:   verifyTranspose,
		Fold:     foldTranspose, Canonicalize: transposePatterns,
	}, {
		Name: Shuffle, Record: "Vector_ShuffleOp",
		Operands:   constraint.Groups(constraint.One("v1", fixed), constraint.One("v2", fixed)),
		Results:    constraint.Groups(constraint.One("vector", v.nonZeroRank)),
		Attrs:      constraint.Attrs(constraint.Required("mask", v.integers)),
		Rules:      []ir.TypeRule{keepsElement("first operand v1", 0), keepsElement("second operand v2", 1)},
		Traits:     ir.Pure,
		Format:     "operands $mask attr-dict `:` type(operands)",
		InferTypes: inferShuffle,
		Verify:     verifyShuffle,
		Fold:       foldShuffle, Canonicalize: shufflePatterns,
	}, {
		Name: Interleave, Record: "Vector_InterleaveOp",
		Operands: constraint.Groups(constraint.One("lhs", v.anyRank), constraint.One("rhs", v.anyRank)),
		Results:  constraint.Groups(constraint.One("result", v.nonZeroRank)),
		Rules: []ir.TypeRule{
			constraint.AllTypesMatch("lhs", "rhs"),
			constraint.TypesMatchWith("type of 'result' is double the width of the inputs", "lhs", "result",
				v.withWidth(func(n int64) int64 { return n * 2 })),
		},
		Traits: ir.Pure,
		Format: "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
	}, {
		Name: Deinterleave, Record: "Vector_DeinterleaveOp", ResultName: constraint.DeclaredName,
		Operands: constraint.Groups(constraint.One("source", v.nonZeroRank)),
		Results:  constraint.Groups(constraint.One("res1", v.nonZeroRank), constraint.One("res2", v.nonZeroRank)),
		Rules: []ir.TypeRule{
			{Summary: "the trailing dimension of the source vector has an even number of elements", Holds: func(op *ir.Operation) bool {
				return rowLength(typeOf(op.Operand(0)))%2 == 0
			}},
			constraint.TypesMatchWith("the trailing dimension of the results is half the width of source trailing dimension", "source", "res1",
				v.withWidth(func(n int64) int64 { return n / 2 })),
			constraint.AllTypesMatch("res1", "res2"),
		},
		Traits: ir.Pure,
		Format: "$source attr-dict `:` type($source) `->` type($res1)",
	}}
}

// keepsElement says that operand i, which errors call noun, has the element type of the result.
func keepsElement(noun string, i int) ir.TypeRule {
	return ir.TypeRule{Summary: noun + " and result have same element type", Holds: func(op *ir.Operation) bool {
		return ir.ElementType(op.Operand(i).Type()) == ir.ElementType(op.Result(0).Type())
	}}
}

// listsElementsOf says that the group "elements" has a scalar for each element of a vector.
func listsElementsOf(vector string) ir.TypeRule {
	return ir.TypeRule{
		Summary: "shaped type '" + vector + "' matches 'elements' element count and types",
		From:    vector, To: "elements", DeriveAll: constraint.ElementTypes,
	}
}

// alignedTo says that "pos" is a multiple of the length of a vector.
func alignedTo(vector, summary string) ir.TypeRule {
	return ir.TypeRule{Summary: summary, Holds: func(op *ir.Operation) bool {
		return ir.AttrAs[*ir.IntegerAttr](op, "pos").Value.Uint64()%uint64(rowLength(typeOf(op.Named(vector)))) == 0
	}}
}

// withWidth derives a vector type from another by resizing its last dimension.
func (v *vocabulary) withWidth(resize func(int64) int64) func(ir.Type) ir.Type {
	return func(t ir.Type) ir.Type {
		extents := extentsOf(t)
		if len(extents) == 0 {
			extents = []extent{{size: 1}}
		}
		last := &extents[len(extents)-1]
		if last.size = resize(last.size); last.size <= 0 || !isVector(t) {
			return nil
		}
		return typeWith(v.c, extents, ir.ElementType(t))
	}
}

// inferenceInputs returns the type of the first operand and the named array, which patterns may have left out.
func inferenceInputs(s *ir.OpState, name string) (*ir.VectorType, *ir.DenseArrayAttr, error) {
	array, ok := s.Attr(name).(*ir.DenseArrayAttr)
	if !ok || len(s.Operands) == 0 || typeOf(s.Operands[0]) == nil {
		return nil, nil, s.Loc.Errorf("'%s' op requires a vector operand and attribute '%s'", s.Name, name)
	}
	return typeOf(s.Operands[0]), array, nil
}

func inferExtract(s *ir.OpState) ([]ir.Type, error) {
	source, position, err := inferenceInputs(s, "static_position")
	if err != nil {
		return nil, err
	}
	return []ir.Type{partType(s.Name.Context(), source, position.Len())}, nil
}

func inferShuffle(s *ir.OpState) ([]ir.Type, error) {
	source, mask, err := inferenceInputs(s, "mask")
	if err != nil {
		return nil, err
	}
	dims := slices.Concat([]int64{int64(max(1, mask.Len()))}, source.Dims[min(1, source.Rank()):])
	return []ir.Type{s.Name.Context().VectorType(dims, source.Elem, nil)}, nil
}

func inferToElements(s *ir.OpState) ([]ir.Type, error) {
	if len(s.Operands) == 0 || typeOf(s.Operands[0]) == nil {
		return nil, s.Loc.Errorf("'%s' op requires a vector operand", s.Name)
	}
	if volumeIn(s.Operands[0]).count > maxSpelledOut {
		return nil, s.Loc.Errorf("'%s' op has more than the limit of %d results", s.Name, maxSpelledOut)
	}
	return constraint.ElementTypes(s.Operands[0].Type()), nil
}
