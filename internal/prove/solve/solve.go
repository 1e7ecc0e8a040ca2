// Package solve looks for values of the variables that set a term of one bit:
// by bit-blasting onto a SAT solver, or by asking a program that speaks SMT-LIB.
//
// Neither computes a [term.Func], so a model of a term that calls one may be false.
package solve

import (
	"context"

	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

// An Answer says whether a term can be set.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Satisfiable
	Unsatisfiable
)

// A Budget is an amount of work. It is counted, not timed, so that answers do not
// depend on the machine or its load. A unit is about one operation on a machine word.
type Budget int64

// Spend takes some work from b, and reports whether there was that much.
func (b *Budget) Spend(work int) bool {
	if Budget(work) > *b {
		return false
	}
	*b -= Budget(work)
	return true
}

// Lend lets a task spend at most limit of b.
func (b *Budget) Lend(limit Budget, task func(*Budget)) {
	part := min(limit, *b)
	*b -= part
	task(&part)
	*b += part
}

// Share lets the first of some tasks spend an equal part of b.
func (b *Budget) Share(tasks int, task func(*Budget)) { b.Lend(*b/Budget(tasks), task) }

// A Solver answers for a goal, with a model if that is Satisfiable.
type Solver func(ctx context.Context, goal *term.Term, budget *Budget) (Answer, term.Model, error)
