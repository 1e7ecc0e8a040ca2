package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func concatAxis(op *ir.Operation) uint64 { return ir.AttrAs[*ir.IntegerAttr](op, "dim").Value.Uint64() }

// concatSizes returns what the inputs of a concat say of the sizes of its result.
// clash is the first dimension on which they disagree, or -1.
func concatSizes(inputs []*ir.Value, axis int) (sizes []int64, clash int) {
	sizes = slices.Clone(typeOf(inputs[0]).Dims)
	for i := range sizes {
		for _, input := range inputs[1:] {
			switch size := typeOf(input).Dims[i]; {
			case i == axis:
				sizes[i] = shaped.Add(sizes[i], size)
			case !shaped.Compatible(sizes[i], size):
				return nil, i
			case size != ir.Dynamic:
				sizes[i] = size
			}
		}
	}
	return sizes, -1
}

func concatPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "SingleInputConcatOp", Rewrite: dropLoneConcat},
		ir.Pattern{Name: "InferConcatOperandTypes", Rewrite: refineConcatInputs},
		ir.Pattern{Name: "InferConcatResultType", Rewrite: refineConcatResult})
}

// concat(x) -> cast(x)
func dropLoneConcat(r *ir.Rewriter, op *ir.Operation) bool {
	if op.NumOperands() > 1 {
		return false
	}
	replaceWithCast(r, op, op.Operand(0))
	return true
}

// concat(x, y) -> concat(x, cast(y)), if x has static sizes that y must share
func refineConcatInputs(r *ir.Rewriter, op *ir.Operation) (changed bool) {
	axis := int(concatAxis(op))
	sizes, _ := concatSizes(op.Operands(), axis)
	for i, input := range op.Operands() {
		sizes[axis] = typeOf(input).Dims[axis]
		if t := plain(r.Context(), sizes, typeOf(input).Elem); t != input.Type() {
			cast := NewCast(r, op.Location(), t, input)
			r.Modify(op, func() { op.SetOperand(i, cast) })
			changed = true
		}
	}
	return changed
}

// concat(x, y) -> cast(concat(x, y)), if the inputs say more than the result does
func refineConcatResult(r *ir.Rewriter, op *ir.Operation) bool {
	sizes, _ := concatSizes(op.Operands(), int(concatAxis(op)))
	t := plain(r.Context(), sizes, typeOf(op.Result(0)).Elem)
	if refines(op.Result(0).Type(), t) {
		return false
	}
	s := op.State()
	s.Types[0], s.Dictionary = t, nil
	return areSizes(r, op, sizes) && Refine(r, op, s)
}
