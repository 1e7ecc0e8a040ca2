package api

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A PatternSet is a FrozenRewritePatternSet.
type PatternSet struct {
	Entries           []PatternEntry
	Disabled, Enabled []string // labels
}

// A PatternEntry is something that was added to a set. One of Written, File and Canonical is set.
type PatternEntry struct {
	Written *Pattern
	// File is a .td or .pdll file, and Rule one of its rules, or "" for all.
	File, Rule string
	// Canonical is the op, or dialect, whose canonicalization patterns are meant.
	Canonical string
}

// A Pattern is a RewritePattern of a project.
type Pattern struct {
	Name    string
	At      source.Position // of its class; may be zero
	Root    string          // the name of its ops, or ""
	Benefit int
	// ChoosesRoots marks a pattern for the ops of an interface or a trait.
	ChoosesRoots bool

	passes *Passes
	object cell
}

// IsRoot reports whether op has the interface or trait of a pattern that ChoosesRoots.
func (p *Pattern) IsRoot(op *ir.Operation) (is bool) {
	p.insist(op, func(r *Run) { is = p.passes.isRoot.Call(r, p.object, Encode(r, op)).N != 0 })
	return is
}

// Rewrite is matchAndRewrite. reason is what that gave to notifyMatchFailure. A fault is fatal.
func (p *Pattern) Rewrite(w *ir.Rewriter, op *ir.Operation) (applied bool, reason string) {
	p.insist(op, func(r *Run) {
		r.Rewriter, r.Loc = w, op.Location()
		applied = p.passes.rewrite.Call(r, p.object, Encode(r, op)).N != 0
		reason = r.Reason
	})
	return applied, reason
}

func (p *Pattern) insist(op *ir.Operation, work func(*Run)) {
	r := p.passes.library.NewRun()
	defer r.Release()
	if err := r.try(work); err != nil {
		Abort(err, op.Position(), "the pattern "+p.Name+" on this '"+op.Name().String()+"'", "")
	}
}

// A GreedyConfig is a GreedyRewriteConfig. Its enums have MLIR's values.
type GreedyConfig struct {
	TopDown, Fold, CSEConstants bool
	Simplify, Strictness        uint8
	MaxIterations, MaxRewrites  int
}

// An Outcome is what a greedy driver did.
type Outcome struct{ Converged, Changed, AllErased bool }
