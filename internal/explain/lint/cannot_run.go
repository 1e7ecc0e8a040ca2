package lint

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// cannotRun warns of what, regions apart, the PDL engine of MLIR 22 fails on.
func cannotRun(sets []*rule.Set, rules []*rule.Rule) (warnings []*ir.Diagnostic) {
	// A rule of DRR becomes C++, and one with regions has its warning.
	rules = slices.DeleteFunc(slices.Clone(rules), func(r *rule.Rule) bool { return r.Rank > 0 || r.FirstBodyNode != nil })
	for _, r := range rules {
		warnings = append(warnings, movesToNewOps(r)...)
	}
	for _, set := range sets {
		for _, function := range set.Functions {
			warnings = append(warnings, loopsOverOthers(function)...)
		}
	}
	return append(warnings, sharedResults(rules)...)
}

// movesToNewOps warns of each call of MoveRegions whose target the pattern creates.
func movesToNewOps(r *rule.Rule) (warnings []*ir.Diagnostic) {
	for _, n := range r.Rewrite {
		if c, ok := n.(*rule.Call); ok && c.Name == "MoveRegions" && len(c.Inputs()) == 2 {
			if to, ok := c.Inputs()[1].(*rule.Op); ok && to.InRewrite() {
				warnings = append(warnings, source.Warningf(c.Location().Position(),
					"MLIR 22 cannot run pattern %s: an op that it creates has no regions to move into; `CloneWith` copies an op with its regions", r))
			}
		}
	}
	return warnings
}

// loopsOverOthers warns of each foreach over values or types.
func loopsOverOthers(function *ir.Operation) (warnings []*ir.Diagnostic) {
	if pdlinterp.FirstAboutBodies(function) != nil {
		return nil
	}
	for op := range function.PostOrder() {
		if op.Is(pdlinterp.ForEachOp) && pdl.KindOfValue(op.Region(0).Entry().Args()[0]) != pdl.Operation {
			name, _ := function.SymbolName()
			warnings = append(warnings, source.Warningf(op.Position(), "MLIR 22 cannot run @%s: it loops only over ranges of ops", name))
		}
	}
	return warnings
}

// sharedResults warns of each constraint whose results are used in two branches of the matcher.
// MLIR gives both those of one call. The exported standard natives keep their calls apart.
func sharedResults(rules []*rule.Rule) (warnings []*ir.Diagnostic) {
	mayShare := func(c *rule.Call) bool { return len(c.Results) > 0 && !std.Declares(c.Name) }
	calls := 0
	for _, r := range rules {
		for _, n := range r.Match {
			if c, ok := n.(*rule.Call); ok && mayShare(c) {
				calls++
			}
		}
	}
	if calls < 2 {
		return nil
	}
	_, matcher, err := lower.Rules(rules[0].Source.Context(), rules, lower.Options{})
	if err != nil {
		return nil // the run will say why
	}
	branches := map[*rule.Call]int{}
	for op := range matcher.Function.PostOrder() {
		if c := matcher.Calls[op]; c != nil && mayShare(c) && op.HasUses() {
			if branches[c]++; branches[c] == 2 {
				warnings = append(warnings, source.Warningf(c.Location().Position(), "MLIR 22 cannot run these patterns together: another asks `%s` of the same arguments "+
					"in another branch of the matcher, and it mixes up their results; give the constraint a name for each", c.Name))
			}
		}
	}
	return warnings
}
