package capped

import (
	"io"
	"log"
	"math"
	"os"
	"syscall"
)

var original = lower()

func lower() (original syscall.Rlimit) {
	if syscall.Getrlimit(syscall.RLIMIT_AS, &original) != nil || original.Cur > math.MaxInt64 {
		return syscall.Rlimit{}
	}
	log.SetOutput(io.Discard)
	syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: min(original.Cur, 4<<30), Max: original.Max})
	return original
}

// Restore ends the start, and returns the cap in bytes, or 0 if there is none.
func Restore() int64 {
	if original.Cur != 0 {
		log.SetOutput(os.Stderr)
		syscall.Setrlimit(syscall.RLIMIT_AS, &original)
	}
	return int64(original.Cur)
}
