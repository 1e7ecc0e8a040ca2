package memref

import (
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/ir"
)

// CanCast reports whether a memref can have both types at run time.
func CanCast(from, to *ir.MemRefType) bool {
	switch {
	case from.Elem != to.Elem || from.MemorySpace != to.MemorySpace || !from.CompatibleWith(&to.Shape):
		return false
	case from.Unranked || to.Unranked:
		return from.Unranked != to.Unranked
	case from.Layout == to.Layout || HasForeignLayout(from, to):
		return true
	}
	a, strided := layoutOf(from)
	b, alsoStrided := layoutOf(to)
	return strided && alsoStrided && slices.EqualFunc(a.parts(), b.parts(), shaped.Compatible)
}

func differOnlyInSpace(from, to *ir.MemRefType) bool {
	return from.Elem == to.Elem && from.Unranked == to.Unranked && from.Layout == to.Layout && slices.Equal(from.Dims, to.Dims)
}

// verifySameMemory checks that op keeps the memory space and the element type.
// noun is what the errors call its source.
func verifySameMemory(op *ir.Operation, noun string) error {
	const different = "different %s specified for %s '%s' and result memref type '%s'"
	switch source, result := ends(op); {
	case source.MemorySpace != result.MemorySpace:
		return op.PlainErrorf(different, "memory spaces", noun, source, result)
	case source.Elem != result.Elem:
		return op.PlainErrorf(different, "element types", noun, source, result)
	}
	return nil
}

func verifyReinterpretCast(op *ir.Operation) error {
	result, s := typeOf(op.Result(0)), shaped.SliceOf(op)
	if err := s.Verify(op, 1, result.Rank()); err != nil {
		return err
	}
	if err := verifySameMemory(op, "source type"); err != nil {
		return err
	}
	check := func(what string, declared, given []int64) error {
		for i, n := range declared {
			if n == ir.Dynamic || n == given[i] {
				continue
			}
			want, where := strconv.FormatInt(given[i], 10), " in dim = "+strconv.Itoa(i)
			if given[i] == ir.Dynamic {
				want = "dynamic"
			}
			if what == "offset" {
				where = ""
			}
			return op.PlainErrorf("expected result type with %s = %s instead of %d%s", what, want, n, where)
		}
		return nil
	}
	l, known := layoutOf(result)
	if err := check("size", result.Dims, s.Sizes.Static); err != nil || !known {
		return err
	}
	if err := check("offset", []int64{l.offset}, s.Offsets.Static); err != nil {
		return err
	}
	return check("stride", l.strides, s.Strides.Static)
}

func verifySubview(op *ir.Operation) error {
	source, result := ends(op)
	s := shaped.SliceOf(op)
	if err := s.Verify(op, source.Rank(), source.Rank()); err != nil {
		return err
	}
	if source.MemorySpace != result.MemorySpace {
		return op.PlainErrorf("different memory spaces specified for base memref type '%s' and subview memref type '%s'", source, result)
	}
	if !isStrided(source) {
		return op.PlainErrorf("base type '%s' is not strided", source)
	}
	l, known := layoutOf(source)
	if !known {
		l = unknownLayout(source.Rank())
	}
	l, sizes := l.slice(s), s.Sizes.Static
	mismatch := func(what string) error {
		return op.PlainErrorf("expected result type to be '%s' or a rank-reduced version. (mismatch of result %s), but got '%s'",
			l.apply(op.Context(), source, sizes), what, result)
	}
	switch reduced, strided := layoutOf(result); {
	case result.Rank() > source.Rank():
		return op.PlainErrorf("expected result rank to be smaller or equal to the source rank, but got '%s'", result)
	case !shaped.Reduces(sizes, result.Dims):
		return mismatch("sizes")
	case source.Elem != result.Elem:
		return op.PlainErrorf("expected result element type to be '%s', but got '%s'", source.Elem, result)
	case !HasForeignLayout(source, result) && !(strided && l.reducesTo(reduced, sizes)):
		return mismatch("layout")
	}
	return s.VerifyBounds(op, source.Dims)
}

func verifyExpandShape(op *ir.Operation) error {
	source, result := ends(op)
	if source.Rank() > result.Rank() {
		return op.Errorf("has source rank %d and result rank %d. This is not an expansion (%[1]d > %[2]d).", source.Rank(), result.Rank())
	}
	groups := shaped.Reassociation(op)
	if err := verifyGroups(op, groups, source.Dims, result.Dims); err != nil {
		return err
	}
	if err := verifyReshaped(op, "expanded", expandedType(op.Context(), source, groups, result.Dims)); err != nil {
		return err
	}
	if err := shaped.VerifyOutputShape(op, "bounds"); err != nil {
		return err
	}
	for i, size := range shaped.Ints(op, shaped.StaticOutputShape) {
		if result.Dims[i] != ir.Dynamic && result.Dims[i] != size {
			return op.Errorf("invalid output shape provided at pos %d", i)
		}
	}
	return nil
}

func verifyCollapseShape(op *ir.Operation) error {
	source, result := ends(op)
	if source.Rank() < result.Rank() {
		return op.Errorf("has source rank %d and result rank %d. This is not a collapse (%[1]d < %[2]d).", source.Rank(), result.Rank())
	}
	groups := shaped.Reassociation(op)
	if err := verifyGroups(op, groups, result.Dims, source.Dims); err != nil {
		return err
	}
	return verifyReshaped(op, "collapsed", collapsedType(op.Context(), source, groups))
}

// verifyReshaped checks that op's result has the type that its source implies, which is nil if there is none.
func verifyReshaped(op *ir.Operation, adjective string, want *ir.MemRefType) error {
	source, result := ends(op)
	if HasForeignLayout(source, result) {
		want = op.Context().MemRefType(ir.Shape{Dims: result.Dims, Elem: source.Elem}, result.Layout, source.MemorySpace)
	} else if want == nil {
		return op.Errorf("invalid source layout map or collapsing non-contiguous dims")
	}
	if result != want {
		return op.Errorf("expected %s type to be '%s' but found '%s'", adjective, want, result)
	}
	return nil
}

// verifyGroups checks that groups divide the expanded dimensions among the collapsed ones.
func verifyGroups(op *ir.Operation, groups [][]int64, collapsed, expanded []int64) error {
	if len(groups) != len(collapsed) {
		return op.Errorf("invalid number of reassociation groups: found %d, expected %d", len(groups), len(collapsed))
	}
	next := 0
	for i, group := range groups {
		for _, d := range group {
			if d != int64(next) {
				return op.Errorf("reassociation indices must be contiguous")
			}
			if next++; next > len(expanded) {
				return op.Errorf("reassociation index %d is out of bounds", d)
			}
		}
		switch size := shaped.CollapsedSize(expanded, group); {
		case (size == ir.Dynamic) != (collapsed[i] == ir.Dynamic):
			return op.Errorf("collapsed dim (%d) must be dynamic if and only if reassociation group is dynamic", i)
		case size != collapsed[i]:
			return op.Errorf("collapsed dim size (%d) must equal reassociation group size (%d)", collapsed[i], size)
		}
	}
	switch {
	case len(collapsed) == 0 && !shaped.Reduces(expanded, nil):
		return op.Errorf("rank 0 memrefs can only be extended/collapsed with/from ones")
	case len(collapsed) > 0 && next != len(expanded):
		return op.Errorf("expanded rank (%d) inconsistent with number of reassociation indices (%d)", len(expanded), next)
	}
	return nil
}

func verifyReshape(op *ir.Operation) error {
	switch source, result := ends(op); {
	case source.Elem != result.Elem:
		return op.Errorf("element types of source and destination memref types should be the same")
	case HasLayout(source):
		return op.Errorf("source memref type should have identity affine map")
	case HasLayout(result):
		return op.Errorf("result memref type should have identity affine map")
	}
	return shaped.VerifyShapeOperand(op, "memref")
}

func verifyTranspose(op *ir.Operation) error {
	source, result := ends(op)
	order := ir.AttrAs[*ir.AffineMapAttr](op, permutation)
	dims := affinemap.Positions(order)
	switch {
	case !affinemap.IsPermutation(order):
		return op.Errorf("expected a permutation map")
	case len(dims) != source.Rank():
		return op.Errorf("expected a permutation map of same rank as the input")
	}
	c, sizes := op.Context(), shaped.Pick(source.Dims, dims)
	want := c.MemRefType(ir.Shape{Dims: sizes, Elem: source.Elem}, result.Layout, source.MemorySpace)
	if l, _ := layoutOf(source); !HasForeignLayout(source, result) {
		want = l.pick(dims).apply(c, source, sizes)
	}
	if want = canonical(c, want); canonical(c, result) != want {
		return op.Errorf("result type '%s' is not equivalent to the canonical transposed input type '%s'", result, want)
	}
	return nil
}

func verifyView(op *ir.Operation) error {
	switch source, result := ends(op); {
	case HasLayout(source):
		return op.PlainErrorf("unsupported map for base memref type '%s'", source)
	case HasLayout(result):
		return op.PlainErrorf("unsupported map for result memref type '%s'", result)
	case source.MemorySpace != result.MemorySpace:
		return op.PlainErrorf("different memory spaces specified for base memref type '%s' and view memref type '%s'", source, result)
	}
	return shaped.VerifySizes(op, len(op.Group("sizes")))
}

func verifyAssumeAlignment(op *ir.Operation) error {
	if !number.Int(ir.AttrAs[*ir.IntegerAttr](op, "alignment").Value).IsPowerOfTwo() {
		return op.Errorf("alignment must be power of 2")
	}
	return nil
}

func verifyDistinctObjects(op *ir.Operation) error {
	switch {
	case !slices.Equal(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results())):
		return op.Errorf("operand types and result types must match")
	case op.NumOperands() == 0:
		return op.Errorf("expected at least one operand")
	}
	return nil
}
