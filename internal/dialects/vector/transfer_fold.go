package vector

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const ignoredMask = "it treats a masked transfer as if it moved every lane"

func foldTransferRead(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	read := transferOf(op)
	forwarded := read.forward()
	if forwarded.Value != nil {
		return forwarded
	}
	changed, miscompile := read.simplify()
	folded := shaped.InPlace(op, changed || tensor.FoldCasts(op))
	folded.Miscompile = cmp.Or(forwarded.Miscompile, miscompile)
	return folded
}

func foldTransferWrite(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	write := transferOf(op)
	copied := write.copied()
	if copied.Value != nil {
		return []ir.Folded{copied}, true
	}
	changed, miscompile := write.simplify()
	if changed {
		return nil, true // the op is folded again, and then says how MLIR differs
	}
	return []ir.Folded{{Miscompile: cmp.Or(copied.Miscompile, miscompile)}}, false
}

// simplify makes one change in place: it promises more bounds, drops a mask that is all set, or looks through a memref.cast.
func (t transfer) simplify() (changed bool, miscompile string) {
	if changed, miscompile = t.inferBounds(); changed {
		return true, miscompile
	}
	if t.mask != nil && isAllSet(t.mask) {
		t.op.SetGroup("mask")
		return true, miscompile
	}
	return memref.FoldCasts(t.op, nil), miscompile
}

// inferBounds marks the dimensions that are known to be in bounds. Those that are broadcast follow once all others are.
func (t transfer) inferBounds() (changed bool, miscompile string) {
	if !t.mayOverrun() {
		return false, ""
	}
	c, sizes, extents := t.op.Context(), shaped.Of(t.base).Dims, extentsOf(t.vector.Type())
	flags, yes, all := slices.Clone(t.inBounds()), c.BoolAttr(true), true
	for i, dim := range affinemap.Positions(t.layout) {
		if dim < 0 || flags[i] == yes {
			continue
		}
		switch start := shaped.Constant(t.indices[dim]); {
		case start == ir.Dynamic || sizes[dim] == ir.Dynamic || start+extents[i].size > sizes[dim]:
		case extents[i].scalable:
			miscompile = "it marks a scalable dimension as in bounds, which holds only if vscale is small"
		case start < 0 || start > sizes[dim]:
			miscompile = "it marks a transfer that starts out of bounds as in bounds"
		default:
			flags[i], changed = yes, true
		}
		all = all && flags[i] == yes
	}
	if all {
		flags, changed = slices.Repeat([]ir.Attribute{yes}, len(flags)), true
	}
	if changed {
		t.op.SetAttr(inBounds, c.ArrayAttr(flags...))
	}
	return changed, miscompile
}

// coincides reports whether two transfers pair the same lanes with the same elements.
func (t transfer) coincides(u transfer) bool {
	return t.layout == u.layout && t.vector.Type() == u.vector.Type() && slices.Equal(t.indices, u.indices)
}

// apart reports whether constant indices keep two chunks from overlapping.
func apart(t, u transfer, tChunk, uChunk []extent) bool {
	endsBefore := func(start int64, e extent, other int64) bool {
		return !e.scalable && start < other && uint64(other-start) >= uint64(e.size)
	}
	for dim := range t.indices {
		a, b := shaped.Constant(t.indices[dim]), shaped.Constant(u.indices[dim])
		if a != ir.Dynamic && b != ir.Dynamic && (endsBefore(a, tChunk[dim], b) || endsBefore(b, uChunk[dim], a)) {
			return true
		}
	}
	return false
}

// seemsDisjoint is MLIR's test of whether a write leaves alone what u accesses. It takes
// both for fixed-size transfers along the last dimensions, whatever their maps say.
func (t transfer) seemsDisjoint(u transfer) bool {
	if t.vector.Type() != u.vector.Type() {
		return false
	}
	rank := len(t.layout.Results)
	chunk := slices.Repeat([]extent{{size: 1}}, len(t.indices)-rank)
	for _, size := range typeOf(t.vector).Dims[:rank] {
		chunk = append(chunk, extent{size: size})
	}
	return apart(t, u, chunk, chunk)
}

// forward folds read(write(v)) -> v, past any writes elsewhere.
func (t transfer) forward() ir.Folded {
	overwritten := false
	for op := range chainBehind(t.base, TransferWrite) {
		write := transferOf(op)
		// Where a mask is clear, a read gives its padding.
		splat, _ := write.vector.Constant().(*ir.DenseAttr)
		isPadding := splat != nil && splat.IsSplat() && t.op.Context().Element(splat, 0) == t.op.Named("padding").Constant()
		sameLanes := t.mask == nil && write.mask == nil || t.mask != nil && isPadding && (write.mask == nil || write.mask == t.mask)
		switch {
		case !write.coincides(t) || !sameLanes || write.mayOverrun():
		case overwritten:
			return ir.Folded{Miscompile: "it forwards a vector past a write that may overlap it"}
		case isPartlyMasked(t.op) && t.op.Parent().Named("passthru") == nil && !isPadding:
			return ir.Folded{Miscompile: ignoredMask}
		default:
			return ir.Folded{Value: write.vector}
		}
		if !write.seemsDisjoint(t) {
			break
		}
		overwritten = overwritten || !apart(write, t, write.chunk(), t.chunk())
	}
	return ir.Folded{}
}

// copied folds write(read(a), b) -> a, if a is b or all of it is copied.
func (t transfer) copied() ir.Folded {
	op := t.vector.DefinedBy(TransferRead)
	if op == nil || t.op.NumResults() == 0 {
		return ir.Folded{}
	}
	read := transferOf(op)
	switch unmasked := read.mask == nil && t.mask == nil; {
	case unmasked && read.base == t.base && read.coincides(t):
	case read.base.Type() != t.base.Type() || !read.isWhole() || !t.isWhole():
		return ir.Folded{}
	case read.mask != nil && !isAllSet(read.mask),
		read.base != t.base && (t.mask != nil && !isAllSet(t.mask) || isPartlyMasked(t.op)):
		return ir.Folded{Miscompile: ignoredMask}
	}
	return ir.Folded{Value: read.base}
}

// startsAtOrigin reports whether every index is known to be 0.
func (t transfer) startsAtOrigin() bool {
	return shaped.All(t.indices, func(v *ir.Value) bool { return shaped.Constant(v) == 0 })
}

// isWhole reports whether, but for masks, the vector is all of the base, in order.
func (t transfer) isWhole() bool {
	return len(t.layout.Results) > 0 && affinemap.IsMinorIdentity(t.layout) && !t.mayOverrun() &&
		slices.Equal(typeOf(t.vector).Dims, shaped.Of(t.base).Dims) && t.startsAtOrigin()
}

// rearrangeWritten rewrites read(write(v)) -> transpose(broadcast(v)), if both access the same elements.
func rearrangeWritten(r *ir.Rewriter, op *ir.Operation) bool {
	read := transferOf(op)
	producer := read.base.DefinedBy(TransferWrite)
	if producer == nil {
		return false
	}
	write, sameSize := transferOf(producer), func(a, b extent) bool { return a.size == b.size }
	if read.mask != nil || write.mask != nil || read.mayOverrun() || write.mayOverrun() ||
		!slices.Equal(read.indices, write.indices) || !slices.EqualFunc(read.chunk(), write.chunk(), sameSize) {
		return false
	}

	// order has the dimensions of the result that are broadcast, and then those that were written.
	var order []int64
	readDims, writtenDims := affinemap.Positions(read.layout), affinemap.Positions(write.layout)
	for i, dim := range readDims {
		if !slices.Contains(writtenDims, dim) {
			order = append(order, int64(i))
		}
	}
	for _, dim := range writtenDims {
		order = append(order, int64(slices.Index(readDims, dim)))
	}
	t := typeOf(read.vector)
	switch {
	case slices.Contains(order, -1):
		return false
	case maskOf(op) != nil:
		return rewrite.Decline(r, op, ignoredMask)
	case !slices.Equal(read.chunk(), write.chunk()) || t.Elem != typeOf(write.vector).Elem || isVector(shaped.Of(read.base).Elem):
		return rewrite.Decline(r, op, "it broadcasts a vector to a type that does not hold the same elements")
	}

	c := r.Context()
	v := rewrite.Value(r, Broadcast, op.Location(), typeWith(c, shaped.Pick(extentsOf(t), order), t.Elem), []*ir.Value{write.vector})
	r.ReplaceWithNew(op, Transpose, []*ir.Value{v}, ir.NamedAttr{Name: "permutation", Value: c.IntArrayAttr(64, affinemap.InvertOrder(order)...)})
	return true
}

func transferWritePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldWaw", Rewrite: skipOverwritten},
		ir.Pattern{Name: "SwapExtractSliceOfTransferWrite", Root: tensor.InsertSlice, Rewrite: writeIntoSlice})
}

// skipOverwritten takes a write that op overwrites out of the chain that leads to op.
func skipOverwritten(r *ir.Rewriter, op *ir.Operation) bool {
	write := transferOf(op)
	next := op
	for producer := range chainBehind(write.base, TransferWrite) {
		earlier := transferOf(producer)
		if earlier.coincides(write) && earlier.mask == write.mask {
			if isPartlyMasked(op) {
				return rewrite.Decline(r, op, ignoredMask)
			}
			if producer == op || earlier.base.DefiningOp() == producer { // a cycle, in a graph
				return false
			}
			r.Modify(next, func() { next.SetGroup("base", earlier.base) })
			return true
		}
		if !earlier.seemsDisjoint(write) || !producer.Result(0).HasOneUse() {
			break
		}
		next = producer
	}
	return false
}

// writeIntoSlice rewrites insert_slice(extract_slice(write(v, _)), dest) -> insert_slice(write(v, extract_slice(dest)), dest),
// if v fills the tensor that it was written to. That can be bufferized in place.
func writeIntoSlice(r *ir.Rewriter, insert *ir.Operation) bool {
	source := insert.Operand(0)
	extract := source.DefinedBy(tensor.ExtractSlice)
	if extract == nil || !source.HasOneUse() || extract.Operand(0).DefinedBy(TransferWrite) == nil || !extract.Operand(0).HasOneUse() {
		return false
	}
	write, from, to := transferOf(extract.Operand(0).DefiningOp()), shaped.SliceOf(extract), shaped.SliceOf(insert)
	rank, sizes := len(write.layout.Results), shaped.Of(write.base).Dims
	fills := func(dim, size int64) bool { return sizes[dim] == size }
	if !from.IsPrefix() || !to.Strides.AllAre(1) || !slices.EqualFunc(from.Sizes.Entries(), to.Sizes.Entries(), shaped.Index.Same) ||
		shaped.Of(source).Rank() != rank || write.mask != nil || !write.startsAtOrigin() ||
		!slices.EqualFunc(affinemap.Positions(write.layout), typeOf(write.vector).Dims, fills) {
		return false
	}
	if len(sizes) != rank {
		return rewrite.Decline(r, insert, "it writes to a slice with more indices than that has dimensions")
	}

	c := r.Context()
	slice := tensor.NewExtractSlice(r, extract.Location(), source.Type(), insert.Operand(1), to)
	s := &ir.OpState{Name: write.op.Name(), Loc: write.op.Location(), Types: []ir.Type{slice.Type()}}
	s.AddGroups([]*ir.Value{write.vector}, []*ir.Value{slice}, write.indices, nil)
	s.Set(permutationMap, write.layout)
	s.Set(inBounds, mayOverrunAll(c, rank))
	written := r.Create(s).Result(0)
	r.Modify(insert, func() { insert.SetOperand(0, written) })
	return true
}
