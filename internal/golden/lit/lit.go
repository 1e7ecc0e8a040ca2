// Package lit runs tests that carry their commands in RUN lines, as LLVM's lit
// does, and needs neither Python nor a shell.
//
// discover.go chooses the tests. script.go reads a test's directives, with
// condition.go for XFAIL and its kin, and substitute.go for percent signs.
// syntax.go parses each RUN line, and shell.go runs it: process.go prepares a
// command, builtins.go has the shell's own, and execute.go runs a program or
// one of utilities.go. report.go and junit.go tell the results, and coverage.go
// which patterns fired. update.go repairs a test whose CHECK lines are stale:
// generate.go writes new ones, and place.go puts them in.
//
// The shell is not a library's, because lit's is not sh. Where they differ, sh
// mostly passes a test that lit fails, as with "no-such-command || true".
package lit

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// Options say how tests run.
type Options struct {
	// Tools maps a command's name in RUN lines to the pdl-opt, with its first
	// arguments, that runs instead.
	Tools       map[string][]string
	Features    []string      // names that hold in REQUIRES, UNSUPPORTED and XFAIL
	Workers     int           // tests to run at once; 0 for one on each processor
	Timeout     time.Duration // for each test; 0 for none
	Coverage    bool          // collect the hits of patterns
	Transcripts bool          // keep every command with its output, even of a test that passes
	// Update turns on the rewriting of stale CHECK lines. It returns what
	// FileCheck's arguments and FILECHECK_OPTS ask of it, or false if they are wrong.
	Update func(args []string, opts string) (FileCheckCall, bool)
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
	PassedOnRetry    Status = "FLAKYPASS"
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
	Test     string
	Status   Status
	Details  string // why it failed or was skipped
	Warnings string // of the FileCheck commands that passed
	Elapsed  time.Duration
	Hits     []report.Pattern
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
	result.Status, err = sh.runScript(ctx, s, filepath.Base(s.path))
	result.Hits, result.Warnings = sh.hits, strings.Join(sh.warnings, "")
	switch {
	case s.expectFailure && err == nil:
		result.Status = PassedUnexpected
		return errors.New("the test passed, but XFAIL says that it fails")
	case s.expectFailure && result.Status == Failed && ctx.Err() == nil:
		result.Status, err = FailedAsExpected, nil
	case err == nil && len(sh.stale) > 0:
		result.Status = Updated
		if err = o.update(ctx, result.Test, sh.stale); err != nil {
			result.Status = Failed
		}
	}
	if err == nil && o.Transcripts {
		result.Details = sh.transcript.String()
	}
	return err
}
