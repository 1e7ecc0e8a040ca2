package driver

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// seed fills the worklist for a sweep, and merges and hoists constants on the way.
func (d *Driver) seed(region *ir.Region) {
	d.branching = d.branching[:0]
	size := d.seedWithPool(region, poolRegion(region))
	if d.guard.size == 0 {
		d.guard.size = size
	}
	if d.config.TopDown {
		d.worklist.reverse()
	}
}

// seedWithPool seeds a region whose constants go to home. A small pool leaves its memory to the next.
func (d *Driver) seedWithPool(region, home *ir.Region) (size int) {
	const small = 100
	constants := pool{region: home, constants: d.spareConstants}
	d.spareConstants = nil
	size = d.seedRegion(region, &constants)
	if len(constants.constants) <= small {
		clear(constants.constants)
		d.spareConstants = constants.constants
	}
	return size
}

// seedRegion returns the size of the ops that it met.
func (d *Driver) seedRegion(region *ir.Region, constants *pool) (size int) {
	if region.NumBlocks() > 1 {
		d.branching = append(d.branching, region)
	}
	for b := range region.Blocks() {
		for op := range b.Ops() {
			size += sizeOf(op)
			if d.config.CSEConstants && op.Has(ir.ConstantLike) && constants.merge(d.rewriter, op) {
				continue
			}
			if d.config.TopDown {
				d.enqueueAlone(op)
			}
			for _, inner := range op.Regions() {
				if holdsConstants(op) {
					size += d.seedWithPool(inner, inner)
				} else {
					size += d.seedRegion(inner, constants)
				}
			}
			switch {
			case d.config.TopDown:
			case op.Prev() == nil || op.Has(ir.ConstantLike) || *friend.MarkOf(op.Prev())&slot == 0:
				d.enqueue(op)
			default: // the ops around this one went on with the one before it
				d.enqueueAlone(op)
			}
		}
	}
	return size
}

// holdsConstants reports whether constants may not be hoisted out of op.
func holdsConstants(op *ir.Operation) bool {
	return op.MayHave(ir.IsolatedFromAbove) || op.Block() == nil
}

// poolRegion returns the region to which the constants of a region are hoisted.
func poolRegion(region *ir.Region) *ir.Region {
	for !holdsConstants(region.Parent()) {
		region = region.ParentRegion()
	}
	return region
}

// A pool is the distinct constants that open the entry block of a region.
type pool struct {
	region    *ir.Region
	last      *ir.Operation
	constants map[constant]*ir.Operation
}

type constant struct {
	dialect *ir.Dialect
	value   ir.Attribute
	typ     ir.Type
}

// merge replaces op with an equal constant of the pool and reports true, or
// makes it one. A constant that stands for several, or leaves its block, loses
// its location.
func (p *pool) merge(r *ir.Rewriter, op *ir.Operation) bool {
	if op.NumResults() != 1 {
		return false
	}
	key := constant{op.Name().Dialect(), op.Result(0).Constant(), op.Result(0).Type()}
	if key.value == nil {
		return false
	}
	if first := p.constants[key]; first != nil {
		r.Replace(op, first.Result(0))
		first.SetLocation(ir.Location{})
		return true
	}
	if p.constants == nil {
		p.constants = map[constant]*ir.Operation{}
	}
	p.constants[key] = op

	entry := p.region.Entry()
	if op.Block() != entry {
		op.SetLocation(ir.Location{})
	} else if op.Prev() == p.last {
		p.last = op
		return false
	}
	rewrite.Silently(r, func() { r.Move(op, ir.AtStart(entry)) })
	if p.last == nil {
		p.last = op
	}
	return false
}
