package ods

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Canonicalizer is the C++ that gives the canonicalization patterns of an op or a dialect.
type Canonicalizer struct {
	Op   string // "" for those of the dialect
	At   source.Position
	Code string // statements that add to a RewritePatternSet named patterns
}

// Canonicalizers returns those of a dialect that was loaded from records, in the order in which MLIR calls them.
func (l *Loader) Canonicalizers(name string) (all []Canonicalizer) {
	d := l.dialects[name]
	if d == nil || d.builtin != nil {
		return nil
	}
	if d.record.Bool("hasCanonicalizer") {
		all = append(all, Canonicalizer{"", d.record.Position(), d.self() + "->getCanonicalizationPatterns(patterns);"})
	}
	for _, op := range d.ops {
		class := func() string { return l.env.Classes.ClassOf(op.Name) }
		if op.Record.Bool("hasCanonicalizer") {
			all = append(all, Canonicalizer{op.Name, op.Record.Position(), class() + "::getCanonicalizationPatterns(patterns, ::pdl::context());"})
		} else if op.Record.Bool("hasCanonicalizeMethod") {
			all = append(all, Canonicalizer{op.Name, op.Record.Position(), "patterns.add(" + class() + "::canonicalize);"})
		}
	}
	slices.SortStableFunc(all, func(a, b Canonicalizer) int { return cmp.Compare(a.Op, b.Op) })
	return all
}
