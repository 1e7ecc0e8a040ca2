package slab

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestListKeepsItemsInPlace(t *testing.T) {
	var list List[int]
	for _, n := range []int{1, 3*pageSize + 1, pageSize} {
		list.Truncate(0)
		var places []*int
		var want, got []int
		for i := range n {
			list.Append(n + i)
			places, want = append(places, list.At(i)), append(want, n+i)
		}
		for item := range list.All() {
			if item != places[len(got)] {
				t.Fatalf("item %d of %d has moved", len(got), n)
			}
			got = append(got, *item)
		}
		if diff := cmp.Diff(want, got); diff != "" || list.Len() != n {
			t.Errorf("Len() = %d of %d (-want +got):\n%s", list.Len(), n, diff)
		}
	}
}

func TestListDeletesAndGoesBackwardAsASliceDoes(t *testing.T) {
	for _, n := range []int{0, 1, pageSize, 3*pageSize + 1} {
		for _, divisor := range []int{1, 3, 1000} {
			var list List[int]
			var want []int
			for i := 1; i <= n; i++ {
				list.Append(i)
				want = append(want, i)
			}
			divisible := func(i int) bool { return i%divisor == 0 }
			list.DeleteFunc(divisible)
			list.Append(-1)
			want = append(slices.DeleteFunc(want, divisible), -1)
			slices.Reverse(want)
			var got []int
			for item := range list.Backward() {
				got = append(got, *item)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%d items, less the multiples of %d (-want +got):\n%s", n, divisor, diff)
			}
		}
	}
}
