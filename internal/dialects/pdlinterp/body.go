package pdlinterp

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The ops that match and build the bodies of ops. MLIR 22 has none of them.
const (
	GetRegionOp         = "pdl_interp.get_region"
	GetBlockOp          = "pdl_interp.get_block"
	GetBlockArgumentOp  = "pdl_interp.get_block_argument"
	GetBlockArgumentsOp = "pdl_interp.get_block_arguments"
	GetBlockOpsOp       = "pdl_interp.get_block_ops"
	GetTerminatorOp     = "pdl_interp.get_terminator"
	GetParentOp         = "pdl_interp.get_parent"

	CheckRegionCountOp   = "pdl_interp.check_region_count"
	CheckBlockCountOp    = "pdl_interp.check_block_count"
	CheckBlockArgCountOp = "pdl_interp.check_block_arg_count"
	CheckBlockOpsOp      = "pdl_interp.check_block_ops"
	CheckEffectOrderOp   = "pdl_interp.check_effect_order"

	SetRegionCountOp     = "pdl_interp.set_region_count"
	CreateBlockOp        = "pdl_interp.create_block"
	PushInsertionPointOp = "pdl_interp.push_insertion_point"
	PopInsertionPointOp  = "pdl_interp.pop_insertion_point"
	TakeRegionOp         = "pdl_interp.take_region"
	CloneRegionOp        = "pdl_interp.clone_region"
	MoveBlockOp          = "pdl_interp.move_block"
	InlineBlockOp        = "pdl_interp.inline_block"
	CloneBlockOp         = "pdl_interp.clone_block"
)

// Terminated is an attribute of inline_block and clone_block. It says that the
// block's last op is a terminator, though that op may have no definition.
const Terminated = "terminated"

func bodyOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	operation, block := t.Exactly(pdl.Operation), one("block", t.Exactly(pdl.Block))
	ops := constraint.Variadic("ops", operation)

	accessors := append(pdl.BodyAccessors(c, t, GetRegionOp, GetBlockOp, GetBlockArgumentOp, GetBlockArgumentsOp),
		&ir.OpDef{Name: GetBlockOpsOp, Operands: block, Results: one("operations", t.Exactly(pdl.OperationRange)), Format: "`of` $block"},
		&ir.OpDef{Name: GetTerminatorOp, Operands: block, Results: one("op", operation), Format: "`of` $block"},
		&ir.OpDef{
			Name:     GetParentOp,
			Operands: one("child", t.OneOf(pdl.Value, pdl.ValueRange, pdl.Operation, pdl.Block, pdl.Region)),
			Results:  one("parent", t.OneOf(pdl.Block, pdl.Region, pdl.Operation)),
			Rules: []ir.TypeRule{constraint.TypesMatchWith("`parent` is what holds `child`", "child", "parent", func(child ir.Type) ir.Type {
				k, _ := pdl.KindOf(child)
				return t[ParentKind(k)]
			})},
			Format: "`of` $child `:` type($child)",
		})
	for _, def := range accessors {
		if def.Traits = ir.Pure; def.Name == GetBlockArgumentsOp {
			def.Format += " `:` type($value)"
		}
	}
	others := append(accessors, pdl.BodyRewrites(t, CreateBlockOp, PushInsertionPointOp, PopInsertionPointOp, TakeRegionOp, CloneRegionOp, MoveBlockOp, InlineBlockOp, CloneBlockOp)...)
	others = append(others, &ir.OpDef{
		Name: SetRegionCountOp, Operands: one("inputOp", operation), Attrs: attr("count", natural(c)),
		Format: "`of` $inputOp `to` $count", Verify: verifySetRegionCount,
	})
	for _, def := range others {
		def.Format += " attr-dict"
	}

	count := func(name, operand string, of pdl.Kind) *ir.OpDef {
		return &ir.OpDef{Name: name, Operands: one(operand, t.Exactly(of)), Attrs: countAttrs(c), Traits: ir.Pure, Format: countFormatOf(operand)}
	}
	return pdl.WithRecords("PDLInterp", slices.Concat(others, asPredicates([]*ir.OpDef{
		count(CheckRegionCountOp, "inputOp", pdl.Operation),
		count(CheckBlockCountOp, "region", pdl.Region),
		count(CheckBlockArgCountOp, "block", pdl.Block),
		{Name: CheckBlockOpsOp, Operands: constraint.Groups(block[0], ops), Traits: ir.Pure, Format: "`of` $block `among` ` ` `(` $ops `)`"},
		{Name: CheckEffectOrderOp, Operands: constraint.Groups(ops), Traits: ir.Pure, Format: "`(` $ops `)`"},
	})))
}

func verifySetRegionCount(op *ir.Operation) error {
	if create := op.Operand(0).DefinedBy(CreateOperationOp); create == nil || create.Next() != op {
		return op.Errorf("must directly follow the `%s` of its operand", CreateOperationOp)
	}
	return nil
}

// RegionCount returns how many empty regions a create_operation gives its op, in
// place of any body that the op's name implies. It is -1 if the op's definition says.
func RegionCount(create *ir.Operation) int {
	if next := create.Next(); next.Is(SetRegionCountOp) {
		return Int(next, "count")
	}
	return -1
}

// ParentKind returns the kind of what get_parent gives for another.
func ParentKind(child pdl.Kind) pdl.Kind {
	switch child {
	case pdl.Block:
		return pdl.Region
	case pdl.Region:
		return pdl.Operation
	}
	return pdl.Block
}

// ChangesBodies reports whether op builds or moves a body, or sets where new ops go.
func ChangesBodies(op *ir.Operation) bool {
	switch op.Name().String() {
	case SetRegionCountOp, CreateBlockOp, PushInsertionPointOp, PopInsertionPointOp, TakeRegionOp, CloneRegionOp, MoveBlockOp, InlineBlockOp, CloneBlockOp:
		return true
	}
	return false
}

// FirstAboutBodies returns the first op of a function that MLIR 22 lacks, or nil.
func FirstAboutBodies(function *ir.Operation) *ir.Operation {
	isBody := func(v *ir.Value) bool { return pdl.KindOfValue(v).IsBody() }
	for op := range function.PostOrder() {
		if op.Is(CheckRegionCountOp) || op.Is(CheckEffectOrderOp) || ChangesBodies(op) ||
			slices.ContainsFunc(op.Operands(), isBody) || slices.ContainsFunc(op.Results(), isBody) {
			return op
		}
	}
	return nil
}
