package ir

import (
	"strings"
	"testing"
)

func TestFootprintCountsWhatIsSharedOnce(t *testing.T) {
	const size = 1 << 16
	c := NewContext()
	text := c.StringAttr(strings.Repeat("x", size))
	var f Footprint
	for _, test := range []struct {
		name  string
		attr  Attribute
		texts int
	}{
		{"new", c.ArrayAttr(text, text), 1},
		{"in another array", c.ArrayAttr(text), 0},
		{"in a type", c.TypeAttr(c.TensorType(Shape{Elem: c.I1()}, c.StringAttr(text.Value+"y"))), 1},
		{"in a location", c.NameLoc(text.Value+text.Value, c.UnknownLoc()), 2},
	} {
		op := NewRewriter(c).Build("test.op", Location{}, nil, nil, NamedAttr{"a", test.attr})
		if got := f.Add(op); got/size != test.texts {
			t.Errorf("%s: got %d bytes, want about %d", test.name, got, test.texts*size)
		}
	}
}

func TestExtentCountsEachUse(t *testing.T) {
	c := NewContext()
	var nest Attribute = c.StringAttr(strings.Repeat("x", 1<<10))
	for depth := range 100 {
		if got, want := Extent(nest, 1<<20), 1<<min(10+depth, 20); got < want || got > 2*want {
			t.Fatalf("at depth %d: got %d bytes, want about %d", depth, got, want)
		}
		nest = c.ArrayAttr(nest, nest)
	}
}
