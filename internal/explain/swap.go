package explain

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The bounds of the search for an order of operands that matches.
const (
	maxOrders          = 64 // at one op: all those of six commutative ops
	maxSwappedOperands = 4  // of one op
)

// A swap exchanges two operands of a commutative op.
type swap struct {
	op   *ir.Operation
	i, j int
}

// A reordering is the fewest swaps that make a pattern match.
type reordering struct {
	*instrumented
	swaps []swap
}

// operandSources returns the values of a matcher whose operands are read on the way
// to a test. It can come out otherwise only if those of one of them are swapped.
func operandSources(test *ir.Operation) (sources []*ir.Value) {
	seen := map[*ir.Operation]bool{}
	var follow func(*ir.Operation)
	follow = func(op *ir.Operation) {
		if seen[op] {
			return
		}
		seen[op] = true
		name := op.Name().String()
		readsOperands := name == pdlinterp.GetOperandOp || name == pdlinterp.GetOperandsOp || name == pdlinterp.ApplyConstraintOp
		for _, v := range op.Operands() {
			if from := v.DefiningOp(); from != nil {
				follow(from)
			} else if loop := v.Block().Parent(); loop.Is(pdlinterp.ForEachOp) {
				follow(loop)
			}
			if readsOperands {
				sources = append(sources, v)
			}
		}
	}
	follow(test)
	return sources
}

// notePivots adds the commutative ops among the operand sources of a step.
func (s *survey) notePivots(step vm.Step, sources []*ir.Value) {
	for _, v := range sources {
		op := step.Handle(v).Op()
		if op != nil && op.Has(ir.Commutative) && op.NumOperands() <= maxSwappedOperands && len(s.pivots) < maxOrders && !slices.Contains(s.pivots, op) {
			s.pivots = append(s.pivots, op)
		}
	}
}

// reorderings returns the patterns that missed in a survey, but match once some
// operands are swapped. It leaves the IR as it was.
func (r *surveyor) reorderings(plain *survey) (found []reordering) {
	orders := widen(nil, nil, plain.pivots)
	if len(orders) == 0 {
		return nil
	}
	settled := map[*instrumented]bool{}
	for _, p := range plain.matched {
		settled[p] = true
	}
	for i := 0; i < len(orders); i++ {
		swaps := orders[i]
		toggle(swaps)
		s := r.survey(plain.op, nil)
		toggle(swaps)
		for _, p := range s.matched {
			if !settled[p] {
				settled[p], found = true, append(found, reordering{p, swaps})
			}
		}
		orders = widen(orders, swaps, s.pivots)
	}
	return found
}

// widen appends the new orders that add to swaps one of an op among pivots.
func widen(orders [][]swap, swaps []swap, pivots []*ir.Operation) [][]swap {
	for _, op := range pivots {
		if slices.ContainsFunc(swaps, func(s swap) bool { return s.op == op }) {
			continue
		}
		for j := range op.NumOperands() {
			for i := range j {
				wider := append(slices.Clip(swaps), swap{op, i, j})
				isSame := func(order []swap) bool {
					return len(order) == len(wider) && !slices.ContainsFunc(order, func(s swap) bool { return !slices.Contains(wider, s) })
				}
				if len(orders) < maxOrders && op.Operand(i) != op.Operand(j) && !slices.ContainsFunc(orders, isSame) {
					orders = append(orders, wider)
				}
			}
		}
	}
	return orders
}

// toggle makes swaps, each of another op, or takes them back.
func toggle(swaps []swap) {
	for _, s := range swaps {
		s.op.SwapOperands(s.i, s.j)
	}
}

// movesConstantFirst reports whether the swap is one that folding would undo.
func (s swap) movesConstantFirst() bool {
	return s.op.Operand(s.i).Constant() == nil && s.op.Operand(s.j).Constant() != nil
}
