//go:build !linux

package main

func useHugePages(_, _, _ int64) {}
