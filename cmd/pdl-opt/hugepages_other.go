//go:build !linux || race

package main

func useHugePages(_, _, _ int64) {}
