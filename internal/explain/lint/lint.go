// Package lint warns of what a rule may do that its author did not mean.
//
// [Review] reads rules before they run, and a [Watcher] sees them rewrite.
package lint

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Review warns of all that can be told from the patterns alone.
func Review(sets ...*rule.Set) []*ir.Diagnostic {
	var rules []*rule.Rule
	for _, set := range sets {
		rules = append(rules, set.Rules...)
	}
	return slices.Concat(Unmatchable(sets...), cannotRun(sets), surprises(rules), shadowed(rules))
}

// Unmatchable is the part of [Review] that warns of each pattern that no valid IR can match.
func Unmatchable(sets ...*rule.Set) (warnings []*ir.Diagnostic) {
	for _, set := range sets {
		for _, r := range set.Rules {
			for _, n := range r.Match {
				if why := impossibility(n); why != "" {
					warnings = append(warnings, unsilenced(r, warningf(source.NeverMatches, r, n.Location(), "can never match: %s", why))...)
					break
				}
			}
		}
		for _, function := range set.Functions {
			if name, _ := function.SymbolName(); name == pdlinterp.MatcherName {
				found := append(unknownNames(function), impossibleCounts(function)...)
				warnings = append(warnings, source.Unsilenced(function.Position(), found...)...)
			}
		}
	}
	return warnings
}

func surprises(rules []*rule.Rule) (warnings []*ir.Diagnostic) {
	var lowering lower.Workspace
	markers := attributesSet(rules)
	trapped := map[string]bool{}
	for _, r := range rules {
		start := r.Location().Position()
		found := unknownLints(start)
		if r.Traps != nil {
			for _, trap := range source.Unsilenced(start, r.Traps()...) {
				if key := trap.Error(); !trapped[key] {
					trapped[key], found = true, append(found, trap.Notef(start, "pattern %s may reach this", r))
				}
			}
		}
		for _, s := range r.Surprises {
			found = append(found, s.Kind.Warningf(start, "in pattern %s: %s", r, s.Message))
		}
		for _, m := range lowering.Miscompiles(r) {
			found = append(found, source.MLIRMiscompiles.Warningf(m.At.Position(), "MLIR 22 miscompiles pattern %s: %s", r, m.What))
		}
		for n := range r.Nodes() {
			switch n := n.(type) {
			case *rule.Op:
				for _, why := range undeclaredAttributes(n, markers) {
					found = append(found, warningf(source.UndeclaredAttribute, r, n.Location(), "%s", why))
				}
			case *rule.Result:
				if isDoubtfulGroup(n) {
					found = append(found, warningf(source.UndeclaredGroup, r, n.Location(), "%s", groupOutOfRange(n)))
				}
			}
		}
		warnings = append(warnings, unsilenced(r, found...)...)
	}
	return warnings
}

// unknownLints warns of the names that silence nothing, in the comments on a pattern.
func unknownLints(pattern ir.Position) (warnings []*ir.Diagnostic) {
	for name, at := range source.Silenced(pattern) {
		var known []string
		for kind := range source.Lints() {
			known = append(known, string(kind))
		}
		if !slices.Contains(known, string(name)) {
			warnings = append(warnings, source.UnknownLint.Warningf(at, "no finding is named '%s'%s", name, source.Suggest(string(name), slices.Values(known))))
		}
	}
	return warnings
}

func unsilenced(r *rule.Rule, findings ...*ir.Diagnostic) []*ir.Diagnostic {
	return source.Unsilenced(r.Location().Position(), findings...)
}

// warningf returns a finding whose message goes on from the name of a pattern.
func warningf(kind source.Lint, pattern fmt.Stringer, at ir.Location, format string, args ...any) *ir.Diagnostic {
	return kind.Warningf(at.Position(), "pattern %s %s", pattern, fmt.Sprintf(format, args...))
}
