package explain

import (
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file puts the ops of a matcher into words.

func mnemonic(op *ir.Operation) string {
	_, rest, _ := strings.Cut(op.Name().String(), ".")
	return rest
}

// text returns a string attribute of op, or "".
func text(op *ir.Operation, name string) string {
	if a := ir.AttrAs[*ir.StringAttr](op, name); a != nil {
		return a.Value
	}
	return ""
}

// integer returns an integer attribute of op, or -1.
func integer(op *ir.Operation, name string) int {
	if a := ir.AttrAs[*ir.IntegerAttr](op, name); a != nil {
		return int(a.Int64())
	}
	return -1
}

// path names a value of a matcher by the way to it: "operand #1 of the root".
func path(v *ir.Value) string { return pathWithin(v, 12) }

func pathWithin(v *ir.Value, steps int) string {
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
			return "a user of " + pathWithin(users.Operand(0), steps-1)
		}
		return "one of " + pathWithin(loop.Operand(0), steps-1)
	}
	var what string
	switch name, index := mnemonic(op), integer(op, "index"); name {
	case "create_attribute", "create_type", "create_types":
		return brief(op.Attr("value").String())
	case "apply_constraint":
		if names := ir.AttrAs[*ir.ArrayAttr](op, pdl.NamesAttr); names != nil && v.Index() < len(names.Elems) {
			if name, ok := names.Elems[v.Index()].(*ir.StringAttr); ok {
				return name.Value
			}
		}
		return fmt.Sprintf("result #%d of %s", v.Index(), constraintName(op))
	case "get_operand", "get_result":
		what = fmt.Sprintf("%s #%d of", name[len("get_"):], index)
	case "get_operands", "get_results":
		if what = "the " + name[len("get_"):] + " of"; index >= 0 {
			what = fmt.Sprintf("%s group #%d of", name[len("get_"):len(name)-1], index)
		}
	case "get_attribute":
		what = fmt.Sprintf("attribute '%s' of", text(op, "name"))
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
	return what + " " + pathWithin(op.Operand(0), steps-1)
}

// constraintName prefers a front end's description of a constraint to its name.
func constraintName(call *ir.Operation) string {
	if summary := text(call, pdl.SummaryAttr); summary != "" {
		return "'" + summary + "'"
	}
	return "'" + text(call, "name") + "'"
}

// A question is what a test asks: "expected <subject> to <claim>".
type question struct{ subject, claim string }

// questionOf returns what must hold for a test to go to one of its successors.
func questionOf(test *ir.Operation, successor int) question {
	if test.NumOperands() == 0 {
		return question{constraintName(test), "hold"}
	}
	q := question{subject: path(test.Operand(0))}
	have, count := "have ", integer(test, "count")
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
		q.claim = "equal " + path(test.Operand(1))
	case "check_attribute":
		q.claim = "be " + brief(test.Attr("constantValue").String())
	case "check_type":
		q.claim = "be " + test.Attr("type").String()
	case "check_types":
		q.claim = "be " + test.Attr("types").String()
	case "check_operation_name":
		q.claim = "be '" + text(test, "name") + "'"
	case "check_operand_count":
		q.claim = have + source.Counted(count, "operand")
	case "check_result_count":
		q.claim = have + source.Counted(count, "result")
	case "apply_constraint":
		for i := 1; i < test.NumOperands(); i++ {
			q.subject += " and " + path(test.Operand(i))
		}
		q.claim = "satisfy " + constraintName(test)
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
		return "match none of " + brief(cases.String())
	case mnemonic(test) == "switch_operand_count":
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "operand")
	case mnemonic(test) == "switch_result_count":
		return "have " + source.Counted(int(cases.(*ir.DenseAttr).Bits(successor-1).Int64()), "result")
	default:
		return "be " + brief(cases.(*ir.ArrayAttr).Elems[successor-1].String())
	}
}

// finding says what a test found when it failed.
func finding(s bytecode.Step) string {
	test := s.Test
	var found []string
	for i := range test.NumOperands() {
		found = append(found, brief(s.Handle(test.Operand(i)).String()))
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
func absence(s bytecode.Step, get *ir.Operation) string {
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
			return "only " + brief(strings.Join(names, ", "))
		}
	}
	return "none"
}

// brief cuts a text short, as a constant may take megabytes.
func brief(s string) string {
	const most = 160
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "..."
}
