package vm_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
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

// An observable matcher is lowered whole, as MLIR's is.
func TestLoweringCaseByCaseChangesNoMatch(t *testing.T) {
	const byNameAlone = `pdl.pattern @name : benefit(1) {
  %xs = operands  %ts = types  %op = operation "x.op5"(%xs : !pdl.range<value>) -> (%ts : !pdl.range<type>)  rewrite %op { erase %op } }`
	for seed := range uint64(6) {
		r, c := rand.New(rand.NewPCG(seed, 2)), dialects.NewContext()
		named := sets(t, parse(t, c, "rules", byNameAlone+randomPatterns(r, 300, 5, seed%2 == 0)))
		named[0].Rules = slices.DeleteFunc(named[0].Rules, func(r *rule.Rule) bool { return r.Root.(*rule.Op).Name == nil })
		module := parse(t, c, "input", randomPayload(r, 60, 6))
		whole, wholeErr := vm.Compile(named, call.Natives{}, vm.Options{Observable: true})
		byCase, err := vm.Compile(named, call.Natives{}, vm.Options{Threads: true})
		if err := errors.Join(wholeErr, err); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(byCase.Disassemble(), "@matcher(o0) -> 0\n") {
			t.Fatalf("seed %d: the matcher does not start with a switch after its cases", seed)
		}
		want := allMatches(t, whole, module)
		if diff := cmp.Diff(want, allMatches(t, byCase, module)); diff != "" || len(want) < 100 {
			t.Fatalf("seed %d, of %d matches (-want +got):\n%s", seed, len(want), diff)
		}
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
