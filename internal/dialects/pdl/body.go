package pdl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The ops that match and build the bodies of ops. MLIR 22 has none of them.
const (
	RegionOfOp  = "pdl.region_of"
	BlockOfOp   = "pdl.block_of"
	BlockArgOp  = "pdl.block_arg"
	BlockArgsOp = "pdl.block_args"

	RegionCountOp   = "pdl.region_count"
	BlockCountOp    = "pdl.block_count"
	BlockArgCountOp = "pdl.block_arg_count"
	ContainsOp      = "pdl.contains"
	TerminatorOp    = "pdl.terminator"
	NoOtherOpsOp    = "pdl.no_other_ops"

	CreateBlockOp        = "pdl.create_block"
	PushInsertionPointOp = "pdl.push_insertion_point"
	PopInsertionPointOp  = "pdl.pop_insertion_point"
	TakeRegionOp         = "pdl.take_region"
	CloneRegionOp        = "pdl.clone_region"
	MoveBlockOp          = "pdl.move_block"
	InlineBlockOp        = "pdl.inline_block"
	CloneBlockOp         = "pdl.clone_block"
)

func bodyOps(c *ir.Context, t *Types) []*ir.OpDef {
	var (
		op, region, block = one("op", t.Exactly(Operation)), one("region", t.Exactly(Region)), one("block", t.Exactly(Block))
		natural           = constraint.NonNegative(constraint.IntAttr(c, 32))
		count             = constraint.Attrs(constraint.Required("count", natural))
		inPattern         = []string{PatternOp}
	)
	accessors := BodyAccessors(c, t, RegionOfOp, BlockOfOp, BlockArgOp, BlockArgsOp)
	for i, types := range []Kind{Type, TypeRange} { // a match may ask for the types of arguments
		def := accessors[2+i]
		def.Operands = append(def.Operands, constraint.Optional("valueType", t.Exactly(types)))
		def.Format += " (`:` $valueType^)?"
	}
	accessors[2].Verify = verifyBlockArg
	accessors[3].Verify = func(op *ir.Operation) error { return cmp.Or(verifyArgSpan(op), verifyBlockArg(op)) }

	rewrites := BodyRewrites(t, CreateBlockOp, PushInsertionPointOp, PopInsertionPointOp, TakeRegionOp, CloneRegionOp, MoveBlockOp, InlineBlockOp, CloneBlockOp)
	for _, def := range rewrites {
		def.Parents = []string{RewriteOp}
	}
	defs := slices.Concat(accessors, rewrites, []*ir.OpDef{
		{Name: RegionCountOp, Operands: op, Attrs: count, Format: "`of` $op `is` $count", Verify: verifyRegionCount},
		{Name: BlockCountOp, Operands: region, Attrs: count, Parents: inPattern, Format: "`of` $region `is` $count"},
		{Name: BlockArgCountOp, Operands: block, Attrs: count, Parents: inPattern, Format: "`of` $block `is` $count"},
		{
			Name: ContainsOp, Operands: constraint.Groups(block[0], constraint.Variadic("ops", t.Exactly(Operation))),
			Parents: inPattern, Format: "$block `(` $ops `)`",
		},
		{Name: TerminatorOp, Operands: slices.Concat(block, op), Parents: inPattern, Format: "`of` $block `is` $op"},
		{Name: NoOtherOpsOp, Operands: block, Parents: inPattern, Format: "`in` $block"},
	})
	for _, def := range defs {
		def.Format += " attr-dict"
	}
	return WithRecords("PDL", defs)
}

// WithRecords names the records of ops as MLIR would: PDL_RegionOfOp for pdl.region_of.
func WithRecords(prefix string, defs []*ir.OpDef) []*ir.OpDef {
	for _, def := range defs {
		_, mnemonic, _ := strings.Cut(def.Name, ".")
		def.Record = prefix + "_"
		for word := range strings.SplitSeq(mnemonic, "_") {
			def.Record += strings.ToUpper(word[:1]) + word[1:]
		}
		def.Record += "Op"
	}
	return defs
}

func one(name string, t constraint.Type) []ir.Group {
	return constraint.Groups(constraint.One(name, t))
}

// BodyAccessors returns, under the given names, the ops that lead from an op to its arguments. Their formats
// lack the dictionary. The index of an argument counts from the end if it is negative, and so does the end of a range.
func BodyAccessors(c *ir.Context, t *Types, regionOf, blockOf, arg, args string) []*ir.OpDef {
	integer := constraint.IntAttr(c, 32)
	index := constraint.Attrs(constraint.Required("index", constraint.NonNegative(integer)))
	block := func() []ir.Group { return one("block", t.Exactly(Block)) }
	return []*ir.OpDef{
		{Name: regionOf, Operands: one("op", t.Exactly(Operation)), Attrs: index, Results: one("region", t.Exactly(Region)), Format: "$op `at` $index"},
		{Name: blockOf, Operands: one("region", t.Exactly(Region)), Attrs: index, Results: block(), Format: "$region `at` $index"},
		{
			Name: arg, Operands: block(), Attrs: constraint.Attrs(constraint.Required("index", integer)),
			Results: one("value", t.Exactly(Value)), Format: "$block `at` $index",
		},
		{
			Name: args, Operands: block(), Attrs: constraint.Attrs(index[0], constraint.Maybe("end", integer)),
			Results: one("value", t.Exactly(ValueRange)), Format: "$block `at` $index (`to` $end^)?", Verify: verifyArgSpan,
		},
	}
}

// BodyRewrites returns, under the given names, the ops that build and move bodies. Their formats lack the dictionary.
func BodyRewrites(t *Types, createBlock, pushPoint, popPoint, takeRegion, cloneRegion, moveBlock, inlineBlock, cloneBlock string) []*ir.OpDef {
	region, block := t.Exactly(Region), t.Exactly(Block)
	move := func(name string, of constraint.Type) *ir.OpDef {
		return &ir.OpDef{Name: name, Operands: slices.Concat(one("source", of), one("dest", of)), Format: "$source `before` $dest"}
	}
	inline := func(name string) *ir.OpDef {
		return &ir.OpDef{
			Name:     name,
			Operands: constraint.Groups(constraint.One("block", block), constraint.Variadic("values", t.OneOrRange(Value))),
			Results:  one("yielded", t.Exactly(ValueRange)),
			Format:   "$block (`(` $values^ `:` type($values) `)`)?",
		}
	}
	return []*ir.OpDef{
		{
			Name:     createBlock,
			Operands: constraint.Groups(constraint.One("region", region), constraint.Variadic("types", t.OneOrRange(Type))),
			Results:  constraint.Groups(constraint.One("block", block), constraint.Variadic("args", t.OneOrRange(Value))),
			Format:   "`in` $region (`(` $types^ `:` type($types) `)`)? (`->` type($args)^)?",
			Verify:   verifyCreateBlock,
		},
		{Name: pushPoint, Operands: one("place", t.OneOf(Block, Operation)), Format: "$place `:` type($place)"},
		{Name: popPoint},
		move(takeRegion, region), move(cloneRegion, region), move(moveBlock, block), inline(inlineBlock), inline(cloneBlock),
	}
}

func isBlockArg(op *ir.Operation) bool { return op.Is(BlockArgOp) || op.Is(BlockArgsOp) }

func verifyBlockArg(op *ir.Operation) error {
	if op.NumOperands() > 1 && op.Parent().Is(RewriteOp) {
		return op.Errorf("cannot ask for a type within a `pdl.rewrite`")
	}
	return nil
}

func verifyArgSpan(op *ir.Operation) error {
	if end := ir.AttrAs[*ir.IntegerAttr](op, "end"); end != nil && end.Int64() >= 0 {
		return op.Errorf("expected a negative end, which counts from the last argument, but got %d", end.Int64())
	}
	return nil
}

func verifyRegionCount(op *ir.Operation) error {
	if def := op.Operand(0).DefinedBy(OperationOp); op.Parent().Is(RewriteOp) && (def == nil || def.Block() != op.Block()) {
		return op.Errorf("within a `pdl.rewrite` must be of an operation that the rewrite creates")
	}
	return nil
}

func verifyCreateBlock(op *ir.Operation) error {
	types, args := op.Group("types"), op.Results()[1:]
	if !slices.EqualFunc(types, args, func(t, arg *ir.Value) bool { return KindOfValue(t).IsRange() == KindOfValue(arg).IsRange() }) {
		return op.Errorf("expected a value for each type and a range of values for each range of types")
	}
	return nil
}
