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

// InOrder is For with tasks in two parts, of which the second parts run one at
// a time and in order. A worker takes no new task before it has finished its last.
func InOrder(workers, n int, prepare, finish func(worker, i int)) {
	finished := make([]chan struct{}, n+1)
	for i := range finished {
		finished[i] = make(chan struct{})
	}
	close(finished[0])
	For(workers, n, func(worker, i int) {
		defer func() { // a panic must not leave later tasks waiting
			<-finished[i]
			close(finished[i+1])
		}()
		prepare(worker, i)
		<-finished[i]
		finish(worker, i)
	})
}

// A Gap lies between fields that two cores use. Were they in one cache line, it
// would go back and forth with each write, which can take 200 ns.
type Gap [128]byte
