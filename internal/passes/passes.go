// Package passes holds the table of passes, and the pipeline that runs them.
package passes

import (
	"context"
	"io"
	"slices"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/funcs"
	"github.com/pdl-opt/pdl-opt/internal/lower"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// ApplyPatterns is the name of the pass that applies users' patterns.
const ApplyPatterns = "apply-patterns"

// All returns the passes, by name.
func All() []Pass {
	return []Pass{
		{Name: ApplyPatterns, title: "ApplyPatterns", build: applyPatterns,
			Summary: "Apply the loaded patterns, and those that the input holds"},
		{Name: "canonicalize", title: "Canonicalizer", build: canonicalize,
			Summary: "Canonicalize operations"},
		{Name: "convert-pdl-to-pdl-interp", title: "ConvertPDLToPDLInterpPass", anchor: builtin.Module, build: plain(convertPDL),
			Summary: "Convert PDL ops to PDL interpreter ops"},
		{Name: "cse", title: "CSE", build: plain(cse),
			Summary: "Eliminate common sub-expressions"},
		{Name: "print-op-stats", title: "PrintOpStats", build: printOpStats, readOnly: true,
			Summary: "Print statistics of operations"},
		{Name: "reconcile-unrealized-casts", title: "ReconcileUnrealizedCastsPass", build: plain(reconcileCasts),
			Summary: "Simplify and eliminate unrealized conversion casts"},
		{Name: "strip-debuginfo", title: "StripDebugInfo", build: plain(stripDebugInfo),
			Summary: "Strip debug info from all operations"},
		{Name: "symbol-dce", title: "SymbolDCE", build: plain(symbolDCE),
			Summary: "Eliminate dead symbols"},
		{Name: TestPDL, title: "(anonymous namespace)::TestPDLByteCodePass", anchor: builtin.Module, build: plain(testPDL),
			Summary: "Apply module @patterns to module @ir, with the natives of MLIR's tests"},
		{Name: "test-strict-pattern-driver", title: "(anonymous namespace)::TestStrictPatternDriver", anchor: funcs.Func, build: testStrictDriver,
			Summary: "Test strict mode of pattern driver"},
	}
}

// A Pass is one row of the table.
type Pass struct {
	Name    string
	Summary string

	title    string // MLIR's name for it in dumps and timings
	anchor   string // the only op that it runs on, if any
	readOnly bool   // the IR needs no verification after it

	// build declares the pass's options, and returns a runner that reads them
	// once they are set.
	build func(*OptionSet) runner
}

// A runner runs a pass on an op. Several goroutines may call it at once.
type runner func(ctx context.Context, op *ir.Operation, env *Env) error

// plain builds a pass that has no options.
func plain(run runner) func(*OptionSet) runner { return func(*OptionSet) runner { return run } }

func convertPDL(_ context.Context, module *ir.Operation, env *Env) error {
	if env.Lint {
		set, _ := rule.Read(module, rule.Notes{}) // the lowering reports its errors
		env.review(set)
	}
	return lower.Module(module)
}

// Options returns the options of the pass, with their defaults.
func (p Pass) Options() []Option {
	var set OptionSet
	p.build(&set)
	return set.Options
}

// Names returns the names of all passes.
func Names() []string {
	var names []string
	for _, p := range All() {
		names = append(names, p.Name)
	}
	return names
}

func lookup(name string) (Pass, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(p Pass) bool { return p.Name == name }); i >= 0 {
		return all[i], true
	}
	return Pass{}, false
}

// An Env is what one run of a pipeline has at hand.
type Env struct {
	Out, Err io.Writer            // for what passes print, and for dumps of the IR
	Warn     func(*ir.Diagnostic) // may be nil
	Lint     bool                 // mlir-opt's own passes may warn too
	Explain  Explain

	Patterns  Patterns
	Natives   call.Natives // besides the standard ones, for the patterns that the input holds
	Compiler  *vm.Compiler // for those patterns; may be nil
	Rewriting *Rewriting   // the defaults of apply-patterns; nil for MLIR's

	// Observe, if not nil, returns the observers for a run of a set of patterns.
	// Nothing then runs in parallel.
	Observe func(*driver.Patterns) []driver.Observer

	VerifyEach     bool
	RegisteredOnly bool                       // ops of unknown dialects do not verify
	Describe       func(*ir.Operation) string // for the verifier's errors; may be nil
	Threads        int                        // at most so many goroutines work at once; 0 is 1
	Dump           Dump
	Timer          *Timer // may be nil

	forTests func() call.Natives // Natives and those of the test pass, joined once for all chunks
	blame    *blame              // of the pass that is running
}

// Patterns are the loaded patterns.
type Patterns struct {
	Sets    []*rule.Set
	Program *vm.Program // compiled from Sets; nil if there are none
	Go      []ir.Pattern
}

// Dump says when to print the IR, on Env.Err.
type Dump struct {
	Before, After       []string // names of passes
	BeforeAll, AfterAll bool
	OnlyChange          bool // after a pass, only if it changed the IR
	OnlyFailure         bool // after any pass, but only if it failed
	WholeInput          bool // print the outermost op, which needs Threads to be at most 1
	Printer             printer.Options
}

func (env *Env) warn(d *ir.Diagnostic) {
	if env.Warn != nil {
		env.Warn(d)
	}
}
