//go:build !linux || race

package main

func machineMemory() int64 { return usualMemory }

func useHugePages(_, _, _ int64) {}
