package slab

import (
	"slices"
	"testing"
)

func TestPartsAreZeroedAndApart(t *testing.T) {
	var s Slab[int]
	for range 3 {
		var parts [][]int
		for i, n := range slices.Repeat([]int{1, 0, 3, 7, 2 * maxSize, 100}, 20) {
			part := s.Make(n)
			if !slices.Equal(part, make([]int, n)) || cap(part) != n {
				t.Fatalf("Make(%d) = %v with capacity %d", n, part, cap(part))
			}
			copy(part, slices.Repeat([]int{i}, n))
			parts = append(parts, part)
		}
		for i, part := range parts {
			if slices.ContainsFunc(part, func(v int) bool { return v != i }) {
				t.Fatalf("part %d was overwritten: %v", i, part)
			}
		}
		s.Recycle()
	}
}

func TestRecycledSlabStopsAllocating(t *testing.T) {
	var s Slab[int]
	job := func() {
		for range 3 * maxSize {
			s.New()
		}
		s.Recycle()
	}
	job()
	if n := testing.AllocsPerRun(10, job); n != 0 {
		t.Errorf("a job allocates %v times", n)
	}
}

func TestAppendDoubles(t *testing.T) {
	var got, want []int
	allocated := 0
	for i := range 10_000 {
		before := cap(got)
		if got, want = Append(got, i), append(want, i); cap(got) != before {
			allocated += cap(got)
		}
	}
	if !slices.Equal(got, want) || allocated > 2*cap(got) {
		t.Errorf("got %d items, with room for %d, after allocating %d", len(got), cap(got), allocated)
	}
}
