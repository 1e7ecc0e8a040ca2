package ir

import (
	"iter"
	"slices"
)

// A Block is a list of operations, with arguments. The zero Block is empty and
// belongs to no region.
type Block struct {
	region      *Region
	prev, next  *Block
	first, last *Operation
	args        []*Value
	firstEdge   *Edge
	index       int  // in the region, if region.indexed
	ordered     bool // the order fields of the ops are valid
}

// Region returns the region that holds b, or nil.
func (b *Block) Region() *Region { return b.region }

// Parent returns the op that holds b, or nil.
func (b *Block) Parent() *Operation {
	if b.region == nil {
		return nil
	}
	return b.region.op
}

// Prev returns the block before b in its region, or nil.
func (b *Block) Prev() *Block { return b.prev }

// Next returns the block after b in its region, or nil.
func (b *Block) Next() *Block { return b.next }

// IsEntry reports whether b is the first block of a region.
func (b *Block) IsEntry() bool { return b.region != nil && b.prev == nil }

// Index returns the position of b in its region, for use in tables.
func (b *Block) Index() int {
	if r := b.region; !r.indexed {
		for i, each := 0, r.first; each != nil; i, each = i+1, each.next {
			each.index = i
		}
		r.indexed = true
	}
	return b.index
}

// First returns the first op of b, or nil.
func (b *Block) First() *Operation { return b.first }

// Last returns the last op of b, or nil.
func (b *Block) Last() *Operation { return b.last }

// Ops yields the ops of b in order. The current op may be moved or erased.
func (b *Block) Ops() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for op, next := b.first, (*Operation)(nil); op != nil; op = next {
			if next = op.next; !yield(op) {
				return
			}
		}
	}
}

// Backward is like Ops, from the last op to the first.
func (b *Block) Backward() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for op, prev := b.last, (*Operation)(nil); op != nil; op = prev {
			if prev = op.prev; !yield(op) {
				return
			}
		}
	}
}

// Ancestor returns the op of b that is or holds op, or nil.
func (b *Block) Ancestor(op *Operation) *Operation {
	for op != nil && op.block != b {
		op = op.Parent()
	}
	return op
}

// Args returns the block's arguments. The caller must not change the slice.
func (b *Block) Args() []*Value { return slices.Clip(b.args) }

// AddArg adds a last argument.
func (b *Block) AddArg(t Type, loc Location) *Value {
	both := &struct {
		Value
		argument
	}{Value{typ: t, index: uint32(len(b.args))}, argument{b, loc}}
	both.arg = &both.argument
	if b.args == nil {
		b.args = make([]*Value, 0, 4)
	}
	b.args = append(b.args, &both.Value)
	return &both.Value
}

// InsertArg adds an argument before that at index i, or last if there is none.
func (b *Block) InsertArg(i int, t Type, loc Location) *Value {
	before := b.Args()
	added := b.AddArg(t, loc)
	b.setArgs(slices.Insert(before, i, added))
	return added
}

// EraseArgs removes the arguments that erase chooses, which must have no uses.
// Each still has its old index when erase sees it.
func (b *Block) EraseArgs(erase func(*Value) bool) {
	b.setArgs(slices.DeleteFunc(slices.Clone(b.args), erase))
}

func (b *Block) setArgs(args []*Value) {
	b.args = args
	for i, arg := range args {
		arg.index = uint32(i)
	}
}

// Successors yields the successors of the block's last op.
func (b *Block) Successors() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for i := 0; b.last != nil && i < b.last.NumSuccessors() && yield(b.last.Successor(i)); i++ {
		}
	}
}

// Edges yields the edges that lead to b, the newest first. The current edge may be changed.
func (b *Block) Edges() iter.Seq[*Edge] {
	return func(yield func(*Edge) bool) {
		for e, next := b.firstEdge, (*Edge)(nil); e != nil; e = next {
			if next = e.next; !yield(e) {
				return
			}
		}
	}
}

// HasPredecessors reports whether any edge leads to b.
func (b *Block) HasPredecessors() bool { return b.firstEdge != nil }

// SinglePredecessor returns the block from which the only edge to b leads, or nil.
func (b *Block) SinglePredecessor() *Block {
	if b.firstEdge == nil || b.firstEdge.next != nil {
		return nil
	}
	return b.firstEdge.owner.block
}

// An Edge is one successor of an operation: to a block, what a Use is to a value.
type Edge struct {
	to    *Block
	owner *Operation
	index int
	next  *Edge
	link  **Edge
}

// Owner returns the op that branches.
func (e *Edge) Owner() *Operation { return e.owner }

// Index returns the position of e among its owner's successors.
func (e *Edge) Index() int { return e.index }

// Set changes the block that e leads to, which may become nil.
func (e *Edge) Set(b *Block) {
	if e.link != nil {
		if *e.link = e.next; e.next != nil {
			e.next.link = e.link
		}
	}
	e.to, e.next, e.link = b, nil, nil
	if b != nil {
		if e.next = b.firstEdge; e.next != nil {
			e.next.link = &e.next
		}
		b.firstEdge, e.link = e, &b.firstEdge
	}
}

// Ops are numbered with wide gaps, so that most insertions leave the order valid.
const (
	firstOrder = 1 << 62
	orderGap   = 1 << 32
	orderStep  = 1 << 16

	erasedOrder = 1<<64 - 1
)

func (b *Block) renumber() {
	order := uint64(firstOrder)
	for op := b.first; op != nil; op = op.next {
		op.order = order
		order += orderGap
	}
	b.ordered = true
}

// insert puts op before another op of b, or last if that is nil.
func (b *Block) insert(op, before *Operation) {
	op.block, op.next = b, before
	if before != nil {
		op.prev, before.prev = before.prev, op
	} else {
		op.prev, b.last = b.last, op
	}
	if op.prev != nil {
		op.prev.next = op
	} else {
		b.first = op
	}

	switch {
	case op.prev == nil && before == nil:
		op.order, b.ordered = firstOrder, true
	case before == nil:
		op.order = op.prev.order + orderGap
	case op.prev == nil:
		op.order = before.order - orderGap
	default:
		step := min((before.order-op.prev.order)/2, orderStep)
		op.order, b.ordered = op.prev.order+step, b.ordered && step > 0
	}
}

// unlink takes op out of its block, if it is in one.
func (op *Operation) unlink() {
	b := op.block
	if b == nil {
		return
	}
	if op.prev != nil {
		op.prev.next = op.next
	} else {
		b.first = op.next
	}
	if op.next != nil {
		op.next.prev = op.prev
	} else {
		b.last = op.prev
	}
	op.block, op.prev, op.next = nil, nil, nil
}
