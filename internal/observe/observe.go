// Package observe attaches to a run whatever watches it: --lint, --explain, --trace,
// --stats, --validate, and the search for the pattern that left invalid IR.
//
// [Observers] last for a whole run, and give each run of a pass a [Monitor].
package observe

import (
	"io"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/prove/validate"
	"github.com/pdl-opt/pdl-opt/internal/report"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options say what to watch for.
type Options struct {
	Lint         bool
	Explain      bool
	ExplainOnly  string               // the name of the only pattern to explain, or ""
	Annotations  *explain.Annotations // if not nil, takes the explanations and the stats, op by op, and Explain writes none
	Trace        bool
	Stats        string      // StatsText or StatsJSON, if they are wanted
	StatsFile    string      // to which they go in place of the other reports, or ""
	CoverageFile string      // to which they are appended as JSON for the test runner, or ""
	Log          *report.Log // gets the diagnostics too; may be nil

	Validation *validate.Session // may be nil
}

// The formats of stats.
const (
	StatsText = "text"
	StatsJSON = "json"
)

// Review returns the warnings about some patterns: all with Lint, and otherwise only that one can never match.
func (o Options) Review(sets ...*rule.Set) []*ir.Diagnostic {
	if o.Lint {
		return lint.Review(sets...)
	}
	return lint.Unmatchable(sets...)
}

// Observers watch all the passes of a run, over all its chunks.
type Observers struct {
	loaded       *library.Library
	options      Options
	style        source.Style
	explanations *explanations  // nil unless they are wanted
	stats        *explain.Stats // likewise
}

// New returns the observers for a run that has loaded some patterns.
func New(options Options, loaded *library.Library, style source.Style) *Observers {
	o := &Observers{loaded: loaded, options: options, style: style}
	if options.Explain || options.Annotations != nil {
		o.explanations = newExplanations(loaded, options.ExplainOnly)
	}
	if options.Stats != "" || options.CoverageFile != "" {
		o.stats = new(explain.Stats)
	}
	return o
}

// Serial reports whether passes must run one at a time. If not, goroutines may share o.
func (o *Observers) Serial() bool {
	return o.options.Trace || o.options.Annotations != nil || o.stats != nil
}

// Unexplained returns what Explain can tell only when all chunks are done, as any
// may hold the pattern that was asked for.
func (o *Observers) Unexplained() []*ir.Diagnostic {
	if !o.options.Explain {
		return nil
	}
	return o.explanations.unexplained()
}

// WriteStats writes the stats of the run wherever they are wanted, which by default is w.
func (o *Observers) WriteStats(w io.Writer) error {
	if o.stats == nil {
		return nil
	}
	summary := o.stats.Summary(o.loaded.Patterns(), o.loaded.Loaded().Skipped)
	write := func(w io.Writer, style source.Style) error {
		if o.options.Stats == StatsJSON {
			return summary.Write(w)
		}
		o.stats.Report(w, style)
		return nil
	}
	var err error
	if o.options.StatsFile != "" {
		err = output.Write(o.options.StatsFile, func(w io.Writer) error { return write(w, false) })
	} else if o.options.Stats != "" {
		err = write(w, o.style)
	}
	if err != nil || o.options.CoverageFile == "" {
		return err
	}
	return summary.AppendTo(o.options.CoverageFile)
}
