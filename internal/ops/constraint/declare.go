package constraint

import (
	"fmt"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// One declares an operand or result.
func One(name string, t Type) ir.Group { return ir.Group{Name: name, Type: t} }

// Optional declares an operand or result that may be absent.
func Optional(name string, t Type) ir.Group { return ir.Group{Name: name, Type: t, Arity: ir.Optional} }

// Variadic declares any number of operands or results.
func Variadic(name string, t Type) ir.Group {
	t.Summary = "variadic of " + t.Summary
	return ir.Group{Name: name, Type: t, Arity: ir.Variadic}
}

// Groups lists operands or results.
func Groups(groups ...ir.Group) []ir.Group { return groups }

// Required declares an attribute.
func Required(name string, a Attr) ir.AttrDef { return ir.AttrDef{Name: name, Constraint: a} }

// Maybe declares an attribute that may be absent, as every unit attribute may.
func Maybe(name string, a Attr) ir.AttrDef {
	return ir.AttrDef{Name: name, Constraint: a, Optional: true}
}

// Defaulted declares an attribute that is value unless another is given.
func Defaulted(name string, a Attr, value ir.Attribute) ir.AttrDef {
	return ir.AttrDef{Name: name, Constraint: a, Default: value}
}

// Attrs lists attributes.
func Attrs(attrs ...ir.AttrDef) []ir.AttrDef { return attrs }

// SizedRegion declares a region of exactly so many blocks.
func SizedRegion(name string, blocks int) ir.RegionDef {
	return ir.RegionDef{
		Name: name, Summary: fmt.Sprintf("region with %d blocks", blocks),
		Allows: func(r *ir.Region) bool { return r.NumBlocks() == blocks },
	}
}

// AllTypesMatch says that the named operands, results and attributes have one type.
func AllTypesMatch(names ...string) ir.TypeRule {
	return ir.TypeRule{Summary: "all of {" + strings.Join(names, ", ") + "} have same type", Same: names}
}

// TypesMatchWith says that the type of to is derived from that of from.
func TypesMatchWith(summary, from, to string, derive func(ir.Type) ir.Type) ir.TypeRule {
	return ir.TypeRule{Summary: summary, From: from, To: to, Derive: derive}
}

// FoldToValue is the fold of a constant op that holds its constant in "value".
func FoldToValue(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	return ir.Folded{Constant: op.Attr("value")}
}

// DeclaredName names a result as its op declares it, as ODS does for an op of
// several results. None of them may be variadic.
func DeclaredName(result *ir.Value) string {
	return result.DefiningOp().Def().Results[result.Index()].Name
}

// ArgumentNames returns the names of an op's operands and attributes, in the order of ODS.
func ArgumentNames(def *ir.OpDef) (names []string) {
	if def.Arguments != nil {
		return def.Arguments
	}
	for _, g := range def.Operands {
		names = append(names, g.Name)
	}
	for _, a := range def.Attrs {
		names = append(names, a.Name)
	}
	return names
}
