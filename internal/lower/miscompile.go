package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Miscompile is a place where MLIR 22 does not do what a rule says, and pdl-opt does.
type Miscompile struct {
	At   ir.Location
	What string // MLIR does there
}

// Miscompiles returns those of a rule. One that cannot be lowered, or that MLIR cannot run at all, has none.
func (w *Workspace) Miscompiles(r *rule.Rule) (found []Miscompile) {
	w.reset(r.Source.Context(), []*rule.Rule{r})
	w.collector.toRun = true
	p := &w.patterns[0]
	if r.FirstBodyNode != nil || w.collector.collect(p) != nil {
		return nil
	}
	for _, g := range p.guards {
		found = append(found, Miscompile{g.source, g.fault})
	}
	for n := range r.Nodes() {
		add := func(what string) { found = append(found, Miscompile{n.Location(), what}) }
		switch n := n.(type) {
		case *rule.Result:
			if n.IsUsed() && w.emitter.groupSizesOf(n) != nil {
				add("the op has no segment sizes, so it takes this group to be all results from its index on")
			}
		case *rule.Op:
			if !n.InRewrite() {
				for _, l := range []list{operandsOf(n), typesOf(n)} {
					if l.overlaps() {
						add(overlapOf(l))
					}
				}
			} else if part := leftOut(n); part != "" && r.Rank == 0 { // generated C++ has builders
				add("it creates this op without its " + part)
			}
		}
	}
	return slices.Compact(found)
}

// leftOut names a part that the executor adds to a new op, and without which that is invalid, or is "".
func leftOut(op *rule.Op) string {
	mayHaveOperands := slices.ContainsFunc(op.Operands, func(h rule.Handle) bool {
		_, isRange := h.(*rule.Range)
		return !isRange || len(h.Inputs()) > 0
	})
	switch {
	case op.Def() == nil:
	case op.Def().Complete != nil:
		return "body"
	case op.Name.Has(ir.AttrSizedOperands) && mayHaveOperands && op.Attr(ir.OperandSegmentSizes) == nil:
		return ir.OperandSegmentSizes
	case op.Name.Has(ir.AttrSizedResults) && op.Attr(ir.ResultSegmentSizes) == nil:
		return ir.ResultSegmentSizes
	case slices.ContainsFunc(op.Def().Regions, func(r ir.RegionDef) bool { return !r.Variadic }):
		return "regions"
	}
	return ""
}

func overlapOf(l list) string {
	fault := "unless the op has segment sizes, it gives a range all " + l.noun() + " from its place on, those of the later entries too"
	if groups, _ := l.declared(); l.len()-l.singles > 1 && len(groups) != l.len() {
		fault += "; nothing says where one of these ranges ends and the next starts"
	}
	return fault
}
