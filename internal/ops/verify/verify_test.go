package verify_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	c "github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parse knows the op d.op, as def defines it.
func parse(t testing.TB, def ir.OpDef, text string) *ir.Operation {
	t.Helper()
	def.Name = "d.op"
	ctx := dialects.NewContext()
	ctx.Register("d", func(*ir.Context) *ir.Dialect { return &ir.Dialect{Ops: []*ir.OpDef{&def}} })
	module, err := parser.New(ctx, parser.Options{AllowUnregistered: true}).Parse("in", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func messages(err error) (list []string) {
	for _, d := range source.Diagnostics(err) {
		list = append(list, strings.TrimPrefix(d.Message, "'d.op' op "))
	}
	return list
}

// Each case is an op with operands and results of the given types.
func TestTypes(t *testing.T) {
	one := func(name string) ir.Group { return c.One(name, c.AnyType()) }
	many := c.Groups(c.Variadic("all", c.AnyType()))
	with := func(traits ir.Trait) ir.OpDef { return ir.OpDef{Operands: many, Results: many, Traits: traits} }
	ruled := func(rule ir.TypeRule) ir.OpDef {
		return ir.OpDef{Operands: c.Groups(one("a"), c.Optional("b", c.AnyType())), Results: c.Groups(one("r")), Rules: []ir.TypeRule{rule}}
	}
	for _, tc := range []struct {
		def                     ir.OpDef
		operands, results, want string
	}{
		{ir.OpDef{}, "i1", "", "requires zero operands"},
		{ir.OpDef{Operands: c.Groups(one("a"), one("b"))}, "i1", "", "expected 2 operands, but found 1"},
		{ir.OpDef{Results: c.Groups(one("a"))}, "", "", "requires one result"},
		{ir.OpDef{Operands: c.Groups(c.Optional("a", c.AnyType()))}, "i1 i1", "", "operand group starting at #0 requires 0 or 1 element, but found 2"},
		{ir.OpDef{Results: c.Groups(one("a"), c.Variadic("b", c.AnyFloat()))}, "", "i1 f32 i8", "result #2 must be variadic of floating-point, but got 'i8'"},
		{ir.OpDef{Attrs: c.Attrs(c.Required("z", c.AnyAttr()), c.Required("b", c.AnyAttr()))}, "", "", "requires attribute 'b'"},
		{ir.OpDef{Parents: []string{"a.x", "a.y"}}, "", "", "expects parent op to be one of 'a.x, a.y'"},
		{with(ir.SameTypeOperands), "i1 i8", "", "requires all operands to have the same type"},
		{with(ir.SameTypeOperands), "i1 i1", "f32", ""},
		{with(ir.SameOperandsAndResultType), "tensor<?xi1>", "tensor<2xi1>", ""},
		{with(ir.SameOperandsAndResultType), "i1", "tensor<2xi1>", "requires the same type for all operands and results"},
		{with(ir.SameOperandsAndResultType), "tensor<2xi1>", "tensor<2xi1,1>", "requires the same encoding for all operands and results"},
		{with(ir.SameOperandsAndResultType), "", "i1", "expected 1 or more operands, but found 0"},
		{with(ir.SameOperandsShape), "tensor<?xi1> tensor<2xi1> tensor<3xi1>", "", "requires the same shape for all operands"},
		{with(ir.SameOperandsAndResultShape), "tensor<*xi1> tensor<2x?xi1>", "tensor<?x3xf32>", ""},
		{with(ir.SameOperandsAndResultShape), "vector<[2]xi1>", "vector<2xi1>", "requires the same shape for all operands and results"},
		{with(ir.SameOperandsElementType), "i1 tensor<i8>", "", "requires the same element type for all operands"},
		{with(ir.SameOperandsAndResultRank), "tensor<*xi1> tensor<2xi1>", "tensor<i1>", "result type has different rank than operands"},
		{with(ir.Elementwise), "i1 vector<2xi8>", "vector<2xf32>", ""},
		{with(ir.Elementwise), "i1", "vector<2xi1>", "if a result is non-scalar, then at least one operand must be non-scalar"},
		{with(ir.Elementwise), "vector<2xi1>", "vector<2xi1> i1", "if an operand is non-scalar, then all results must be non-scalar"},
		{with(ir.Elementwise), "vector<2xi1>", "tensor<2xi1>", "all non-scalar operands/results must have the same shape and base type"},
		{ruled(c.AllTypesMatch("b", "r")), "i1", "i8", ""},
		{ruled(c.AllTypesMatch("b", "r")), "i8 i1", "i8", "failed to verify that all of {b, r} have same type"},
		{ruled(c.TypesMatchWith("r is in a", "a", "r", ir.ElementType)), "tensor<i8>", "i8", ""},
		{ruled(c.TypesMatchWith("r is in a", "a", "r", ir.ElementType)), "tensor<i8>", "i1", "failed to verify that r is in a"},
		{ir.OpDef{Operands: many, Results: many, InferTypes: func(s *ir.OpState) ([]ir.Type, error) { return ir.TypesOf(s.Operands), nil }},
			"i1 i8", "i1", "inferred type(s) 'i1', 'i8' are incompatible with return type(s) of operation 'i1'; failed to infer returned types"},
	} {
		var text string
		var names []string
		operands := strings.Fields(tc.operands)
		for i, operand := range operands {
			names = append(names, fmt.Sprint("%", i))
			text += fmt.Sprintf("%%%d = \"x.value\"() : () -> %s\n", i, operand)
		}
		text += fmt.Sprintf(`"d.op"(%s) : (%s) -> (%s)`, strings.Join(names, ","), strings.Join(operands, ","), strings.ReplaceAll(tc.results, " ", ","))
		if got := strings.Join(messages(verify.Op(parse(t, tc.def, text))), "; "); got != tc.want {
			t.Errorf("%s\n got %q\nwant %q", text, got, tc.want)
		}
	}
}

func TestOperandsThatAreGone(t *testing.T) {
	module := parse(t, ir.OpDef{}, `%0 = "x.a"() : () -> i1  "x.b"(%0) : (i1) -> ()`)
	user := module.Region(0).Entry().Last()
	user.SetOperand(0, asm.Placeholder(module.Context().I1()))
	got := messages(verify.Op(module))
	user.SetOperand(0, nil)
	got = slices.Concat(got, messages(verify.Op(module)), messages(verify.Declared(user)))
	if diff := cmp.Diff([]string{"operation's operand is unlinked", "null operand found", "null operand found"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestThreadsKeepTheOrder(t *testing.T) {
	var text string
	var want []string
	for i := range 300 { // enough to start threads
		if i%9 == 0 {
			text += fmt.Sprintf("func.func @f%d() { \"x.b\"(%%0) : (i1) -> ()  %%0 = \"x.a\"() : () -> i1 }\n", i)
			want = append(want, fmt.Sprint(i+1))
		} else {
			text += fmt.Sprintf("func.func @f%d() { call @f0() : () -> ()  return }\n", i)
		}
	}
	for _, threads := range []bool{false, true} {
		var got []string
		for _, d := range source.Diagnostics(verify.Options{Threads: threads}.Op(parse(t, ir.OpDef{}, text))) {
			got = append(got, fmt.Sprint(d.Pos.Line))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("lines of the errors with Threads = %v (-want +got):\n%s", threads, diff)
		}
	}
}

func TestThreadsRefuseUnregisteredOps(t *testing.T) {
	const functions = 200 // enough to start threads
	var text string
	for i := range functions {
		text += fmt.Sprintf("func.func @f%d() { \"x.a\"() : () -> ()  return }\n", i)
	}
	for _, threads := range []bool{false, true} {
		got := messages(verify.Options{Threads: threads, RegisteredOnly: true}.Op(parse(t, ir.OpDef{}, text)))
		if len(got) != functions || !strings.Contains(got[0], "created with unregistered dialect") {
			t.Errorf("Threads = %v: got %q, want each function's op refused", threads, got)
		}
	}
}

// graph returns a region whose block i branches to successors(i).
func graph(t *testing.T, blocks int, successors func(int) []int) (*ir.Region, []*ir.Block) {
	var b strings.Builder
	for i := range blocks {
		var labels []string
		for _, to := range successors(i) {
			labels = append(labels, fmt.Sprint("^b", to))
		}
		if fmt.Fprintf(&b, `^b%d: "x.br"()`, i); labels != nil {
			fmt.Fprintf(&b, "[%s]", strings.Join(labels, ","))
		}
		b.WriteString(" : () -> ()\n")
	}
	r := parse(t, ir.OpDef{}, `"x.graph"() ({`+b.String()+`}) : () -> ()`).Region(0).Entry().First().Region(0)
	return r, slices.Collect(r.Blocks())
}

// A block dominates those that cannot be reached without it.
func TestDominanceByDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		count := 2 + random.IntN(14)
		r, blocks := graph(t, count, func(int) (to []int) {
			for range random.IntN(4) {
				to = append(to, 1+random.IntN(count-1))
			}
			return to
		})
		var d verify.Dominance
		for _, a := range blocks {
			reached := map[*ir.Block]bool{}
			var visit func(*ir.Block)
			visit = func(b *ir.Block) {
				if b != a && !reached[b] {
					reached[b] = true
					for next := range b.Successors() {
						visit(next)
					}
				}
			}
			visit(r.Entry())
			for _, b := range blocks {
				if got := d.Dominates(a, b); got == reached[b] {
					t.Fatalf("Dominates(%d, %d) = %v", a.Index(), b.Index(), got)
				}
			}
		}
	}
}

func TestChildrenComeInSearchOrder(t *testing.T) {
	r, blocks := graph(t, 5, func(i int) []int { return [][]int{{2, 1}, {3}, {3}, nil, {3}}[i] })
	var d verify.Dominance
	if got := d.Children(r.Entry()); !slices.Equal(got, []*ir.Block{blocks[2], blocks[3], blocks[1]}) || d.Reachable(blocks[4]) {
		t.Errorf("the entry has %d children, not blocks 2, 3 and 1, or block 4 is reachable", len(got))
	}
}

func TestLongLoop(t *testing.T) {
	const count = 50000
	_, blocks := graph(t, count, func(i int) []int { return []int{min(i+1, count-1), 1} })
	var d verify.Dominance
	if !d.Dominates(blocks[2], blocks[count-1]) || d.Dominates(blocks[count-1], blocks[2]) {
		t.Error("dominance does not follow the chain")
	}
}

func BenchmarkVerify(b *testing.B) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "func.func @f%d(%%a: i32, %%t: tensor<4xf32>) {\n", i)
		for j := range 5 {
			fmt.Fprintf(&text, "%%c%d = arith.constant 1 : i32\n%%s%[1]d = arith.addi %%a, %%c%[1]d : i32\n", j)
			fmt.Fprintf(&text, "%%l%d = arith.cmpi slt, %%a, %%s%[1]d : i32\n%%m%[1]d = arith.mulf %%t, %%t : tensor<4xf32>\n", j)
		}
		text.WriteString("return\n}\n")
	}
	module := parse(b, ir.OpDef{}, text.String())
	b.ReportAllocs()
	for b.Loop() {
		if err := verify.Op(module); err != nil {
			b.Fatal(err)
		}
	}
}
