package vm

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// bodyOperation generates the code of an op that reads or changes regions and blocks.
func (g *generator) bodyOperation(op *ir.Operation) {
	switch op.Name().String() {
	case pdlinterp.CheckRegionCountOp, pdlinterp.CheckBlockCountOp, pdlinterp.CheckBlockArgCountOp:
		g.count(op, opPartCount)
	case pdlinterp.CheckBlockOpsOp:
		g.emit(opOnlyOps, g.input(op.Operand(0)))
		g.inputs(op, op.OperandSpan(1))
		g.branches(op, 0, 1)
	case pdlinterp.CheckEffectOrderOp:
		g.emit(opEffectOrder)
		g.inputs(op, allOperands(op))
		g.branches(op, 0, 1)

	case pdlinterp.GetRegionOp, pdlinterp.GetBlockOp, pdlinterp.GetBlockArgumentOp:
		g.getter(op, opPart, indexOf(op))
	case pdlinterp.GetBlockArgumentsOp:
		var end word
		if op.Attr("end") != nil {
			end = word(pdlinterp.Int(op, "end"))
		}
		g.getter(op, opArgs, indexOf(op), end)
	case pdlinterp.GetBlockOpsOp:
		g.getter(op, opBlockOps)
	case pdlinterp.GetTerminatorOp:
		g.getter(op, opTerminator)
	case pdlinterp.GetParentOp:
		g.getter(op, opParent)

	case pdlinterp.SetRegionCountOp: // which its create_operation has read
	case pdlinterp.CreateBlockOp:
		g.emit(opCreateBlock, g.site(op), word(op.NumResults()))
		for _, result := range op.Results() {
			g.code = append(g.code, g.output(result))
		}
		g.code = append(g.code, g.input(op.Operand(0)))
		g.inputs(op, op.OperandSpan(1))
	case pdlinterp.PushInsertionPointOp:
		g.emit(opPushPoint, g.site(op), g.input(op.Operand(0)))
	case pdlinterp.PopInsertionPointOp:
		g.emit(opPopPoint, g.site(op))
	case pdlinterp.TakeRegionOp, pdlinterp.MoveBlockOp:
		g.emit(opTake, g.site(op), g.input(op.Operand(0)), g.input(op.Operand(1)))
	case pdlinterp.CloneRegionOp:
		g.emit(opCloneRegion, g.site(op), g.input(op.Operand(0)), g.input(op.Operand(1)))
	case pdlinterp.InlineBlockOp:
		g.inline(op, opInline)
	case pdlinterp.CloneBlockOp:
		g.inline(op, opCloneBlock)
	}
}

func (g *generator) site(op *ir.Operation) word {
	return push(&g.sites, site{op.Location(), g.position})
}

func (g *generator) inline(op *ir.Operation, code opcode) {
	g.emit(code, g.site(op), g.output(op.Result(0)), g.input(op.Operand(0)))
	g.inputs(op, op.OperandSpan(1))
	g.code = append(g.code, choose(op.Attr(pdlinterp.Terminated) != nil, 1, 0))
}
