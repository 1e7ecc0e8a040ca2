package passes

import (
	"io"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/internal/std"
)

// Explain asks why users' patterns did not fire. The report goes to Env.Err.
type Explain struct {
	On      bool
	Pattern string // the name of the only pattern to explain, or ""
	Style   source.Style
}

// review warns about patterns that the input holds.
func (env *Env) review(patterns []*bytecode.Pattern) {
	for _, d := range explain.Review(patterns, env.Lint) {
		env.warn(d)
	}
}

// explained calls run with the observers that lint and explain users' patterns, if any are wanted.
func (env *Env) explained(patterns *driver.Patterns, run func([]driver.Observer) (driver.Result, error)) (driver.Result, error) {
	var observers []driver.Observer
	if env.Lint {
		observers = append(observers, explain.NewLinter(env.warn))
	}
	if !env.Explain.On {
		return run(observers)
	}
	name := strings.TrimPrefix(env.Explain.Pattern, "@")
	names := patternNames(patterns)
	if name != "" && !slices.Contains(names, name) {
		// No error, since it may be a pattern of another chunk.
		env.warn(source.Warningf(source.Position{}, "no pattern named '%s' to explain%s", name, source.Suggest(name, slices.Values(names))))
		return run(observers)
	}
	explainer := explain.NewExplainer(patterns, std.With(env.Natives), name)
	result, err := run(append(observers, explainer))
	if err == nil {
		for _, d := range explainer.Report() {
			io.WriteString(env.Err, d.Render(bool(env.Explain.Style)))
		}
	}
	return result, err
}
