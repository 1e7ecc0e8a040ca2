// Package tensor defines the tensor dialect: making, reshaping and slicing immutable arrays.
//
// It also has the builders and the tests of casts with which other dialects rewrite tensors.
package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/affine"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/complex"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "tensor"

// The ops.
const (
	Bitcast             = "tensor.bitcast"
	Cast                = "tensor.cast"
	CollapseShape       = "tensor.collapse_shape"
	Concat              = "tensor.concat"
	Dim                 = "tensor.dim"
	Empty               = "tensor.empty"
	ExpandShape         = "tensor.expand_shape"
	Extract             = "tensor.extract"
	ExtractSlice        = "tensor.extract_slice"
	FromElements        = "tensor.from_elements"
	Gather              = "tensor.gather"
	Generate            = "tensor.generate"
	Insert              = "tensor.insert"
	InsertSlice         = "tensor.insert_slice"
	Pad                 = "tensor.pad"
	ParallelInsertSlice = "tensor.parallel_insert_slice"
	Rank                = "tensor.rank"
	Reshape             = "tensor.reshape"
	Scatter             = "tensor.scatter"
	Splat               = "tensor.splat"
	Yield               = "tensor.yield"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	anyType := constraint.AnyType()
	ranked := constraint.AnyRankedTensor()
	v := &vocabulary{
		c: c, anyType: anyType, index: constraint.Index(c),
		anyRank: constraint.AnyTensor(), ranked: ranked,
		integers: constraint.DenseArrayAttr(c, 64),
		result:   constraint.Groups(constraint.One("result", ranked)),
	}
	return &ir.Dialect{
		DependsOn:    []string{affine.Name, arith.Name, complex.Name},
		Ops:          slices.Concat(v.constructors(), v.accesses(), v.shapes()),
		Materialize:  materialize,
		Canonicalize: destinationPatterns,
	}
}

// A vocabulary holds the constraints that many ops use.
type vocabulary struct {
	c               *ir.Context
	anyType, index  constraint.Type
	anyRank, ranked constraint.Type // of tensors
	integers        constraint.Attr
	result          []ir.Group // one ranked tensor
}

func tensors(record, kind string, elem constraint.Type, shape func(*ir.Shape) bool) constraint.Type {
	return constraint.Container[*ir.TensorType](record, kind, elem, shape)
}

// constructors defines the ops that make new tensors.
func (v *vocabulary) constructors() []*ir.OpDef {
	static := tensors("AnyStaticShapeTensor", "statically shaped tensor", v.anyType, (*ir.Shape).IsStatic)
	sizes := constraint.Variadic("dynamicSizes", v.index)
	verifySizes := func(op *ir.Operation) error { return shaped.VerifySizes(op, len(op.Group("dynamicSizes"))) }

	return []*ir.OpDef{{
		Name: Empty, Record: "Tensor_EmptyOp",
		Operands:     constraint.Groups(sizes),
		Results:      v.result,
		Traits:       ir.Pure,
		Format:       "`(`$dynamicSizes`)` attr-dict `:` type($result)",
		Verify:       verifySizes,
		Canonicalize: emptyPatterns,
	}, {
		Name: Splat, Record: "Tensor_SplatOp", ResultName: shaped.Named("splat"),
		Operands: constraint.Groups(constraint.One("input", v.anyType), sizes),
		Results:  constraint.Groups(constraint.One("aggregate", v.ranked)),
		Rules:    []ir.TypeRule{constraint.TypesMatchWith("operand type matches element type of result", "aggregate", "input", ir.ElementType)},
		Traits:   ir.Pure,
		Format:   "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)",
		Verify:   verifySizes,
		Fold:     foldSplat,
	}, {
		Name: FromElements, Record: "Tensor_FromElementsOp", ResultName: shaped.Named("from_elements"),
		Operands: constraint.Groups(constraint.Variadic("elements", v.anyType)),
		Results:  constraint.Groups(constraint.One("result", static)),
		Rules:    []ir.TypeRule{{Summary: "operand types match result element type", Holds: isFilledByOperands}},
		Traits:   ir.Pure,
		Parse:    parseFromElements, Print: printFromElements,
		Fold:         foldFromElements,
		Canonicalize: fromElementsPatterns,
	}, {
		Name: Generate, Record: "Tensor_GenerateOp", ResultName: shaped.Named("generated"),
		Operands:      constraint.Groups(constraint.Variadic("dynamicExtents", v.index)),
		Results:       v.result,
		Regions:       []ir.RegionDef{constraint.SizedRegion("body", 1)},
		Traits:        ir.RecursiveMemoryEffects | ir.SingleBlock,
		Terminator:    Yield,
		Format:        "$dynamicExtents $body attr-dict `:` type($result)",
		Verify:        func(op *ir.Operation) error { return shaped.VerifySizes(op, op.NumOperands()) },
		VerifyRegions: verifyGenerateBody,
		Canonicalize:  generatePatterns,
	}, {
		Name: Pad, Record: "Tensor_PadOp", ResultName: shaped.Named("padded"),
		Operands: constraint.Groups(constraint.One("source", v.ranked), constraint.Variadic("low", v.index), constraint.Variadic("high", v.index)),
		Results:  v.result,
		Attrs: constraint.Attrs(constraint.Required("static_low", v.integers), constraint.Required("static_high", v.integers),
			constraint.Maybe("nofold", constraint.UnitAttr())),
		Regions:    []ir.RegionDef{constraint.SizedRegion("region", 1)},
		Traits:     ir.Pure | ir.AttrSizedOperands | ir.SingleBlock,
		Terminator: Yield,
		Format: "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low)" +
			" `high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)",
		Directives: []ir.Directive{format.DynamicIndexList()},
		Verify:     verifyPad, VerifyRegions: verifyPadBody,
		Fold:         foldPad,
		Canonicalize: padPatterns,
	}, {
		Name: Yield, Record: "Tensor_YieldOp",
		Operands: constraint.Groups(constraint.One("value", v.anyType)),
		Traits:   ir.Pure | ir.ReturnLike | ir.Terminator,
		Parents:  []string{Generate, Pad},
		Format:   "$value attr-dict `:` type($value)",
	}, {
		Name: Concat, Record: "Tensor_ConcatOp", ResultName: shaped.Named("concat"),
		Operands:     constraint.Groups(constraint.Variadic("inputs", v.ranked)),
		Results:      v.result,
		Attrs:        constraint.Attrs(constraint.Required("dim", constraint.IntAttr(v.c, 64))),
		Arguments:    []string{"dim", "inputs"},
		Traits:       ir.Pure,
		Format:       "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)",
		Verify:       verifyConcat,
		Fold:         foldConcat,
		Canonicalize: concatPatterns,
	}}
}

// accesses defines the ops that take parts out of tensors, and put them in.
func (v *vocabulary) accesses() []*ir.OpDef {
	const insertFormat = "$source `into` $dest" + shaped.SliceFormat + "attr-dict `:` type($source) `into` type($dest)"
	source, dest := constraint.One("source", v.ranked), constraint.One("dest", v.ranked)
	indices := constraint.Variadic("indices", v.index)
	coordinates := constraint.One("indices", tensors("", "ranked tensor", constraint.AnySignlessIntegerOrIndex(), constraint.Ranked))
	unique := constraint.Maybe("unique", constraint.UnitAttr())
	updatesDest := ir.Interfaces{interfaces.DestinationStyle{Inits: dest.Name}}
	likeDest := func(summary string) ir.TypeRule {
		return constraint.TypesMatchWith(summary, "dest", "result", func(t ir.Type) ir.Type { return t })
	}

	return []*ir.OpDef{{
		Name: Extract, Record: "Tensor_ExtractOp", ResultName: shaped.Named("extracted"),
		Operands:     constraint.Groups(constraint.One("tensor", v.ranked), indices),
		Results:      constraint.Groups(constraint.One("result", v.anyType)),
		Rules:        []ir.TypeRule{constraint.TypesMatchWith("result type matches element type of tensor", "tensor", "result", ir.ElementType)},
		Traits:       ir.Pure,
		Format:       "$tensor `[` $indices `]` attr-dict `:` type($tensor)",
		Verify:       shaped.VerifyIndices("tensor", "indices", "incorrect number of indices for extract_element"),
		Fold:         foldExtract,
		Canonicalize: rewrite.Only("ExtractFromTensorCast", extractOfCast),
	}, {
		Name: Insert, Record: "Tensor_InsertOp", ResultName: shaped.Named("inserted"),
		Operands: constraint.Groups(constraint.One("scalar", v.anyType), dest, indices),
		Results:  v.result,
		Rules: []ir.TypeRule{
			likeDest("result type matches type of dest"),
			constraint.TypesMatchWith("scalar type matches element type of dest", "dest", "scalar", ir.ElementType),
		},
		Traits:     ir.Pure,
		Interfaces: updatesDest,
		Format:     "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
		Verify:     shaped.VerifyIndices("dest", "indices", "incorrect number of indices"),
		Fold:       foldInsert,
	}, shaped.Sliced(v.c, ir.OpDef{
		Name: ExtractSlice, Record: "Tensor_ExtractSliceOp", ResultName: shaped.Named("extracted_slice"),
		Operands:     constraint.Groups(source),
		Results:      v.result,
		Traits:       ir.Pure,
		Interfaces:   ir.Interfaces{interfaces.Subslice{Kept: extractedDims}},
		Format:       "$source" + shaped.SliceFormat + "attr-dict `:` type($source) `to` type($result)",
		Verify:       verifyExtractSlice,
		Fold:         foldExtractSlice,
		Canonicalize: extractSlicePatterns,
	}), shaped.Sliced(v.c, ir.OpDef{
		Name: InsertSlice, Record: "Tensor_InsertSliceOp", ResultName: shaped.Named("inserted_slice"),
		Operands:     constraint.Groups(source, dest),
		Results:      v.result,
		Rules:        []ir.TypeRule{likeDest("expected result type to match dest type")},
		Traits:       ir.Pure,
		Interfaces:   updatesDest,
		Format:       insertFormat,
		Verify:       verifyInsertSlice,
		Fold:         foldInsertSlice,
		Canonicalize: insertSlicePatterns,
	}), shaped.Sliced(v.c, ir.OpDef{
		Name: ParallelInsertSlice, Record: "Tensor_ParallelInsertSliceOp",
		Operands:     constraint.Groups(source, dest),
		Interfaces:   ir.Interfaces{interfaces.ParallelCombining{Destination: 1, Sequential: InsertSlice}},
		Format:       insertFormat,
		Verify:       verifyParallelInsertSlice,
		Canonicalize: insertSlicePatterns,
	}), {
		Name: Gather, Record: "Tensor_GatherOp", ResultName: shaped.Named("gather"),
		Operands: constraint.Groups(source, coordinates),
		Results:  v.result,
		Attrs:    constraint.Attrs(constraint.Required("gather_dims", v.integers), unique),
		Traits:   ir.Pure,
		Format: "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?" +
			" attr-dict `:` functional-type(operands, results)",
		Verify: verifyGather,
		Fold:   foldSplatSource,
	}, {
		Name: Scatter, Record: "Tensor_ScatterOp", ResultName: shaped.Named("scatter"),
		Operands: constraint.Groups(source, dest, coordinates),
		Results:  v.result,
		Attrs:    constraint.Attrs(constraint.Required("scatter_dims", v.integers), unique),
		Traits:   ir.Pure,
		Format: "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?" +
			" attr-dict `:` functional-type(operands, results)",
		Verify: verifyScatter,
	}}
}

// shapes defines the ops that read or change a tensor's type.
func (v *vocabulary) shapes() []*ir.OpDef {
	const castFormat = "$source attr-dict `:` type($source) `to` type($dest)"
	number := constraint.AnyOf(constraint.AnyInteger(), constraint.AnyFloat())
	number.Summary = "signless integer or unsigned integer or signed integer or floating-point"
	numbers := tensors("", "tensor", number, nil)
	sizes := tensors("", "1D tensor", constraint.AnySignlessIntegerOrIndex(), func(s *ir.Shape) bool { return s.Rank() == 1 })
	measurable := constraint.Named("AnyNon0RankedOrUnrankedTensor", "non-0-ranked or unranked tensor", tensors("", "", v.anyType, hasDims))

	return []*ir.OpDef{{
		Name: Cast, Record: "Tensor_CastOp", ResultName: shaped.Named("cast"),
		Operands:     constraint.Groups(constraint.One("source", v.anyRank)),
		Results:      constraint.Groups(constraint.One("dest", v.anyRank)),
		Traits:       ir.Pure | ir.CastLike,
		Format:       castFormat,
		Verify:       shaped.VerifyCast(canCast),
		Canonicalize: castPatterns,
	}, {
		Name: Bitcast, Record: "Tensor_BitcastOp",
		Operands:     constraint.Groups(constraint.One("source", numbers)),
		Results:      constraint.Groups(constraint.One("dest", numbers)),
		Traits:       ir.Pure | ir.CastLike,
		Format:       castFormat,
		Verify:       shaped.VerifyCast(canBitcast),
		Canonicalize: rewrite.Only("ChainedTensorBitcast", joinBitcasts),
	}, {
		Name: Reshape, Record: "Tensor_ReshapeOp", ResultName: shaped.Named("reshape"),
		Operands: constraint.Groups(constraint.One("source", v.anyRank), constraint.One("shape", sizes)),
		Results:  constraint.Groups(constraint.One("result", v.anyRank)),
		Traits:   ir.Pure,
		Format:   "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
		Verify:   verifyReshape,
		Fold:     foldReshape,
	}, shaped.Expanding(v.c, v.anyRank, ir.OpDef{
		Name: ExpandShape, Record: "Tensor_ExpandShapeOp", ResultName: shaped.Named("expanded"),
		Verify:       verifyExpandShape,
		Fold:         shaped.FoldReassociation(CollapseShape),
		Canonicalize: expandPatterns,
	}), shaped.Collapsing(v.c, v.anyRank, ir.OpDef{
		Name: CollapseShape, Record: "Tensor_CollapseShapeOp", ResultName: shaped.Named("collapsed"),
		Verify:       verifyCollapseShape,
		Fold:         shaped.FoldReassociation(ExpandShape),
		Canonicalize: collapsePatterns,
	}), {
		Name: Dim, Record: "Tensor_DimOp", ResultName: shaped.Named("dim"),
		Operands:     constraint.Groups(constraint.One("source", measurable), constraint.One("index", v.index)),
		Results:      constraint.Groups(constraint.One("result", v.index)),
		Traits:       ir.Pure,
		Speculatable: isDimInRange,
		Interfaces:   ir.Interfaces{interfaces.ShapedDim},
		Format:       "attr-dict $source `,` $index `:` type($source)",
		Fold:         shaped.FoldDim(dynamicSizes, isErasingCast),
		Canonicalize: dimPatterns,
	}, {
		Name: Rank, Record: "Tensor_RankOp", ResultName: shaped.Named("rank"),
		Operands: constraint.Groups(constraint.One("tensor", v.anyRank)),
		Results:  constraint.Groups(constraint.One("", v.index)),
		Traits:   ir.Pure,
		Format:   "$tensor attr-dict `:` type($tensor)",
		Fold:     shaped.FoldRank,
	}}
}

// typeOf returns the type of a value that is known to be a tensor.
func typeOf(v *ir.Value) *ir.TensorType { return v.Type().(*ir.TensorType) }

// materialize creates an arith.constant or a complex.constant.
func materialize(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
	if op := arith.Materialize(r, value, t, loc); op != nil {
		return op
	}
	return complex.Materialize(r, value, t, loc)
}
