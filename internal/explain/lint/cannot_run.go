package lint

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

const lacksBodies = "it has no regions or blocks in patterns"

// cannotRun warns of what the PDL engine of MLIR 22 fails on.
func cannotRun(sets []*rule.Set) (warnings []*ir.Diagnostic) {
	var lowered []*rule.Rule // by MLIR: a rule of DRR becomes C++ instead
	for _, set := range sets {
		for _, r := range set.Rules {
			if n := r.FirstBodyNode; n != nil {
				warnings = append(warnings, unsilenced(r, cannotRunRule(r, n, lacksBodies))...)
			} else if r.Rank == 0 {
				warnings, lowered = append(warnings, unsilenced(r, movesToNewOps(r)...)...), append(lowered, r)
			}
		}
		for _, function := range set.Functions {
			warnings = append(warnings, source.Unsilenced(function.Position(), cannotRunFunction(function)...)...)
		}
	}
	return append(warnings, sharedResults(lowered)...)
}

func cannotRunRule(r *rule.Rule, at rule.Node, why string) *ir.Diagnostic {
	return source.MLIRRefuses.Warningf(at.Location().Position(), "MLIR 22 cannot run pattern %s: %s", r, why)
}

// movesToNewOps warns of each call of MoveRegions whose target the pattern creates.
func movesToNewOps(r *rule.Rule) (warnings []*ir.Diagnostic) {
	for _, n := range r.Rewrite {
		if c, ok := n.(*rule.Call); ok && c.Name == "MoveRegions" && len(c.Inputs()) == 2 {
			if to, ok := c.Inputs()[1].(*rule.Op); ok && to.InRewrite() {
				warnings = append(warnings, cannotRunRule(r, c, "an op that it creates has no regions to move into; `CloneWith` copies an op with its regions"))
			}
		}
	}
	return warnings
}

// cannotRunFunction warns of the first op about bodies, or else of each foreach over values or types.
func cannotRunFunction(function *ir.Operation) (warnings []*ir.Diagnostic) {
	warn := func(op *ir.Operation, why string) []*ir.Diagnostic {
		name, _ := function.SymbolName()
		return append(warnings, source.MLIRRefuses.Warningf(op.Position(), "MLIR 22 cannot run @%s: %s", name, why))
	}
	if op := pdlinterp.FirstAboutBodies(function); op != nil {
		return warn(op, lacksBodies)
	}
	for op := range function.PostOrder() {
		if op.Is(pdlinterp.ForEachOp) && pdl.KindOfValue(op.Region(0).Entry().Args()[0]) != pdl.Operation {
			warnings = warn(op, "it loops only over ranges of ops")
		}
	}
	return warnings
}

// sharedResults warns of each constraint whose results are used in two branches of the matcher.
// MLIR gives both those of one call. The exported standard natives keep their calls apart.
func sharedResults(rules []*rule.Rule) (warnings []*ir.Diagnostic) {
	owners := map[*rule.Call]*rule.Rule{}
	for _, r := range rules {
		for _, n := range r.Match {
			if c, ok := n.(*rule.Call); ok && len(c.Results) > 0 && !std.Declares(c.Name) {
				owners[c] = r
			}
		}
	}
	if len(owners) < 2 {
		return nil
	}
	_, matcher, err := lower.Rules(rules[0].Source.Context(), rules, lower.Options{})
	if err != nil {
		return nil // the run will say why
	}
	branches := map[*rule.Call]int{}
	for op := range matcher.Function.PostOrder() {
		if c := matcher.Calls[op]; owners[c] != nil && op.HasUses() {
			if branches[c]++; branches[c] == 2 {
				why := "another pattern asks `" + c.Name + "` of the same arguments in another branch of the matcher, and it mixes up their results; give the constraint a name for each"
				warnings = append(warnings, unsilenced(owners[c], cannotRunRule(owners[c], c, why))...)
			}
		}
	}
	return warnings
}
