// Package pdlopt loads MLIR rewrite patterns, written in PDL, PDLL or DRR, and
// applies them as MLIR would.
//
// It is the front door to a few more packages:
//
//   - ir holds operations, types and attributes, and the definitions of ops;
//   - dialects makes a context that knows the built-in dialects;
//   - parser and printer read and write text and MLIR bytecode;
//   - driver applies patterns, and says why it stopped;
//   - bytecode has the types of natives written in Go.
//
// # Errors
//
// An error about an input is an [*ir.Diagnostic], with a position, or several
// joined by errors.Join. [Diagnostics] takes it apart.
//
// # Concurrency
//
// [Load] registers dialects, so nothing else may use its context meanwhile.
// After that, a context and a set of patterns may be shared by any number of
// goroutines. A parser, a printer, a driver and a tree of operations each belong
// to one goroutine at a time.
package pdlopt

import (
	"context"
	"io"
	"io/fs"
	"os"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/command"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

// LoadOptions say what [Load] reads. They match the flags of the command.
type LoadOptions struct {
	Patterns    []string // --patterns: .mlir, .mlirbc, .pdll and .td files
	Dialects    []string // --dialect: .td files
	Scripts     []string // --natives: Starlark files
	IncludeDirs []string // -I
	Macros      []string // -D
	Meanings    []string // --meanings, for [Library.Prove]

	// FS, if not nil, has all those files and their includes, in place of the system. Its root is the working directory.
	FS fs.FS

	// SkipUnsupported warns of a pattern whose native is missing, and loads the rest.
	SkipUnsupported bool

	Natives    bytecode.Natives // constraints and rewrites written in Go
	GoPatterns []ir.Pattern     // whole patterns written in Go

	Warn func(*ir.Diagnostic) // may be nil
}

// Load compiles patterns for a driver. The dialects that their files define are
// registered in c, so load them before parsing IR that uses them.
func Load(c *ir.Context, options LoadOptions) (_ *driver.Patterns, err error) {
	defer source.CatchFatal(&err)
	patterns, err := library.Load(c, options.internal(), options.GoPatterns)
	if err != nil {
		return nil, err
	}
	return patterns.Patterns(), nil
}

func (o LoadOptions) internal() load.Options {
	if o.Warn == nil {
		o.Warn = func(*ir.Diagnostic) {}
	}
	return load.Options{
		Patterns: o.Patterns, Dialects: o.Dialects, Scripts: o.Scripts, FS: o.FS, IncludeDirs: o.IncludeDirs, Macros: o.Macros,
		Natives: o.Natives, SkipUnsupported: o.SkipUnsupported, Warn: o.Warn,
	}
}

// Parse reads and verifies a file of IR, as text or bytecode, and returns its module.
// Package parser has more options.
func Parse(c *ir.Context, name, text string) (*ir.Operation, error) {
	module, err := parser.New(c, parser.Options{}).Parse(name, text)
	if err == nil {
		err = Verify(module)
	}
	if err != nil {
		return nil, err
	}
	return module, nil
}

// Verify checks that op, and all that it holds, is valid IR. Drivers and passes
// need valid IR; package parser does not check it, nor does a driver its result.
func Verify(op *ir.Operation) (err error) {
	defer source.CatchFatal(&err)
	return verify.Op(op)
}

// RunPipeline runs passes on op, and verifies it after each. The pipeline is
// written as for --pass-pipeline: "builtin.module(canonicalize,cse)". What
// passes print goes to w.
func RunPipeline(ctx context.Context, op *ir.Operation, pipeline string, w io.Writer) (err error) {
	defer source.CatchFatal(&err)
	parsed, err := passes.Parse(pipeline)
	if err != nil {
		return err
	}
	return passes.NewManager().Run(ctx, parsed, op, passes.OutputTo(w), 1)
}

// Diagnostics returns the diagnostics that make up an error of this module.
func Diagnostics(err error) []*ir.Diagnostic { return source.Diagnostics(err) }

// Extensions are what a custom build of the command adds to the built-in.
type Extensions struct {
	Dialects   map[string]func(*ir.Context) *ir.Dialect // by name, as for Context.Register
	Natives    bytecode.Natives
	GoPatterns []ir.Pattern // applied beside those of --patterns
}

// Main runs the pdl-opt command on the standard files of the process, and returns
// its exit status. args is as os.Args[1:].
func Main(args []string, extensions Extensions) int {
	return command.Run(context.Background(), command.Environment{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Dialects: extensions.Dialects, Natives: extensions.Natives, Patterns: extensions.GoPatterns,
	}, args)
}
