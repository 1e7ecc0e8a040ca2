package explain

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A probe runs one pattern under observation.
//
// A test fails, for that pattern, if it leaves the part of the matcher from
// which the pattern's record_match can still be reached. That holds alike for a
// pdl.pattern, which is lowered alone, and for a matcher written by hand. Inside
// loops many tests may fail; the one that came nearest is the one that counts.
type probe struct {
	pattern   *bytecode.Pattern
	machine   *bytecode.Machine
	distances map[*ir.Block]int // the fewest tests between a block and the match
	nearest   miss
}

// A miss is a test that failed.
type miss struct {
	test   *ir.Operation
	wanted int // the successor that leads to the match
	left   int // how many tests remain, with this one
	found  string
}

const unreachable = math.MaxInt32

func (p *probe) distance(b *ir.Block) int {
	if distance, ok := p.distances[b]; ok {
		return distance
	}
	return unreachable
}

// try runs the pattern at op, and returns the nearest miss if it does not match.
func (p *probe) try(op *ir.Operation) (nearest miss, matched bool) {
	p.nearest = miss{left: unreachable}
	p.machine.Observer = p.observe
	matches, _ := p.machine.Match(op) // the run itself reports a native's error
	return p.nearest, slices.ContainsFunc(matches, func(m bytecode.Match) bool { return m.Pattern.Source == p.pattern.Source })
}

func (p *probe) observe(s bytecode.Step) {
	if p.distances == nil {
		p.distances = map[*ir.Block]int{}
		p.measure(matcherOf(s.Test).Region(0), unreachable)
	}
	left := p.distance(s.Test.Block())
	if left == 0 || left >= p.nearest.left || p.distance(s.Test.Successor(s.Successor)) != unreachable {
		return
	}
	p.nearest = miss{test: s.Test, left: left, found: finding(s)}
	for i := range s.Test.NumSuccessors() {
		if p.distance(s.Test.Successor(i)) < p.distance(s.Test.Successor(p.nearest.wanted)) {
			p.nearest.wanted = i
		}
	}
}

// measure finds the distances in a region, given that after the loop that it is the body of.
func (p *probe) measure(region *ir.Region, afterLoop int) {
	for _, b := range region.Reachable() {
		last, distance := b.Last(), unreachable
		for to := range b.Successors() {
			distance = min(distance, p.distance(to))
		}
		switch mnemonic(last) {
		case "continue":
			distance = afterLoop
		case "record_match":
			if p.records(last) {
				distance = 0
			}
		case "branch":
		case "foreach":
			p.measure(last.Region(0), distance)
			distance = min(distance, p.distance(last.Region(0).Entry()))
			fallthrough
		default:
			if distance != unreachable {
				distance++
			}
		}
		if distance != unreachable {
			p.distances[b] = distance
		}
	}
}

// records reports whether a record_match is one of the pattern.
func (p *probe) records(op *ir.Operation) bool {
	first := p.pattern.Source
	return first.Is(pdl.PatternOp) || ir.AttrAs[*ir.SymbolRefAttr](op, "rewriter").Leaf() == p.pattern.Name &&
		op.Attr("benefit") == first.Attr("benefit") && op.Attr("rootKind") == first.Attr("rootKind")
}

// unitOf returns the least that can be compiled for a pattern: its pdl.pattern, or its matcher.
func unitOf(p *bytecode.Pattern) *ir.Operation {
	if p.Source.Is(pdl.PatternOp) {
		return p.Source
	}
	return matcherOf(p.Source)
}

func matcherOf(op *ir.Operation) *ir.Operation {
	for !op.Is(pdlinterp.FuncOp) {
		op = op.Parent()
	}
	return op
}
