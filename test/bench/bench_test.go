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

// inputOf generates the input of w.
func inputOf(t testing.TB, w workload, scale float64) string {
	input, err := w.generate(t.TempDir(), scale, func(args ...string) error {
		transform(t, io.Discard, args...)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func TestThreadsDoNotChangeTheOutput(t *testing.T) {
	for _, w := range slices.Concat(usualWorkloads(), extremeWorkloads(), []workload{project()}) {
		t.Run(w.name, func(t *testing.T) {
			scale := 0.1
			if w.size > 2000 {
				scale = 5000 / float64(max(w.size, 50_000))
			}
			input := inputOf(t, w, scale)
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
	for _, w := range append(usualWorkloads(), project()) {
		b.Run(w.name, func(b *testing.B) {
			input := inputOf(b, w, 1)
			for b.Loop() {
				transform(b, io.Discard, append(w.flags, input)...)
			}
		})
	}
}

// project runs the dialect and the pass of the example's checkout. It is no usual workload, since mlir-opt cannot run it.
func project() workload {
	return workload{name: "project", write: (*generator).turns, size: 300,
		flags: []string{"--project", "../../examples/project/Inputs", "--turn-simplify", "--canonicalize", "--split-input-file"}}
}

// turns writes n chunks, each with a chain of rotations.
func (g *generator) turns(n int) {
	for range n {
		g.line("func.func @f(%%0: tensor<2xf32>) -> tensor<2xf32> {")
		const length = 4
		for i := range length {
			g.line("  %%a%d = turn.angle %d deg", i, 30*g.IntN(12))
			g.line("  %%%d = turn.rotate %%%d by %%a%[2]d : tensor<2xf32>", i+1, i)
		}
		g.line("  return %%%d : tensor<2xf32>\n}\n// -----", length)
	}
}
