package pdlinterp

import (
	"github.com/pdl-opt/pdl-opt/internal/constraint"
	"github.com/pdl-opt/pdl-opt/internal/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

func funcOp(c *ir.Context) *ir.OpDef {
	signature := constraint.NewType("FunctionType", "function type", func(t ir.Type) bool { return ir.Is[*ir.FunctionType](t) })
	dictionaries := constraint.ArrayOf("DictArrayAttr", "Array of dictionary attributes", constraint.DictionaryAttr())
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
		Traits: ir.IsolatedFromAbove | ir.Symbol,
		Parse:  format.ParseFunction, Print: format.PrintFunction,
	}
}
