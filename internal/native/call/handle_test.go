package call

import (
	"slices"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestHandles(t *testing.T) {
	c := asm.NewContext()
	op := ir.NewRewriter(c).Build("x.op", ir.Location{}, []ir.Type{c.I1()}, nil)
	for _, test := range []struct {
		handle Handle
		kind   Kind
		text   string
	}{
		{OfAttr(nil), Attribute, "null"},
		{OfOp(nil), Operation, "null"},
		{OfValue(nil), Value, "null"},
		{Null(TypeRange), TypeRange, "null"},
		{OfTypes(nil), TypeRange, "[]"},
		{OfOp(op), Operation, "'x.op'"},
		{OfValues(op.Results()), ValueRange, "[result #0 of 'x.op']"},
		{OfTypes(slices.Repeat([]ir.Type{c.I1()}, 10)), TypeRange, "[i1, i1, i1, i1, i1, i1, i1, i1, and 2 more]"},
	} {
		h := test.handle
		if h.Kind() != test.kind || h.String() != test.text || h.IsNull() != (test.text == "null") {
			t.Errorf("got %s of kind %s, want %s of kind %s", h, h.Kind(), test.text, test.kind)
		}
		if h.Attr() != nil || h.Type() != nil || h.Ops() != nil {
			t.Errorf("%s gives something of another kind", h)
		}
	}
}
