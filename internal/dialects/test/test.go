// Package test stands in for the dialect of MLIR's own tests. It admits any op,
// type or attribute, and defines only the ops whose groups patterns ask for.
package test

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "test"

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	i32 := constraint.Int(c, 32)
	groups := constraint.Groups(
		constraint.Variadic("a", i32), constraint.Variadic("b", i32), constraint.One("c", i32), constraint.Variadic("d", i32))
	return &ir.Dialect{AllowUnknownOps: true, AllowUnknownEntities: true, Ops: []*ir.OpDef{
		{Name: "test.attr_sized_operands", Record: "AttrSizedOperandOp", Operands: groups, Traits: ir.AttrSizedOperands},
		{Name: "test.attr_sized_results", Record: "AttrSizedResultOp", Results: groups, Traits: ir.AttrSizedResults},
	}}
}
