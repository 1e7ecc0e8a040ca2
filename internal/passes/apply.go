package passes

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func applyPatterns(options *OptionSet) runner {
	DefaultRewriting().declare(options)
	return func(ctx context.Context, op *ir.Operation, env *Env) error {
		// The pass's options go on top of the run's defaults.
		r := env.rewriting()
		var own OptionSet
		r.declare(&own)
		if err := own.parse(options.given); err != nil {
			return err
		}

		program := env.Patterns.Program
		if held := takePatterns(op); held != nil {
			set, err := rule.Read(held, rule.Notes{})
			if err != nil {
				return err
			}
			if program, err = env.compile(append(slices.Clone(env.Patterns.Sets), set), std.With(env.Natives)); err != nil {
				return err
			}
			env.review(set)
		}
		result, err := env.rewrite(ctx, op, driver.Sources{Program: (*bytecode.Program)(program), Go: env.Patterns.Go}, r)
		if err == nil && result.Unfinished != nil {
			return result.Unfinished
		}
		return err
	}
}

// compile compiles patterns that the input holds.
func (env *Env) compile(sets []*rule.Set, natives call.Natives) (*vm.Program, error) {
	compiler := env.Compiler
	if compiler == nil {
		compiler = new(vm.Compiler)
	}
	return compiler.Compile(sets, natives, vm.Options{Threads: env.Threads > 1})
}

// rewriting returns a copy of the run's settings.
func (env *Env) rewriting() *Rewriting {
	if env.Rewriting == nil {
		return DefaultRewriting()
	}
	r := *env.Rewriting
	return &r
}

// rewrite applies users' patterns to the ops in op.
func (env *Env) rewrite(ctx context.Context, op *ir.Operation, sources driver.Sources, r *Rewriting) (driver.Result, error) {
	if len(r.Enable)+len(r.Disable) > 0 {
		if err := env.checkNames(slices.Concat(r.Enable, r.Disable), driver.NewPatterns(sources)); err != nil {
			return driver.Result{}, err
		}
		sources.Keep = func(name string) bool { return r.excludes(name) == "" }
	}
	config := r.Config
	if env.VerifyEach {
		config.Observers = append(slices.Clip(config.Observers), env.blame)
	}
	patterns := driver.NewPatterns(sources)
	subjects := func() *explain.Subjects { return env.subjects(sources, patterns, r) }
	return env.explained((*vm.Program)(sources.Program), subjects, func(observers []driver.Observer) (driver.Result, error) {
		config.Observers = slices.Concat(config.Observers, observers)
		return r.drive(ctx, env.newDriver(op.Context(), patterns, config), op)
	})
}

func (r *Rewriting) drive(ctx context.Context, d *driver.Driver, op *ir.Operation) (driver.Result, error) {
	switch {
	case r.Driver == Walk && len(r.Roots) > 0:
		return driver.Result{}, errors.New("the walk driver has no worklist, so it takes no roots")
	case r.Driver == Walk:
		return d.Walk(ctx, op)
	case len(r.Roots) > 0:
		for _, name := range r.Roots {
			if hint, ruledOut := pdl.NoSuchOp(op.Context().OpName(name)); ruledOut {
				return driver.Result{}, fmt.Errorf("there is no op named '%s' to be a root%s", name, hint)
			}
		}
		return d.ApplyToOps(ctx, opsNamed(op, r.Roots))
	}
	return d.Apply(ctx, op)
}

// excludes says why a user's pattern is not to be applied, or returns "".
func (r *Rewriting) excludes(name string) string {
	names := func(label string) bool { return strings.TrimPrefix(label, "@") == name }
	switch {
	case r.keeps(names):
		return ""
	case slices.ContainsFunc(r.Disable, names):
		return "--disable-patterns names it"
	}
	return "--enable-patterns does not name it"
}

// checkNames requires that each label names a pattern, if only one that could not be loaded.
func (env *Env) checkNames(labels []string, patterns *driver.Patterns) error {
	var names []string
	for _, p := range patterns.All() {
		names = append(names, p.Name)
	}
	for _, skip := range env.Explain.unsupported {
		names = append(names, skip.Name)
	}
	for _, label := range labels {
		if name := strings.TrimPrefix(label, "@"); !slices.Contains(names, name) {
			return fmt.Errorf("no pattern named '%s' to enable or disable%s", name, suggestPattern(name, names))
		}
	}
	return nil
}

// takePatterns moves the patterns that op holds into a new module, or returns nil if it has none.
func takePatterns(op *ir.Operation) (module *ir.Operation) {
	r := ir.NewRewriter(op.Context())
	for child := range children(op) {
		if holdsOnlyPatterns(child) {
			if module == nil {
				module = builtin.NewModule(r, "", op.Location())
			}
			r.Move(child, ir.AtEnd(builtin.Body(module)))
		}
	}
	return module
}

func holdsOnlyPatterns(op *ir.Operation) bool {
	if !op.Is(builtin.Module) {
		return op.Is(pdl.PatternOp) || op.Is(pdlinterp.FuncOp)
	}
	if name, _ := op.SymbolName(); name == "patterns" || name == pdlinterp.RewritersName {
		return true
	}
	for child := range children(op) {
		if !holdsOnlyPatterns(child) {
			return false
		}
	}
	return builtin.Body(op).First() != nil
}
