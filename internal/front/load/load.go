// Package load reads the files that define patterns, natives and dialects.
// Whatever their language, patterns come out as located PDL.
package load

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/front/drr"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/xref"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Options say what to load.
type Options struct {
	Patterns []string // .mlir, .mlirbc, .pdll and .td files
	Dialects []string // .td files
	Scripts  []string // Starlark files of natives
	Projects []string // checkouts, whose C++ is interpreted
	// Input, if not nil, is the IR to be rewritten. MLIR's dialects that it names are loaded from IncludeDirs.
	Input *source.File

	FS          fs.FS // has all of those and their includes; nil for source.System
	IncludeDirs []string
	Macros      []string

	Natives         call.Natives // written in Go
	SkipUnsupported bool         // warn of a pattern whose native is missing, and load the rest
	Lint            bool         // warn of what the verifier cannot check
	PrintOnly       bool         // the patterns will not run, so their natives need not exist
	Threads         int          // at most so many goroutines work at once; 0 is 1

	Opened func(*source.File)   // hears of each file of patterns; may be nil
	Warn   func(*ir.Diagnostic) // must not be nil
	// Refused, if not nil, hears of what mlir-pdll would not take. With Lint, it is Warn.
	Refused func(*ir.Diagnostic)

	// Index, if not nil, is filled in when its root is loaded, which need hold no patterns.
	Index *xref.Index
	// Cancel makes the load fail, and later the scripts and C++ that it has read.
	Cancel source.Cancel
}

func (o *Options) namesNothing() bool {
	return len(o.Patterns)+len(o.Dialects)+len(o.Scripts)+len(o.IncludeDirs) == 0 && o.Projects == nil && o.Index == nil
}

// A Result is what was loaded.
type Result struct {
	Sets    []*rule.Set      // one for each file of patterns
	Natives call.Natives     // all that patterns may call
	Missing []native.Missing // what they call besides
	Skipped []rule.Skip      // the patterns that were left out for that

	// Unchecked returns, once the run is over, what the definitions of its loaded ops lack.
	Unchecked func() []*ir.Diagnostic
	// MissingSyntax returns what scripts could define to give loaded ops their syntax. It is slow.
	MissingSyntax func() []native.Missing

	// Records has read the TableGen files, and has the scripts and C++. It is nil if a project could not be opened, or there was nothing to load.
	Records *ods.Loader

	// Build has the passes and patterns of the projects. It is nil if there are none.
	Build *Build

	// Sequential asks for one thread: a script calls print, whose lines must be in order, or C++ may have global variables.
	Sequential bool
	Threads    int // that of the options, unless it is Sequential
}

// Load registers the dialects in c, and reads the natives and patterns. It goes on
// after an error in one file, and its error joins those of all.
func Load(c *ir.Context, options Options) (*Result, error) {
	if options.namesNothing() { // as in most golden tests, which need not pay for a loader
		return &Result{
			Natives: options.Natives, Threads: options.Threads,
			Unchecked: func() []*ir.Diagnostic { return nil }, MissingSyntax: func() []native.Missing { return nil },
		}, nil
	}
	l := loader{Options: options, ctx: c, result: &Result{Natives: options.Natives}}
	if options.Lint {
		l.Refused = options.Warn
	}
	l.errs.files = map[errorKey][]*source.File{}
	l.finder = source.Finder{FS: options.FS, IncludeDirs: l.IncludeDirs}
	l.env = native.New(c, options.Natives)
	l.env.CancelOn(options.Cancel)
	if options.Projects != nil {
		if err := l.env.OpenProject(l.finder, options.Projects); err != nil {
			return l.result, err
		}
		l.IncludeDirs = slices.Concat(l.IncludeDirs, l.env.Project().IncludeDirs())
		l.finder.IncludeDirs = l.IncludeDirs
		if options.Warn != nil {
			l.env.ReportTo(options.Warn)
		}
	}
	for _, path := range options.Scripts {
		l.errs.add(l.script(path))
	}
	l.result.Natives, l.result.Sequential = l.result.Natives.With(l.env.Natives()), l.env.ScriptsPrint() || options.Projects != nil
	if !l.result.Sequential {
		l.result.Threads = options.Threads
	}

	l.ods = ods.NewLoader(c, l.env, tablegen.Options{
		Finder: l.finder, Macros: options.Macros, Dump: options.Warn, Index: options.Index, Cancel: options.Cancel,
		Adviser: tablegen.Adviser{Name: ods.AdviseName, Include: ods.AdviseInclude},
	})
	l.result.Records, l.result.Unchecked, l.result.MissingSyntax = l.ods, l.ods.Unchecked, l.ods.Missing
	if options.Projects != nil {
		l.result.Build = l.newBuild()
	}
	if options.Lint {
		l.ods.Watch()
	}
	if err := l.ods.OpenProject(); err != nil {
		return l.result, cmp.Or(l.env.AwaitProject(), err)
	}
	for _, path := range options.Dialects {
		l.errs.add(l.dialect(path))
	}

	if l.errs.all != nil {
		// What patterns lack may be in the files that failed, so only their own faults count.
		l.PrintOnly, l.SkipUnsupported, l.Warn = true, false, func(*ir.Diagnostic) {}
	}
	if len(options.Patterns) > 0 {
		l.result.Natives = std.With(l.result.Natives)
	}
	for _, path := range options.Patterns {
		l.errs.add(l.patterns(path))
	}
	if options.Input != nil { // after the patterns, which may define another dialect of the same name
		l.errs.add(l.upstream(options.Input))
	}
	if err := l.env.AwaitProject(); err != nil {
		return l.result, err // alone, since it may be the cause of any other
	}
	if l.errs.all == nil { // or else a dialect that scripts name may not have been read
		l.errs.add(l.env.CheckScripts())
		for _, module := range l.unlinked {
			l.errs.add(l.linkPDL(module))
		}
	}
	for _, module := range l.modules {
		set, err := rule.ReadOnThreads(l.result.Threads, module, l.notes)
		l.result.Sets = append(l.result.Sets, set)
		l.errs.add(err)
	}
	return l.result, errors.Join(l.errs.all...)
}

type loader struct {
	Options
	ctx    *ir.Context
	finder source.Finder
	env    *native.Env
	ods    *ods.Loader
	drr    *drr.Compiler // nil until there are rules
	result *Result

	modules  []*ir.Operation // verified, one for each file of patterns
	notes    rule.Notes      // on them all
	unlinked []*ir.Operation // those written in PDL, which may call the natives of later files

	errs errorLog
}

func (l *loader) patterns(path string) (err error) {
	defer catchLazyLoad(&err)
	file, err := l.open("pattern", path)
	if err != nil {
		return err
	}
	if l.Opened != nil {
		l.Opened(file)
	}
	var module *ir.Operation
	switch ext := extension(path); {
	case ext == ".pdll" && !file.IsBytecode():
		module, err = l.pdll(file)
	case ext == ".td" && !file.IsBytecode():
		module, err = l.rules(file)
	default:
		module, err = l.pdl(file)
	}
	if err != nil {
		return misnamed(err, file)
	}
	if err = verify.Op(module); err != nil {
		return err
	}
	l.modules = append(l.modules, module)
	return nil
}

// warnIfEmpty warns of a file with no patterns, such as a payload that was given in their place.
func (l *loader) warnIfEmpty(module *ir.Operation, file *source.File, lacking string) {
	if l.Index.For(file) != nil {
		return
	}
	for op := range module.PostOrder() {
		if name, _ := op.SymbolName(); op.Is(pdl.PatternOp) || op.Is(pdlinterp.FuncOp) && name == pdlinterp.MatcherName {
			return
		}
	}
	l.Warn(source.Warningf(file.Position(0), "this file holds %s", lacking))
}
