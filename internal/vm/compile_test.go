package vm_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A found is a match, with the lines of the ops that give their locations.
type found struct {
	Pattern string
	Lines   []int
}

func allMatches(t *testing.T, program *vm.Program, module *ir.Operation) (all []found) {
	t.Helper()
	m := program.NewMachine()
	for op := range body(module).Ops() {
		matches, err := m.Match(op)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range matches {
			f := found{Pattern: match.Pattern.Name}
			for _, op := range match.Ops {
				f.Lines = append(f.Lines, op.Position().Line)
			}
			all = append(all, f)
		}
	}
	return all
}

// An observable program makes every test that MLIR does; another leaves some out.
func TestImpliedTestsChangeNoMatch(t *testing.T) {
	total := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 1))
		c := dialects.NewContext()
		patterns := parse(t, c, "rules", randomPatterns(r, 12, 2, seed%2 == 0))
		module := parse(t, c, "input", randomPayload(r, 40, 2))
		complete, err := vm.Compile(sets(t, patterns), call.Natives{}, vm.Options{Observable: true})
		if err != nil {
			t.Fatal(err)
		}
		want := allMatches(t, complete, module)
		if diff := cmp.Diff(want, allMatches(t, compile(t, call.Natives{}, patterns), module)); diff != "" {
			t.Fatalf("seed %d (-want +got):\n%s", seed, diff)
		}
		total += len(want)
	}
	if total < 1000 {
		t.Errorf("only %d matches were compared", total)
	}
}

func TestReuseChangesNoProgram(t *testing.T) {
	r, c := rand.New(rand.NewPCG(7, 0)), dialects.NewContext()
	faulty := parse(t, c, "faulty", `pdl.pattern : benefit(1) { %op = operation  rewrite %op with "missing" }`)
	var compiler vm.Compiler
	var programs []*vm.Program
	var want []string
	for _, count := range []int{3, 20, 1, 300, 5, 5} {
		patterns := parse(t, c, "rules", randomPatterns(r, count, 4, true))
		program, err := compiler.Compile(sets(t, patterns), call.Natives{}, vm.Options{})
		if err != nil {
			t.Fatal(err)
		}
		programs, want = append(programs, program), append(want, compile(t, call.Natives{}, patterns).Disassemble())
		if _, err := compiler.Compile(sets(t, faulty), call.Natives{}, vm.Options{}); err == nil {
			t.Fatal("a missing native was accepted")
		}
	}
	for i, program := range programs {
		if diff := cmp.Diff(want[i], program.Disassemble()); diff != "" {
			t.Errorf("program %d (-want +got):\n%s", i, diff)
		}
	}
}

func TestThreadsChangeNoProgram(t *testing.T) {
	patterns := parse(t, dialects.NewContext(), "rules", randomPatterns(rand.New(rand.NewPCG(8, 0)), 400, 4, true))
	set, err := rule.ReadOnThreads(3, patterns, rule.Notes{})
	if err != nil {
		t.Fatal(err)
	}
	program, err := vm.Compile([]*rule.Set{set}, call.Natives{}, vm.Options{Threads: true})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(compile(t, call.Natives{}, patterns).Disassemble(), program.Disassemble()); diff != "" {
		t.Errorf("(-one thread +several):\n%s", diff)
	}
}
