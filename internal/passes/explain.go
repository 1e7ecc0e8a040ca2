package passes

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Explain asks what became of users' patterns. The report of each pass goes to Env.Err.
type Explain struct {
	On      bool
	Pattern string // the name of the only pattern to explain, or ""
	Style   source.Style

	unsupported []rule.Skip
	job         *explainedJob
}

// An explainedJob is what the passes over all chunks share.
type explainedJob struct {
	mu       sync.Mutex
	ofLoaded map[string]*explain.Subjects // by the names that are enabled and disabled
	names    map[string]bool              // of all the patterns that were met
	skipped  map[rule.Skip]bool
}

// Start begins a job, for which some patterns could not be loaded.
func (e *Explain) Start(style source.Style, unsupported []rule.Skip) {
	e.Style, e.unsupported, e.Pattern = style, unsupported, strings.TrimPrefix(e.Pattern, "@")
	if e.On {
		e.job = &explainedJob{ofLoaded: map[string]*explain.Subjects{}, names: map[string]bool{}, skipped: map[rule.Skip]bool{}}
		for _, skip := range unsupported {
			e.job.names[skip.Name], e.job.skipped[skip] = true, true
		}
	}
}

// Finish returns what is known only when all chunks are done, as any may hold the pattern that was asked for.
func (e *Explain) Finish() []*ir.Diagnostic {
	switch {
	case e.job == nil:
		return nil
	case len(e.job.names) == 0:
		return []*ir.Diagnostic{source.Warningf(source.Position{}, "no pattern was run that --explain could report on; --trace shows folds and canonicalizations too")}
	case e.Pattern != "" && !e.job.names[e.Pattern]:
		return []*ir.Diagnostic{source.Warningf(source.Position{}, "no pattern named '%s' to explain%s", e.Pattern, suggestPattern(e.Pattern, slices.Collect(maps.Keys(e.job.names))))}
	}
	return explain.Skipped(slices.Collect(maps.Keys(e.job.skipped)), e.Pattern)
}

// subjects returns the patterns to explain, which are those of sources that r keeps.
func (env *Env) subjects(sources driver.Sources, kept *driver.Patterns, r *Rewriting) *explain.Subjects {
	job := env.Explain.job
	job.mu.Lock()
	defer job.mu.Unlock()
	isLoaded, key := (*vm.Program)(sources.Program) == env.Patterns.Program, fmt.Sprintf("%q %q", r.Enable, r.Disable)
	if isLoaded && job.ofLoaded[key] != nil {
		return job.ofLoaded[key]
	}
	sources.Keep = nil
	for _, p := range driver.NewPatterns(sources).All() {
		job.names[p.Name] = true
		if reason := r.excludes(p.Name); reason != "" {
			job.skipped[rule.Skip{Name: p.Name, At: p.Location().Position(), Reason: reason}] = true
		}
	}
	subjects := explain.NewSubjects(kept, (*vm.Program)(sources.Program), env.Explain.Pattern)
	if isLoaded {
		job.ofLoaded[key] = subjects
	}
	return subjects
}

// review warns about patterns that the input holds.
func (env *Env) review(set *rule.Set) {
	review := lint.Unmatchable
	if env.Lint {
		review = lint.Review
	}
	for _, d := range review(set) {
		env.warn(d)
	}
}

// explained calls run with the observers that lint and explain users' patterns, if any are wanted.
func (env *Env) explained(program *vm.Program, subjects func() *explain.Subjects, run func([]driver.Observer) (driver.Result, error)) (driver.Result, error) {
	var observers []driver.Observer
	if env.Lint {
		observers = append(observers, lint.NewWatcher(program, env.warn))
	}
	if !env.Explain.On {
		return run(observers)
	}
	if env.Explain.job == nil {
		env.Explain.Start(env.Explain.Style, nil)
	}
	explainer := explain.NewExplainer(subjects())
	result, err := run(append(observers, explainer))
	if err == nil {
		var report strings.Builder
		for _, d := range explainer.Report() {
			report.WriteString(d.Render(bool(env.Explain.Style)))
		}
		io.WriteString(env.Err, report.String())
	}
	return result, err
}

// suggestPattern ends the message about a name that is not among those of the patterns.
func suggestPattern(name string, names []string) string {
	if !slices.ContainsFunc(names, func(other string) bool { return other != "" }) {
		return "; no pattern has a name"
	}
	named := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(names))), func(other string) bool { return other == "" })
	const mostListed = 5
	list := ""
	if len(named) <= mostListed {
		list = "; the names are '" + strings.Join(named, "', '") + "'"
	}
	return cmp.Or(source.Suggest(name, slices.Values(named)), list)
}
