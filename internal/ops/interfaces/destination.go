package interfaces

import "github.com/pdl-opt/pdl-opt/ir"

// DestinationStyle is for an op each of whose results is an updated copy of one
// operand, its init, and so has the same sizes.
type DestinationStyle struct {
	Inits string // the group of operands that has the init of each result
}

// Class implements ir.Interface.
func (DestinationStyle) Class() string { return "DestinationStyleOpInterface" }

// TiedInit returns the init of which v is an updated copy, or nil if none is known.
func TiedInit(v *ir.Value) *ir.Value {
	op := v.DefiningOp()
	if style, ok := ir.InterfaceOf[DestinationStyle](op.Interfaces()); ok {
		return op.Group(style.Inits)[v.Index()]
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
