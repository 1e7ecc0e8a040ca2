package parallel

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestForRunsEachTaskOnce(t *testing.T) {
	for _, test := range []struct{ workers, n int }{{0, 3}, {1, 0}, {1, 5}, {4, 0}, {4, 1}, {4, 3}, {4, 1000}} {
		// What a worker keeps needs no lock, and a number out of range panics.
		done := make([][]int, max(1, min(test.workers, test.n)))
		For(test.workers, test.n, func(worker, i int) { done[worker] = append(done[worker], i) })

		var want []int
		for i := range test.n {
			want = append(want, i)
		}
		if diff := cmp.Diff(want, slices.Sorted(slices.Values(slices.Concat(done...)))); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test, diff)
		}
		for worker, tasks := range done {
			if !slices.IsSorted(tasks) {
				t.Errorf("%+v: worker %d ran %v", test, worker, tasks)
			}
		}
	}
}

func TestPanicGoesOnInTheCaller(t *testing.T) {
	for _, guilty := range []int{0, 1} {
		meeting := make(chan struct{})
		var innocentEnded atomic.Bool
		var got any
		func() {
			defer func() { got = recover() }()
			For(2, 2, func(worker, _ int) {
				if worker == guilty {
					defer close(meeting)
					meeting <- struct{}{}
					panic("oops")
				}
				for range meeting {
				}
				innocentEnded.Store(true)
			})
		}()
		if got != "oops" || !innocentEnded.Load() {
			t.Errorf("worker %d: recovered %v; the other had ended: %t", guilty, got, innocentEnded.Load())
		}
	}
}

func TestInOrderFinishesWhatEachWorkerPrepared(t *testing.T) {
	const workers, n = 4, 500
	var prepared [workers]int
	var got, want []int
	InOrder(workers, n, func(worker, i int) { prepared[worker] = i * i }, func(worker, _ int) { got = append(got, prepared[worker]) })
	for i := range n {
		want = append(want, i*i)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestInOrderStopsAtTheFirstPanic(t *testing.T) {
	var finished []int
	defer func() {
		if got := recover(); got != 4 || !slices.Equal(finished, []int{0, 1, 2, 3}) {
			t.Errorf("recovered %v after finishing %v", got, finished)
		}
	}()
	InOrder(3, 20, func(_, i int) {
		if i == 4 || i == 5 {
			panic(i)
		}
	}, func(_, i int) { finished = append(finished, i) })
}
