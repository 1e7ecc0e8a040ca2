package rule

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The nodes that match and build the bodies of ops.
type (
	// A Part is a region of an op, a block of a region, or one or several arguments of a block.
	//
	//	region_of %op at 0
	//	block_of %region at 0
	//	block_arg %block at -1 : %type
	//	block_args %block at 1 to -1 : %types
	Part struct {
		handle
		Of    Handle
		Index int    // for one argument, from the end if it is negative
		End   int    // of a range of arguments, from the end: 0 or less
		Type  Handle // of arguments; may be nil
	}

	// A Count says how many parts an op, a region or a block has. For a new op, see [Op].Regions.
	//
	//	region_count of %op is 2
	//	block_count of %region is 1
	//	block_arg_count of %block is 3
	Count struct {
		node
		Of Handle
		N  int
	}

	// A Contains says that ops lie directly in a block. Those whose order matters come in this one.
	//
	//	contains %block(%a, %b)
	Contains struct {
		node
		Block Handle
		Ops   []Handle
	}

	// A Terminator says that an op ends a block.
	//
	//	terminator of %block is %op
	Terminator struct {
		node
		Block, Op Handle
	}

	// A NoOtherOps says that each op of a block is one that the rule matches.
	//
	//	no_other_ops in %block
	NoOtherOps struct {
		node
		Block Handle
	}

	// A NewBlock adds a block to the end of a region.
	//
	//	create_block in %region (%type, %types) -> !pdl.value, !pdl.range<value>
	NewBlock struct {
		handle
		Region Handle
		Types  List
		Args   []*NewArg // one for each of Types
	}

	// A NewArg is one argument of a new block, or a range of them. It is in no list of a rule.
	NewArg struct {
		handle
		Block *NewBlock
	}

	// An InsertionPoint sends new ops before an op or into a block, or back to where they went before.
	//
	//	push_insertion_point %block : !pdl.block
	//	pop_insertion_point
	InsertionPoint struct {
		node
		Place Handle // nil for the way back
	}

	// A Move puts the blocks of a region first in another, or a block before another.
	//
	//	take_region %source before %dest
	//	clone_region %source before %dest
	//	move_block %source before %dest
	Move struct {
		node
		Source, Dest Handle
		Clones       bool
	}

	// An Inline puts the ops of a block where new ops go, with values for its
	// arguments. It leaves out the terminator, and stands for the operands of that.
	//
	//	inline_block %block(%values)
	//	clone_block %block(%values)
	Inline struct {
		handle
		Block  Handle
		Values List
		Clones bool
	}
)

// bodyNode returns the node of an op that is about bodies, or nil if it is none.
func (r *reader) bodyNode(n node) Node {
	op, inputs := n.source, n.inputs
	input := func(i int) Handle {
		if i < len(inputs) {
			return inputs[i]
		}
		return nil
	}
	number := func(name string) int {
		if a := ir.AttrAs[*ir.IntegerAttr](op, name); a != nil {
			return int(a.Int64())
		}
		return 0
	}
	switch name := op.Name().String(); name {
	case pdl.RegionOfOp, pdl.BlockOfOp, pdl.BlockArgOp, pdl.BlockArgsOp:
		part := &Part{Of: inputs[0], Index: number("index"), End: number("end"), Type: input(1)}
		r.define(part, n, op.Result(0))
		return part
	case pdl.RegionCountOp, pdl.BlockCountOp, pdl.BlockArgCountOp:
		count := &Count{n, inputs[0], number("count")}
		if created, ok := count.Of.(*Op); ok && n.inRewrite {
			created.Regions = count
		}
		return count
	case pdl.ContainsOp:
		return &Contains{n, inputs[0], inputs[1:]}
	case pdl.TerminatorOp:
		return &Terminator{n, inputs[0], inputs[1]}
	case pdl.NoOtherOpsOp:
		return &NoOtherOps{n, inputs[0]}
	case pdl.CreateBlockOp:
		block := &NewBlock{Region: inputs[0], Types: inputs[1:]}
		r.define(block, n, op.Result(0))
		for _, v := range op.Results()[1:] {
			arg := &NewArg{Block: block}
			r.define(arg, node{source: op, location: n.location, inRewrite: true}, v)
			block.Args = append(block.Args, arg)
		}
		return block
	case pdl.PushInsertionPointOp, pdl.PopInsertionPointOp:
		return &InsertionPoint{n, input(0)}
	case pdl.TakeRegionOp, pdl.CloneRegionOp, pdl.MoveBlockOp:
		return &Move{n, inputs[0], inputs[1], name == pdl.CloneRegionOp}
	case pdl.InlineBlockOp, pdl.CloneBlockOp:
		inline := &Inline{Block: inputs[0], Values: inputs[1:], Clones: name == pdl.CloneBlockOp}
		r.define(inline, n, op.Result(0))
		return inline
	}
	return nil
}
