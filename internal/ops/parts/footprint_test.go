package parts_test

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestFootprintCountsWhatIsSharedOnce(t *testing.T) {
	const size = 1 << 16
	c := asm.NewContext()
	text := c.StringAttr(strings.Repeat("x", size))
	var f parts.Footprint
	for _, test := range []struct {
		name  string
		attr  ir.Attribute
		texts int
	}{
		{"new", c.ArrayAttr(text, text), 1},
		{"in another array", c.ArrayAttr(text), 0},
		{"in a type", c.TypeAttr(c.TensorType(ir.Shape{Elem: c.I1()}, c.StringAttr(text.Value+"y"))), 1},
		{"in a location", c.NameLoc(text.Value+text.Value, c.UnknownLoc()), 2},
	} {
		op := ir.NewRewriter(c).Build("test.op", ir.Location{}, nil, nil, ir.NamedAttr{Name: "a", Value: test.attr})
		if got := f.Add(op); got/size != test.texts {
			t.Errorf("%s: got %d bytes, want about %d", test.name, got, test.texts*size)
		}
	}
}

func TestExtentCountsEachUse(t *testing.T) {
	c := asm.NewContext()
	var nest ir.Attribute = c.StringAttr(strings.Repeat("x", 1<<10))
	for depth := range 100 {
		if got, want := parts.Extent(nest, 1<<20), 1<<min(10+depth, 20); got < want || got > 2*want {
			t.Fatalf("at depth %d: got %d bytes, want about %d", depth, got, want)
		}
		nest = c.ArrayAttr(nest, nest)
	}
}
