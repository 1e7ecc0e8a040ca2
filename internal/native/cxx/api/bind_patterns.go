package api

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindPatterns() {
	b.in("mlir::FrozenRewritePatternSet", methods{
		"make_": fn2(func(disabled, enabled []string) *PatternSet { return &PatternSet{Disabled: disabled, Enabled: enabled} }),
		"addRules_": do3(func(_ *Run, s *PatternSet, file, rule string) {
			s.Entries = append(s.Entries, PatternEntry{File: file, Rule: rule})
		}),
		"addCanonical_": do2(func(_ *Run, s *PatternSet, owner string) {
			s.Entries = append(s.Entries, PatternEntry{Canonical: owner})
		}),
		"addWritten_": addWritten,
	})
	b["mlir::GreedyRewriteConfig::make_"] = func(_ *run.Thread, a []cell) cell {
		return cell{P: &GreedyConfig{
			TopDown: a[0].N != 0, Simplify: uint8(a[1].N), MaxIterations: int(a[2].N), MaxRewrites: int(a[3].N),
			Strictness: uint8(a[4].N), Fold: a[5].N != 0, CSEConstants: a[6].N != 0,
		}}
	}
	b.in("pdl", methods{
		"applyToRegions": with4(func(r *Run, set cell, config *GreedyConfig, regions []region, changed cell) bool {
			outcome := r.engine().ApplyToRegions(setOf(set), *config, regions)
			*variable(changed) = run.Bool(outcome.Changed)
			return outcome.Converged
		}),
		"applyToOps": func(t *run.Thread, a []cell) cell {
			r := RunOf(t)
			outcome := r.engine().ApplyToOps(setOf(a[0]), *Decode[*GreedyConfig](r, a[1]), sliceOf[operation](r, a[2]))
			*variable(a[3]), *variable(a[4]) = run.Bool(outcome.Changed), run.Bool(outcome.AllErased)
			return run.Bool(outcome.Converged)
		},
		"applyByWalk": do2(func(r *Run, set cell, op operation) { r.engine().ApplyByWalk(setOf(set), op) }),
	})
	b.in("mlir::MLIRContext", methods{
		"getLoadedDialects": with0(func(r *Run) cell {
			var all []object.Dialect
			for _, d := range r.Context.Dialects() {
				all = append(all, object.Dialect(d.Name))
			}
			slices.Sort(all)
			return ViewOf(r, all)
		}),
		"getRegisteredOperations": with0(func(r *Run) cell {
			var all []*ir.OpName
			for _, d := range r.Context.Dialects() {
				for _, def := range d.Ops {
					all = append(all, r.Context.OpName(def.Name))
				}
			}
			slices.SortFunc(all, func(a, b *ir.OpName) int { return strings.Compare(a.String(), b.String()) })
			return ViewOf(r, all)
		}),
	})
	b.bindPasses()
}

// setOf returns what a FrozenRewritePatternSet holds, which is nothing until it is assigned.
func setOf(frozen cell) *PatternSet {
	if set := orNull[*PatternSet](frozen); set != nil {
		return set
	}
	return new(PatternSet)
}

func addWritten(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	t.Allocate(1, opSize)
	p := &Pattern{
		passes: r.openPasses(), object: a[1], Name: Decode[string](r, a[3]), Root: Decode[string](r, a[4]),
		ChoosesRoots: a[5].N != 0, Benefit: int(a[6].N),
	}
	if class := orNull[*check.Type](a[2]); class != nil {
		if p.At = class.DeclaredAt(); p.Name == "" {
			p.Name = withoutNamespaces(class.String())
		}
	} else if object, ok := run.Identity(a[1]).P.(*run.Object); ok && p.Name == "" {
		p.Name = withoutNamespaces(object.Whole().Class.Name())
	}
	if function, ok := strings.CutPrefix(p.Name, "FunctionPattern<"); ok {
		p.Name, p.At = strings.TrimSuffix(function, ">")+"::canonicalize", source.Position{}
	}
	set := Decode[*PatternSet](r, a[0])
	set.Entries = append(set.Entries, PatternEntry{Written: p})
	return cell{}
}

// withoutNamespaces takes the qualifier off each name in the spelling of a type.
func withoutNamespaces(spelling string) string {
	parts := strings.Split(spelling, "::")
	for i, part := range slices.Backward(parts[:len(parts)-1]) {
		parts[i] = part[:strings.LastIndexAny(part, "<>, ")+1]
	}
	return strings.Join(parts, "")
}
