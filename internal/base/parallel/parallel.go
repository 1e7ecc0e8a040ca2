// Package parallel shares independent tasks among goroutines.
package parallel

import (
	"sync"
	"sync/atomic"
)

// For runs tasks 0 to n-1, each on one of the workers, and starts them in
// order. A panic in a task goes on in the caller, which may recover from it.
func For(workers, n int, task func(worker, i int)) {
	var next atomic.Int64
	work := func(worker int) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			task(worker, i)
		}
	}
	if workers = min(workers, n); workers <= 1 {
		work(0)
		return
	}
	faults := make([]any, workers)
	guarded := func(worker int) {
		defer func() { faults[worker] = recover() }()
		work(worker)
	}
	var group sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		group.Go(func() { guarded(worker) })
	}
	guarded(0)
	group.Wait()
	for _, fault := range faults {
		if fault != nil {
			panic(fault)
		}
	}
}

// A Gap lies between fields that two cores use. Were they in one cache line, it
// would go back and forth with each write, which can take 200 ns.
type Gap [128]byte
