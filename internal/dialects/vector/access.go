package vector

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// moved returns the vector that a load or store moves, and its name in errors.
func moved(op *ir.Operation) (t *ir.VectorType, name string) {
	if v := op.Named("valueToStore"); v != nil {
		return typeOf(v), "valueToStore"
	}
	return typeOf(op.Result(0)), "result"
}

// lacksUnitStride reports whether the elements of t would not lie side by side in base.
func lacksUnitStride(base *ir.MemRefType, t *ir.VectorType) bool {
	if !memref.HasLayout(base) || shaped.All(extentsOf(t), extent.isUnit) {
		return false
	}
	strides, _, ok := memref.Strides(base)
	return !ok || len(strides) > 0 && strides[len(strides)-1] != 1
}

// verifyUnmasked checks a load or store.
func verifyUnmasked(op *ir.Operation) error {
	base := op.Named("base").Type().(*ir.MemRefType)
	t, name := moved(op)
	lowRank, mismatch := "destination memref has lower rank than the result vector", "base and result element types should match"
	if op.Is(Store) {
		lowRank, mismatch = "source memref has lower rank than the vector to store", "base and valueToStore element type should match"
	}
	switch {
	case lacksUnitStride(base, t):
		return op.Errorf("most minor memref dim must have unit stride")
	case base.Rank() < t.Rank():
		return op.Errorf("%s", lowRank)
	case isVector(base.Elem) && base.Elem != t:
		return op.Errorf("base memref and %s vector types should match", name)
	case !isVector(base.Elem) && base.Elem != t.Elem:
		return op.Errorf("%s", mismatch)
	}
	return verifyIndexCount(op, "indices")
}

func verifyIndexCount(op *ir.Operation, group string) error {
	if rank := shaped.Of(op.Named("base")).Rank(); len(op.Group(group)) != rank {
		return op.Errorf("requires %d indices", rank)
	}
	return nil
}

// verifyLanes checks an access under a mask, which starts at the indices in a group.
// mismatch says how the shapes disagree, if they do.
func verifyLanes(op *ir.Operation, start string, mismatch func(dims, mask []int64) string) error {
	t, name := moved(op)
	if t.Elem != shaped.Of(op.Named("base")).Elem {
		return op.Errorf("base and %s element type should match", name)
	}
	if err := verifyIndexCount(op, start); err != nil {
		return err
	}
	if message := mismatch(t.Dims, typeOf(op.Named("mask")).Dims); message != "" {
		return op.Errorf("expected %s %s", name, message)
	}
	if passthru := op.Named("pass_thru"); passthru != nil && passthru.Type() != t {
		return op.Errorf("expected pass_thru of same type as result type")
	}
	return nil
}

// verifyMasked checks a maskedload or maskedstore.
func verifyMasked(op *ir.Operation) error {
	return verifyLanes(op, "indices", func(dims, mask []int64) string {
		return unless(slices.Equal(dims, mask), "shape to match mask shape")
	})
}

// verifyPacked checks an expandload or compressstore.
func verifyPacked(op *ir.Operation) error {
	return verifyLanes(op, "indices", func(dims, mask []int64) string { return unless(dims[0] == mask[0], "dim to match mask dim") })
}

// verifyIndexed checks a gather or scatter.
func verifyIndexed(op *ir.Operation) error {
	if shaped.Of(op.Named("base")).Unranked {
		return op.Errorf("requires base to be a memref or ranked tensor type")
	}
	return verifyLanes(op, "offsets", func(dims, mask []int64) string {
		return cmp.Or(unless(slices.Equal(dims, typeOf(op.Named("indices")).Dims), "dim to match indices dim"),
			unless(slices.Equal(dims, mask), "dim to match mask dim"))
	})
}

// unless returns the complaint, or "" if the condition holds.
func unless(condition bool, complaint string) string {
	if condition {
		return ""
	}
	return complaint
}

const stridedAccess = "it loads or stores a whole vector where the memref's rank or strides do not allow that"

// absorbBaseCast folds load(cast(m)) -> load(m), and likewise for other accesses.
func absorbBaseCast(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	if cast := op.Named("base").DefinedBy(memref.Cast); cast != nil && (op.Is(Load) || op.Is(Store)) {
		source := cast.Operand(0).Type().(*ir.MemRefType)
		if t, _ := moved(op); !source.Unranked && lacksUnitStride(source, t) {
			return []ir.Folded{{Miscompile: stridedAccess}}, false
		}
	}
	return nil, memref.FoldCasts(op, nil)
}

// dropUniformMask makes a plain load or store of one whose mask is all set, and removes one whose mask is clear.
func dropUniformMask(r *ir.Rewriter, op *ir.Operation) bool {
	if !isAllSet(op.Named("mask")) {
		return removeIdleAccess(r, op)
	}
	base, indices := op.Named("base"), op.Group("indices")
	if t, _ := moved(op); shaped.Of(base).Rank() < t.Rank() || lacksUnitStride(base.Type().(*ir.MemRefType), t) {
		return rewrite.Decline(r, op, stridedAccess)
	}
	if value := op.Named("valueToStore"); value != nil {
		return replaceBy(r, op, Store, append([]*ir.Value{value, base}, indices...)...)
	}
	return replaceBy(r, op, Load, append([]*ir.Value{base}, indices...)...)
}

// removeIdleAccess removes an access whose mask is clear.
func removeIdleAccess(r *ir.Rewriter, op *ir.Operation) bool {
	if !isAllClear(op.Named("mask")) {
		return false
	}
	if op.NumResults() == 0 {
		r.Erase(op)
		return true
	}
	unchanged := cmp.Or(op.Named("pass_thru"), op.Named("base"))
	if unchanged.Type() != op.Result(0).Type() { // which nothing verifies of a scatter
		return false
	}
	r.Replace(op, unchanged)
	return true
}

// indexedPatterns returns the patterns of a gather or scatter, given the op that it is if its positions are 0, 1, 2...
func indexedPatterns(class, contiguous string) func() []ir.Pattern {
	makeContiguous := func(r *ir.Rewriter, op *ir.Operation) bool {
		base, data := op.Named("base"), op.Operand(op.NumOperands()-1)
		counts, wraps := countsFromZero(op.Named("indices"))
		switch {
		case !counts || !ir.Is[*ir.MemRefType](base.Type()) || op.Is(Scatter) && op.NumResults() > 0:
			return false
		case wraps:
			return rewrite.Decline(r, op, "it takes negative positions for large ones")
		case maskOf(op) != nil:
			return rewrite.Decline(r, op, "it leaves an op that cannot be masked in a vector.mask")
		}
		return replaceBy(r, op, contiguous, slices.Concat([]*ir.Value{base}, op.Group("offsets"), []*ir.Value{op.Named("mask"), data})...)
	}
	return func() []ir.Pattern {
		return rewrite.Patterns(
			ir.Pattern{Name: class + "Folder", Rewrite: removeIdleAccess},
			ir.Pattern{Name: "FoldContiguous" + class, Rewrite: makeContiguous})
	}
}

// countsFromZero reports whether v is [0, 1, 2, ...] when read without a sign, and whether some of that is negative.
func countsFromZero(v *ir.Value) (counts, wraps bool) {
	if t := typeOf(v); t.Rank() != 1 || isScalable(t) {
		return false, false
	}
	positions, ok := v.Constant().(*ir.DenseAttr)
	if !ok {
		return v.DefinedBy(Step) != nil, false
	}
	for i := range int(positions.Len()) {
		n := positions.Bits(i)
		if wraps = n.IsNegative(); n.Uint64() != uint64(i) {
			return false, false
		}
	}
	return true, wraps
}
