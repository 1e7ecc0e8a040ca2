package vector

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

const readsMissingIndex = "it reads a dimension or an index that is not there, and may crash"

func foldExtract(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	position := positionOf(op).Static
	switch {
	case len(position) == 0 && shaped.KeepsType(op):
		return ir.Folded{Value: op.Operand(0)}
	case ub.IsPoison(constants[0]) || slices.Contains(position, poisonIndex):
		return foldToPoison(op.Context())
	}
	changed := absorbConstantIndices(op, constants)
	rest := func(op *ir.Operation, _ []ir.Attribute) ir.Folded { return shaped.InPlace(op, changed) }
	if op.NumOperands() > 1 {
		return firstOf(op, constants, foldExtractOfConstant, foldExtractOfBroadcast, rest)
	}
	return firstOf(op, constants, foldExtractOfConstant, foldExtractOfExtracts, foldExtractOfInserts, foldExtractOfBroadcast,
		foldExtractOfShuffle, foldExtractOfShapeCast, foldExtractOfSlice, foldExtractOfInsertedSlices, foldExtractOfElements, rest)
}

// absorbConstantIndices makes the constant indices of an extract or an insert static, where they are in bounds.
func absorbConstantIndices(op *ir.Operation, constants []ir.Attribute) (changed bool) {
	position, dims := positionOf(op), typeOf(baseOf(op)).Dims
	entries, indices := position.Entries(), lastOf(constants, len(position.Values))
	for i, entry := range entries {
		if entry.Value == nil {
			continue
		}
		if n, ok := indices[0].(*ir.IntegerAttr); ok && isIndexBelow(n.Int64(), dims[i]) {
			entries[i], changed = shaped.Index{Static: n.Int64()}, true
		}
		indices = indices[1:]
	}
	if changed {
		setPosition(op, shaped.ListOf(entries), op.Operands()[:op.NumOperands()-len(position.Values)]...)
	}
	return changed
}

func setPosition(op *ir.Operation, position shaped.List, vectors ...*ir.Value) {
	op.SetOperands(slices.Concat(vectors, position.Values)...)
	op.SetAttr("static_position", position.Attr(op.Context()))
}

// redirect makes op extract from another vector, if it would be valid then.
func redirect(op *ir.Operation, source *ir.Value, position []int64, dynamic ...*ir.Value) ir.Folded {
	t, list := typeOf(source), shaped.List{Static: position, Values: dynamic}
	if t == nil || len(position) > t.Rank() || !standsFor(op.Result(0).Type(), partType(op.Context(), t, len(position))) ||
		verifyPosition(op, list, t, "") != nil {
		return ir.Folded{Miscompile: leavesInvalidOp}
	}
	if source == op.Operand(0) { // in a graph region
		return ir.Folded{}
	}
	setPosition(op, list, source)
	return shaped.InPlace(op, true)
}

// startOf returns the offset of what an extract or an insert picks at a static position. ok is false
// if a poison index, which the next fold will see, takes that out of the vector.
func startOf(op *ir.Operation) (offset int64, ok bool) {
	offset = offsetOf(positionOf(op).Static, typeOf(baseOf(op)).Dims)
	return offset, offset >= 0
}

// extract(constant) -> constant
func foldExtractOfConstant(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	c, t, dense := op.Context(), op.Result(0).Type(), denseOf(op.Operand(0), constants[0])
	if dense == nil {
		return ir.Folded{}
	}
	if dense.IsSplat() {
		return ir.Folded{Constant: picked(c, t, dense, slices.Values([]int64{0}))}
	}
	if _, ok := startOf(op); !ok || op.NumOperands() > 1 {
		return ir.Folded{}
	}
	return ir.Folded{Constant: picked(c, t, dense, windowOf(op).elements(typeOf(op.Operand(0)).Dims))}
}

// extract(extract(x, i), j) -> extract(x, i, j)
func foldExtractOfExtracts(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	source, position := op.Operand(0), positionOf(op).Static
	for inner := range chainBehind(source, Extract) {
		if inner.NumOperands() > 1 {
			return ir.Folded{}
		}
		source, position = inner.Operand(0), append(positionOf(inner).Static, position...)
	}
	if source == op.Operand(0) || source.DefinedBy(Extract) != nil {
		return ir.Folded{}
	}
	return redirect(op, source, position)
}

// foldExtractOfInserts follows a part back through transposes, and inserts elsewhere, to where it came from.
func foldExtractOfInserts(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	source, position := op.Operand(0), positionOf(op).Static
	// Each dimension of the part has a label, which is no index. The labels must end up last, and in order.
	labels := make([]int64, typeOf(source).Rank()-len(position))
	for i := range labels {
		labels[i] = poisonIndex - 1 - int64(i)
	}
	position = append(position, labels...)
	takeFrom := func(v *ir.Value, position []int64) ir.Folded {
		if indices := len(position) - len(labels); v != op.Operand(0) && slices.Equal(position[indices:], labels) {
			return redirect(op, v, position[:indices])
		}
		return ir.Folded{}
	}

	for inner := range chainBehind(source, Insert, Transpose) {
		source = baseOf(inner)
		if inner.Is(Transpose) {
			position = unpermuted(position, permutationOf(inner))
			continue
		}
		switch at, part := positionOf(inner).Static, inner.Operand(0); {
		case areApart(at, position):
			continue
		case !slices.Equal(at, position[:len(at)]):
			return ir.Folded{}
		case !slices.Equal(position[len(at):], labels):
			return takeFrom(part, position[len(at):])
		case part.Type() != op.Result(0).Type():
			return ir.Folded{Miscompile: "it folds to a value of another type"}
		default:
			return ir.Folded{Value: part}
		}
	}
	if source.DefinedBy(Insert) != nil || source.DefinedBy(Transpose) != nil {
		return ir.Folded{}
	}
	return takeFrom(source, position)
}

// areApart reports whether a position differs from a longer one in an index that both know.
func areApart(short, long []int64) bool {
	for i, index := range short {
		if index >= 0 && long[i] >= 0 && index != long[i] {
			return true
		}
	}
	return false
}

// broadcastLike returns the op behind v if that is a broadcast, or a shape_cast that adds leading ones.
func broadcastLike(v *ir.Value) *ir.Operation {
	if cast := v.DefinedBy(ShapeCast); cast != nil && endsWith(typeOf(v).Dims, typeOf(cast.Operand(0)).Dims) {
		return cast
	}
	return v.DefinedBy(Broadcast)
}

// extract(broadcast(x)) -> x, or extract(x)
func foldExtractOfBroadcast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	broadcast := broadcastLike(op.Operand(0))
	if broadcast == nil {
		return ir.Folded{}
	}
	source, part := broadcast.Operand(0), dimsOf(op.Result(0))
	if source.Type() == op.Result(0).Type() {
		return ir.Folded{Value: source}
	}
	if typeOf(source) == nil || !endsWith(dimsOf(source), part) {
		return ir.Folded{}
	}
	from, to, old := extentsOf(source.Type()), extentsOf(op.Operand(0).Type()), positionOf(op)
	entries, isShifted := old.Entries(), broadcast.Is(ShapeCast) && !endsWith(to, from)
	position := make([]shaped.Index, len(from)-len(part))
	for i := range position {
		if j := i + len(to) - len(from); from[i].size != 1 {
			position[i] = entries[j]
		} else if from[i].scalable && j < len(entries) && entries[j].Value != nil {
			return ir.Folded{Miscompile: ignoresVScale}
		}
	}
	list := shaped.ListOf(position)
	if isShifted && (len(old.Values) > 0 || !keepsOffset(op, source, list.Static)) {
		return ir.Folded{Miscompile: ignoresVScale}
	}
	return redirect(op, source, list.Static, list.Values...)
}

// keepsOffset reports whether a position in source is as far in as that of op, whatever vscale is.
func keepsOffset(op *ir.Operation, source *ir.Value, position []int64) bool {
	return slices.Equal(scaledOffsetOf(positionOf(op).Static, typeOf(op.Operand(0))), scaledOffsetOf(position, typeOf(source)))
}

// extract(shuffle(x, y)) -> extract(x), or extract(y)
func foldExtractOfShuffle(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	shuffle, position := op.Operand(0).DefinedBy(Shuffle), positionOf(op).Static
	if shuffle == nil || !isFlat(typeOf(op.Operand(0))) || slices.Contains(position, poisonIndex) {
		return ir.Folded{}
	}
	if len(position) == 0 || !hasDims(typeOf(shuffle.Operand(0))) {
		return ir.Folded{Miscompile: readsMissingIndex}
	}
	operand, lane := laneSource(shuffle, ir.AttrAs[*ir.DenseArrayAttr](shuffle, "mask").Int64(int(position[0])))
	return redirect(op, shuffle.Operand(operand), []int64{lane})
}

// extract(shape_cast(x)) -> extract(x), where x ends in the dimensions of the part
func foldExtractOfShapeCast(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	cast, part := op.Operand(0).DefinedBy(ShapeCast), dimsOf(op.Result(0))
	if cast == nil || !endsWith(dimsOf(cast.Operand(0)), part) || volumeIn(op.Operand(0)).count == math.MaxInt64 {
		return ir.Folded{}
	}
	outer := func(v *ir.Value) []int64 { return dimsOf(v)[:max(0, len(dimsOf(v))-len(part))] }
	// MLIR aligns the indices with the part, which is one off if vector<1xf32> stands for f32.
	old := positionOf(op).Static
	index := offsetOf(old, lastOf(append([]int64{1}, outer(op.Operand(0))...), len(old)))
	position := positionAt(index, outer(cast.Operand(0)))
	if !keepsOffset(op, cast.Operand(0), position) {
		return ir.Folded{Miscompile: "it extracts from the source of the shape_cast at another element"}
	}
	return redirect(op, cast.Operand(0), position)
}

// extract(extract_strided_slice(x)) -> extract(x), where the slice cuts no dimension of the part
func foldExtractOfSlice(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	slice := op.Operand(0).DefinedBy(ExtractStridedSlice)
	if slice == nil || !endsWith(dimsOf(slice.Operand(0)), lastOf(dimsOf(op.Operand(0)), len(dimsOf(op.Result(0))))) {
		return ir.Folded{}
	}
	position, offsets := positionOf(op).Static, windowOf(slice).offsets
	for i := range position {
		position[i] += offsets[i]
	}
	return redirect(op, slice.Operand(0), position)
}

// extract(insert_strided_slice(x, _)) -> extract(x), past slices that are inserted elsewhere
func foldExtractOfInsertedSlices(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	for insertion := range chainBehind(op.Operand(0), InsertStridedSlice) {
		wanted, inserted, slice := windowOf(op), windowOf(insertion), insertion.Operand(0)
		switch {
		case len(dimsOf(op.Result(0))) > len(dimsOf(slice)):
			return ir.Folded{}
		case inserted.contains(wanted):
			return redirect(op, slice, inserted.toLocal(positionOf(op).Static)[len(wanted.sizes)-len(dimsOf(slice)):])
		case inserted.overlaps(wanted):
			return ir.Folded{}
		}
	}
	return ir.Folded{}
}

// extractedElements returns the operands of from_elements that op extracts at a static position, or nil.
func extractedElements(op *ir.Operation) []*ir.Value {
	list := op.Operand(0).DefinedBy(FromElements)
	if list == nil || op.NumOperands() > 1 {
		return nil
	}
	start, ok := startOf(op)
	if !ok {
		return nil
	}
	return list.AppendOperands(nil, ir.Span{Start: int(start), End: int(start + volumeIn(op.Result(0)).count)})
}

// extract(from_elements(a, b), 1) -> b
func foldExtractOfElements(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	switch elements := extractedElements(op); {
	case elements == nil || typeOf(op.Result(0)) != nil:
		return ir.Folded{}
	case len(positionOf(op).Static) < len(dimsOf(op.Operand(0))):
		return ir.Folded{Value: elements[0], Miscompile: readsMissingIndex}
	default:
		return ir.Folded{Value: elements[0]}
	}
}

func extractPatterns() []ir.Pattern {
	ofVector := func(rewrite func(*ir.Rewriter, *ir.Operation) bool) func(*ir.Rewriter, *ir.Operation) bool {
		return func(r *ir.Rewriter, op *ir.Operation) bool { return typeOf(op.Result(0)) != nil && rewrite(r, op) }
	}
	return rewrite.Patterns(
		ir.Pattern{Name: "ExtractOpFromBroadcast", Rewrite: ofVector(narrowBroadcast)},
		ir.Pattern{Name: "ExtractOpFromCreateMask", Rewrite: ofVector(narrowCreateMask)},
		ir.Pattern{Name: "foldExtractFromShapeCastToShapeCast", Rewrite: ofVector(narrowShapeCast)},
		ir.Pattern{Name: "foldExtractFromFromElements", Rewrite: ofVector(narrowFromElements)})
}

// extract(broadcast(x)) -> broadcast(x)
func narrowBroadcast(r *ir.Rewriter, op *ir.Operation) bool {
	broadcast := broadcastLike(op.Operand(0))
	return broadcast != nil && canBroadcast(broadcast.Operand(0).Type(), typeOf(op.Result(0))) && replaceBy(r, op, Broadcast, broadcast.Operand(0))
}

// extract(create_mask(4, n), 2) -> create_mask(n), and extract(create_mask(4, n), 5) -> false
func narrowCreateMask(r *ir.Rewriter, op *ir.Operation) bool {
	mask := op.Operand(0).DefinedBy(CreateMask)
	if mask == nil {
		return false
	}
	position, extents := positionOf(op).Static, extentsOf(op.Operand(0).Type())
	isInside, miscompile := true, ""
	for i, v := range mask.Operands() {
		switch bound := literalIndex(v); {
		case bound != ir.Dynamic && (bound <= 0 || i < len(position) && position[i] >= bound):
			return replaceByTruth(r, op, false)
		case i >= len(position):
		case bound == ir.Dynamic || position[i] == ir.Dynamic && bound < extents[i].size:
			isInside = false
		case position[i] == ir.Dynamic && extents[i].scalable:
			miscompile = ignoresVScale
		}
	}
	bounds := mask.Operands()[len(position):]
	switch {
	case !isInside:
		return false
	case len(bounds) == 0:
		return rewrite.Decline(r, op, leavesInvalidOp)
	case miscompile != "":
		return rewrite.Decline(r, op, miscompile)
	}
	return replaceBy(r, op, CreateMask, bounds...)
}

// extract(shape_cast(x)) -> shape_cast(x), where that is all of it
func narrowShapeCast(r *ir.Rewriter, op *ir.Operation) bool {
	cast := op.Operand(0).DefinedBy(ShapeCast)
	return cast != nil && volumeIn(op.Operand(0)).count == volumeIn(op.Result(0)).count && replaceByShapeCast(r, op, cast.Operand(0))
}

// extract(from_elements(a, b, c, d), 1) -> from_elements(c, d)
func narrowFromElements(r *ir.Rewriter, op *ir.Operation) bool {
	elements := extractedElements(op)
	return elements != nil && !isScalable(typeOf(op.Result(0))) && replaceBy(r, op, FromElements, elements...)
}
