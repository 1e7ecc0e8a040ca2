package vm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func BenchmarkCompile(b *testing.B) {
	for _, count := range []int{400, 4_000, 40_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			patterns := parse(b, dialects.NewContext(), "rules", randomPatterns(rand.New(rand.NewPCG(1, 0)), count, 40, false))
			for b.Loop() {
				compile(b, call.Natives{}, patterns)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/pattern")
		})
	}
}

// BenchmarkMatch runs 500 patterns on one op after another.
func BenchmarkMatch(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 0))
	program, module := load(b, call.Natives{}, randomPatterns(r, 500, 40, false), randomPayload(r, 10_000, 40))
	m := program.NewMachine()
	var op *ir.Operation
	b.ReportAllocs()
	for b.Loop() {
		if op == nil {
			op = body(module).First()
		}
		m.Match(op)
		op = op.Next()
	}
}

// BenchmarkRewrite replaces an op with its like, again and again.
func BenchmarkRewrite(b *testing.B) {
	program, module := load(b, call.Natives{}, `pdl.pattern : benefit(1) {
		%t = type
		%x = operand
		%y = operand
		%root = operation "arith.muli"(%x, %y : !pdl.value, !pdl.value) -> (%t : !pdl.type)
		rewrite %root {
			%new = operation "arith.muli"(%y, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
			replace %root with %new
		}
	}`, `%v:2 = "x.source"() : () -> (i8, i8)  %0 = arith.muli %v#0, %v#1 : i8  "x.sink"(%0) : (i8) -> ()`)
	m, r := program.NewMachine(), ir.NewRewriter(module.Context())
	b.ReportAllocs()
	for b.Loop() {
		matches, _ := m.Match(body(module).Last().Prev())
		if _, err := m.Rewrite(r, &matches[0]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSharedValue pairs up the users of one value. The time for a pair should not grow with their number.
func BenchmarkSharedValue(b *testing.B) {
	for _, pairs := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(pairs), func(b *testing.B) {
			var payload strings.Builder
			payload.WriteString("%x = \"x.source\"() : () -> f32\n")
			for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(2 * pairs) {
				fmt.Fprintf(&payload, "\"x.%c\"(%%x) {key = %d} : (f32) -> ()\n", "ab"[i%2], i/2)
			}
			for b.Loop() {
				b.StopTimer()
				program, module := load(b, call.Natives{}, pairByKey, payload.String())
				b.StartTimer()
				if err := apply(b, program, module); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*pairs), "ns/pair")
		})
	}
}
