// Package load reads the files that define patterns, natives and dialects.
// Whatever their language, patterns come out as located PDL.
package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/drr"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/ods"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/internal/std"
	"github.com/pdl-opt/pdl-opt/internal/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/verify"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

// Options say what to load.
type Options struct {
	Patterns []string // .mlir, .pdll and .td files
	Dialects []string // .td files
	Scripts  []string // Starlark files of natives

	IncludeDirs []string
	Macros      []string

	Natives         bytecode.Natives // written in Go
	SkipUnsupported bool             // warn of a pattern whose native is missing, and load the rest
	Lint            bool             // warn of what the verifier cannot check
	PrintOnly       bool             // the patterns will not run, so their natives need not exist

	Opened func(*source.File)   // hears of each file of patterns; may be nil
	Warn   func(*ir.Diagnostic) // must not be nil
}

// A Result is what was loaded.
type Result struct {
	Modules []*ir.Operation  // verified PDL or pdl_interp, one for each file of patterns
	Natives bytecode.Natives // all that patterns may call
	Missing []native.Missing // what they call besides
}

// Load registers the dialects in c, and reads the natives and patterns.
func Load(c *ir.Context, options Options) (*Result, error) {
	l := loader{Options: options, ctx: c, result: &Result{Natives: options.Natives}}
	l.env = native.New(c, options.Natives)
	if err := l.scripts(); err != nil {
		return l.result, err
	}
	l.ods = ods.NewLoader(c, l.env, tablegen.Options{IncludeDirs: options.IncludeDirs, Macros: options.Macros, Dump: options.Warn})
	for _, path := range options.Dialects {
		if err := l.dialect(path); err != nil {
			return l.result, err
		}
	}
	if len(options.Patterns) > 0 {
		l.result.Natives = std.With(l.result.Natives)
	}
	var errs []error
	for _, path := range options.Patterns {
		errs = append(errs, l.patterns(path))
	}
	if errors.Join(errs...) == nil { // or else a dialect that scripts name may not have been read
		errs = append(errs, l.env.CheckScripts())
	}
	if options.Lint {
		for _, warning := range l.ods.Unchecked() {
			l.Warn(warning)
		}
	}
	return l.result, errors.Join(errs...)
}

type loader struct {
	Options
	ctx    *ir.Context
	env    *native.Env
	ods    *ods.Loader
	drr    *drr.Compiler // nil until there are rules
	result *Result
}

func open(what, path string) (*source.File, error) {
	file, err := source.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot open %s file '%s': %w", what, path, failure.Err)
	}
	return file, err
}

func (l *loader) patterns(path string) error {
	file, err := open("pattern", path)
	if err != nil {
		return err
	}
	if l.Opened != nil {
		l.Opened(file)
	}
	var module *ir.Operation
	switch strings.ToLower(filepath.Ext(path)) {
	case ".pdll":
		module, err = l.pdll(file)
	case ".td":
		module, err = l.rules(file)
	default:
		module, _, err = parser.New(l.ctx, parser.Options{AllowUnregistered: true, Patterns: true}).ParseRange(file, 0, len(file.Text()))
		if err == nil && holdsNoPatterns(module) {
			l.Warn(source.Warningf(file.Position(0), "this file holds no pdl.pattern and no pdl_interp.func @matcher"))
		}
	}
	if err == nil {
		err = verify.Op(module)
	}
	if err == nil && !l.PrintOnly {
		l.noteMissing(module)
	}
	if err == nil {
		l.result.Modules = append(l.result.Modules, module)
	}
	return err
}

// holdsNoPatterns is true of a payload that was given in place of patterns, say.
func holdsNoPatterns(module *ir.Operation) bool {
	for op := range module.PostOrder() {
		if name, _ := op.SymbolName(); op.Is("pdl.pattern") || op.Is("pdl_interp.func") && name == "matcher" {
			return false
		}
	}
	return true
}
