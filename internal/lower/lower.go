// Package lower turns PDL patterns into pdl_interp: one matcher function for
// all of them, and a rewriter function for each.
//
// A pattern is first taken apart into checks. Each asks a [predicate] of a
// [position], which is a path from the root op, and expects an answer
// (checks.go). A pattern with several roots reaches the others through the users
// of values that they share (roots.go), in the order that visits the fewest
// users (branching.go). The predicates of all patterns are then ranked, the most
// shared first, and the patterns merge into a tree along that order (tree.go),
// from which the matcher is written (matcher.go). A rewriter follows its pattern
// op for op (rewriter.go).
//
// Every order and tie is that of MLIR, since it decides which of two patterns of
// equal benefit applies.
package lower

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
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
	// Threads writes the rewriters on a second core.
	Threads bool
	// OnRewriter, if not nil, is told of each rewriter function, the record_match
	// that names it and the pdl.pattern that it was made from.
	OnRewriter func(function, record, pattern *ir.Operation)
}

// Module replaces the patterns in a verified module with their lowering, as
// MLIR's pass does. Like that pass, it knows whether an op infers its result
// types only if the IR uses the op's dialect. On an error, nothing has changed.
func Module(module *ir.Operation, options Options) error {
	var patterns []*ir.Operation
	for op := range builtin.Body(module).Ops() {
		if op.Is(pdl.PatternOp) {
			patterns = append(patterns, op)
		}
	}
	var loaded map[string]bool
	isLoaded := func(dialect string) bool {
		if loaded == nil {
			loaded = pdl.LoadedDialects(module)
		}
		return loaded[dialect]
	}
	if err := new(Workspace).lowerInto(module, patterns, options, isLoaded, false); err != nil {
		return err
	}
	r := ir.NewRewriter(module.Context())
	for _, op := range patterns {
		r.Move(op, ir.InsertPoint{}) // a pattern is isolated, so nothing refers to it or from it
	}
	return nil
}

// Patterns returns a new module with the lowering of verified pdl.pattern ops,
// which it only reads. As MLIR does before it runs patterns, it ignores a
// pdl.result that nothing uses.
func Patterns(c *ir.Context, patterns []*ir.Operation, options Options) (*ir.Operation, error) {
	return new(Workspace).Patterns(c, patterns, options)
}

// A Workspace holds the memory of a lowering, so that the next can use it again.
// The zero Workspace is ready for use.
type Workspace struct {
	emitter   emitter
	collector collector
	rewriter  rewriterWriter
	merger    merger
	matcher   matcherWriter
}

// Patterns is like the function of that name, but the module is valid only until the next call.
func (w *Workspace) Patterns(c *ir.Context, patterns []*ir.Operation, options Options) (*ir.Operation, error) {
	module := builtin.NewModule(ir.NewRewriter(c), "", ir.Location{})
	if err := w.lowerInto(module, patterns, options, func(string) bool { return true }, true); err != nil {
		return nil, err
	}
	return module, nil
}

// A pattern is what the matcher needs to know of a pdl.pattern.
type pattern struct {
	op     *ir.Operation
	root   *ir.Operation // the pdl.operation that matching starts from
	checks []check
	found  []finding // the values of the match that the rewrite names

	rewriter  *ir.Region     // the body of its rewriter function,
	needs     []link         // the values that it takes, with their first users,
	inputs    []*position    // where those come from,
	generated []ir.Attribute // and the names of the ops that it creates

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

// lowerInto puts the matcher and the rewriters at the start of a module.
func (w *Workspace) lowerInto(module *ir.Operation, ops []*ir.Operation, options Options, isLoaded func(dialect string) bool, skipDead bool) error {
	e, collector, rewriter := &w.emitter, &w.collector, &w.rewriter
	e.reset(module.Context())
	collector.reset(e, skipDead)
	rewriter.reset(module.Context())
	rewriter.isLoaded = isLoaded

	patterns := make([]pattern, len(ops))
	for i, op := range ops {
		patterns[i].op, patterns[i].invalid = op, validate(op)
	}
	eachValid := func(do func(*pattern)) {
		for i := range patterns {
			if patterns[i].invalid == nil {
				do(&patterns[i])
			}
		}
	}
	var tree *node
	parallel.Both(options.Threads, func() {
		eachValid(func(p *pattern) { p.matchErr = collector.collect(p) })
		rank(collector.predicates.all, patterns)
		tree = w.merger.merge(patterns)
	}, func() {
		eachValid(func(p *pattern) { p.rewriteErr = rewriter.write(p) })
	})
	var errs []error
	for i := range patterns {
		if err := patterns[i].join(); err != nil {
			errs = append(errs, err)
		}
	}
	if errs != nil {
		return errors.Join(errs...)
	}

	loc, body := module.Location(), e.regions.New()
	entry := e.addBlock(body)
	collector.root.value = entry.AddArg(e.types[pdl.Operation], loc)
	e.Point = ir.AtStart(builtin.Body(module))
	e.function(pdlinterp.MatcherName, loc, body)
	rewriters := builtin.NewModule(e.Rewriter, pdlinterp.RewritersName, loc)
	w.matcher.emitter, w.matcher.options, w.matcher.rewriters = e, options, builtin.Body(rewriters)
	w.matcher.write(tree, entry, loc)
	return nil
}
