//go:build !race

package main

import (
	"bytes"
	"testing"
	"unsafe"
)

func TestPrefaultKeepsWhatTheHeapHolds(t *testing.T) {
	const size = 8 << 20
	want := bytes.Repeat([]byte("in use\xff"), size/7+1)[:size]
	got := bytes.Clone(want)
	prefault(uintptr(unsafe.Pointer(&got[0])), size, size/4+1, size/2)
	if !bytes.Equal(got, want) {
		t.Error("the bytes have changed")
	}
}
