// Package bufferization defines the bufferization dialect: the passage between tensors
// and buffers, and who frees a buffer. It has MLIR's folds and canonicalization
// patterns, and none of its passes.
package bufferization

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/affine"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "bufferization"

// The ops that others refer to.
const (
	AllocTensor = "bufferization.alloc_tensor"
	Dealloc     = "bufferization.dealloc"
	ToBuffer    = "bufferization.to_buffer"
	ToTensor    = "bufferization.to_tensor"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	index, i1, memrefs := constraint.Index(c), constraint.Int(c, 1), memref.AnyRankedOrUnranked()
	tensors := constraint.AnyTensor()
	anyShaped := constraint.Container[ir.Type]("AnyShaped", "shaped", constraint.AnyType(), nil)
	tensorLike := typesLike[*ir.TensorType]("Tensor", interfaces.TensorLikeType)
	bufferLike := typesLike[*ir.MemRefType]("Buffer", interfaces.BufferLikeType)

	access := constraint.Attrs(constraint.Maybe("restrict", constraint.UnitAttr()), constraint.Maybe("writable", constraint.UnitAttr()))
	const accessFormat = " (`restrict` $restrict^)? (`writable` $writable^)? "

	ops := []*ir.OpDef{{
		Name: AllocTensor, Record: "Bufferization_AllocTensorOp",
		Operands: constraint.Groups(
			constraint.Variadic("dynamic_sizes", index), constraint.Optional("copy", tensors), constraint.Optional("size_hint", index)),
		Attrs:   constraint.Attrs(constraint.Maybe(memorySpace, constraint.AnyAttr())),
		Results: constraint.Groups(constraint.One("result", tensors)),
		Traits:  ir.AttrSizedOperands,
		Parse:   parseAllocTensor, Print: printAllocTensor,
		Verify:       verifyAllocTensor,
		Canonicalize: allocTensorPatterns,
	}, {
		Name: "bufferization.dealloc_tensor", Record: "Bufferization_DeallocTensorOp",
		Operands: constraint.Groups(constraint.One("tensor", tensors)),
		Format:   "$tensor attr-dict `:` type($tensor)",
	}, {
		Name: ToTensor, Record: "Bufferization_ToTensorOp",
		Operands:     constraint.Groups(ir.Group{Name: "buffer", Type: bufferLike, Effects: ir.Read}),
		Attrs:        access,
		Results:      constraint.Groups(constraint.One("result", tensorLike)),
		Format:       "$buffer" + accessFormat + "attr-dict `:` type($buffer) `to` type($result)",
		Verify:       verifyConversion,
		Fold:         foldToTensor,
		Canonicalize: toTensorPatterns,
	}, {
		Name: ToBuffer, Record: "Bufferization_ToBufferOp",
		Operands:     constraint.Groups(constraint.One("tensor", tensorLike)),
		Attrs:        constraint.Attrs(constraint.Maybe(readOnly, constraint.UnitAttr())),
		Results:      constraint.Groups(constraint.One("buffer", bufferLike)),
		Traits:       ir.Pure,
		Format:       "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
		Verify:       verifyConversion,
		Fold:         foldToBuffer,
		Canonicalize: toBufferPatterns,
	}, {
		Name: "bufferization.materialize_in_destination", Record: "Bufferization_MaterializeInDestinationOp",
		Operands: constraint.Groups(constraint.One("source", tensors), constraint.One("dest", anyShaped)),
		Attrs:    access,
		Results:  constraint.Groups(constraint.Optional("result", tensors)),
		Rules: []ir.TypeRule{{Summary: "all of {source, dest} have same element type", Holds: func(op *ir.Operation) bool {
			return ir.ElementType(op.Operand(0).Type()) == ir.ElementType(op.Operand(1).Type())
		}}},
		Interfaces: ir.Interfaces{interfaces.DestinationStyle{Inits: "dest"}},
		Format:     "$source `in`" + accessFormat + "$dest attr-dict `:` functional-type(operands, results)",
		Verify:     verifyMaterialize,
		EffectsOf: func(op *ir.Operation) ir.Effect {
			if isMemRef(op.Operand(1)) {
				return ir.Write
			}
			return 0
		},
	}, {
		Name: "bufferization.clone", Record: "Bufferization_CloneOp",
		Operands:   constraint.Groups(ir.Group{Name: "input", Type: memrefs, Effects: ir.Read}),
		Results:    constraint.Groups(ir.Group{Name: "output", Type: memrefs, Effects: ir.Write | ir.Allocate}),
		Interfaces: ir.Interfaces{interfaces.Allocation},
		Format:     "$input attr-dict `:` type($input) `to` type($output)",
		Fold: func(op *ir.Operation, _ []ir.Attribute) ir.Folded {
			return shaped.InPlace(op, memref.FoldCasts(op, nil))
		},
		Canonicalize: rewrite.Only("SimplifyClones", simplifyClone),
	}, {
		Name: Dealloc, Record: "Bufferization_DeallocOp",
		Operands: constraint.Groups(
			constraint.Variadic("memrefs", memrefs), constraint.Variadic("conditions", i1), constraint.Variadic("retained", memrefs)),
		Results: constraint.Groups(constraint.Variadic("updatedConditions", i1)),
		Traits:  ir.AttrSizedOperands,
		Format: "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?" +
			" (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict",
		Verify: verifyDealloc,
		InferTypes: func(s *ir.OpState) ([]ir.Type, error) {
			return slices.Repeat([]ir.Type{c.I1()}, len(s.Group("retained"))), nil
		},
		Canonicalize: deallocPatterns,
	}}
	return &ir.Dialect{
		DependsOn: []string{affine.Name, memref.Name, tensor.Name, arith.Name},
		Ops:       ops, VerifyOpAttr: verifyOpAttr, VerifyArgAttr: verifyArgAttr,
	}
}

// typesLike returns the types of kind T, and those of other dialects that may stand in for them.
func typesLike[T ir.Type](kind string, like interfaces.Declared) constraint.Type {
	t := constraint.NewType("Bufferization_"+kind+"LikeTypeInterface", kind+"LikeType instance", func(t ir.Type) bool {
		return ir.Is[T](t) || constraint.MayImplement(t, like)
	})
	t.Class = t.Allows
	return t
}

func isMemRef(v *ir.Value) bool { return ir.Is[*ir.MemRefType](v.Type()) }
func isTensor(v *ir.Value) bool { return ir.Is[*ir.TensorType](v.Type()) }
