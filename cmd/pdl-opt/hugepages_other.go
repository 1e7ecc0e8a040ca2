//go:build !linux

package main

func startOnHugePages() {}

func useHugePages(int64) {}
