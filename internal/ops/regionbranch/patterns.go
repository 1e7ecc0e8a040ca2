package regionbranch

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Patterns returns the canonicalization patterns that tidy the values on the
// edges of the named op. MLIR lists them after the op's own.
func Patterns(root string) []ir.Pattern {
	return []ir.Pattern{
		{Name: "MakeRegionBranchOpSuccessorInputsDead", Root: root, Benefit: 1, Rewrite: bypassInputs},
		{Name: "RemoveDuplicateSuccessorInputUses", Root: root, Benefit: 1, Rewrite: mergeInputs},
		{Name: "RemoveDeadRegionBranchOpSuccessorInputs", Root: root, Benefit: 1, Rewrite: dropDeadInputs},
	}
}

// for iter_args(%a = %x) { use(%a); yield %a } -> for iter_args(%a = %x) { use(%x); yield %x }
func bypassInputs(r *ir.Rewriter, op *ir.Operation) (changed bool) {
	f := flowOf(op)
	for _, input := range f.inputs {
		if !input.HasUses() {
			continue
		}
		v := f.origin(input)
		if v == nil {
			continue
		}
		siblings := v.DefiningOp() == nil && input.DefiningOp() == nil && v.Block() == input.Block()
		if siblings || v.Block().Parent() != op {
			r.ReplaceUses(input, v)
			changed = true
		}
	}
	return changed
}

// %r:2 = if { yield %x, %x } else { yield %y, %y }; use(%r#1) -> ...; use(%r#0)
func mergeInputs(r *ir.Rewriter, op *ir.Operation) (changed bool) {
	f := flowOf(op)
	sameValue := func(a, b *ir.Use) bool { return a.Value() == b.Value() }
	for i, first := range f.inputs {
		for _, second := range f.inputs[i+1:] {
			if second.HasUses() && second.Block() == first.Block() && slices.EqualFunc(f.sources[first], f.sources[second], sameValue) {
				r.ReplaceUses(second, first)
				changed = true
			}
		}
	}
	return changed
}

// %unused, %r = if { yield %a, %x } else { yield %b, %y } -> %r = if { yield %x } else { yield %y }
func dropDeadInputs(r *ir.Rewriter, op *ir.Operation) bool {
	f := flowOf(op)
	// An operand that feeds two inputs, such as an argument and a result, keeps both alive.
	needed := map[*ir.Use]bool{}
	for _, input := range f.inputs {
		for _, use := range f.sources[input] {
			needed[use] = needed[use] || input.HasUses()
		}
	}
	dead := map[*ir.Value]bool{}
	for _, input := range f.inputs {
		if !needed[f.sources[input][0]] {
			dead[input] = true
		}
	}
	if len(dead) == 0 {
		return false
	}
	isDead := func(v *ir.Value) bool { return dead[v] }

	var done *ir.Operation
	for _, e := range edges(op) {
		if e.From != done && slices.ContainsFunc(e.Inputs, isDead) {
			r.Modify(e.From, func() { e.From.EraseOperands(func(i int) bool { return i >= e.First && dead[e.Inputs[i-e.First]] }) })
			done = e.From
		}
	}
	for _, region := range op.Regions() {
		if b := region.Entry(); b != nil && slices.ContainsFunc(b.Args(), isDead) {
			r.Modify(op, func() { b.EraseArgs(isDead) })
		}
	}
	if slices.ContainsFunc(op.Results(), isDead) {
		DropResults(r, op, isDead)
	}
	return true
}

// DropResults replaces op with one that lacks the results that drop chooses,
// which have no uses.
func DropResults(r *ir.Rewriter, op *ir.Operation, drop func(*ir.Value) bool) *ir.Operation {
	kept := slices.DeleteFunc(op.Results(), drop)
	s := op.State()
	for range op.Regions() {
		s.Regions = append(s.Regions, new(ir.Region))
	}
	s.Types = ir.TypesOf(kept)
	r.Point = ir.Before(op)
	smaller := r.Create(s)
	for i, region := range op.Regions() {
		r.InlineRegion(region, smaller.Region(i), nil)
	}
	for i, v := range kept {
		r.ReplaceUses(v, smaller.Result(i))
	}
	r.Erase(op)
	return smaller
}
