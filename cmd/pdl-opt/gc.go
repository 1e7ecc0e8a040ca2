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
	minFirstCycle = 64 << 20
	slack         = 96 << 20 // for garbage, which matters only beside a large IR
	minForChunks  = 24 << 20 // which are garbage once printed, so that a cycle has little to do
	maxFirstCycle = 2 << 30
	projectHeap   = 256 << 20 // most of which the records and the checked C++ keep
	projectSoon   = 208 << 20 // what a run with a pass of a large project allocates
	usualMemory   = 4 << 30   // of a machine that does not say
	laterGrowth   = 300       // percent

	largeInput = 128 << 10 // from which huge pages pay

	roomy            = 16 << 30   // a cap on addresses that leaves some to trade
	runtimeAddresses = 1300 << 20 // that the runtime reserves for itself
)

// tuneHeap trades some memory for time, unless the user has tuned the collector.
// addresses is the cap on the address space, or 0.
func tuneHeap(args []string, addresses int64) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	runtime.MemProfileRate = 0 // nothing reads the samples
	if addresses > 0 && addresses < roomy {
		debug.SetMemoryLimit(max(addresses-runtimeAddresses, addresses/4) * 3 / 4)
		return
	}
	debug.SetGCPercent(-1)

	size := inputSize(args)
	likely, soon := guessHeap(args, size)
	firstCycle := min(likely, maxFirstCycle, machineMemory()/4) // the kernel refuses a stretch that could never fit
	if size >= largeInput || hasFlag(args, "project") {
		useHugePages(2*firstCycle, size, soon)
	} else { // a run that is over by then has touched too little memory to gain
		time.AfterFunc(100*time.Millisecond, func() { useHugePages(2*firstCycle, 0, 0) })
	}

	const runtimeMinimum = 4 << 20 // at 100 percent
	debug.SetGCPercent(int(100 * firstCycle / runtimeMinimum))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, laterGrowth)
}

// guessHeap returns the heap at which to collect first, and how much heap an idle core should clear ahead.
func guessHeap(args []string, size int64) (likely, soon int64) {
	// Bytes of heap for one of input.
	const patterns, ops, aliases, bytecode, chunks = 28, 7, 2, 24, 5
	if hasFlag(args, "project") {
		return projectHeap + ops*size, projectSoon
	}
	if hasFlag(args, "split-input-file") {
		return max(chunks*size, minForChunks), min(chunks*size, minFirstCycle)
	}
	soon = min(patterns*size, minFirstCycle)
	if slices.ContainsFunc(args, func(arg string) bool { return strings.HasSuffix(arg, ".mlirbc") }) {
		return max(bytecode*size, minFirstCycle), max(soon, size)
	}
	if likely = ops*size + slack; hasFlag(args, "mlir-print-debuginfo") {
		likely += aliases * size
	}
	return likely, max(soon, size+size/2) // weights take the least: their text, and a byte for two digits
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

func hasFlag(args []string, name string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		return strings.HasPrefix(strings.TrimLeft(arg, "-"), name) && arg[0] == '-'
	})
}
