package explain

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An instrumented pattern is compiled alone, to run under observation. It is immutable once it is in a tree.
//
// A test fails, for that pattern, if it leaves the part of the matcher from
// which the pattern's record_match can still be reached. That holds alike for a
// pdl.pattern, which is lowered alone, and for a matcher written by hand. Inside
// loops many tests may fail; the one that came nearest is the one that counts.
type instrumented struct {
	pattern  *vm.Pattern
	machines *machines
	checks   map[*ir.Block]check // the last op of each block from which the match can be reached
	opening  []check             // those before the first loop; none in a matcher written by hand
	sources  [][]*ir.Value       // the operandSources of each
	path     []*node             // where each check of opening leads in the tree
}

// machines run an observable program. One is kept for the next run.
type machines struct {
	program *vm.Program
	idle    atomic.Pointer[vm.Machine]
}

// match runs the program at op. The run itself reports a native's error.
func (m *machines) match(op *ir.Operation, pattern *vm.Pattern, observer func(vm.Step)) bool {
	machine := m.idle.Swap(nil)
	if machine == nil {
		machine = m.program.NewMachine()
	}
	defer m.idle.Store(machine)
	machine.Observer = observer
	matches, _ := machine.Match(op)
	machine.Observer = nil
	return slices.ContainsFunc(matches, func(m vm.Match) bool { return m.Pattern.Source == pattern.Source })
}

// A check is a test, as a step towards one pattern.
type check struct {
	test   *ir.Operation
	wanted int // the successor that leads to the match
	left   int // how many tests remain, with this one
}

const unreachable = math.MaxInt32

// instrument returns the instrumented form of a pattern, which m can match. It runs one on op, to be shown the matcher.
func instrument(pattern *vm.Pattern, m *machines, op *ir.Operation) *instrumented {
	p := &instrumented{pattern: pattern, machines: m, checks: map[*ir.Block]check{}}
	var body *ir.Region
	if m.match(op, pattern, func(s vm.Step) { body = matcherOf(s.Test).Region(0) }); body == nil {
		return p
	}
	p.measure(body, unreachable)
	for b := body.Entry(); pattern.Rule != nil && p.distance(b) > 0 && p.distance(b) != unreachable; {
		c := p.checks[b]
		if c.test.Is(pdlinterp.ForEachOp) {
			break
		}
		if b = c.test.Successor(c.wanted); c.test.NumSuccessors() > 1 {
			p.opening, p.sources = append(p.opening, c), append(p.sources, operandSources(c.test))
		}
	}
	return p
}

// distance returns the fewest tests between a block and the match.
func (p *instrumented) distance(b *ir.Block) int {
	if c, ok := p.checks[b]; ok {
		return c.left
	}
	return unreachable
}

// fails reports whether a step leads away from the match.
func (p *instrumented) fails(s vm.Step) bool {
	left := p.distance(s.Test.Block())
	return left != 0 && left != unreachable && p.distance(s.Test.Successor(s.Successor)) == unreachable
}

// measure finds the distances in a region, given that after the loop that it is the body of.
func (p *instrumented) measure(region *ir.Region, afterLoop int) {
	for _, b := range region.Reachable() {
		last, distance, wanted := b.Last(), unreachable, 0
		for i := range last.NumSuccessors() {
			if d := p.distance(last.Successor(i)); d < distance {
				distance, wanted = d, i
			}
		}
		switch last.Name().String() {
		case pdlinterp.ContinueOp:
			distance = afterLoop
		case pdlinterp.RecordMatchOp:
			if p.records(last) {
				distance = 0
			}
		case pdlinterp.BranchOp:
		case pdlinterp.ForEachOp:
			p.measure(last.Region(0), distance)
			distance = min(distance, p.distance(last.Region(0).Entry()))
			fallthrough
		default:
			if distance != unreachable {
				distance++
			}
		}
		if distance != unreachable {
			p.checks[b] = check{last, wanted, distance}
		}
	}
}

// records reports whether a record_match is one of the pattern.
func (p *instrumented) records(op *ir.Operation) bool {
	first := p.pattern.Source
	return p.pattern.Rule != nil || ir.AttrAs[*ir.SymbolRefAttr](op, "rewriter").Leaf() == p.pattern.Name &&
		op.Attr("benefit") == first.Attr("benefit") && op.Attr("rootKind") == first.Attr("rootKind")
}

func matcherOf(op *ir.Operation) *ir.Operation {
	for !op.Is(pdlinterp.FuncOp) {
		op = op.Parent()
	}
	return op
}
