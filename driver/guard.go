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

	// A context frees no type, attribute or location, so a line of descent may
	// fill the memory with them while its ops stay few.
	lightStep    = 1 << 10   // the bytes of new ones that each step has free
	patientBytes = 1 << 20   // beyond those, before descent is tracked
	maxBytes     = 256 << 20 // and lightStep for each unit of size, and 16 for each of startBytes
	maxStepBytes = 16 << 20  // and 4 for each of startBytes, from a line's third step that is not light
	shallow      = 4         // the steps within which a line starts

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
	footprint          ir.Footprint
	bytes              int                       // of the steps that were not light
	startBytes         int                       // of the input, and of the first such step in each line
	lines              map[*ir.Operation]descent // nil until a loop looks likely

	// The step that is under way.
	current      step
	line         descent // of its root
	widest       int     // of the ops that it created
	growthBefore int
	touched      []*ir.Operation // created or modified
}

// A step is one fold or rewrite.
type step struct {
	pattern *Pattern // nil for a fold
	root    *ir.OpName
	created [3]*ir.OpName // the first few
}

// A descent says how many steps led to an op, and in how many sweeps.
type descent struct {
	depth, sweeps, lastSweep int
	heavy                    int // the steps that were not light
}

func sizeOf(op *ir.Operation) int { return 1 + op.NumOperands() + op.NumResults() }

// enter precedes the attempts to fold or rewrite op.
func (g *guard) enter(op *ir.Operation) {
	g.current, g.widest, g.growthBefore = step{root: op.Name()}, 0, g.growth
	g.touched = g.touched[:0]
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
	g.touched = append(g.touched, op)
	if i := slices.Index(g.current.created[:], nil); i >= 0 {
		g.current.created[i] = op.Name()
	}
	if g.lines != nil {
		g.lines[op] = g.line
	}
}

func (g *guard) modified(op *ir.Operation) { g.touched = append(g.touched, op) }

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

	if g.bounded {
		return nil
	}
	swollen := g.weigh(op, d.scope)
	switch {
	case g.lines != nil && !op.Erased():
		g.lines[op] = g.line
	case g.lines == nil && (g.steps > patientSteps+g.size || g.sweep > patientSweeps || g.bytes > patientBytes):
		g.suspect()
	}
	switch tooLong := g.line.depth > maxDepth+2*g.size || g.line.sweeps > maxSweeps; {
	case g.outgrown():
		return g.loopError(op, growing)
	case swollen:
		return g.loopError(op, swelling)
	case tooLong && g.deepGrowth > maxSweeps/2:
		return g.loopError(op, growing)
	case tooLong || d.inCycle():
		return g.loopError(op, cycling)
	}
	return nil
}

// weigh counts the entities that are new in the ops of a step, and reports whether there are too many.
func (g *guard) weigh(root *ir.Operation, scope *ir.Region) (swollen bool) {
	if !root.Erased() {
		g.touched = append(g.touched, root)
	}
	bytes := -lightStep
	for _, op := range g.touched {
		bytes += g.footprint.Add(op)
	}
	if bytes <= 0 {
		return false
	}
	if g.bytes += bytes; g.startBytes == 0 {
		if g.bytes > patientBytes { // so little has been made that the IR stands for the input
			g.startBytes = g.bytes + g.weighAll(scope)
		}
		return false
	}

	if g.line.heavy++; g.line.heavy == 1 && g.line.depth <= shallow {
		g.startBytes += bytes
	}
	for _, op := range g.touched {
		if line, ok := g.lines[op]; ok && line.depth == g.line.depth { // it is new
			line.heavy = g.line.heavy
			g.lines[op] = line
		}
	}
	return g.bytes > maxBytes+lightStep*g.size+16*g.startBytes || g.line.heavy >= 3 && bytes > maxStepBytes+4*g.startBytes
}

func (g *guard) weighAll(scope *ir.Region) (bytes int) {
	if scope != nil {
		for op := range scope.PostOrder() {
			bytes += g.footprint.Add(op)
		}
	}
	return bytes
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
