package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A liveness says how long each value of a function needs its register.
//
// Blocks are laid out so that every branch goes forward, and ops are numbered
// in that order. A value then lives from its definition to its last use, where
// a use inside a loop counts as one by the whole loop.
type liveness struct {
	// A value's life is found by its mark, or by ids in a function that is shared.
	ids   map[*ir.Value]uint32
	lives []life   // lives[0] is unused
	dying []uint32 // for each position, the first life that ends there
	loops []int32  // the positions of the loops around the current op

	layouts [][]*ir.Block // of the function's regions, in the order of their code
	laidOut int           // how many of them have been asked for
}

// A life is the live range of a value.
type life struct {
	register register
	depth    int32 // of the loops around its definition
	first    int32
	last     int32  // the position of the op after which it is dead
	next     uint32 // another life that ends there
	pinned   bool   // its register is not to be used again
}

// layout returns the reachable blocks of a region, each before its successors
// unless there is a cycle.
func layout(region *ir.Region) []*ir.Block {
	blocks := region.Reachable()
	slices.Reverse(blocks)
	return blocks
}

// analyze finds the live ranges of a function. Its ops have positions from 1.
func (a *liveness) analyze(body *ir.Region, shared bool) {
	if a.ids = nil; shared {
		a.ids = map[*ir.Value]uint32{}
	}
	a.lives, a.dying = append(a.lives[:0], life{}), append(a.dying[:0], 0)
	a.layouts, a.laidOut = a.layouts[:0], 0
	a.scan(body)
	for i := 1; i < len(a.lives); i++ {
		l := &a.lives[i]
		l.next, a.dying[l.last] = a.dying[l.last], uint32(i)
	}
}

// nextLayout returns the layout of each region of the function in turn.
func (a *liveness) nextLayout() []*ir.Block {
	a.laidOut++
	return a.layouts[a.laidOut-1]
}

func (a *liveness) scan(region *ir.Region) {
	for _, arg := range region.Entry().Args() {
		a.begin(arg, int32(len(a.dying)-1))
	}
	blocks := layout(region)
	a.layouts, a.lives = append(a.layouts, blocks), slices.Grow(a.lives, len(blocks))
	a.dying = slices.Grow(a.dying, 2*len(blocks))
	for _, b := range blocks {
		for op := range b.Ops() {
			position := int32(len(a.dying))
			a.dying = append(a.dying, 0)
			for i := range op.NumOperands() {
				l := a.life(op.Operand(i))
				if l.last = position; int(l.depth) < len(a.loops) {
					l.last = a.loops[l.depth]
				}
			}
			for i := range op.NumResults() {
				a.begin(op.Result(i), position)
			}
			for _, body := range op.Regions() {
				a.loops = append(a.loops, position)
				a.scan(body)
				a.loops = a.loops[:len(a.loops)-1]
			}
		}
	}
}

func (a *liveness) begin(v *ir.Value, position int32) {
	if a.ids != nil {
		a.ids[v] = uint32(len(a.lives))
	} else {
		*friend.MarkOf(v) = uint32(len(a.lives))
	}
	a.lives = append(a.lives, life{depth: int32(len(a.loops)), first: position, last: position})
}

func (a *liveness) life(v *ir.Value) *life {
	if a.ids != nil {
		return &a.lives[a.ids[v]]
	}
	return &a.lives[*friend.MarkOf(v)]
}
