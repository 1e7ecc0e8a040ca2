package pdll

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// regions matches or builds those that an op lists.
func (g *generator) regions(at span, op *ir.Value, regions []*region) {
	if regions == nil {
		return
	}
	g.b.Count(at.loc(), op, len(regions))
	for i, r := range regions {
		g.grow(1 + len(r.blocks))
		handle := g.b.RegionOf(r.at.loc(), op, i)
		g.bindPart(r.name, handle)
		switch {
		case r.clones:
			g.b.Statement(pdl.CloneRegionOp, r.at.loc(), g.one(r.source), handle)
		case r.source != nil:
			g.b.Statement(pdl.TakeRegionOp, r.at.loc(), g.one(r.source), handle)
		case g.b.InRewrite():
			for _, b := range r.blocks {
				g.buildBlock(b, handle)
			}
		case r.isLiteral:
			g.b.Count(r.at.loc(), handle, len(r.blocks))
			for j, b := range r.blocks {
				g.matchBlock(b, g.b.BlockOf(b.at.loc(), handle, j))
			}
		}
	}
}

// bindPart gives a variable, which may be nil, its handle.
func (g *generator) bindPart(v *variable, handle *ir.Value) {
	if v != nil {
		g.parts[v] = handle
		g.applyChecks(v, []*ir.Value{handle})
	}
}

func (g *generator) typeOf(v *variable) *ir.Value {
	if v.typeOf == nil {
		return nil
	}
	return g.one(v.typeOf)
}

func (g *generator) matchBlock(b *block, handle *ir.Value) {
	g.grow(len(b.args))
	g.bindPart(b.label, handle)
	ranged := slices.IndexFunc(b.args, (*variable).isRange)
	if b.hasArgs && ranged < 0 {
		g.b.Count(b.at.loc(), handle, len(b.args))
	}
	for i, v := range b.args {
		switch loc, t := v.at.loc(), g.typeOf(v); {
		case i == ranged:
			g.bindPart(v, g.b.BlockArgs(loc, handle, i, len(b.args)-1-i, t))
		case i > ranged && ranged >= 0:
			g.bindPart(v, g.b.BlockArg(loc, handle, i-len(b.args), t))
		default:
			g.bindPart(v, g.b.BlockArg(loc, handle, i, t))
		}
	}

	g.inBody++
	contained := []*ir.Value{handle}
	for _, s := range b.body {
		before := g.b.Last()
		switch op := opOf(g.statement(s), before); {
		case op == nil:
		case s == statement(b.last):
			g.inner[op] = true
			g.b.Statement(pdl.TerminatorOp, b.last.at.loc(), handle, op)
		case !slices.Contains(contained, op):
			g.inner[op], contained = true, append(contained, op)
		}
	}
	if g.inBody--; len(contained) > 1 {
		g.b.Statement(pdl.ContainsOp, b.at.loc(), contained...)
	}
	if b.only {
		g.b.Statement(pdl.NoOtherOpsOp, b.at.loc(), handle)
	}
}

// opOf returns the op that a statement puts in its block, or nil: one that it
// stands for, or whose result it stands for, if that op was written after before.
func opOf(handles []*ir.Value, before *ir.Operation) *ir.Value {
	if len(handles) != 1 {
		return nil
	}
	switch def := handles[0].DefiningOp(); {
	case def.Is(pdl.OperationOp):
		return handles[0]
	case pdl.IsResult(def) && before.IsBefore(def.Operand(0).DefiningOp()):
		return def.Operand(0)
	}
	return nil
}

func (g *generator) buildBlock(b *block, region *ir.Value) {
	g.grow(len(b.args))
	types := make([]*ir.Value, len(b.args))
	for i, v := range b.args {
		types[i] = g.typeOf(v)
	}
	handle, args := g.b.CreateBlock(b.at.loc(), region, types)
	g.bindPart(b.label, handle)
	for i, v := range b.args {
		g.bindPart(v, args[i])
	}
	g.b.Statement(pdl.PushInsertionPointOp, b.at.loc(), handle)
	g.block(b.body)
	g.b.Statement(pdl.PopInsertionPointOp, b.at.loc())
}

func (g *generator) part(e *expr, p *part) *ir.Value {
	switch loc, of := e.at.loc(), g.one(p.of); e.typ.sort {
	case regionSort:
		return g.b.RegionOf(loc, of, p.index)
	case blockSort:
		return g.b.BlockOf(loc, of, p.index)
	case valueSort:
		return g.b.BlockArg(loc, of, p.index, nil)
	default:
		return g.b.BlockArgs(loc, of, 0, 0, nil)
	}
}

func (g *generator) inlining(e *expr, form *inlining) *ir.Value {
	g.entities++
	return g.b.Inline(form.name, e.at.loc(), g.one(form.block), g.each(form.values))
}

// hasBodies reports whether a pattern names a region of an op.
func hasBodies(pattern *ir.Operation) bool {
	for op := range pattern.PostOrder() {
		if op.Is(pdl.RegionOfOp) {
			return true
		}
	}
	return false
}
