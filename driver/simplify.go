package driver

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// simplify cleans up a region after a sweep, and reports whether that calls for another.
func (d *Driver) simplify(region *ir.Region) bool {
	d.branching = d.branching[:0]
	var suspects []*ir.Region
	if d.survey(region, &suspects) {
		suspects = append(suspects[:0], region)
	}

	changed := d.eraseUnreachableBlocks()
	for _, suspect := range suspects {
		changed = d.eraseDeadCode(suspect) || changed
	}
	if d.config.Simplify == Aggressive {
		for _, r := range d.branching {
			changed = mergeBlocks(d.rewriter, r) || changed
		}
		for _, r := range d.branching {
			for b := range r.Blocks() {
				changed = dropRedundantArgs(d.rewriter, b) || changed
			}
		}
	}
	return changed
}

// survey lists the regions of several blocks, and reports whether region may
// hold dead code, which takes an op that is dead already or a cycle of uses. The
// same answer for the regions of isolated ops goes to suspects instead.
func (d *Driver) survey(region *ir.Region, suspects *[]*ir.Region) (suspect bool) {
	if suspect = region.NumBlocks() > 1; suspect {
		d.branching = append(d.branching, region)
	}
	graph := region.IsGraph()
	for b := range region.Blocks() {
		for op := range b.Ops() {
			suspect = suspect || (!op.HasUses() || graph && op.NumOperands()+len(op.Regions()) > 0) && op.WouldBeDead()
			for _, inner := range op.Regions() {
				if n := len(*suspects); !d.survey(inner, suspects) {
					continue
				} else if op.Has(ir.IsolatedFromAbove) {
					*suspects = append((*suspects)[:n], inner)
				} else {
					suspect = true
				}
			}
		}
	}
	return suspect
}

// reachableBlocks says by index which blocks control can reach.
func reachableBlocks(region *ir.Region) []bool {
	reachable := make([]bool, region.NumBlocks())
	for _, b := range region.Reachable() {
		reachable[b.Index()] = true
	}
	return reachable
}

func (d *Driver) eraseUnreachableBlocks() (changed bool) {
	for _, region := range d.branching {
		reachable := reachableBlocks(region)
		for i, b := range slices.Collect(region.Blocks()) {
			if reachable[i] {
				continue
			}
			for _, arg := range b.Args() {
				arg.ReplaceAllUsesWith(nil)
			}
			for op := range b.Ops() {
				dropUses(op)
			}
			d.rewriter.EraseBlock(b)
			changed = true
		}
	}
	return changed
}

func dropUses(op *ir.Operation) {
	for i := range op.NumResults() {
		op.Result(i).ReplaceAllUsesWith(nil)
	}
}

// forwarded returns the operands that an edge passes to its block, and false if
// the branch does not say.
func forwarded(e *ir.Edge, to *ir.Block) (ir.Span, bool) {
	span, ok := e.Owner().SuccessorOperands(e.Index())
	return span, ok && span.Len() == len(to.Args())
}

// hasPlainBranches reports whether every branch to b passes it all its arguments.
func hasPlainBranches(b *ir.Block) bool {
	for e := range b.Edges() {
		if _, ok := forwarded(e, b); !ok {
			return false
		}
	}
	return true
}

// eraseArgs erases the chosen arguments of a block, and what branches pass to them.
func eraseArgs(b *ir.Block, chosen func(*ir.Value) bool) (changed bool) {
	if !slices.ContainsFunc(b.Args(), chosen) {
		return false
	}
	for e := range b.Edges() {
		span, ok := forwarded(e, b)
		if !ok {
			continue
		}
		var kept []*ir.Value
		for i, arg := range b.Args() {
			if !chosen(arg) {
				kept = append(kept, e.Owner().Operand(span.Start+i))
			}
		}
		e.Owner().SetSuccessorOperands(e.Index(), kept...)
	}
	b.EraseArgs(chosen)
	return true
}

// dropRedundantArgs replaces each argument that all branches give one value with that value.
func dropRedundantArgs(r *ir.Rewriter, b *ir.Block) (changed bool) {
	if len(b.Args()) == 0 || !b.HasPredecessors() || !hasPlainBranches(b) {
		return false
	}
	redundant := make([]bool, len(b.Args()))
	for i, arg := range b.Args() {
		if v := onlyIncoming(b, i); v != nil && v != arg {
			r.ReplaceUses(arg, v)
			redundant[i] = true
		}
	}
	return eraseArgs(b, func(arg *ir.Value) bool { return redundant[arg.Index()] })
}

// onlyIncoming returns the value that every branch passes to argument i of b, or nil.
func onlyIncoming(b *ir.Block, i int) (only *ir.Value) {
	for e := range b.Edges() {
		span, _ := forwarded(e, b)
		v := e.Owner().Operand(span.Start + i)
		if only != nil && v != only {
			return nil
		}
		only = v
	}
	return only
}
