package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// No test can tell every loop from a long computation, but a run that never
// ends has an endless line of descent: an op is rewritten, then it or one of the
// new ops is, and so on. The amount of work, which grows with the input, is
// therefore not limited; the length of such a line is, and so is growth. Sizes
// count ops, operands and results, and each limit adds a multiple of the input's.
const (
	patience      = 1000    // steps, and one for each unit of size, before descent is tracked
	maxDepth      = 250_000 // steps in one line of descent, and two for each unit of size
	maxSweeps     = 1000    // sweeps that one line of descent takes part in
	maxGrowth     = 1 << 23 // units of size, and 64 for each of the input
	deep          = 1000    // a line of descent this long may grow less:
	maxDeepGrowth = 1 << 20 // so many units, and 4 for each of the input
	maxDeepWidth  = 1 << 12 // and so many in one op, and 2 for each of the input
	patientSweeps = 16      // sweeps before descent is tracked
	historyLength = 256     // the length of the history, in which a round is sought
)

// A guard stops a run that would never end, and remembers enough to say why.
type guard struct {
	bounded bool // the limits of the Config end the run anyway
	size    int  // of the input
	growth  int
	sweep   int
	steps   int
	earlier int    // steps before this sweep
	history []step // a ring, by the number of the step

	lastRoot *ir.Operation // of the last step or, before any, the op that holds the input

	current step
	widest  int                       // of the ops that the current step created
	line    descent                   // of the current step's root
	lines   map[*ir.Operation]descent // nil until a loop looks likely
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
	g.current, g.widest = step{root: op.Name()}, 0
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
func (g *guard) step(op *ir.Operation, p *Pattern) error {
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
	case g.lines == nil && (g.steps > patience+g.size || g.sweep > patientSweeps):
		g.lines = map[*ir.Operation]descent{}
	}
	if g.line.depth > maxDepth+2*g.size || g.line.sweeps > maxSweeps || g.growth > maxGrowth+64*g.size ||
		g.line.depth > deep && (g.growth > maxDeepGrowth+4*g.size || g.widest > maxDeepWidth+2*g.size) {
		return g.loopError(op)
	}
	return nil
}

// recent returns up to n of the last steps, oldest first.
func (g *guard) recent(n int) []step {
	oldest := g.steps % max(len(g.history), 1)
	steps := slices.Concat(g.history[oldest:], g.history[:oldest])
	return steps[max(0, len(steps)-n):]
}

func (g *guard) loopError(op *ir.Operation) *ir.Diagnostic {
	// The early half of a short history may come from before the loop began.
	steps := g.recent(max(g.steps/2, 1))
	round, periodic := oneRound(steps)
	effect := "in a cycle"
	if g.growth > max(g.size, patience)/2 {
		effect = "and the IR grows without end"
	}
	d := op.Location().Errorf("rewriting does not converge: %s %s", stillApply(round), effect)
	for i, s := range round {
		if periodic {
			d.Notef(s.position(op), "step %d of %d in each round: %s", i+1, len(round), s)
		} else {
			d.Notef(s.position(op), "%s", s)
		}
	}
	return d
}

// oneRound returns the shortest sequence that steps repeat or, failing that, the distinct steps.
func oneRound(steps []step) (round []step, periodic bool) {
	for n := 1; 2*n <= len(steps); n++ {
		if slices.Equal(steps[n:], steps[:len(steps)-n]) {
			// Start with the pattern that was written first, whatever step came last.
			first := 0
			for i, s := range steps[:n] {
				if s.rank() < steps[first].rank() {
					first = i
				}
			}
			return steps[first : first+n], true
		}
	}
	return distinct(steps), false
}

func distinct[T comparable](all []T) (few []T) {
	for _, x := range all {
		if !slices.Contains(few, x) {
			few = append(few, x)
		}
	}
	return few
}

// stillApply returns a phrase such as "pattern @a and the fold of 'b' keep applying".
func stillApply(steps []step) string {
	var actors []string
	for _, s := range steps {
		actors = append(actors, s.actor())
	}
	actors = distinct(actors)
	last := len(actors) - 1
	if last == 0 {
		return actors[0] + " keeps applying"
	}
	return strings.Join(actors[:last], ", ") + " and " + actors[last] + " keep applying"
}

func (s step) actor() string {
	if s.pattern == nil {
		return fmt.Sprintf("the fold of '%s'", s.root)
	}
	return "pattern " + s.pattern.String()
}

func (s step) rank() uint {
	if s.pattern == nil || s.pattern.Compiled == nil {
		return ^uint(0)
	}
	return uint(s.pattern.Compiled.Index)
}

// position returns that of the step's pattern if it has one, and else that of op.
func (s step) position(op *ir.Operation) source.Position {
	if s.pattern != nil && s.pattern.Compiled != nil {
		return s.pattern.Location().Position()
	}
	return op.Position()
}

func (s step) String() string {
	text := fmt.Sprintf("'%s' folds", s.root)
	if s.pattern != nil {
		text = fmt.Sprintf("%s rewrites '%s'", s.pattern, s.root)
	}
	separator := " and creates "
	for _, name := range s.created {
		if name != nil {
			text, separator = fmt.Sprintf("%s%s'%s'", text, separator, name), ", "
		}
	}
	return text
}

// unfinished describes a run that a limit of the Config stopped.
func (d *Driver) unfinished() *ir.Diagnostic {
	op := d.guard.lastRoot
	limit := fmt.Sprintf("max-iterations=%d", d.config.MaxIterations)
	if d.stop == RewriteLimit {
		limit = fmt.Sprintf("max-rewrites=%d", d.config.MaxRewrites)
	}
	message := op.Location().Errorf("rewriting did not converge within %s", limit)
	steps := distinct(d.guard.recent(d.guard.steps - d.guard.earlier))
	if len(steps) > 0 {
		message.Message += ": " + stillApply(steps)
	}
	for _, s := range steps {
		message.Notef(s.position(op), "in the last iteration, %s", s)
	}
	return message
}
