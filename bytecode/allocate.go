package bytecode

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An allocator gives registers to the values of one function after another.
//
// Blocks are laid out so that every branch goes forward, and ops are numbered
// in that order. A value then needs its register from its definition to its
// last use, where a use inside a loop counts as one by the whole loop.
type allocator struct {
	sizes bankSizes
	free  [pdl.NumKinds][]register

	// A value's life is found by its mark, or by ids in a function that was
	// written by hand, which other goroutines may be compiling too.
	ids   map[*ir.Value]uint32
	lives []life   // lives[0] is unused
	dying []uint32 // for each position, the first life that ends there
	loops []int32  // the positions of the loops around the current op

	body    *ir.Region    // of the function that was analyzed last
	layouts [][]*ir.Block // of the function's regions, in the order of their code
	laidOut int           // how many of them have been asked for
}

// reset frees all registers, for another program.
func (a *allocator) reset() {
	a.sizes, a.body = bankSizes{}, nil
	for k := range a.free {
		a.free[k] = a.free[k][:0]
	}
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
func (a *allocator) analyze(body *ir.Region, shared bool) {
	if a.body, a.ids = body, nil; shared {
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
func (a *allocator) nextLayout() []*ir.Block {
	a.laidOut++
	return a.layouts[a.laidOut-1]
}

func (a *allocator) scan(region *ir.Region) {
	for _, arg := range region.Entry().Args() {
		a.begin(arg, int32(len(a.dying)-1))
	}
	blocks := layout(region)
	a.layouts, a.lives = append(a.layouts, blocks), slices.Grow(a.lives, len(blocks))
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

func (a *allocator) begin(v *ir.Value, position int32) {
	if a.ids != nil {
		a.ids[v] = uint32(len(a.lives))
	} else {
		v.SetMark(uint32(len(a.lives)))
	}
	a.lives = append(a.lives, life{depth: int32(len(a.loops)), first: position, last: position})
}

func (a *allocator) life(v *ir.Value) *life {
	if a.ids != nil {
		return &a.lives[a.ids[v]]
	}
	return &a.lives[v.Mark()]
}

// define gives v a register that no live value has.
func (a *allocator) define(v *ir.Value) register {
	l, k := a.life(v), kindOf(v)
	if free := a.free[k]; len(free) > 0 {
		l.register, a.free[k] = free[len(free)-1], free[:len(free)-1]
	} else {
		l.register = a.sizes.take(k)
	}
	return l.register
}

// pin makes v stand for a register that is not the allocator's to hand out.
func (a *allocator) pin(v *ir.Value, r register) {
	l := a.life(v)
	l.register, l.pinned = r, true
}

// release frees the registers that are dead after the op at a position. Since
// its results have theirs by then, no instruction writes a register that it reads.
func (a *allocator) release(position int) {
	for i := a.dying[position]; i != 0; i = a.lives[i].next {
		if l := &a.lives[i]; !l.pinned {
			a.free[bankOf(l.register)] = append(a.free[bankOf(l.register)], l.register)
		}
	}
}
