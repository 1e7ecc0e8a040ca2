package command

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/ir"
)

func faultyDialect(*ir.Context) *ir.Dialect {
	return &ir.Dialect{Name: "faulty", Ops: []*ir.OpDef{
		{Name: "faulty.verify", Verify: func(*ir.Operation) error { panic("oops") }},
		{Name: "faulty.fold", FoldAll: func(*ir.Operation, []ir.Attribute) ([]ir.Folded, bool) { panic("oops") }},
	}}
}

func runFaulty(t *testing.T, input string, args ...string) (stdout, stderr string) {
	var out, errs strings.Builder
	env := Environment{Stdin: strings.NewReader(input), Stdout: &out, Stderr: &errs, Dialects: map[string]func(*ir.Context) *ir.Dialect{
		"faulty": faultyDialect,
		"broken": func(*ir.Context) *ir.Dialect { panic("oops") },
	}}
	if status := Run(t.Context(), env, args); status != crashStatus {
		t.Errorf("%v: exit status %d, want 2", args, status)
	}
	return out.String(), errs.String()
}

func TestFaultSpoilsOnlyItsChunk(t *testing.T) {
	for _, op := range []string{"faulty.verify", "faulty.fold"} {
		var functions strings.Builder // enough to be shared among goroutines
		for i := range 300 {
			fmt.Fprintf(&functions, "func.func @f%d() { %q() : () -> () return }", i, op)
		}
		for _, pass := range []string{"--canonicalize", "--pass-pipeline=any(func.func(canonicalize))"} {
			for input, want := range map[string]string{
				functions.String():                  "",
				functions.String() + "\n// -----\n": "// -----\nmodule {\n}\n\n",
			} {
				stdout, stderr := runFaulty(t, input, "--split-input-file", pass)
				if diff := cmp.Diff([]string{want, "<stdin>:1:1: error: internal error in the chunk that starts here: oops\n"}, []string{stdout, stderr}); diff != "" {
					t.Errorf("%s %s (-want +got):\n%s", op, pass, diff)
				}
			}
		}
	}
}

func TestFaultWhileLoadingIsOneLine(t *testing.T) {
	_, stderr := runFaulty(t, "", "--patterns", "testdata/broken.mlir")
	if want := "error: internal error: oops\n"; stderr != want {
		t.Errorf("got %q, want %q", stderr, want)
	}
}

func TestIsMainJob(t *testing.T) {
	for line, want := range map[string]bool{
		"a.mlir --cse": true, "--patterns r.pdll -": true, "": false, "lit a.mlir": false, "--cse prove": false,
		"a.mlir -h": false, "a.mlir --help": false, "-I include a.mlir": false, "__complete a.mlir": false,
	} {
		if got := isMainJob(strings.Fields(line)); got != want {
			t.Errorf("isMainJob(%q) = %v", line, got)
		}
	}
}
