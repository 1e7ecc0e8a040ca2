package driver

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A run that comes back to the same IR and worklist is in a cycle (cycle.go). No
// test can tell every other loop from a long computation, but a run that never
// ends has an endless chain of rewrites: an op is rewritten, then it or one of the
// new ops is, and so on. The amount of work, which grows with the input, is
// therefore not limited; the length of a chain is, and so is growth. Sizes count
// ops, operands and results, and each limit adds a multiple of the input's.
const (
	// Chains are tracked once the worklist fails to shrink, or after a warm-up.
	warmupSteps   = 1024 // and one for each unit of size
	warmupSweeps  = 16
	warmupBytes   = 1 << 20 // beyond freeBytes
	warmupRegions = 256     // added

	maxLength = 250_000 // steps in one chain, and 2 for each unit of size
	maxSweeps = 1000    // sweeps that one chain takes part in
	maxGrowth = 1 << 23 // and 32 for each unit
	maxWidth  = 1 << 18 // the size of one op, and 2 for each unit

	// Chains of more steps than this, or of more than warmupSweeps, may add less.
	longChain     = 1000
	maxLongGrowth = 1 << 19 // and one for each unit
	maxLongWidth  = 1 << 12 // and 2 for each unit
	maxLongDepth  = 1000    // of nested regions, as a step takes time for each around it or within it

	// A context frees no type, attribute or location, so a chain may fill the
	// memory with them while its ops stay few. A step is large if it makes more than freeBytes.
	freeBytes    = 1 << 10
	maxBytes     = 256 << 20 // and freeBytes for each unit of size, and 16 for each of startBytes
	maxStepBytes = 16 << 20  // and 4 for each of startBytes, from a chain's third large step
	shortChain   = 4         // the steps within which a chain starts

	historyLength = 256 // the steps in which a round is sought
)

// A guard stops a run that would never end, and remembers enough to say why.
type guard struct {
	bounded              bool // the limits of the Config end the run anyway
	size                 int  // of the input
	growth, longGrowth   int
	regions, mostRegions int // that the run has added, now and when the depth was last measured
	sweep                int
	steps                int
	earlier              int           // steps before this sweep
	history              []step        // a ring, by the number of the step
	lastRoot             *ir.Operation // of the last step or, before any, the op that holds the input
	cycles               cycleDetector
	footprint            parts.Footprint
	bytes                int                     // of the steps that were large
	startBytes           int                     // of the input, and of the first such step in each chain
	chains               map[*ir.Operation]chain // nil until a loop looks likely

	// The step that is under way.
	current      step
	chain        chain // of its root
	widest       int   // of the ops that it created
	growthBefore int
	touched      []*ir.Operation // created or modified
}

// A step is one fold or rewrite.
type step struct {
	pattern *Pattern // nil for a fold
	root    *ir.OpName
	created [3]*ir.OpName // the first few
}

// A chain says how many steps led to an op, and in how many sweeps.
type chain struct {
	length, sweeps, lastSweep int
	large                     int // the steps that were large
}

func sizeOf(op *ir.Operation) int { return 1 + op.NumOperands() + op.NumResults() }

// enter precedes the attempts to fold or rewrite op.
func (g *guard) enter(op *ir.Operation) {
	g.current, g.widest, g.growthBefore = step{root: op.Name()}, 0, g.growth
	g.touched = g.touched[:0]
	if g.chains != nil {
		g.chain = g.chains[op]
		if g.chain.length++; g.chain.lastSweep != g.sweep {
			g.chain.sweeps, g.chain.lastSweep = g.chain.sweeps+1, g.sweep
		}
	}
}

func (g *guard) created(op *ir.Operation) {
	g.growth, g.regions = g.growth+sizeOf(op), g.regions+len(op.Regions())
	g.widest = max(g.widest, sizeOf(op))
	g.touched = append(g.touched, op)
	if i := slices.Index(g.current.created[:], nil); i >= 0 {
		g.current.created[i] = op.Name()
	}
	if g.chains != nil {
		g.chains[op] = g.chain
	}
}

func (g *guard) modified(op *ir.Operation) { g.touched = append(g.touched, op) }

func (g *guard) erased(op *ir.Operation) {
	g.growth, g.regions = g.growth-sizeOf(op), g.regions-len(op.Regions())
	if g.chains != nil {
		delete(g.chains, op)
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
	case g.chains != nil && !op.Erased():
		g.chains[op] = g.chain
	case g.chains == nil && (g.steps > warmupSteps+g.size || g.sweep > warmupSweeps || g.bytes > warmupBytes || g.regions > warmupRegions):
		g.trackChains()
	}
	switch tooLong := g.chain.length > maxLength+2*g.size || g.chain.sweeps > maxSweeps; {
	case g.outgrown():
		return g.loopError(op, growing)
	case swollen:
		return g.loopError(op, swelling)
	case tooLong && g.longGrowth > maxSweeps/2:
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
	bytes := -freeBytes
	for _, op := range g.touched {
		bytes += g.footprint.Add(op)
	}
	if bytes <= 0 {
		return false
	}
	if g.bytes += bytes; g.startBytes == 0 {
		if g.bytes > warmupBytes { // so little has been made that the IR stands for the input
			g.startBytes = g.bytes + g.weighAll(scope)
		}
		return false
	}

	if g.chain.large++; g.chain.large == 1 && g.chain.length <= shortChain {
		g.startBytes += bytes
	}
	for _, op := range g.touched {
		if made, ok := g.chains[op]; ok && made.length == g.chain.length { // it is new
			made.large = g.chain.large
			g.chains[op] = made
		}
	}
	return g.bytes > maxBytes+freeBytes*g.size+16*g.startBytes || g.chain.large >= 3 && bytes > maxStepBytes+4*g.startBytes
}

func (g *guard) weighAll(scope *ir.Region) (bytes int) {
	if scope != nil {
		for op := range scope.PostOrder() {
			bytes += g.footprint.Add(op)
		}
	}
	return bytes
}

// trackChains starts to track chains.
func (g *guard) trackChains() {
	if g.chains == nil {
		g.chains = map[*ir.Operation]chain{}
	}
}

// outgrown counts the growth of a step, and reports whether there is too much.
func (g *guard) outgrown() bool {
	if g.chain.length > longChain || g.chain.sweeps > warmupSweeps {
		if g.longGrowth += g.growth - g.growthBefore; g.longGrowth > maxLongGrowth+g.size || g.widest > maxLongWidth+2*g.size {
			return true
		}
		if g.regions > g.mostRegions+warmupRegions {
			g.mostRegions = g.regions
			return slices.ContainsFunc(g.touched, func(op *ir.Operation) bool { return depthOf(op)+heightOf(op) > maxLongDepth })
		}
	}
	return g.growth > maxGrowth+32*g.size || g.widest > maxWidth+2*g.size
}

func depthOf(op *ir.Operation) (depth int) {
	for ; op.Parent() != nil; op = op.Parent() {
		depth++
	}
	return depth
}

func heightOf(op *ir.Operation) (height int) {
	for _, region := range op.Regions() {
		for b := range region.Blocks() {
			for inner := range b.Ops() {
				height = max(height, 1+heightOf(inner))
			}
		}
	}
	return height
}
