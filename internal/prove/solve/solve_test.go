package solve

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/base/term/termtest"
)

var external = flag.String("solver", "", "a `command` to test in place of the built-in solver")

// replyVariable, in the environment, makes the test binary a solver that gives its value for an answer.
const replyVariable = "PDL_OPT_SOLVER_REPLY"

func TestMain(m *testing.M) {
	if reply, ok := os.LookupEnv(replyVariable); ok {
		io.Copy(io.Discard, os.Stdin)
		fmt.Print(reply)
		return
	}
	m.Run()
}

func TestSolverAgreesWithTheEvaluator(t *testing.T) {
	solver := Solver(SAT)
	if words := strings.Fields(*external); len(words) > 0 {
		solver = External(words[0], words[1:]...)
	}
	for seed := range uint64(600) {
		g := termtest.New(seed)
		e := g.Expr([...]int{1, 2, 3, 5, 8, 13}[seed%6], 1+int(seed%3))
		// With each variable pinned, the term can have its value and no other.
		model, pinned := g.Model(), g.Bool(true)
		for _, v := range g.Variables {
			pinned = g.And(pinned, g.Eq(v, g.Const(model[v])))
		}
		isRight := g.Eq(e.Term, g.Const(e.Want(model)))
		budget := Budget(1e9)
		if answer, _, err := solver(t.Context(), g.And(pinned, g.Not(isRight)), &budget); answer != Unsatisfiable {
			t.Fatalf("seed %d: another value is possible (%v)", seed, err)
		}
		if answer, found, err := solver(t.Context(), isRight, &budget); answer != Satisfiable || found.Eval(isRight).IsZero() {
			t.Fatalf("seed %d: got %v and a model that fails (%v)", seed, answer, err)
		}
	}
}

// undoneDivision holds where x / y * y + x % y is not x, which takes a search to rule out.
func undoneDivision(width int) *term.Term {
	var b term.Builder
	x, y := b.Var(width), b.Var(width)
	return b.Ne(b.Add(b.Mul(b.UDiv(x, y), y), b.URem(x, y)), x)
}

func TestWorkIsCounted(t *testing.T) {
	const plenty = 1e9
	left := Budget(plenty)
	if answer, _, _ := SAT(t.Context(), undoneDivision(7), &left); answer != Unsatisfiable || plenty-left < 3*sliceCost {
		t.Fatalf("got %v after %d", answer, plenty-left)
	}
	for budget, want := range map[Budget]Answer{plenty - left: Unsatisfiable, plenty - left - 1: Unknown} {
		if answer, _, _ := SAT(t.Context(), undoneDivision(7), &budget); answer != want {
			t.Errorf("got %v, want %v", answer, want)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	budget := Budget(1e18)
	if answer, _, err := SAT(ctx, undoneDivision(64), &budget); answer != Unknown || err != context.Canceled {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestExternalReplies(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var b term.Builder
	x := b.Var(8)
	for _, test := range []struct {
		reply string
		want  Answer
		value int64
		err   string
	}{
		{reply: "unsat\n(error \"no model\")\n", want: Unsatisfiable},
		{reply: "unsupported\nunsat\n", want: Unsatisfiable},
		{reply: "unknown\n"},
		{reply: "sat\r\n((t0 #x2a))\r\n", want: Satisfiable, value: 42},
		{reply: "sat\n((t0\n #b00000101))", want: Satisfiable, value: 5},
		{reply: "sat\n((t0 (_ bv7 8)))", want: Satisfiable, value: 7},
		{reply: "sat\n", err: "gave no value for t0"},
		{reply: "usage: solver FILE\n", err: `it said "usage: solver FILE"`},
	} {
		t.Setenv(replyVariable, test.reply)
		budget := Budget(processCost)
		answer, model, err := External(self)(t.Context(), b.ULess(x, b.Int(8, 100)), &budget)
		if answer != test.want || answer == Satisfiable && model[x] != number.NewInt(8, test.value) || (err == nil) != (test.err == "") ||
			err != nil && !strings.Contains(err.Error(), test.err) {
			t.Errorf("%q: got %v, %v, %v", test.reply, answer, model[x], err)
		}
	}
}
