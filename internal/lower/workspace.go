package lower

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of a lowering. The zero Options give what MLIR does.
type Options struct {
	// PreciseLocations gives each op of the matcher the location of the node
	// that asked for it, and not that of the module. An op that rules share has
	// its location from the first of them.
	PreciseLocations bool
	// OmitImplied leaves out the tests that cannot fail, and what a [Record] says of its op.
	OmitImplied bool
	// OnRewriter, if not nil, gets the body of the rewriter of each rule, in order.
	// It must not keep the body, whose memory the next one may take over.
	OnRewriter func(rule int, body *ir.Region)
	// OnCase, if not nil, takes the place of a matcher that is one switch on the name of its root.
	// After all rewriters, it gets a matcher for the ops of each name, which it must not keep either.
	OnCase func(name ir.Attribute, matcher Matcher)
	// Threads leaves the rewriters of many rules, and OnRewriter, to another core.
	Threads bool
}

// A Workspace holds the tables and the ops of a lowering, whose memory the next
// one takes over. The zero Workspace is ready for use.
type Workspace struct {
	patterns  []pattern
	emitter   emitter
	collector collector
	matcher   matcherWriter
	_         parallel.Gap
	rewriter  rewriterWriter
}

// A Matcher is the function that matches some rules. It is in no block.
type Matcher struct {
	Function *ir.Operation
	Records  []Record // one for each rule, in the order of their rewriters' names
	// Calls has, for each pdl_interp.apply_constraint, the first call that it stands for.
	Calls map[*ir.Operation]*rule.Call
}

// A Record is the place where the matcher has matched a rule.
type Record struct {
	Op       *ir.Operation // a pdl_interp.record_match
	Rule     int           // its index
	Root     string        // the name of the ops that it can match; "" for any
	Rewriter string        // the name of its rewriter
}

// Lower lowers rules, and returns the zero Matcher if [Options.OnCase] has had it.
// As MLIR does before it runs patterns, it ignores a result that nothing uses.
func (w *Workspace) Lower(c *ir.Context, rules []*rule.Rule, options Options) (Matcher, error) {
	w.reset(c, rules)
	w.collector.toRun = true
	return w.lower(ir.Location{}, options)
}

func (w *Workspace) reset(c *ir.Context, rules []*rule.Rule) {
	w.emitter.reset(c)
	w.collector.reset(&w.emitter)
	w.rewriter.reset(c)
	w.rewriter.isLoaded = func(string) bool { return true }
	w.patterns = slices.Grow(w.patterns[:0], len(rules))[:len(rules)]
	for i, r := range rules {
		p := &w.patterns[i]
		*p = pattern{Rule: r, index: i, checks: cleared(p.checks), bound: cleared(p.bound), inputs: cleared(p.inputs), needs: cleared(p.needs)}
	}
}

// lower has two halves, for the matcher and for the rewriters. They meet
// where the matcher learns what it must pass on.
func (w *Workspace) lower(loc ir.Location, options Options) (Matcher, error) {
	const worthThreads = 200
	patterns := make([]*pattern, len(w.patterns))
	for i := range w.patterns {
		patterns[i] = &w.patterns[i]
	}
	parallel.Both(options.Threads && len(patterns) >= worthThreads, func() {
		for _, p := range patterns {
			p.matchErr = w.collector.collect(p)
		}
		rank(w.collector.predicates.all, patterns)
	}, func() {
		for _, p := range patterns {
			if p.rewriteErr = w.rewriter.write(p); p.rewriteErr == nil && options.OnRewriter != nil {
				options.OnRewriter(p.index, p.rewriter)
				if options.OmitImplied { // or else its record_match lists the ops that it creates
					w.rewriter.recycle()
				}
			}
		}
	})

	var errs []error
	for _, p := range patterns {
		if p.matchErr == nil {
			p.matchErr = p.findInputs()
		}
		if err := cmp.Or(p.matchErr, p.rewriteErr); err != nil {
			errs = append(errs, err)
		}
	}
	if errs != nil {
		return Matcher{}, errors.Join(errs...)
	}

	m := &w.matcher
	m.emitter, m.options, m.root = &w.emitter, options, w.collector.root
	m.hasLoops = slices.ContainsFunc(w.collector.positions.all, func(at *position) bool { return at.kind == toUsers })
	return m.write(patterns, loc), nil
}
