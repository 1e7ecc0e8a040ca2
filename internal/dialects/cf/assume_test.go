package cf

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestInListOrder(t *testing.T) {
	c, r := asm.NewContext(), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		v := new(ir.Block).AddArg(c.I1(), ir.Location{})
		ir.NewRewriter(c).Build("demo.op", ir.Location{}, nil, slices.Repeat([]*ir.Value{v}, r.IntN(40)))
		rarity := 1 + r.IntN(8)
		want := slices.DeleteFunc(slices.Collect(v.Uses()), func(*ir.Use) bool { return r.IntN(rarity) > 0 })
		shuffled := slices.Clone(want)
		r.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		if !slices.Equal(inListOrder(shuffled), want) {
			t.Fatalf("%d uses are not in the order of their list", len(want))
		}
	}
}
