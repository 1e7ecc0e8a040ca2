package lower

import (
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/parallel"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options are the settings of a lowering. The zero Options give what MLIR does.
type Options struct {
	// PreciseLocations gives each op of the matcher the location of the pdl op
	// that asked for it, and not that of the module. An op that patterns share
	// has its location from the first of them.
	PreciseLocations bool
	// Transient is for a caller that compiles the lowering and forgets it, and
	// saves a third of the time. A rewriter lives only until OnRewriter returns.
	// The matcher lacks the tests that cannot fail, the locations of all but
	// constraints, and the attributes of record_match, for which there is [Record].
	Transient bool
	// OnRewriter, if not nil, gets the body of the rewriter of each pattern, in
	// order, as soon as that is written. With Threads, another goroutine calls it.
	OnRewriter func(pattern int, body *ir.Region)
	// Threads writes the rewriters on a second core.
	Threads bool
}

// A Workspace holds the memory of a lowering. The next uses it again, and so
// ends the life of all that the last gave out. The zero Workspace is ready for use.
type Workspace struct {
	_        parallel.Gap
	rewriter rewriterWriter
	_        parallel.Gap

	patterns  []pattern
	emitter   emitter
	collector collector
	merger    merger
	matcher   matcherWriter
	_         parallel.Gap
}

// A Record is the place where the matcher has matched a pattern.
type Record struct {
	Op       *ir.Operation // a pdl_interp.record_match
	Pattern  int           // the index of the pdl.pattern
	Root     string        // the name of the ops that it can match; "" for any
	Rewriter string        // the name of its rewriter
}

// A Matcher is the function that matches all patterns. It is in no block.
type Matcher struct {
	Function *ir.Operation
	Records  []Record // one for each pattern, in the order of their rewriters' names
}

// Lower lowers verified pdl.pattern ops, which it only reads. As MLIR does
// before it runs patterns, it ignores a pdl.result that nothing uses.
func (w *Workspace) Lower(c *ir.Context, patterns []*ir.Operation, options Options) (Matcher, error) {
	w.reset(c, patterns, options)
	w.collector.toRun, w.rewriter.toRun = true, true
	return w.lower(ir.Location{}, options)
}

func (w *Workspace) reset(c *ir.Context, ops []*ir.Operation, options Options) {
	w.emitter.reset(c)
	w.collector.reset(&w.emitter)
	w.rewriter.reset(c)
	w.rewriter.isLoaded, w.rewriter.toRun = func(string) bool { return true }, false
	w.matcher.emitter, w.matcher.options = &w.emitter, options
	w.patterns = make([]pattern, len(ops))
	for i, op := range ops {
		w.patterns[i] = pattern{op: op, index: i, invalid: validate(op)}
	}
}

func (w *Workspace) lower(loc ir.Location, options Options) (m Matcher, _ error) {
	var tree *node
	parallel.Both(options.Threads, func() {
		// A transient matcher does not wait to learn what the rewriters take.
		if tree = w.buildTree(); options.Transient {
			m = w.writeMatcher(tree, loc)
		}
	}, func() { w.writeRewriters(options) })

	var errs []error
	for i := range w.patterns {
		if err := w.patterns[i].join(); err != nil {
			errs = append(errs, err)
		}
	}
	if errs != nil {
		return Matcher{}, errors.Join(errs...)
	}
	if !options.Transient {
		return w.writeMatcher(tree, loc), nil
	}
	for _, record := range m.Records {
		w.patterns[record.Pattern].narrow(record.Op)
	}
	return m, nil
}

// buildTree merges the patterns that have no errors.
func (w *Workspace) buildTree() *node {
	sound := make([]*pattern, 0, len(w.patterns))
	for i := range w.patterns {
		if p := &w.patterns[i]; p.invalid == nil {
			if p.matchErr = w.collector.collect(p); p.matchErr == nil {
				sound = append(sound, p)
			}
		}
	}
	rank(w.collector.predicates.all, sound)
	return w.merger.merge(sound)
}

func (w *Workspace) writeRewriters(options Options) {
	for i := range w.patterns {
		p := &w.patterns[i]
		if p.invalid != nil {
			continue
		}
		if p.rewriteErr = w.rewriter.write(p); p.rewriteErr == nil && options.OnRewriter != nil {
			options.OnRewriter(i, p.rewriter)
		}
		if options.Transient {
			p.rewriter = nil
			w.rewriter.reset(w.rewriter.Context())
		}
	}
}

func (w *Workspace) writeMatcher(tree *node, loc ir.Location) Matcher {
	e := &w.emitter
	body := e.regions.New()
	entry := e.addBlock(body)
	w.collector.root.value = entry.AddArg(e.types[pdl.Operation], loc)
	function := e.function(pdlinterp.MatcherName, loc, body)
	w.matcher.records = make([]Record, 0, len(w.patterns))
	w.matcher.hasLoops = slices.ContainsFunc(w.collector.positions.all, func(at *position) bool { return at.kind == toEachUser })
	w.matcher.write(tree, entry, loc)
	return Matcher{function, w.matcher.records}
}
