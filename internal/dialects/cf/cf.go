// Package cf defines the cf dialect: branches between blocks, and assertions.
package cf

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "cf"

// The names of the dialect's ops.
const (
	Assert     = "cf.assert"
	Branch     = "cf.br"
	CondBranch = "cf.cond_br"
	Switch     = "cf.switch"
)

const (
	branchWeights = "branch_weights"
	caseValues    = "case_values"
	caseSegments  = "case_operand_segments"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	anyType, i1 := constraint.AnyType(), constraint.Int(c, 1)
	caseOperands := constraint.Variadic("caseOperands", anyType)
	caseOperands.Segments = caseSegments
	integers := constraint.NewAttr("AnyIntElementsAttr", "integer elements attribute", func(a *ir.DenseAttr) bool {
		return ir.Is[*ir.IntegerType](ir.ElementType(a.Type))
	})

	return &ir.Dialect{DependsOn: []string{arith.Name}, Ops: []*ir.OpDef{{
		Name: Assert, Record: "AssertOp",
		Operands:     constraint.Groups(constraint.One("arg", i1)),
		Attrs:        constraint.Attrs(constraint.Required("msg", constraint.StrAttr(c))),
		Effects:      ir.Write,
		Format:       "$arg `,` $msg attr-dict",
		Canonicalize: rewrite.Only("EraseTrueAssert", eraseTrueAssert),
	}, {
		Name: Branch, Record: "BranchOp",
		Operands:     constraint.Groups(constraint.Variadic("destOperands", anyType)),
		Successors:   []ir.SuccessorDef{{Name: "dest", Operands: "destOperands"}},
		Traits:       ir.Pure | ir.Terminator,
		Interfaces:   ir.Interfaces{interfaces.Branch},
		Format:       "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict",
		Canonicalize: branchPatterns,
	}, {
		Name: CondBranch, Record: "CondBranchOp",
		Operands: constraint.Groups(
			constraint.One("condition", i1),
			constraint.Variadic("trueDestOperands", anyType),
			constraint.Variadic("falseDestOperands", anyType)),
		Attrs:      constraint.Attrs(constraint.Maybe(branchWeights, constraint.DenseArrayAttr(c, 32))),
		Successors: []ir.SuccessorDef{{Name: "trueDest", Operands: "trueDestOperands"}, {Name: "falseDest", Operands: "falseDestOperands"}},
		Traits:     ir.AttrSizedOperands | ir.Pure | ir.Terminator,
		Interfaces: ir.Interfaces{interfaces.Branch},
		Format: "$condition (`weights` `(` $branch_weights^ `)` )? `,` " +
			"$trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` " +
			"$falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict",
		Verify:       verifyWeights,
		Canonicalize: condBranchPatterns,
	}, {
		Name: Switch, Record: "SwitchOp",
		Operands: constraint.Groups(constraint.One("flag", constraint.AnyInteger()), constraint.Variadic("defaultOperands", anyType), caseOperands),
		Attrs:    constraint.Attrs(constraint.Maybe(caseValues, integers), constraint.Required(caseSegments, constraint.DenseArrayAttr(c, 32))),
		Successors: []ir.SuccessorDef{
			{Name: "defaultDestination", Operands: "defaultOperands"},
			{Name: "caseDestinations", Operands: "caseOperands", Variadic: true},
		},
		Traits:     ir.AttrSizedOperands | ir.Pure | ir.Terminator,
		Interfaces: ir.Interfaces{interfaces.Branch},
		Format: "$flag `:` type($flag) `,` `[` `\\n` " +
			"custom<SwitchOpCases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands), " +
			"$case_values, $caseDestinations, $caseOperands, type($caseOperands)) `]` attr-dict",
		Directives:   []ir.Directive{{Name: "SwitchOpCases", Parse: parseCases, Print: printCases}},
		NeedsGeneric: hasWideCase,
		Verify:       verifySwitch,
		Canonicalize: switchPatterns,
	}}}
}

func verifyWeights(op *ir.Operation) error {
	if weights := ir.AttrAs[*ir.DenseArrayAttr](op, branchWeights); weights != nil {
		return verify.Weights(op, false, weights.Int64s())
	}
	return nil
}

func verifySwitch(op *ir.Operation) error {
	var count int64
	if values := ir.AttrAs[*ir.DenseAttr](op, caseValues); values != nil {
		if flag, elem := op.Operand(0).Type(), ir.ElementType(values.Type); flag != elem {
			return op.Errorf("'flag' type ('%s') should match case value type ('%s')", flag, elem)
		}
		count = values.Len()
	}
	if destinations := op.NumSuccessors() - 1; count != int64(destinations) {
		return op.Errorf("number of case values (%d) should match number of case destinations (%d)", count, destinations)
	}
	return nil
}
