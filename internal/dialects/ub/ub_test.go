package ub

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestPoisonIsAConstantOfAnyType(t *testing.T) {
	c := asm.NewContext()
	c.Register(Name, Dialect)
	r, poison := ir.NewRewriter(c), c.DialectAttr(c.Dialect(Name).Attr(Poison), nil)
	for _, want := range []ir.Type{c.I1(), c.TupleType()} {
		if v := Materialize(r, poison, want, ir.Location{}).Result(0); v.Type() != want || !IsPoison(v.Constant()) {
			t.Errorf("a poison of type %v is %v : %v", want, v.Constant(), v.Type())
		}
	}
	for _, other := range []ir.Attribute{nil, c.BoolAttr(true), c.DialectAttr(&ir.EntityDef{Name: "demo.poison"}, nil)} {
		if IsPoison(other) || Materialize(r, other, c.I1(), ir.Location{}) != nil {
			t.Errorf("%v is taken for poison", other)
		}
	}
}
