package opt

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// observe has every driver of the job watched as Trace, Stats and Coverage ask,
// and returns what to call when all have run.
func (j *Job) observe() (finish func() error) {
	var stats explain.Stats
	counts := j.Stats || j.Coverage != ""
	if j.Trace || counts {
		j.Env.Observe = func(patterns *driver.Patterns) (observers []driver.Observer) {
			if j.Trace {
				observers = append(observers, explain.NewTrace(j.Stderr, j.Style))
			}
			if counts {
				observers = append(observers, stats.Observer(patterns))
			}
			return observers
		}
	}
	return func() error {
		if j.Stats {
			stats.Report(j.Stderr, j.Style)
		}
		if j.Coverage == "" {
			return nil
		}
		patterns := []report.Pattern{}
		stats.Hits(func(name string, pos source.Position, hits int) {
			patterns = append(patterns, report.Pattern{Name: name, File: pos.Name, Line: pos.Line, Column: pos.Column, Hits: hits})
		})
		slices.SortFunc(patterns, report.ComparePatterns)
		return report.Stats{Patterns: patterns}.AppendTo(j.Coverage)
	}
}
