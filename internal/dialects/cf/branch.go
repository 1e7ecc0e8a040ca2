package cf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// assert true -> nothing
func eraseTrueAssert(r *ir.Rewriter, op *ir.Operation) bool {
	if op.Operand(0).Constant() != r.Context().BoolAttr(true) {
		return false
	}
	r.Erase(op)
	return true
}

func branchPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "SimplifyBrToBlockWithSinglePred", Rewrite: mergeSuccessor},
		ir.Pattern{Name: "SimplifyPassThroughBr", Rewrite: shortenBranch},
	)
}

// br ^a; ^a: ops -> ops, if nothing else leads to ^a
func mergeSuccessor(r *ir.Rewriter, op *ir.Operation) bool {
	from, to := op.Block(), targetOf(op, 0)
	circular := func(v *ir.Value) bool { return v.Block() == to.block } // as unreachable code may be
	if to.block == from || to.block.SinglePredecessor() == nil || slices.ContainsFunc(to.args, circular) {
		return false
	}
	r.Erase(op)
	r.InlineBlock(to.block, ir.AtEnd(from), to.args...)
	return true
}

// br ^a; ^a: br ^b -> br ^b
func shortenBranch(r *ir.Rewriter, op *ir.Operation) bool {
	to := targetOf(op, 0)
	return to.skipForwarder() && jump(r, op, to)
}

func condBranchPatterns() []ir.Pattern {
	return rewrite.Patterns(
		ir.Pattern{Name: "SimplifyConstCondBranchPred", Rewrite: takeConstantBranch},
		ir.Pattern{Name: "SimplifyPassThroughCondBranch", Rewrite: shortenCondBranch},
		ir.Pattern{Name: "SimplifyCondBranchIdenticalSuccessors", Rewrite: joinBranches},
		ir.Pattern{Name: "SimplifyCondBranchFromCondBranchOnSameCondition", Rewrite: takeSameBranch},
		ir.Pattern{Name: "CondBranchTruthPropagation", Rewrite: propagateTruth},
		ir.Pattern{Name: "DropUnreachableCondBranch", Rewrite: avoidUnreachable},
	)
}

// cond_br true, ^a, ^b -> br ^a
func takeConstantBranch(r *ir.Rewriter, op *ir.Operation) bool {
	switch op.Operand(0).Constant() {
	case r.Context().BoolAttr(true):
		return jump(r, op, targetOf(op, 0))
	case r.Context().BoolAttr(false):
		return jump(r, op, targetOf(op, 1))
	}
	return false
}

// cond_br %c, ^a, ^b; ^a: br ^x -> cond_br %c, ^x, ^b
func shortenCondBranch(r *ir.Rewriter, op *ir.Operation) bool {
	onTrue, onFalse := targetOf(op, 0), targetOf(op, 1)
	if first, second := onTrue.skipForwarder(), onFalse.skipForwarder(); !first && !second {
		return false
	}
	s := ir.OpState{Name: op.Name(), Loc: op.Location(), Successors: []*ir.Block{onTrue.block, onFalse.block}}
	s.AddGroups(op.Group("condition"), onTrue.args, onFalse.args)
	if weights := ir.AttrAs[*ir.DenseArrayAttr](op, branchWeights); weights != nil && weights.Len() > 0 {
		s.Set(branchWeights, weights)
	}
	r.Create(&s)
	r.Replace(op)
	return true
}

// cond_br %c, ^a(%x), ^a(%y) -> br ^a(select %c, %x, %y)
func joinBranches(r *ir.Rewriter, op *ir.Operation) bool {
	if op.Successor(0) != op.Successor(1) {
		return false
	}
	to, other := targetOf(op, 0), targetOf(op, 1)
	if to.equal(other) {
		return jump(r, op, to)
	}
	for edge := range to.block.Edges() {
		if edge.Owner() != op {
			return false
		}
	}
	for i, x := range to.args {
		if y := other.args[i]; x != y {
			to.args[i] = r.Build(arith.Select, op.Location(), []ir.Type{x.Type()}, []*ir.Value{op.Operand(0), x, y}).Result(0)
		}
	}
	return jump(r, op, to)
}

// cond_br %c, ^a, ^b; ^a: cond_br %c, ^x, ^y -> ...; ^a: br ^x
func takeSameBranch(r *ir.Rewriter, op *ir.Operation) bool {
	edge := repeatedTest(op)
	return edge != nil && jump(r, op, targetOf(op, edge.Index()))
}

// cond_br %c, ^a, ^b; ^a: use(%c) -> ...; ^a: use(true)
func propagateTruth(r *ir.Rewriter, op *ir.Operation) (changed bool) {
	for i, truth := range [...]bool{true, false} {
		if to := op.Successor(i); to.SinglePredecessor() != nil {
			changed = Assume(r, op.Operand(0), op.Location(), to.Ops(), func(user *ir.Operation) (bool, bool) {
				return truth, user.Block() == to
			}) || changed
		}
	}
	return changed
}

// cond_br %c, ^a, ^b; ^a: ub.unreachable -> br ^b
func avoidUnreachable(r *ir.Rewriter, op *ir.Operation) bool {
	for i := range 2 {
		if op.Successor(i).First().Is(ub.Unreachable) {
			return jump(r, op, targetOf(op, 1-i))
		}
	}
	return false
}
