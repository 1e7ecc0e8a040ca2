package math

import (
	"math/bits"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestIntegerFoldsOnEveryByte(t *testing.T) {
	c := asm.NewContext()
	c.Register(arith.Name, arith.Dialect)
	c.Register(Name, Dialect)
	i8 := c.IntType(8)
	check := func(name string, want int, operands ...int) {
		t.Helper()
		var constants []ir.Attribute
		for _, n := range operands {
			constants = append(constants, c.IntAttr(i8, int64(n)))
		}
		op := ir.NewRewriter(c).Build(name, ir.Location{}, []ir.Type{i8}, nil)
		if got := op.Def().Fold(op, constants).Constant; got != c.IntAttr(i8, int64(int8(want))) {
			t.Fatalf("%s %v folds to %v, want %d", name, operands, got, int8(want))
		}
	}
	for n := -128; n < 128; n++ {
		check("math.absi", max(n, -n), n)
		check("math.ctlz", bits.LeadingZeros8(uint8(n)), n)
		check("math.cttz", bits.TrailingZeros8(uint8(n)), n)
		check("math.ctpop", bits.OnesCount8(uint8(n)), n)
		for exponent, power := 0, 1; exponent < 20; exponent, power = exponent+1, power*n {
			check("math.ipowi", power, n, exponent)
		}
		if n != 0 {
			check("math.ipowi", 1/(n*n), n, -2)
			check("math.ipowi", 1/(n*n*n), n, -3)
		}
	}
}
