// Package lower turns rules into pdl_interp: one matcher function for
// all of them, and a rewriter function for each.
//
// A pattern is first taken apart into checks. Each asks a [predicate] of a
// [position], which is a path from the root op, and expects an answer
// (checks.go). A pattern with several roots reaches the others through the users
// of values that they share (roots.go), in the order that visits the fewest
// users (branching.go). The predicates of all patterns are then ranked, the most
// shared first, and the patterns merge into a tree along that order (tree.go),
// from which the matcher is written (matcher.go, access.go, implied.go). A rewriter
// follows its pattern op for op (rewriter.go). workspace.go orders these stages.
//
// Every order and tie is that of MLIR, since it decides which of two patterns of
// equal benefit applies. Where MLIR would match what a pattern does not describe,
// checks are added (guard.go) and groups are found in another way (groups.go).
// MLIR has no patterns that match or build bodies (body.go, rewriter_body.go).
package lower

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Module replaces the patterns in a verified module with their lowering, as
// MLIR's pass does. Like that pass, it knows whether an op infers its result
// types only if the IR uses the op's dialect. On an error, nothing has changed.
func Module(module *ir.Operation) error {
	var rules []*rule.Rule
	var errs []error
	for op := range builtin.Body(module).Ops() {
		if op.Is(pdl.PatternOp) {
			set, err := rule.Read(op, rule.Notes{})
			rules, errs = append(rules, set.Rules...), append(errs, err)
		}
	}
	var loaded map[string]bool
	var w Workspace
	w.reset(module.Context(), rules)
	w.rewriter.isLoaded = func(dialect string) bool {
		if loaded == nil {
			loaded = pdl.LoadedDialects(module)
		}
		return loaded[dialect]
	}
	matcher, err := w.lower(module.Location(), Options{})
	if err := errors.Join(append(errs, err)...); err != nil {
		return err
	}
	w.fill(module, matcher)
	r := ir.NewRewriter(module.Context())
	for _, lowered := range rules {
		r.Move(lowered.Source, ir.InsertPoint{}) // a pattern is isolated, so nothing refers to it or from it
	}
	return nil
}

// Rules returns a new module with the lowering that [Workspace.Lower] gives, and its matcher.
func Rules(c *ir.Context, rules []*rule.Rule, options Options) (*ir.Operation, Matcher, error) {
	var w Workspace
	matcher, err := w.Lower(c, rules, options)
	if err != nil {
		return nil, Matcher{}, err
	}
	module := builtin.NewModule(ir.NewRewriter(c), "", ir.Location{})
	w.fill(module, matcher)
	return module, matcher, nil
}

// fill puts the matcher and a module of the rewriters at the start of a module.
func (w *Workspace) fill(module *ir.Operation, matcher Matcher) {
	e := &w.emitter
	e.Point = ir.AtStart(builtin.Body(module))
	e.Insert(matcher.Function)
	e.Point = ir.AtEnd(builtin.Body(builtin.NewModule(e.Rewriter, pdlinterp.RewritersName, module.Location())))
	for _, record := range matcher.Records {
		e.function(record.Rewriter, record.Op.Location(), w.patterns[record.Rule].rewriter)
	}
}
