package observe

import (
	"io"
	"strings"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Monitor watches one run of one pass. It belongs to one goroutine.
type Monitor struct {
	run      *Observers
	w        io.Writer
	warn     func(*ir.Diagnostic)
	verified bool
	blame    blame
}

// NewMonitor returns a monitor that writes its reports to w. verified says that the
// result of the pass will be, so that [Monitor.Blame] may be needed.
func (o *Observers) NewMonitor(w io.Writer, warn func(*ir.Diagnostic), verified bool) *Monitor {
	return &Monitor{run: o, w: w, warn: warn, verified: verified}
}

// Linting reports whether a pass should warn of what is legal, but likely not what was meant.
func (m *Monitor) Linting() bool { return m.run.options.Lint }

// Review warns about patterns that the input holds.
func (m *Monitor) Review(set *rule.Set) {
	for _, d := range m.run.options.Review(set) {
		m.warn(d)
	}
}

// WatchDriver returns the observers that every driver gets.
func (m *Monitor) WatchDriver(patterns *driver.Patterns) (observers []driver.Observer) {
	if m.run.options.Trace {
		observers = append(observers, explain.NewTrace(m.w, m.run.style))
	}
	if a := m.run.options.Annotations; a != nil {
		observers = append(observers, a, a.Stats.Observer(patterns))
	}
	if m.run.stats != nil {
		observers = append(observers, m.run.stats.Observer(patterns))
	}
	if m.Linting() {
		observers = append(observers, deviations{m.warn, map[string]bool{}})
	}
	if session := m.run.options.Validation; session != nil {
		observers = append(observers, session.Watch(patterns))
	}
	return observers
}

// WatchLibrary returns the further observers for a driver of users' patterns. report
// must be called if its run ends without an error, before the IR changes again.
func (m *Monitor) WatchLibrary(selection library.Selection) (observers []driver.Observer, report func()) {
	if m.verified {
		observers = append(observers, &m.blame)
	}
	if m.Linting() {
		observers = append(observers, lint.NewWatcher(selection.Library.Program(), m.warn))
	}
	if m.run.explanations == nil {
		return observers, func() {}
	}
	if a := m.run.options.Annotations; a != nil {
		annotator := a.Watch(m.run.explanations.subjects(selection), false)
		return append(observers, annotator), annotator.Finish
	}
	explainer := explain.NewExplainer(m.run.explanations.subjects(selection))
	return append(observers, explainer), func() { m.remark(explainer.Report()) }
}

// remark shows explanations, in one write.
func (m *Monitor) remark(explanations []*ir.Diagnostic) {
	var text strings.Builder
	for _, d := range explanations {
		m.run.options.Log.Add(d)
		text.WriteString(d.Render(bool(m.run.style)))
	}
	io.WriteString(m.w, text.String())
}

// Unfinished lints a run that has reached a limit, which mlir-opt does in silence.
func (m *Monitor) Unfinished(result driver.Result) {
	if result.Unfinished != nil && m.Linting() {
		result.Unfinished.Severity, result.Unfinished.Code = source.Warning, string(source.Unfinished)
		m.warn(result.Unfinished)
	}
}

// Blame adds to each error of the verifier a note that names the user's pattern at fault, if any is.
func (m *Monitor) Blame(err error) error { return m.blame.annotate(err) }

// deviations warns of what MLIR miscompiles: once, though the driver meets an op in each iteration.
type deviations struct {
	warn   func(*ir.Diagnostic)
	warned map[string]bool
}

func (d deviations) Observe(e driver.Event) {
	if e.Kind == driver.Deviated && !d.warned[e.Reason.Error()] {
		d.warned[e.Reason.Error()] = true
		d.warn(e.Reason)
	}
}
