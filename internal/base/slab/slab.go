// Package slab allocates many small objects of one type in few arrays, which
// takes a third of the time of allocating each.
package slab

import "slices"

// Arrays start small and grow slowly, up to a limit, so that a small input leaves little unused.
const (
	minSize = 2
	maxSize = 1024
	maxKept = 16 * maxSize // by Recycle
)

// A Slab hands out zeroed parts of an array. The zero Slab is ready for use.
type Slab[T any] struct {
	array   []T // as long as what has been handed out of it
	earlier int // how much has been handed out of others
}

// New is like new(T).
func (s *Slab[T]) New() *T { return &s.Make(1)[0] }

// Make is like make([]T, n).
func (s *Slab[T]) Make(n int) []T {
	used := len(s.array)
	if used+n > cap(s.array) {
		if n > maxSize/8 {
			return make([]T, n)
		}
		s.earlier, used = s.earlier+used, 0
		s.start(min(max(cap(s.array)+minSize, n), maxSize))
	}
	s.array = s.array[:used+n]
	return s.array[used : used+n : used+n]
}

// start takes a new array, with all the room that the allocator rounds its size up to.
func (s *Slab[T]) start(size int) { s.array = slices.Grow([]T(nil), size) }

// Clone is like slices.Clone.
func (s *Slab[T]) Clone(items []T) []T { return append(s.Make(len(items))[:0], items...) }

// Recycle takes back all that s has handed out, which must be in use no longer.
// It keeps an array with room for that, so small jobs in a row soon allocate nothing.
func (s *Slab[T]) Recycle() {
	if s.earlier > 0 && s.earlier+cap(s.array) <= maxKept {
		s.start(s.earlier + cap(s.array))
	}
	clear(s.array)
	s.array, s.earlier = s.array[:0], 0
}

// Append is append for a slice that may get very long. It doubles the slice, where
// append adds a quarter and so allocates five times the final size.
func Append[T any](items []T, item T) []T {
	if len(items) == cap(items) {
		items = append(make([]T, 0, 2*len(items)+minSize), items...)
	}
	return append(items, item)
}
