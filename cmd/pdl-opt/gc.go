package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector trades some memory for time, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
}
