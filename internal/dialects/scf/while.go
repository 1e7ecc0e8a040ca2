package scf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The regions of a while loop.
const (
	beforeRegion = iota
	afterRegion
)

// whileEdges go round the two regions, and leave at the condition.
func whileEdges(op *ir.Operation) interfaces.Edges {
	before, after := entry(op, beforeRegion), entry(op, afterRegion)
	return interfaces.EdgesOf(
		interfaces.Edge{From: op, To: beforeRegion, Inputs: before.Args()},
		interfaces.Edge{From: before.Last(), First: 1, To: interfaces.ToParent, Inputs: op.Results()},
		interfaces.Edge{From: before.Last(), First: 1, To: afterRegion, Inputs: after.Args()},
		interfaces.Edge{From: after.Last(), To: beforeRegion, Inputs: before.Args()},
	)
}

func whilePatterns() []ir.Pattern {
	return withEdgePatterns(While,
		ir.Pattern{Name: "WhileConditionTruth", Rewrite: assumeCondition},
		ir.Pattern{Name: "WhileCmpCond", Rewrite: assumeComparison},
		ir.Pattern{Name: "WhileOpAlignBeforeArgs", Rewrite: alignForwardedArgs},
		ir.Pattern{Name: "WhileMoveIfDown", Rewrite: sinkIf})
}

// while { condition(%c) %c } do { ^(%a): use(%a) } -> ... do { use(true) }
func assumeCondition(r *ir.Rewriter, op *ir.Operation) bool {
	condition := terminator(op, beforeRegion)
	var yes *ir.Value
	for i, arg := range entry(op, afterRegion).Args() {
		if condition.Operand(1+i) == condition.Operand(0) && arg.HasUses() {
			if yes == nil {
				yes = arith.NewConstant(r, op.Location(), r.Context().BoolAttr(true))
			}
			r.ReplaceUses(arg, yes)
		}
	}
	return yes != nil
}

// while { condition(%x < %n) %x } do { ^(%a): use(%a < %n) } -> ... do { use(true) }
func assumeComparison(r *ir.Rewriter, op *ir.Operation) (changed bool) {
	condition := terminator(op, beforeRegion)
	test := condition.Operand(0).DefinedBy(arith.CmpI)
	if test == nil {
		return false
	}
	for i, arg := range entry(op, afterRegion).Args() {
		for side := range 2 {
			if condition.Operand(1+i) != test.Operand(side) {
				continue
			}
			for use := range arg.Uses() {
				again := use.Owner()
				if again.Name() != test.Name() || again.Operand(1-side) != test.Operand(1-side) {
					continue
				}
				if truth, known := implies(test, again); known {
					r.Replace(again, arith.NewConstant(r, again.Location(), r.Context().BoolAttr(truth)))
					changed = true
				}
			}
		}
	}
	return changed
}

// implies returns the result of a comparison, given that test holds for the same operands.
func implies(test, comparison *ir.Operation) (truth, known bool) {
	holds, asked := arith.PredicateOf(test), arith.PredicateOf(comparison)
	return asked == holds, asked == holds || asked == holds.Inverse()
}

// while (%a, %b) { condition(%c) %b, %a } -> while (%a, %b) { condition(%c) %a, %b }, with its results swapped
func alignForwardedArgs(r *ir.Rewriter, op *ir.Operation) bool {
	before := entry(op, beforeRegion)
	condition, args := before.Last(), before.Args()
	forwarded := condition.Group("args")
	missing := func(arg *ir.Value) bool { return !slices.Contains(forwarded, arg) }
	if len(forwarded) != len(args) || slices.Equal(forwarded, args) || slices.ContainsFunc(args, missing) {
		return false
	}
	r.Point = ir.Before(condition)
	r.ReplaceWithNew(condition, Condition, append(condition.Group("condition"), args...))

	r.Point = ir.Before(op)
	loop := newOp(r, While, op.Location(), ir.TypesOf(args), op.Operands()...)
	newBefore, newAfter := r.CreateBlock(loop.Region(beforeRegion), nil), r.CreateBlock(loop.Region(afterRegion), nil)
	for _, init := range op.Operands() {
		newBefore.AddArg(init.Type(), init.Location())
		newAfter.AddArg(init.Type(), op.Location())
	}
	inOldOrder := func(values []*ir.Value) (permuted []*ir.Value) {
		for _, arg := range forwarded {
			permuted = append(permuted, values[arg.Index()])
		}
		return permuted
	}
	r.InlineBlock(before, ir.AtEnd(newBefore), newBefore.Args()...)
	r.InlineBlock(entry(op, afterRegion), ir.AtEnd(newAfter), inOldOrder(newAfter.Args())...)
	r.Replace(op, inOldOrder(loop.Results())...)
	return true
}

// while { if %c { A }; condition(%c) } do { B } -> while { condition(%c) } do { A; B }
func sinkIf(r *ir.Rewriter, op *ir.Operation) bool {
	before, after := entry(op, beforeRegion), entry(op, afterRegion)
	condition := before.Last()
	guarded := condition.Prev()
	if !guarded.Is(If) || guarded.Operand(0) != condition.Operand(0) || !isTrivial(entry(guarded, elseRegion)) {
		return false
	}
	for i, v := range condition.Group("args") {
		if v.DefiningOp() != guarded {
			continue
		}
		arg, onTrue, onFalse := after.Args()[i], terminator(guarded, thenRegion).Operand(v.Index()), terminator(guarded, elseRegion).Operand(v.Index())
		switch {
		case !arg.HasUses():
		case !v.HasUses() && onTrue != onFalse:
			r.Deviate(op, "where one result of the '"+If+"' is passed on twice, the second gets the value of the else branch")
		case onTrue.Block() == before:
			r.Deviate(op, "the second region comes to use a value of the first, which is invalid")
		}
		r.ReplaceUses(v, onFalse)
		r.ReplaceUses(arg, onTrue)
	}

	// What the moved ops use of the first region has to be passed to the second.
	moved := guarded.Region(thenRegion)
	var captured []*ir.Value
	for user := range moved.PostOrder() {
		for _, v := range user.Operands() {
			if v.Block() == before && !slices.Contains(captured, v) {
				captured = append(captured, v)
			}
		}
	}
	loop := newOp(r, While, op.Location(), ir.TypesOf(append(op.Results(), captured...)), op.Operands()...)
	loop.Region(beforeRegion).TakeBody(op.Region(beforeRegion))
	loop.Region(afterRegion).TakeBody(op.Region(afterRegion))
	r.Modify(condition, func() { condition.SetGroup("args", append(condition.Group("args"), captured...)...) })
	for _, v := range captured {
		r.ReplaceUsesIf(v, after.AddArg(v.Type(), op.Location()), func(use *ir.Use) bool {
			return moved.Contains(use.Owner().ParentRegion()) || after.Ancestor(use.Owner()) != nil
		})
	}

	r.Erase(moved.Entry().Last())
	r.InlineBlock(moved.Entry(), ir.AtStart(after))
	r.Erase(guarded)
	r.Replace(op, loop.Results()[:op.NumResults()]...)
	return true
}
