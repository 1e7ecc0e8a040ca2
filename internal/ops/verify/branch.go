package verify

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

func successorOperands(op *ir.Operation) error {
	for i := range op.NumSuccessors() {
		if span, ok := op.SuccessorOperands(i); ok {
			if err := Successor(op, i, 0, span, func(a, b ir.Type) bool { return a == b }); err != nil {
				return err
			}
		}
	}
	return nil
}

// Successor checks what a branch gives to its successor i: some values that it produces, and then the
// operands in span. fits reports whether an operand of the first type may become an argument of the second.
func Successor(op *ir.Operation, i, produced int, span ir.Span, fits func(operand, argument ir.Type) bool) error {
	args := op.Successor(i).Args()
	if given := produced + span.Len(); given != len(args) {
		return op.PlainErrorf("branch has %d operands for successor #%d, but target block has %d", given, i, len(args))
	}
	for j, arg := range args[produced:] {
		if !fits(op.Operand(span.Start+j).Type(), arg.Type()) {
			return op.PlainErrorf("type mismatch for bb argument #%d of successor #%d", produced+j, i)
		}
	}
	return nil
}

// Weights checks those of the successors of op, or else of its regions. It may have none.
func Weights(op *ir.Operation, ofRegions bool, weights []int64) error {
	kind, parts, want := "branch", "successors", op.NumSuccessors()
	if ofRegions {
		kind, parts, want = "region", "regions", len(op.Regions())
	}
	switch {
	case len(weights) == 0:
	case len(weights) != want:
		return op.PlainErrorf("expects number of %s weights to match number of %s: %d vs %d", kind, parts, len(weights), want)
	case !slices.ContainsFunc(weights, func(weight int64) bool { return weight != 0 }):
		return op.PlainErrorf("branch weights cannot all be zero")
	}
	return nil
}
