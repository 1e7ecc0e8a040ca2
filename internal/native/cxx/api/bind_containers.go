package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

func (b bindings) bindContainers() {
	b.in("pdl::cells", methods{
		"size":       fn1(func(view cell) int { return len(elements(view)) }),
		"empty":      fn1(func(view cell) bool { return len(elements(view)) == 0 }),
		"begin":      fn1(func(view cell) cell { return cell{N: view.N >> 32, P: view.P} }),
		"end":        fn1(func(view cell) cell { return cell{N: view.N>>32 + uint64(len(elements(view))), P: view.P} }),
		"operator[]": fn2(elementAt),
		"front":      fn1(func(view cell) cell { return elementAt(view, 0) }),
		"back":       fn1(func(view cell) cell { return elementAt(view, len(elements(view))-1) }),
		"whole_": fn1(func(view cell) cell {
			size := uint64(len(elements(view)))
			return part(view.P, view.N>>32, size, 0, size)
		}),
		"slice_": fn3(func(view cell, from, count uint64) cell {
			return part(view.P, view.N>>32, uint64(len(elements(view))), from, count)
		}),
	})
	b["pdl::buffer::"+syntax.Constructor] = do1(func(r *Run, this cell) { *variable(this) = cell{P: r.thread.NewBuffer(0)} })
	b.in("pdl::buffer", methods{
		"push_": do2(func(r *Run, b *run.Buffer, x cell) {
			r.thread.Allocate(1, run.CellSize)
			b.Cells = append(b.Cells, x)
		}),
		"put_": do3(func(r *Run, b *run.Buffer, at int, x cell) {
			r.thread.Allocate(1, run.CellSize)
			r.thread.Step((len(b.Cells) - checkIndex(at, len(b.Cells)+1)) / movesPerStep)
			b.Cells = slices.Insert(b.Cells, at, x)
		}),
		"cut_": do3(func(r *Run, b *run.Buffer, from, count uint64) {
			part(b, 0, uint64(len(b.Cells)), from, count)
			r.thread.Step((len(b.Cells) - int(from+count)) / movesPerStep)
			b.Cells = slices.Delete(b.Cells, int(from), int(from+count))
		}),
		"take_": do2(func(_ *Run, b, other *run.Buffer) { b.Cells, other.Cells = other.Cells, nil }),
		"reserve_": do2(func(r *Run, _ cell, n uint64) {
			if n > run.MaxMemory/run.CellSize { // which is refused at once
				r.thread.Allocate(run.MaxMemory, 2)
			}
		}),
	})
	b.in("pdl", methods{
		"viewOf":       with2(viewAt),
		"keyOf":        with1(func(r *Run, x cell) cell { return r.keyOf(*variable(x)) }),
		"keyOfPointer": fn1(run.Identity),
	})
	b.in("pdl::table", methods{
		"make": with3(func(r *Run, order, inlineBuckets int, room uint64) *table {
			return newTable(r, tableOrder(order), inlineBuckets, room)
		}),
		"clone":   with1(func(r *Run, t *table) *table { return t.clone(r) }),
		"cleared": with1(func(r *Run, t *table) *table { return t.cleared(r) }),
		"reserve": do2(func(r *Run, t *table, room uint64) { t.reserve(r, room) }),
		"size":    fn1(func(t *table) int { return t.size }),
		"first":   with1(func(r *Run, t *table) cell { return t.from(r, 0) }),
		"find":    fn2(func(t *table, key cell) cell { return t.byKey[key].cell() }),
		"nth":     with2(func(r *Run, t *table, i int) cell { return t.from(r, i) }),
		"add":     with4(func(r *Run, t *table, key, entry cell, rank int) *node { return t.add(r, key, entry, rank) }),
		"remove":  do2(func(r *Run, t *table, n *node) { t.remove(r, n) }),
	})
	b.in("pdl::node", methods{
		"entry": fn1(func(at cell) cell {
			if at.P == nil {
				run.Failf("the end of a set or a map is dereferenced")
			}
			return at.P.(*node).entry
		}),
		"setEntry":   do2(func(_ *Run, n *node, entry cell) { n.entry = entry }),
		"next":       with1(func(r *Run, n *node) cell { return n.table.from(r, n.index+1) }),
		"operator==": fn2(func(a, b cell) bool { return a == b }),
	})
}

// elementAt returns a reference.
func elementAt(view cell, i int) cell {
	cells := elements(view)
	return cell{P: &cells[checkIndex(i, len(cells))]}
}

// movesPerStep is how many cells may be moved for the price of one step.
const movesPerStep = 32

// part returns a view of some of the size cells that start at an offset in a buffer.
func part(buffer any, offset, size, from, count uint64) cell {
	if from > size || count > size-from {
		run.Failf("%d elements from index %d are out of range for a size of %d", int64(count), int64(from), size)
	} else if count == 0 {
		return cell{}
	}
	return cell{N: (offset+from)<<32 | count, P: buffer}
}

func viewAt(r *Run, pointer cell, count uint64) cell {
	if buffer, ok := pointer.P.(*run.Buffer); ok {
		return part(buffer, 0, uint64(len(buffer.Cells)), pointer.N, count)
	}
	return r.snapshot(int(min(count, run.MaxMemory)), func(i int) cell {
		return *run.Target(cell{N: pointer.N + uint64(i), P: pointer.P}, scan.Pos{})
	})
}

// keyOf returns what is == in Go for equal keys: of a class or a range, the keys of its parts.
func (r *Run) keyOf(x cell) (key cell) {
	var parts []cell
	switch p := x.P.(type) {
	case *run.Object:
		parts = p.Fields
	case *run.Buffer:
		parts = elements(x)
	case *cell:
		return run.Identity(x)
	case string:
		if p != "" {
			return x
		}
	default:
		return x
	}
	for _, each := range parts {
		r.thread.Step(1)
		key = cell{P: [2]cell{key, r.keyOf(each)}}
	}
	return key
}
