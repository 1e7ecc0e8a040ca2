package passes

import (
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/library"
)

// Rewriting says how apply-patterns drives the patterns.
type Rewriting struct {
	Config driver.Config
	Driver Strategy
	Roots  []string // if any, the names of the ops that start on the worklist
	Filter library.Filter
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

// overriddenBy returns r with the options of one pass on top.
func (r Rewriting) overriddenBy(text string) (*Rewriting, error) {
	var options OptionSet
	r.declare(&options)
	return &r, options.parse(text)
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
	options.list(&r.Filter.Enable, "enable-patterns", "Apply only the patterns of these names")
	options.list(&r.Filter.Disable, "disable-patterns", "Leave out the patterns of these names")
}
