package main

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
)

// transform runs the command in this process.
func transform(t testing.TB, out io.Writer, args ...string) {
	var stderr strings.Builder
	if status := command.Run(context.Background(), command.Environment{Stdout: out, Stderr: &stderr}, args); status != 0 || stderr.Len() > 0 {
		t.Fatalf("exit status %d: %s", status, &stderr)
	}
}

func TestThreadsDoNotChangeTheOutput(t *testing.T) {
	for _, w := range slices.Concat(usualWorkloads(), extremeWorkloads()) {
		t.Run(w.name, func(t *testing.T) {
			scale := 0.1
			if w.size > 2000 {
				scale = 5000 / float64(max(w.size, 50_000))
			}
			input, err := w.generate(t.TempDir(), scale)
			if err != nil {
				t.Fatal(err)
			}
			var with, without strings.Builder
			transform(t, &with, append(w.flags, input)...)
			transform(t, &without, append(w.flags, input, "--mlir-disable-threading")...)
			if with.String() != without.String() {
				t.Error("the outputs differ")
			}
			if slices.Contains(w.flags, applyPDL) && !strings.Contains(with.String(), `"target.`) && !strings.Contains(with.String(), `"net.copy"`) {
				t.Error("no pattern applied")
			}
		})
	}
}

// BenchmarkWorkloads is for profiles of whole runs.
func BenchmarkWorkloads(b *testing.B) {
	for _, w := range usualWorkloads() {
		b.Run(w.name, func(b *testing.B) {
			input, err := w.generate(b.TempDir(), 1)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				transform(b, io.Discard, append(w.flags, input)...)
			}
		})
	}
}
