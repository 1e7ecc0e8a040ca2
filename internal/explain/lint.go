package explain

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Review warns of each pattern that no valid IR can match, and with lint, of
// all else that can be told from the patterns alone.
func Review(patterns []*bytecode.Pattern, lint bool) []*ir.Diagnostic {
	if !lint {
		return unmatchable(patterns)
	}
	return slices.Concat(unmatchable(patterns), surprises(patterns), shadowed(patterns))
}

func unmatchable(patterns []*bytecode.Pattern) (warnings []*ir.Diagnostic) {
	seen := map[*ir.Operation]bool{}
	for _, p := range patterns {
		if p.Source.Is(pdl.PatternOp) {
			for op := range pdl.Body(p.Source).Ops() {
				if why := impossibility(op); why != "" {
					warnings = append(warnings, warningf(p, op.Position(), "can never match: %s", why))
					break
				}
			}
		} else if matcher := matcherOf(p.Source); !seen[matcher] {
			seen[matcher] = true
			warnings = slices.Concat(warnings, unknownNames(matcher), impossibleCounts(matcher))
		}
	}
	return warnings
}

func surprises(patterns []*bytecode.Pattern) (warnings []*ir.Diagnostic) {
	for _, p := range patterns {
		if notes := ir.AttrAs[*ir.ArrayAttr](p.Source, pdl.SurprisesAttr); notes != nil {
			for _, note := range notes.Elems {
				if note, ok := note.(*ir.StringAttr); ok {
					warnings = append(warnings, source.Warningf(p.Location.Position(), "in pattern %s: %s", p, note.Value))
				}
			}
		}
		if p.Source.Is(pdl.PatternOp) {
			for op := range pdl.Body(p.Source).Ops() {
				if why := surprise(op); why != "" {
					warnings = append(warnings, warningf(p, op.Position(), "%s", why))
				}
			}
		}
	}
	return warnings
}

// unknownNames warns of the ops that a matcher looks for, but that cannot exist.
func unknownNames(matcher *ir.Operation) (warnings []*ir.Diagnostic) {
	matcher.Walk(func(op *ir.Operation) bool {
		var names []ir.Attribute
		switch mnemonic(op) {
		case "check_operation_name":
			names = append(names, op.Attr("name"))
		case "switch_operation_name":
			names = ir.AttrAs[*ir.ArrayAttr](op, "caseValues").Elems
		}
		for _, name := range names {
			if why := unknownOp(op.Context().OpName(name.(*ir.StringAttr).Value)); why != "" {
				warnings = append(warnings, source.Warningf(op.Position(), "this can never match: %s", why))
			}
		}
		return true
	})
	return warnings
}

// impossibleCounts warns of each check of a count, in a matcher, that follows a
// check for an op that cannot have that count.
func impossibleCounts(matcher *ir.Operation) (warnings []*ir.Diagnostic) {
	for check := range matcher.PostOrder() {
		noun, isCount := strings.CutSuffix(strings.TrimPrefix(mnemonic(check), "check_"), "_count")
		if !isCount || noun != "operand" && noun != "result" {
			continue
		}
		name := knownName(check.Operand(0), check.Block())
		if name == nil || name.Def() == nil {
			continue
		}
		groups := name.Def().Operands
		if noun == "result" {
			groups = name.Def().Results
		}
		if why := pdl.CountMismatch(groups, noun, integer(check, "count"), check.Attr("compareAtLeast") == nil); why != "" {
			warnings = append(warnings, source.Warningf(check.Position(), "this can never match: it asks for '%s' with %s", name, why))
		}
	}
	return warnings
}

// knownName returns the name that the only way into b has found op to have, or nil.
func knownName(op *ir.Value, b *ir.Block) *ir.OpName {
	for range b.Region().NumBlocks() { // unreachable blocks may form a cycle
		edges := slices.Collect(b.Edges())
		if len(edges) != 1 {
			return nil
		}
		test := edges[0].Owner()
		switch kind, way := mnemonic(test), edges[0].Index(); {
		case kind == "check_operation_name" && test.Operand(0) == op && way == 0:
			return test.Context().OpName(text(test, "name"))
		case kind == "switch_operation_name" && test.Operand(0) == op && way > 0:
			return test.Context().OpName(ir.AttrAs[*ir.ArrayAttr](test, "caseValues").Elems[way-1].(*ir.StringAttr).Value)
		}
		b = test.Block()
	}
	return nil
}

func unknownOp(name *ir.OpName) string {
	if hint, ruledOut := pdl.NoSuchOp(name); ruledOut {
		return fmt.Sprintf("the %s dialect has no '%s'%s", name.Namespace(), name, hint)
	}
	return ""
}

// matchedName returns the name that a pdl.operation asks for, or nil.
func matchedName(op *ir.Operation) *ir.OpName {
	if name := text(op, "opName"); name != "" {
		return op.Context().OpName(name)
	}
	return nil
}

// impossibility says why nothing can match an op of a pattern, or is "".
func impossibility(op *ir.Operation) string {
	if op.Is(pdl.ResultOp) && op.HasUses() {
		if of := op.Operand(0).DefinedBy(pdl.OperationOp); of != nil {
			if count, exact := pdl.Count(of.Group("typeValues")); exact && integer(op, "index") >= count {
				return fmt.Sprintf("it asks for result #%d of an op with %s", integer(op, "index"), source.Counted(count, "result"))
			}
		}
	}
	if !op.Is(pdl.OperationOp) || matchedName(op) == nil {
		return ""
	}
	name := matchedName(op)
	def := name.Def()
	if def == nil {
		return unknownOp(name)
	}
	operands, types := op.Group("operandValues"), op.Group("typeValues")
	why := cmp.Or(groupsMismatch(def.Operands, "operand", operands), groupsMismatch(def.Results, "result", types), attrsMismatch(def, op))
	if why == "" {
		return ""
	}
	return fmt.Sprintf("it asks for '%s' with %s", name, why)
}

// groupsMismatch holds the operands or result types of a pdl.operation to the groups of its op.
func groupsMismatch(groups []ir.Group, noun string, handles []*ir.Value) string {
	count, exact := pdl.Count(handles)
	if why := pdl.CountMismatch(groups, noun, count, exact); why != "" && len(handles) == 0 {
		return why + "; a list that is left out is empty, and a range stands for any number"
	} else if why != "" {
		return why
	}
	for i, v := range handles {
		if i == len(groups) || groups[i].Arity != ir.One || pdl.KindOfValue(v).IsRange() {
			break
		}
		if operand := v.DefinedBy(pdl.OperandOp); operand != nil && operand.NumOperands() > 0 {
			v = operand.Operand(0)
		}
		if t, ok := constantOf(v).(*ir.TypeAttr); ok && groups[i].Type.Allows != nil && !groups[i].Type.Allows(t.Value) {
			return fmt.Sprintf("%s #%d of type %s, which must be: %s", noun, i, t.Value, groups[i].Type.Summary)
		}
	}
	return ""
}

func attrsMismatch(def *ir.OpDef, op *ir.Operation) string {
	for name, handle := range attributesOf(op) {
		if a, value := def.Attr(name), constantOf(handle); a != nil && value != nil && a.Constraint.Allows != nil && !a.Constraint.Allows(value) {
			return fmt.Sprintf("%s = %s, which must be: %s", name, brief(value.String()), a.Constraint.Summary)
		}
	}
	return ""
}

// attributesOf yields the names and handles of the attributes of a pdl.operation.
func attributesOf(op *ir.Operation) iter.Seq2[string, *ir.Value] {
	return func(yield func(string, *ir.Value) bool) {
		names := ir.AttrAs[*ir.ArrayAttr](op, "attributeValueNames").Elems
		for i, handle := range op.Group("attributeValues") {
			if !yield(names[i].(*ir.StringAttr).Value, handle) {
				return
			}
		}
	}
}

func constantOf(handle *ir.Value) ir.Attribute { return pdl.Constant(handle.DefiningOp()) }

// surprise says what an op of a pattern does that it does not seem to, or is "".
func surprise(op *ir.Operation) string {
	switch {
	case op.Is(pdl.OperationOp):
		return overlap(op)
	case op.Is(pdl.TypesOp) && len(binders(op)) > 1:
		return "matches these types in several places, but as in MLIR only the first is checked; compare them with a constraint"
	case pdl.IsResult(op):
		// The value by which one root leads to another is checked.
		users := binders(op)
		if len(users) > 1 && (users[0] == users[1] || countRoots(op.Block()) == 1) {
			return "matches this result in several places, but as in MLIR only the first is checked; give each place its own pdl.result"
		}
	}
	return ""
}

// binders returns the ops of the match that bind a handle, once for each time that they do.
func binders(handle *ir.Operation) (users []*ir.Operation) {
	for user := range handle.Users() {
		if user.Block() == handle.Block() && (user.Is(pdl.OperationOp) || user.Is(pdl.OperandsOp)) {
			users = append(users, user)
		}
	}
	return users
}

// countRoots counts the ops of a match whose results lead to no other.
func countRoots(match *ir.Block) (roots int) {
	feedsAnother := func(user *ir.Operation) bool { return pdl.IsResult(user) && len(binders(user)) > 0 }
	for op := range match.Ops() {
		if op.Is(pdl.OperationOp) && !slices.ContainsFunc(slices.Collect(op.Users()), feedsAnother) {
			roots++
		}
	}
	return roots
}

// overlap finds a range that takes more than its share of the operands or results of a pdl.operation.
func overlap(op *ir.Operation) string {
	name := matchedName(op)
	for _, side := range []struct {
		group, noun string
		sized       ir.Trait
	}{{"operandValues", "operands", ir.AttrSizedOperands}, {"typeValues", "results", ir.AttrSizedResults}} {
		handles := op.Group(side.group)
		if len(handles) < 2 || name != nil && name.Has(side.sized) {
			continue
		}
		if _, exact := pdl.Count(handles[:len(handles)-1]); !exact {
			return fmt.Sprintf("cannot divide these %s: the op has no segment sizes, so a range takes all from its own position on, and overlaps what follows it", side.noun)
		}
	}
	return ""
}
