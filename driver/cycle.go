package driver

import (
	"hash/maphash"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/ops/equivalence"
	"github.com/pdl-opt/pdl-opt/ir"
)

// roundsApart is the number of rounds between the samples of a cycleDetector. A round may
// permute operands, so it is a multiple of every small number.
const roundsApart = 840

// A cycleDetector samples the run each time that the number of steps doubles. If the
// last steps repeat, it samples again some rounds later, and only if the run seems
// to stand still does it go to the cost of comparing the IR.
type cycleDetector struct {
	at          int // the step of the next sample
	interval    int // between samples; 0 before the first of a series
	seen        sample
	seed        maphash.Seed
	fingerprint uint64 // 0 before the second sample
}

type sample struct{ sweep, pending, growth int }

// inCycle reports whether the run has come back to a state that it was in.
func (d *Driver) inCycle() bool {
	g, p := &d.guard, &d.guard.cycles
	if g.steps < max(p.at, warmupSteps) || d.scope == nil {
		return false
	}
	d.worklist.empty() // drops the holes at its top
	before, now := p.seen, sample{g.sweep, len(d.worklist.ops), g.growth}
	if p.seen = now; before.sweep == now.sweep && before.pending <= now.pending && p.at > 0 {
		g.trackChains()
	}

	switch {
	case p.interval == 0:
		if round, periodic := oneRound(g.recent(historyLength)); periodic {
			p.interval = roundsApart * len(round)
		}
	case before.growth != now.growth || before.sweep != now.sweep || before.pending > now.pending:
		p.interval = 0
	case p.fingerprint == 0:
		p.seed = maphash.MakeSeed()
		p.fingerprint = fingerprint(p.seed, d.scope)
	case p.fingerprint == fingerprint(p.seed, d.scope):
		return true
	default:
		p.interval = 0
	}
	if p.at = g.steps + p.interval; p.interval == 0 {
		p.at, p.fingerprint = 2*g.steps, 0
	}
	return false
}

// fingerprint hashes the ops in a region, and which of them are on the worklist.
func fingerprint(seed maphash.Seed, region *ir.Region) (h uint64) {
	numbers := map[*ir.Value]int{}
	for op := range region.PostOrder() {
		for i := range op.NumResults() {
			numbers[op.Result(i)] = len(numbers) + 1
			h = equivalence.Mix(h, maphash.Comparable(seed, op.Result(i).Type()))
		}
	}
	for op := range region.PostOrder() {
		h = equivalence.Mix(h, equivalence.Hash(seed, op)+uint64(min(*friend.MarkOf(op)&slot, 1)))
		h = equivalence.Mix(h, maphash.Comparable(seed, op.Block())+maphash.Comparable(seed, op.Properties()))
		for i := range op.NumOperands() {
			if v := op.Operand(i); v != nil && v.DefiningOp() != nil {
				h = equivalence.Mix(h, uint64(numbers[v]))
			} else {
				h = equivalence.Mix(h, maphash.Comparable(seed, v))
			}
		}
		for i := range op.NumSuccessors() {
			h = equivalence.Mix(h, maphash.Comparable(seed, op.Successor(i)))
		}
	}
	return h | 1
}
