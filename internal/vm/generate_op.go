package vm

import (
	"math"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// operation generates the code of one op.
func (g *generator) operation(op *ir.Operation) {
	switch op.Name().String() {
	case pdlinterp.FinalizeOp:
		g.emit(opFinalize)
	case pdlinterp.BranchOp:
		g.emit(opJump)
		g.target(op.Successor(0))
	case pdlinterp.ContinueOp:
		g.emit(opJump, g.scope.head)
	case pdlinterp.ForEachOp:
		g.loop(op)

	case pdlinterp.IsNotNullOp:
		g.predicate(op, opNotNull)
	case pdlinterp.AreEqualOp:
		g.predicate(op, opEqual, g.input(op.Operand(1)))
	case pdlinterp.CheckAttributeOp:
		g.predicate(op, opEqual, g.constant(call.Attribute, op.Attr("constantValue")))
	case pdlinterp.CheckTypeOp:
		g.predicate(op, opEqual, g.constant(call.Type, op.Attr("type")))
	case pdlinterp.CheckTypesOp:
		g.predicate(op, opEqual, g.constant(call.TypeRange, op.Attr("types")))
	case pdlinterp.CheckOperationNameOp:
		g.predicate(op, opHasName, g.opName(nameOf(op)))
	case pdlinterp.CheckOperandCountOp:
		g.count(op, opOperandCount)
	case pdlinterp.CheckResultCountOp:
		g.count(op, opResultCount)
	case pdlinterp.ApplyConstraintOp:
		g.unowned = append(g.unowned, g.call(op, opConstraint, g.natives.Constraints))
		if isNegated(op) {
			g.branches(op, 1, 0)
		} else {
			g.branches(op, 0, 1)
		}

	case pdlinterp.SwitchOperationNameOp:
		g.switchOn(op, opSwitchName)
	case pdlinterp.SwitchOperandCountOp:
		g.switchOn(op, opSwitchOperandCount)
	case pdlinterp.SwitchResultCountOp:
		g.switchOn(op, opSwitchResultCount)
	case pdlinterp.SwitchAttributeOp:
		g.switchOn(op, opSwitchAttr)
	case pdlinterp.SwitchTypeOp:
		g.switchOn(op, opSwitchType)
	case pdlinterp.SwitchTypesOp:
		g.switchOn(op, opSwitchTypes)

	case pdlinterp.CreateAttributeOp, pdlinterp.CreateTypeOp, pdlinterp.CreateTypesOp:
		v := op.Result(0)
		g.bind(v, g.constant(kindOf(v), op.Attr("value")))
	case pdlinterp.GetOperandOp:
		g.getter(op, opOperand, indexOf(op))
	case pdlinterp.GetResultOp:
		g.getter(op, opResult, indexOf(op))
	case pdlinterp.GetOperandsOp:
		g.groupGetter(op, opOperands, opOperandGroup)
	case pdlinterp.GetResultsOp:
		g.groupGetter(op, opResults, opResultGroup)
	case pdlinterp.GetAttributeOp:
		g.getter(op, opAttr, g.attrName(nameOf(op)))
	case pdlinterp.GetAttributeTypeOp:
		g.getter(op, opAttrType)
	case pdlinterp.GetValueTypeOp:
		if kindOf(op.Operand(0)) == call.Value {
			g.getter(op, opValueType)
		} else {
			g.getter(op, opValueTypes)
		}
	case pdlinterp.GetDefiningOpOp:
		g.getter(op, opDefiningOp)
	case pdlinterp.GetUsersOp:
		g.users(op)
	case pdlinterp.ExtractOp:
		g.getter(op, opExtract, indexOf(op))
	case pdlinterp.CreateRangeOp:
		g.emit(opRange, g.output(op.Result(0)))
		g.inputs(op, allOperands(op))

	case pdlinterp.RecordMatchOp:
		g.record(op)
	case pdlinterp.CreateOperationOp:
		g.create(op)
	case pdlinterp.EraseOp:
		g.emit(opErase, g.removal(op), g.input(op.Operand(0)))
	case pdlinterp.ReplaceOp:
		g.emit(opReplace, g.removal(op), g.input(op.Operand(0)))
		g.inputs(op, op.OperandSpan(1))
	case pdlinterp.ApplyRewriteOp:
		g.call(op, opRewrite, g.natives.Rewrites)
	default:
		g.bodyOperation(op)
	}
}

func (g *generator) getter(op *ir.Operation, code opcode, fields ...word) {
	g.emit(code, g.output(op.Result(0)), g.input(op.Operand(0)))
	g.code = append(g.code, fields...)
}

func (g *generator) users(op *ir.Operation) {
	f := findFilter(op)
	if f == nil || g.observable {
		g.getter(op, opUsers)
		return
	}
	g.getter(op, opFindUsers, push(&g.filters, f.userFilter), word(len(f.wanted)))
	for _, v := range f.wanted {
		g.code = append(g.code, g.input(v))
	}
}

func (g *generator) predicate(op *ir.Operation, code opcode, fields ...word) {
	g.emit(code, g.input(op.Operand(0)))
	g.code = append(g.code, fields...)
	g.branches(op, 0, 1)
}

func (g *generator) count(op *ir.Operation, code opcode) {
	least := word(ir.AttrAs[*ir.IntegerAttr](op, "count").Int64())
	most := least
	if op.Attr("compareAtLeast") != nil {
		most = math.MaxUint32
	}
	g.predicate(op, code, least, most)
}

func (g *generator) switchOn(op *ir.Operation, code opcode) {
	successors := make([]int, op.NumSuccessors())
	for i := range successors {
		successors[i] = i
	}
	table := newSwitcher(g.context, code, op.Attr("caseValues"), len(successors)-1)
	g.emit(code, g.input(op.Operand(0)), push(&g.switches, table), word(len(successors)))
	g.branches(op, successors...)
}

func (g *generator) loop(op *ir.Operation) {
	body, cursor := op.Region(0), g.scope.depth
	g.cursors = max(g.cursors, cursor+1)
	g.emit(opLoop, cursor)
	head := word(len(g.code))
	g.emit(opNext, cursor, g.output(body.Entry().Args()[0]), g.input(op.Operand(0)), 0)
	toBody := len(g.code) - 1
	g.branches(op, 0)
	entry := g.region(body, &scope{head: head, depth: cursor + 1})
	g.code[toBody] = entry
}

func (g *generator) call(op *ir.Operation, code opcode, natives map[string]call.Native) *nativeCall {
	c := &nativeCall{name: nameOf(op), native: natives[nameOf(op)], location: op.Location()}
	if origin := g.origins[op]; origin != nil {
		c.subprogram = g.subprograms[origin.Subrule]
	}
	g.emit(code, push(&g.calls, c), word(op.NumResults()))
	for i := range op.NumResults() {
		g.code = append(g.code, g.output(op.Result(i)))
	}
	g.inputs(op, allOperands(op))
	return c
}

func (g *generator) record(op *ir.Operation) {
	p := g.records[op]
	p.needsDryRun = p.needsDryRun || p.rewriter.removes.needDryRun(op, g.scope.depth > 0)
	// Patterns share the call of a constraint. The first of them answers for it.
	for _, c := range g.unowned {
		c.adopt(p)
	}
	g.unowned = g.unowned[:0]
	g.emit(opRecord, word(p.Index))
	g.inputs(op, op.OperandSpan(0))
	g.inputs(op, op.OperandSpan(1))
	g.branches(op, 0)
}

func (g *generator) create(op *ir.Operation) {
	c := creation{
		site:      site{op.Location(), g.position},
		name:      g.opNames[g.opName(nameOf(op))],
		attrNames: stringsOf(op.Attr("inputAttributeNames")),
		infers:    op.Attr("inferredResultTypes") != nil,
		regions:   pdlinterp.RegionCount(op),
	}
	g.emit(opCreate, g.output(op.Result(0)), push(&g.creations, c))
	for group := range 3 {
		g.inputs(op, op.OperandSpan(group))
	}
}

func (g *generator) removal(op *ir.Operation) word {
	r := removal{site: site{op.Location(), g.position}}
	for i := 1; i < op.NumOperands(); i++ {
		maker := 0
		if owner := resultOwner(op.Operand(i)); owner != nil && owner.DefinedBy(pdlinterp.CreateOperationOp) != nil {
			maker = int(g.life(owner).first)
		}
		r.makers = append(r.makers, maker)
	}
	return push(&g.removals, r)
}

func allOperands(op *ir.Operation) ir.Span { return ir.Span{End: op.NumOperands()} }

func nameOf(op *ir.Operation) string { return ir.AttrAs[*ir.StringAttr](op, "name").Value }

// indexOf returns the index attribute of op, or allGroups if it has none.
func indexOf(op *ir.Operation) word {
	if index := ir.AttrAs[*ir.IntegerAttr](op, "index"); index != nil {
		return word(index.Int64())
	}
	return allGroups
}

func isNegated(op *ir.Operation) bool { return op.Attr("isNegated") == op.Context().BoolAttr(true) }

// resultOwner returns the handle of the op whose result or results v is known to be, or nil.
func resultOwner(v *ir.Value) *ir.Value {
	if extract := v.DefinedBy(pdlinterp.ExtractOp); extract != nil {
		v = extract.Operand(0)
	}
	if def := v.DefiningOp(); def.Is(pdlinterp.GetResultOp) || def.Is(pdlinterp.GetResultsOp) {
		return def.Operand(0)
	}
	return nil
}
