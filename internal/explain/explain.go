package explain

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Explainer observes one run of a driver, and says where patterns fired and why they did not.
//
// An op that a rewrite, a fold or the clean-up takes away is judged as it was
// just before. Any other is judged once, as the run leaves it.
type Explainer struct {
	surveyor
	findings

	scope    *ir.Operation
	atStart  map[*ir.OpName]bool // the ops that scope held
	current  verdict             // on the op being visited
	fates    map[opPattern]fate
	excluded map[*ir.Operation]bool
}

// A verdict is all that is known of an op, to be filed if it is the last word on it.
type verdict struct {
	*survey
	nearly []nearMatch
}

// A nearMatch is a miss that swapping operands would mend.
type nearMatch struct {
	miss
	remark *ir.Diagnostic // nil if there are examples enough
}

type opPattern struct {
	op      *ir.Operation
	pattern *vm.Pattern
}

// A fate is what became of a match that the driver tried.
type fate struct {
	declined *ir.Diagnostic // nil if it was applied
}

// NewExplainer returns an explainer for one run of the patterns that subjects were made of.
func NewExplainer(subjects *Subjects) *Explainer {
	return &Explainer{
		surveyor: surveyor{subjects, map[string]*node{}},
		findings: findings{byCause: map[cause]*group{}, tallies: map[*fork]*tally{}},
		atStart:  map[*ir.OpName]bool{}, fates: map[opPattern]fate{}, excluded: map[*ir.Operation]bool{},
	}
}

// Observe implements [driver.Observer].
func (e *Explainer) Observe(event driver.Event) {
	op := event.Op
	switch event.Kind {
	case driver.Started:
		e.scope = op
		for inner := range op.PostOrder() {
			if inner != op {
				e.atStart[inner.Name()] = true
			}
		}
	case driver.Excluded:
		e.excluded[op] = true
	case driver.Visited:
		// Only an op that goes needs a verdict now, and before a pattern takes it there is one more event.
		if e.current = (verdict{}); op.IsDead() || op.CanFold() {
			e.judge(op)
		}
	case driver.Trying:
		if e.current.survey == nil {
			e.judge(op)
		}
	case driver.Erased:
		e.settle(op, func(*vm.Pattern) string { return "the op was dead, and was erased first" })
	case driver.Folded:
		e.settle(op, func(*vm.Pattern) string { return "the op was folded first; --fold=false prevents that" })
	case driver.Declined:
		e.fates[opPattern{op, e.program.Pattern(event.Pattern.Index)}] = fate{event.Reason}
	case driver.Applied:
		winner, compiled := event.Pattern, e.program.Pattern(event.Pattern.Index)
		e.fates[opPattern{op, compiled}] = fate{}
		if e.explains(compiled) {
			e.add(cause{pattern: compiled, event: fired}, 0, func() *ir.Diagnostic {
				return remarkf(op.Position(), "pattern %s fired on this '%s'", winner, op.Name())
			})
		}
		e.settle(op, func(p *vm.Pattern) string {
			if winner.Benefit > p.Benefit {
				return fmt.Sprintf("its benefit of %d lost to the %d of pattern %s", p.Benefit, winner.Benefit, winner)
			}
			return fmt.Sprintf("pattern %s, of the same benefit, came first", winner)
		})
	}
}

// judge runs the patterns that could be rooted at op.
func (e *Explainer) judge(op *ir.Operation) {
	e.current = verdict{survey: e.survey(op, e.needsExample)}
	for _, r := range e.reorderings(e.current.survey) {
		wanted := e.hasRoom(cause{pattern: r.pattern, event: swapped})
		m := nearMatch{miss: r.try(&survey{op: op}, func(*fork, answer) bool { return wanted }).miss}
		if m.test == nil {
			continue
		}
		if wanted {
			m.remark = r.remark(op, m.miss)
		}
		e.current.nearly = append(e.current.nearly, m)
	}
}

// settle files the verdict on op if it is gone. why says what became of a match that was not tried.
func (e *Explainer) settle(op *ir.Operation, why func(*vm.Pattern) string) {
	if op.Erased() && e.current.survey != nil && e.current.op == op {
		e.file(why)
	}
}

func (e *Explainer) file(why func(*vm.Pattern) string) {
	op := e.current.op
	for _, m := range e.current.matched {
		p := m.pattern
		fate, wasTried := e.fates[opPattern{op, p}]
		delete(e.fates, opPattern{op, p})
		matches := func(event string) *ir.Diagnostic {
			return remarkf(op.Position(), "pattern %s matches this '%s', but %s", p, op.Name(), event)
		}
		switch {
		case !wasTried:
			event := why(p)
			e.add(cause{pattern: p, event: event}, 0, func() *ir.Diagnostic {
				return matches(event).Notef(p.Location.Position(), "the pattern is here")
			})
		case fate.declined != nil:
			event := "was declined, as " + fate.declined.Message
			e.add(cause{pattern: p, event: event}, 0, func() *ir.Diagnostic {
				d := matches(event).Notef(fate.declined.Pos, "in this step of the rewrite")
				d.Notes = append(d.Notes, fate.declined.Notes...)
				return d
			})
		}
	}
	e.fileMisses(e.current)
}

// Report returns the explanations, nearest misses first. It must be called once,
// when the run has ended without an error, and before the IR changes again.
func (e *Explainer) Report() []*ir.Diagnostic {
	e.judgeSurvivors(func(*ir.Operation) {})
	return e.report(e.untried())
}

// ReportTried is Report without the patterns whose root was never met, for one of many runs that a pass makes.
func (e *Explainer) ReportTried() []*ir.Diagnostic {
	e.judgeSurvivors(func(*ir.Operation) {})
	return e.report(nil, 0)
}

func (e *Explainer) judgeSurvivors(judged func(*ir.Operation)) {
	if e.scope != nil {
		e.scope.Walk(func(op *ir.Operation) bool {
			if op != e.scope {
				e.judge(op)
				e.file(func(*vm.Pattern) string {
					if e.excluded[op] {
						return "strictness kept the op off the worklist"
					}
					return "the driver never tried it on the op as it now is"
				})
				judged(op)
			}
			return true
		})
	}
}

// untried returns the first of the patterns whose root was never met, and how many there are.
func (e *Explainer) untried() (groups []*group, count int) {
	count = len(e.rooted)
	for root := range e.surveyor.trees {
		if root != "" {
			count -= len(e.byRoot[root])
		}
	}
	for i := 0; len(groups) < min(count, maxRemarks); i++ {
		if p := e.rooted[i]; e.surveyor.trees[p.Root] == nil {
			d := remarkf(p.Location.Position(), "pattern %s was never tried, as %s", p, e.absence(p.Source.Context().OpName(p.Root)))
			groups = append(groups, &group{cause{pattern: p}, unreachable, 1, []*ir.Diagnostic{d}})
		}
	}
	return groups, count
}

// absence says why no op of a name was judged.
func (e *Explainer) absence(root *ir.OpName) string {
	switch {
	case e.atStart[root]:
		return fmt.Sprintf("each '%s' was removed before its turn; --trace shows how", root)
	case e.scope != nil && e.scope.Name() == root:
		return fmt.Sprintf("a pass rewrites the ops in its '%s', but not that op itself", root)
	case root.Def() != nil:
		return fmt.Sprintf("there is no '%s'", root)
	}
	return fmt.Sprintf("there is no '%s'%s", root, source.Suggest(root.String(), func(yield func(string) bool) {
		for name := range e.atStart {
			// Not the root of another pattern, nor one that is near only by a long name of its dialect.
			if e.byRoot[name.String()] == nil && source.EditDistance(name.String(), root.String()) <= 2 && !yield(name.String()) {
				return
			}
		}
	}))
}
