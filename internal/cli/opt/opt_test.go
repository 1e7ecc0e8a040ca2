package opt

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/expect"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

const marker = "// -----"

func newJob(t *testing.T, pipeline string) *Job {
	t.Helper()
	p, err := passes.Parse("any(" + pipeline + ")")
	if err != nil {
		t.Fatal(err)
	}
	j := &Job{Context: dialects.NewContext(), Pipeline: p, Passes: passes.DefaultSettings(), SplitMarker: marker, OutputMarker: marker, Stderr: io.Discard}
	if p.Has(passes.ApplyPatterns) {
		j.Load.Patterns, j.Load.Scripts = []string{"testdata/rules.pdll"}, []string{"testdata/helpers.star"}
	}
	return j
}

type outcome struct {
	Out, Stderr string
	Err         error
}

func run(t *testing.T, j *Job, input string) outcome {
	var out, stderr strings.Builder
	j.Stderr = &stderr
	err := j.Run(t.Context(), source.NewFile("input", input), &out)
	return outcome{out.String(), stderr.String(), err}
}

const (
	emptyModule = "module {\n}\n\n"
	maximum     = "func.func @f(%a: i8, %b: i8) -> i8 {\n%0 = arith.maxsi %a, %b : i8\nreturn %0 : i8\n}\n"
)

func TestRun(t *testing.T) {
	const undeclared = "func.func @f() { return %x : i1 }\n"
	expecting := func(j *Job) { j.Expect = new(expect.Checker) }
	for _, test := range []struct {
		name, pipeline, input string
		change                func(*Job)
		want                  outcome // with a part of the first line of Stderr
	}{
		{name: "patterns and scripts", pipeline: "apply-patterns", input: maximum,
			want: outcome{Out: "module {\n  func.func @f(%arg0: i8, %arg1: i8) -> i8 {\n    return %arg0 : i8\n  }\n}\n\n"}},
		{name: "an error spoils only its chunk", input: marker + "\n" + undeclared + marker + "\n",
			want: outcome{emptyModule + marker + "\n" + marker + "\n" + emptyModule, "input:2:25: error: use of undeclared SSA value name", ErrReported}},
		{name: "no marker", input: marker + "\n", change: func(j *Job) { j.SplitMarker = "" },
			want: outcome{Out: emptyModule}},
		{name: "an expected error", input: "// expected-error@below {{undeclared}}\n" + undeclared, change: expecting},
		{name: "an expected error that does not come", input: "// expected-error {{x}}\n", change: expecting,
			want: outcome{emptyModule, `input:1:4: error: expected error "x" was not produced`, ErrReported}},
		{name: "nothing is read if the patterns do not load", change: func(j *Job) { j.Load.Patterns = []string{"testdata/helpers.star"} },
			want: outcome{Stderr: "error", Err: ErrReported}},
	} {
		j := newJob(t, test.pipeline)
		if test.change != nil {
			test.change(j)
		}
		got := run(t, j, test.input)
		if line, _, _ := strings.Cut(got.Stderr, "\n"); test.want.Stderr != "" && strings.Contains(line, test.want.Stderr) {
			got.Stderr = test.want.Stderr
		}
		if diff := cmp.Diff(test.want, got, cmpopts.EquateErrors()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}

func TestCoverageFileSumsOverChunks(t *testing.T) {
	j := newJob(t, "apply-patterns")
	j.Threads, j.Observe.CoverageFile = 4, filepath.Join(t.TempDir(), "stats")
	if got := run(t, j, strings.Repeat(maximum+marker+"\n", 3)); got.Err != nil || got.Stderr != "" {
		t.Fatal(got)
	}
	text, _ := os.ReadFile(j.Observe.CoverageFile)
	got, err := report.ParseStats(text)
	want := []report.Stats{{Patterns: []report.Pattern{{Name: "@keepLeft", File: "testdata/rules.pdll", Line: 3, Column: 1, Hits: 3}}, Folds: map[string]int{}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestFailedWriteIsReturned(t *testing.T) {
	for _, threads := range []int{1, 4} {
		j := newJob(t, "")
		j.Threads = threads
		if err := j.Run(t.Context(), source.NewFile("input", strings.Repeat(marker+"\n", 500)), fullDisk{}); err != errFull {
			t.Errorf("%d threads: got %v", threads, err)
		}
	}
}

func TestEmit(t *testing.T) {
	want := map[string]string{
		"pdl": "pdl.pattern @keepLeft", "pdl-interp": "pdl_interp.func @matcher", "disassembly": "arith.maxsi", "dot": "digraph", "natives": "def fitsInByte(",
	}
	for _, stage := range Stages() {
		j := newJob(t, "apply-patterns")
		if stage != "disassembly" { // the one stage that needs the natives
			j.Load.Scripts = nil
		}
		var out strings.Builder
		if err := j.Emit(stage, &out); err != nil || want[stage] == "" || !strings.Contains(out.String(), want[stage]) {
			t.Errorf("%s: want %q in\n%s%v", stage, want[stage], &out, err)
		}
	}
}
