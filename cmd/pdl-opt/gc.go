package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"time"
)

// Most of what a run allocates is IR that lives to its end, so collecting early
// frees little. The first cycle waits until the heap outgrows the likely IR.
const (
	minFirstCycle  = 64 << 20
	slack          = 96 << 20 // for garbage, which matters only beside a large IR
	minForChunks   = 24 << 20 // which are garbage once printed, so that a cycle has little to do
	maxFirstCycle  = 2 << 30
	projectHeap    = 256 << 20 // most of which the records and the checked C++ keep
	projectSoon    = 208 << 20 // what a run with a pass of a large project allocates
	usualMemory    = 4 << 30   // of a machine that does not say
	laterGrowth    = 300       // percent
	growthOfChunks = 500       // likewise, where a chunkCollector comes first

	largeInput = 128 << 10 // from which huge pages pay

	roomy            = 16 << 30   // a cap on addresses that leaves some to trade
	runtimeAddresses = 1300 << 20 // that the runtime reserves for itself
)

// tuneHeap trades some memory for time, unless the user has tuned the collector.
// addresses is the cap on the address space, or 0. It returns what is to run after each chunk, or nil.
func tuneHeap(args []string, addresses int64) (afterChunk func()) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	runtime.MemProfileRate = 0 // nothing reads the samples
	if addresses > 0 && addresses < roomy {
		debug.SetMemoryLimit(max(addresses-runtimeAddresses, addresses/4) * 3 / 4)
		return nil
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

	growth := laterGrowth
	if size >= largeInput && hasFlag(args, "split-input-file") && !hasFlag(args, "project") {
		firstCycle, growth, afterChunk = firstCycle*3/2, growthOfChunks, new(chunkCollector).collectIfDue
	}
	const runtimeMinimum = 4 << 20 // at 100 percent
	debug.SetGCPercent(int(100 * firstCycle / runtimeMinimum))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, growth)
	return afterChunk
}

// A chunkCollector collects between chunks, while all workers wait. Beside them a cycle
// lasts five times as long, and meanwhile each pointer that they write passes a barrier.
type chunkCollector struct{ mu sync.Mutex }

// collectIfDue comes before the runtime's own cycle, which may start at 70% of its goal.
// The count of objects lags by what the workers have not yet reported, hence the margin.
func (c *chunkCollector) collectIfDue() {
	c.mu.Lock()
	defer c.mu.Unlock()
	sizes := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	if metrics.Read(sizes); sizes[0].Value.Uint64() > sizes[1].Value.Uint64()/100*58 {
		runtime.GC()
	}
}

// guessHeap returns the heap at which to collect first, and how much heap an idle core should clear ahead.
func guessHeap(args []string, size int64) (likely, soon int64) {
	// Bytes of heap for one of input.
	const patterns, ops, aliases, bytecode, chunks = 22, 7, 2, 24, 5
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
