package vector

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// memoryOps defines the ops that access memory, mask and compute.
func (v *vocabulary) memoryOps() []*ir.OpDef {
	return slices.Concat(v.transfers(), v.loadsAndStores(), v.masks(), v.reductions(), v.products(), []*ir.OpDef{v.typeCast(), v.print()})
}

// mask returns the vectors of i1 that say which lanes take part.
func (v *vocabulary) mask() constraint.Type { return vectorsOf("", constraint.Int(v.c, 1), hasDims) }

// transfers defines the ops that move a slice of a memref or tensor, which may reach past its end.
func (v *vocabulary) transfers() []*ir.OpDef {
	base := constraint.One("base", constraint.AnyShaped())
	indices, mask := constraint.Variadic("indices", v.index), constraint.Optional("mask", v.mask())
	attrs := constraint.Attrs(constraint.Required(permutationMap, constraint.AffineMapAttr()),
		constraint.Required(inBounds, constraint.ArrayOf("BoolArrayAttr", "1-bit boolean array attribute", constraint.BoolAttr(v.c))))
	const traits = ir.AttrSizedOperands | ir.AlwaysSpeculatable
	onTensor := func(op *ir.Operation) bool { return ir.Is[*ir.TensorType](op.Named("base").Type()) }
	onMemory := func(effect ir.Effect) func(*ir.Operation) ir.Effect {
		return func(op *ir.Operation) ir.Effect {
			if onTensor(op) {
				return 0
			}
			return effect
		}
	}
	maskType := func(op *ir.Operation) *ir.VectorType { return transferOf(op).maskType() }

	return []*ir.OpDef{{
		Name: TransferRead, Record: "Vector_TransferReadOp",
		Operands:  constraint.Groups(base, indices, constraint.One("padding", v.anyType), mask),
		Results:   constraint.Groups(constraint.One("vector", v.anyRank)),
		Attrs:     attrs,
		Arguments: []string{"base", "indices", permutationMap, "padding", "mask", inBounds},
		Traits:    traits, EffectsOf: onMemory(ir.Read), Speculatable: onTensor,
		Interfaces: ir.Interfaces{interfaces.DestinationStyle{}, interfaces.Maskable{MaskType: maskType, TakesPassthru: true}},
		Parse:      parseTransfer, Print: printTransfer,
		Verify:       verifyTransferRead,
		Fold:         foldTransferRead,
		Canonicalize: rewrite.Only("TransferReadAfterWriteToBroadcast", rearrangeWritten),
	}, {
		Name: TransferWrite, Record: "Vector_TransferWriteOp",
		Operands:  constraint.Groups(constraint.One("valueToStore", v.anyRank), base, indices, mask),
		Results:   constraint.Groups(constraint.Optional("result", constraint.AnyRankedTensor())),
		Attrs:     attrs,
		Arguments: []string{"valueToStore", "base", "indices", permutationMap, "mask", inBounds},
		Traits:    traits, EffectsOf: onMemory(ir.Write), Speculatable: onTensor,
		Interfaces: ir.Interfaces{interfaces.DestinationStyle{Inits: "base"}, interfaces.Maskable{MaskType: maskType}},
		Parse:      parseTransfer, Print: printTransfer,
		Verify:       verifyTransferWrite,
		FoldAll:      foldTransferWrite,
		Canonicalize: transferWritePatterns,
	}}
}

// loadsAndStores defines the ops that move consecutive or indexed elements.
func (v *vocabulary) loadsAndStores() []*ir.OpDef {
	memrefs := memref.AnyRanked()
	either := constraint.NewType("", "Tensor or MemRef of any type values", func(t ir.Type) bool {
		return ir.Is[*ir.TensorType](t) || ir.Is[*ir.MemRefType](t)
	})
	either.Class = func(t ir.Type) bool { return ir.ShapeOf(t) != nil }
	from := func(t constraint.Type) ir.Group { return ir.Group{Name: "base", Type: t, Effects: ir.Read} }
	to := func(t constraint.Type) ir.Group { return ir.Group{Name: "base", Type: t, Effects: ir.Write} }
	var (
		indices, offsets = constraint.Variadic("indices", v.index), constraint.Variadic("offsets", v.index)
		positions        = constraint.One("indices", vectorsOf("", constraint.AnyOf(constraint.AnyInteger(), v.index), hasDims))
		mask             = constraint.One("mask", v.mask())
		fixedMask        = constraint.One("mask", fixedVectorsOf("", constraint.Int(v.c, 1), hasDims))
		passthru, value  = constraint.One("pass_thru", v.nonZeroRank), constraint.One("valueToStore", v.nonZeroRank)
		result           = constraint.Groups(constraint.One("result", v.nonZeroRank))

		alignment = constraint.Attrs(constraint.Maybe("alignment", constraint.AlignmentAttr(v.c)))
		hints     = constraint.Attrs(ir.AttrDef{Name: "nontemporal", Constraint: constraint.BoolAttr(v.c), Optional: true, Default: v.c.BoolAttr(false)}, alignment[0])
	)
	const (
		loadFormat  = "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
		storeFormat = "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)"
	)

	return []*ir.OpDef{{
		Name: Load, Record: "Vector_LoadOp",
		Operands: constraint.Groups(from(memrefs), indices),
		Results:  constraint.Groups(constraint.One("result", v.anyRank)),
		Attrs:    hints,
		Format:   "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
		Verify:   verifyUnmasked,
		FoldAll:  absorbBaseCast,
	}, {
		Name: Store, Record: "Vector_StoreOp",
		Operands: constraint.Groups(constraint.One("valueToStore", v.anyRank), to(memrefs), indices),
		Attrs:    hints,
		Format:   "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)",
		Verify:   verifyUnmasked,
		FoldAll:  absorbBaseCast,
	}, {
		Name: MaskedLoad, Record: "Vector_MaskedLoadOp",
		Operands: constraint.Groups(from(memrefs), indices, mask, passthru),
		Results:  result, Attrs: alignment, Format: loadFormat,
		Verify:       verifyMasked,
		FoldAll:      absorbBaseCast,
		Canonicalize: rewrite.Only("MaskedLoadFolder", dropUniformMask),
	}, {
		Name: MaskedStore, Record: "Vector_MaskedStoreOp",
		Operands: constraint.Groups(to(memrefs), indices, mask, value),
		Attrs:    alignment, Format: storeFormat,
		Verify:       verifyMasked,
		FoldAll:      absorbBaseCast,
		Canonicalize: rewrite.Only("MaskedStoreFolder", dropUniformMask),
	}, {
		Name: ExpandLoad, Record: "Vector_ExpandLoadOp",
		Operands: constraint.Groups(from(memrefs), indices, fixedMask, passthru),
		Results:  result, Attrs: alignment, Format: loadFormat,
		Verify:       verifyPacked,
		Canonicalize: rewrite.Only("ExpandLoadFolder", dropUniformMask),
	}, {
		Name: CompressStore, Record: "Vector_CompressStoreOp",
		Operands: constraint.Groups(to(memrefs), indices, fixedMask, value),
		Attrs:    alignment, Format: storeFormat,
		Verify:       verifyPacked,
		Canonicalize: rewrite.Only("CompressStoreFolder", dropUniformMask),
	}, {
		Name: Gather, Record: "Vector_GatherOp",
		Operands: constraint.Groups(from(either), offsets, positions, mask, passthru),
		Results:  result, Attrs: alignment,
		Interfaces: ir.Interfaces{maskableLike("indices")},
		Format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:`" +
			" type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)",
		Verify:       verifyIndexed,
		Canonicalize: indexedPatterns("Gather", MaskedLoad),
	}, {
		Name: Scatter, Record: "Vector_ScatterOp",
		Operands: constraint.Groups(to(either), offsets, positions, mask, value),
		Results:  constraint.Groups(constraint.Optional("result", constraint.AnyRankedTensor())),
		Attrs:    alignment,
		Format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:`" +
			" type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?",
		Verify:       verifyIndexed,
		Canonicalize: indexedPatterns("Scatter", MaskedStore),
	}}
}

func (v *vocabulary) typeCast() *ir.OpDef {
	static := constraint.Container[*ir.MemRefType]("", "statically shaped memref", v.anyType, (*ir.Shape).IsStatic)
	return &ir.OpDef{
		Name: TypeCast, Record: "Vector_TypeCastOp",
		Operands:   constraint.Groups(constraint.One("memref", static)),
		Results:    constraint.Groups(constraint.One("result", memref.AnyRanked())),
		Traits:     ir.Pure,
		Interfaces: ir.Interfaces{interfaces.ViewLike{}},
		Format:     "$memref attr-dict `:` type($memref) `to` type($result)",
		Verify:     verifyTypeCast,
	}
}

func verifyTypeCast(op *ir.Operation) error {
	from, to := op.Operand(0).Type().(*ir.MemRefType), op.Result(0).Type().(*ir.MemRefType)
	strides, offset, strided := memref.Strides(from)
	contiguous, _, _ := memref.Strides(op.Context().MemRefType(from.Shape, nil, nil))
	allDims := func(t *ir.MemRefType) []int64 {
		if elem := ir.ShapeOf(t.Elem); elem != nil {
			return slices.Concat(t.Dims, elem.Dims)
		}
		return t.Dims
	}
	switch {
	case memref.HasLayout(from) && !(strided && offset == 0 && slices.Equal(strides, contiguous)):
		return op.Errorf("expects operand to be a memref with identity layout")
	case memref.HasLayout(to):
		return op.Errorf("expects result to be a memref with identity layout")
	case from.MemorySpace != to.MemorySpace:
		return op.Errorf("expects result in same memory space")
	case ir.ElementType(from.Elem) != ir.ElementType(to.Elem):
		return op.Errorf("expects result and operand with same underlying scalar type: '%s'", to)
	case !slices.Equal(allDims(from), allDims(to)):
		return op.Errorf("expects concatenated result and operand shapes to be equal: '%s'", to)
	}
	return nil
}

func (v *vocabulary) print() *ir.OpDef {
	printable := constraint.Named("", "", constraint.AnyOf(v.anyRank, constraint.AnyInteger(), v.index, constraint.AnyFloat()))
	keyword, _ := v.punctuation.Enum.Lookup("newline")
	newline := v.c.EnumAttr(v.punctuation.Def, keyword)
	return &ir.OpDef{
		Name: Print, Record: "Vector_PrintOp",
		Operands: constraint.Groups(constraint.Optional("source", printable)),
		Attrs: constraint.Attrs(constraint.Defaulted("punctuation", v.punctuation, newline),
			constraint.Maybe("stringLiteral", constraint.NewAttr[*ir.StringAttr]("Builtin_StringAttr", "An Attribute containing a string", nil))),
		Rules: []ir.TypeRule{{Summary: "`source` or `punctuation` are not set when printing strings", Holds: func(op *ir.Operation) bool {
			return op.Attr("stringLiteral") == nil || op.NumOperands() == 0 && op.Attr("punctuation") == newline
		}}},
		Effects: ir.Write,
		Format:  "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict",
	}
}
