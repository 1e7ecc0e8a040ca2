// Command pdl-opt applies MLIR rewrite patterns, and runs their golden tests.
package main

import (
	"os"

	pdlopt "github.com/pdl-opt/pdl-opt"
)

func main() {
	tuneHeap(os.Args[1:])
	os.Exit(pdlopt.Main(os.Args[1:], pdlopt.Extensions{}))
}
