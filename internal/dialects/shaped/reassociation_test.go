package shaped

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/ir"
)

// randomGroups divides rank dimensions among groups, none of them empty.
func randomGroups(random *rand.Rand, rank int) (groups Groups) {
	for dim := range int64(rank) {
		if dim == 0 || random.IntN(2) == 0 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], dim)
	}
	return groups
}

func randomSizes(random *rand.Rand, choices ...int64) []int64 {
	sizes := make([]int64, 1+random.IntN(6))
	for i := range sizes {
		sizes[i] = choices[random.IntN(len(choices))]
	}
	return sizes
}

func TestComposedGroupsCollapseAsTheirSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		dims := randomSizes(random, 1, 2, 3, ir.Dynamic)
		first := randomGroups(random, len(dims))
		second := randomGroups(random, len(first))
		both := first.then(second)
		if diff := cmp.Diff(second.Collapse(first.Collapse(dims)), both.Collapse(dims)); diff != "" {
			t.Fatalf("%v and then %v give %v, which collapses %v to other sizes:\n%s", first, second, both, dims, diff)
		}
		if rest, ok := first.until(both); !ok || !cmp.Equal(rest, second) {
			t.Fatalf("from %v to %v takes %v, but until() = %v, %t", first, both, second, rest, ok)
		}
	}
}

func TestInferredGroupsGiveTheCollapsedShape(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 5000 {
		dims := randomSizes(random, 0, 1, 1, 2, 3, 4, ir.Dynamic)
		want := randomGroups(random, len(dims)).Collapse(dims)
		groups, ok := inferGroups(dims, want)
		if ok && (!slices.Equal(groups.Collapse(dims), want) || len(slices.Concat(groups...)) != len(dims)) {
			t.Fatalf("%v does not collapse %v to %v", groups, dims, want)
		}
		if !ok && len(want) < len(dims) && slices.Min(dims) > 1 {
			t.Fatalf("found no groups from %v to %v", dims, want)
		}
	}
}

func TestInferGroups(t *testing.T) {
	const unknown = ir.Dynamic
	for _, test := range []struct {
		expanded, collapsed []int64
		want                Groups
	}{
		{[]int64{2, 3, 1, 4}, []int64{6, 4}, Groups{{0, 1}, {2, 3}}},
		{[]int64{unknown, 2, 3, 5}, []int64{unknown, 15}, Groups{{0, 1}, {2, 3}}},
		{[]int64{unknown, 1, unknown}, []int64{unknown, unknown}, Groups{{0}, {1, 2}}},
		{[]int64{unknown, 2, unknown}, []int64{unknown, unknown}, nil},
		{[]int64{2, 3, 4}, []int64{4, 6}, nil},
		{[]int64{2, 3}, []int64{2, 3}, nil},
	} {
		if got, _ := inferGroups(test.expanded, test.collapsed); !cmp.Equal(got, test.want) {
			t.Errorf("inferGroups(%v, %v) = %v, want %v", test.expanded, test.collapsed, got, test.want)
		}
	}
}
