package passes

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Rewriting says how apply-patterns drives the patterns.
type Rewriting struct {
	Config          driver.Config
	Driver          Strategy
	Roots           []string // if any, the names of the ops that start on the worklist
	Enable, Disable []string // names of patterns
}

// A Strategy is a way of driving patterns.
type Strategy uint8

// The strategies.
const (
	Greedy Strategy = iota
	Walk
)

// DefaultRewriting returns MLIR's defaults.
func DefaultRewriting() *Rewriting { return &Rewriting{Config: driver.DefaultConfig()} }

// Options returns the settings as options that change r. They serve as flags too.
func (r *Rewriting) Options() []Option {
	var options OptionSet
	r.declare(&options)
	return options.Options
}

func (r *Rewriting) declare(options *OptionSet) {
	choice(options, &r.Driver, "driver", "Rewrite until nothing changes, or visit each op once", "greedy", "walk")
	declareStrictness(options, &r.Config.Strictness)
	options.list(&r.Roots, "roots", "Start with only the ops of these names on the worklist")
	options.bool(&r.Config.Fold, "fold", "Fold ops before trying patterns")
	options.bool(&r.Config.CSEConstants, "cse-constants", "Merge equal constants, and hoist them")
	options.limit(&r.Config.MaxRewrites, "max-rewrites", "Rewrites in one iteration")
	r.declareShared(options)
}

func declareStrictness(options *OptionSet, v *driver.Strictness) {
	choice(options, v, "strictness", "Which ops may go on the worklist", "AnyOp", "ExistingAndNewOps", "ExistingOps")
}

// declareShared declares the options that canonicalize has too.
func (r *Rewriting) declareShared(options *OptionSet) {
	options.bool(&r.Config.TopDown, "top-down", "Visit ops from first to last")
	choice(options, &r.Config.Simplify, "region-simplify", "How far to clean up regions after each iteration", "disabled", "normal", "aggressive")
	options.limit(&r.Config.MaxIterations, "max-iterations", "Sweeps over the IR")
	options.list(&r.Enable, "enable-patterns", "Apply only the patterns of these names")
	options.list(&r.Disable, "disable-patterns", "Leave out the patterns of these names")
}

// newDriver returns a driver that the run's observers watch.
func (env *Env) newDriver(c *ir.Context, patterns *driver.Patterns, config driver.Config) *driver.Driver {
	if env.Observe != nil {
		config.Observers = slices.Concat(config.Observers, env.Observe(patterns))
	}
	if env.Lint {
		config.Observers = append(slices.Clip(config.Observers), deviations{env.warn, map[string]bool{}})
	}
	config.Threads = env.Threads
	return driver.New(c, patterns, config)
}

// deviations warns of what MLIR miscompiles: once, though the driver meets an op in each iteration.
type deviations struct {
	warn   func(*ir.Diagnostic)
	warned map[string]bool
}

func (d deviations) Observe(e driver.Event) {
	if e.Kind == driver.Deviated && !d.warned[e.Reason.Error()] {
		d.warned[e.Reason.Error()] = true
		d.warn(e.Reason)
	}
}

// lintUnfinished warns, if asked to, of a limit that mlir-opt reaches in silence.
func (env *Env) lintUnfinished(result driver.Result) {
	if result.Unfinished != nil && env.Lint {
		result.Unfinished.Severity = source.Warning
		env.warn(result.Unfinished)
	}
}

// keeps reports whether a pattern is to be applied, given which labels name it.
func (r *Rewriting) keeps(names func(label string) bool) bool {
	return (len(r.Enable) == 0 || slices.ContainsFunc(r.Enable, names)) && !slices.ContainsFunc(r.Disable, names)
}
