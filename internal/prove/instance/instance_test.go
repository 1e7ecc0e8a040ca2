package instance

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestWhatIsLeftOpen(t *testing.T) {
	type summary struct {
		Types      string // of the first typing
		Choices    []int
		IsComplete bool
	}
	const sum = `let sum = op<arith.addi>(x: Value, y: Value) -> (type<"i4">); `
	for body, want := range map[string]summary{
		sum + `replace sum with x;`:                      {"[i4]", nil, true},
		sum + `replace op<arith.subi>(sum, y) with sum;`: {"[i4]", []int{4}, true},
		sum + `IsConstant(y); replace sum with x;`:       {"[i4]", []int{16 + 1}, true},
		sum + `HasOneUse(x); replace sum with y;`:        {"[i4]", []int{4, 1 + 16 + 1}, false},

		`replace op<arith.cmpi>(x: Value<type<"i8">>, x) with op<arith.constant> {value = attr<"true">};`: {"[i1 i8]", []int{10}, true},
		`replace op<arith.select>(_: Value, x: Value<type<"f32">>, _: Value) with x;`:                     {"[i1 f32]", nil, true},
		`replace op<arith.select>(_: Value, x: Value<type<"vector<2xi8>">>, _: Value) with x;`:            {"[i1 vector<2xi8>]", nil, false},
		`replace op<arith.trunci>(op<arith.extui>(x: Value<t: Type>)) -> (t) with x;`:                     {"[i1 i2]", nil, false},
	} {
		text := "#include \"mlir/Dialect/Arith/IR/ArithOps.td\"\n#include \"pdl-opt/std.pdll\"\nPattern { " + body + " }"
		c := dialects.NewContext()
		loaded, err := load.Load(c, load.Options{Patterns: []string{"a.pdll"}, FS: fstest.MapFS{"a.pdll": {Data: []byte(text)}}, Warn: func(*ir.Diagnostic) {}})
		if err != nil {
			t.Fatal(err)
		}
		sketch, err := Read(loaded.Sets[0].Rules[0], loaded.Natives)
		if err != nil {
			t.Fatal(err)
		}
		typings, isAll := sketch.Typings(t.Context())
		if diff := cmp.Diff(want, summary{fmt.Sprint(typings[0].Types()), typings[0].Choices, isAll && typings[0].IsComplete}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", body, diff)
		}
	}
}

func TestExplore(t *testing.T) {
	typing := &Typing{Choices: []int{3, 50, 50}}
	accept := func(chosen []int) bool { return chosen[1] == 20 && chosen[2] == 2 }
	want := [][]int{{0, 20, 2}, {1, 20, 2}, {2, 20, 2}}
	for attempts, wantAll := range map[int]bool{7500: true, 7499: false} {
		taken, _, triedAll := typing.Explore(attempts, 3, accept)
		if diff := cmp.Diff(want, taken); diff != "" || triedAll != wantAll {
			t.Errorf("%d attempts: tried all is %v (-want +got):\n%s", attempts, triedAll, diff)
		}
	}
}
