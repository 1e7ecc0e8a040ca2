package funcs

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestMaterializesOnlyFlatReferencesToFunctions(t *testing.T) {
	c := asm.NewContext()
	c.Register(Name, Dialect)
	function := c.FunctionType(nil, nil)
	for _, test := range []struct {
		value ir.Attribute
		t     ir.Type
		want  bool
	}{
		{c.SymbolRefAttr("f"), function, true},
		{c.SymbolRefAttr("m", "f"), function, false},
		{c.SymbolRefAttr("f"), c.I1(), false},
		{c.StringAttr("f"), function, false},
	} {
		op := c.Dialect(Name).Materialize(ir.NewRewriter(c), test.value, test.t, ir.Location{})
		if op.Is(Constant) != test.want || test.want && op.Result(0).Constant() != test.value {
			t.Errorf("%v : %v: want a constant: %t", test.value, test.t, test.want)
		}
	}
}
