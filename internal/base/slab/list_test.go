package slab

import (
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
