package interfaces

import "github.com/pdl-opt/pdl-opt/ir"

// Subslice is [OffsetSizeAndStride] for an op whose result is that part of its first operand.
type Subslice struct {
	// Kept returns the dimension of the operand that each dimension of the result is.
	// The others have size 1. ok is false if the types do not tell.
	Kept func(*ir.Operation) (dims []int64, ok bool)
}

// Class implements ir.Interface.
func (Subslice) Class() string { return OffsetSizeAndStride.Class() }
