// Package shaped holds what the memref and tensor dialects share: slices by
// offsets, sizes and strides, reshapes by reassociation, and queries of a shape.
// The scf dialect uses a little of it too.
package shaped

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Of returns the shape of v, which must have one.
func Of(v *ir.Value) *ir.Shape { return ir.ShapeOf(v.Type()) }

// IsNotIndex reports whether v has a type other than index.
func IsNotIndex(v *ir.Value) bool { return !ir.Is[*ir.IndexType](v.Type()) }

// Named gives an op's result a fixed name.
func Named(name string) func(*ir.Value) string { return func(*ir.Value) string { return name } }

// Ints returns the integers of one of op's dense arrays.
func Ints(op *ir.Operation, name string) []int64 {
	return ir.AttrAs[*ir.DenseArrayAttr](op, name).Int64s()
}

// JoinInts lists numbers as MLIR's errors do.
func JoinInts(list []int64) string {
	texts := make([]string, len(list))
	for i, n := range list {
		texts[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(texts, ", ")
}

// Add returns a + b, where either may be dynamic.
func Add(a, b int64) int64 {
	if a == ir.Dynamic || b == ir.Dynamic {
		return ir.Dynamic
	}
	return a + b
}

// Mul returns a * b, where either may be dynamic.
func Mul(a, b int64) int64 {
	if a != 0 && b != 0 && (a == ir.Dynamic || b == ir.Dynamic) {
		return ir.Dynamic
	}
	return a * b
}

// Compatible reports whether two sizes may be equal at run time.
func Compatible(a, b int64) bool { return a == b || a == ir.Dynamic || b == ir.Dynamic }

// Refines reports whether a, of two compatible sizes, says at least as much as b.
func Refines(a, b int64) bool { return a != ir.Dynamic || b == ir.Dynamic }

// NumDynamic returns how many of sizes are dynamic.
func NumDynamic(sizes []int64) int { return (&ir.Shape{Dims: sizes}).NumDynamic() }

// VerifySizes checks that op is given a size for each dynamic dimension of its result.
func VerifySizes(op *ir.Operation, given int) error {
	if want := Of(op.Result(0)).NumDynamic(); given != want {
		return op.Errorf("incorrect number of dynamic sizes, has %d, expected %d", given, want)
	}
	return nil
}

// VerifyIndices returns a verifier, which fails with message unless the op has an
// operand in the group indices for each dimension of the operand container.
func VerifyIndices(container, indices, message string) func(*ir.Operation) error {
	return func(op *ir.Operation) error {
		if len(op.Group(indices)) != Of(op.Named(container)).Rank() {
			return op.Errorf("%s", message)
		}
		return nil
	}
}

// VerifyCast returns a verifier of casts between the types that compatible accepts.
func VerifyCast[T ir.Type](compatible func(from, to T) bool) func(*ir.Operation) error {
	return func(op *ir.Operation) error {
		if from, to := op.Operand(0).Type(), op.Result(0).Type(); !compatible(from.(T), to.(T)) {
			return op.Errorf("operand type '%s' and result type '%s' are cast incompatible", from, to)
		}
		return nil
	}
}

// FoldedIndex returns n as what a result of type index folds to.
func FoldedIndex(c *ir.Context, n int64) ir.Folded {
	return ir.Folded{Constant: c.IntAttr(c.IndexType(), n)}
}

// FoldRank folds rank(x) -> 2, if x has a rank.
func FoldRank(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	if shape := Of(op.Operand(0)); !shape.Unranked {
		return FoldedIndex(op.Context(), int64(shape.Rank()))
	}
	return ir.Folded{}
}

// FoldDim returns the fold of dim(x, i). A size that x's type does not give is
// taken from sizes, which returns the dynamic sizes that the op behind x was
// given, if it knows them. Failing that, the op looks through the casts that bypass accepts.
func FoldDim(sizes func(*ir.Operation) []*ir.Value, bypass func(*ir.Operation) bool) func(*ir.Operation, []ir.Attribute) ir.Folded {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		index, ok := constants[1].(*ir.IntegerAttr)
		dims := Of(op.Operand(0)).Dims
		if !ok || uint64(index.Int64()) >= uint64(len(dims)) {
			return ir.Folded{}
		}
		i := index.Int64()
		if dims[i] != ir.Dynamic {
			return FoldedIndex(op.Context(), dims[i])
		}
		if given, k := sizes(op.Operand(0).DefiningOp()), NumDynamic(dims[:i]); k < len(given) {
			return ir.Folded{Value: given[k]}
		}
		return InPlace(op, Bypass(op, 0, bypass))
	}
}

// Bypass replaces operand i of op with the source of the op that defines it, if
// accepts accepts that op, which may be nil. It reports whether it did.
func Bypass(op *ir.Operation, i int, accepts func(*ir.Operation) bool) bool {
	producer := op.Operand(i).DefiningOp()
	// In a graph region an op may be its own source.
	if !accepts(producer) || producer.Operand(0) == op.Operand(i) {
		return false
	}
	op.SetOperand(i, producer.Operand(0))
	return true
}

// InPlace is the result of a fold that may have changed op in place.
func InPlace(op *ir.Operation, changed bool) ir.Folded { return If(changed, op.Result(0)) }

// If folds to v if the condition holds.
func If(condition bool, v *ir.Value) ir.Folded {
	if condition {
		return ir.Folded{Value: v}
	}
	return ir.Folded{}
}

// KeepsType reports whether op's result has the type of its first operand.
func KeepsType(op *ir.Operation) bool { return op.Operand(0).Type() == op.Result(0).Type() }

// FoldSameType folds op to its first operand, if that has the type of the result.
func FoldSameType(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return If(KeepsType(op), op.Operand(0))
}

// FoldRetyped folds op to the elements of a dense constant, if they fill its type.
// A splat fills any static shape.
func FoldRetyped(op *ir.Operation, a ir.Attribute) ir.Folded {
	c, t := op.Context(), op.Result(0).Type()
	from, to := ir.ShapeOf(ir.TypeOf(a)), ir.ShapeOf(t)
	switch {
	case !to.IsStatic() || from.Elem != to.Elem:
		return ir.Folded{}
	case !IsSplat(a) && from.NumElements() != to.NumElements():
		return ir.Folded{Miscompile: "it folds to a constant that has the wrong number of elements"}
	}
	if strings, ok := a.(*ir.DenseStringAttr); ok {
		return ir.Folded{Constant: c.DenseStringAttr(t, strings.Values...)}
	}
	return ir.Folded{Constant: c.DenseAttr(t, a.(*ir.DenseAttr).Data)}
}

// isDense reports whether a, which may be nil, is dense<...>.
func isDense(a ir.Attribute) bool { return ir.Is[*ir.DenseAttr](a) || ir.Is[*ir.DenseStringAttr](a) }

// IsSplat reports whether a, which may be nil, is a dense constant of one repeated element.
func IsSplat(a ir.Attribute) bool {
	switch a := a.(type) {
	case *ir.DenseAttr:
		return a.IsSplat()
	case *ir.DenseStringAttr:
		return len(a.Values) == 1
	}
	return false
}

// All reports whether holds is true of every item.
func All[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
