package lower

import (
	"cmp"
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

// A Plan is a lowering that lacks only its matcher, and can no longer fail.
// Making it anew reuses its memory, and so ends the life of all that it gave out.
type Plan struct {
	_        parallel.Gap
	rewriter rewriterWriter
	_        parallel.Gap

	patterns  []pattern
	tree      *node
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

// Make plans the lowering of verified pdl.pattern ops, which it only reads. As
// MLIR does before it runs patterns, it ignores a pdl.result that nothing uses.
func (p *Plan) Make(c *ir.Context, patterns []*ir.Operation, options Options) error {
	return p.make(c, patterns, options, func(string) bool { return true }, true)
}

func (p *Plan) make(c *ir.Context, ops []*ir.Operation, options Options, isLoaded func(dialect string) bool, skipDead bool) error {
	p.emitter.reset(c)
	p.collector.reset(&p.emitter, skipDead)
	p.rewriter.reset(c)
	p.rewriter.isLoaded = isLoaded
	p.matcher.emitter, p.matcher.options = &p.emitter, options

	p.patterns = make([]pattern, len(ops))
	for i, op := range ops {
		p.patterns[i] = pattern{op: op, index: i, invalid: validate(op)}
	}
	eachValid := func(do func(*pattern)) {
		for i := range p.patterns {
			if p.patterns[i].invalid == nil {
				do(&p.patterns[i])
			}
		}
	}
	parallel.Both(options.Threads, func() {
		eachValid(func(each *pattern) { each.matchErr = p.collector.collect(each) })
		rank(p.collector.predicates.all, p.patterns)
		p.tree = p.merger.merge(p.patterns)
	}, func() {
		eachValid(func(each *pattern) {
			if each.rewriteErr = p.rewriter.write(each); each.rewriteErr == nil && options.OnRewriter != nil {
				options.OnRewriter(each.index, each.rewriter)
			}
			if options.Transient {
				each.rewriter = nil
				p.rewriter.reset(c)
			}
		})
	})
	var errs []error
	for i := range p.patterns {
		if err := p.patterns[i].join(); err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// Matcher writes the matcher function, which is in no block. It may be called once.
// Each pattern has one record, and they come in the order of their rewriters' names.
func (p *Plan) Matcher(loc ir.Location) (*ir.Operation, []Record) {
	e := &p.emitter
	body := e.regions.New()
	entry := e.addBlock(body)
	p.collector.root.value = entry.AddArg(e.types[pdl.Operation], loc)
	function := e.function(pdlinterp.MatcherName, loc, body)
	p.matcher.records = make([]Record, 0, len(p.patterns))
	p.matcher.hasLoops = slices.ContainsFunc(p.collector.positions.all, func(at *position) bool { return at.kind == toEachUser })
	p.matcher.write(p.tree, entry, loc)
	return function, p.matcher.records
}

// A pattern is what the matcher needs to know of a pdl.pattern.
type pattern struct {
	op       *ir.Operation
	index    int            // among all
	rootName *ir.StringAttr // of the op that matching starts from; may be nil
	checks   []check
	found    []finding // the values of the match that the rewrite names

	rewriter *ir.Region  // the body of its rewriter function,
	needs    []link      // the values that it takes, with their first users,
	inputs   []*position // and where those come from

	invalid, matchErr, rewriteErr error
}

// A finding says where a value of a pattern is matched.
type finding struct {
	value *ir.Value
	at    *position
}

// join gives the rewriter its inputs from the match, and returns the pattern's first error.
func (p *pattern) join() error {
	if err := cmp.Or(p.invalid, p.matchErr); err != nil {
		return err
	}
	p.inputs = make([]*position, len(p.needs))
	for i, need := range p.needs {
		j := slices.IndexFunc(p.found, func(f finding) bool { return f.value == need.value })
		if j < 0 {
			return unbound(need.value, need.user)
		}
		p.inputs[i] = p.found[j].at
	}
	return p.rewriteErr
}
