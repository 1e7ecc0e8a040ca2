// Package command is the command line of pdl-opt: its flags and subcommands.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An Environment is what a run of the command has at hand.
type Environment struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// What a custom build adds to the built-in.
	Dialects map[string]func(*ir.Context) *ir.Dialect
	Natives  call.Natives
	Patterns []ir.Pattern

	AfterChunk func() // see [opt.Job]
}

// crashStatus is the exit status after a fault of our own, which a test must not take for an error in its input.
const crashStatus = 2

// An exitStatus is the error of a command that has already said what went wrong.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Run runs the command line args and returns the exit status.
func Run(ctx context.Context, env Environment, args []string) (status int) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *source.Fatal:
			printError(env.Stderr, fault.Err)
			status = 1
		default:
			printError(env.Stderr, fmt.Errorf("internal error: %v", fault))
			status = crashStatus
		}
	}()
	args, err := expandResponseFiles(args)
	root := newRootCommand(env, args)
	root.SetIn(env.Stdin)
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)
	if err == nil {
		root.SetArgs(normalizeFlags(root, args))
		err = root.ExecuteContext(ctx)
	}
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	printError(env.Stderr, err)
	return 1
}

func newRootCommand(env Environment, args []string) *cobra.Command {
	root := (&optCommand{Environment: env}).command(args)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(flagError)
	addSubcommands := func() {
		root.AddCommand(newProveCommand(env), newLitCommand(), newFileCheckCommand(), newTblgenCommand(), newExportCommand(), newLSPCommand(env))
	}
	if !isMainJob(args) {
		addSubcommands()
		declareCompletions(root) // for which cobra keeps the command for good
		return root
	}
	// Declaring their flags takes a twentieth of a small run, and only a wrong flag asks for them.
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		addSubcommands()
		return flagError(cmd, err)
	})
	return root
}

// isMainJob reports whether there are args, and they surely name no subcommand and ask for no help.
func isMainJob(args []string) bool {
	mayBeCommand := func(arg string) bool { return !strings.HasPrefix(arg, "-") && filepath.Ext(arg) == "" }
	mayBeHelp := func(arg string) bool { return strings.HasPrefix(strings.TrimLeft(arg, "-"), "h") }
	return len(args) > 0 && !slices.ContainsFunc(args, mayBeCommand) && !slices.ContainsFunc(args, mayBeHelp)
}

// printError writes the diagnostics in err to w.
func printError(w io.Writer, err error) {
	for _, d := range source.Diagnostics(err) {
		fmt.Fprint(w, d.Render(bool(source.StyleFor(w))))
	}
}

// readInput reads the file at path, or stdin if path is "-".
func readInput(path string, stdin io.Reader) (*source.File, error) {
	if path == "-" {
		return source.Read("<stdin>", stdin)
	}
	file, err := source.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot open input file '%s': %w", path, failure.Err)
	}
	return file, err
}
