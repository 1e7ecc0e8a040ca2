package main

import (
	"os"
	"runtime/debug"
	"time"
)

// tuneHeap trades some memory for time, unless the user has tuned the collector.
func tuneHeap() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// Most of what a run allocates is IR that lives to its end.
	debug.SetGCPercent(400)
	// A run that is over by then has touched too little memory to gain.
	time.AfterFunc(5*time.Millisecond, useHugePages)
}
