package opt

import (
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/source"
)

// observe has every driver of the job watched as Trace and Stats ask, and
// returns what to call when all have run.
func (j *Job) observe(style source.Style) (report func()) {
	var stats explain.Stats
	if j.Trace || j.Stats {
		j.Env.Observe = func(patterns *driver.Patterns) (observers []driver.Observer) {
			if j.Trace {
				observers = append(observers, explain.NewTrace(j.Stderr, style))
			}
			if j.Stats {
				observers = append(observers, stats.Observer(patterns))
			}
			return observers
		}
	}
	return func() {
		if j.Stats {
			stats.Report(j.Stderr, style)
		}
	}
}
