package vector

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func subscriptAttr(c *ir.Context, name string, numbers []int64) ir.NamedAttr {
	elems := make([]ir.Attribute, len(numbers))
	for i, n := range numbers {
		elems[i] = c.IntAttr(c.IntType(64), n)
	}
	return ir.NamedAttr{Name: name, Value: c.ArrayAttr(elems...)}
}

func foldExtractSlice(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	return firstOf(op, constants, shaped.FoldSameType, foldSliceOfInsertedSlices, foldSliceOfConstant)
}

// extract_strided_slice(insert_strided_slice(x, _)) -> extract_strided_slice(x), past slices that are inserted elsewhere
func foldSliceOfInsertedSlices(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	wanted := windowOf(op)
	spelled, isOverwritten := wanted.leading(len(subscripts(op, "offsets"))), false
	for insertion := range chainBehind(op.Operand(0), InsertStridedSlice) {
		switch inserted, slice := windowOf(insertion), insertion.Operand(0); {
		case len(dimsOf(slice)) != len(wanted.sizes):
			return ir.Folded{}
		case !inserted.contains(spelled.corner()):
			isOverwritten = isOverwritten || inserted.overlaps(wanted)
		case !inserted.contains(spelled) || slice == op.Operand(0):
			return ir.Folded{}
		case !inserted.contains(wanted):
			return ir.Folded{Miscompile: leavesInvalidOp}
		case isOverwritten:
			return ir.Folded{Miscompile: "it looks past an inserted slice that overlaps the extracted one"}
		default:
			op.SetOperand(0, slice)
			op.SetAttr("offsets", subscriptAttr(op.Context(), "offsets", inserted.toLocal(spelled.offsets)).Value)
			return shaped.InPlace(op, true)
		}
	}
	return ir.Folded{}
}

// extract_strided_slice(constant) -> constant
func foldSliceOfConstant(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if dense := denseOf(op.Operand(0), constants[0]); dense != nil {
		return ir.Folded{Constant: picked(op.Context(), op.Result(0).Type(), dense, windowOf(op).elements(dimsOf(op.Operand(0))))}
	}
	return ir.Folded{}
}

func extractSlicePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "StridedSliceCreateMaskFolder", Rewrite: sliceCreateMask},
		ir.Pattern{Name: "StridedSliceConstantMaskFolder", Rewrite: sliceConstantMask},
		ir.Pattern{Name: "StridedSliceBroadcast", Rewrite: sliceBroadcast},
		ir.Pattern{Name: "StridedSliceSplat", Rewrite: keepSplat(1)},
		ir.Pattern{Name: "ContiguousExtractStridedSliceToExtract", Rewrite: extractContiguousSlice})
}

// extract_strided_slice(create_mask(n)) -> create_mask(n - offset)
func sliceCreateMask(r *ir.Rewriter, op *ir.Operation) bool {
	mask := op.Operand(0).DefinedBy(CreateMask)
	if mask == nil {
		return false
	}
	bounds, offsets := mask.Operands(), subscripts(op, "offsets")
	for i, offset := range offsets {
		if leastValue(bounds[i]) < math.MinInt64+offset {
			return rewrite.Decline(r, op, "it takes the offset from a bound that may be so far below 0 as to wrap, which turns a false mask true")
		}
	}
	for i, offset := range offsets {
		amount := shaped.Index{Static: offset}.Materialize(r, op.Location())
		bounds[i] = rewrite.Value(r, arith.SubI, op.Location(), nil, []*ir.Value{bounds[i], amount})
	}
	return replaceBy(r, op, CreateMask, bounds...)
}

// leastValue returns a number that an index is known not to be below.
func leastValue(v *ir.Value) int64 {
	if n, ok := v.Constant().(*ir.IntegerAttr); ok {
		return n.Int64()
	}
	if op := v.DefiningOp(); op != nil && interfaces.ShapedDim.In(op.Interfaces()) {
		return 0
	}
	return math.MinInt64
}

// extract_strided_slice(constant_mask) -> constant_mask
func sliceConstantMask(r *ir.Rewriter, op *ir.Operation) bool {
	mask := op.Operand(0).DefinedBy(ConstantMask)
	if mask == nil {
		return false
	}
	bounds, w := shaped.Ints(mask, maskDimSizes), windowOf(op)
	for i, bound := range bounds {
		bounds[i] = max(0, min(bound, w.end(i))-w.offsets[i])
	}
	if slices.Contains(bounds, 0) {
		clear(bounds)
	}
	return replaceByConstantMask(r, op, bounds)
}

// extract_strided_slice(broadcast(x)) -> broadcast(x), or broadcast(extract_strided_slice(x))
func sliceBroadcast(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := op.Operand(0).DefinedBy(Broadcast)
	if broadcast == nil {
		return false
	}
	source, w := broadcast.Operand(0), windowOf(op)
	dims := dimsOf(source)
	offsets, sizes := lastOf(w.offsets, len(dims)), lastOf(w.sizes, len(dims))
	for i, size := range dims {
		if size == 1 {
			offsets[i], sizes[i] = 0, 1
		}
	}
	if !slices.Equal(sizes, dims) {
		c, t := r.Context(), typeOf(source)
		spelled := len(subscripts(op, "offsets")) - (len(w.sizes) - len(dims))
		source = rewrite.Value(r, ExtractStridedSlice, op.Location(), c.VectorType(sizes, t.Elem, t.Scalable), []*ir.Value{source},
			subscriptAttr(c, "offsets", offsets[:spelled]), subscriptAttr(c, "sizes", sizes[:spelled]),
			subscriptAttr(c, "strides", slices.Repeat([]int64{1}, spelled)))
	}
	return replaceBy(r, op, Broadcast, source)
}

// extract_strided_slice(x) -> shape_cast(extract(x)), for a slice that is one whole part
func extractContiguousSlice(r *ir.Rewriter, op *ir.Operation) bool {
	source, sizes := typeOf(op.Operand(0)), subscripts(op, "sizes")
	indices := 0
	for indices < len(sizes) && sizes[indices] == 1 {
		indices++
	}
	// The last size that is spelled stays in the part if it can.
	if indices == len(sizes) && indices > 0 && source.Dims[indices-1] == 1 {
		indices--
	}
	if isScalable(source) || shaped.KeepsType(op) || indices == source.Rank() || !slices.Equal(sizes[indices:], source.Dims[indices:len(sizes)]) {
		return false
	}
	part := rewrite.Value(r, Extract, op.Location(), nil, op.Operands(), positionAttr(r.Context(), subscripts(op, "offsets")[:indices]))
	return replaceBy(r, op, ShapeCast, part)
}

func positionAttr(c *ir.Context, position []int64) ir.NamedAttr {
	return ir.NamedAttr{Name: "static_position", Value: c.IntArrayAttr(64, position...)}
}

func insertSlicePatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "FoldInsertStridedSliceSplat", Rewrite: dropInsertionIf(func(op *ir.Operation) bool { return sharedScalar(op, 2) != nil })},
		ir.Pattern{Name: "FoldInsertStridedSliceOfExtract", Rewrite: dropInsertionIf(putsSliceBack)},
		ir.Pattern{Name: "InsertStridedSliceConstantFolder", Rewrite: insertConstantSlice})
}

// dropInsertionIf returns the rewrite insert_strided_slice(_, v) -> v.
func dropInsertionIf(changesNothing func(*ir.Operation) bool) func(*ir.Rewriter, *ir.Operation) bool {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		if !changesNothing(op) || op.Operand(1) == op.Result(0) {
			return false
		}
		r.Replace(op, op.Operand(1))
		return true
	}
}

func putsSliceBack(op *ir.Operation) bool {
	slice := op.Operand(0).DefinedBy(ExtractStridedSlice)
	return slice != nil && slice.Operand(0) == op.Operand(1) && slice.Attr("offsets") == op.Attr("offsets")
}

// insert_strided_slice(constant, constant) -> constant
func insertConstantSlice(r *ir.Rewriter, op *ir.Operation) bool {
	constants, total := rewrite.Constants(op), volumeIn(op.Operand(1))
	if slices.Contains(constants, nil) || slices.ContainsFunc(constants, ub.IsPoison) ||
		total.vscale > 0 || total.count > maxSharedConstant && !op.Operand(1).HasOneUse() {
		return false
	}
	part, dest := denseOf(op.Operand(0), constants[0]), denseOf(op.Operand(1), constants[1])
	if part == nil || dest == nil {
		return rewrite.Decline(r, op, misreadsConstant)
	}
	result := overwritten(op, dest, part)
	if result != nil {
		r.Replace(op, arith.NewConstant(r, op.Location(), result))
	}
	return result != nil
}
