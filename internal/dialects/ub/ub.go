// Package ub defines the ub dialect, of undefined behaviour.
package ub

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "ub"

// The names of the dialect's ops.
const (
	Poison      = "ub.poison" // also that of the attribute for a poison value
	Unreachable = "ub.unreachable"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	poison := &ir.EntityDef{Name: Poison, Record: "PoisonAttr", Class: "PoisonAttr", Interfaces: ir.Interfaces{interfaces.PoisonAttr}}
	anyPoison := constraint.NewAttr("PoisonAttrInterface", "PoisonAttrInterface instance", func(a ir.Attribute) bool {
		return IsPoison(a) || ir.Is[*ir.OpaqueAttr](a)
	})
	return &ir.Dialect{
		Attrs: []*ir.EntityDef{poison},
		Ops: []*ir.OpDef{{
			Name: Poison, Record: "PoisonOp",
			Attrs:   constraint.Attrs(constraint.Defaulted("value", anyPoison, c.DialectAttr(poison, nil))),
			Results: constraint.Groups(constraint.One("result", constraint.AnyType())),
			Traits:  ir.ConstantLike | ir.Pure,
			Format:  "attr-dict (`<` $value^ `>`)? `:` type($result)",
			Fold:    constraint.FoldToValue,
		}, {
			Name: Unreachable, Record: "UnreachableOp",
			Traits: ir.Terminator,
			Format: "attr-dict",
		}},
		Materialize: Materialize,
	}
}

// IsPoison reports whether a, which may be nil, is #ub.poison.
func IsPoison(a ir.Attribute) bool {
	defined, ok := a.(*ir.DialectAttr)
	return ok && defined.Def.Name == Poison
}

// Materialize creates a poison of type t if value is poison, and returns nil if not.
func Materialize(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
	if !IsPoison(value) {
		return nil
	}
	return r.Build(Poison, loc, []ir.Type{t}, nil)
}
