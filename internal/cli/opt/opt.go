// Package opt is the main job of the command: it loads patterns, and then
// parses, verifies, transforms and prints each chunk of an input.
package opt

import (
	"context"
	"errors"
	"io"

	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/golden/expect"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// ErrReported is the error of a job that has already said what went wrong.
var ErrReported = errors.New("the errors were reported")

// ErrCrashed is the error of a job that has reported a fault of our own.
var ErrCrashed = errors.New("an internal error was reported")

// A Job says what to do with an input.
type Job struct {
	Context *ir.Context
	Load    load.Options
	Parser  parser.Options
	Printer printer.Options

	Pipeline *passes.Pipeline
	Env      passes.Env // less what Run fills in: writers, patterns and natives

	SplitMarker  string // "" to take the input whole
	OutputMarker string // goes between the outputs of chunks

	Expect          *expect.Checker // takes all diagnostics, if not nil
	VerifyRoundtrip bool
	ShowOp          bool // print the op that an error is about
	Trace, Stats    bool
	Coverage        string // the file that gets the hits of each pattern, for the test runner; or ""

	Stderr io.Writer
	Style  source.Style // of Stderr
}

// Run does the job, and writes the resulting IR to out.
func (j *Job) Run(ctx context.Context, input *source.File, out io.Writer) error {
	r := j.newReporter(input)
	loaded, err := j.load(r)
	if err == nil {
		err = j.compile(loaded)
	}
	if err != nil {
		r.fail(err)
		return r.verdict()
	}

	if loaded.ScriptsPrint { // a script may be called wherever threads are: to parse, verify, match or print
		j.Env.Threads = 1
	}
	review := lint.Unmatchable
	if j.Env.Lint {
		review = lint.Review
	}
	for _, warning := range review(loaded.Sets...) {
		r.report(warning)
	}
	j.Env.Explain.Start(j.Style, loaded.Skipped)

	chunks := []source.Chunk{{End: len(input.Text())}}
	if j.SplitMarker != "" {
		var nearMisses []*source.Diagnostic
		chunks, nearMisses = input.Split(j.SplitMarker)
		for _, warning := range nearMisses {
			r.show(warning)
		}
	}
	report := j.observe()
	if err := j.runChunks(ctx, input, chunks, out, r); err != nil {
		return err
	}
	if j.Env.Lint {
		for _, warning := range loaded.Unchecked() {
			r.report(warning)
		}
	}
	if !r.failed { // or else it would complain of patterns that never had their turn
		for _, d := range j.Env.Explain.Finish() {
			r.show(d)
		}
	}
	if err := report(); err != nil {
		return err
	}
	j.Env.Timer.Report(j.Stderr)
	return r.verdict()
}

func (j *Job) load(r *reporter) (*load.Result, error) {
	options := j.Load
	options.Warn, options.Lint = r.report, j.Env.Lint
	if j.Expect != nil {
		options.Opened = j.Expect.Scan
	}
	return load.Load(j.Context, options)
}

// compile gives the passes what was loaded.
func (j *Job) compile(loaded *load.Result) (err error) {
	j.Env.SetNatives(loaded.Natives)
	j.Env.Patterns.Sets = loaded.Sets
	if len(loaded.Sets) > 0 {
		j.Env.Patterns.Program, err = vm.Compile(loaded.Sets, loaded.Natives, vm.Options{Threads: j.Env.Threads > 1})
	}
	return err
}
