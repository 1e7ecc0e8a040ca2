package interfaces

import (
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Meaning is for an op on numbers that the prover can judge. MLIR has no such interface.
//
// It says what the op computes from scalars. On vectors and tensors it does that
// for each element. A ConstantLike op needs none: it means what it folds to.
type Meaning struct {
	// Of returns a Scalar for each result. Its terms serve both to solve and to compute.
	Of func(*Lane) []Scalar
	// Flag, if not empty, names an attribute that can only add poison, or results to choose from.
	Flag string
}

// Class implements ir.Interface. MLIR has no such class. It is named as a trait so that C++ declares no interface for it.
func (Meaning) Class() string { return "OpTrait::HasMeaning" }

// A Scalar is an integer, or the encoding of a float, which may be poison.
type Scalar struct {
	Bits   *term.Term // which mean nothing where it is poison
	Poison *term.Term
	// Factors, if not nil, are two floats of which Bits is the product, which a user may take unrounded.
	Factors []*term.Term
}

// A Lane is one element's worth of an op.
type Lane struct {
	*term.Builder
	Op         *ir.Operation // for its attributes and types
	Operands   []Scalar
	IndexWidth int
	// Traps chooses between two readings where MLIR does not say whether a division is undefined. LLVM's traps.
	Traps bool
	// Choose returns a bit that the op is free to choose.
	Choose func() *term.Term

	Undefined *term.Term // where the behaviour is
	Open      *term.Term // where there may be other results than Of gives, which cannot be listed
}

// UndefinedIf adds to the cases of undefined behaviour.
func (l *Lane) UndefinedIf(condition *term.Term) { l.Undefined = l.Or(l.Undefined, condition) }

// OpenIf adds to the cases in which other results are allowed.
func (l *Lane) OpenIf(condition *term.Term) { l.Open = l.Or(l.Open, condition) }

// Result returns one result, which is poison if any operand is, or if any of the conditions holds.
func (l *Lane) Result(bits *term.Term, poisonIf ...*term.Term) []Scalar {
	poison := l.Bool(false)
	for _, operand := range l.Operands {
		poison = l.Or(poison, operand.Poison)
	}
	return []Scalar{{Bits: bits, Poison: l.Or(poison, poisonIf...)}}
}

// Width returns the number of bits in an element of v.
func (l *Lane) Width(v *ir.Value) int {
	t := ir.ElementType(v.Type())
	if ir.Is[*ir.IndexType](t) {
		return l.IndexWidth
	}
	width, _ := ir.BitWidth(t)
	return width
}

// FloatsOf returns the maker of terms for the elements of v, which are floats.
func (l *Lane) FloatsOf(v *ir.Value) term.Floats {
	return l.Floats(ir.ElementType(v.Type()).(*ir.FloatType).Format)
}
