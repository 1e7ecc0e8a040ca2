// The race detector would take touch for a race.
//go:build !race

package main

import (
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"
)

// machineMemory returns how many bytes of memory the machine has.
func machineMemory() int64 {
	var info syscall.Sysinfo_t
	if syscall.Sysinfo(&info) != nil {
		return usualMemory
	}
	return int64(info.Totalram) * int64(info.Unit)
}

// useHugePages asks for huge pages for the heap's next stretch, which many
// systems give only on request. A page fault for every 4 KiB otherwise takes up
// to a third of a large run.
//
// The runtime has no such setting, so this allocates the stretch, never touches
// it, and has it collected for later allocations to use. Meanwhile another core
// has the kernel clear the bytes that will be needed soon.
func useHugePages(stretch, input, soon int64) {
	memory := make([]byte, stretch)
	start := uintptr(unsafe.Pointer(&memory[0]))
	if syscall.Madvise(memory, syscall.MADV_HUGEPAGE) != nil {
		return
	}
	runtime.GC()
	go prefault(start, uintptr(stretch), uintptr(min(input, stretch/2)), uintptr(min(soon, stretch/2)))
}

// prefault has the kernel supply the first bytes of a stretch. A huge page should take a tenth of
// the time of as many small ones, but takes several times as long where the kernel has to compact
// memory, or where the host of a virtual machine has taken it away. Then small pages will do.
func prefault(start, stretch, input, soon uintptr) {
	const smallPage, hugePage, timeOfSmallPages = 4 << 10, 2 << 20, 1300 * time.Microsecond
	isHuge, saved := true, timeOfSmallPages
	for done := uintptr(0); done+hugePage <= soon; done += hugePage {
		at, began := done, time.Now()
		if done < input { // which is being read as fast as this goes, so come from the other end
			at = (input - 1 - done) &^ (hugePage - 1)
		}
		for page := start + at; page < start+at+hugePage; page += smallPage {
			touch(page)
		}
		if saved = min(saved, 2*timeOfSmallPages) + timeOfSmallPages - time.Since(began); isHuge && saved < 0 {
			syscall.Syscall(syscall.SYS_MADVISE, start, stretch, syscall.MADV_NOHUGEPAGE)
			isHuge = false
		}
		runtime.Gosched() // any real work goes first
	}
}

// touch faults a page of the heap in, and changes no byte of it, even if it is in use by now.
// MADV_POPULATE_WRITE would do the same, but under a lock that stalls the runtime's every mmap.
func touch(page uintptr) { atomic.AddUint32((*uint32)(unsafe.Add(nil, page)), 0) }
