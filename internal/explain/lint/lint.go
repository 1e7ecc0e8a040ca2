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
	return slices.Concat(Unmatchable(sets...), beyondMLIR(sets), cannotRun(sets, rules), surprises(rules), shadowed(rules))
}

// Unmatchable is the part of [Review] that warns of each pattern that no valid IR can match.
func Unmatchable(sets ...*rule.Set) (warnings []*ir.Diagnostic) {
	for _, set := range sets {
		for _, r := range set.Rules {
			for _, n := range r.Match {
				if why := impossibility(n); why != "" {
					warnings = append(warnings, warningf(r, n.Location(), "can never match: %s", why))
					break
				}
			}
		}
		for _, function := range set.Functions {
			if name, _ := function.SymbolName(); name == pdlinterp.MatcherName {
				warnings = slices.Concat(warnings, unknownNames(function), impossibleCounts(function))
			}
		}
	}
	return warnings
}

// beyondMLIR warns of each pattern that matches or builds bodies.
func beyondMLIR(sets []*rule.Set) (warnings []*ir.Diagnostic) {
	const why = "it has no regions or blocks in patterns"
	for _, set := range sets {
		for _, r := range set.Rules {
			if n := r.FirstBodyNode; n != nil {
				warnings = append(warnings, source.Warningf(n.Location().Position(), "MLIR 22 cannot run pattern %s: %s", r, why))
			}
		}
		for _, function := range set.Functions {
			if op := pdlinterp.FirstAboutBodies(function); op != nil {
				name, _ := function.SymbolName()
				warnings = append(warnings, source.Warningf(op.Position(), "MLIR 22 cannot run @%s: %s", name, why))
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
		if r.Traps != nil {
			for _, trap := range r.Traps() {
				if key := trap.Error(); !trapped[key] {
					trapped[key], warnings = true, append(warnings, trap.Notef(r.Location().Position(), "pattern %s may reach this", r))
				}
			}
		}
		for _, surprise := range r.Surprises {
			warnings = append(warnings, source.Warningf(r.Location().Position(), "in pattern %s: %s", r, surprise))
		}
		for _, m := range lowering.Miscompiles(r) {
			warnings = append(warnings, source.Warningf(m.At.Position(), "MLIR 22 miscompiles pattern %s: %s", r, m.What))
		}
		for n := range r.Nodes() {
			var whys []string
			switch n := n.(type) {
			case *rule.Op:
				whys = undeclaredAttributes(n, markers)
			case *rule.Result:
				if isDoubtfulGroup(n) {
					whys = append(whys, groupOutOfRange(n))
				}
			}
			for _, why := range whys {
				warnings = append(warnings, warningf(r, n.Location(), "%s", why))
			}
		}
	}
	return warnings
}

// warningf returns a warning whose message goes on from the name of a pattern.
func warningf(pattern fmt.Stringer, at ir.Location, format string, args ...any) *ir.Diagnostic {
	return source.Warningf(at.Position(), "pattern %s %s", pattern, fmt.Sprintf(format, args...))
}
