package equivalence_test

import (
	"fmt"
	"hash/maphash"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/ops/equivalence"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parse returns the ops of some texts, which may use %a and %b.
func parse(t *testing.T, texts ...string) []*ir.Operation {
	t.Helper()
	text := `%a, %b = "t.inputs"() : () -> (i32, i32)` + "\n" + strings.Join(texts, "\n")
	module, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}).Parse("input", text)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(module.Region(0).Entry().Ops())[1:]
}

func TestPairs(t *testing.T) {
	type verdict struct{ Alike, Interchangeable bool }
	same, alike, different := verdict{true, true}, verdict{Alike: true}, verdict{}
	holding := func(region string) string { return `"t.op"() ({` + region + `}) : () -> ()` }
	branching := func(to string) string {
		return holding(`"t.br"()[` + to + `] : () -> () ^x: "t.end"() : () -> () ^y: "t.end"() : () -> ()`)
	}
	for _, test := range []struct {
		name, a, b string
		want       verdict
	}{
		{"location", `arith.subi %a, %b : i32 loc("x")`, `arith.subi %a, %b : i32 loc("y")`, same},
		{"commuted", `arith.addi %a, %b : i32`, `arith.addi %b, %a : i32`, same},
		{"swapped", `arith.subi %a, %b : i32`, `arith.subi %b, %a : i32`, alike},
		{"repeated operand", `arith.addi %a, %a : i32`, `arith.addi %a, %b : i32`, alike},
		{"name", `arith.addi %a, %b : i32`, `arith.muli %a, %b : i32`, different},
		{"property", `arith.addi %a, %b : i32`, `arith.addi %a, %b overflow<nsw> : i32`, different},
		{"sign of zero", `arith.constant 0.0 : f32`, `arith.constant -0.0 : f32`, different},
		{"discardable attribute", `arith.addi %a, %b : i32`, `arith.addi %a, %b {x} : i32`, different},
		{"second result", `"t.op"() : () -> (i1, i8)`, `"t.op"() : () -> (i1, i16)`, different},
		{"number of operands", `"t.op"(%a) : (i32) -> ()`, `"t.op"(%a, %a) : (i32, i32) -> ()`, different},
		{"number of regions", `"t.op"() : () -> ()`, holding(``), different},
		{"number of blocks", holding(``), holding(`^x:`), alike},
		{"block argument", holding(`^x(%x: i1):`), holding(`^x(%x: i8):`), alike},
		{"longer block", holding(`^x:`), holding(`"t.end"() : () -> ()`), alike},
		{"inner names", holding(`^x(%x: i32): %y = arith.subi %x, %a : i32 arith.subi %y, %x : i32`), holding(`^p(%p: i32): %q = arith.subi %p, %a : i32 arith.subi %q, %p : i32`), same},
		{"captured value", holding(`arith.subi %a, %a : i32`), holding(`arith.subi %a, %b : i32`), alike},
		{"commuted inside", holding(`arith.addi %a, %b : i32`), holding(`arith.addi %b, %a : i32`), alike},
		{"same branch", branching("^x"), branching("^x"), same},
		{"other branch", branching("^x"), branching("^y"), alike},
	} {
		ops := parse(t, test.a, test.b)
		for range 2 {
			got := verdict{equivalence.Alike(ops[0], ops[1]), equivalence.Interchangeable(ops[0], ops[1])}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("%s (-want +got):\n%s", test.name, diff)
			}
			slices.Reverse(ops)
		}
	}
}

func TestRandomOps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var texts, shapes, operands []string
	for i := range 300 {
		shape := fmt.Sprintf(`"t.%s"(%%s) %s %s : (i32) -> (%s)`, pick("x", "y"), pick("", "<{p = 1}>", "<{p = 2}>"), pick("", "{p = 1}"), pick("", "i1", "i8"))
		shapes, operands = append(shapes, shape), append(operands, pick("%a", "%b"))
		texts = append(texts, fmt.Sprintf(shape, operands[i]))
	}
	ops, seed := parse(t, texts...), maphash.MakeSeed()
	for i, a := range ops {
		for j, b := range ops {
			alike := shapes[i] == shapes[j]
			want := []bool{alike, alike, alike && operands[i] == operands[j]}
			got := []bool{equivalence.Alike(a, b), equivalence.Hash(seed, a) == equivalence.Hash(seed, b), equivalence.Interchangeable(a, b)}
			if !slices.Equal(want, got) {
				t.Fatalf("%s\n%s\nalike, equal hashes, interchangeable: got %v, want %v", texts[i], texts[j], got, want)
			}
		}
	}
}
