package explain

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A survey is what all the patterns that could be rooted at an op make of it.
type survey struct {
	op      *ir.Operation
	matched []*instrumented
	stops   []stop // of the patterns that failed in their openings
	misses  []miss // of the others

	pivots []*ir.Operation // commutative ops whose operands a failed test looked through
}

// A stop is an answer that not all patterns of a fork wanted.
type stop struct {
	*fork
	reading
}

// A reading is the outcome of a check.
type reading struct {
	answer answer
	found  string // in words, if they are needed
}

// A miss is the check that one pattern failed.
type miss struct {
	*instrumented
	check
	found string
}

// A trial is a run of one pattern.
type trial struct {
	miss     // the nearest; its test is nil if there was none
	matched  bool
	readings []reading // of its opening, as far as it got
}

// A surveyor runs patterns, on one goroutine.
type surveyor struct {
	*Subjects
	trees map[string]*node // so that the lock is seldom taken
}

// survey runs the patterns at op. quotes says whether an answer at a fork is
// to be put into words, which for a large constant is slow; if it is nil, none is.
func (r *surveyor) survey(op *ir.Operation, quotes func(*fork, answer) bool) *survey {
	s := &survey{op: op}
	var descend func(*node, trial)
	descend = func(n *node, last trial) {
		for _, f := range n.forks {
			t := last
			if t.instrumented == nil || f.depth >= len(t.path) || t.path[f.depth].parent != f {
				t = f.patterns[0].try(s, quotes)
			}
			if f.depth >= len(t.readings) { // a native failed, which the run itself reports
				continue
			}
			got := t.readings[f.depth]
			if f.stops(got.answer) {
				s.stops = append(s.stops, stop{f, got})
			}
			if next := f.branches[got.answer]; next != nil {
				descend(next, t)
			}
		}
		for _, p := range n.ends {
			t := last
			if t.instrumented != p {
				t = p.try(s, quotes)
			}
			if t.matched {
				s.matched = append(s.matched, p)
			} else if t.test != nil && !t.isOfRootName() {
				s.misses = append(s.misses, t.miss)
			}
		}
	}
	for _, root := range [...]string{op.Name().String(), ""} {
		if r.trees[root] == nil && r.byRoot[root] != nil {
			r.trees[root] = r.treeOf(root, op)
		}
		if tree := r.trees[root]; tree != nil {
			descend(tree, trial{})
		}
	}
	return s
}

// try runs the pattern at the op of a survey, and adds to its pivots.
func (p *instrumented) try(s *survey, quotes func(*fork, answer) bool) trial {
	t := trial{miss: miss{instrumented: p, check: check{left: unreachable}}, readings: make([]reading, 0, len(p.opening))}
	t.matched = p.machines.match(s.op, p.pattern, func(step vm.Step) {
		if depth := len(t.readings); depth < len(p.opening) && step.Test == p.opening[depth].test {
			f := p.path[depth].parent
			got := reading{answer: f.answerOf(p.opening[depth], step)}
			if f.stops(got.answer) {
				if s.notePivots(step, p.sources[depth]); quotes != nil && quotes(f, got.answer) {
					got.found = finding(step)
				}
			}
			if t.readings = append(t.readings, got); step.Successor != p.opening[depth].wanted {
				t.check, t.found = p.opening[depth], got.found
			}
		} else if p.fails(step) {
			if s.notePivots(step, operandSources(step.Test)); quotes != nil && p.distance(step.Test.Block()) < t.left {
				t.check, t.found = p.checks[step.Test.Block()], finding(step)
			}
		}
	})
	return t
}

// isOfRootName reports whether the check is of the kind of op that the pattern
// could be rooted at. Only a matcher written by hand gets to fail that.
func (c check) isOfRootName() bool {
	return (c.test.Is(pdlinterp.CheckOperationNameOp) || c.test.Is(pdlinterp.SwitchOperationNameOp)) &&
		c.test.Operand(0) == matcherOf(c.test).Region(0).Entry().Args()[0]
}
