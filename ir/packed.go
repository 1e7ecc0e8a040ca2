package ir

import "unsafe"

// A packed is a slice in two words, where Go's take three. Each op has two.
type packed[T any] struct {
	first    *T
	len, cap uint32
}

func pack[T any](items []T) packed[T] {
	return packed[T]{unsafe.SliceData(items), uint32(len(items)), uint32(cap(items))}
}

// at is &p[i].
func (p packed[T]) at(i int) *T { return &unsafe.Slice(p.first, p.len)[i] }

// resized is p[:n].
func (p packed[T]) resized(n int) packed[T] { return pack(unsafe.Slice(p.first, p.cap)[:n]) }
