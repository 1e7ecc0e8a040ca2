package cf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A switchCase is one line of a switch other than the default: 42: ^block(args).
type switchCase struct {
	value *ir.IntegerAttr
	target
}

func casesOf(op *ir.Operation) []switchCase {
	cases := make([]switchCase, op.NumSuccessors()-1)
	for i := range cases {
		cases[i] = switchCase{caseValue(op, i), targetOf(op, i+1)}
	}
	return cases
}

func caseValue(op *ir.Operation, i int) *ir.IntegerAttr {
	return op.Context().Element(ir.AttrAs[*ir.DenseAttr](op, caseValues), i).(*ir.IntegerAttr)
}

// vectorOf returns the attribute that holds the values of cases, or nil if there are none.
func vectorOf(c *ir.Context, elem ir.Type, values []ir.Attribute) ir.Attribute {
	if len(values) == 0 {
		return nil
	}
	return c.DenseAttrOf(c.VectorType([]int64{int64(len(values))}, elem, nil), values...)
}

// replaceSwitch replaces op with a switch on the same flag.
func replaceSwitch(r *ir.Rewriter, op *ir.Operation, fallback target, cases []switchCase) {
	s := ir.OpState{Name: op.Name(), Loc: op.Location(), Successors: []*ir.Block{fallback.block}}
	var values []ir.Attribute
	var args []*ir.Value
	var sizes []int64
	for _, c := range cases {
		s.Successors = append(s.Successors, c.block)
		values, args, sizes = append(values, c.value), append(args, c.args...), append(sizes, int64(len(c.args)))
	}
	s.AddGroups(op.Group("flag"), fallback.args, args)
	s.Set(caseValues, vectorOf(r.Context(), op.Operand(0).Type(), values))
	s.Set(caseSegments, r.Context().IntArrayAttr(32, sizes...))
	r.Create(&s)
	r.Replace(op)
}

// dropCases removes the cases that drop chooses, and reports whether there were any.
func dropCases(r *ir.Rewriter, op *ir.Operation, drop func(switchCase) bool) bool {
	kept := slices.DeleteFunc(casesOf(op), drop)
	if len(kept) == op.NumSuccessors()-1 {
		return false
	}
	replaceSwitch(r, op, targetOf(op, 0), kept)
	return true
}

// targetFor returns where a switch leads when its flag has a value.
func targetFor(op *ir.Operation, value *ir.IntegerAttr) target {
	for i := range op.NumSuccessors() - 1 {
		if caseValue(op, i) == value {
			return targetOf(op, i+1)
		}
	}
	return targetOf(op, 0)
}

func switchPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "SimplifySwitchWithOnlyDefault", Rewrite: takeOnlyDefault},
		ir.Pattern{Name: "DropSwitchCasesThatMatchDefault", Rewrite: dropCasesLikeDefault},
		ir.Pattern{Name: "SimplifyConstSwitchValue", Rewrite: takeConstantCase},
		ir.Pattern{Name: "SimplifyPassThroughSwitch", Rewrite: shortenSwitch},
		ir.Pattern{Name: "SimplifySwitchFromSwitchOnSameCondition", Rewrite: takeSameCase},
		ir.Pattern{Name: "SimplifySwitchFromDefaultSwitchOnSameCondition", Rewrite: dropExcludedCases},
	)
}

// switch %x [default: ^a] -> br ^a
func takeOnlyDefault(r *ir.Rewriter, op *ir.Operation) bool {
	return op.NumSuccessors() == 1 && jump(r, op, targetOf(op, 0))
}

// switch %x [default: ^a, 1: ^a, 2: ^b] -> switch %x [default: ^a, 2: ^b]
func dropCasesLikeDefault(r *ir.Rewriter, op *ir.Operation) bool {
	fallback := targetOf(op, 0)
	return dropCases(r, op, func(c switchCase) bool { return c.equal(fallback) })
}

// switch 1 [default: ^a, 1: ^b] -> br ^b
func takeConstantCase(r *ir.Rewriter, op *ir.Operation) bool {
	value, ok := op.Operand(0).Constant().(*ir.IntegerAttr)
	return ok && jump(r, op, targetFor(op, value))
}

// switch %x [default: ^a, 1: ^b]; ^b: br ^c -> switch %x [default: ^a, 1: ^c]
func shortenSwitch(r *ir.Rewriter, op *ir.Operation) bool {
	fallback, cases := targetOf(op, 0), casesOf(op)
	changed := fallback.skipForwarder()
	for i := range cases {
		changed = cases[i].skipForwarder() || changed
	}
	if changed {
		replaceSwitch(r, op, fallback, cases)
	}
	return changed
}

// switch %x [..., 1: ^a]; ^a: switch %x [..., 1: ^b] -> ...; ^a: br ^b
func takeSameCase(r *ir.Rewriter, op *ir.Operation) bool {
	edge := repeatedTest(op)
	return edge != nil && edge.Index() > 0 && jump(r, op, targetFor(op, caseValue(edge.Owner(), edge.Index()-1)))
}

// switch %x [default: ^a, 1: ^b]; ^a: switch %x [..., 1: ^c] -> ...; ^a: switch %x [...]
func dropExcludedCases(r *ir.Rewriter, op *ir.Operation) bool {
	edge := repeatedTest(op)
	if edge == nil || edge.Index() > 0 {
		return false
	}
	excluded := map[*ir.IntegerAttr]bool{}
	for _, c := range casesOf(edge.Owner()) {
		excluded[c.value] = true
	}
	return dropCases(r, op, func(c switchCase) bool { return excluded[c.value] })
}
