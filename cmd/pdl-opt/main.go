// Command pdl-opt applies MLIR rewrite patterns, and runs their golden tests.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// An environment is what a run of the command reads and writes.
type environment struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// An exitStatus is the error of a command that has already said what went wrong.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	os.Exit(run(environment{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// run runs the command line args and returns the exit status.
func run(env environment, args []string) int {
	root := newRootCommand()
	root.SetIn(env.stdin)
	root.SetOut(env.stdout)
	root.SetErr(env.stderr)
	root.SetArgs(normalizeFlags(root, args))
	err := root.Execute()
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	printError(env.stderr, err)
	return 1
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "pdl-opt",
		Short:         "Apply MLIR rewrite patterns",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(suggestFlag)
	root.AddCommand(newLitCommand(), newFileCheckCommand(), newTblgenCommand())
	return root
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
	return source.Open(path)
}
