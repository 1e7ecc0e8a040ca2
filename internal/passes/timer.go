package passes

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// A Timer adds up the time spent on a task and on its parts, for --mlir-timing.
// Goroutines may share it, and a nil Timer does nothing.
type Timer struct {
	name  string
	step  *step // tells apart the uses of one pass
	began time.Time

	mu       sync.Mutex
	spent    time.Duration
	children []*Timer
}

// NewTimer returns a timer for the whole run, which starts now.
func NewTimer() *Timer { return &Timer{began: time.Now()} }

// Time starts timing a part such as "Parser".
func (t *Timer) Time(name string) (stop func()) { return t.child(name, nil).start() }

func (t *Timer) child(name string, s *step) *Timer {
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.children {
		if c.name == name && c.step == s {
			return c
		}
	}
	c := &Timer{name: name, step: s}
	t.children = append(t.children, c)
	return c
}

func (t *Timer) start() (stop func()) {
	if t == nil {
		return func() {}
	}
	began := time.Now()
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.spent += time.Since(began)
	}
}

// Report writes the times in MLIR's form, once all parts have stopped. Work done
// in parallel is added up, so it may exceed the total.
func (t *Timer) Report(w io.Writer) {
	if t == nil {
		return
	}
	total := time.Since(t.began)
	rule := "===" + strings.Repeat("-", 73) + "==="
	fmt.Fprintf(w, "%s\n%25s... Execution time report ...\n%s\n", rule, "", rule)
	fmt.Fprintf(w, "  Total Execution Time: %.4f seconds\n\n  ----Wall Time----  ----Name----\n", total.Seconds())
	rest := total
	for _, c := range t.children {
		c.report(w, total, 0)
		rest -= c.spent
	}
	(&Timer{name: "Rest", spent: max(rest, 0)}).report(w, total, 0)
	(&Timer{name: "Total", spent: total}).report(w, total, 0)
}

func (t *Timer) report(w io.Writer, total time.Duration, indent int) {
	fmt.Fprintf(w, "  %8.4f (%5.1f%%)  %*s%s\n", t.spent.Seconds(), 100*t.spent.Seconds()/total.Seconds(), indent, "", t.name)
	for _, c := range t.children {
		c.report(w, total, indent+2)
	}
}
