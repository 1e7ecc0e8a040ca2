// Package scf defines the scf dialect: loops and conditionals that hold regions.
//
// The order in which its patterns create, move and erase ops is that of MLIR,
// since it decides what the greedy driver visits next.
package scf

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "scf"

// The names of the dialect's ops.
const (
	Condition     = "scf.condition"
	ExecuteRegion = "scf.execute_region"
	For           = "scf.for"
	Forall        = "scf.forall"
	InParallel    = "scf.forall.in_parallel"
	If            = "scf.if"
	IndexSwitch   = "scf.index_switch"
	Parallel      = "scf.parallel"
	Reduce        = "scf.reduce"
	ReduceReturn  = "scf.reduce.return"
	While         = "scf.while"
	Yield         = "scf.yield"
)

const (
	noInline    = "no_inline"
	unsignedCmp = "unsignedCmp"
	mapping     = "mapping"
	staticLower = "staticLowerBound"
	staticUpper = "staticUpperBound"
	staticStep  = "staticStep"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	anyType, i1, index := constraint.AnyType(), constraint.Int(c, 1), constraint.Index(c)
	counter := constraint.AnySignlessIntegerOrIndex()
	rankedTensor := constraint.AnyRankedTensor()
	integers := constraint.DenseArrayAttr(c, 64)
	// Only other dialects define attributes that map loops to devices.
	mappings := constraint.ArrayOf("DeviceMappingArrayAttr", "Device Mapping array attribute",
		constraint.NewAttr("", "", func(a ir.Attribute) bool { return ir.Is[*ir.OpaqueAttr](a) || ir.Is[*ir.DialectAttr](a) }))
	results := constraint.Groups(constraint.Variadic("results", anyType))
	body := []ir.RegionDef{constraint.SizedRegion("region", 1)}
	returning := interfaces.RegionBranch{Edges: interfaces.ReturnEdges}
	// A parallel loop combines the values of its iterations, and passes none from one to the next.
	parallel := interfaces.RegionBranch{Edges: interfaces.NoEdges}

	return &ir.Dialect{DependsOn: []string{arith.Name}, Ops: []*ir.OpDef{{
		Name: Condition, Record: "ConditionOp",
		Operands: constraint.Groups(constraint.One("condition", i1), constraint.Variadic("args", anyType)),
		Traits:   ir.Pure | ir.Terminator,
		Parents:  []string{While},
		Format:   "`(` $condition `)` attr-dict ($args^ `:` type($args))?",
	}, {
		Name: ExecuteRegion, Record: "ExecuteRegionOp",
		Results:    constraint.Groups(constraint.Variadic("", anyType)),
		Attrs:      constraint.Attrs(constraint.Maybe(noInline, constraint.UnitAttr())),
		Regions:    []ir.RegionDef{{Name: "region"}},
		Traits:     ir.RecursiveMemoryEffects,
		Interfaces: ir.Interfaces{returning},
		Parse:      parseExecuteRegion, Print: printExecuteRegion,
		Verify: verifyExecuteRegion, VerifyRegions: regionbranch.Verify,
		Canonicalize: executeRegionPatterns,
	}, {
		Name: For, Record: "ForOp",
		Operands: constraint.Groups(
			constraint.One("lowerBound", counter), constraint.One("upperBound", counter), constraint.One("step", counter),
			constraint.Variadic("initArgs", anyType)),
		Results:    results,
		Attrs:      constraint.Attrs(constraint.Maybe(unsignedCmp, constraint.UnitAttr())),
		Regions:    body,
		Rules:      []ir.TypeRule{constraint.AllTypesMatch("lowerBound", "upperBound", "step")},
		Traits:     ir.SingleBlock | ir.AutomaticAllocationScope | ir.RecursiveMemoryEffects,
		Terminator: Yield,
		Interfaces: ir.Interfaces{interfaces.LoopLike, interfaces.RegionBranch{Edges: forEdges}},
		Parse:      parseFor, Print: printFor,
		Verify: verifyFor, VerifyRegions: verifyForBody,
		Canonicalize: forPatterns,
	}, {
		Name: Forall, Record: "ForallOp",
		Operands: constraint.Groups(
			constraint.Variadic("dynamicLowerBound", index), constraint.Variadic("dynamicUpperBound", index),
			constraint.Variadic("dynamicStep", index), constraint.Variadic("outputs", rankedTensor)),
		Results: results,
		Attrs: constraint.Attrs(
			constraint.Required(staticLower, integers), constraint.Required(staticUpper, integers),
			constraint.Required(staticStep, integers), constraint.Maybe(mapping, mappings)),
		Arguments:  []string{"dynamicLowerBound", "dynamicUpperBound", "dynamicStep", staticLower, staticUpper, staticStep, "outputs", mapping},
		Regions:    body,
		Traits:     ir.AttrSizedOperands | ir.SingleBlock | ir.AutomaticAllocationScope | ir.RecursiveMemoryEffects,
		Terminator: InParallel,
		Interfaces: ir.Interfaces{interfaces.LoopLike, interfaces.ParallelRegion, parallel, interfaces.DestinationStyle{Inits: "outputs"}},
		Parse:      parseForall, Print: printForall,
		Verify: verifyForall, VerifyRegions: interfaces.VerifyDestinations,
		Canonicalize: forallPatterns,
	}, {
		Name: InParallel, Record: "InParallelOp",
		Regions:    body,
		Traits:     ir.Pure | ir.Terminator | ir.SingleBlock | ir.NoTerminator | ir.GraphRegions,
		Parents:    []string{Forall},
		Interfaces: ir.Interfaces{interfaces.InParallel},
		Parse:      parseInParallel, Print: printInParallel,
		Verify: verifyInParallel,
	}, {
		Name: If, Record: "IfOp",
		Operands: constraint.Groups(constraint.One("condition", i1)),
		Results:  results,
		Regions: []ir.RegionDef{
			constraint.SizedRegion("thenRegion", 1),
			{Name: "elseRegion", Summary: "region with at most 1 blocks", Allows: func(r *ir.Region) bool { return r.NumBlocks() <= 1 }},
		},
		Traits:     ir.SingleBlock | ir.NoRegionArguments | ir.RecursiveMemoryEffects | ir.RecursivelySpeculatable,
		Terminator: Yield,
		Interfaces: ir.Interfaces{returning},
		Parse:      parseIf, Print: printIf,
		Verify: verifyIf, VerifyRegions: regionbranch.Verify,
		InferTypes:   inferIf,
		FoldAll:      foldIf,
		Canonicalize: ifPatterns,
	}, {
		Name: IndexSwitch, Record: "IndexSwitchOp",
		Operands:     constraint.Groups(constraint.One("arg", index)),
		Results:      results,
		Attrs:        constraint.Attrs(constraint.Required("cases", integers)),
		Regions:      []ir.RegionDef{constraint.SizedRegion("defaultRegion", 1), blocks("caseRegions")},
		Traits:       ir.SingleBlock | ir.RecursiveMemoryEffects,
		Terminator:   Yield,
		Interfaces:   ir.Interfaces{returning},
		Format:       "$arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions) `\\n` `` `default` $defaultRegion",
		Directives:   []ir.Directive{{Name: "SwitchCases", Parse: parseCases, Print: printCases}},
		Verify:       verifyIndexSwitch,
		Canonicalize: indexSwitchPatterns,
	}, {
		Name: Parallel, Record: "ParallelOp",
		Operands: constraint.Groups(
			constraint.Variadic("lowerBound", index), constraint.Variadic("upperBound", index),
			constraint.Variadic("step", index), constraint.Variadic("initVals", anyType)),
		Results:    results,
		Regions:    body,
		Traits:     ir.AttrSizedOperands | ir.SingleBlock | ir.AutomaticAllocationScope | ir.RecursiveMemoryEffects,
		Terminator: Reduce,
		Interfaces: ir.Interfaces{interfaces.LoopLike, interfaces.ParallelRegion, parallel},
		Parse:      parseParallel, Print: printParallel,
		Verify:       verifyParallel,
		Canonicalize: parallelPatterns,
	}, {
		Name: Reduce, Record: "ReduceOp",
		Operands:      constraint.Groups(constraint.Variadic("operands", anyType)),
		Regions:       []ir.RegionDef{blocks("reductions")},
		Traits:        ir.Terminator | ir.RecursiveMemoryEffects,
		Parents:       []string{Parallel},
		Format:        "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
		VerifyRegions: verifyReductions,
	}, {
		Name: ReduceReturn, Record: "ReduceReturnOp",
		Operands: constraint.Groups(constraint.One("result", anyType)),
		Traits:   ir.Pure | ir.Terminator,
		Parents:  []string{Reduce},
		Format:   "$result attr-dict `:` type($result)",
		Verify:   verifyReduceReturn,
	}, {
		Name: While, Record: "WhileOp",
		Operands:   constraint.Groups(constraint.Variadic("inits", anyType)),
		Results:    results,
		Regions:    []ir.RegionDef{constraint.SizedRegion("before", 1), constraint.SizedRegion("after", 1)},
		Traits:     ir.SingleBlock | ir.RecursiveMemoryEffects,
		Interfaces: ir.Interfaces{interfaces.LoopLike, interfaces.RegionBranch{Edges: whileEdges}},
		Parse:      format.ParseWhile, Print: format.PrintWhile,
		Verify: verifyWhile, VerifyRegions: regionbranch.Verify,
		Canonicalize: whilePatterns,
	}, {
		Name: Yield, Record: "YieldOp",
		Operands: results,
		Traits:   ir.Pure | ir.ReturnLike | ir.Terminator,
		Parents:  []string{ExecuteRegion, For, If, IndexSwitch, While},
		Format:   "attr-dict ($results^ `:` type($results))?",
	}}}
}

// blocks declares any number of regions of one block each.
func blocks(name string) ir.RegionDef {
	region := constraint.SizedRegion(name, 1)
	region.Variadic = true
	return region
}
