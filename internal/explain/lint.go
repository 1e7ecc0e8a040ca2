package explain

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/lower"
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

// Lint is [Review] with lint for the pdl.patterns that modules hold, which need not be compiled.
func Lint(modules ...*ir.Operation) []*ir.Diagnostic {
	var patterns []*bytecode.Pattern
	for _, module := range modules {
		module.Walk(func(op *ir.Operation) bool {
			if op.Is(pdl.PatternOp) {
				name, _ := op.SymbolName()
				patterns = append(patterns, &bytecode.Pattern{Name: name, Benefit: integer(op, "benefit"), Location: op.Location(), Source: op})
			}
			return op.Is(builtin.Module)
		})
	}
	return Review(patterns, true)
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
	var lowering lower.Workspace
	markers := attributesSet(patterns)
	for _, p := range patterns {
		if notes := ir.AttrAs[*ir.ArrayAttr](p.Source, pdl.SurprisesAttr); notes != nil {
			for _, note := range notes.Elems {
				if note, ok := note.(*ir.StringAttr); ok {
					warnings = append(warnings, source.Warningf(p.Location.Position(), "in pattern %s: %s", p, note.Value))
				}
			}
		}
		if !p.Source.Is(pdl.PatternOp) {
			continue
		}
		for _, fault := range lowering.Faults(p.Source) {
			warnings = append(warnings, source.Warningf(fault.At.Position(), "MLIR 22 miscompiles pattern %s: %s", p, fault.What))
		}
		for op := range p.Source.Region(0).PostOrder() {
			for _, why := range append(undeclaredAttributes(op, markers), doubtfulGroup(op)) {
				if why != "" {
					warnings = append(warnings, warningf(p, op.Position(), "%s", why))
				}
			}
		}
	}
	return warnings
}

// attributesSet returns the names of the attributes that patterns give to new ops.
func attributesSet(patterns []*bytecode.Pattern) map[string]bool {
	names := map[string]bool{}
	for _, p := range patterns {
		for op := range p.Source.PostOrder() {
			if op.Is(pdl.OperationOp) && op.Parent().Is(pdl.RewriteOp) {
				for name := range attributesOf(op) {
					names[name] = true
				}
			}
		}
	}
	return names
}

// undeclaredAttributes says which attributes of a pdl.operation look like mistakes. One that
// the op does not declare is taken to be meant if its name has a dialect's prefix, or
// if it is among the markers that patterns set and is like no declared name.
func undeclaredAttributes(op *ir.Operation, markers map[string]bool) (whys []string) {
	if !op.Is(pdl.OperationOp) || matchedName(op) == nil || matchedName(op).Def() == nil {
		return nil
	}
	def, verb := matchedName(op).Def(), "asks for"
	if op.Parent().Is(pdl.RewriteOp) {
		verb = "sets"
	}
	var declared []string
	for _, a := range def.Attrs {
		declared = append(declared, a.Name)
	}
	if def.Traits&ir.AttrSizedOperands != 0 {
		declared = append(declared, ir.OperandSegmentSizes)
	}
	if def.Traits&ir.AttrSizedResults != 0 {
		declared = append(declared, ir.ResultSegmentSizes)
	}
	for name := range attributesOf(op) {
		if slices.Contains(declared, name) || strings.Contains(name, ".") {
			continue
		}
		hint := source.Suggest(name, slices.Values(declared))
		if hint == "" && markers[name] {
			continue
		}
		if hint == "" && declared != nil {
			hint = "; it has '" + strings.Join(declared, "', '") + "'"
		}
		whys = append(whys, fmt.Sprintf("%s the attribute '%s', which '%s' does not declare%s", verb, name, def.Name, hint))
	}
	return whys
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
	if pdl.IsResult(op) && op.HasUses() {
		return missingResult(op)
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
	why := cmp.Or(
		groupsMismatch(def.Operands, name.Has(ir.AttrSizedOperands), "operand", operands),
		groupsMismatch(def.Results, name.Has(ir.AttrSizedResults), "result", types),
		attrsMismatch(def, op))
	if why == "" {
		return ""
	}
	return fmt.Sprintf("it asks for '%s' with %s", name, why)
}

// groupsMismatch holds the operands or result types of a pdl.operation to the groups of its op.
func groupsMismatch(groups []ir.Group, sized bool, noun string, handles []*ir.Value) string {
	count, exact := pdl.Count(handles)
	if why := pdl.CountMismatch(groups, noun, count, exact); why != "" && len(handles) == 0 {
		return why + "; a list that is left out is empty, and a range stands for any number"
	} else if why != "" {
		return why
	}
	if sized && !exact && len(handles) > max(1, len(groups)) {
		return fmt.Sprintf("%s of %ss, but it has %d", source.Counted(len(handles), "group"), noun, len(groups))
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
