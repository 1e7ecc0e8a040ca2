package pdlopt

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/report"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Library is a set of loaded patterns, of which it can give the reports that the command does.
type Library struct {
	library  *library.Library
	meanings *vm.Program // may be nil
	refusals []*ir.Diagnostic
}

// LoadLibrary is like [Load], for a program that wants reports too.
func LoadLibrary(c *ir.Context, options LoadOptions) (_ *Library, err error) {
	defer source.CatchFatal(&err)
	l, loading := new(Library), options.internal()
	loading.Refused = func(d *ir.Diagnostic) { l.refusals = append(l.refusals, d) }
	if l.library, l.meanings, err = library.LoadWithMeanings(c, loading, options.GoPatterns, options.Meanings); err != nil {
		return nil, err
	}
	return l, nil
}

// Patterns returns them all, for a driver.
func (l *Library) Patterns() *driver.Patterns { return l.library.Patterns() }

// Lint returns what --lint finds in the patterns alone. The Code of each finding is its name.
func (l *Library) Lint() []*ir.Diagnostic {
	return slices.Concat(l.refusals, lint.Review(l.library.Loaded().Sets...))
}

// A Report is what [Library.Inspect] has seen of a run.
type Report struct {
	driver.Result
	Explanations []Explanation
	Lint         []*ir.Diagnostic // what --lint finds in the run
	Stats        Stats
}

// An Explanation says what one pattern made of one op, as --explain does. Its fields are:
//
//   - Op *ir.Operation, which may be erased by now.
//   - Pattern string: its name, or "".
//   - Outcome [Outcome].
//   - ChecksLeft int: for Missed, how near it came, from 1; 0 if it would match with operands swapped.
//   - Remark *ir.Diagnostic: the same in words, with the places of the op and of the check.
type Explanation = explain.Explanation

// An Outcome is the gist of an [Explanation].
type Outcome = explain.Outcome

// The outcomes.
const (
	Fired      = explain.Fired      // the pattern rewrote the op
	Missed     = explain.Missed     // it does not match
	PassedOver = explain.PassedOver // it matches, but was declined, or something else came first
)

// Stats count what a run did, as --stats does. They have the fields Patterns [][PatternStats], Folds
// map[string]int, by the name of the op, and DeadOps int. As JSON they are what --stats=json writes.
type Stats = report.Stats

// PatternStats have the fields Name, File, Line, Column and Hits, and in Skipped the reason if a pattern was left out.
type PatternStats = report.Pattern

// Inspect applies the patterns to the regions of op, as a greedy driver does, and reports on that.
// After an error, the report has no explanations.
func (l *Library) Inspect(ctx context.Context, op *ir.Operation, config driver.Config) (r Report, err error) {
	defer source.CatchFatal(&err)
	var annotations explain.Annotations
	all := library.Selection{Library: l.library, Patterns: l.Patterns()}
	observers := observe.New(observe.Options{Lint: true, Annotations: &annotations}, l.library, false)
	monitor := observers.NewMonitor(nil, func(d *ir.Diagnostic) { r.Lint = append(r.Lint, d) }, false)
	ofLibrary, finish := monitor.WatchLibrary(all)
	config.Observers = slices.Concat(config.Observers, monitor.WatchDriver(all.Patterns), ofLibrary)
	if r.Result, err = driver.New(op.Context(), all.Patterns, config).Apply(ctx, op); err == nil {
		finish()
		r.Explanations = annotations.All
	}
	r.Stats = annotations.Stats.Summary(all.Patterns, l.library.Loaded().Skipped)
	return r, err
}

// ProveOptions match the flags of pdl-opt prove.
type ProveOptions struct {
	Effort     int           // --effort; 0 is 1
	IndexWidth int           // --index-width; 0 for both 64 and 32
	TimeLimit  time.Duration // --time-limit; 0 for none
}

// A Verdict is what the prover found of one pattern. It prints as pdl-opt prove shows it. Its fields are:
//
//   - Kind [VerdictKind].
//   - Name string, or "", and At ir.Position: the pattern.
//   - Detail string: what was tried, what goes wrong, or why it was skipped.
//   - Counterexample, if it is Refuted: a Fault in words, and the Inputs, Source and Target, each a list of a Text and its Value.
type Verdict = prove.Verdict

// A VerdictKind is the first word of a [Verdict].
type VerdictKind = prove.Kind

// The kinds of verdict.
const (
	Proved  = prove.Proved  // for every input, at every type and constant that the rule admits
	Tested  = prove.Tested  // no counterexample at those that Detail names
	Refuted = prove.Refuted // by a counterexample
	Skipped = prove.Skipped // not judged
)

// Prove returns a verdict on each pattern, in order.
func (l *Library) Prove(ctx context.Context, options ProveOptions) (verdicts []Verdict, err error) {
	defer source.CatchFatal(&err)
	if w := options.IndexWidth; w != 0 && w != 32 && w != 64 || options.Effort < 0 {
		return nil, source.Errorf(ir.Position{}, "IndexWidth must be 0, 32 or 64, and Effort not negative")
	}
	proving := prove.Options{Effort: options.Effort, IndexWidth: options.IndexWidth, TimeLimit: options.TimeLimit}
	proving.Lowering = l.meanings
	for verdict, err := range prove.Library(ctx, library.Selection{Library: l.library, Patterns: l.Patterns()}, proving, runtime.GOMAXPROCS(0)) {
		if err != nil {
			return nil, err
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}
