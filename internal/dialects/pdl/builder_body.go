package pdl

import "github.com/pdl-opt/pdl-opt/ir"

// RegionOf stands for a region of an op.
func (b *Builder) RegionOf(loc ir.Location, op *ir.Value, index int) *ir.Value {
	return b.value(b.numbered(RegionOfOp, loc, "index", index, op), Region)
}

// BlockOf stands for a block of a region.
func (b *Builder) BlockOf(loc ir.Location, region *ir.Value, index int) *ir.Value {
	return b.value(b.numbered(BlockOfOp, loc, "index", index, region), Block)
}

// BlockArg stands for an argument, counted from the end if index is negative. It has type t unless that is nil.
func (b *Builder) BlockArg(loc ir.Location, block *ir.Value, index int, t *ir.Value) *ir.Value {
	return b.value(b.numbered(BlockArgOp, loc, "index", index, append(optional(block), optional(t)...)...), Value)
}

// BlockArgs stands for the arguments but the first and last few. They have the given types unless that is nil.
func (b *Builder) BlockArgs(loc ir.Location, block *ir.Value, first, last int, types *ir.Value) *ir.Value {
	s := b.numbered(BlockArgsOp, loc, "index", first, append(optional(block), optional(types)...)...)
	if last > 0 {
		s.Set("end", b.integer(32, -last))
	}
	return b.value(s, ValueRange)
}

// Count says how many regions an op has, how many blocks a region, or how many arguments a block.
func (b *Builder) Count(loc ir.Location, of *ir.Value, count int) {
	name := RegionCountOp
	switch KindOfValue(of) {
	case Region:
		name = BlockCountOp
	case Block:
		name = BlockArgCountOp
	}
	b.create(b.numbered(name, loc, "count", count, of))
}

// Statement adds an op that has only operands, such as a [ContainsOp] or a [TakeRegionOp].
func (b *Builder) Statement(name string, loc ir.Location, operands ...*ir.Value) {
	b.create(b.state(name, loc, operands))
}

// CreateBlock adds a block to a region. It has a value or a range of arguments for each type or range of types.
func (b *Builder) CreateBlock(loc ir.Location, region *ir.Value, types []*ir.Value) (block *ir.Value, args []*ir.Value) {
	kinds := []Kind{Block}
	for _, t := range types {
		if KindOfValue(t).IsRange() {
			kinds = append(kinds, ValueRange)
		} else {
			kinds = append(kinds, Value)
		}
	}
	results := b.create(b.state(CreateBlockOp, loc, optional(region), types), kinds...).Results()
	return results[0], results[1:]
}

// Inline adds an [InlineBlockOp] or a [CloneBlockOp], and returns what the block yields.
func (b *Builder) Inline(name string, loc ir.Location, block *ir.Value, values []*ir.Value) *ir.Value {
	return b.value(b.state(name, loc, optional(block), values), ValueRange)
}

func (b *Builder) numbered(name string, loc ir.Location, attr string, n int, operands ...*ir.Value) *ir.OpState {
	s := b.state(name, loc, operands)
	s.Set(attr, b.integer(32, n))
	return s
}
