package scf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const firstInit = 3 // the operand after the bounds and the step

// forEdges lead from the inits and from the yield, each to the body and to the results.
func forEdges(op *ir.Operation) interfaces.Edges {
	carried, yield, results := entry(op, 0).Args()[1:], terminator(op, 0), op.Results()
	return interfaces.EdgesOf(
		interfaces.Edge{From: op, First: firstInit, To: 0, Inputs: carried},
		interfaces.Edge{From: op, First: firstInit, To: interfaces.ToParent, Inputs: results},
		interfaces.Edge{From: yield, To: 0, Inputs: carried},
		interfaces.Edge{From: yield, To: interfaces.ToParent, Inputs: results},
	)
}

func forPatterns() []ir.Pattern {
	return withEdgePatterns(For,
		ir.Pattern{Name: "SimplifyTrivialLoops", Rewrite: removeTrivialLoop},
		ir.Pattern{Name: "ForOpTensorCastFolder", Rewrite: sinkInitCast})
}

// for 0 to 0 -> its inits; for 0 to 1 -> its body; for 0 to 8 { yield %x } -> %x
func removeTrivialLoop(r *ir.Rewriter, op *ir.Operation) bool {
	body := entry(op, 0)
	inside := func(v *ir.Value) bool { return v.Block() == body }
	d := dimension{{Value: op.Operand(lower)}, {Value: op.Operand(upper)}, {Value: op.Operand(step)}}
	switch trips := d.trips(r, op); {
	case trips == never:
		r.Replace(op, op.Group("initArgs")...)
	case trips == once:
		rewrite.Inline(r, op, body, slices.Delete(op.Operands(), upper, firstInit)...)
	case trips == often && isTrivial(body) && !slices.ContainsFunc(body.Last().Operands(), inside):
		r.Replace(op, body.Last().Operands()...)
	default:
		return false
	}
	return true
}

// for iter_args(%a = cast %t) { ... } -> cast (for iter_args(%b = %t) { %a = cast %b; ...; yield cast })
func sinkInitCast(r *ir.Rewriter, op *ir.Operation) bool {
	for i := range op.NumResults() {
		init := op.Operand(firstInit + i)
		source := tensor.Uncast(init)
		if source.Type() == init.Type() || !op.Result(i).HasOneUse() {
			continue
		}
		if keepsSizes(op, i, ir.ShapeOf(source.Type())) {
			carryInstead(r, op, i, source)
			return true
		}
		r.Deviate(op, "it gives a carried tensor the sizes that it starts with, though the body may change them")
	}
	return false
}

// carryInstead replaces a loop with one whose carried value i starts as init, a tensor of another type.
func carryInstead(r *ir.Rewriter, op *ir.Operation, i int, init *ir.Value) {
	loc, oldType := op.Location(), op.Result(i).Type()
	s := withRegions(op.State(), 1)
	s.Operands[firstInit+i], s.Types[i] = init, init.Type()
	body := s.Regions[0].Append(new(ir.Block))
	body.AddArg(op.Operand(lower).Type(), loc)
	for _, v := range s.Operands[firstInit:] {
		body.AddArg(v.Type(), v.Location())
	}
	loop := r.Create(s)

	r.Point = ir.AtEnd(body)
	args := slices.Clone(body.Args())
	args[1+i] = tensor.NewCast(r, loc, oldType, args[1+i])
	r.InlineBlock(entry(op, 0), ir.AtEnd(body), args...)

	yield := body.Last()
	r.Point = ir.Before(yield)
	yielded := yield.Operands()
	yielded[i] = tensor.NewCast(r, loc, init.Type(), yielded[i])
	newYield(r, body, loc, yielded)
	r.Erase(yield)

	r.Point = ir.After(loop)
	results := loop.Results()
	results[i] = tensor.NewCast(r, loc, oldType, results[i])
	r.Replace(op, results...)
}
