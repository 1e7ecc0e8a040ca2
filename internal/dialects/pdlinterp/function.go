package pdlinterp

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/funcs"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func funcOp(c *ir.Context) *ir.OpDef {
	signature := constraint.FunctionType()
	dictionaries := constraint.DictArrayAttr()
	return &ir.OpDef{
		Name: FuncOp, Record: "PDLInterp_FuncOp",
		Attrs: constraint.Attrs(
			constraint.Required(ir.SymbolName, constraint.SymbolNameAttr(c)),
			constraint.Required(format.FunctionType, constraint.TypeAttrOf(signature)),
			constraint.Maybe(format.ArgAttrs, dictionaries),
			constraint.Maybe(format.ResultAttrs, dictionaries)),
		Regions: []ir.RegionDef{{
			Name: "body", Summary: "region with at least 1 blocks",
			Allows: func(r *ir.Region) bool { return r.NumBlocks() > 0 },
		}},
		Traits:     ir.IsolatedFromAbove | ir.Symbol,
		Interfaces: ir.Interfaces{interfaces.Callable, interfaces.Function},
		Parse:      format.ParseFunction, Print: format.PrintFunction,
		Verify: funcs.VerifyFunc,
	}
}
