package scf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/ir"
)

// keepsSizes reports whether carried tensor i of a for loop, which starts with
// the static sizes of shape, is known to have them after each iteration.
func keepsSizes(loop *ir.Operation, i int, shape *ir.Shape) bool {
	seen := map[*ir.Value]bool{entry(loop, 0).Args()[1+i]: true}
	for pending := []*ir.Value{terminator(loop, 0).Operand(i)}; len(pending) > 0; pending = pending[1:] {
		v := pending[0]
		if seen[v] || hasSizes(v, shape) {
			continue
		}
		sources := sizeSources(v)
		if len(sources) == 0 {
			return false
		}
		seen[v], pending = true, append(pending, sources...)
	}
	return true
}

// hasSizes reports whether the type of v has every static size of shape.
func hasSizes(v *ir.Value, shape *ir.Shape) bool {
	has := ir.ShapeOf(v.Type())
	return has != nil && slices.EqualFunc(has.Dims, shape.Dims, func(got, want int64) bool { return want == ir.Dynamic || got == want })
}

// sizeSources returns tensors of which v has the sizes of one, or nil if none are known.
func sizeSources(v *ir.Value) []*ir.Value {
	if init := interfaces.TiedInit(v); init != nil {
		return []*ir.Value{init}
	}
	switch op := v.DefiningOp(); {
	case op == nil:
	case op.Is(ExecuteRegion): // an unknown terminator may give it results too
		return nil
	case op.Is(tensor.Cast), op.Has(ir.SameOperandsAndResultType|ir.SameOperandsAndResultShape) && op.NumOperands() > 0:
		return op.Operands()[:1]
	case op.Has(ir.Elementwise):
		return slices.DeleteFunc(op.Operands(), func(operand *ir.Value) bool { return ir.ShapeOf(operand.Type()) == nil })
	}
	return regionbranch.Sources(v)
}
