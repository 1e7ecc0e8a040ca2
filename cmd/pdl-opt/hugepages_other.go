//go:build !linux

package main

func startOnHugePages() {}

func useHugePages(_, _ int64) {}
