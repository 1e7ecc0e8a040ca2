package main

import (
	"runtime"
	"syscall"
)

// useHugePages asks for huge pages for the heap's next stretch, which many
// systems give only on request. A page fault for every 4 KiB otherwise takes up
// to a third of a large run.
//
// The runtime has no such setting, so this allocates the stretch, never touches
// it, and has it collected for later allocations to use.
func useHugePages() {
	const stretch = 256 << 20
	if syscall.Madvise(make([]byte, stretch), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
