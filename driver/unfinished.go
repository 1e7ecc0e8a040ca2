package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// recent returns up to n of the last steps, oldest first.
func (g *guard) recent(n int) []step {
	oldest := g.steps % max(len(g.history), 1)
	steps := slices.Concat(g.history[oldest:], g.history[:oldest])
	return steps[max(0, len(steps)-n):]
}

// The effects that a loop may have.
const (
	cycling  = "in a cycle"
	growing  = "and the IR grows without end"
	swelling = "and ever more memory goes to attributes, types or locations"
)

func (g *guard) loopError(op *ir.Operation, effect string) *ir.Diagnostic {
	// The early half of a short history may come from before the loop began.
	steps := g.recent(max(g.steps/2, 1))
	round, periodic := oneRound(steps)
	d := op.Location().Errorf("rewriting does not converge: %s %s", stillApply(round), effect)
	for i, s := range round {
		if len(round) == 1 {
			d.Notef(s.position(op), "in each round, %s", s)
		} else if periodic {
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
	if s.pattern == nil || s.pattern.compiled == nil {
		return ^uint(0)
	}
	return uint(s.pattern.compiled.Index)
}

// position returns that of the step's pattern if it has one, and else that of op.
func (s step) position(op *ir.Operation) source.Position {
	if s.pattern != nil && s.pattern.compiled != nil {
		return s.pattern.Location().Position()
	}
	return op.Position()
}

func (s step) String() string {
	text := fmt.Sprintf("'%s' folds", s.root)
	if s.pattern != nil && s.pattern.Name == "" {
		text = fmt.Sprintf("this pattern rewrites '%s'", s.root)
	} else if s.pattern != nil {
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
