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
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/golden/expect"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/internal/prove/validate"
	"github.com/pdl-opt/pdl-opt/ir"
)

// ErrReported is the error of a job that has already said what went wrong.
var ErrReported = errors.New("the errors were reported")

// ErrCrashed is the error of a job that has reported a fault of our own.
var ErrCrashed = errors.New("an internal error was reported")

// A Job says what to do with an input.
type Job struct {
	Context    *ir.Context
	Load       load.Options
	GoPatterns []ir.Pattern
	Parser     parser.Options
	Printer    printer.Options
	Bytecode   *mlirbc.Options // if not nil, the output is bytecode

	Pipeline *passes.Pipeline
	// Plan, if not nil, gives the Pipeline once the passes of projects are known.
	Plan    func(passes.Registry) (*passes.Pipeline, error)
	Passes  passes.Settings
	Observe observe.Options
	Threads int // at most so many goroutines work at once; 0 is 1

	SplitMarker  string // "" to take the input whole
	OutputMarker string // goes between the outputs of chunks
	// AfterChunk, if not nil, is called by each goroutine that has finished a chunk, when it holds no IR.
	AfterChunk func()

	Expect          *expect.Checker // takes all diagnostics, if not nil
	WarningsFail    bool            // each is shown as an error
	VerifyRoundtrip bool
	Validate        bool // judge each rewrite and fold
	Proving         Proving
	ShowOp          bool // print the op that an error is about

	Stderr io.Writer
	Style  source.Style // of Stderr
	// Hear, if not nil, is given each diagnostic in place of Stderr, on any of the job's goroutines.
	Hear func(*source.Diagnostic)
}

// Run does the job, and writes the resulting IR to out.
func (j *Job) Run(ctx context.Context, input *source.File, out io.Writer) error {
	r := j.newReporter(input)
	options := j.loadOptions(r)
	options.Input = input
	patterns, proving, err := j.load(options)
	if err != nil {
		r.fail(err)
		return r.verdict()
	}
	loaded := patterns.Loaded()
	r.reportAll(j.Observe.Review(loaded.Sets...))
	if j.Plan != nil {
		if j.Pipeline, err = j.Plan(passes.Registry{Projects: loaded.Build}); err != nil {
			return err
		}
	}

	watching := j.Observe
	if j.Validate {
		watching.Validation = validate.NewSession(ctx, proving)
	}
	observers := observe.New(watching, patterns, j.Style)
	manager := &passes.Manager{
		Settings: j.Passes, Library: patterns, Observers: observers,
		RegisteredOnly: !j.Parser.AllowUnregistered, Describe: j.describe,
	}
	// A script or C++ may be called wherever threads are: to parse, verify, match or print.
	if err := j.processChunks(ctx, input, manager, max(1, loaded.Threads), out, r); err != nil {
		return err
	}

	if j.Observe.Lint {
		r.reportAll(loaded.Unchecked())
	}
	if !r.failed { // or else it would complain of patterns that never had their turn
		for _, d := range observers.Unexplained() {
			r.show(d)
		}
	}
	if j.Validate && !r.failed && !r.aborted {
		io.WriteString(j.Stderr, watching.Validation.Tally().String())
	}
	if err := observers.WriteStats(j.Stderr); err != nil {
		return err
	}
	j.Passes.Timer.Report(j.Stderr)
	return r.verdict()
}

// Registry opens the projects, to list their passes.
func (j *Job) Registry() (passes.Registry, error) {
	options := j.loadOptions(j.newReporter(nil))
	options.Patterns = nil
	loaded, err := load.Load(j.Context, options)
	return passes.Registry{Projects: loaded.Build}, err
}

// loadOptions returns Load with r to hear the warnings.
func (j *Job) loadOptions(r *reporter) load.Options {
	options := j.Load
	options.Warn, options.Lint, options.Threads = r.report, j.Observe.Lint, j.Threads
	if j.Expect != nil {
		options.Opened = j.Expect.Scan
	}
	return options
}
