package arith_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The folds check the values of meanings. This checks their poison and undefined behaviour
// too, against arithmetic that cannot overflow.
func TestIntegerMeaningsOnEveryNibble(t *testing.T) {
	const width = 4
	c := dialects.NewContext()
	r, i4, overflow := ir.NewRewriter(c), c.IntType(width), c.Dialect("arith").Attr("arith.overflow")
	argument := new(ir.Block).AddArg(i4, ir.Location{})
	nsw, nuw := ir.NamedAttr{Name: "overflowFlags", Value: c.EnumAttr(overflow, 1)}, ir.NamedAttr{Name: "overflowFlags", Value: c.EnumAttr(overflow, 2)}
	exact := ir.NamedAttr{Name: "isExact", Value: c.UnitAttr()}

	type function = func(x, y float64) float64
	shifted := func(direction float64) function {
		return func(x, n float64) float64 {
			if n < 0 || n >= width {
				return math.Pi // which is no integer
			}
			return x * math.Pow(2, direction*n)
		}
	}
	add, sub := func(x, y float64) float64 { return x + y }, func(x, y float64) float64 { return x - y }
	mul, div := func(x, y float64) float64 { return x * y }, func(x, y float64) float64 { return x / y }
	rounded := func(round func(float64) float64) function { return func(x, y float64) float64 { return round(x / y) } }
	for _, test := range []struct {
		name            string
		flag            ir.NamedAttr
		isSigned, traps bool
		exactly         function
	}{
		{"addi", nsw, true, false, add}, {"addi", nuw, false, false, add}, {"subi", nsw, true, false, sub}, {"subi", nuw, false, false, sub},
		{"muli", nsw, true, false, mul}, {"muli", nuw, false, false, mul}, {"shli", nsw, true, false, shifted(1)}, {"shli", nuw, false, false, shifted(1)},
		{"shrsi", exact, true, false, shifted(-1)}, {"shrui", exact, false, false, shifted(-1)},
		{"divsi", exact, true, true, div}, {"divui", exact, false, true, div},
		{name: "divsi", isSigned: true, traps: true, exactly: rounded(math.Trunc)}, {name: "floordivsi", isSigned: true, traps: true, exactly: rounded(math.Floor)},
		{name: "ceildivsi", isSigned: true, traps: true, exactly: rounded(math.Ceil)}, {name: "ceildivui", traps: true, exactly: rounded(math.Ceil)},
		{name: "remsi", isSigned: true, traps: true, exactly: math.Mod}, {name: "remui", traps: true, exactly: math.Mod},
	} {
		op := r.Build("arith."+test.name, ir.Location{}, []ir.Type{i4}, []*ir.Value{argument, argument}, test.flag)
		meaning, _ := ir.InterfaceOf[interfaces.Meaning](op.Interfaces())
		least := 0.0
		if test.isSigned {
			least = -1 << (width - 1)
		}
		for i := range 1 << (2 * width) {
			x, y := least+float64(i>>width), least+float64(i%(1<<width))
			result := test.exactly(x, y)
			fits := least <= result && result < least+1<<width
			want := fmt.Sprint(int64(result))
			if test.traps && !fits {
				want = "undefined"
			} else if !fits || result != math.Trunc(result) {
				want = "poison"
			}

			var b term.Builder
			no := b.Bool(false)
			lane := interfaces.Lane{Builder: &b, Op: op, Undefined: no, Open: no,
				Operands: []interfaces.Scalar{{Bits: b.Int(width, int64(x)), Poison: no}, {Bits: b.Int(width, int64(y)), Poison: no}}}
			scalar := meaning.Of(&lane)[0]
			got := scalar.Bits.Value.Big(test.isSigned).String()
			if lane.Undefined.IsTrue() {
				got = "undefined"
			} else if scalar.Poison.IsTrue() {
				got = "poison"
			}
			if got != want {
				t.Errorf("%s %v of %v and %v: got %s, want %s", test.name, test.flag.Value, x, y, got, want)
			}
		}
	}
}
