package lower

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of a lowering. The zero Options give what MLIR does.
type Options struct {
	// PreciseLocations gives each op of the matcher the location of the node
	// that asked for it, and not that of the module. An op that rules share has
	// its location from the first of them.
	PreciseLocations bool
	// OmitImplied leaves out the tests that cannot fail.
	OmitImplied bool
	// OnRewriter, if not nil, gets the body of the rewriter of each rule, in order.
	// It must not keep the body, whose memory the next one takes over.
	OnRewriter func(rule int, body *ir.Region)
}

// A Workspace holds the tables and the ops of a lowering, whose memory the next
// one takes over. The zero Workspace is ready for use.
type Workspace struct {
	patterns  []pattern
	emitter   emitter
	collector collector
	matcher   matcherWriter
	rewriter  rewriterWriter
}

// A Matcher is the function that matches all rules. It is in no block.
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

// Lower lowers rules. As MLIR does before it runs patterns, it ignores a result that nothing uses.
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
		*p = pattern{Rule: r, index: i, checks: p.checks[:0], inputs: p.inputs[:0]}
	}
}

func (w *Workspace) lower(loc ir.Location, options Options) (Matcher, error) {
	var errs []error
	patterns := make([]*pattern, len(w.patterns))
	for i := range w.patterns {
		patterns[i] = &w.patterns[i]
		if err := w.prepare(patterns[i], options); err != nil {
			errs = append(errs, err)
		}
	}
	if errs != nil {
		return Matcher{}, errors.Join(errs...)
	}
	rank(w.collector.predicates.all, patterns)
	return w.writeMatcher(patterns, loc, options), nil
}

// prepare collects the checks of a pattern and writes its rewriter. It returns the first error.
func (w *Workspace) prepare(p *pattern, options Options) error {
	matchErr, rewriteErr := w.collector.collect(p), w.rewriter.write(p)
	if rewriteErr == nil && options.OnRewriter != nil {
		options.OnRewriter(p.index, p.rewriter)
		w.rewriter.reset(w.rewriter.Context())
	}
	if matchErr != nil {
		return matchErr
	}
	return cmp.Or(w.collector.findInputs(w.rewriter.needs), rewriteErr)
}

func (w *Workspace) writeMatcher(patterns []*pattern, loc ir.Location, options Options) Matcher {
	e, m := &w.emitter, &w.matcher
	body := e.regions.New()
	entry := e.addBlock(body)
	w.collector.root.value = entry.AddArg(e.types[pdl.Operation], loc)
	m.emitter, m.options = e, options
	m.Matcher = Matcher{e.function(pdlinterp.MatcherName, loc, body), make([]Record, 0, len(w.patterns)), map[*ir.Operation]*rule.Call{}}
	m.hasLoops = slices.ContainsFunc(w.collector.positions.all, func(at *position) bool { return at.kind == toUsers })
	m.write(patterns, entry, loc)
	return m.Matcher
}
