package vm

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An allocator gives registers to the values of one function after another.
// No two functions run at once, so they all use the same ones.
type allocator struct {
	liveness // of the current function
	sizes    bankSizes
	pools    [pdl.NumKinds]pool
}

// A pool holds the registers of one kind that are not constants.
type pool struct {
	all  []register
	used int        // how many of them the current function has had
	free []register // those of them that it is done with
}

// reset forgets all registers, for another program.
func (a *allocator) reset() {
	a.sizes = bankSizes{}
	for k := range a.pools {
		a.pools[k].all = a.pools[k].all[:0]
	}
}

// enter frees all registers, for another function.
func (a *allocator) enter(body *ir.Region, shared bool) {
	a.analyze(body, shared)
	for k := range a.pools {
		a.pools[k].used, a.pools[k].free = 0, a.pools[k].free[:0]
	}
}

// define gives v a register that no live value has.
func (a *allocator) define(v *ir.Value) register {
	l, k := a.life(v), kindOf(v)
	p := &a.pools[k]
	if last := len(p.free) - 1; last >= 0 {
		l.register, p.free = p.free[last], p.free[:last]
		return l.register
	}
	if p.used == len(p.all) {
		p.all = append(p.all, a.sizes.take(k))
	}
	l.register = p.all[p.used]
	p.used++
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
			p := &a.pools[bankOf(l.register)]
			p.free = append(p.free, l.register)
		}
	}
}
