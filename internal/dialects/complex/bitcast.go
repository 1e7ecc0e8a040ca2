package complex

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

func verifyBitcast(op *ir.Operation) error {
	switch from, to := op.Operand(0).Type(), op.Result(0).Type(); {
	case from == to:
	case !hasBits(from):
		return op.Errorf("operand must be int/float/complex")
	case !hasBits(to):
		return op.Errorf("result must be int/float/complex")
	case isComplex(from) == isComplex(to):
		return op.Errorf("requires that either input or output has a complex type")
	case width(from) != width(to):
		return op.Errorf("casting bitwidths do not match")
	}
	return nil
}

func hasBits(t ir.Type) bool {
	return ir.Is[*ir.IntegerType](t) || ir.Is[*ir.FloatType](t) || isComplex(t)
}

func width(t ir.Type) int {
	bits, _ := ir.BitWidth(partType(t))
	if isComplex(t) {
		return 2 * bits
	}
	return bits
}

func bitcastPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "MergeComplexBitcast", Rewrite: mergeBitcasts},
		ir.Pattern{Name: "MergeArithBitcast", Root: arith.Bitcast, Rewrite: mergeBitcasts},
	)
}

// bitcast(bitcast(x)) -> bitcast(x), where either may be arith's
func mergeBitcasts(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefiningOp()
	if !inner.Is(Bitcast) && !(inner.Is(arith.Bitcast) && op.Is(Bitcast)) {
		return false
	}
	from, to := inner.Operand(0).Type(), op.Result(0).Type()
	name, valid := Bitcast, from == to || isComplex(from) != isComplex(to)
	if op.Name() == inner.Name() && !isComplex(from) && !isComplex(to) {
		allows := r.Context().OpName(arith.Bitcast).Def().Operands[0].Type.Allows
		name, valid = arith.Bitcast, allows(from) && allows(to)
	}
	if !valid {
		r.Deviate(op, "it joins two casts into one that cannot take these types, which is invalid")
		return false
	}
	r.ReplaceWithNew(op, name, inner.Operands())
	return true
}
