package tosa

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file folds the ops that compute. As in MLIR, only splats are computed with.

func foldToValues(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return ir.Folded{Constant: op.Attr("values")}
}

// forward folds op to v, which has the same elements, but whose type may say more or less of its sizes.
func forward(op *ir.Operation, v *ir.Value) ir.Folded {
	result := op.Result(0)
	if v.Type() == result.Type() {
		return ir.Folded{Value: v}
	}
	for user := range op.Users() {
		if !standsAlone(user) || !admits(user, replaced(user.Operands(), result, v)) {
			return ir.Folded{Miscompile: "it replaces the result with a value of another type, which a user may not take"}
		}
	}
	return ir.Folded{Value: v}
}

// standsAlone reports whether op is one of ours whose validity depends on no other op.
func standsAlone(op *ir.Operation) bool {
	return op.Name().Namespace() == Name && op.Def() != nil && op.Def().VerifySymbols == nil && !op.Has(ir.Terminator) && len(op.Regions()) == 0
}

// dropIdentity folds op to one of its first two operands, given that the other is a constant that changes no element.
func dropIdentity(op *ir.Operation, kept int) ir.Folded {
	for i, size := range shaped.Of(op.Operand(kept)).Dims {
		if size == ir.Dynamic && sizeOf(op.Operand(1-kept), i) != 1 {
			return ir.Folded{Miscompile: "it drops a broadcast, though a dynamic size may be 1"}
		}
	}
	return ir.Folded{Value: op.Operand(kept)}
}

func splats[N elementwise.Number](constants []ir.Attribute) (x, y N, ok bool) {
	x, isSplat := elementwise.Splat[N](constants[0])
	y, ok = elementwise.Splat[N](constants[1])
	return x, y, ok && isSplat
}

// compute folds op on two splats.
func compute(op *ir.Operation, constants []ir.Attribute, onInts func(x, y number.Int) number.Int, onFloats func(x, y number.Float) number.Float) ir.Folded {
	if x, y, ok := splats[number.Int](constants); ok {
		return elementwise.FoldFill(op, onInts(x, y))
	}
	if x, y, ok := splats[number.Float](constants); ok {
		return elementwise.FoldFill(op, onFloats(x, y))
	}
	return ir.Folded{}
}

func isZero(a ir.Attribute) bool {
	return elementwise.Is(a, number.Int.IsZero) || elementwise.Is(a, number.Float.IsZero)
}

// isPlain reports whether the first two operands of op and its result are ranked tensors of integers or floats.
func isPlain(op *ir.Operation) bool {
	_, isNumber := ir.BitWidth(elementOf(op.Result(0)))
	return isNumber && isRanked(op.Operand(0)) && isRanked(op.Operand(1)) && isRanked(op.Result(0))
}

func hasResultType(op *ir.Operation, operand int) bool {
	return op.Operand(operand).Type() == op.Result(0).Type()
}

// x + 0 -> x. That turns 0.0 into -0.0 for some x, which TOSA takes to be equal.
func foldAdd(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if !isPlain(op) {
		return ir.Folded{}
	}
	for i := range 2 {
		if hasResultType(op, i) && isZero(constants[1-i]) {
			return dropIdentity(op, i)
		}
	}
	return compute(op, constants, number.Int.Add, number.Float.Add)
}

// x - 0 -> x
func foldSub(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	switch {
	case !isPlain(op):
		return ir.Folded{}
	case hasResultType(op, 0) && isZero(constants[1]):
		return dropIdentity(op, 0)
	}
	return compute(op, constants, number.Int.Sub, number.Float.Sub)
}

// 0 / x -> 0, and x / 1 -> x
func foldIntDiv(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	switch x, y, ok := splats[number.Int](constants); {
	case !isPlain(op) || op.Operand(0).Type() != op.Operand(1).Type():
	case isZero(constants[0]):
		return elementwise.FoldFill(op, x)
	case elementwise.Is(constants[1], number.Int.IsOne):
		return forward(op, op.Operand(0))
	case ok && !y.IsZero():
		return elementwise.FoldFill(op, x.SDiv(y))
	}
	return ir.Folded{}
}

// x * 0 -> 0, and x * 1 -> x, where 1 is what the shift makes 1.
func foldMul(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	shift, ok := int64(0), isPlain(op)
	width := intWidth(elementOf(op.Result(0)))
	if ok && width == 32 {
		shift, ok = constantScalar(op.Context(), op.Operand(2), true)
	}
	if !ok || shift < 0 || shift > 63 {
		return ir.Folded{}
	}
	for i := range 2 {
		switch factor, other := constants[i], 1-i; {
		case !hasResultType(op, other):
		case isZero(factor) && shaped.Of(op.Result(0)).IsStatic():
			return annihilate(op, constants, factor, other)
		case elementwise.Is(factor, func(x number.Float) bool { return x.IsExactly(1) }),
			elementwise.Is(factor, func(n number.Int) bool { return n.SignificantBits() <= 64 && n.Int64() == 1<<shift }):
			return dropIdentity(op, other)
		}
	}
	if x, y, ok := splats[number.Int](constants); ok {
		return multiplyInts(op, x, y, uint(shift))
	}
	return compute(op, constants, nil, number.Float.Mul)
}

// annihilate folds the product of zero and another operand.
func annihilate(op *ir.Operation, constants []ir.Attribute, zero ir.Attribute, other int) ir.Folded {
	c, t := op.Context(), op.Result(0).Type()
	keepFinite := func(x number.Float) (number.Float, bool) { return x, x.IsFinite() }
	if float, ok := ir.ElementType(t).(*ir.FloatType); ok && float.Format.HasNaN() && elementwise.Unary(c, t, constants[other], keepFinite) == nil {
		folded := compute(op, constants, nil, number.Float.Mul)
		folded.Miscompile = "it folds x * 0.0 to 0.0, though TOSA requires a NaN if x is an infinity or a NaN"
		return folded
	}
	return shaped.FoldRetyped(op, zero)
}

// multiplyInts folds x * y >> shift, rounded half up.
func multiplyInts(op *ir.Operation, x, y number.Int, shift uint) ir.Folded {
	if shift == 0 {
		width, signed := intWidth(elementOf(op.Result(0))), hasSign(elementOf(op.Operand(0)))
		product := extend(x, width, signed).Mul(extend(y, width, signed))
		return because(elementwise.FoldFill(op, product), product.UCmp(x.Mul(y).ZExt(width)) != 0,
			"it multiplies in the width of the operands, and not in that of the result")
	}
	if product := (x.Int64()*y.Int64() + 1<<(shift-1)) >> shift; math.MinInt32 <= product && product <= math.MaxInt32 {
		return elementwise.FoldFill(op, number.NewInt(32, product))
	}
	return ir.Folded{}
}

func extend(x number.Int, width int, signed bool) number.Int {
	if signed {
		return x.SExt(width)
	}
	return x.ZExt(width)
}

// foldComparison returns the fold of a comparison that is true for the given orderings.
func foldComparison(accepted ...number.Ordering) func(*ir.Operation, []ir.Attribute) ir.Folded {
	return func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
		if x, y, ok := splats[number.Float](constants); ok {
			return elementwise.FoldFill(op, arith.Bit(slices.Contains(accepted, x.Compare(y))))
		}
		x, y, ok := splats[number.Int](constants)
		if !ok {
			return ir.Folded{}
		}
		holds := slices.Contains(accepted, compareInts(x, y, !isUnsigned(ir.ElementType(ir.TypeOf(constants[0])))))
		return because(elementwise.FoldFill(op, arith.Bit(holds)), holds != slices.Contains(accepted, compareInts(x, y, true)),
			"it compares unsigned integers as signed ones")
	}
}

// x == x -> true, for integers
func foldEqual(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if x := op.Operand(0); x == op.Operand(1) && ir.Is[*ir.IntegerType](elementOf(x)) && shaped.Of(op.Result(0)).IsStatic() {
		return elementwise.FoldFill(op, arith.Bit(true))
	}
	return foldComparison(number.Equal)(op, constants)
}

// select(c, x, x) -> x, and select(true, x, y) -> x, if nothing is broadcast
func foldSelect(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	sizes := shaped.Of(op.Operand(0)).Dims
	isWhole := func(v *ir.Value) bool { return shaped.Of(v).IsStatic() && slices.Equal(shaped.Of(v).Dims, sizes) }
	switch condition, ok := elementwise.Splat[number.Int](constants[0]); {
	case !ok && op.Operand(1) != op.Operand(2), !shaped.All(op.Operands(), isWhole):
		return ir.Folded{}
	case ok && condition.IsZero():
		return forward(op, op.Operand(2))
	}
	return forward(op, op.Operand(1))
}

// abs(abs(x)) -> abs(x)
func foldAbs(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	if op.Operand(0).DefinedBy(Abs) == nil {
		return ir.Folded{}
	}
	return forward(op, op.Operand(0))
}

// negate(negate(x)) -> x, if all zero points are 0
func foldNegate(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	c, inner := op.Context(), op.Operand(0).DefinedBy(Negate)
	isKnownZero := func(v *ir.Value) bool {
		n, ok := constantScalar(c, v, true)
		return ok && n == 0
	}
	if inner == nil || !shaped.All(append(op.Operands()[1:], inner.Operands()[1:]...), isKnownZero) {
		return ir.Folded{}
	}
	// In 32 bits, TOSA leaves the negation of the least integer unpredictable.
	if width := intWidth(storageOf(c, op.Operand(0))); 0 < width && width < 32 {
		return ir.Folded{Miscompile: "it removes two negations, though the first saturates"}
	}
	return forward(op, inner.Operand(0))
}

func foldReciprocal(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	if x, ok := elementwise.Splat[number.Float](constants[0]); ok {
		return elementwise.FoldFill(op, number.NewFloat(x.Format(), 1).Div(x))
	}
	return ir.Folded{}
}

func foldCast(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	from, to := elementOf(op.Operand(0)), elementOf(op.Result(0))
	float, toFloat := to.(*ir.FloatType)
	input := constants[0]
	if sparse, ok := input.(*ir.SparseAttr); ok && ir.ShapeOf(sparse.Type).NumElements() == 1 {
		input = written(op.Context(), sparse)
	}
	x, fromFloat := elementwise.Splat[number.Float](input)
	n, fromInt := elementwise.Splat[number.Int](input)
	fromInt = fromInt && ir.Is[*ir.IntegerType](from)
	switch width := intWidth(to); {
	case shaped.KeepsType(op):
		return ir.Folded{Value: op.Operand(0)}
	case fromFloat && toFloat:
		x, _ = x.Convert(float.Format, number.NearestEven)
		return elementwise.FoldFill(op, x)
	case fromInt && toFloat:
		x, _ = number.FloatFromInt(float.Format, n, hasSign(from), number.NearestEven)
		return because(elementwise.FoldFill(op, x), ir.IsSignless(from, 1) && !n.IsZero(), "it casts true to -1.0")
	case fromFloat && width > 0:
		n, _ = x.ToInt(width, !isUnsigned(to), number.NearestEven)
		if width > 1 {
			return elementwise.FoldFill(op, n)
		}
		return because(elementwise.FoldFill(op, arith.Bit(!x.IsZero())), n.IsZero() != x.IsZero(), "it casts a float that is not zero to false")
	case fromInt && width == 1:
		return elementwise.FoldFill(op, arith.Bit(!n.IsZero()))
	case fromInt && width > 1:
		return elementwise.FoldFill(op, extend(n, width, hasSign(from)))
	}
	return ir.Folded{}
}

// because says why MLIR's fold is not this one, if it differs.
func because(folded ir.Folded, differs bool, miscompile string) ir.Folded {
	if differs {
		folded.Miscompile = miscompile
	}
	return folded
}

// The only element along an axis is the greatest.
func foldArgMax(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	input, output := op.Operand(0), shaped.Of(op.Result(0))
	if !shaped.Of(input).IsStatic() || !output.IsStatic() || sizeOf(input, axisOf(op)) != 1 {
		return ir.Folded{}
	}
	return elementwise.FoldFill(op, number.NewInt(intWidth(output.Elem), 0))
}

func foldReduction(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return shaped.If(shaped.KeepsType(op) && sizeOf(op.Operand(0), axisOf(op)) == 1, op.Operand(0))
}
