// Command pdl-opt applies MLIR rewrite patterns, and runs their golden tests.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/pdl-opt/pdl-opt/internal/command"
)

func main() {
	debug.SetGCPercent(400)
	os.Exit(command.Run(context.Background(), command.Environment{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}, os.Args[1:]))
}
