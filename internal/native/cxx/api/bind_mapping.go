package api

import (
	"maps"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A mapping is an IRMapping: it leads from values, blocks and ops to those that stand for them.
type mapping struct {
	to   map[cell]cell
	keys []cell // in the order of insertion
}

func (b bindings) bindMapping() {
	b.in("mlir::IRMapping", methods{
		"make_": with0(func(*Run) *mapping { return &mapping{to: map[cell]cell{}} }),
		"copy_": with1(func(r *Run, m *mapping) *mapping {
			r.thread.Allocate(len(m.keys), 3*run.CellSize)
			return &mapping{maps.Clone(m.to), slices.Clone(m.keys)}
		}),
		"put_": do3(func(r *Run, m *mapping, from, to cell) {
			r.thread.Allocate(3, run.CellSize)
			m.put(cell{P: held(from)}, cell{P: held(to)})
		}),
		"get_": fn2(func(m *mapping, from cell) cell { return m.to[cell{P: held(from)}] }),
		"has_": fn2(func(m *mapping, from cell) bool { _, has := m.to[cell{P: held(from)}]; return has }),
		"erase_": do2(func(r *Run, m *mapping, from cell) {
			m.eraseIf(r, func(key cell) bool { return key.P == held(from) })
		}),
		"clear":   do1(func(r *Run, m *mapping) { m.eraseIf(r, holds[value]) }), // as in MLIR, the blocks and ops stay
		"values_": with1(keysOf[value]), "blocks_": with1(keysOf[block]), "ops_": with1(keysOf[operation]),
	})
	b.in("mlir::OpBuilder", methods{
		"clone": with3(func(r *Run, w rewriter, op operation, m *mapping) operation {
			values := new(ir.Mapping)
			m.selectFor(r, op, values)
			if at := r.placed(w).Point.Block; at != nil && at.Parent() != nil && (at.Parent() == op || op.Contains(at.Parent())) {
				// The copy is noted beside the original, so that must stay as it is until then.
				clone := ir.NewRewriter(r.Context).Clone(op, values)
				m.noteOp(op, clone, values)
				return w.Insert(clone)
			}
			clone := w.Clone(op, values)
			m.noteOp(op, clone, values)
			return clone
		}),
		// to has no blocks yet.
		"cloneRegion_": do4(func(r *Run, w rewriter, from, to region, m *mapping) {
			values := new(ir.Mapping)
			m.selectIn(r, liveRegion(from), values)
			w.CloneRegion(from, to, values)
			m.noteRegion(from, to, values)
		}),
	})
}

func holds[T value | block | operation](key cell) bool {
	_, ok := key.P.(T)
	return ok
}

func keysOf[T value | block | operation](r *Run, m *mapping) cell {
	keys := slices.DeleteFunc(slices.Clone(m.keys), func(key cell) bool { return !holds[T](key) })
	return ViewOf(r, keys)
}

func (m *mapping) put(from, to cell) {
	if _, has := m.to[from]; !has {
		m.keys = append(m.keys, from)
	}
	m.to[from] = to
}

func (m *mapping) eraseIf(r *Run, erased func(key cell) bool) {
	r.thread.Step(len(m.keys) / movesPerStep)
	m.keys = slices.DeleteFunc(m.keys, erased)
	maps.DeleteFunc(m.to, func(key, _ cell) bool { return erased(key) })
}

// selectFor adds to values the entries that a copy of op needs, and pays for that copy.
func (m *mapping) selectFor(r *Run, op operation, values *ir.Mapping) {
	r.thread.Allocate(1, opSize)
	m.selectValues(op.Operands(), values)
	for _, each := range op.Regions() {
		m.selectIn(r, each, values)
	}
}

func (m *mapping) selectIn(r *Run, in region, values *ir.Mapping) {
	for b := range in.Blocks() {
		m.selectValues(b.Args(), values)
		for op := range b.Ops() {
			m.selectFor(r, op, values)
		}
	}
}

func (m *mapping) selectValues(wanted []value, values *ir.Mapping) {
	for _, v := range wanted {
		if to, has := m.to[cell{P: v}]; has {
			values.Set(v, orNull[value](to))
		}
	}
}

// noteOp maps op and all that it holds to their copies, and gives the copy the successors that are mapped.
func (m *mapping) noteOp(op, clone operation, values *ir.Mapping) {
	m.put(cell{P: op}, cell{P: clone})
	for i := range op.NumSuccessors() {
		if to := orNull[block](m.to[cell{P: op.Successor(i)}]); to != nil && clone.Successor(i) == op.Successor(i) {
			clone.SetSuccessor(i, to)
		}
	}
	for i, each := range op.Regions() {
		m.noteRegion(each, clone.Region(i), values)
	}
	m.noteValues(op.Results(), values)
}

func (m *mapping) noteRegion(from, to region, values *ir.Mapping) {
	for b, copied := from.Entry(), to.Entry(); b != nil; b, copied = b.Next(), copied.Next() {
		m.put(cell{P: b}, cell{P: copied})
		m.noteValues(b.Args(), values)
		for op, clone := b.First(), copied.First(); clone != nil; op, clone = op.Next(), clone.Next() {
			m.noteOp(op, clone, values)
		}
	}
}

func (m *mapping) noteValues(originals []value, values *ir.Mapping) {
	for _, v := range originals {
		m.put(cell{P: v}, cell{P: object.Of(values.Get(v))})
	}
}
