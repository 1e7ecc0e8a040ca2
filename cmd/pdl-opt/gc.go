package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// Most of what a run allocates is IR that lives to its end, so collecting early
// frees little. The first cycle waits until the heap outgrows the likely IR.
const (
	heapPerInputByte = 12
	minFirstCycle    = 64 << 20
	maxFirstCycle    = 1 << 30
	laterGrowth      = 300 // percent

	largeInput = 128 << 10 // from which huge pages pay
)

// tuneHeap trades some memory for time, unless the user has tuned the collector.
func tuneHeap(args []string) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	runtime.MemProfileRate = 0 // nothing reads the samples
	debug.SetGCPercent(-1)
	startOnHugePages()
	growStack(0)

	size := inputSize(args)
	firstCycle := min(max(heapPerInputByte*size, minFirstCycle), maxFirstCycle)
	if size >= largeInput {
		useHugePages(2*firstCycle, neededSoon(args, size))
	} else { // a run that is over by then has touched too little memory to gain
		time.AfterFunc(100*time.Millisecond, func() { useHugePages(2*firstCycle, 0) })
	}

	const runtimeMinimum = 4 << 20 // at 100 percent
	debug.SetGCPercent(int(100 * firstCycle / runtimeMinimum))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, laterGrowth)
}

// growStack makes the stack large while it is shallow. Doubling it again and
// again in the depths of the parser takes 4% of a small run.
//
//go:noinline
func growStack(i int) byte {
	var frame [96 << 10]byte
	frame[i] = 1
	return frame[i/2]
}

// neededSoon guesses how much heap a run will come to touch, for another core to clear.
func neededSoon(args []string, size int64) int64 {
	// Patterns take the most heap for their size, and bulk data the least. Chunks reuse theirs.
	const mostPerByte, chunksPerByte, leastPerByte = 28, 6, 2
	if slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "-split-input-file") }) {
		return min(chunksPerByte*size, minFirstCycle)
	}
	return max(min(mostPerByte*size, minFirstCycle), leastPerByte*size)
}

// inputSize guesses how many bytes the run will read: those of the largest file in args.
func inputSize(args []string) (size int64) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err == nil {
			size = max(size, info.Size())
		}
	}
	return size
}
