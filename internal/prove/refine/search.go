package refine

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
)

const (
	cheap         = 100_000 // work for which it does not pay to start a solver
	maxListedBits = 16      // of an input whose values are all tried
	firstSamples  = 32      // which are tried whatever the budget
	maxSamples    = 20_000
	maxShrinking  = 50_000_000 // work
)

// A search tries values for the inputs on which a goal depends.
type search struct {
	*problem
	*term.Evaluator
	axes      []axis
	cost      int
	constants []number.Int // those of the goal
	hasCalls  bool
	rng       *rand.Rand
}

// An axis is an input, with its places in the evaluator.
type axis struct {
	input
	value, isPoison *number.Int
}

func (a axis) set(value number.Int, isPoison bool) {
	*a.value, *a.isPoison = value, number.NewUint(1, 0)
	if isPoison {
		*a.isPoison = number.NewUint(1, 1)
	}
}

func (p *problem) newSearch(goal *term.Term) *search {
	s := &search{problem: p, Evaluator: term.NewEvaluator(goal), rng: rand.New(rand.NewPCG(1, 2))}
	s.cost = s.Cost()
	for _, in := range p.inputs {
		a := axis{in, s.Slot(in.bits), s.Slot(in.poison)}
		if a.value == nil && a.isPoison == nil {
			continue
		}
		if a.value == nil {
			a.value, a.bits, a.sort = new(number.Int), nil, sample.Sort{Width: 1}
		}
		if a.isPoison == nil {
			a.isPoison, a.poison = new(number.Int), nil
		}
		s.axes = append(s.axes, a)
	}
	for _, t := range term.PostOrder(goal) {
		if s.hasCalls = s.hasCalls || t.Op == term.Call; t.Op == term.Const {
			s.constants = append(s.constants, t.Value)
		}
	}
	return s
}

// search looks for a model of goal. Whatever finds one, the evaluator has confirmed it.
func (p *problem) search(ctx context.Context, goal *term.Term) (solve.Answer, term.Model, error) {
	if goal.IsFalse() {
		return solve.Unsatisfiable, nil, nil
	}
	s := p.newSearch(goal)
	answer, err := s.run(ctx, goal)
	if answer != solve.Satisfiable {
		return answer, nil, err
	}
	return answer, s.model(), nil
}

// run leaves a model that it finds in the evaluator.
func (s *search) run(ctx context.Context, goal *term.Term) (solve.Answer, error) {
	inFull := s.costOf(func(sort sample.Sort) float64 {
		if sort.Width > maxListedBits {
			return math.Inf(1)
		}
		return float64(int(1) << sort.Width)
	})
	if inFull > min(cheap, *s.budget) {
		if s.trySamples(ctx, firstSamples) {
			return solve.Satisfiable, nil
		}
		if answer, err := s.trySolvers(ctx, goal, inFull); answer != solve.Unknown || err != nil {
			return answer, err
		}
	}
	if s.budget.Spend(int(inFull)) {
		if s.tryAll(ctx, s.axes, s.valuesOf) {
			return solve.Satisfiable, nil
		} else if ctx.Err() == nil {
			return solve.Unsatisfiable, nil
		}
	}
	atEdges := s.costOf(func(sort sample.Sort) float64 { return float64(len(s.edgesOf(sort))) })
	if s.budget.Spend(int(atEdges)) && s.tryAll(ctx, s.axes, s.edgesOf) {
		return solve.Satisfiable, nil
	}
	if samples := min(maxSamples, int(*s.budget)/s.sampleCost()); s.trySamples(ctx, samples) {
		return solve.Satisfiable, nil
	}
	return solve.Unknown, ctx.Err()
}

func (s *search) holds() bool { return !s.Run().IsZero() }

func (s *search) model() term.Model {
	model := term.Model{}
	for _, a := range s.axes {
		model[a.bits], model[a.poison] = *a.value, *a.isPoison
	}
	delete(model, nil)
	return model
}

func (s *search) load(model term.Model) {
	for _, a := range s.axes {
		a.set(model[a.bits].ZExt(a.sort.Width), !model[a.poison].IsZero())
	}
}

// trySolvers asks the user's solver, and then ours. It leaves enough of the budget for what comes after it.
func (s *search) trySolvers(ctx context.Context, goal *term.Term, inFull solve.Budget) (answer solve.Answer, err error) {
	limit := *s.budget - *s.budget/8
	if inFull <= *s.budget {
		limit = min(limit, *s.budget-inFull, inFull)
	}
	var model term.Model
	s.budget.Lend(limit, func(part *solve.Budget) {
		if s.Solver != nil {
			answer, model, err = s.Solver(ctx, goal, part)
		}
		if s.hasCalls { // of which ours knows nothing
			limit = min(limit/4, 10*cheap)
		}
		if answer == solve.Unknown && err == nil {
			part.Lend(limit, func(part *solve.Budget) { answer, model, err = solve.SAT(ctx, goal, part) })
		}
	})
	if answer != solve.Satisfiable {
		return answer, err
	}
	if s.load(model); s.holds() {
		return answer, nil
	} else if !s.hasCalls {
		err = errors.New("the solver gave a counterexample that is none")
	}
	return solve.Unknown, err
}

// costOf returns the work of trying so many values for each input, and poison.
func (s *search) costOf(count func(sample.Sort) float64) solve.Budget {
	cost := float64(s.cost)
	for _, a := range s.axes {
		n := count(a.sort)
		if a.poison != nil {
			n++
		}
		cost *= n
	}
	return solve.Budget(min(cost, 1<<62))
}

// tryAll tries each combination of some values, and poison, for the axes.
func (s *search) tryAll(ctx context.Context, axes []axis, values func(sample.Sort) []number.Int) bool {
	if len(axes) == 0 {
		return s.holds()
	}
	a, all := axes[0], values(axes[0].sort)
	for _, v := range all {
		if a.set(v, false); s.tryAll(ctx, axes[1:], values) {
			return true
		}
	}
	a.set(all[0], true)
	return a.poison != nil && ctx.Err() == nil && s.tryAll(ctx, axes[1:], values)
}

func (s *search) sampleCost() int { return s.cost + 10*len(s.axes) }

func (s *search) trySamples(ctx context.Context, count int) bool {
	for i := 0; i < count && ctx.Err() == nil; i++ {
		s.budget.Spend(s.sampleCost())
		for j, a := range s.axes {
			a.set(s.draw(a.sort, s.axes[:j]), s.rng.IntN(8*len(s.axes)) == 0)
		}
		if s.holds() {
			return true
		}
	}
	return false
}

// draw returns an edge, a value near a constant or near that of an earlier input, or any value.
func (s *search) draw(sort sample.Sort, earlier []axis) number.Int {
	var near number.Int
	switch kind := s.rng.IntN(8); {
	case kind < 3:
		edges := s.edgesOf(sort)
		return edges[s.rng.IntN(len(edges))]
	case kind == 3 && len(s.constants) > 0:
		near = s.constants[s.rng.IntN(len(s.constants))]
	case kind == 4 && len(earlier) > 0:
		near = *earlier[s.rng.IntN(len(earlier))].value
	default:
		return sort.Random(s.rng)
	}
	return near.SExt(sort.Width).Add(number.NewInt(sort.Width, int64(s.rng.IntN(3)-1)))
}

// shrink makes one input after another simpler, for as long as the goal still holds.
func (s *search) shrink() {
	work := solve.Budget(maxShrinking)
	for progress := true; progress; {
		progress = false
		for _, a := range s.axes {
			value, isPoison := *a.value, !a.isPoison.IsZero()
			simpler := s.edgesOf(a.sort)
			if !isPoison {
				simpler = a.sort.Simpler(value)
				work -= solve.Budget(1000 * a.sort.Width)
			}
			if slices.ContainsFunc(simpler, func(v number.Int) bool {
				a.set(v, false)
				return work.Spend(s.cost) && s.holds()
			}) {
				progress = true
			} else if a.set(value, isPoison); work < solve.Budget(s.cost) {
				return
			}
		}
	}
}

func (c *Checker) edgesOf(s sample.Sort) []number.Int { return cached(&c.edges, s, sample.Sort.Edges) }
func (c *Checker) valuesOf(s sample.Sort) []number.Int {
	return cached(&c.values, s, sample.Sort.Values)
}

func cached(cache *map[sample.Sort][]number.Int, s sample.Sort, list func(sample.Sort) []number.Int) []number.Int {
	if *cache == nil {
		*cache = map[sample.Sort][]number.Int{}
	}
	if (*cache)[s] == nil {
		(*cache)[s] = list(s)
	}
	return (*cache)[s]
}
