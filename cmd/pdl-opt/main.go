// Command pdl-opt applies MLIR rewrite patterns, and runs their golden tests.
package main

import (
	"os"
	"runtime/debug"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/cmd/pdl-opt/capped"
)

func main() {
	debug.SetTraceback("crash") // die by SIGABRT, as mlir-opt does, which LLVM's "not" does not take for an error
	tuneHeap(os.Args[1:], capped.Restore())
	os.Exit(pdlopt.Main(os.Args[1:], pdlopt.Extensions{}))
}
