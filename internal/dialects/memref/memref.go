// Package memref defines the memref dialect: buffers, views of them, and accesses to them,
// with its folds and canonicalization patterns.
package memref

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "memref"

// The ops that others refer to.
const (
	Alloc                  = "memref.alloc"
	Alloca                 = "memref.alloca"
	AllocaScope            = "memref.alloca_scope"
	AllocaScopeReturn      = "memref.alloca_scope.return"
	AssumeAlignment        = "memref.assume_alignment"
	AtomicYield            = "memref.atomic_yield"
	Cast                   = "memref.cast"
	CollapseShape          = "memref.collapse_shape"
	Copy                   = "memref.copy"
	Dealloc                = "memref.dealloc"
	Dim                    = "memref.dim"
	DistinctObjects        = "memref.distinct_objects"
	ExpandShape            = "memref.expand_shape"
	ExtractAlignedPointer  = "memref.extract_aligned_pointer_as_index"
	ExtractStridedMetadata = "memref.extract_strided_metadata"
	GenericAtomicRMW       = "memref.generic_atomic_rmw"
	GetGlobal              = "memref.get_global"
	Global                 = "memref.global"
	Load                   = "memref.load"
	MemorySpaceCast        = "memref.memory_space_cast"
	Realloc                = "memref.realloc"
	ReinterpretCast        = "memref.reinterpret_cast"
	Reshape                = "memref.reshape"
	Store                  = "memref.store"
	Subview                = "memref.subview"
	Transpose              = "memref.transpose"
	View                   = "memref.view"
)

const castFormat = "$source attr-dict `:` type($source) `to` type($dest)"

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	v := newVocabulary(c)
	return &ir.Dialect{
		DependsOn:   []string{arith.Name, ub.Name},
		Ops:         slices.Concat(v.allocations(), v.accesses(), v.views(), v.queries()),
		Materialize: arith.Materialize,
	}
}

// allocations defines the ops that make and free buffers.
func (v *vocabulary) allocations() []*ir.OpDef {
	allocLike := func(name, class, result string, verify func(*ir.Operation) error) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: "MemRef_" + class, ResultName: shaped.Named(result),
			Operands: constraint.Groups(constraint.Variadic("dynamicSizes", v.index), constraint.Variadic("symbolOperands", v.index)),
			Results:  constraint.Groups(affected("memref", v.ranked, ir.Allocate)),
			Attrs:    constraint.Attrs(v.alignment),
			Traits:   ir.AttrSizedOperands,
			Format:   "`(`$dynamicSizes`)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
			Verify:   verify, Canonicalize: allocPatterns(class),
		}
	}
	line := oneDimensional(v.anyType)
	results := constraint.Groups(constraint.Variadic("results", v.anyType))
	typeAttr := constraint.TypeAttrOf(v.ranked)
	typeAttr.Record, typeAttr.Summary = "MemRefTypeAttr", "memref type attribute"

	return []*ir.OpDef{
		allocLike(Alloc, "AllocOp", "alloc", verifyAlloc),
		allocLike(Alloca, "AllocaOp", "alloca", verifyAlloca),
		{
			Name: Realloc, Record: "MemRef_ReallocOp",
			Operands:     constraint.Groups(affected("source", line, ir.Free), constraint.Optional("dynamicResultSize", v.index)),
			Results:      constraint.Groups(affected("", line, ir.Allocate)),
			Attrs:        constraint.Attrs(v.alignment),
			Format:       "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)",
			Verify:       verifyRealloc,
			Canonicalize: rewrite.Only("SimplifyDeadAlloc<mlir::memref::ReallocOp>", eraseUnreadAlloc),
		}, {
			Name: Dealloc, Record: "MemRef_DeallocOp",
			Operands: constraint.Groups(affected("memref", v.anyRank, ir.Free)),
			Format:   "$memref attr-dict `:` type($memref)",
			FoldAll:  absorbCasts(0),
		}, {
			Name: AllocaScope, Record: "MemRef_AllocaScopeOp",
			Results:    results,
			Regions:    []ir.RegionDef{constraint.SizedRegion("bodyRegion", 1)},
			Traits:     ir.AutomaticAllocationScope | ir.SingleBlock | ir.RecursiveMemoryEffects | ir.NoRegionArguments,
			Terminator: AllocaScopeReturn,
			Interfaces: ir.Interfaces{interfaces.RegionBranch{Edges: interfaces.ReturnEdges}},
			Parse:      parseAllocaScope, Print: printAllocaScope,
			VerifyRegions: regionbranch.Verify,
			Canonicalize:  scopePatterns,
		}, {
			Name: AllocaScopeReturn, Record: "MemRef_AllocaScopeReturnOp",
			Operands: results,
			Traits:   ir.Pure | ir.ReturnLike | ir.Terminator,
			Parents:  []string{AllocaScope},
			Format:   "attr-dict ($results^ `:` type($results))?",
		}, {
			Name: Global, Record: "MemRef_GlobalOp",
			Attrs: constraint.Attrs(
				constraint.Required(ir.SymbolName, constraint.SymbolNameAttr(v.c)), constraint.Maybe(ir.SymbolVisibility, constraint.StrAttr(v.c)),
				constraint.Required("type", typeAttr), constraint.Maybe("initial_value", constraint.AnyAttr()),
				constraint.Maybe("constant", constraint.UnitAttr()), v.alignment),
			Traits: ir.Symbol,
			Format: "($sym_visibility^)? (`constant` $constant^)? $sym_name `:`" +
				" custom<GlobalMemrefOpTypeAndInitialValue>($type, $initial_value) attr-dict",
			Directives: []ir.Directive{{Name: "GlobalMemrefOpTypeAndInitialValue", Parse: parseInitializer, Print: printInitializer}},
			Verify:     verifyGlobal,
		}, {
			Name: GetGlobal, Record: "MemRef_GetGlobalOp",
			Results:       constraint.Groups(constraint.One("result", v.static)),
			Attrs:         constraint.Attrs(constraint.Required("name", constraint.FlatSymbolRefAttr())),
			Traits:        ir.Pure,
			Format:        "$name `:` type($result) attr-dict",
			VerifySymbols: verifyGetGlobal,
		},
	}
}

// accesses defines the ops that read and write buffers.
func (v *vocabulary) accesses() []*ir.OpDef {
	indices := constraint.Variadic("indices", v.index)
	boolean := constraint.BoolAttr(v.c)
	hints := constraint.Attrs(ir.AttrDef{Name: "nontemporal", Constraint: boolean, Optional: true, Default: v.c.BoolAttr(false)}, v.alignment)
	locality := constraint.Confined(constraint.IntAttr(v.c, 32), "whose minimum value is 0 whose maximum value is 3",
		func(a *ir.IntegerAttr) bool { return a.Value.Uint64() <= 3 })
	scalar := constraint.AnyOf(constraint.AnySignlessInteger(), constraint.AnyFloat())
	updated := affected("memref", constraint.Container[*ir.MemRefType]("", "memref", scalar, constraint.Ranked), ir.Read|ir.Write)
	element := func(summary, name string) ir.TypeRule {
		return constraint.TypesMatchWith(summary, "memref", name, ir.ElementType)
	}

	return []*ir.OpDef{{
		Name: Load, Record: "LoadOp",
		Operands: constraint.Groups(affected("memref", v.ranked, ir.Read), indices),
		Results:  constraint.Groups(constraint.One("result", v.anyType)),
		Attrs:    hints,
		Rules:    []ir.TypeRule{element("result type matches element type of 'memref'", "result")},
		Format:   "$memref `[` $indices `]` attr-dict `:` type($memref)",
		Verify:   verifyLoad,
		Fold:     absorbCast(0),
	}, {
		Name: Store, Record: "MemRef_StoreOp",
		Operands: constraint.Groups(constraint.One("value", v.anyType), affected("memref", v.ranked, ir.Write), indices),
		Attrs:    hints,
		Rules:    []ir.TypeRule{element("type of 'value' matches element type of 'memref'", "value")},
		Format:   "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
		Verify:   shaped.VerifyIndices("memref", "indices", "store index operand count not equal to memref rank"),
		FoldAll:  absorbCasts(1),
	}, {
		Name: Copy, Record: "CopyOp",
		Operands:     constraint.Groups(affected("source", v.anyRank, ir.Read), affected("target", v.anyRank, ir.Write)),
		Traits:       ir.SameOperandsElementType | ir.SameOperandsShape,
		Format:       "$source `,` $target attr-dict `:` type($source) `to` type($target)",
		FoldAll:      foldCopy,
		Canonicalize: copyPatterns,
	}, {
		Name: "memref.prefetch", Record: "MemRef_PrefetchOp",
		Operands: constraint.Groups(affected("memref", v.ranked, ir.Write), indices),
		Attrs: constraint.Attrs(
			constraint.Required(isWrite, boolean), constraint.Required(localityHint, locality), constraint.Required(isDataCache, boolean)),
		Parse: parsePrefetch, Print: printPrefetch,
		Verify:  shaped.VerifyIndices("memref", "indices", "too few indices"),
		FoldAll: absorbCasts(0),
	}, {
		Name: "memref.atomic_rmw", Record: "AtomicRMWOp",
		Operands:  constraint.Groups(constraint.One("value", scalar), updated, indices),
		Results:   constraint.Groups(constraint.One("result", scalar)),
		Attrs:     constraint.Attrs(constraint.Required("kind", arith.AtomicRMWKindAttr(v.c))),
		Arguments: []string{"kind", "value", "memref", "indices"},
		Rules:     []ir.TypeRule{constraint.AllTypesMatch("value", "result"), element("value type matches element type of memref", "value")},
		Format:    "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)",
		Verify:    verifyAtomic,
		Fold:      absorbCast(1),
	}, {
		Name: GenericAtomicRMW, Record: "GenericAtomicRMWOp",
		Operands:   constraint.Groups(updated, indices),
		Results:    constraint.Groups(constraint.One("result", scalar)),
		Regions:    []ir.RegionDef{{Name: "atomic_body"}},
		Rules:      []ir.TypeRule{element("result type matches element type of memref", "result")},
		Traits:     ir.SingleBlock,
		Terminator: AtomicYield,
		Parse:      parseGenericAtomic, Print: printGenericAtomic,
		Verify: verifyGenericAtomic,
	}, {
		Name: AtomicYield, Record: "AtomicYieldOp",
		Operands: constraint.Groups(constraint.One("result", v.anyType)),
		Traits:   ir.Pure | ir.ReturnLike | ir.Terminator,
		Parents:  []string{GenericAtomicRMW},
		Format:   "$result attr-dict `:` type($result)",
		Verify:   verifyAtomicYield,
	}, {
		Name: "memref.dma_start", Record: "MemRef_DmaStartOp",
		Operands: constraint.Groups(constraint.Variadic("operands", v.anyType)),
		Parse:    parseDMAStart, Print: printDMAStart,
		Verify:  verifyDMAStart,
		FoldAll: absorbCasts(0),
	}, {
		Name: "memref.dma_wait", Record: "MemRef_DmaWaitOp",
		Operands: constraint.Groups(
			constraint.One("tagMemRef", v.ranked), constraint.Variadic("tagIndices", v.index), constraint.One("numElements", v.index)),
		Format:  "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)",
		Verify:  verifyDMAWait,
		FoldAll: absorbCasts(0),
	}}
}

// views defines the ops that give another view of the same memory.
func (v *vocabulary) views() []*ir.OpDef {
	source, dest := constraint.Groups(constraint.One("source", v.anyRank)), constraint.Groups(constraint.One("dest", v.anyRank))
	positive := constraint.Confined(constraint.IntAttr(v.c, 32), "whose value is positive",
		func(a *ir.IntegerAttr) bool { return number.Int(a.Value).IsPositive() })

	ops := []*ir.OpDef{{
		Name: Cast, Record: "MemRef_CastOp", ResultName: shaped.Named("cast"),
		Operands: source, Results: dest,
		Traits: ir.Pure | ir.CastLike,
		Format: castFormat,
		Verify: shaped.VerifyCast(CanCast),
		Fold:   foldCast,
	}, {
		Name: MemorySpaceCast, Record: "MemRef_MemorySpaceCastOp", ResultName: shaped.Named("memspacecast"),
		Operands: source, Results: dest,
		Traits: ir.Pure | ir.CastLike,
		Format: castFormat,
		Verify: shaped.VerifyCast(differOnlyInSpace),
		Fold:   foldMemorySpaceCast,
	}, shaped.Sliced(v.c, ir.OpDef{
		Name: ReinterpretCast, Record: "MemRef_ReinterpretCastOp", ResultName: shaped.Named("reinterpret_cast"),
		Operands: source,
		Results:  constraint.Groups(constraint.One("result", v.strided)),
		Traits:   ir.Pure,
		Format: "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)" +
			" `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)" +
			" `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)" +
			" attr-dict `:` type($source) `to` type($result)",
		Verify:       verifyReinterpretCast,
		Fold:         foldReinterpretCast,
		Canonicalize: reinterpretCastPatterns,
	}), shaped.Sliced(v.c, ir.OpDef{
		Name: Subview, Record: "SubViewOp", ResultName: shaped.Named("subview"),
		Operands:     constraint.Groups(constraint.One("source", v.ranked)),
		Results:      constraint.Groups(constraint.One("result", v.ranked)),
		Traits:       ir.Pure,
		Interfaces:   ir.Interfaces{interfaces.Subslice{Kept: viewedDims}},
		Format:       "$source" + shaped.SliceFormat + "attr-dict `:` type($source) `to` type($result)",
		Verify:       verifySubview,
		Fold:         foldSubview,
		Canonicalize: subviewPatterns,
	}), shaped.Expanding(v.c, v.strided, ir.OpDef{
		Name: ExpandShape, Record: "MemRef_ExpandShapeOp", ResultName: shaped.Named("expand_shape"),
		Verify:       verifyExpandShape,
		Fold:         shaped.FoldReassociation(CollapseShape),
		Canonicalize: expandPatterns,
	}), shaped.Collapsing(v.c, v.strided, ir.OpDef{
		Name: CollapseShape, Record: "MemRef_CollapseShapeOp", ResultName: shaped.Named("collapse_shape"),
		Verify:       verifyCollapseShape,
		Fold:         shaped.FoldReassociation(ExpandShape),
		Canonicalize: collapsePatterns,
	}), {
		Name: Reshape, Record: "MemRef_ReshapeOp", ResultName: shaped.Named("reshape"),
		Operands: constraint.Groups(constraint.One("source", v.anyRank),
			affected("shape", oneDimensional(constraint.AnySignlessIntegerOrIndex()), ir.Read)),
		Results: constraint.Groups(constraint.One("result", v.anyRank)),
		Traits:  ir.AlwaysSpeculatable,
		Format:  "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
		Verify:  verifyReshape,
	}, {
		Name: Transpose, Record: "MemRef_TransposeOp", ResultName: shaped.Named("transpose"),
		Operands: constraint.Groups(constraint.One("in", v.strided)),
		Results:  constraint.Groups(constraint.One("", v.strided)),
		Attrs:    constraint.Attrs(constraint.Required(permutation, constraint.AffineMapAttr())),
		Traits:   ir.Pure,
		Parse:    parseTranspose, Print: printTranspose,
		Verify: verifyTranspose,
		Fold:   foldTranspose,
	}, {
		Name: View, Record: "MemRef_ViewOp", ResultName: shaped.Named("view"),
		Operands: constraint.Groups(constraint.One("source", oneDimensional(constraint.Int(v.c, 8))),
			constraint.One("byte_shift", v.index), constraint.Variadic("sizes", v.index)),
		Results:      constraint.Groups(constraint.One("", v.ranked)),
		Traits:       ir.Pure,
		Format:       "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)",
		Verify:       verifyView,
		Fold:         foldView,
		Canonicalize: viewPatterns,
	}, {
		Name: AssumeAlignment, Record: "AssumeAlignmentOp", ResultName: shaped.Named("assume_align"),
		Operands: constraint.Groups(constraint.One("memref", v.ranked)),
		Results:  constraint.Groups(constraint.One("result", v.ranked)),
		Attrs:    constraint.Attrs(constraint.Required("alignment", positive)),
		Traits:   ir.Pure | ir.SameOperandsAndResultType,
		Format:   "$memref `,` $alignment attr-dict `:` type($memref)",
		Verify:   verifyAssumeAlignment,
		Fold:     foldAssumeAlignment,
	}, {
		Name: DistinctObjects, Record: "DistinctObjectsOp",
		Operands:   constraint.Groups(constraint.Variadic("operands", v.ranked)),
		Results:    constraint.Groups(constraint.Variadic("results", v.ranked)),
		Traits:     ir.Pure,
		Format:     "$operands attr-dict `:` type($operands)",
		Verify:     verifyDistinctObjects,
		InferTypes: func(s *ir.OpState) ([]ir.Type, error) { return ir.TypesOf(s.Operands), nil },
	}}
	for _, def := range ops {
		if def.Name != Transpose && def.Name != DistinctObjects { // as in MLIR
			def.Interfaces = append(def.Interfaces, interfaces.ViewLike{})
		}
	}
	return ops
}

// queries defines the ops that read a memref's descriptor.
func (v *vocabulary) queries() []*ir.OpDef {
	const arrowFormat = "$source `:` type($source) `->` type(results) attr-dict"
	hasDims := constraint.NewType("AnyNon0RankedOrUnrankedMemRef", "unranked.memref of any type values or non-0-ranked.memref of any type values",
		func(t ir.Type) bool { m, ok := t.(*ir.MemRefType); return ok && (m.Unranked || m.Rank() > 0) })
	base := constraint.NewType("", v.strided.Summary+" of rank 0",
		func(t ir.Type) bool { return v.strided.Allows(t) && ir.ShapeOf(t).Rank() == 0 })

	return []*ir.OpDef{{
		Name: Dim, Record: "MemRef_DimOp", ResultName: shaped.Named("dim"),
		Operands:     constraint.Groups(constraint.One("source", hasDims), constraint.One("index", v.index)),
		Results:      constraint.Groups(constraint.One("result", v.index)),
		Traits:       ir.NoMemoryEffect,
		Interfaces:   ir.Interfaces{interfaces.ShapedDim},
		Format:       "attr-dict $source `,` $index `:` type($source)",
		Fold:         shaped.FoldDim(dynamicSizes, isRankedCast),
		Canonicalize: rewrite.Only("DimOfMemRefReshape", dimOfReshape),
	}, {
		Name: "memref.rank", Record: "MemRef_RankOp",
		Operands: constraint.Groups(constraint.One("memref", v.anyRank)),
		Results:  constraint.Groups(constraint.One("", v.index)),
		Traits:   ir.Pure,
		Format:   "$memref attr-dict `:` type($memref)",
		Fold:     shaped.FoldRank,
	}, {
		Name: ExtractAlignedPointer, Record: "MemRef_ExtractAlignedPointerAsIndexOp", ResultName: shaped.Named("intptr"),
		Operands: constraint.Groups(constraint.One("source", v.anyRank)),
		Results:  constraint.Groups(constraint.One("aligned_pointer", v.index)),
		Traits:   ir.Pure,
		Format:   arrowFormat,
	}, {
		Name: ExtractStridedMetadata, Record: "MemRef_ExtractStridedMetadataOp", ResultName: metadataName,
		Operands: constraint.Groups(constraint.One("source", v.strided)),
		Results: constraint.Groups(constraint.One("base_buffer", base), constraint.One("offset", v.index),
			constraint.Variadic("sizes", v.index), constraint.Variadic("strides", v.index)),
		Traits:     ir.Pure,
		Interfaces: ir.Interfaces{interfaces.ViewLike{}},
		Format:     arrowFormat,
		InferTypes: inferMetadata,
		FoldAll:    foldMetadata,
	}}
}
