package ir

import "iter"

// Walk calls visit for op and then, if that returns true, walks the ops in its
// regions. visit may erase the op that it is given, and must then return false.
func (op *Operation) Walk(visit func(*Operation) bool) {
	if visit(op) {
		for _, r := range op.Regions() {
			r.Walk(visit)
		}
	}
}

// Walk walks each op of r.
func (r *Region) Walk(visit func(*Operation) bool) {
	for b := range r.Blocks() {
		for op := range b.Ops() {
			op.Walk(visit)
		}
	}
}

// PostOrder yields the ops nested in op, each after those that it holds, and
// then op itself. The current op may be erased.
func (op *Operation) PostOrder() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.postOrder(yield) }
}

// PostOrder yields the ops in r, each after those that it holds.
func (r *Region) PostOrder() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { r.postOrder(yield) }
}

func (op *Operation) postOrder(yield func(*Operation) bool) bool {
	for _, r := range op.Regions() {
		if !r.postOrder(yield) {
			return false
		}
	}
	return yield(op)
}

func (r *Region) postOrder(yield func(*Operation) bool) bool {
	for b := range r.Blocks() {
		for op := range b.Ops() {
			if !op.postOrder(yield) {
				return false
			}
		}
	}
	return true
}

// Reachable returns the blocks that control can reach from the entry of r, in
// the post-order of a depth-first search: successors first, the entry last.
func (r *Region) Reachable() []*Block {
	switch r.count {
	case 0:
		return nil
	case 1:
		return []*Block{r.first}
	}
	seen := make([]bool, r.count)
	return r.depthFirst(make([]*Block, 0, r.count), func(b *Block) bool {
		if b.region != r || seen[b.Index()] {
			return false
		}
		seen[b.Index()] = true
		return true
	})
}

// depthFirst appends in post-order the blocks that the entry leads to. enter says
// whether a block is new. It keeps its own stack, as chains of blocks are long.
func (r *Region) depthFirst(order []*Block, enter func(*Block) bool) []*Block {
	type frame struct {
		block *Block
		next  int // successor
	}
	enter(r.first)
	for stack := append(make([]frame, 0, 64), frame{block: r.first}); len(stack) > 0; {
		top := &stack[len(stack)-1]
		last := top.block.last
		if last == nil || top.next == last.NumSuccessors() {
			order = append(order, top.block)
			stack = stack[:len(stack)-1]
			continue
		}
		top.next++
		if to := last.Successor(top.next - 1); to != nil && enter(to) {
			stack = append(stack, frame{block: to})
		}
	}
	return order
}
