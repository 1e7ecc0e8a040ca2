package lint

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// unknownNames warns of the ops that a matcher looks for, but that cannot exist.
func unknownNames(matcher *ir.Operation) (warnings []*ir.Diagnostic) {
	matcher.Walk(func(op *ir.Operation) bool {
		var names []ir.Attribute
		switch op.Name().String() {
		case pdlinterp.CheckOperationNameOp:
			names = append(names, op.Attr("name"))
		case pdlinterp.SwitchOperationNameOp:
			names = ir.AttrAs[*ir.ArrayAttr](op, "caseValues").Elems
		}
		for _, name := range names {
			if why := unknownOp(op.Context().OpName(name.(*ir.StringAttr).Value)); why != "" {
				warnings = append(warnings, source.NeverMatches.Warningf(op.Position(), "this can never match: %s", why))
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
		if !check.Is(pdlinterp.CheckOperandCountOp) && !check.Is(pdlinterp.CheckResultCountOp) {
			continue
		}
		name := knownName(check.Operand(0), check.Block())
		if name == nil || name.Def() == nil {
			continue
		}
		noun, groups := "operand", name.Def().Operands
		if check.Is(pdlinterp.CheckResultCountOp) {
			noun, groups = "result", name.Def().Results
		}
		if why := pdl.CountMismatch(groups, noun, pdlinterp.Int(check, "count"), check.Attr("compareAtLeast") == nil); why != "" {
			warnings = append(warnings, source.NeverMatches.Warningf(check.Position(), "this can never match: it asks for '%s' with %s", name, why))
		}
	}
	return warnings
}

// knownName returns the name that the only way into b has found op to have, or nil.
func knownName(op *ir.Value, b *ir.Block) *ir.OpName {
	const reach = 100 // blocks, so that a long chain or a cycle takes no longer
	for range reach {
		var test *ir.Operation
		var way int
		for edge := range b.Edges() {
			if test != nil {
				return nil
			}
			test, way = edge.Owner(), edge.Index()
		}
		if test == nil {
			return nil
		}
		switch {
		case test.Is(pdlinterp.CheckOperationNameOp) && test.Operand(0) == op && way == 0:
			return test.Context().OpName(pdlinterp.Text(test, "name"))
		case test.Is(pdlinterp.SwitchOperationNameOp) && test.Operand(0) == op && way > 0:
			return test.Context().OpName(ir.AttrAs[*ir.ArrayAttr](test, "caseValues").Elems[way-1].(*ir.StringAttr).Value)
		}
		b = test.Block()
	}
	return nil
}
