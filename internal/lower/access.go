package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file writes the ops by which the matcher gets from the root to a position.

func (w *matcherWriter) define(p *position, v *ir.Value) {
	p.value, w.computed = v, append(w.computed, p)
}

func (w *matcherWriter) valuesAt(positions []*position) []*ir.Value {
	values := w.operands.Make(len(positions))
	for i, p := range positions {
		values[i] = w.valueAt(p)
	}
	return values
}

// valueAt returns the value of a position, and writes the accessors that are
// missing for it. If one is a loop, writing goes on inside that.
func (w *matcherWriter) valueAt(p *position) *ir.Value {
	if p.value == nil {
		var from *ir.Value
		if p.from != nil {
			from = w.valueAt(p.from)
		}
		w.define(p, w.access(p, from, w.locate(from)))
	}
	return p.value
}

func (w *matcherWriter) access(p *position, from *ir.Value, loc ir.Location) *ir.Value {
	switch p.kind {
	case toOp:
		if p.from.kind == toEachUser {
			return from
		}
		return w.get(pdlinterp.GetDefiningOpOp, loc, from, noIndex, p.yields)
	case toOperand:
		return w.get(pdlinterp.GetOperandOp, loc, from, p.index, p.yields)
	case toOperandGroup:
		return w.getGroup(pdlinterp.GetOperandsOp, loc, from, p.index, p.attr, p.yields)
	case toResult:
		return w.get(pdlinterp.GetResultOp, loc, from, p.index, p.yields)
	case toResultGroup:
		return w.getGroup(pdlinterp.GetResultsOp, loc, from, p.index, p.attr, p.yields)
	case toAttribute:
		w.start(pdlinterp.GetAttributeOp, loc, from).Set("name", p.attr)
		return w.finishValue(p.yields)
	case toType:
		return w.typeOf(loc, from)
	case toUsers:
		if p.from.yields.IsRange() { // an op that uses the whole range uses its first value
			from = w.get(pdlinterp.ExtractOp, loc, from, 0, pdl.Value)
		}
		return w.get(pdlinterp.GetUsersOp, loc, from, noIndex, p.yields)
	case toEachUser, toEachOp:
		return w.loop(from, loc)
	case toPart:
		return w.part(loc, from, p.index, p.attr, p.yields)
	case toTerminator:
		return w.get(pdlinterp.GetTerminatorOp, loc, from, noIndex, p.yields)
	case toParent:
		return w.get(pdlinterp.GetParentOp, loc, from, noIndex, p.yields)
	case toBlockOps:
		return w.get(pdlinterp.GetBlockOpsOp, loc, from, noIndex, p.yields)
	}
	// A literal: the results of a constraint are defined by its test, which is ranked before their uses.
	return w.constant(loc, p.attr, p.yields)
}

// loop writes a loop over ops, moves into it, and returns its variable.
func (w *matcherWriter) loop(ops *ir.Value, loc ir.Location) *ir.Value {
	body := w.regions.New()
	entry, again := w.addBlock(body), w.addBlock(body)
	s := w.start(pdlinterp.ForEachOp, loc, ops)
	s.Regions = append(s.Regions, body)
	w.finish(w.next)

	w.Point = ir.AtEnd(again)
	w.start(pdlinterp.ContinueOp, loc)
	w.finish()
	w.Point, w.next = ir.AtEnd(entry), again
	return entry.AddArg(w.types[pdl.Operation], loc)
}
