package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// A tableOrder is the prelude's pdl::Order.
type tableOrder uint8

const (
	byInsertion tableOrder = iota
	bySorting
	byBucket       // as in a DenseMap of integers
	byMixedBucket  // and in one of unsigned longs
	byStringBucket // as in a StringMap
)

// A table is any set or map. What a project prints may depend on the order of a
// hash table, so one of integers or strings keeps its entries in the buckets where LLVM would.
type table struct {
	order         tableOrder
	inlineBuckets int            // of a SmallDenseMap
	byKey         map[cell]*node // empty if it is sorted
	slots         []*node        // in order, with gaps
	size          int
	holes         int // how many slots have a node that was removed
}

type node struct {
	table      *table
	key, entry cell
	index      int
	removed    bool
}

func (n *node) cell() cell {
	if n == nil {
		return cell{}
	}
	return cell{P: n}
}

// from returns the first node that is in slot i or after it.
func (t *table) from(r *Run, i int) cell {
	for ; i < len(t.slots); i++ {
		if n := t.slots[i]; n != nil && !n.removed {
			return n.cell()
		} else if i%movesPerStep == 0 {
			r.thread.Step(1)
		}
	}
	return cell{}
}

func (t *table) add(r *Run, key, entry cell, rank int) *node {
	r.thread.Allocate(8, run.CellSize)
	n := &node{table: t, key: key, entry: entry, index: len(t.slots)}
	if t.size++; t.order == bySorting {
		t.slots = slices.Insert(t.slots, rank, n)
		t.renumber(r, rank)
		return n
	}
	if t.byKey[key] = n; t.order == byInsertion {
		t.slots = append(t.slots, n)
		return n
	}
	t.addToBuckets(r, n)
	return n
}

func (t *table) renumber(r *Run, from int) {
	r.thread.Step((len(t.slots) - from) / movesPerStep)
	for i := from; i < len(t.slots); i++ {
		t.slots[i].index = i
	}
}

// clone returns a table with the same entries in the same slots. That of an empty StringMap has none.
func (t *table) clone(r *Run) *table {
	if t.order == byStringBucket && t.size == 0 {
		return newTable(r, t.order, 0, 0)
	}
	r.thread.Allocate(8*t.size+len(t.slots), run.CellSize)
	clone := *t
	clone.byKey, clone.slots = make(map[cell]*node, len(t.byKey)), make([]*node, len(t.slots))
	for i, n := range t.slots {
		if n == nil {
			continue
		}
		clone.slots[i] = &node{&clone, n.key, n.entry, n.index, n.removed}
		if !n.removed && t.order != bySorting {
			clone.byKey[n.key] = clone.slots[i]
		}
	}
	return &clone
}

// remove leaves n able to find the next node.
func (t *table) remove(r *Run, n *node) {
	if n.removed || n.table != t {
		run.Failf("an iterator is used after its entry was erased")
	}
	n.removed = true
	if t.size--; t.order != bySorting {
		delete(t.byKey, n.key)
		t.holes++
		return
	}
	t.slots = slices.Delete(t.slots, n.index, n.index+1)
	t.renumber(r, n.index)
	n.index--
}
