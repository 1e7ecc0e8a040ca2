// Package funcs defines the func dialect: functions, calls and returns.
package funcs

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "func"

// The names of the dialect's ops.
const (
	Call         = "func.call"
	CallIndirect = "func.call_indirect"
	Constant     = "func.constant"
	Func         = "func.func"
	Return       = "func.return"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	anyType := constraint.AnyType()
	function := constraint.FunctionType()
	dictionaries := constraint.DictArrayAttr()
	argAttrs, resultAttrs := constraint.Maybe(format.ArgAttrs, dictionaries), constraint.Maybe(format.ResultAttrs, dictionaries)
	noInline := constraint.Maybe("no_inline", constraint.UnitAttr())

	return &ir.Dialect{Materialize: materialize, Ops: []*ir.OpDef{{
		Name: Call, Record: "CallOp",
		Operands:      constraint.Groups(constraint.Variadic("operands", anyType)),
		Results:       constraint.Groups(constraint.Variadic("", anyType)),
		Attrs:         constraint.Attrs(constraint.Required("callee", constraint.FlatSymbolRefAttr()), argAttrs, resultAttrs, noInline),
		Arguments:     []string{"callee", "operands", format.ArgAttrs, format.ResultAttrs, "no_inline"},
		Interfaces:    ir.Interfaces{interfaces.Call},
		Format:        "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
		VerifySymbols: verifyCallee,
	}, {
		Name: CallIndirect, Record: "CallIndirectOp",
		Operands: constraint.Groups(constraint.One("callee", function), constraint.Variadic("callee_operands", anyType)),
		Results:  constraint.Groups(constraint.Variadic("results", anyType)),
		Attrs:    constraint.Attrs(argAttrs, resultAttrs),
		Rules: []ir.TypeRule{
			{Summary: "callee input types match argument types", From: "callee", To: "callee_operands", DeriveAll: inputsOf},
			{Summary: "callee result types match result types", From: "callee", To: "results", DeriveAll: resultsOf},
		},
		Interfaces:   ir.Interfaces{interfaces.Call},
		Format:       "$callee `(` $callee_operands `)` attr-dict `:` type($callee)",
		Canonicalize: rewrite.Only("SimplifyIndirectCallWithKnownCallee", callDirectly),
	}, {
		Name: Constant, Record: "ConstantOp",
		Results:       constraint.Groups(constraint.One("", anyType)),
		Attrs:         constraint.Attrs(constraint.Required("value", constraint.FlatSymbolRefAttr())),
		Traits:        ir.ConstantLike | ir.Pure,
		Format:        "attr-dict $value `:` type(results)",
		ResultName:    func(*ir.Value) string { return "f" },
		VerifySymbols: verifyReference,
		Fold:          constraint.FoldToValue,
	}, {
		Name: Func, Record: "FuncOp",
		Attrs: constraint.Attrs(
			constraint.Required(ir.SymbolName, constraint.SymbolNameAttr(c)),
			constraint.Required(format.FunctionType, constraint.TypeAttrOf(function)),
			constraint.Maybe(ir.SymbolVisibility, constraint.StrAttr(c)),
			argAttrs, resultAttrs, noInline),
		Regions:        []ir.RegionDef{{Name: "body"}},
		Traits:         ir.Symbol | ir.IsolatedFromAbove | ir.AutomaticAllocationScope | ir.AffineScope,
		DefaultDialect: Name,
		Interfaces:     ir.Interfaces{interfaces.Callable, interfaces.Function},
		Parse:          format.ParseFunction,
		Print:          format.PrintFunction,
		Verify:         VerifyFunc,
	}, {
		Name: Return, Record: "ReturnOp",
		Operands: constraint.Groups(constraint.Variadic("operands", anyType)),
		Traits:   ir.Pure | ir.ReturnLike | ir.Terminator,
		Parents:  []string{Func},
		Format:   "attr-dict ($operands^ `:` type($operands))?",
		Verify:   verifyReturn,
	}}}
}

func inputsOf(t ir.Type) []ir.Type {
	if f, ok := t.(*ir.FunctionType); ok {
		return f.Inputs
	}
	return nil
}

func resultsOf(t ir.Type) []ir.Type {
	if f, ok := t.(*ir.FunctionType); ok {
		return f.Results
	}
	return nil
}

func materialize(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
	if ref, ok := value.(*ir.SymbolRefAttr); !ok || len(ref.Path) != 1 || !ir.Is[*ir.FunctionType](t) {
		return nil
	}
	return r.Build(Constant, loc, []ir.Type{t}, nil, ir.NamedAttr{Name: "value", Value: value})
}

// call_indirect (constant @f)(args) -> call @f(args)
func callDirectly(r *ir.Rewriter, op *ir.Operation) bool {
	callee, ok := op.Operand(0).Constant().(*ir.SymbolRefAttr)
	if ok {
		r.ReplaceWithNew(op, Call, op.Operands()[1:], ir.NamedAttr{Name: "callee", Value: callee})
	}
	return ok
}
