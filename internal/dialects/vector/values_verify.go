package vector

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// poisonIndex, in a position or a shuffle's mask, picks poison.
const poisonIndex = -1

func isIndexBelow(i, size int64) bool { return i >= poisonIndex && i < size }

// positionOf returns the position of an extract or an insert.
func positionOf(op *ir.Operation) shaped.List {
	return shaped.List{Static: shaped.Ints(op, "static_position"), Values: op.Group("dynamic_position")}
}

// subscripts returns the offsets, sizes or strides of a strided slice.
func subscripts(op *ir.Operation, name string) []int64 {
	elems := ir.AttrAs[*ir.ArrayAttr](op, name).Elems
	numbers := make([]int64, len(elems))
	for i, e := range elems {
		numbers[i] = e.(*ir.IntegerAttr).Int64()
	}
	return numbers
}

func verifyBroadcast(op *ir.Operation) error {
	source, result := op.Operand(0).Type(), typeOf(op.Result(0))
	from, to := extentsOf(source), extentsOf(result)
	switch {
	case canBroadcast(source, result):
		return nil
	case !isVector(source):
		return op.Errorf("source type is not a vector")
	case len(from) > len(to):
		return op.Errorf("source rank higher than destination rank")
	}
	i := unstretchable(from, to)
	return op.Errorf("dimension mismatch (%s vs. %s)", from[i], lastOf(to, len(from))[i])
}

// verifyFromElements refuses a vector whose elements are too many for listsElementsOf to count.
func verifyFromElements(op *ir.Operation) error {
	if int64(op.NumOperands()) != volumeIn(op.Result(0)).count {
		return op.Errorf("has too many elements to list")
	}
	return nil
}

func verifyExtract(op *ir.Operation) error {
	source, position := typeOf(op.Operand(0)), positionOf(op)
	if t := typeOf(op.Result(0)); t != nil && !hasDims(t) {
		return op.PlainErrorf("expected a scalar instead of a 0-d vector as the result type")
	}
	if len(position.Static) > source.Rank() {
		return op.Errorf("expected position attribute of rank no greater than vector rank")
	}
	return verifyPosition(op, position, source, "vector dimension or poison (-1)")
}

func verifyInsert(op *ir.Operation) error {
	part, dest, position := typeOf(op.Operand(0)), typeOf(op.Operand(1)), positionOf(op)
	switch rest := dest.Rank() - len(position.Static); {
	case part != nil && !hasDims(part):
		return op.PlainErrorf("expected a scalar instead of a 0-d vector as the source operand")
	case rest < 0:
		return op.Errorf("expected position attribute of rank no greater than dest vector rank")
	case part != nil && part.Rank() != rest:
		return op.Errorf("expected position attribute rank + source rank to match dest vector rank")
	case part == nil && rest != 0:
		return op.Errorf("expected position attribute rank to match the dest vector rank")
	}
	return verifyPosition(op, position, dest, "dest vector dimension")
}

func verifyPosition(op *ir.Operation, position shaped.List, t *ir.VectorType, limit string) error {
	if shaped.NumDynamic(position.Static) != len(position.Values) {
		return op.Errorf("mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position)" +
			" -- this can only happen due to an incorrect fold/rewrite")
	}
	for i, index := range position.Static {
		if index != ir.Dynamic && !isIndexBelow(index, t.Dims[i]) {
			return op.Errorf("expected position attribute #%d to be a non-negative integer smaller than the corresponding %s", i+1, limit)
		}
	}
	return nil
}

func verifyExtractSlice(op *ir.Operation) error {
	source, offsets, sizes := typeOf(op.Operand(0)), subscripts(op, "offsets"), subscripts(op, "sizes")
	if len(offsets) != len(sizes) || len(offsets) != len(subscripts(op, "strides")) {
		return op.Errorf("expected offsets, sizes and strides attributes of same size")
	}
	if len(offsets) > source.Rank() {
		return op.Errorf("expected offsets attribute of rank no greater than vector rank")
	}
	if err := cmp.Or(verifyConfined(op, "offsets", offsets, 0, source), verifyConfined(op, "sizes", sizes, 1, source),
		verifyWindow(op, offsets, sizes, "sizes", source)); err != nil {
		return err
	}
	if want := op.Context().VectorType(slices.Concat(sizes, source.Dims[len(sizes):]), source.Elem, source.Scalable); op.Result(0).Type() != want {
		return op.Errorf("expected result type to be '%s'", want)
	}
	return verifyWholeScalables(op, extentsOf(op.Result(0).Type()), extentsOf(source))
}

func verifyInsertSlice(op *ir.Operation) error {
	part, dest, offsets := typeOf(op.Operand(0)), typeOf(op.Operand(1)), subscripts(op, "offsets")
	switch {
	case len(offsets) != dest.Rank():
		return op.Errorf("expected offsets of same size as destination vector rank")
	case len(subscripts(op, "strides")) != part.Rank():
		return op.Errorf("expected strides of same size as source vector rank")
	case part.Rank() > dest.Rank():
		return op.Errorf("expected source rank to be no greater than destination rank")
	}
	return cmp.Or(verifyConfined(op, "offsets", offsets, 0, dest), verifyWindow(op, offsets, insertedSizes(op), "source vector shape", dest),
		verifyWholeScalables(op, extentsOf(part), lastOf(extentsOf(dest), part.Rank())))
}

// insertedSizes returns the size of an inserted slice in each dimension of its destination.
func insertedSizes(op *ir.Operation) []int64 {
	part := typeOf(op.Operand(0))
	return append(slices.Repeat([]int64{1}, typeOf(op.Operand(1)).Rank()-part.Rank()), part.Dims...)
}

// verifyConfined checks that each number is among as many, from least on, as its dimension of t has entries.
func verifyConfined(op *ir.Operation, name string, numbers []int64, least int64, t *ir.VectorType) error {
	for i, n := range numbers {
		if n < least || n-least >= t.Dims[i] {
			return op.Errorf("expected %s dimension %d to be confined to [%d, %d)", name, i, least, t.Dims[i]+least)
		}
	}
	return nil
}

// verifyWindow checks that a slice has no gaps, and ends within t.
func verifyWindow(op *ir.Operation, offsets, sizes []int64, sizesName string, t *ir.VectorType) error {
	if slices.ContainsFunc(subscripts(op, "strides"), func(stride int64) bool { return stride != 1 }) {
		return op.Errorf("expected strides to be confined to [1, 2)")
	}
	for i, offset := range offsets {
		if sizes[i] > t.Dims[i]-offset {
			return op.Errorf("expected sum(offsets, %s) dimension %d to be confined to [1, %d)", sizesName, i, t.Dims[i]+1)
		}
	}
	return nil
}

// verifyWholeScalables checks that a slice cuts no scalable dimension.
func verifyWholeScalables(op *ir.Operation, part, whole []extent) error {
	for i, e := range part {
		if e.scalable != whole[i].scalable {
			return op.Errorf("mismatching scalable flags (at source vector idx=%d)", i)
		}
		if e.scalable && e != whole[i] {
			return op.Errorf("expected size at idx=%d to match the corresponding base size from the input vector (%d vs %d)", i, e.size, whole[i].size)
		}
	}
	return nil
}

func verifyShapeCast(op *ir.Operation) error {
	switch from, to := volumeIn(op.Operand(0)), volumeIn(op.Result(0)); {
	case typeOf(op.Operand(0)).Elem != typeOf(op.Result(0)).Elem:
		return op.Errorf("has different source and result element types")
	case from.count != to.count:
		return op.Errorf("has different number of elements at source (%d) and result (%d)", from.count, to.count)
	case from.vscale != to.vscale:
		return op.Errorf("has different number of scalable dims at source (%d) and result (%d)", from.vscale, to.vscale)
	}
	return nil
}

func verifyBitCast(op *ir.Operation) error {
	from, to := typeOf(op.Operand(0)), typeOf(op.Result(0))
	for i := range from.Rank() - 1 {
		if from.Dims[i] != to.Dims[i] {
			return op.Errorf("dimension size mismatch at: %d", i)
		}
	}
	fromBits, knowsFrom := widthAt(op, from.Elem)
	toBits, knowsTo := widthAt(op, to.Elem)
	switch {
	case !knowsFrom || !knowsTo || fromBits*rowLength(from) == toBits*rowLength(to):
		return nil
	case !hasDims(from):
		return op.Errorf("source/result bitwidth of the 0-D vector element types must be equal")
	}
	return op.Errorf("source/result bitwidth of the minor 1-D vectors must be equal")
}

// widthAt returns the width of an element, unless that is up to a data layout, which we do not read.
func widthAt(op *ir.Operation, elem ir.Type) (bits int64, known bool) {
	for ; op != nil && ir.Is[*ir.IndexType](elem); op = op.Parent() {
		if op.Attr("dlti.dl_spec") != nil {
			return 0, false
		}
	}
	width, known := ir.BitWidth(elem)
	return int64(width), known
}

func verifyTranspose(op *ir.Operation) error {
	from, to, permutation := typeOf(op.Operand(0)), typeOf(op.Result(0)), permutationOf(op)
	if from.Rank() != to.Rank() {
		return op.Errorf("vector result rank mismatch: %d", to.Rank())
	}
	if len(permutation) != to.Rank() {
		return op.Errorf("transposition length mismatch: %d", len(permutation))
	}
	seen := make([]bool, to.Rank())
	for i, dim := range permutation {
		switch {
		case dim < 0 || dim >= int64(to.Rank()):
			return op.Errorf("transposition index out of range: %d", dim)
		case seen[dim]:
			return op.Errorf("duplicate position index: %d", dim)
		case to.Dims[i] != from.Dims[dim]:
			return op.Errorf("dimension size mismatch at: %d", dim)
		}
		seen[dim] = true
	}
	return nil
}

func verifyShuffle(op *ir.Operation) error {
	a, b, result, mask := typeOf(op.Operand(0)), typeOf(op.Operand(1)), typeOf(op.Result(0)), shaped.Ints(op, "mask")
	switch {
	case a.Rank() != b.Rank() || max(1, a.Rank()) != result.Rank():
		return op.Errorf("rank mismatch")
	case hasDims(a) && !(slices.Equal(a.Dims[1:], result.Dims[1:]) && slices.Equal(b.Dims[1:], result.Dims[1:])):
		return op.Errorf("dimension mismatch")
	case len(mask) == 0:
		return op.Errorf("invalid mask length")
	case int64(len(mask)) != result.Dims[0]:
		return op.Errorf("mask length mismatch")
	}
	for i, lane := range mask {
		if lane < poisonIndex || lane-lanesOf(a) >= lanesOf(b) {
			return op.Errorf("mask index #%d out of range", i+1)
		}
	}
	return nil
}

// lanesOf returns how many parts of t a shuffle chooses from.
func lanesOf(t *ir.VectorType) int64 {
	if !hasDims(t) {
		return 1
	}
	return t.Dims[0]
}
