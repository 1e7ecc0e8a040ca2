package scf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// An edge is a way in which control enters, leaves or repeats a region of an
// op, and takes values along.
type edge struct {
	from   *ir.Operation // the op itself, or a terminator in it
	first  int           // the operands of from, from this one on, become the inputs
	to     int           // the number of a region, or toParent
	inputs []*ir.Value   // arguments of that region, or the op's results
}

const (
	toParent  = -1
	firstInit = 3 // of a for loop, after its bounds and step
)

// edges returns the edges of op along which values may flow.
func edges(op *ir.Operation) []edge {
	results := op.Results()
	var all []edge
	switch op.Name().String() {
	case For:
		carried, yield := entry(op, 0).Args()[1:], terminator(op, 0)
		all = []edge{{op, firstInit, 0, carried}, {op, firstInit, toParent, results}, {yield, 0, 0, carried}, {yield, 0, toParent, results}}
	case While:
		before, after := entry(op, 0), entry(op, 1)
		all = []edge{{op, 0, 0, before.Args()}, {before.Last(), 1, toParent, results}, {before.Last(), 1, 1, after.Args()}, {after.Last(), 0, 0, before.Args()}}
	default:
		for _, region := range op.Regions() {
			for b := range region.Blocks() {
				if last := b.Last(); last != nil && last.Has(ir.ReturnLike) {
					all = append(all, edge{last, 0, toParent, results})
				}
			}
		}
	}
	return all
}

// A flow says which operands each input of an op may get its value from.
type flow struct {
	inputs  []*ir.Value // by index
	sources map[*ir.Value][]*ir.Use
}

func flowOf(op *ir.Operation) (f flow) {
	for _, e := range edges(op) {
		for i, input := range e.inputs {
			if f.sources == nil {
				f.sources = map[*ir.Value][]*ir.Use{}
			}
			if f.sources[input] == nil {
				f.inputs = append(f.inputs, input)
			}
			f.sources[input] = append(f.sources[input], e.from.Use(e.first+i))
		}
	}
	slices.SortStableFunc(f.inputs, func(a, b *ir.Value) int { return a.Index() - b.Index() })
	return f
}

// origin returns the only value, other than inputs, that can reach an input, or nil.
func (f flow) origin(input *ir.Value) (only *ir.Value) {
	seen := map[*ir.Value]bool{}
	for pending := []*ir.Value{input}; len(pending) > 0; pending = pending[1:] {
		for _, use := range f.sources[pending[0]] {
			switch v := use.Value(); {
			case v == only || seen[v]:
			case f.sources[v] != nil:
				seen[v], pending = true, append(pending, v)
			case only != nil:
				return nil
			default:
				only = v
			}
		}
	}
	return only
}

// withEdgePatterns returns an op's own patterns, and then those that tidy the
// values on its edges.
func withEdgePatterns(root string, own ...ir.Pattern) []ir.Pattern {
	return rootedAt(root, append(own,
		ir.Pattern{Name: "MakeRegionBranchOpSuccessorInputsDead", Rewrite: bypassInputs},
		ir.Pattern{Name: "RemoveDuplicateSuccessorInputUses", Rewrite: mergeInputs},
		ir.Pattern{Name: "RemoveDeadRegionBranchOpSuccessorInputs", Rewrite: dropDeadInputs})...)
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
		if e.from != done && slices.ContainsFunc(e.inputs, isDead) {
			r.Modify(e.from, func() { e.from.EraseOperands(func(i int) bool { return i >= e.first && dead[e.inputs[i-e.first]] }) })
			done = e.from
		}
	}
	for _, region := range op.Regions() {
		if b := region.Entry(); b != nil && slices.ContainsFunc(b.Args(), isDead) {
			r.Modify(op, func() { b.EraseArgs(isDead) })
		}
	}
	if slices.ContainsFunc(op.Results(), isDead) {
		dropResults(r, op, isDead)
	}
	return true
}
