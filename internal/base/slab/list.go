package slab

import "iter"

// A List is a slice that grows by pages, and so never copies its items or leaves
// garbage behind. The zero List is empty.
type List[T any] struct {
	pages []*[pageSize]T
	len   int
}

const pageSize = 32

// Len returns the number of items.
func (l *List[T]) Len() int { return l.len }

// At returns the place of item i, which stays the same as l grows.
func (l *List[T]) At(i int) *T { return &l.pages[uint(i)/pageSize][uint(i)%pageSize] }

// Append adds an item at the end.
func (l *List[T]) Append(item T) {
	if l.len == len(l.pages)*pageSize {
		l.pages = append(l.pages, new([pageSize]T))
	}
	*l.At(l.len) = item
	l.len++
}

// All yields the place of each item, in order.
func (l *List[T]) All() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := 0; i < l.len && yield(l.At(i)); i++ {
		}
	}
}

// Backward yields the place of each item, from the last to the first.
func (l *List[T]) Backward() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := l.len - 1; i >= 0 && yield(l.At(i)); i-- {
		}
	}
}

// DeleteFunc is like slices.DeleteFunc.
func (l *List[T]) DeleteFunc(del func(T) bool) {
	kept := 0
	for i := range l.len {
		var zero T
		item := *l.At(i)
		if *l.At(i) = zero; !del(item) {
			*l.At(kept) = item
			kept++
		}
	}
	l.len = kept
}

// Truncate drops all but the first n items, and keeps their memory.
func (l *List[T]) Truncate(n int) { l.len = n }
