package opt

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// A generator writes random inputs.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) functions(n int) string {
	var text strings.Builder
	for f := range n {
		typ := g.pick("i8", "i32")
		fmt.Fprintf(&text, "func.func @f%d(%%0: %s) -> %[2]s {\n  %%1 = arith.constant %d : %[2]s\n", f, typ, g.IntN(3))
		const last = 12
		for v := 2; v <= last; v++ {
			fmt.Fprintf(&text, "  %%%d = arith.%s %%%d, %%%d : %s\n", v, g.pick("addi", "subi", "muli", "maxsi"), v-1, g.IntN(v), typ)
		}
		fmt.Fprintf(&text, "  return %%%d : %s\n}\n", last, typ)
	}
	return text.String()
}

// patterns returns n of them, which call a native, and of which some leave invalid IR.
func (g generator) patterns(n int) string {
	text := "module @patterns {\n"
	for i := range n {
		text += fmt.Sprintf(`pdl.pattern @p%d : benefit(%d) {
  %%x = operand
  %%y = operand
  %%t = type
  %%root = operation "arith.%s"(%%x, %%y : !pdl.value, !pdl.value) -> (%%t : !pdl.type)
  apply_native_constraint "HasOneUse"(%%x : !pdl.value)
  rewrite %%root {
    %%new = operation "arith.%s"(%%x, %%y : !pdl.value, !pdl.value) -> (%%t : !pdl.type)
    replace %%root with %%new
  }
}
`, i, g.IntN(3), g.pick("addi", "subi"), g.pick("xori", "ori", "andi", "addf"))
	}
	return text + "}\n"
}

// chunks returns many, of which some cannot be read.
func (g generator) chunks(chunk func() string) string {
	var chunks []string
	for range 80 {
		chunks = append(chunks, g.pick("", "", "", "", "", "no.such.op\n")+chunk())
	}
	return strings.Join(chunks, marker+"\n")
}

// Under the race detector, this is also the test of all that the threads of a job share.
func TestThreadsDoNotShow(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(13, 1))}
	whole := g.functions(600)
	split := g.chunks(func() string { return g.functions(2) })
	ownPatterns := g.chunks(func() string { return g.patterns(2) + g.functions(2) })
	pdlTests := g.chunks(func() string { return g.patterns(2) + "module @ir {\n" + g.functions(2) + "}\n" })

	plain := func(*Job) {}
	explain := func(j *Job) { j.Observe.Explain, j.Observe.Lint, j.ShowOp = true, true, true }
	for _, test := range []struct {
		name, pipeline, input string
		change                func(*Job)
		shows                 string // in the output or the diagnostics, if the case tests what it is meant to
	}{
		{"canonicalize", "canonicalize,cse", whole, plain, "func.func @f599"},
		{"nested", "func.func(apply-patterns,canonicalize,print-op-stats)", whole, explain, "keepLeft"},
		{"chunks", "apply-patterns,canonicalize", split, explain, "keepLeft"},
		{"chunks with patterns", "apply-patterns{disable-patterns=p1}", ownPatterns, explain, "created 'arith.addf'"},
		{"tests of PDL", "", pdlTests, plain, "arith.xori"},
		{"many patterns", "apply-patterns", g.patterns(150) + g.functions(20), plain, "arith."},
		{"trace and stats", "func.func(apply-patterns)", split, func(j *Job) { j.Observe.Trace, j.Observe.Stats = true, "text" }, "rewrites: "},
		{"dumps", "func.func(canonicalize)", whole, func(j *Job) { j.Passes.Dump.AfterAll, j.Passes.Dump.OnlyChange = true, true }, "IR Dump After Canonicalizer"},
	} {
		t.Run(test.name, func(t *testing.T) {
			on := func(threads int) outcome {
				j := newJob(t, test.pipeline)
				j.Threads, j.Printer.DebugInfo = threads, true
				test.change(j)
				return run(t, j, test.input)
			}
			want := on(1)
			if !strings.Contains(want.Out+want.Stderr, test.shows) || want.Err == ErrCrashed {
				t.Fatalf("want %q, but got %v:\n%.2000s", test.shows, want.Err, want.Stderr)
			}
			if diff := cmp.Diff(want, on(4), cmpopts.EquateErrors()); diff != "" {
				t.Errorf("(-1 thread +4 threads):\n%s", diff)
			}
		})
	}
}

func TestAfterChunkFollowsGoodAndBadChunks(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(13, 2))}
	input := g.chunks(func() string { return g.functions(1) })
	for _, threads := range []int{1, 4} {
		var calls atomic.Int64
		j := newJob(t, "canonicalize")
		j.Threads, j.AfterChunk = threads, func() { calls.Add(1) }
		run(t, j, input)
		if want := strings.Count(input, marker) + 1; int(calls.Load()) != want {
			t.Errorf("%d threads: got %d calls, want %d", threads, calls.Load(), want)
		}
	}
}
