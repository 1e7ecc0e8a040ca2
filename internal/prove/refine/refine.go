// Package refine decides whether one function may stand for another: wherever the
// source has no undefined behaviour the target must have none, and must give the
// same results unless the source's are poison. Arguments may be poison.
//
// meanings.go says which ops can be judged, encode.go turns two functions into one
// term that holds of a counterexample, search.go looks for one, and
// counterexample.go shows it.
package refine

import (
	"context"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
	"github.com/pdl-opt/pdl-opt/internal/vm"
)

// Options say what ops mean, and how to reason about them.
type Options struct {
	Lowering *vm.Program  // gives users' ops a meaning; may be nil
	Solver   solve.Solver // is asked before the built-in one; may be nil
}

// A Checker compares functions. It belongs to one goroutine.
type Checker struct {
	Options

	lowered       map[signature]lowered
	edges, values map[sample.Sort][]number.Int
}

// A Pair is a function before and after a rewrite. Both are valid, and have one type.
type Pair struct {
	Source, Target Function
	IndexWidths    []int // at each of which to compare them; at least one
}

// An Outcome says how a comparison ended. A greater one outweighs a lesser.
type Outcome uint8

// The outcomes.
const (
	Proved      Outcome = iota // for all inputs
	Tested                     // no input that was tried tells them apart
	Ambiguous                  // right only if MLIR's division is not read as LLVM's
	Undecided                  // they differ, but only where the source allows more than can be listed
	Meaningless                // an op or a type has no meaning
	Refuted
)

// A Result is what a comparison found.
type Result struct {
	Outcome        Outcome
	Reason         string          // for Ambiguous, Undecided and Meaningless
	Counterexample *Counterexample // for Refuted
}

// Check compares a pair, and takes its work from budget. With none left, it still tries a few inputs.
func (c *Checker) Check(ctx context.Context, pair Pair, budget *solve.Budget) (worst Result, err error) {
	for _, f := range [...]Function{pair.Source, pair.Target} {
		if why := c.WhyNotAll(f); why != "" {
			return Result{Outcome: Meaningless, Reason: why}, nil
		}
	}
	survey := c.survey(pair)
	if len(survey.lanes) > maxLanes {
		return Result{Outcome: Meaningless, Reason: "its constants have too many elements"}, nil
	}
	widths := pair.IndexWidths
	if !survey.hasIndex {
		widths = widths[:1]
	}
	for i := 0; i < len(widths) && worst.Outcome != Refuted && err == nil; i++ {
		budget.Share(len(widths)-i, func(share *solve.Budget) {
			var result Result
			if result, err = c.newProblem(pair, survey, widths[i], share).decide(ctx); result.Outcome > worst.Outcome {
				worst = result
			}
		})
	}
	return worst, err
}

// decide refutes only what is wrong under both readings of division, and proves what is right under LLVM's.
func (p *problem) decide(ctx context.Context) (Result, error) {
	trapping := p.encode(true)
	answer, model, err := p.search(ctx, trapping.differs)
	if answer == solve.Unsatisfiable && !trapping.isLoose {
		return Result{Outcome: Proved}, nil
	} else if answer != solve.Satisfiable {
		return Result{Outcome: Tested}, err
	}

	// holds looks for a model of goal, unless the last one is one.
	holds := func(goal *term.Term) bool {
		if err != nil || !model.Eval(goal).IsZero() {
			return err == nil
		}
		var found term.Model
		if answer, found, err = p.search(ctx, goal); answer == solve.Satisfiable {
			model = found
		}
		return answer == solve.Satisfiable
	}
	if !holds(trapping.wrong) {
		return Result{Outcome: Undecided, Reason: "the results differ only where fast-math flags, a NaN's bits or a format's gaps leave them open"}, err
	}
	lenient := p.encode(false)
	if both := p.And(trapping.wrong, lenient.wrong); holds(both) {
		return p.refute(trapping, both, model), nil
	}
	if first := model; holds(lenient.wrong) {
		return p.refute(trapping, trapping.wrong, first), nil
	}
	return Result{Outcome: Ambiguous, Reason: "it is wrong if a division with poison, or a remainder that overflows, is undefined as in LLVM"}, err
}
