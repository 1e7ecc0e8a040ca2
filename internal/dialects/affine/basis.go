package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// linearize_index and delinearize_index convert between a number and its digits in a
// mixed radix, the basis. The first digit needs no size; one that it has is its outer bound.

const (
	multiIndex   = "multi_index"
	dynamicBasis = "dynamic_basis"
)

// unbounded stands for a missing outer bound.
func unbounded() shaped.Index { return shaped.Index{Static: ir.Dynamic} }

// digitsOf returns the operands that op linearizes, or the results that it delinearizes into.
func digitsOf(op *ir.Operation) []*ir.Value {
	if op.Is(LinearizeOp) {
		return op.Group(multiIndex)
	}
	return op.Results()
}

func basisOf(op *ir.Operation) []shaped.Index {
	return shaped.List{Static: shaped.Ints(op, staticBasis), Values: op.Group(dynamicBasis)}.Entries()
}

// paddedBasis returns a size for each digit, of which the first may be unbounded.
func paddedBasis(op *ir.Operation) []shaped.Index {
	basis := basisOf(op)
	if len(basis) < len(digitsOf(op)) {
		return slices.Insert(basis, 0, unbounded())
	}
	return basis
}

func isDisjoint(op *ir.Operation) bool { return ir.Is[*ir.UnitAttr](op.Attr(disjoint)) }

// withBasis returns the parts of an op that has leading operands, and then a padded basis.
func withBasis(c *ir.Context, name string, loc ir.Location, results int, leading []*ir.Value, basis []shaped.Index) *ir.OpState {
	if len(basis) > 0 && basis[0] == unbounded() {
		basis = basis[1:]
	}
	list := shaped.ListOf(basis)
	s := &ir.OpState{Name: c.OpName(name), Loc: loc, Types: slices.Repeat([]ir.Type{c.IndexType()}, results)}
	s.AddGroups(leading, list.Values)
	s.Set(staticBasis, list.Attr(c))
	return s
}

// delinearize inserts the op that splits x by a padded basis, and returns the digits.
func delinearize(r *ir.Rewriter, loc ir.Location, x *ir.Value, basis []shaped.Index) []*ir.Value {
	return r.Create(withBasis(r.Context(), DelinearizeOp, loc, len(basis), []*ir.Value{x}, basis)).Results()
}

// linearizeLike inserts an op that has the location and the disjointness of like.
func linearizeLike(r *ir.Rewriter, like *ir.Operation, digits []*ir.Value, basis []shaped.Index) *ir.Value {
	s := withBasis(r.Context(), LinearizeOp, like.Location(), 1, digits, basis)
	s.Set(disjoint, like.Attr(disjoint))
	return r.Create(s).Result(0)
}

func verifyBasis(op *ir.Operation, wrongLength string) error {
	static := shaped.Ints(op, staticBasis)
	if extra := len(digitsOf(op)) - len(static); extra != 0 && extra != 1 {
		return op.Errorf("%s", wrongLength)
	}
	if shaped.NumDynamic(static) != len(op.Group(dynamicBasis)) {
		return op.Errorf("mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry)" +
			" -- this can only happen due to an incorrect fold/rewrite")
	}
	return nil
}

func verifyLinearize(op *ir.Operation) error {
	return verifyBasis(op, "should be passed a basis element for each index except possibly the first")
}

func verifyDelinearize(op *ir.Operation) error {
	err := verifyBasis(op, "should return an index for each basis element and up to one extra index")
	if err == nil && slices.ContainsFunc(shaped.Ints(op, staticBasis), isNonPositive) {
		return op.Errorf("no basis element may be statically non-positive")
	}
	return err
}

func isNonPositive(size int64) bool { return size <= 0 && size != ir.Dynamic }

// foldBasis makes static the sizes that are constants, and reports whether there were any.
func foldBasis(op *ir.Operation) (changed bool, miscompile string) {
	basis := basisOf(op)
	for i, size := range basis {
		switch n := size.Constant(); {
		case size.Value == nil || size.Value.Constant() == nil:
		case n == ir.Dynamic || n <= 0 && op.Is(DelinearizeOp):
			miscompile = "it makes static a size that the op cannot hold, which is invalid IR"
		default:
			basis[i], changed = shaped.Index{Static: n}, true
		}
	}
	if changed {
		list := shaped.ListOf(basis)
		op.SetGroup(dynamicBasis, list.Values...)
		op.SetAttr(staticBasis, list.Attr(op.Context()))
	}
	return changed, miscompile
}

// delinearize x into (8) : index -> x; delinearize 19 into (4, 8) -> 2, 3
func foldDelinearize(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
	changed, miscompile := foldBasis(op)
	x, isConstant := constants[0].(*ir.IntegerAttr)
	switch {
	case changed:
		return nil, true
	case op.NumResults() == 1:
		return []ir.Folded{{Value: op.Operand(0)}}, true
	case op.NumResults() == 0 || op.NumOperands() > 1 || constants[0] == nil:
		return []ir.Folded{{Miscompile: miscompile}}, false
	case !isConstant:
		return []ir.Folded{{Miscompile: "it takes poison for an integer, and crashes"}}, false
	}
	digits, rest := make([]ir.Folded, op.NumResults()), x.Int64()
	for i, size := range slices.Backward(paddedBasis(op)[1:]) {
		digits[1+i], rest = shaped.FoldedIndex(op.Context(), number.Mod64(rest, size.Static)), number.FloorDiv64(rest, size.Static)
	}
	digits[0] = shaped.FoldedIndex(op.Context(), rest)
	return digits, true
}

// linearize [x] -> x; linearize [2, 3] by (4, 8) -> 19
func foldLinearize(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	changed, miscompile := foldBasis(op)
	switch digits := digitsOf(op); {
	case changed:
		return ir.Folded{Value: op.Result(0)}
	case len(digits) == 1:
		return ir.Folded{Value: digits[0]}
	case len(digits) < op.NumOperands():
		return ir.Folded{Miscompile: miscompile}
	}
	var sum int64
	for i, size := range paddedBasis(op) {
		digit, ok := constants[i].(*ir.IntegerAttr)
		if !ok {
			return ir.Folded{}
		}
		sum = sum*size.Static + digit.Int64()
	}
	return shaped.FoldedIndex(op.Context(), sum)
}
