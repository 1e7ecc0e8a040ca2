package explain

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// producerOf returns the pdl.operation of a pdl.result or pdl.results that has
// an index, and the definition of its op. Either may be nil.
func producerOf(result *ir.Operation) (*ir.Operation, *ir.OpDef) {
	of := result.Operand(0).DefinedBy(pdl.OperationOp)
	if of == nil || integer(result, "index") < 0 {
		return nil, nil
	}
	if name := matchedName(of); name != nil {
		return of, name.Def()
	}
	return of, nil
}

// missingResult says why a pdl.result or pdl.results of a match finds nothing, or is "".
func missingResult(op *ir.Operation) string {
	of, def := producerOf(op)
	if of == nil {
		return ""
	}
	index, isRange := integer(op, "index"), pdl.KindOfValue(op.Result(0)).IsRange()
	if op.Is(pdl.ResultsOp) && def != nil {
		sized := def.Traits&ir.AttrSizedResults != 0
		_, most := pdl.Bounds(def.Results)
		switch later := def.Results[min(index+1, len(def.Results)):]; {
		case index >= len(def.Results) && (sized || index > most || index == most && !isRange):
			return "it " + groupOutOfRange(index, def)
		case !sized && !isRange && slices.ContainsFunc(later, isSingle) && allSingle(def.Results[:index+1]):
			return fmt.Sprintf("it asks for result group #%d of '%s', but as in MLIR only the last is found, since the op has no segment sizes", index, def.Name)
		}
		return ""
	}
	if count, exact := pdl.Count(of.Group("typeValues")); exact && (index > count || index == count && !isRange) && (def != nil || op.Is(pdl.ResultOp) || matchedName(of) != nil) {
		return fmt.Sprintf("it asks for result #%d of an op with %s", index, source.Counted(count, "result"))
	}
	if def != nil {
		if _, most := pdl.Bounds(def.Results); index >= most {
			return fmt.Sprintf("it asks for result #%d of '%s', which has %s", index, def.Name, source.Counted(most, "result"))
		}
	}
	return ""
}

func isSingle(g ir.Group) bool { return g.Arity == ir.One }

func allSingle(groups []ir.Group) bool {
	return !slices.ContainsFunc(groups, func(g ir.Group) bool { return !isSingle(g) })
}

func groupOutOfRange(index int, def *ir.OpDef) string {
	return fmt.Sprintf("asks for result group #%d of '%s', which has %s", index, def.Name, source.Counted(len(def.Results), "group"))
}

// doubtfulGroup finds a pdl.results of a group that the op does not declare, if that does not rule out a match.
func doubtfulGroup(op *ir.Operation) string {
	if !op.Is(pdl.ResultsOp) || !op.HasUses() || !op.Parent().Is(pdl.RewriteOp) && missingResult(op) != "" {
		return ""
	}
	if _, def := producerOf(op); def != nil && integer(op, "index") >= len(def.Results) {
		return groupOutOfRange(integer(op, "index"), def)
	}
	return ""
}
