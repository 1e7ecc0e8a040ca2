package api

import (
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Rewriter trusts its caller. These checks stop code before it would tie the IR in a
// knot, which no verifier could then walk, or would build on what it has erased.

// liveBlock refuses a block that this evaluation has erased.
func (r *Run) liveBlock(b block) block {
	if r.erased[b] {
		run.Failf("a block is used after it was erased")
	}
	return b
}

// liveRegion refuses a region of an erased op.
func liveRegion(in region) region {
	if in.Parent() != nil {
		alive(in.Parent())
	}
	return in
}

// liveValue refuses a result of an erased op, and an argument that is gone.
func (r *Run) liveValue(v value) value {
	if op := v.DefiningOp(); op != nil {
		alive(op)
	} else if r.erased[v.Block()] {
		run.Failf("argument #%d of a block is used after the block was erased", v.Index())
	}
	return v
}

// pointIn returns the place in a block before an op, either of which may be null.
func (r *Run) pointIn(b, before cell) ir.InsertPoint {
	at := pointOf(b, before)
	if r.liveBlock(at.Block); at.Before != nil && alive(at.Before).Block() != at.Block {
		run.Failf("%s is not in the block that it gives a place in", object.Describe(at.Before))
	}
	return at
}

// blockIn returns the block, which may be null, that gives a place in a region.
func (r *Run) blockIn(in region, before cell) block {
	b := r.liveBlock(orNull[block](before))
	if liveRegion(in); b != nil && b.Region() != in {
		run.Failf("a block is not in the region that it gives a place in")
	}
	return b
}

// encloses reports whether inner, which may be nil, is outer or is nested in it.
func encloses(outer, inner block) bool {
	for inner != nil && inner != outer && inner.Parent() != nil {
		inner = inner.Parent().Block()
	}
	return inner == outer
}

// checkOutside refuses to put an op that has some regions into a block, which may be nil, of one of them.
func checkOutside(name *ir.OpName, regions []region, into block) {
	for _, each := range regions {
		if into != nil && each.Contains(into.Region()) {
			run.Failf("'%s' is inserted into its own region; createBlock moves the insertion point there", name)
		}
	}
}

// forgetOp precedes the erasure of an op, whose results are dealt with.
func (r *Run) forgetOp(op operation) {
	if len(op.Regions()) == 0 {
		return
	}
	isInside := func(user operation) bool { return op.Contains(user) }
	for _, each := range op.Regions() {
		for b := range each.Blocks() {
			r.forget(b, isInside, object.Describe(op))
		}
	}
}

// forget precedes the erasure of a block, as a part of some whole. What it defines must have no uses but inside that.
func (r *Run) forget(b block, isInside func(user operation) bool, whole string) {
	r.markErased(b)
	check := func(values []value) {
		for _, v := range values {
			for use := range v.Uses() {
				// An op that is in no block may be one that the code has given up.
				if user := use.Owner(); user.Block() != nil && !isInside(user) {
					run.Failf("%s is erased while %s outside it uses a value from inside", whole, object.Describe(user))
				}
			}
		}
	}
	check(b.Args())
	for op := range b.Ops() {
		check(op.Results())
		for _, each := range op.Regions() {
			for inner := range each.Blocks() {
				r.forget(inner, isInside, whole)
			}
		}
	}
}

func (r *Run) markErased(b block) {
	if r.erased == nil {
		r.erased = map[block]bool{}
	}
	r.erased[b] = true
}

func (r *Run) eraseBlock(w rewriter, b block) {
	for edge := range r.liveBlock(b).Edges() {
		if !encloses(b, edge.Owner().Block()) {
			run.Failf("a block is erased while %s still branches to it", object.Describe(edge.Owner()))
		}
	}
	r.forget(b, func(user operation) bool { return encloses(b, user.Block()) }, "a block")
	w.EraseBlock(b)
}

func (r *Run) inlineBlock(w rewriter, from block, to, before cell, args []value) {
	at := r.pointIn(to, before)
	switch r.liveBlock(from); {
	case len(args) != len(from.Args()):
		run.Failf("a block of %d arguments is inlined with %d values", len(from.Args()), len(args))
	case at.Block == nil:
		run.Failf("a block is inlined into null")
	case encloses(from, at.Block):
		run.Failf("a block is inlined into itself")
	}
	for edge := range from.Edges() {
		run.Failf("a block is inlined while %s still branches to it", object.Describe(edge.Owner()))
	}
	for _, v := range args {
		r.liveValue(v)
	}
	w.InlineBlock(from, at, args...)
	r.markErased(from)
}

func (r *Run) inlineRegion(w rewriter, from, to region, before cell) {
	if liveRegion(from).Contains(to) {
		run.Failf("a region is inlined into itself")
	}
	w.InlineRegion(from, to, r.blockIn(to, before))
}

func (r *Run) appendBlock(to region, b block) {
	if op := liveRegion(to).Parent(); op != nil && encloses(b, op.Block()) {
		run.Failf("a block is moved into itself")
	}
	r.changer().MoveBlock(r.liveBlock(b), to, nil)
}

func (r *Run) takeBody(to, from region) {
	if liveRegion(from).Contains(liveRegion(to)) || to.Contains(from) {
		run.Failf("a region takes the body of one that it is, holds or is in")
	}
	w := r.changer()
	for b := range to.Blocks() {
		r.forget(b, func(user operation) bool { return to.Contains(user.ParentRegion()) }, "the body of a region")
	}
	for to.Last() != nil {
		w.EraseBlock(to.Last())
	}
	w.InlineRegion(from, to, nil)
}

func (r *Run) splitBlock(w rewriter, b, before cell) block {
	at := r.pointIn(b, before)
	if at.Block == nil || at.Block.Region() == nil {
		run.Failf("a block that is in no region is split")
	}
	return w.SplitBlock(at)
}
