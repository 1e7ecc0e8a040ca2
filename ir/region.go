package ir

import "iter"

// A Region is a list of blocks. The zero Region is empty and belongs to no op.
type Region struct {
	op          *Operation
	first, last *Block
	count       int
	indexed     bool // the index fields of the blocks are valid
}

// Parent returns the op that holds r, or nil.
func (r *Region) Parent() *Operation { return r.op }

// ParentRegion returns the region that holds the op that holds r, or nil.
func (r *Region) ParentRegion() *Region {
	if r.op == nil {
		return nil
	}
	return r.op.ParentRegion()
}

// Contains reports whether other is r, or is nested in it.
func (r *Region) Contains(other *Region) bool {
	for other != nil && other != r {
		other = other.ParentRegion()
	}
	return other != nil
}

// IsGraph reports whether values of r may be used before they are defined. So
// they may in the single block of an unregistered op.
func (r *Region) IsGraph() bool { return r.count <= 1 && r.op != nil && r.op.MayHave(GraphRegions) }

// NumBlocks returns the number of blocks.
func (r *Region) NumBlocks() int { return r.count }

// Entry returns the first block, or nil.
func (r *Region) Entry() *Block { return r.first }

// Last returns the last block, or nil.
func (r *Region) Last() *Block { return r.last }

// Blocks yields the blocks of r in order. The current block may be moved or erased.
func (r *Region) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for b, next := r.first, (*Block)(nil); b != nil; b = next {
			if next = b.next; !yield(b) {
				return
			}
		}
	}
}

// Append adds b, which is in no region, as the last block and returns it. It tells no listener.
func (r *Region) Append(b *Block) *Block {
	r.insert(b, nil)
	return b
}

// TakeBody moves the blocks of from to the end of r. It tells no listener.
func (r *Region) TakeBody(from *Region) {
	for b := range from.Blocks() {
		b.unlink()
		r.insert(b, nil)
	}
}

// insert puts b before another block of r, or last if that is nil.
func (r *Region) insert(b, before *Block) {
	b.region, b.next = r, before
	if before != nil {
		b.prev, before.prev = before.prev, b
	} else {
		b.prev, r.last = r.last, b
	}
	if b.prev != nil {
		b.prev.next = b
	} else {
		r.first = b
	}
	b.index = r.count
	r.indexed = before == nil && (r.indexed || r.count == 0)
	r.count++
}

// unlink takes b out of its region, if it is in one.
func (b *Block) unlink() {
	r := b.region
	if r == nil {
		return
	}
	if b.prev != nil {
		b.prev.next = b.next
	} else {
		r.first = b.next
	}
	if b.next != nil {
		b.next.prev = b.prev
	} else {
		r.last = b.prev
	}
	r.count--
	r.indexed = false
	b.region, b.prev, b.next = nil, nil, nil
}
