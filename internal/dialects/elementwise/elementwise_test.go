package elementwise_test

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

func TestBinaryOnEveryForm(t *testing.T) {
	c := dialects.NewContext()
	read := func(text string) ir.Attribute {
		if text == "" {
			return nil
		}
		a, err := parser.New(c, parser.Options{}).Attribute(text + " : tensor<2x2xi16>")
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	divide := func(a, b number.Int) (number.Int, bool) {
		if b.IsZero() {
			return b, false
		}
		return a.SDiv(b), true
	}
	// Each operand is given in all its forms.
	var (
		sixes   = []string{"dense<6>", "dense<[[6, 6], [6, 6]]>", "sparse<[[0, 0], [0, 1], [1, 0], [1, 1]], 6>"}
		mixed   = []string{"dense<[[1, -2], [3, 300]]>", "sparse<[[1, 1], [0, 1], [1, 0], [0, 0]], [300, -2, 3, 1]>"}
		corner  = []string{"dense<[[0, 600], [0, 0]]>", "sparse<[[0, 1]], [600]>", "sparse<[[0, 1], [0, 1]], [600, 7]>"}
		unknown = []string{"", `"text"`}
	)
	for _, test := range []struct {
		xs, ys []string
		want   string
	}{
		{sixes, sixes, "dense<1>"},
		{sixes, mixed, "dense<[[6, -3], [2, 0]]>"},
		{mixed, sixes, "dense<[[0, 0], [0, 50]]>"},
		{corner, mixed, "dense<[[0, -300], [0, 0]]>"},
		{sixes, corner, ""},
		{sixes, unknown, ""},
		{unknown, mixed, ""},
	} {
		for _, x := range test.xs {
			for _, y := range test.ys {
				if got := elementwise.Binary(c, ir.TypeOf(read("dense<0>")), read(x), read(y), divide); got != read(test.want) {
					t.Errorf("%s / %s = %v, want %s", x, y, got, test.want)
				}
			}
		}
	}
}

func TestSplatIsComputedOnce(t *testing.T) {
	c := dialects.NewContext()
	huge := c.TensorType(ir.Shape{Dims: []int64{1 << 20, 1 << 20}, Elem: c.IntType(8)}, nil)
	calls := 0
	got := elementwise.Unary(c, huge, elementwise.Fill(c, huge, number.NewInt(8, 1)), func(n number.Int) (number.Int, bool) {
		calls++
		return n.Neg(), calls == 1
	})
	if !elementwise.Is(got, number.Int.IsAllOnes) {
		t.Errorf("got %v after %d calls, want a splat of -1", got, calls)
	}
}
