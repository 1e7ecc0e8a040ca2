package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The entries of a list are to share out the operands or results of an op. MLIR
// finds each by itself: one before the first range by its place, and any other by
// the op's segment sizes or, if it has none, as all values from that place on. So
// entries can overlap, or leave values out. Where they can, the accessors here
// get a pdlinterp.GroupSizes, which tells the executor of the whole list.

// name returns that of the op, or nil if any will do.
func (l list) name() *ir.OpName {
	if name := ir.AttrAs[*ir.StringAttr](l.op, "opName"); name != nil {
		return l.op.Context().OpName(name.Value)
	}
	return nil
}

// declared returns the groups of the op's definition, and whether it has segment sizes for them.
func (l list) declared() (groups []ir.Group, sized bool) {
	switch name := l.name(); {
	case name == nil || name.Def() == nil:
		return nil, false
	case l.group == toOperandGroup:
		return name.Def().Operands, name.Has(ir.AttrSizedOperands)
	default:
		return name.Def().Results, name.Has(ir.AttrSizedResults)
	}
}

// isKnown reports whether what we know of the op will hold where the lowering
// runs. The output of MLIR's pass may run where an op that is unknown here has segment sizes.
func (l list) isKnown(toRun bool) bool { return toRun || l.name() != nil && l.name().Def() != nil }

// overlaps reports whether MLIR would give a range the values of the entries after it too.
func (l list) overlaps() bool {
	if l.firstRange >= l.Len()-1 {
		return false
	}
	_, sized := l.declared()
	return !sized
}

// mayMissSegments reports whether the op may have segment sizes that the entries do not agree with.
func (l list) mayMissSegments() bool {
	if l.firstRange == l.Len() || l.isOneRange() {
		return false
	}
	switch groups, sized := l.declared(); {
	case !sized:
		return l.name() == nil && !l.endsInWildcard()
	case l.Len() < len(groups):
		return !l.endsInWildcard()
	default: // with more entries than groups, nothing matches
		return l.Len() == len(groups) && slices.ContainsFunc(groups[:l.firstRange], isVariable)
	}
}

func isVariable(g ir.Group) bool { return g.Arity != ir.One }

// endsInWildcard reports whether the last entry only says that more may follow.
func (l list) endsInWildcard() bool {
	last := l.value(l.Len() - 1)
	def := last.DefiningOp()
	return (def.Is(pdl.OperandsOp) || def.Is(pdl.TypesOp)) && def.NumOperands() == 0 && pdl.Constant(def) == nil && last.HasOneUse()
}

func (l list) groupSizes() ir.Attribute {
	return sizesAttr(l.op.Context(), l.Len(), func(i int) bool { return pdl.KindOfValue(l.value(i)).IsRange() })
}

func sizesAttr(c *ir.Context, count int, isRange func(int) bool) ir.Attribute {
	sizes := make([]int64, count)
	for i := range sizes {
		if sizes[i] = 1; isRange(i) {
			sizes[i] = pdlinterp.AnySize
		}
	}
	return c.IntArrayAttr(32, sizes...)
}

// divided returns l with the sizes that its accessors need, if any.
func (c *collector) divided(l list) list {
	if l.overlaps() && l.isKnown(c.toRun) {
		l.sizes = l.groupSizes()
	}
	return l
}

// divide is divided for the list of the op at a position, which it guards if need be.
func (c *collector) divide(l list, at *position) list {
	if !l.overlaps() && l.mayMissSegments() && l.isKnown(c.toRun) {
		whole := l
		whole.sizes = l.groupSizes()
		c.guard(l.op, question{of: c.position(whole.step(at, l.firstRange)), kind: isNotNull}, nil, missedSegments(l))
	}
	return c.divided(l)
}

// groupSizesOf returns the sizes that the accessor for a pdl.results needs, or nil.
// It needs none if MLIR finds the right values, or finds no single value and so no match.
func groupSizesOf(results *ir.Operation, toRun bool) ir.Attribute {
	index, hasIndex := resultIndex(results)
	of := results.Operand(0).DefinedBy(pdl.OperationOp)
	if !hasIndex || of == nil {
		return nil
	}
	l := typesOf(of)
	groups, sized := l.declared()
	mustBeRight := pdl.KindOfValue(results.Result(0)).IsRange() || results.Parent().Is(pdl.RewriteOp)
	switch {
	case sized || !l.isKnown(toRun):
	case l.overlaps():
		return l.groupSizes()
	case index >= len(groups), index > 0 && index == l.firstRange && index == l.Len()-1: // the latter is "all the others"
	case mustBeRight && index < len(groups)-1, slices.ContainsFunc(groups[:min(index+1, len(groups)-1)], isVariable):
		return sizesAttr(of.Context(), len(groups), func(i int) bool { return isVariable(groups[i]) })
	}
	return nil
}

func (l list) noun() string {
	if l.group == toOperandGroup {
		return "operands"
	}
	return "results"
}
