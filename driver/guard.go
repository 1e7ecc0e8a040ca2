package driver

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A run that comes back to the same IR and worklist is in a cycle (cycle.go). No
// test can tell every other loop from a long computation, but a run that never
// ends has an endless line of descent: an op is rewritten, then it or one of the
// new ops is, and so on. The amount of work, which grows with the input, is
// therefore not limited; the length of such a line is, and so is growth. Sizes
// count ops, operands and results, and each limit adds a multiple of the input's.
const (
	// Descent is tracked once the worklist fails to shrink, or after so many steps or sweeps.
	patientSteps  = 1024 // and one for each unit of size
	patientSweeps = 16

	maxDepth  = 250_000 // steps in one line of descent, and 2 for each unit of size
	maxSweeps = 1000    // sweeps that one line takes part in
	maxGrowth = 1 << 23 // and 32 for each unit
	maxWidth  = 1 << 18 // the size of one op, and 2 for each unit

	// Lines of more steps than this, or more than patientSweeps, may add less.
	deep          = 1000
	maxDeepGrowth = 1 << 19 // and one for each unit
	maxDeepWidth  = 1 << 12 // and 2 for each unit

	historyLength = 256 // the steps in which a round is sought
)

// A guard stops a run that would never end, and remembers enough to say why.
type guard struct {
	bounded            bool // the limits of the Config end the run anyway
	size               int  // of the input
	growth, deepGrowth int
	sweep              int
	steps              int
	earlier            int           // steps before this sweep
	history            []step        // a ring, by the number of the step
	lastRoot           *ir.Operation // of the last step or, before any, the op that holds the input
	probe              probe
	lines              map[*ir.Operation]descent // nil until a loop looks likely

	// The step that is under way.
	current      step
	line         descent // of its root
	widest       int     // of the ops that it created
	growthBefore int
}

// A step is one fold or rewrite.
type step struct {
	pattern *Pattern // nil for a fold
	root    *ir.OpName
	created [3]*ir.OpName // the first few
}

// A descent says how many steps led to an op, and in how many sweeps.
type descent struct{ depth, sweeps, lastSweep int }

func sizeOf(op *ir.Operation) int { return 1 + op.NumOperands() + op.NumResults() }

// enter precedes the attempts to fold or rewrite op.
func (g *guard) enter(op *ir.Operation) {
	g.current, g.widest, g.growthBefore = step{root: op.Name()}, 0, g.growth
	if g.lines != nil {
		g.line = g.lines[op]
		if g.line.depth++; g.line.lastSweep != g.sweep {
			g.line.sweeps, g.line.lastSweep = g.line.sweeps+1, g.sweep
		}
	}
}

func (g *guard) created(op *ir.Operation) {
	g.growth += sizeOf(op)
	g.widest = max(g.widest, sizeOf(op))
	if i := slices.Index(g.current.created[:], nil); i >= 0 {
		g.current.created[i] = op.Name()
	}
	if g.lines != nil {
		g.lines[op] = g.line
	}
}

func (g *guard) erased(op *ir.Operation) {
	g.growth -= sizeOf(op)
	if g.lines != nil {
		delete(g.lines, op)
	}
}

// step follows the rewrite of op by a pattern, or its fold if that is nil. It
// returns an error if the run must stop.
func (d *Driver) step(op *ir.Operation, p *Pattern) error {
	g := &d.guard
	g.current.pattern, g.lastRoot = p, op
	if len(g.history) < historyLength {
		g.history = append(g.history, g.current)
	} else {
		g.history[g.steps%historyLength] = g.current
	}
	g.steps++

	switch {
	case g.bounded:
		return nil
	case g.lines != nil && !op.Erased():
		g.lines[op] = g.line
	case g.lines == nil && (g.steps > patientSteps+g.size || g.sweep > patientSweeps):
		g.suspect()
	}
	switch {
	case g.outgrown():
		return g.loopError(op, true)
	case g.line.depth > maxDepth+2*g.size || g.line.sweeps > maxSweeps:
		return g.loopError(op, g.deepGrowth > maxSweeps/2)
	case d.inCycle():
		return g.loopError(op, false)
	}
	return nil
}

// suspect starts to track descent.
func (g *guard) suspect() {
	if g.lines == nil {
		g.lines = map[*ir.Operation]descent{}
	}
}

// outgrown counts the growth of a step, and reports whether there is too much.
func (g *guard) outgrown() bool {
	if g.line.depth > deep || g.line.sweeps > patientSweeps {
		if g.deepGrowth += g.growth - g.growthBefore; g.deepGrowth > maxDeepGrowth+g.size || g.widest > maxDeepWidth+2*g.size {
			return true
		}
	}
	return g.growth > maxGrowth+32*g.size || g.widest > maxWidth+2*g.size
}
