package interfaces

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// DestinationStyle is for an op that computes into some of its operands, its inits.
// It updates a buffer in place. For a tensor it has a result, which is an updated
// copy, and so has the same sizes.
type DestinationStyle struct {
	Inits string // the group of operands that has the inits, or "" if there are none
}

// Class implements ir.Interface.
func (DestinationStyle) Class() string { return "DestinationStyleOpInterface" }

// InitSpan returns where the inits of op lie. It is empty if none are known.
func InitSpan(op *ir.Operation) ir.Span {
	style, ok := ir.InterfaceOf[DestinationStyle](op.Interfaces())
	if !ok || style.Inits == "" {
		return ir.Span{}
	}
	return op.OperandSpan(slices.IndexFunc(op.Def().Operands, func(g ir.Group) bool { return g.Name == style.Inits }))
}

// Inits returns the inits of op.
func Inits(op *ir.Operation) []*ir.Value { return op.AppendOperands(nil, InitSpan(op)) }

// Inputs returns the operands of op that are not inits.
func Inputs(op *ir.Operation) []*ir.Value {
	inits := InitSpan(op)
	return slices.Delete(op.Operands(), inits.Start, inits.End)
}

// TiedInit returns the init of which v is an updated copy, or nil if none is known.
func TiedInit(v *ir.Value) *ir.Value {
	op, before := v.DefiningOp(), v.Index()
	for inits := InitSpan(op); inits.Len() > 0; inits.Start++ {
		if init := op.Operand(inits.Start); !ir.Is[*ir.MemRefType](init.Type()) {
			if before--; before < 0 {
				return init
			}
		}
	}
	return nil
}

// VerifyDestinations checks that the results of op have the types of its tensor inits.
func VerifyDestinations(op *ir.Operation) error { return VerifyInits(op, InitSpan(op)) }

// VerifyInits is VerifyDestinations for an op whose definition does not say where its inits lie.
func VerifyInits(op *ir.Operation, inits ir.Span) error {
	tensors := make([]int, 0, 4)
	for i := inits.Start; i < inits.End; i++ {
		if t := op.Operand(i).Type(); ir.Is[*ir.TensorType](t) {
			tensors = append(tensors, i)
		} else if !ir.Is[*ir.MemRefType](t) {
			return op.Errorf("expected that operand #%d is a tensor or a memref", i)
		}
	}
	results := 0
	for i := range op.NumResults() {
		if ir.Is[*ir.TensorType](op.Result(i).Type()) {
			results++
		}
	}
	if results != len(tensors) {
		return op.Errorf("expected the number of tensor results (%d) to be equal to the number of output tensors (%d)", results, len(tensors))
	}
	for result, i := range tensors {
		if init, t := op.Operand(i).Type(), op.Result(result).Type(); init != t {
			return op.Errorf("expected type of operand #%d ('%s') to match type of corresponding result ('%s')", i, init, t)
		}
	}
	return nil
}

// ParallelCombining is for an op that updates a tensor which the iterations of a
// parallel loop share. It stands in the loop's InParallel terminator.
type ParallelCombining struct {
	Destination int // the number of the operand that it updates
	// Sequential names the op that takes the same operands and properties, and
	// returns the updated tensor.
	Sequential string
}

// Class implements ir.Interface.
func (ParallelCombining) Class() string { return "ParallelCombiningOpInterface" }
