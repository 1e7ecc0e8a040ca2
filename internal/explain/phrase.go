package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A wording puts the ops of a matcher into words. It has the call that each
// constraint was lowered from, if it was, for what the front end says of that.
type wording map[*ir.Operation]*rule.Call

// path names a value of a matcher by the way to it: "operand #1 of the root".
func (w wording) path(v *ir.Value) string { return w.pathWithin(v, 12) }

func (w wording) pathWithin(v *ir.Value, steps int) string {
	if steps == 0 {
		return "..."
	}
	op := v.DefiningOp()
	if op == nil {
		loop := v.Block().Parent()
		if !loop.Is(pdlinterp.ForEachOp) {
			return "the root"
		}
		if users := loop.Operand(0).DefinedBy(pdlinterp.GetUsersOp); users != nil {
			return "a user of " + w.pathWithin(users.Operand(0), steps-1)
		}
		if ops := loop.Operand(0).DefinedBy(pdlinterp.GetBlockOpsOp); ops != nil {
			return "an op in " + w.pathWithin(ops.Operand(0), steps-1)
		}
		return "one of " + w.pathWithin(loop.Operand(0), steps-1)
	}
	var what string
	switch index := pdlinterp.Int(op, "index"); op.Name().String() {
	case pdlinterp.CreateAttributeOp, pdlinterp.CreateTypeOp, pdlinterp.CreateTypesOp:
		return source.Brief(op.Attr("value").String())
	case pdlinterp.ApplyConstraintOp:
		if c := w[op]; c != nil && v.Index() < len(c.ResultNames) {
			return c.ResultNames[v.Index()]
		}
		return fmt.Sprintf("result #%d of %s", v.Index(), w.constraintName(op))
	case pdlinterp.GetOperandOp:
		what = fmt.Sprintf("operand #%d of", index)
	case pdlinterp.GetResultOp:
		what = fmt.Sprintf("result #%d of", index)
	case pdlinterp.GetOperandsOp:
		what = groupOf("operand", index)
	case pdlinterp.GetResultsOp:
		what = groupOf("result", index)
	case pdlinterp.GetAttributeOp:
		what = fmt.Sprintf("attribute '%s' of", pdlinterp.Text(op, "name"))
	case pdlinterp.GetAttributeTypeOp, pdlinterp.GetValueTypeOp:
		what = "the type of"
	case pdlinterp.GetDefiningOpOp:
		what = "the op that defines"
	case pdlinterp.GetUsersOp:
		what = "the users of"
	case pdlinterp.ExtractOp:
		what = fmt.Sprintf("element #%d of", index)
	default:
		if what = bodyStep(op); what == "" {
			return "a range"
		}
	}
	return what + " " + w.pathWithin(op.Operand(0), steps-1)
}

func groupOf(noun string, index int) string {
	if index < 0 {
		return "the " + noun + "s of"
	}
	return fmt.Sprintf("%s group #%d of", noun, index)
}

func (w wording) constraintName(op *ir.Operation) string {
	if c := w[op]; c != nil {
		return callName(c)
	}
	return "'" + pdlinterp.Text(op, "name") + "'"
}

// callName prefers a front end's description of a call to its name.
func callName(c *rule.Call) string { return "'" + cmp.Or(c.Summary, c.Name) + "'" }

// A question is what a test asks: "expected <subject> to <claim>".
type question struct{ subject, claim string }

// questionOf returns what must hold for a test to go to one of its successors.
func (w wording) questionOf(test *ir.Operation, successor int) question {
	if test.NumOperands() == 0 {
		return question{w.constraintName(test), "hold"}
	}
	q := question{subject: w.path(test.Operand(0))}
	have, count := "have ", pdlinterp.Int(test, "count")
	if test.Attr("compareAtLeast") != nil {
		have = "have at least "
	}
	negated := successor == 1
	switch test.Name().String() {
	case pdlinterp.ForEachOp:
		q.claim, negated = "be empty", true
	case pdlinterp.IsNotNullOp:
		q.claim = "exist"
	case pdlinterp.AreEqualOp:
		q.claim = "equal " + w.path(test.Operand(1))
	case pdlinterp.CheckAttributeOp:
		q.claim = "be " + source.Brief(test.Attr("constantValue").String())
	case pdlinterp.CheckTypeOp:
		q.claim = "be " + test.Attr("type").String()
	case pdlinterp.CheckTypesOp:
		q.claim = "be " + test.Attr("types").String()
	case pdlinterp.CheckOperationNameOp:
		q.claim = "be '" + pdlinterp.Text(test, "name") + "'"
	case pdlinterp.CheckOperandCountOp:
		q.claim = have + source.Counted(count, "operand")
	case pdlinterp.CheckResultCountOp:
		q.claim = have + source.Counted(count, "result")
	case pdlinterp.CheckRegionCountOp, pdlinterp.CheckBlockCountOp, pdlinterp.CheckBlockArgCountOp:
		q.claim = have + source.Counted(count, partNoun(pdl.KindOfValue(test.Operand(0))))
	case pdlinterp.CheckBlockOpsOp:
		q.claim = "hold only the matched ops"
	case pdlinterp.CheckEffectOrderOp:
		q = question{"the ops that have side effects", "come in the order written"}
	case pdlinterp.ApplyConstraintOp:
		for i := 1; i < test.NumOperands(); i++ {
			q.subject += " and " + w.path(test.Operand(i))
		}
		q.claim = "satisfy " + w.constraintName(test)
		negated = negated != (test.Attr("isNegated") == test.Context().BoolAttr(true))
	default:
		q.claim, negated = caseOf(test, successor), false
	}
	if negated {
		q.claim = "not " + q.claim
	}
	return q
}

// caseOf returns the claim under which a switch goes to a successor.
func caseOf(test *ir.Operation, successor int) string {
	switch cases := test.Attr("caseValues"); {
	case successor == 0:
		return "match none of " + source.Brief(cases.String())
	case test.Is(pdlinterp.SwitchOperandCountOp):
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "operand")
	case test.Is(pdlinterp.SwitchResultCountOp):
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "result")
	default:
		return "be " + source.Brief(cases.(*ir.ArrayAttr).Elems[successor-1].String())
	}
}

// finding says what a test found when it failed.
func finding(s vm.Step) string {
	test := s.Test
	if test.NumOperands() == 0 {
		return ""
	}
	if found := bodyFinding(s); found != "" {
		return found
	}
	var found []string
	for i := range test.NumOperands() {
		found = append(found, source.Brief(s.Handle(test.Operand(i)).String()))
	}
	switch name, op := test.Name().String(), s.Handle(test.Operand(0)).Op(); {
	case op != nil && (name == pdlinterp.CheckOperandCountOp || name == pdlinterp.SwitchOperandCountOp):
		return fmt.Sprint(op.NumOperands())
	case op != nil && (name == pdlinterp.CheckResultCountOp || name == pdlinterp.SwitchResultCountOp):
		return fmt.Sprint(op.NumResults())
	case name == pdlinterp.IsNotNullOp && s.Successor == 1:
		return absence(s, test.Operand(0).DefiningOp())
	case name == pdlinterp.AreEqualOp && s.Successor == 1 && found[0] == found[1]:
		return found[0] + " and a different " + found[1]
	}
	return strings.Join(found, " and ")
}

// absence says why a getter, which may be nil, gave null.
func absence(s vm.Step, get *ir.Operation) string {
	if get == nil || get.NumOperands() != 1 || s.Handle(get.Operand(0)).IsNull() {
		return "none"
	}
	switch from := s.Handle(get.Operand(0)); get.Name().String() {
	case pdlinterp.GetDefiningOpOp:
		return from.String()
	case pdlinterp.GetOperandOp, pdlinterp.GetOperandsOp:
		return fmt.Sprintf("%s with %s", from, source.Counted(from.Op().NumOperands(), "operand"))
	case pdlinterp.GetResultOp, pdlinterp.GetResultsOp:
		return fmt.Sprintf("%s with %s", from, source.Counted(from.Op().NumResults(), "result"))
	case pdlinterp.GetAttributeOp:
		var names []string
		for _, a := range from.Op().Attrs() {
			names = append(names, "'"+a.Name+"'")
		}
		if len(names) > 0 {
			return "only " + source.Brief(strings.Join(names, ", "))
		}
	default:
		return cmp.Or(absentPart(get, from), "none")
	}
	return "none"
}
