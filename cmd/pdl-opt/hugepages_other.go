//go:build !linux

package main

func useHugePages(_, _ int64) {}
