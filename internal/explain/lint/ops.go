package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file holds the ops of a rule to their definitions.

// impossibility says why nothing can match a node, or is "".
func impossibility(n rule.Node) string {
	if result, ok := n.(*rule.Result); ok && result.IsUsed() {
		return missingResult(result)
	}
	if why := missingRegion(n); why != "" {
		return why
	}
	op, ok := n.(*rule.Op)
	if !ok || op.Name == nil {
		return ""
	}
	def := op.Def()
	if def == nil {
		return unknownOp(op.Name)
	}
	why := cmp.Or(
		groupsMismatch(def.Operands, op.Name.Has(ir.AttrSizedOperands), "operand", op.Operands),
		groupsMismatch(def.Results, op.Name.Has(ir.AttrSizedResults), "result", op.Types),
		attrsMismatch(op))
	if why == "" {
		return ""
	}
	return fmt.Sprintf("it asks for '%s' with %s", op.Name, why)
}

// missingRegion is impossibility for what a node asks of the regions of an op.
func missingRegion(n rule.Node) string {
	var of rule.Handle
	count, exact := 0, false
	switch n := n.(type) {
	case *rule.Count:
		of, count, exact = n.Of, n.N, true
	case *rule.Part:
		of, count = n.Of, n.Index+1
	}
	if op, _ := of.(*rule.Op); op.Def() != nil {
		if why := pdl.RegionsMismatch(op.Def(), count, exact); why != "" {
			return fmt.Sprintf("it asks for '%s' with %s", op.Name, why)
		}
	}
	return ""
}

func unknownOp(name *ir.OpName) string {
	if hint, ruledOut := pdl.NoSuchOp(name); ruledOut {
		return fmt.Sprintf("the %s dialect has no '%s'%s", name.Namespace(), name, hint)
	}
	return ""
}

// groupsMismatch holds the operands or result types of an op to its groups.
func groupsMismatch(groups []ir.Group, sized bool, noun string, list rule.List) string {
	count, exact := list.Count()
	if why := pdl.CountMismatch(groups, noun, count, exact); why != "" && len(list) == 0 {
		return why + "; a list that is left out is empty, and a range stands for any number"
	} else if why != "" {
		return why
	}
	if sized && !exact && len(list) > max(1, len(groups)) {
		return fmt.Sprintf("%s of %ss, but it has %d", source.Counted(len(list), "group"), noun, len(groups))
	}
	for i, h := range list {
		if i == len(groups) || groups[i].Arity != ir.One || h.Kind().IsRange() {
			break
		}
		if operand, ok := h.(*rule.Operand); ok && operand.Type != nil {
			h = operand.Type
		}
		if t, ok := h.Constant().(*ir.TypeAttr); ok && groups[i].Type.Allows != nil && !groups[i].Type.Allows(t.Value) {
			return fmt.Sprintf("%s #%d of type %s, which must be: %s", noun, i, t.Value, groups[i].Type.Summary)
		}
	}
	return ""
}

func attrsMismatch(op *rule.Op) string {
	for _, given := range op.Attrs {
		a, value := op.Def().Attr(given.Name), given.Handle.Constant()
		if a != nil && value != nil && a.Constraint.Allows != nil && !a.Constraint.Allows(value) {
			return fmt.Sprintf("%s = %s, which must be: %s", given.Name, source.Brief(value.String()), a.Constraint.Summary)
		}
	}
	return ""
}

// attributesSet returns the names of the attributes that rules give to new ops.
func attributesSet(rules []*rule.Rule) map[string]bool {
	names := map[string]bool{}
	for _, r := range rules {
		for _, n := range r.Rewrite {
			if op, ok := n.(*rule.Op); ok {
				for _, a := range op.Attrs {
					names[a.Name] = true
				}
			}
		}
	}
	return names
}

// undeclaredAttributes says which attributes of an op look like mistakes. One that
// it does not declare is taken to be meant if its name has a dialect's prefix, or
// if it is among the markers that rules set and is like no declared name.
func undeclaredAttributes(op *rule.Op, markers map[string]bool) (whys []string) {
	def, verb := op.Def(), "asks for"
	if def == nil {
		return nil
	}
	if op.InRewrite() {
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
	for _, a := range op.Attrs {
		if slices.Contains(declared, a.Name) || strings.Contains(a.Name, ".") {
			continue
		}
		hint := source.Suggest(a.Name, slices.Values(declared))
		if hint == "" && markers[a.Name] {
			continue
		}
		if hint == "" && declared != nil {
			hint = "; it has '" + strings.Join(declared, "', '") + "'"
		}
		whys = append(whys, fmt.Sprintf("%s the attribute '%s', which '%s' does not declare%s", verb, a.Name, def.Name, hint))
	}
	return whys
}
