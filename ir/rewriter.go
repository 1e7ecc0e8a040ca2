package ir

import "slices"

// A Rewriter creates and changes IR, and tells its Listener of each change, in
// the order in which MLIR does. It belongs to one goroutine.
type Rewriter struct {
	Listener Listener    // may be nil
	Point    InsertPoint // where new ops go

	ctx *Context
	arena
}

// NewRewriter returns a rewriter with no listener and no insertion point.
func NewRewriter(c *Context) *Rewriter { return &Rewriter{ctx: c} }

// Context returns the context in which r creates ops.
func (r *Rewriter) Context() *Context { return r.ctx }

// A Listener hears of the changes that a Rewriter makes.
type Listener interface {
	// OpInserted follows an insertion or a move. from is zero for a new op.
	OpInserted(op *Operation, from InsertPoint)
	// BlockInserted follows an insertion or a move. from is nil for a new block.
	BlockInserted(b *Block, from *Region)
	// OpModified follows a change in place.
	OpModified(op *Operation)
	// OpReplaced precedes the replacement of all uses of op's results.
	OpReplaced(op *Operation, with []*Value)
	// OpErased precedes the erasure of op, and follows that of all it held.
	OpErased(op *Operation)
	// BlockErased precedes the erasure of b, which is empty by then.
	BlockErased(b *Block)
}

// Deviate says that op is not rewritten as in MLIR 22, and why MLIR is wrong. An
// empty reason says nothing. It reaches a Listener that has a method Deviated.
func (r *Rewriter) Deviate(op *Operation, miscompile string) {
	if miscompile == "" {
		return
	}
	if l, ok := r.Listener.(interface{ Deviated(*Operation, string) }); ok {
		l.Deviated(op, miscompile)
	}
}

// A Pattern is a rewrite written in Go.
type Pattern struct {
	Name    string
	Root    string // the name of the ops to try it on; "" for all
	Benefit int    // patterns of greater benefit are tried first

	// Rewrite reports whether it changed the IR, which it does only through r.
	// New ops go before op.
	Rewrite func(r *Rewriter, op *Operation) bool
}

// An InsertPoint is a place in a block. The zero InsertPoint is nowhere.
type InsertPoint struct {
	Block  *Block
	Before *Operation // nil for the end of the block
}

// Before returns the place before op.
func Before(op *Operation) InsertPoint { return InsertPoint{op.block, op} }

// After returns the place after op.
func After(op *Operation) InsertPoint { return InsertPoint{op.block, op.next} }

// AtStart returns the place before the first op that b has now.
func AtStart(b *Block) InsertPoint { return InsertPoint{b, b.first} }

// AtEnd returns the place after all ops of b.
func AtEnd(b *Block) InsertPoint { return InsertPoint{b, nil} }

// Insert puts op, which is in no block, at r.Point, if that is anywhere.
func (r *Rewriter) Insert(op *Operation) *Operation {
	if r.Point.Block != nil {
		r.Point.Block.insert(op, r.Point.Before)
		if r.Listener != nil {
			r.Listener.OpInserted(op, InsertPoint{})
		}
	}
	return op
}

// Move moves op to another place, or out of its block if to is nowhere.
func (r *Rewriter) Move(op *Operation, to InsertPoint) {
	from := After(op)
	if to.Before != op {
		op.unlink()
		if to.Block == nil {
			return
		}
		to.Block.insert(op, to.Before)
	}
	if r.Listener != nil {
		r.Listener.OpInserted(op, from)
	}
}

// Modify calls change, which changes op in place.
func (r *Rewriter) Modify(op *Operation, change func()) {
	change()
	r.modified(op)
}

func (r *Rewriter) modified(op *Operation) {
	if r.Listener != nil {
		r.Listener.OpModified(op)
	}
}

// ReplaceUses makes every user of from use to.
func (r *Rewriter) ReplaceUses(from, to *Value) {
	r.ReplaceUsesIf(from, to, func(*Use) bool { return true })
}

// ReplaceUsesIf makes those uses of from that choose picks use to.
func (r *Rewriter) ReplaceUsesIf(from, to *Value, choose func(*Use) bool) {
	for u := range from.Uses() {
		if choose(u) {
			u.Set(to)
			r.modified(u.owner)
		}
	}
}

// ReplaceBlockUses makes every op that branches to from branch to to.
func (r *Rewriter) ReplaceBlockUses(from, to *Block) {
	for e := range from.Edges() {
		e.Set(to)
		r.modified(e.owner)
	}
}

// ReplaceResults makes the users of op's results use values, one for each.
func (r *Rewriter) ReplaceResults(op *Operation, values ...*Value) {
	if r.Listener != nil {
		r.Listener.OpReplaced(op, values)
	}
	for i, v := range values {
		r.ReplaceUses(op.results.at(i), v)
	}
}

// Replace replaces the results of op with values, and erases op.
func (r *Rewriter) Replace(op *Operation, values ...*Value) {
	r.ReplaceResults(op, values...)
	r.Erase(op)
}

// ReplaceWithNew replaces op with a new op at its location, with its result types.
func (r *Rewriter) ReplaceWithNew(op *Operation, name string, operands []*Value, attrs ...NamedAttr) *Operation {
	created := r.Build(name, op.Location(), TypesOf(op.Results()), operands, attrs...)
	r.Replace(op, created.Results()...)
	return created
}

// Erase erases op and all that it holds, users before definitions. Operands
// that still use its results become nil.
func (r *Rewriter) Erase(op *Operation) {
	for _, region := range slices.Backward(op.Regions()) {
		r.clear(region)
	}
	if r.Point.Before == op {
		r.Point.Before = op.next
	}
	if r.Listener != nil {
		r.Listener.OpErased(op)
	}
	for i := range op.NumResults() {
		op.results.at(i).ReplaceAllUsesWith(nil)
	}
	op.dropReferences()
	op.unlink()
	op.order = erasedOrder
}

// dropReferences sets the op's operands and successors to nil, so that what
// they named can be erased first. It tells no listener.
func (op *Operation) dropReferences() {
	for i := range op.NumOperands() {
		op.operands.at(i).Set(nil)
	}
	for i := range op.NumSuccessors() {
		op.SetSuccessor(i, nil)
	}
}

// clear erases the blocks of a region, successors first.
func (r *Rewriter) clear(region *Region) {
	for region.first != nil {
		seen := map[*Block]bool{}
		blocks := region.depthFirst(nil, func(b *Block) bool {
			isNew := b.region == region && !seen[b]
			seen[b] = true
			return isNew
		})
		for _, b := range blocks {
			for op := range b.Backward() {
				r.Erase(op)
			}
		}
		for _, b := range blocks {
			r.EraseBlock(b)
		}
	}
}

// CreateBlock adds an empty block to a region, before another or last if that
// is nil. New ops then go into it.
func (r *Rewriter) CreateBlock(region *Region, before *Block) *Block {
	b := new(Block)
	r.Point = AtEnd(b)
	r.MoveBlock(b, region, before)
	return b
}

// MoveBlock moves b into a region, before another block or last if that is nil.
func (r *Rewriter) MoveBlock(b *Block, region *Region, before *Block) {
	from := b.region
	if b != before {
		b.unlink()
		region.insert(b, before)
	}
	if r.Listener != nil {
		r.Listener.BlockInserted(b, from)
	}
}

// InlineRegion moves the blocks of from into to, before a block or last if that is nil.
func (r *Rewriter) InlineRegion(from, to *Region, before *Block) {
	for b := range from.Blocks() {
		r.MoveBlock(b, to, before)
	}
}

// InlineBlock moves the ops of b to another place, with values for its arguments, and erases b.
func (r *Rewriter) InlineBlock(b *Block, to InsertPoint, values ...*Value) {
	for i, v := range values {
		r.ReplaceUses(b.args[i], v)
	}
	for op := range b.Ops() {
		r.Move(op, to)
	}
	if r.Point.Block == b {
		if r.Point.Block = to.Block; r.Point.Before == nil {
			r.Point = to
		}
	}
	r.EraseBlock(b)
}

// SplitBlock moves the ops from a place onward into a new block after theirs, and returns it.
func (r *Rewriter) SplitBlock(at InsertPoint) *Block {
	tail := new(Block)
	r.MoveBlock(tail, at.Block.region, at.Block.next)
	for at.Before != nil && at.Before.block != tail {
		r.Move(at.Block.last, AtStart(tail))
	}
	return tail
}

// EraseBlock erases b and its ops. Operands and successors that still name
// anything of it become nil.
func (r *Rewriter) EraseBlock(b *Block) {
	for op := range b.Backward() {
		r.Erase(op)
	}
	for _, arg := range b.args {
		arg.ReplaceAllUsesWith(nil)
	}
	for e := range b.Edges() {
		e.Set(nil)
	}
	if r.Listener != nil {
		r.Listener.BlockErased(b)
	}
	b.unlink()
}
