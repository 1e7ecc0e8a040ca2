package api

import (
	"math/bits"

	"github.com/pdl-opt/pdl-opt/internal/base/xxh3"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// The order of a hash table depends on how many buckets it has, and so on all that LLVM does to size it.

const (
	leastGrown   = 64 // buckets of a DenseMap, once it has had to grow
	firstStrings = 16 // and of a StringMap that was given no size
)

func (t *table) hasBuckets() bool { return t.order >= byBucket }

// newTable returns an empty table with room for so many entries.
func newTable(r *Run, order tableOrder, inlineBuckets int, room uint64) *table {
	t := &table{order: order, inlineBuckets: inlineBuckets, byKey: map[cell]*node{}}
	if t.hasBuckets() {
		t.rehash(r, max(inlineBuckets, bucketsFor(room)))
	}
	return t
}

// bucketsFor returns how many buckets hold so many entries without growing.
func bucketsFor(entries uint64) int {
	if entries == 0 {
		return 0
	}
	return 1 << bits.Len64(min(entries, run.MaxMemory/4)*4/3+1)
}

func (t *table) reserve(r *Run, room uint64) {
	if buckets := bucketsFor(room); t.hasBuckets() && buckets > len(t.slots) {
		t.grow(r, buckets)
	}
}

// cleared returns t without its entries. A DenseMap that was mostly empty shrinks.
func (t *table) cleared(r *Run) *table {
	empty, buckets := newTable(r, t.order, t.inlineBuckets, 0), len(t.slots)
	switch {
	case !t.hasBuckets():
	case t.size == 0 && (t.holes == 0 || t.order == byStringBucket):
		return t
	case t.order == byStringBucket || 4*t.size >= buckets || buckets <= leastGrown:
		empty.rehash(r, buckets)
	case t.size > 0:
		empty.grow(r, 2<<bits.Len(uint(t.size-1)))
	}
	return empty
}

// addToBuckets places a node that t.size counts already.
func (t *table) addToBuckets(r *Run, n *node) {
	if t.order != byStringBucket {
		if buckets := len(t.slots); 4*t.size >= 3*buckets {
			t.grow(r, 2*buckets)
		} else if t.isClogged() {
			t.grow(r, buckets)
		}
		t.place(r, n)
		return
	}
	if len(t.slots) == 0 {
		t.rehash(r, firstStrings)
	}
	if t.place(r, n); 4*t.size > 3*len(t.slots) {
		t.rehash(r, 2*len(t.slots))
	} else if t.isClogged() {
		t.rehash(r, len(t.slots))
	}
}

// isClogged reports whether few buckets have never been used.
func (t *table) isClogged() bool { return len(t.slots)-t.size-t.holes <= len(t.slots)/8 }

// grow gives a DenseMap at least so many buckets, which are a power of two or none.
func (t *table) grow(r *Run, buckets int) {
	if 0 < buckets && buckets <= t.inlineBuckets {
		t.rehash(r, t.inlineBuckets)
	} else {
		t.rehash(r, max(leastGrown, buckets))
	}
}

func (t *table) rehash(r *Run, buckets int) {
	r.thread.Allocate(buckets, bits.UintSize/8)
	old := t.slots
	t.slots, t.holes = make([]*node, buckets), 0
	for _, n := range old {
		if n != nil && !n.removed {
			t.place(r, n)
		}
	}
}

// place probes quadratically for a bucket that is free.
func (t *table) place(r *Run, n *node) {
	mask := len(t.slots) - 1
	n.index = int(t.hash(r, n.key)) & mask
	for stride := 1; t.slots[n.index] != nil && !t.slots[n.index].removed; stride++ {
		r.thread.Step(1)
		n.index = (n.index + stride) & mask
	}
	if t.slots[n.index] != nil {
		t.holes--
	}
	t.slots[n.index] = n
}

func (t *table) hash(r *Run, key cell) uint64 {
	switch t.order {
	case byStringBucket:
		text, _ := key.P.(string)
		r.thread.Step(len(text) / 256)
		return xxh3.Sum(text)
	case byMixedBucket:
		mixed := key.N * 0xbf58476d1ce4e5b9
		return mixed ^ mixed>>31
	}
	return key.N * 37
}
