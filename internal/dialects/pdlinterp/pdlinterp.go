// Package pdlinterp defines the pdl_interp dialect: the single steps of matching
// and rewriting, to which PDL patterns are lowered and from which bytecode is made.
package pdlinterp

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	t := pdl.TypesIn(c)
	return &ir.Dialect{
		DependsOn: []string{pdl.Name},
		Ops:       slices.Concat(controlOps(c, t), predicateOps(c, t), switchOps(c, t), accessorOps(c, t), rewriteOps(c, t), bodyOps(c, t)),
	}
}

func one(name string, t constraint.Type) []ir.Group {
	return constraint.Groups(constraint.One(name, t))
}

func attr(name string, a constraint.Attr) []ir.AttrDef {
	return constraint.Attrs(constraint.Required(name, a))
}

func natural(c *ir.Context) constraint.Attr { return constraint.NonNegative(constraint.IntAttr(c, 32)) }

func controlOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	return []*ir.OpDef{{
		Name: BranchOp, Record: "PDLInterp_BranchOp",
		Successors: []ir.SuccessorDef{{Name: "dest"}},
		Traits:     ir.Pure | ir.Terminator,
		Format:     "$dest attr-dict",
	}, {
		Name: ContinueOp, Record: "PDLInterp_ContinueOp",
		Traits:  ir.Pure | ir.Terminator,
		Parents: []string{ForEachOp},
		Format:  "attr-dict",
	}, {
		Name: FinalizeOp, Record: "PDLInterp_FinalizeOp",
		Traits: ir.Pure | ir.Terminator,
		Format: "attr-dict",
	}, {
		Name: ForEachOp, Record: "PDLInterp_ForEachOp",
		Operands:   one("values", t.AnyRange()),
		Regions:    []ir.RegionDef{{Name: "region"}},
		Successors: []ir.SuccessorDef{{Name: "successor"}},
		Traits:     ir.Terminator,
		Parse:      parseForEach, Print: printForEach,
		Verify: verifyForEach,
	}, funcOp(c), {
		Name: RecordMatchOp, Record: "PDLInterp_RecordMatchOp",
		Operands: constraint.Groups(constraint.Variadic("inputs", t.Any()), constraint.Variadic("matchedOps", t.Exactly(pdl.Operation))),
		Attrs: constraint.Attrs(
			constraint.Required("rewriter", constraint.SymbolRefAttr()),
			constraint.Maybe("rootKind", constraint.StrAttr(c)),
			constraint.Maybe("generatedOps", constraint.StrArrayAttr(c)),
			constraint.Required("benefit", constraint.NonNegative(constraint.IntAttr(c, 16)))),
		Successors: []ir.SuccessorDef{{Name: "dest"}},
		Traits:     ir.AttrSizedOperands | ir.Terminator,
		Format: "$rewriter (`(` $inputs^ `:` type($inputs) `)`)? `:` `benefit` `(` $benefit `)` `,` " +
			"(`generatedOps` `(` $generatedOps^ `)` `,`)? `loc` `(` `[` $matchedOps `]` `)` " +
			"(`,` `root` `(` $rootKind^ `)`)? attr-dict `->` $dest",
	}}
}

// predicateOps returns the ops that go to one of two blocks.
func predicateOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	inputOp, count, countFormat := one("inputOp", t.Exactly(pdl.Operation)), countAttrs(c), countFormatOf("inputOp")
	return asPredicates([]*ir.OpDef{{
		Name: ApplyConstraintOp, Record: "PDLInterp_ApplyConstraintOp",
		Operands: constraint.Groups(constraint.Variadic("args", t.Any())),
		Attrs: constraint.Attrs(constraint.Required("name", constraint.StrAttr(c)),
			constraint.Defaulted("isNegated", constraint.BoolAttr(c), c.BoolAttr(false))),
		Arguments: []string{"name", "args", "isNegated"},
		Results:   constraint.Groups(constraint.Variadic("results", t.Any())),
		Format:    "$name `(` $args `:` type($args) `)` (`:` type($results)^)?",
	}, {
		Name: AreEqualOp, Record: "PDLInterp_AreEqualOp",
		Operands: constraint.Groups(constraint.One("lhs", t.Any()), constraint.One("rhs", t.Any())),
		Traits:   ir.Pure | ir.SameTypeOperands,
		Format:   "operands `:` type($lhs)",
	}, {
		Name: CheckAttributeOp, Record: "PDLInterp_CheckAttributeOp",
		Operands: one("attribute", t.Exactly(pdl.Attribute)), Attrs: attr("constantValue", constraint.AnyAttr()),
		Traits: ir.Pure, Format: "$attribute `is` $constantValue",
	}, {
		Name: CheckOperandCountOp, Record: "PDLInterp_CheckOperandCountOp",
		Operands: inputOp, Attrs: count,
		Traits: ir.Pure, Format: countFormat,
	}, {
		Name: CheckOperationNameOp, Record: "PDLInterp_CheckOperationNameOp",
		Operands: inputOp, Attrs: attr("name", constraint.StrAttr(c)),
		Traits: ir.Pure, Format: "`of` $inputOp `is` $name",
	}, {
		Name: CheckResultCountOp, Record: "PDLInterp_CheckResultCountOp",
		Operands: inputOp, Attrs: count,
		Traits: ir.Pure, Format: countFormat,
	}, {
		Name: CheckTypeOp, Record: "PDLInterp_CheckTypeOp",
		Operands: one("value", t.Exactly(pdl.Type)), Attrs: attr("type", constraint.TypeAttr()),
		Traits: ir.Pure, Format: "$value `is` $type",
	}, {
		Name: CheckTypesOp, Record: "PDLInterp_CheckTypesOp",
		Operands: one("value", t.Exactly(pdl.TypeRange)), Attrs: attr("types", constraint.TypeArrayAttr()),
		Traits: ir.Pure, Format: "$value `are` $types",
	}, {
		Name: IsNotNullOp, Record: "PDLInterp_IsNotNullOp",
		Operands: one("value", t.Any()),
		Traits:   ir.Pure, Format: "$value `:` type($value)",
	}})
}

func countAttrs(c *ir.Context) []ir.AttrDef {
	return constraint.Attrs(constraint.Required("count", natural(c)), constraint.Maybe("compareAtLeast", constraint.UnitAttr()))
}

func countFormatOf(operand string) string {
	return "`of` $" + operand + " `is` (`at_least` $compareAtLeast^)? $count"
}

// asPredicates gives each op its two successors.
func asPredicates(defs []*ir.OpDef) []*ir.OpDef {
	for _, def := range defs {
		def.Traits |= ir.Terminator
		def.Successors = []ir.SuccessorDef{{Name: "trueDest"}, {Name: "falseDest"}}
		def.Format += " attr-dict `->` successors"
	}
	return defs
}

// switchOps returns the ops that go to the block of one of their case values.
func switchOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	inputOp := one("inputOp", t.Exactly(pdl.Operation))
	counts := constraint.I32ElementsAttr()
	defs := []*ir.OpDef{{
		Name: SwitchAttributeOp, Record: "PDLInterp_SwitchAttributeOp",
		Operands: one("attribute", t.Exactly(pdl.Attribute)), Attrs: attr("caseValues", constraint.ArrayAttr()),
		Format: "$attribute",
	}, {
		Name: SwitchOperandCountOp, Record: "PDLInterp_SwitchOperandCountOp",
		Operands: inputOp, Attrs: attr("caseValues", counts),
		Format: "`of` $inputOp",
	}, {
		Name: SwitchOperationNameOp, Record: "PDLInterp_SwitchOperationNameOp",
		Operands: inputOp, Attrs: attr("caseValues", constraint.StrArrayAttr(c)),
		Format: "`of` $inputOp",
	}, {
		Name: SwitchResultCountOp, Record: "PDLInterp_SwitchResultCountOp",
		Operands: inputOp, Attrs: attr("caseValues", counts),
		Format: "`of` $inputOp",
	}, {
		Name: SwitchTypeOp, Record: "PDLInterp_SwitchTypeOp",
		Operands: one("value", t.Exactly(pdl.Type)), Attrs: attr("caseValues", constraint.TypeArrayAttr()),
		Format: "$value",
	}, {
		Name: SwitchTypesOp, Record: "PDLInterp_SwitchTypesOp",
		Operands: one("value", t.Exactly(pdl.TypeRange)),
		Attrs:    attr("caseValues", constraint.ArrayOf("", "type-array array attribute", constraint.TypeArrayAttr())),
		Format:   "$value",
	}}
	for _, def := range defs {
		def.Traits = ir.Pure | ir.Terminator
		def.Successors = []ir.SuccessorDef{{Name: "defaultDest"}, {Name: "cases", Variadic: true}}
		def.Format += " `to` $caseValues `(` $cases `)` attr-dict `->` $defaultDest"
		def.Verify = verifySwitch
	}
	return defs
}

// accessorOps returns the ops that only compute a value.
func accessorOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	var (
		attribute, operation, typ = t.Exactly(pdl.Attribute), t.Exactly(pdl.Operation), t.Exactly(pdl.Type)
		value, values             = one("value", t.Exactly(pdl.Value)), one("value", t.OneOrRange(pdl.Value))

		inputOp       = one("inputOp", operation)
		index         = attr("index", natural(c))
		optionalIndex = constraint.Attrs(constraint.Maybe("index", natural(c)))
	)
	rangeOf := func(element ir.Type) ir.Type {
		k, _ := pdl.KindOf(element)
		if k.Range() == k {
			return c.NoneType() // there are no ranges of these
		}
		return t[k.Range()]
	}
	valuesOf := func(types ir.Type) ir.Type {
		if k, _ := pdl.KindOf(types); k.IsRange() {
			return t[pdl.ValueRange]
		}
		return t[pdl.Value]
	}
	defs := []*ir.OpDef{{
		Name: CreateAttributeOp, Record: "PDLInterp_CreateAttributeOp",
		Attrs: attr("value", constraint.AnyAttr()), Results: one("attribute", attribute),
		Format: "$value attr-dict-with-keyword",
	}, {
		Name: CreateRangeOp, Record: "PDLInterp_CreateRangeOp",
		Operands: constraint.Groups(constraint.Variadic("arguments", t.Any())), Results: one("result", t.BuildableRange()),
		Format: pdl.RangeFormat, Directives: []ir.Directive{pdl.RangeDirective()},
		Verify: pdl.VerifyRange,
	}, {
		Name: CreateTypeOp, Record: "PDLInterp_CreateTypeOp",
		Attrs: attr("value", constraint.TypeAttr()), Results: one("result", typ),
		Format: "$value attr-dict",
	}, {
		Name: CreateTypesOp, Record: "PDLInterp_CreateTypesOp",
		Attrs: attr("value", constraint.TypeArrayAttr()), Results: one("result", t.Exactly(pdl.TypeRange)),
		Format: "$value attr-dict",
	}, {
		Name: ExtractOp, Record: "PDLInterp_ExtractOp",
		Operands: one("range", t.AnyRange()), Attrs: index, Results: one("result", t.Any()),
		Rules: []ir.TypeRule{constraint.TypesMatchWith(
			"`range` is a PDL range whose element type matches type of `result`", "result", "range", rangeOf)},
		Format: "$index `of` $range `:` type($result) attr-dict",
	}, {
		Name: GetAttributeOp, Record: "PDLInterp_GetAttributeOp",
		Operands: inputOp, Attrs: attr("name", constraint.StrAttr(c)), Results: one("attribute", attribute),
		Format: "$name `of` $inputOp attr-dict",
	}, {
		Name: GetAttributeTypeOp, Record: "PDLInterp_GetAttributeTypeOp",
		Operands: one("value", attribute), Results: one("result", typ),
		Format: "`of` $value attr-dict",
	}, {
		Name: GetDefiningOpOp, Record: "PDLInterp_GetDefiningOpOp",
		Operands: values, Results: inputOp,
		Format: "`of` $value `:` type($value) attr-dict",
	}, {
		Name: GetOperandOp, Record: "PDLInterp_GetOperandOp",
		Operands: inputOp, Attrs: index, Results: value,
		Format: "$index `of` $inputOp attr-dict",
	}, {
		Name: GetOperandsOp, Record: "PDLInterp_GetOperandsOp",
		Operands: inputOp, Attrs: optionalIndex, Results: values,
		Format: "($index^)? `of` $inputOp `:` type($value) attr-dict",
	}, {
		Name: GetResultOp, Record: "PDLInterp_GetResultOp",
		Operands: inputOp, Attrs: index, Results: value,
		Format: "$index `of` $inputOp attr-dict",
	}, {
		Name: GetResultsOp, Record: "PDLInterp_GetResultsOp",
		Operands: inputOp, Attrs: optionalIndex, Results: values,
		Format: "($index^)? `of` $inputOp `:` type($value) attr-dict",
	}, {
		Name: GetUsersOp, Record: "PDLInterp_GetUsersOp",
		Operands: values, Results: one("operations", t.Exactly(pdl.OperationRange)),
		Format: "`of` $value `:` type($value) attr-dict",
	}, {
		Name: GetValueTypeOp, Record: "PDLInterp_GetValueTypeOp",
		Operands: values, Results: one("result", t.OneOrRange(pdl.Type)),
		Rules:  []ir.TypeRule{constraint.TypesMatchWith("`value` type matches arity of `result`", "result", "value", valuesOf)},
		Format: "`of` $value `:` type($result) attr-dict",
	}}
	for _, def := range defs {
		def.Traits = ir.Pure
	}
	return defs
}

// rewriteOps returns the ops that change the IR that was matched.
func rewriteOps(c *ir.Context, t *pdl.Types) []*ir.OpDef {
	operation := t.Exactly(pdl.Operation)
	return []*ir.OpDef{{
		Name: ApplyRewriteOp, Record: "PDLInterp_ApplyRewriteOp",
		Operands:  constraint.Groups(constraint.Variadic("args", t.Any())),
		Attrs:     attr("name", constraint.StrAttr(c)),
		Arguments: []string{"name", "args"},
		Results:   constraint.Groups(constraint.Variadic("results", t.Any())),
		Format:    "$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)? attr-dict",
	}, {
		Name: CreateOperationOp, Record: "PDLInterp_CreateOperationOp",
		Operands: constraint.Groups(
			constraint.Variadic("inputOperands", t.OneOrRange(pdl.Value)),
			constraint.Variadic("inputAttributes", t.Exactly(pdl.Attribute)),
			constraint.Variadic("inputResultTypes", t.OneOrRange(pdl.Type))),
		Attrs: constraint.Attrs(
			constraint.Required("name", constraint.StrAttr(c)),
			constraint.Required("inputAttributeNames", constraint.StrArrayAttr(c)),
			constraint.Maybe("inferredResultTypes", constraint.UnitAttr())),
		Arguments: []string{"name", "inputOperands", "inputAttributes", "inputAttributeNames", "inputResultTypes", "inferredResultTypes"},
		Results:   one("resultOp", operation),
		Traits:    ir.AttrSizedOperands,
		Format: "$name (`(` $inputOperands^ `:` type($inputOperands) `)`)? `` " +
			"custom<CreateOperationOpAttributes>($inputAttributes, $inputAttributeNames) " +
			"custom<CreateOperationOpResults>($inputResultTypes, type($inputResultTypes), $inferredResultTypes) attr-dict",
		Directives: []ir.Directive{
			pdl.AttributesDirective("CreateOperationOpAttributes"),
			{Name: "CreateOperationOpResults", Parse: parseResultTypes, Print: printResultTypes},
		},
		Verify: verifyCreateOperation,
	}, {
		Name: EraseOp, Record: "PDLInterp_EraseOp",
		Operands: one("inputOp", operation),
		Format:   "$inputOp attr-dict",
	}, {
		Name: ReplaceOp, Record: "PDLInterp_ReplaceOp",
		Operands: constraint.Groups(constraint.One("inputOp", operation), constraint.Variadic("replValues", t.OneOrRange(pdl.Value))),
		Format:   "$inputOp `with` ` ` `(` ($replValues^ `:` type($replValues))? `)` attr-dict",
	}}
}
