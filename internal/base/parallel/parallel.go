// Package parallel shares independent tasks among goroutines.
package parallel

import (
	"sync"
	"sync/atomic"
)

// For runs tasks 0 to n-1, each on one of the workers, and starts them in
// order. The panic of the first task that has one goes on in the caller.
func For(workers, n int, task func(worker, i int)) {
	if workers = min(workers, n); workers <= 1 {
		for i := range n {
			task(0, i)
		}
		return
	}
	var next atomic.Int64
	var mu sync.Mutex
	var fault any
	faulty := n
	work := func(worker int) {
		i := 0
		defer func() {
			mu.Lock()
			defer mu.Unlock()
			if recovered := recover(); recovered != nil && i < faulty {
				fault, faulty = recovered, i
			}
		}()
		for i = int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			task(worker, i)
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	if group.Wait(); fault != nil {
		panic(fault)
	}
}

// Both runs two tasks: side by side with threads, and else in order.
func Both(threads bool, first, second func()) {
	if !threads {
		first()
		second()
		return
	}
	For(2, 2, func(_, i int) { [...]func(){first, second}[i]() })
}

// InOrder is For with tasks in two parts, of which the second parts run one at
// a time and in order. A worker takes no new task before it has finished its last.
func InOrder(workers, n int, prepare, finish func(worker, i int)) {
	finished := make([]chan struct{}, n+1)
	for i := range finished {
		finished[i] = make(chan struct{})
	}
	close(finished[0])
	count := 0 // of those that finished with no panic, after which none may
	For(workers, n, func(worker, i int) {
		defer func() { // a panic must not leave later tasks waiting
			<-finished[i]
			close(finished[i+1])
		}()
		prepare(worker, i)
		if <-finished[i]; count == i {
			finish(worker, i)
			count++
		}
	})
}

// A Gap lies between fields that two cores use. Were they in one cache line, it
// would go back and forth with each write, which can take 200 ns.
type Gap [128]byte
