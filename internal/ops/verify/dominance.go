package verify

import "github.com/pdl-opt/pdl-opt/ir"

// Dominance answers which blocks and values come before which. It builds the
// dominator tree of a region when first asked, so it serves only until blocks or
// branches change. The zero value is ready for use.
type Dominance struct {
	trees map[*ir.Region]tree
}

func (d *Dominance) node(b *ir.Block) *treeNode {
	t, ok := d.trees[b.Region()]
	if !ok {
		if d.trees == nil {
			d.trees = map[*ir.Region]tree{}
		}
		t = newTree(b.Region())
		d.trees[b.Region()] = t
	}
	return &t[b.Index()]
}

// Reachable reports whether control can reach b from the entry of its region.
func (d *Dominance) Reachable(b *ir.Block) bool { return b.IsEntry() || d.node(b).size > 0 }

// Children returns the blocks that b immediately dominates, in the order of
// MLIR's dominator tree. The caller must not change the slice.
func (d *Dominance) Children(b *ir.Block) []*ir.Block {
	if b.Region().NumBlocks() == 1 {
		return nil
	}
	return d.node(b).children
}

// Dominates reports whether every path to b, which may lie in a nested region,
// goes through a. That is so if they are one block, or if no path leads to b.
func (d *Dominance) Dominates(a, b *ir.Block) bool {
	for b != nil && b.Region() != a.Region() {
		if b.Parent() == nil {
			return false
		}
		b = b.Parent().Block()
	}
	if b == nil || a == b || a.IsEntry() {
		return b != nil
	}
	above, below := d.node(a), d.node(b)
	return below.size == 0 || above.start <= below.start && below.start < above.start+above.size
}

// ValueDominates reports whether op may use v.
func (d *Dominance) ValueDominates(v *ir.Value, op *ir.Operation) bool {
	home := v.Region()
	for op != nil && op.ParentRegion() != home {
		op = op.Parent()
	}
	return op != nil && home != nil && d.precedes(v, op)
}

// precedes is ValueDominates for an op in the region of v.
func (d *Dominance) precedes(v *ir.Value, op *ir.Operation) bool {
	if home := v.Block(); home != op.Block() {
		return d.Dominates(home, op.Block())
	}
	def := v.DefiningOp()
	return def == nil || def.IsBefore(op) || op.ParentRegion().IsGraph()
}

// A tree has a node for each block of a region, by index.
type tree []treeNode

// A treeNode and those below it have the size numbers from start on. A block
// that control cannot reach has size 0.
type treeNode struct {
	start, size int
	children    []*ir.Block
}

// newTree finds dominators by the Semi-NCA algorithm of Georgiadis, without recursion.
func newTree(r *ir.Region) tree {
	blocks, parent, number := preorder(r)
	semi, label := make([]int, len(blocks)), make([]int, len(blocks))
	ancestor := append([]int(nil), parent...)
	for i := range blocks {
		semi[i], label[i] = i, i
	}

	// eval returns the vertex of least semidominator on the path up from v
	// through vertices above done, and shortens that path.
	var path []int
	eval := func(v, done int) int {
		for path = path[:0]; ancestor[v] > done; v = ancestor[v] {
			path = append(path, v)
		}
		for i := len(path) - 1; i >= 0; i-- {
			below := path[i]
			if ancestor[below] = ancestor[v]; semi[label[v]] < semi[label[below]] {
				label[below] = label[v]
			}
			v = below
		}
		return label[v]
	}
	for w := len(blocks) - 1; w > 0; w-- {
		semi[w] = parent[w]
		for edge := range blocks[w].Edges() {
			from := edge.Owner().Block()
			if from != nil && from.Region() == r && from.Last() == edge.Owner() && number[from.Index()] >= 0 {
				semi[w] = min(semi[w], semi[eval(number[from.Index()], w)])
			}
		}
	}
	dominator := parent
	for w := 1; w < len(blocks); w++ {
		for dominator[w] > semi[w] {
			dominator[w] = dominator[dominator[w]]
		}
	}

	t := make(tree, r.NumBlocks())
	node := func(w int) *treeNode { return &t[blocks[w].Index()] }
	for w := len(blocks) - 1; w >= 0; w-- {
		if node(w).size++; w > 0 {
			node(dominator[w]).size += node(w).size
		}
	}
	for w := 1; w < len(blocks); w++ {
		above := node(dominator[w])
		if node(w).start = above.start + 1; len(above.children) > 0 {
			sibling := &t[above.children[len(above.children)-1].Index()]
			node(w).start = sibling.start + sibling.size
		}
		above.children = append(above.children, blocks[w])
	}
	return t
}

// preorder returns the blocks that a depth-first search of r meets, the position
// of the block from which it met each, and by block index, each position or -1.
func preorder(r *ir.Region) (blocks []*ir.Block, parent, number []int) {
	number = make([]int, r.NumBlocks())
	for i := range number {
		number[i] = -1
	}
	type visit struct {
		block *ir.Block
		from  int
	}
	for stack := []visit{{block: r.Entry()}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.block == nil || top.block.Region() != r || number[top.block.Index()] >= 0 {
			continue
		}
		number[top.block.Index()] = len(blocks)
		if last := top.block.Last(); last != nil {
			for i := last.NumSuccessors() - 1; i >= 0; i-- {
				stack = append(stack, visit{last.Successor(i), len(blocks)})
			}
		}
		blocks, parent = append(blocks, top.block), append(parent, top.from)
	}
	return blocks, parent, number
}
