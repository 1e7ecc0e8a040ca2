package shaped

import (
	"math/rand/v2"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestBoundsAgreeWithVisitingEachIndex(t *testing.T) {
	op := ir.NewRewriter(asm.NewContext()).Build("demo.slice", ir.Location{}, nil, nil)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		dim, offset, size, stride := 1+random.Int64N(6), random.Int64N(6), 1+random.Int64N(6), 1+random.Int64N(3)
		inside := int64(0)
		for i := range size {
			if offset+i*stride < dim {
				inside++
			}
		}
		s := Slice{List{Static: []int64{offset}}, List{Static: []int64{size}}, List{Static: []int64{stride}}}
		if err := s.VerifyBounds(op, []int64{dim}); (err == nil) != (inside == size) {
			t.Fatalf("%d indices of [%d] [%d] [%d] are below %d, but the verdict is %v", inside, offset, size, stride, dim, err)
		}
		if s.Covers(&ir.Shape{Dims: []int64{dim}}) && inside != dim {
			t.Fatalf("[%d] [%d] [%d] is said to cover %d elements, but has %d of them", offset, size, stride, dim, inside)
		}
	}
}

func TestReduces(t *testing.T) {
	full := []int64{1, 4, 1, ir.Dynamic, 1}
	for _, test := range []struct {
		reduced []int64
		want    bool
	}{
		{full, true},
		{[]int64{4, ir.Dynamic}, true},
		{[]int64{4, ir.Dynamic, 1}, true},
		{[]int64{1, 1, 4, ir.Dynamic}, false},
		{[]int64{ir.Dynamic, 4}, false},
		{[]int64{4, 1}, false},
		{[]int64{4, ir.Dynamic, 1, 1}, false},
	} {
		if got := Reduces(full, test.reduced); got != test.want {
			t.Errorf("Reduces(%v, %v) = %t", full, test.reduced, got)
		}
	}
}

func TestDynamicArithmetic(t *testing.T) {
	for _, test := range []struct{ a, b, sum, product int64 }{
		{2, 3, 5, 6},
		{2, ir.Dynamic, ir.Dynamic, ir.Dynamic},
		{ir.Dynamic, ir.Dynamic, ir.Dynamic, ir.Dynamic},
		{ir.Dynamic, 0, ir.Dynamic, 0},
	} {
		if sum, product := Add(test.a, test.b), Mul(test.a, test.b); sum != test.sum || product != test.product {
			t.Errorf("%+v: got the sum %d and the product %d", test, sum, product)
		}
	}
}
