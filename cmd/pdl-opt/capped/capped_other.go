//go:build !linux

package capped

// Restore returns 0: only Linux's cap is heeded.
func Restore() int64 { return 0 }
