package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// useHugePages asks for huge pages for the heap's next stretch, which many
// systems give only on request. A page fault for every 4 KiB otherwise takes up
// to a third of a large run.
//
// The runtime has no such setting, so this allocates the stretch, never touches
// it, and has it collected for later allocations to use. Meanwhile another core
// has the kernel clear the bytes that will be needed soon.
func useHugePages(stretch, soon int64) {
	memory := make([]byte, stretch)
	start := uintptr(unsafe.Pointer(&memory[0]))
	if syscall.Madvise(memory, syscall.MADV_HUGEPAGE) != nil {
		return
	}
	runtime.GC()
	go func() {
		const madvPopulateWrite, hugePage = 23, 2 << 20
		for at := start; at < start+uintptr(soon); at += hugePage {
			syscall.Syscall(syscall.SYS_MADVISE, at, hugePage, madvPopulateWrite)
			runtime.Gosched() // any real work goes first
		}
	}()
}
