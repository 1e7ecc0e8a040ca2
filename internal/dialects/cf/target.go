package cf

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A target is where a branch leads: ^block(args).
type target struct {
	block *ir.Block
	args  []*ir.Value
}

// targetOf returns successor i of a branch.
func targetOf(op *ir.Operation, i int) target {
	span, _ := op.SuccessorOperands(i)
	return target{op.Successor(i), op.AppendOperands(nil, span)}
}

func (t target) equal(u target) bool { return t.block == u.block && slices.Equal(t.args, u.args) }

// NewBranch inserts br ^to(args).
func NewBranch(r *ir.Rewriter, loc ir.Location, to *ir.Block, args ...*ir.Value) *ir.Operation {
	return r.Create(&ir.OpState{Name: r.Context().OpName(Branch), Loc: loc, Operands: args, Successors: []*ir.Block{to}})
}

// jump replaces op with a branch to t. It returns true, as a pattern that ends with it does.
func jump(r *ir.Rewriter, op *ir.Operation, t target) bool {
	NewBranch(r, op.Location(), t.block, t.args...)
	r.Replace(op)
	return true
}

// skipForwarder makes t lead past its block, if all that the block does is to
// branch on, and reports whether it did.
func (t *target) skipForwarder() bool {
	branch := t.block.First()
	if !branch.Is(Branch) || branch.Next() != nil || entersCycle(t.block) {
		return false
	}
	for _, arg := range t.block.Args() {
		for use := range arg.Uses() {
			if use.Owner() != branch {
				return false
			}
		}
	}
	next := targetOf(branch, 0)
	for i, v := range next.args {
		if v.Block() == t.block {
			next.args[i] = t.args[v.Index()]
		}
	}
	*t = next
	return true
}

// entersCycle reports whether the unconditional branches from b go on for ever.
func entersCycle(b *ir.Block) bool {
	slow := b
	for steps := 0; b.Last().Is(Branch); steps++ {
		if b = b.Last().Successor(0); b == slow {
			return true
		}
		if steps%2 == 1 {
			slow = slow.Last().Successor(0)
		}
	}
	return false
}

// repeatedTest returns the only edge to the block of op, if it comes from an op
// of the same name that branches on the same value. Otherwise it returns nil.
func repeatedTest(op *ir.Operation) *ir.Edge {
	if op.Block().SinglePredecessor() == nil {
		return nil
	}
	for edge := range op.Block().Edges() {
		if earlier := edge.Owner(); earlier.Name() == op.Name() && earlier.Operand(0) == op.Operand(0) {
			return edge
		}
	}
	return nil
}
