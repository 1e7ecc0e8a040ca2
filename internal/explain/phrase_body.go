package explain

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// partNoun names the parts of an op, a region or a block.
func partNoun(whole pdl.Kind) string {
	switch whole {
	case pdl.Operation:
		return "region"
	case pdl.Region:
		return "block"
	}
	return "argument"
}

// partName names one part, whose index may count from the end.
func partName(whole pdl.Kind, index int) string {
	switch noun := partNoun(whole); {
	case index == -1:
		return "the last " + noun
	case index < 0:
		return fmt.Sprintf("%s #%d from the end", noun, -index-1)
	default:
		return fmt.Sprintf("%s #%d", noun, index)
	}
}

// argumentsName names all arguments but the first and last few.
func argumentsName(first, last int) string {
	switch {
	case first > 0 && last > 0:
		return fmt.Sprintf("the arguments but the first %d and last %d", first, last)
	case first > 0:
		return fmt.Sprintf("the arguments from #%d on", first)
	case last > 0:
		return fmt.Sprintf("the arguments but the last %d", last)
	}
	return "the arguments"
}

// bodyStep words a getter of bodies up to its operand, or returns "" for any other op.
func bodyStep(get *ir.Operation) string {
	switch index := pdlinterp.Int(get, "index"); get.Name().String() {
	case pdlinterp.GetRegionOp, pdlinterp.GetBlockOp, pdlinterp.GetBlockArgumentOp:
		return partName(pdl.KindOfValue(get.Operand(0)), index) + " of"
	case pdlinterp.GetBlockArgumentsOp:
		if get.Attr("end") == nil {
			return argumentsName(index, 0) + " of"
		}
		return argumentsName(index, -pdlinterp.Int(get, "end")) + " of"
	case pdlinterp.GetBlockOpsOp:
		return "the ops of"
	case pdlinterp.GetTerminatorOp:
		return "the terminator of"
	case pdlinterp.GetParentOp:
		return "the " + [...]string{pdl.Operation: "op", pdl.Region: "region", pdl.Block: "block"}[pdl.KindOfValue(get.Result(0))] + " that holds"
	}
	return ""
}

// opsOf returns the ops that a test has as operands, from one on.
func opsOf(s vm.Step, first int) (ops []*ir.Operation) {
	for _, v := range s.Test.Operands()[first:] {
		ops = append(ops, s.Handle(v).Op())
	}
	return ops
}

// bodyFinding is finding for the tests of bodies, and "" for any other.
func bodyFinding(s vm.Step) string {
	switch first := s.Handle(s.Test.Operand(0)); {
	case first.IsNull() || s.Successor != 1:
	case s.Test.Is(pdlinterp.CheckRegionCountOp), s.Test.Is(pdlinterp.CheckBlockCountOp), s.Test.Is(pdlinterp.CheckBlockArgCountOp):
		return fmt.Sprint(vm.NumParts(first))
	case s.Test.Is(pdlinterp.CheckBlockOpsOp):
		return placed(vm.OtherOp(first.Block(), opsOf(s, 1)))
	case s.Test.Is(pdlinterp.CheckEffectOrderOp):
		if early, late := vm.OutOfOrder(opsOf(s, 0)); early != nil && early == late {
			return placed(early) + " for two of them"
		} else if early != nil {
			return placed(early) + " before " + placed(late)
		}
	}
	return ""
}

// placed names an op, which may be nil, with its line and column.
func placed(op *ir.Operation) string {
	if op == nil || op.Position().Line == 0 {
		return call.OfOp(op).String()
	}
	return fmt.Sprintf("%s at %d:%d", call.OfOp(op), op.Position().Line, op.Position().Column)
}

// absentPart says why a getter of bodies gave null for from, or returns "".
func absentPart(get *ir.Operation, from call.Handle) string {
	switch get.Name().String() {
	case pdlinterp.GetRegionOp, pdlinterp.GetBlockOp, pdlinterp.GetBlockArgumentOp, pdlinterp.GetBlockArgumentsOp:
		return source.Counted(vm.NumParts(from), partNoun(pdl.Kind(from.Kind())))
	case pdlinterp.GetTerminatorOp:
		if last := from.Block().Last(); last != nil {
			return placed(last) + ", which is none"
		}
	}
	return ""
}
