package tensor

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// refines reports whether a, of two compatible types, is a ranked tensor like b
// that has every static size of b.
func refines(a, b ir.Type) bool {
	x, _ := a.(*ir.TensorType)
	y, _ := b.(*ir.TensorType)
	return x != nil && y != nil && !x.Unranked && !y.Unranked &&
		x.Elem == y.Elem && x.Encoding == y.Encoding && slices.EqualFunc(x.Dims, y.Dims, shaped.Refines)
}

// isErasingCast reports whether op, which may be nil, is a cast that at most makes sizes dynamic.
func isErasingCast(op *ir.Operation) bool {
	return op.Is(Cast) && refines(op.Operand(0).Type(), op.Result(0).Type())
}

// IsRefiningCast reports whether op, which may be nil, is a cast that at most makes sizes static.
func IsRefiningCast(op *ir.Operation) bool {
	return op.Is(Cast) && refines(op.Result(0).Type(), op.Operand(0).Type())
}

// Uncast returns the source of the erasing cast that defines v, or v itself if there is none.
func Uncast(v *ir.Value) *ir.Value {
	if cast := v.DefiningOp(); isErasingCast(cast) {
		return cast.Operand(0)
	}
	return v
}

// FoldCasts makes op look through the erasing casts of its operands, and reports whether there were any.
func FoldCasts(op *ir.Operation) (changed bool) {
	for i := range op.NumOperands() {
		changed = shaped.Bypass(op, i, isErasingCast) || changed
	}
	return changed
}

// HasErasedOperand reports whether an operand of op comes from an erasing cast.
func HasErasedOperand(op *ir.Operation) bool {
	for i := range op.NumOperands() {
		if isErasingCast(op.Operand(i).DefiningOp()) {
			return true
		}
	}
	return false
}

// Refine replaces op with the op that s describes and a copy of its own regions, and casts
// the results back. It fails if the new op knows sizes that contradict each other, as
// it may in code that never runs.
func Refine(r *ir.Rewriter, op *ir.Operation, s *ir.OpState) bool {
	var refined *ir.Operation
	rewrite.Silently(r, func() {
		for i, region := range op.Regions() {
			s.Regions = append(s.Regions, new(ir.Region))
			r.CloneRegion(region, s.Regions[i], new(ir.Mapping))
		}
		if refined = r.New(s); !isValid(refined) {
			r.Erase(refined)
		}
	})
	if refined.Erased() {
		r.Deviate(op, contradiction)
		return false
	}
	results := r.Insert(refined).Results()
	for i, v := range results {
		results[i] = CastTo(r, op.Location(), op.Result(i).Type(), v)
	}
	r.Replace(op, results...)
	return true
}

const contradiction = "it makes sizes static that contradict each other, which is invalid"

// isValid verifies op itself, which need be in no block.
func isValid(op *ir.Operation) bool {
	def := op.Def()
	return verify.Declared(op) == nil && (def.Verify == nil || def.Verify(op) == nil) &&
		(def.VerifyRegions == nil || def.VerifyRegions(op) == nil)
}

// replaceWithCast replaces op with a cast of v, even if v has its type.
func replaceWithCast(r *ir.Rewriter, op *ir.Operation, v *ir.Value) {
	r.ReplaceWithNew(op, Cast, []*ir.Value{v})
}

// destinationPatterns returns the dialect's patterns for the ops of any dialect.
func destinationPatterns(root *ir.OpDef) []ir.Pattern {
	_, updates := ir.InterfaceOf[interfaces.DestinationStyle](root.Interfaces)
	// These have more than their results to keep in step with their operands.
	if !updates || root.Name == InsertSlice || interfaces.LoopLike.In(root.Interfaces) || interfaces.Relayout.In(root.Interfaces) {
		return nil
	}
	return rewrite.Patterns(ir.Pattern{Name: "FoldTensorCastProducerOp", Rewrite: sinkCasts})
}

// op(cast(x)) -> cast(op(x))
func sinkCasts(r *ir.Rewriter, op *ir.Operation) bool {
	if !HasErasedOperand(op) {
		return false
	}
	s := op.State()
	for i, v := range s.Operands {
		s.Operands[i] = Uncast(v)
	}
	for i := range s.Types {
		if init := interfaces.TiedInit(op.Result(i)); init != nil {
			s.Types[i] = Uncast(init).Type()
		}
	}
	if interfaces.Masking.In(op.Parent().Interfaces()) && !slices.Equal(s.Types, ir.TypesOf(op.Results())) {
		r.Deviate(op, "it puts a cast beside the op in a mask, which is invalid")
		return false
	}
	return Refine(r, op, s)
}

func castPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "ChainedTensorCast", Rewrite: joinCasts},
		ir.Pattern{Name: "TensorCastExtractSlice", Rewrite: castOfSlice})
}

// cast(cast(x)) -> cast(x), if the type in between asserts nothing more
func joinCasts(r *ir.Rewriter, op *ir.Operation) bool {
	inner := op.Operand(0).DefinedBy(Cast)
	if inner == nil || inner == op {
		return false
	}
	c, from, via, to := r.Context(), typeOf(inner.Operand(0)), typeOf(op.Operand(0)), typeOf(op.Result(0))
	if all := join(c, join(c, from, via), to); all == nil || all != join(c, from, to) {
		return false
	}
	replaceWithCast(r, op, inner.Operand(0))
	return true
}

// join returns the type that has all that a and b know of a shape, or nil if they disagree.
func join(c *ir.Context, a, b *ir.TensorType) *ir.TensorType {
	switch {
	case a.Unranked:
		return b
	case b.Unranked:
		return a
	case !canCast(a, b):
		return nil
	}
	return plain(c, joinSizes(a.Dims, b.Dims), a.Elem)
}

// joinSizes returns a, with the size in b for each that is dynamic.
func joinSizes(a, b []int64) []int64 {
	joined := slices.Clone(a)
	for i, size := range a {
		if size == ir.Dynamic {
			joined[i] = b[i]
		}
	}
	return joined
}

// bitcast(bitcast(x)) -> bitcast(x)
func joinBitcasts(r *ir.Rewriter, op *ir.Operation) bool {
	switch inner := op.Operand(0).DefinedBy(Bitcast); {
	case inner == nil || inner == op:
	case !canBitcast(typeOf(inner.Operand(0)), typeOf(op.Result(0))):
		r.Deviate(op, contradiction)
	default:
		r.ReplaceWithNew(op, Bitcast, inner.Operands())
		return true
	}
	return false
}
