package refine

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
)

func TestCheck(t *testing.T) {
	const (
		same   = `%true = arith.constant true %r = arith.select %true, %x, %y : !t`
		zero   = `%z = arith.constant 0.0 : !t `
		lanes  = `%k = arith.constant dense<[1, 1, 3]> : !t `
		halve  = `%k = arith.constant 2 : !t %r = arith.divsi %x, %k `
		shift  = `%k = arith.constant 1 : !t %r = arith.shrsi %x, %k : !t`
		either = `%one = arith.constant 1 : !t %d = arith.ori %y, %one : !t %q = arith.divui %x, %d : !t `
	)
	for _, test := range []struct {
		name, typ, source, target string
		want                      Outcome
		fault                     string
	}{
		{"a law", "i64", `%s = arith.minsi %x, %y : !t %l = arith.maxsi %x, %y : !t %r = arith.addi %s, %l : !t`, `%r = arith.addi %y, %x : !t`, Proved, ""},
		{"the smallest input", "i64", halve + `: !t`, shift, Refuted, "0 becomes -1"},
		{"exact", "i64", halve + `exact : !t`, shift, Proved, ""},
		{"a flag is dropped", "i32", `%r = arith.addi %x, %y overflow<nsw> : !t`, `%r = arith.addi %x, %y : !t`, Proved, ""},
		{"a flag is added", "i32", `%r = arith.addi %x, %y : !t`, `%r = arith.addi %x, %y overflow<nuw> : !t`, Refuted, "0 becomes poison"},
		{"poison spreads", "i8", `%r = arith.andi %x, %x : !t`, `%s = arith.xori %y, %y : !t %r = arith.ori %x, %s : !t`, Refuted, "0 becomes poison"},
		{"a new division", "i8", `%r = arith.andi %x, %y : !t`, `%q = arith.divui %x, %y : !t %r = arith.andi %x, %y : !t`, Refuted, "it adds undefined behaviour"},
		{"a division by poison", "i8", `%r = arith.andi %x, %y : !t`, either + `%r = arith.andi %x, %y : !t`, Ambiguous, ""},
		{"a needle", "i64", `%r = arith.addi %x, %y : !t`, `%k = arith.constant 81985529216486895 : !t %h = arith.shrui %x, %y : !t %m = arith.xori %x, %h : !t
			%e = arith.cmpi eq, %m, %k : !t %s = arith.addi %x, %y : !t %r = arith.select %e, %k, %s : !t`, Refuted, "-"},
		{"a narrow index", "index", `%k = arith.constant 40 : !t %r = arith.muli %x, %y : !t`,
			`%k = arith.constant 40 : !t %s = arith.shli %x, %k : !t %z = arith.subi %s, %s : !t %p = arith.muli %x, %y : !t %r = arith.addi %p, %z : !t`,
			Refuted, "0 becomes poison where index has 32 bits"},
		{"one lane", "vector<3xi8>", lanes + `%r = arith.muli %x, %k : !t`, `%r = arith.andi %x, %x : !t`, Refuted, "3 becomes 1 in element 2"},
		{"another lane is undefined", "vector<2xi8>", `%k = arith.constant dense<[2, 0]> : !t %r = arith.divui %x, %k : !t`, same, Proved, ""},
		{"any shape", "tensor<?xi32>", `%r = arith.maxui %x, %x : !t`, same, Proved, ""},

		{"a signed zero", "f32", zero + `%r = arith.addf %x, %z : !t`, same, Refuted, "0.0 becomes -0.0"},
		{"nsz", "f32", zero + `%r = arith.addf %x, %z fastmath<nsz> : !t`, `%r = arith.maximumf %x, %x : !t`, Tested, ""},
		{"a small format in full", "f8E5M2", zero + `%r = arith.addf %x, %z fastmath<nsz> : !t`, `%r = arith.maximumf %x, %x : !t`, Proved, ""},
		{"nsz is added", "f32", `%r = arith.negf %x : !t`, `%r = arith.negf %x fastmath<nsz> : !t`, Refuted, "-0.0 becomes 0.0"},
		{"an infinity", "f64", `%r = arith.subf %x, %x : !t`, `%r = arith.constant 0.0 : !t`, Refuted, "NaN becomes 0.0"},
		{"nnan", "f8E4M3", `%r = arith.subf %x, %x fastmath<nnan> : !t`, `%r = arith.constant 0.0 : !t`, Proved, ""},
		{"no rounding", "f64", `%r = arith.maximumf %x, %y : !t`, `%r = arith.maximumf %y, %x : !t`, Proved, ""},
		{"either zero", "f16", `%r = arith.maximumf %x, %y fastmath<nnan> : !t`, `%r = arith.maxnumf %x, %y : !t`, Refuted, "0.0 becomes -0.0"},
		{"reassoc", "f32", `%s = arith.addf %x, %y fastmath<reassoc> : !t %r = arith.subf %s, %y fastmath<reassoc> : !t`, `%r = arith.maximumf %x, %x : !t`, Undecided, ""},
		{"reassoc is added", "f32", `%r = arith.addf %x, %y : !t`, `%r = arith.addf %x, %y fastmath<reassoc> : !t`, Tested, ""},
		{"no meaning", "f32", `%r = math.sin %x : !t`, same, Meaningless, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := dialects.NewContext()
			parse := func(body string) Function {
				module, err := parser.New(c, parser.Options{}).Parse("f", "!t = "+test.typ+"\nfunc.func @f(%x: !t, %y: !t) -> !t {"+body+" return %r : !t }")
				if err != nil {
					t.Fatal(err)
				}
				return Function{builtin.Body(module).First()}
			}
			budget := solve.Budget(50_000_000)
			got, err := new(Checker).Check(t.Context(), Pair{parse(test.source), parse(test.target), []int{64, 32}}, &budget)
			if err != nil || got.Outcome != test.want {
				t.Fatalf("got %d (%s%v), want %d\n%v", got.Outcome, got.Reason, err, test.want, got.Counterexample)
			}
			if test.want == Refuted && test.fault != "-" && got.Counterexample.Fault != test.fault {
				t.Errorf("got %q, want %q\n%v", got.Counterexample.Fault, test.fault, got.Counterexample)
			}
		})
	}
}
