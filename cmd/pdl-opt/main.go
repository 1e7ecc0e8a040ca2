// Command pdl-opt applies MLIR rewrite patterns, and runs their golden tests.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/pdl-opt/pdl-opt/cmd/pdl-opt/capped"
	"github.com/pdl-opt/pdl-opt/internal/cli/command"
)

func main() {
	debug.SetTraceback("crash") // die by SIGABRT, as mlir-opt does, which LLVM's "not" does not take for an error
	env := command.Environment{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	env.AfterChunk = tuneHeap(os.Args[1:], capped.Restore())
	os.Exit(command.Run(context.Background(), env, os.Args[1:]))
}
