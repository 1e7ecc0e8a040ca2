package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func mnemonic(op *ir.Operation) string {
	_, rest, _ := strings.Cut(op.Name().String(), ".")
	return rest
}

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
		return "one of " + w.pathWithin(loop.Operand(0), steps-1)
	}
	var what string
	switch name, index := mnemonic(op), pdlinterp.Int(op, "index"); name {
	case "create_attribute", "create_type", "create_types":
		return source.Brief(op.Attr("value").String())
	case "apply_constraint":
		if c := w[op]; c != nil && v.Index() < len(c.ResultNames) {
			return c.ResultNames[v.Index()]
		}
		return fmt.Sprintf("result #%d of %s", v.Index(), w.constraintName(op))
	case "get_operand", "get_result":
		what = fmt.Sprintf("%s #%d of", name[len("get_"):], index)
	case "get_operands", "get_results":
		if what = "the " + name[len("get_"):] + " of"; index >= 0 {
			what = fmt.Sprintf("%s group #%d of", name[len("get_"):len(name)-1], index)
		}
	case "get_attribute":
		what = fmt.Sprintf("attribute '%s' of", pdlinterp.Text(op, "name"))
	case "get_attribute_type", "get_value_type":
		what = "the type of"
	case "get_defining_op":
		what = "the op that defines"
	case "get_users":
		what = "the users of"
	case "extract":
		what = fmt.Sprintf("element #%d of", index)
	default:
		return "a range"
	}
	return what + " " + w.pathWithin(op.Operand(0), steps-1)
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
	switch mnemonic(test) {
	case "foreach":
		q.claim, negated = "be empty", true
	case "is_not_null":
		q.claim = "exist"
	case "are_equal":
		q.claim = "equal " + w.path(test.Operand(1))
	case "check_attribute":
		q.claim = "be " + source.Brief(test.Attr("constantValue").String())
	case "check_type":
		q.claim = "be " + test.Attr("type").String()
	case "check_types":
		q.claim = "be " + test.Attr("types").String()
	case "check_operation_name":
		q.claim = "be '" + pdlinterp.Text(test, "name") + "'"
	case "check_operand_count":
		q.claim = have + source.Counted(count, "operand")
	case "check_result_count":
		q.claim = have + source.Counted(count, "result")
	case "apply_constraint":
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
	case mnemonic(test) == "switch_operand_count":
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "operand")
	case mnemonic(test) == "switch_result_count":
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "result")
	default:
		return "be " + source.Brief(cases.(*ir.ArrayAttr).Elems[successor-1].String())
	}
}

// finding says what a test found when it failed.
func finding(s vm.Step) string {
	test := s.Test
	var found []string
	for i := range test.NumOperands() {
		found = append(found, source.Brief(s.Handle(test.Operand(i)).String()))
	}
	if len(found) == 0 {
		return ""
	}
	switch name, op := mnemonic(test), s.Handle(test.Operand(0)).Op(); {
	case op != nil && strings.HasSuffix(name, "_operand_count"):
		return fmt.Sprint(op.NumOperands())
	case op != nil && strings.HasSuffix(name, "_result_count"):
		return fmt.Sprint(op.NumResults())
	case name == "is_not_null" && s.Successor == 1:
		return absence(s, test.Operand(0).DefiningOp())
	case name == "are_equal" && s.Successor == 1 && found[0] == found[1]:
		return found[0] + " and a different " + found[1]
	}
	return strings.Join(found, " and ")
}

// absence says why a getter, which may be nil, gave null.
func absence(s vm.Step, get *ir.Operation) string {
	if get == nil || get.NumOperands() != 1 || s.Handle(get.Operand(0)).IsNull() {
		return "none"
	}
	switch from := s.Handle(get.Operand(0)); mnemonic(get) {
	case "get_defining_op":
		return from.String()
	case "get_operand", "get_operands":
		return fmt.Sprintf("%s with %s", from, source.Counted(from.Op().NumOperands(), "operand"))
	case "get_result", "get_results":
		return fmt.Sprintf("%s with %s", from, source.Counted(from.Op().NumResults(), "result"))
	case "get_attribute":
		var names []string
		for _, a := range from.Op().Attrs() {
			names = append(names, "'"+a.Name+"'")
		}
		if len(names) > 0 {
			return "only " + source.Brief(strings.Join(names, ", "))
		}
	}
	return "none"
}
