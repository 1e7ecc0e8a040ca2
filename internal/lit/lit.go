// Package lit runs tests that carry their commands in RUN lines, as LLVM's lit
// does, and needs neither Python nor a shell.
//
// discover.go chooses the tests. script.go reads a test's directives, with
// condition.go for XFAIL and its kin. syntax.go parses each RUN line and
// shell.go runs it, with the commands of builtins.go. report.go and junit.go
// tell the results, and coverage.go which patterns fired. update.go repairs a
// test whose CHECK lines are stale, with the lines that generate.go writes.
package lit

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/filecheck"
	"github.com/pdl-opt/pdl-opt/internal/parallel"
	"github.com/pdl-opt/pdl-opt/internal/source"
)

// Options say how tests run.
type Options struct {
	// Tools maps a command's name in RUN lines to the program, with its first
	// arguments, that runs instead.
	Tools    map[string][]string
	Features []string      // names that hold in REQUIRES, UNSUPPORTED and XFAIL
	Workers  int           // tests to run at once; 0 for one on each processor
	Timeout  time.Duration // for each test; 0 for none
	Coverage bool          // collect the hits of patterns
	// Update turns on the rewriting of stale CHECK lines. It returns what a
	// command line asks of FileCheck, or false if that is another command.
	Update func(argv []string) (FileCheckCall, bool)
}

// A FileCheckCall is the meaning of FileCheck's arguments.
type FileCheckCall struct {
	CheckFile string
	InputFile string // "-" for standard input
	Options   filecheck.Options
}

// A Status is the outcome of a test.
type Status string

// The outcomes, under lit's names.
const (
	Passed           Status = "PASS"
	Updated          Status = "UPDATED"
	FailedAsExpected Status = "XFAIL"
	Unsupported      Status = "UNSUPPORTED"
	Failed           Status = "FAIL"
	PassedUnexpected Status = "XPASS"
	TimedOut         Status = "TIMEOUT"
	Unresolved       Status = "UNRESOLVED" // the test itself is malformed
)

// IsFailure reports whether the status fails the suite.
func (s Status) IsFailure() bool {
	return s == Failed || s == PassedUnexpected || s == TimedOut || s == Unresolved
}

// A Result is what came of one test.
type Result struct {
	Test    string
	Status  Status
	Details string // why it failed or was skipped
	Elapsed time.Duration
	Hits    []PatternHits
}

// Run runs the tests in parallel, and tells the report of each in order.
func Run(ctx context.Context, tests []string, options Options, report *Report) ([]Result, error) {
	results := make([]Result, len(tests))
	workers := options.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	finished := make(chan int)
	go func() {
		defer close(finished)
		parallel.For(workers, len(tests), func(_, i int) {
			if ctx.Err() != nil {
				return
			}
			if results[i] = options.runTest(ctx, tests[i]); ctx.Err() == nil {
				finished <- i
			}
		})
	}()

	done, count, reported := make([]bool, len(tests)), 0, 0
	for i := range finished {
		done[i] = true
		count++
		report.clearProgress()
		for ; reported < len(tests) && done[reported]; reported++ {
			report.result(results[reported])
		}
		report.progress(count, len(tests))
	}
	report.clearProgress()
	return results, context.Cause(ctx)
}

func (o *Options) runTest(ctx context.Context, path string) Result {
	if o.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.Timeout)
		defer cancel()
	}
	start := time.Now()
	result := Result{Test: path}
	err := o.judge(ctx, &result)
	if result.Status == Failed && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		result.Status, err = TimedOut, errors.Join(err, fmt.Errorf("the test was stopped after %v", o.Timeout))
	}
	for _, d := range source.Diagnostics(err) {
		result.Details += d.Render(false)
	}
	result.Elapsed = time.Since(start)
	return result
}

// judge runs a test and sets its status. The error says why it failed.
func (o *Options) judge(ctx context.Context, result *Result) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			result.Status, err = Unresolved, fmt.Errorf("internal error: %v", fault)
		}
	}()
	s, err := readScript(result.Test, o.Features)
	switch {
	case err != nil:
		result.Status = Unresolved
		return err
	case s.unsupported != "":
		result.Status, result.Details = Unsupported, s.unsupported
		return nil
	}
	sh := &shell{options: o, updating: o.Update != nil && !s.expectFailure}
	err = sh.runScript(ctx, s)
	result.Status, result.Hits = Passed, sh.hits
	switch {
	case s.expectFailure && err == nil:
		result.Status = PassedUnexpected
		return errors.New("the test passed, but XFAIL says that it fails")
	case s.expectFailure && ctx.Err() == nil:
		result.Status = FailedAsExpected
		return nil
	case err == nil && len(sh.stale) > 0:
		result.Status, err = Updated, o.update(ctx, result.Test, sh.stale)
	}
	if err != nil {
		result.Status = Failed
	}
	return err
}
