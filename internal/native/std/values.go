package std

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func valueEntries() []entry {
	return []entry{
		test("HasNoUses(value: Value)", "Nothing uses the value.",
			func(c invocation) bool { return !c.value(0).HasUses() }),
		test("HasOneUse(value: Value)", "Exactly one operand is the value.",
			func(c invocation) bool { return c.value(0).HasOneUse() }),
		test("HasUseCount(value: Value, count: Attr)", "Exactly `count` operands are the value.", func(c invocation) bool {
			want, ok := c.integer(1)
			return ok && countUses(c.value(0), want) == want
		}),
		query("UseCountOf(value: Value) -> Attr", "How many operands are the value.",
			func(c invocation) call.Handle { return c.count(countUses(c.value(0), -1)) }),
		test("IsUnused(op: Op)", "Nothing uses any result of the op.",
			func(c invocation) bool { return !c.op(0).HasUses() }),
		test("IsBlockArgument(value: Value)", "The value is no op's result.",
			func(c invocation) bool { return c.value(0).DefiningOp() == nil }),
		test("IsSameValue(a: Value, b: Value)", "They are one value.",
			func(c invocation) bool { return c.value(0) == c.value(1) }),
		test("IsSameOp(a: Op, b: Op)", "They are one op.",
			func(c invocation) bool { return c.op(0) == c.op(1) }),
		test("InSameBlock(a: Op, b: Op)", "One block holds both ops directly.", inSameBlock),
		test("IsBeforeInBlock(a: Op, b: Op)", "They are in the same block, and `a` comes first.",
			func(c invocation) bool { return inSameBlock(c) && c.op(0) != c.op(1) && c.op(0).IsBefore(c.op(1)) }),
		test("IsPure(op: Op)", "The op is known to touch no memory, and to be safe to run speculatively.",
			func(c invocation) bool { return c.op(0).IsPure() }),
		test("IsMemoryEffectFree(op: Op)", "The op is known to touch no memory.",
			func(c invocation) bool { return c.op(0).Effects() == 0 }),
		test("HasAttr(op: Op, name: Attr)", "The op has an attribute of this name, inherent or discardable.", func(c invocation) bool {
			name, ok := c.text(1)
			return ok && c.op(0).Attr(name) != nil
		}),
		query("DiscardableAttrsOf(op: Op) -> Attr", "The dictionary of the op's discardable attributes.",
			func(c invocation) call.Handle { return call.OfAttr(c.op(0).Discardable()) }),
	}
}

// countUses stops once it has passed limit, unless that is negative.
func countUses(v *ir.Value, limit int64) (n int64) {
	for range v.Uses() {
		if n++; limit >= 0 && n > limit {
			break
		}
	}
	return n
}

func inSameBlock(c invocation) bool {
	return c.op(0).Block() != nil && c.op(0).Block() == c.op(1).Block()
}

func changeEntries() []entry {
	return []entry{
		change("CopyDiscardableAttrs(from: Op, to: Op)", "Gives `to` each discardable attribute of `from` whose name it lacks.", copyDiscardable),
		change("MoveRegions(from: Op, to: Op)", "Moves the contents of each region of `from` to `to`, whose own must be empty. `from` is left to be replaced or erased.", moveRegions),
		creating(query("CloneWith(op: Op, operands: ValueRange, attrs: Attr) -> Op", "A new copy of the op and its regions, with as many other operands, and with the attributes of a dictionary set. Only a rewrite may call it.", cloneWith)),
	}
}

func copyDiscardable(c invocation) error {
	from, to := c.op(0), c.op(1)
	lacking := slices.DeleteFunc(slices.Clone(from.Discardable().Entries), func(a ir.NamedAttr) bool { return to.Attr(a.Name) != nil })
	if len(lacking) > 0 {
		c.Rewriter.Modify(to, func() {
			for _, a := range lacking {
				to.SetAttr(a.Name, a.Value)
			}
		})
	}
	return nil
}

func moveRegions(c invocation) error {
	from, to := c.op(0), c.op(1)
	have, need := len(to.Regions()), len(from.Regions())
	def := to.Def()
	canGrow := def == nil || slices.ContainsFunc(def.Regions, func(r ir.RegionDef) bool { return r.Variadic })
	switch {
	case from.Contains(to):
		return errors.New("an op cannot take the regions that it is in, or its own")
	case have > need || have < need && !canGrow:
		return fmt.Errorf("'%s' has %s, but '%s' takes %d", from.Name(), source.Counted(need, "region"), to.Name(), have)
	case slices.ContainsFunc(to.Regions(), func(r *ir.Region) bool { return r.Entry() != nil }):
		return fmt.Errorf("the regions of '%s' are not empty", to.Name())
	}
	c.Rewriter.Modify(to, func() {
		for range need - have {
			to.AddRegion()
		}
	})
	for i, region := range from.Regions() {
		c.Rewriter.InlineRegion(region, to.Region(i), nil)
	}
	return nil
}

func cloneWith(c invocation) call.Handle {
	op, operands := c.op(0), c.values(1)
	attrs, ok := c.attr(2).(*ir.DictionaryAttr)
	if !ok || len(operands) != op.NumOperands() {
		return failure()
	}
	clone := c.Rewriter.Clone(op, &ir.Mapping{})
	c.Rewriter.Modify(clone, func() {
		clone.SetOperands(operands...)
		for _, a := range attrs.Entries {
			clone.SetAttr(a.Name, a.Value)
		}
	})
	return call.OfOp(clone)
}
