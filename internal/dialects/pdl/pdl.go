// Package pdl defines the pdl dialect, in which rewrite patterns are written as
// IR, and a [Builder] of such patterns. It also holds the syntax and checks that
// the pdl_interp dialect shares with it.
package pdl

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "pdl"

// The names of the dialect's ops.
const (
	ApplyNativeConstraintOp = "pdl.apply_native_constraint"
	ApplyNativeRewriteOp    = "pdl.apply_native_rewrite"
	AttributeOp             = "pdl.attribute"
	EraseOp                 = "pdl.erase"
	OperandOp               = "pdl.operand"
	OperandsOp              = "pdl.operands"
	OperationOp             = "pdl.operation"
	PatternOp               = "pdl.pattern"
	RangeOp                 = "pdl.range"
	ReplaceOp               = "pdl.replace"
	ResultOp                = "pdl.result"
	ResultsOp               = "pdl.results"
	RewriteOp               = "pdl.rewrite"
	TypeOp                  = "pdl.type"
	TypesOp                 = "pdl.types"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	defs := typeDefs()
	t := typesOf(c, defs)
	var (
		attribute, operation = t.Exactly(Attribute), t.Exactly(Operation)
		typ, types           = t.Exactly(Type), t.Exactly(TypeRange)
		value, values        = t.Exactly(Value), t.Exactly(ValueRange)

		str       = constraint.StrAttr(c)
		args      = constraint.Groups(constraint.Variadic("args", t.Any()))
		results   = constraint.Groups(constraint.Variadic("results", t.Any()))
		parent    = constraint.Groups(constraint.One("parent", operation))
		inPattern = []string{PatternOp}
		inRewrite = []string{RewriteOp}
	)
	return &ir.Dialect{Types: defs, Ops: append([]*ir.OpDef{{
		Name: ApplyNativeConstraintOp, Record: "PDL_ApplyNativeConstraintOp",
		Operands: args, Results: results,
		Attrs: constraint.Attrs(constraint.Required("name", str),
			constraint.Defaulted("isNegated", constraint.BoolAttr(c), c.BoolAttr(false))),
		Arguments: []string{"name", "args", "isNegated"},
		Parents:   inPattern,
		Format:    "$name `(` $args `:` type($args) `)` (`:` type($results)^)? attr-dict",
		Verify:    verifyNativeConstraint,
	}, {
		Name: ApplyNativeRewriteOp, Record: "PDL_ApplyNativeRewriteOp",
		Operands: args, Results: results,
		Attrs:     constraint.Attrs(constraint.Required("name", str)),
		Arguments: []string{"name", "args"},
		Parents:   inRewrite,
		Format:    "$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)? attr-dict",
		Verify:    verifyNativeRewrite,
	}, {
		Name: AttributeOp, Record: "PDL_AttributeOp",
		Operands: constraint.Groups(constraint.Optional("valueType", typ)),
		Attrs:    constraint.Attrs(constraint.Maybe("value", constraint.AnyAttr())),
		Results:  constraint.Groups(constraint.One("attr", attribute)),
		Format:   "(`:` $valueType^)? (`=` $value^)? attr-dict-with-keyword",
		Verify:   verifyAttribute,
	}, {
		Name: EraseOp, Record: "PDL_EraseOp",
		Operands: constraint.Groups(constraint.One("opValue", operation)),
		Parents:  inRewrite,
		Format:   "$opValue attr-dict",
	}, {
		Name: OperandOp, Record: "PDL_OperandOp",
		Operands: constraint.Groups(constraint.Optional("valueType", typ)),
		Results:  constraint.Groups(constraint.One("value", value)),
		Parents:  inPattern,
		Format:   "(`:` $valueType^)? attr-dict",
		Verify:   verifyBound,
	}, {
		Name: OperandsOp, Record: "PDL_OperandsOp",
		Operands: constraint.Groups(constraint.Optional("valueType", types)),
		Results:  constraint.Groups(constraint.One("value", values)),
		Parents:  inPattern,
		Format:   "(`:` $valueType^)? attr-dict",
		Verify:   verifyBound,
	}, {
		Name: OperationOp, Record: "PDL_OperationOp",
		Operands: constraint.Groups(
			constraint.Variadic("operandValues", t.OneOrRange(Value)),
			constraint.Variadic("attributeValues", attribute),
			constraint.Variadic("typeValues", t.OneOrRange(Type))),
		Attrs: constraint.Attrs(constraint.Maybe("opName", str),
			constraint.Required("attributeValueNames", constraint.StrArrayAttr(c))),
		Arguments: []string{"opName", "operandValues", "attributeValues", "attributeValueNames", "typeValues"},
		Results:   constraint.Groups(constraint.One("op", operation)),
		Traits:    ir.AttrSizedOperands,
		Format: "($opName^)? (`(` $operandValues^ `:` type($operandValues) `)`)? " +
			"custom<OperationOpAttributes>($attributeValues, $attributeValueNames) " +
			"(`->` `(` $typeValues^ `:` type($typeValues) `)`)? attr-dict",
		Directives: []ir.Directive{AttributesDirective("OperationOpAttributes")},
		Verify:     verifyOperation,
	}, {
		Name: PatternOp, Record: "PDL_PatternOp",
		Attrs: constraint.Attrs(constraint.Required("benefit", constraint.NonNegative(constraint.IntAttr(c, 16))),
			constraint.Maybe(ir.SymbolName, constraint.SymbolNameAttr(c))),
		Regions:        []ir.RegionDef{constraint.SizedRegion("bodyRegion", 1)},
		Traits:         ir.IsolatedFromAbove | ir.SingleBlock | ir.Symbol | ir.OptionalSymbol,
		Format:         "($sym_name^)? `:` `benefit` `(` $benefit `)` attr-dict-with-keyword $bodyRegion",
		DefaultDialect: Name,
		VerifyRegions:  verifyPattern,
	}, {
		Name: RangeOp, Record: "PDL_RangeOp",
		Operands:   constraint.Groups(constraint.Variadic("arguments", t.Any())),
		Results:    constraint.Groups(constraint.One("result", t.BuildableRange())),
		Traits:     ir.Pure,
		Parents:    inRewrite,
		Format:     RangeFormat,
		Directives: []ir.Directive{RangeDirective()},
		Verify:     VerifyRange,
	}, {
		Name: ReplaceOp, Record: "PDL_ReplaceOp",
		Operands: constraint.Groups(
			constraint.One("opValue", operation),
			constraint.Optional("replOperation", operation),
			constraint.Variadic("replValues", t.OneOrRange(Value))),
		Traits:  ir.AttrSizedOperands,
		Parents: inRewrite,
		Format:  "$opValue `with` (`(` $replValues^ `:` type($replValues) `)`)? ($replOperation^)? attr-dict",
		Verify:  verifyReplace,
	}, {
		Name: ResultOp, Record: "PDL_ResultOp",
		Operands: parent,
		Attrs:    constraint.Attrs(constraint.Required("index", constraint.IntAttr(c, 32))),
		Results:  constraint.Groups(constraint.One("val", value)),
		Traits:   ir.Pure,
		Format:   "$index `of` $parent attr-dict",
	}, {
		Name: ResultsOp, Record: "PDL_ResultsOp",
		Operands:   parent,
		Attrs:      constraint.Attrs(constraint.Maybe("index", constraint.IntAttr(c, 32))),
		Results:    constraint.Groups(constraint.One("val", t.OneOrRange(Value))),
		Traits:     ir.Pure,
		Format:     "($index^)? `of` $parent custom<ResultsValueType>(ref($index), type($val)) attr-dict",
		Directives: []ir.Directive{resultsDirective(t)},
		Verify:     verifyResults,
	}, {
		Name: RewriteOp, Record: "PDL_RewriteOp",
		Operands:  constraint.Groups(constraint.Optional("root", operation), constraint.Variadic("externalArgs", t.Any())),
		Attrs:     constraint.Attrs(constraint.Maybe("name", str)),
		Arguments: []string{"root", "name", "externalArgs"},
		Regions:   []ir.RegionDef{{Name: "bodyRegion"}},
		Traits:    ir.Terminator | ir.NoTerminator | ir.NoRegionArguments | ir.SingleBlock | ir.AttrSizedOperands,
		Parents:   inPattern,
		Format: "($root^)? (`with` $name^ (`(` $externalArgs^ `:` type($externalArgs) `)`)?)? " +
			"($bodyRegion^)? attr-dict-with-keyword",
		DefaultDialect: Name,
		VerifyRegions:  verifyRewrite,
	}, {
		Name: TypeOp, Record: "PDL_TypeOp",
		Attrs:   constraint.Attrs(constraint.Maybe("constantType", constraint.TypeAttr())),
		Results: constraint.Groups(constraint.One("result", typ)),
		Format:  "attr-dict (`:` $constantType^)?",
		Verify:  verifyType,
	}, {
		Name: TypesOp, Record: "PDL_TypesOp",
		Attrs:   constraint.Attrs(constraint.Maybe("constantTypes", constraint.TypeArrayAttr())),
		Results: constraint.Groups(constraint.One("result", types)),
		Format:  "attr-dict (`:` $constantTypes^)?",
		Verify:  verifyType,
	}}, bodyOps(c, t)...)}
}

// Body returns the block of a pattern or rewrite, or nil for an external rewrite.
func Body(op *ir.Operation) *ir.Block { return op.Region(0).Entry() }

// Constant returns what a pdl.attribute, pdl.type or pdl.types is fixed to: an
// attribute, a TypeAttr or an array of those. It is nil for any other op.
func Constant(op *ir.Operation) ir.Attribute {
	switch op.Name().String() {
	case AttributeOp:
		return op.Attr("value")
	case TypeOp:
		return op.Attr("constantType")
	case TypesOp:
		return op.Attr("constantTypes")
	}
	return nil
}

// Replaced returns the op that the pdl.operation op of a rewrite replaces as a
// whole, and so can take its result types from, or nil.
func Replaced(op *ir.Operation) *ir.Value {
	for use := range op.Result(0).Uses() {
		if !use.Owner().Is(ReplaceOp) || use.Index() == 0 {
			continue
		}
		replaced := use.Owner().Operand(0)
		if def := replaced.DefiningOp(); def == nil || def.Block() != op.Block() || def.IsBefore(op) {
			return replaced
		}
	}
	return nil
}

// IsResult reports whether op is a pdl.result or pdl.results.
func IsResult(op *ir.Operation) bool { return op.Is(ResultOp) || op.Is(ResultsOp) }
