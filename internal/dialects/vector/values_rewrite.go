package vector

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The mistakes that several of MLIR's rewrites share.
const (
	leavesInvalidOp = "it leaves an op whose types or position are invalid"
	ignoresVScale   = "it takes a scalable dimension to have its least size"
)

// firstOf returns the result of the first fold that succeeds, and keeps the reason of one that was left out.
func firstOf(op *ir.Operation, constants []ir.Attribute, folds ...func(*ir.Operation, []ir.Attribute) ir.Folded) (folded ir.Folded) {
	for _, fold := range folds {
		earlier := folded.Miscompile
		folded = fold(op, constants)
		if folded.Miscompile = cmp.Or(earlier, folded.Miscompile); folded.Value != nil || folded.Constant != nil {
			break
		}
	}
	return folded
}

// foldPast makes op take the source of the op behind its first operand.
func foldPast(op *ir.Operation) ir.Folded {
	return shaped.InPlace(op, shaped.Bypass(op, 0, func(*ir.Operation) bool { return true }))
}

// baseOf returns the vector that op takes from or puts into.
func baseOf(op *ir.Operation) *ir.Value {
	if op.Is(Insert) || op.Is(InsertStridedSlice) || op.Is(TransferWrite) {
		return op.Operand(1)
	}
	return op.Operand(0)
}

// chainBehind yields the op that defines v, then the one that defines its base, and so on, while they have
// one of the names. In a graph region the chain may be a cycle, and then it ends at some op of that.
func chainBehind(v *ir.Value, names ...string) iter.Seq[*ir.Operation] {
	return func(yield func(*ir.Operation) bool) {
		var landmark *ir.Operation
		for op, n := v.DefiningOp(), 1; slices.ContainsFunc(names, op.Is) && op != landmark && yield(op); n++ {
			if n&(n-1) == 0 {
				landmark = op
			}
			op = baseOf(op).DefiningOp()
		}
	}
}

// splatScalar returns the scalar that v is a broadcast of, or nil.
func splatScalar(v *ir.Value) *ir.Value {
	if broadcast := v.DefinedBy(Broadcast); broadcast != nil && typeOf(broadcast.Operand(0)) == nil {
		return broadcast.Operand(0)
	}
	return nil
}

// sharedScalar returns the scalar that the first n operands of op are all broadcasts of, or nil.
func sharedScalar(op *ir.Operation, n int) *ir.Value {
	scalar := splatScalar(op.Operand(0))
	for i := 1; i < n; i++ {
		if splatScalar(op.Operand(i)) != scalar {
			return nil
		}
	}
	return scalar
}

// keepSplat returns the rewrite op(broadcast(scalar), ...) -> broadcast(scalar), for an op of n vectors.
func keepSplat(n int) func(*ir.Rewriter, *ir.Operation) bool {
	return func(r *ir.Rewriter, op *ir.Operation) bool {
		scalar := sharedScalar(op, n)
		return scalar != nil && replaceBy(r, op, Broadcast, scalar)
	}
}

// replaceBy replaces op with one that has no attributes, and reports a change.
func replaceBy(r *ir.Rewriter, op *ir.Operation, name string, operands ...*ir.Value) bool {
	r.ReplaceWithNew(op, name, operands)
	return true
}

// replaceByShapeCast is replaceBy for a shape_cast of a vector that MLIR takes to be as big as the result.
func replaceByShapeCast(r *ir.Rewriter, op *ir.Operation, source *ir.Value) bool {
	if volumeIn(source) != volumeIn(op.Result(0)) {
		return rewrite.Decline(r, op, ignoresVScale)
	}
	return replaceBy(r, op, ShapeCast, source)
}

// replaceByConstantMask replaces op with a constant_mask, and reports a change.
func replaceByConstantMask(r *ir.Rewriter, op *ir.Operation, bounds []int64) bool {
	r.ReplaceWithNew(op, ConstantMask, nil, ir.NamedAttr{Name: maskDimSizes, Value: r.Context().IntArrayAttr(64, bounds...)})
	return true
}

// replaceByTruth replaces op with a vector of one truth value, and reports a change.
func replaceByTruth(r *ir.Rewriter, op *ir.Operation, truth bool) bool {
	c := r.Context()
	r.Replace(op, arith.NewConstant(r, op.Location(), c.DenseAttrOf(op.Result(0).Type(), c.BoolAttr(truth))))
	return true
}

// literalIndex returns the value of an arith.constant, and ir.Dynamic for any other op.
func literalIndex(v *ir.Value) int64 {
	if v.DefinedBy(arith.Constant) == nil {
		return ir.Dynamic
	}
	return shaped.Constant(v)
}
