package std

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestReferencePageListsEveryNative(t *testing.T) {
	page, err := os.ReadFile("../../../docs/standard-natives.md")
	if err != nil {
		t.Fatal(err)
	}
	var got, want []string
	for line := range strings.Lines(string(page)) {
		if strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "| `") {
			got = append(got, strings.TrimSpace(line))
		}
	}
	for _, s := range sections() {
		want = append(want, "## "+s.title)
		for _, e := range s.entries {
			want = append(want, fmt.Sprintf("| `%s` | %s |", e.signature, e.doc))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("docs/standard-natives.md (-table +page):\n%s", diff)
	}
}

// A fixture turns text into the arguments of natives. Ops and values go by the id in sample.
type fixture struct {
	*testing.T
	ctx    *ir.Context
	parser *parser.Parser
	ops    map[string]*ir.Operation
}

//go:embed testdata/sample.mlir
var sample string

func newFixture(t *testing.T) *fixture {
	f := &fixture{T: t, ctx: dialects.NewContext(), ops: map[string]*ir.Operation{}}
	f.parser = parser.New(f.ctx, parser.Options{AllowUnregistered: true})
	module, err := f.parser.Parse("sample", sample)
	if err != nil {
		t.Fatal(err)
	}
	for op := range module.PostOrder() {
		if id := ir.AttrAs[*ir.StringAttr](op, "id"); id != nil {
			f.ops[id.Value] = op
		}
	}
	return f
}

func must[T any](f *fixture) func(T, error) T {
	return func(result T, err error) T {
		if err != nil {
			f.Fatal(err)
		}
		return result
	}
}

func (f *fixture) handle(kind call.Kind, text string) call.Handle {
	switch kind {
	case call.Attribute:
		return call.OfAttr(must[ir.Attribute](f)(f.parser.Attribute(text)))
	case call.Type:
		return call.OfType(must[ir.Type](f)(f.parser.Type(text)))
	case call.Operation:
		return call.OfOp(f.ops[text])
	case call.Value:
		if text == "argument" {
			return call.OfValue(f.ops["quotient"].Operand(1))
		}
		return call.OfValue(f.ops[text].Result(0))
	}
	var types []ir.Type
	var values []*ir.Value
	for word := range strings.FieldsSeq(text) {
		if kind == call.TypeRange {
			types = append(types, f.handle(call.Type, word).Type())
		} else {
			values = append(values, f.handle(call.Value, word).Value())
		}
	}
	if kind == call.TypeRange {
		return call.OfTypes(types)
	}
	return call.OfValues(values)
}

// run returns a native's result, "holds", "fails", or its error.
func (f *fixture) run(e entry, args []string) string {
	n := e.native()
	c := &call.Call{Context: f.ctx, Rewriter: ir.NewRewriter(f.ctx), Results: make([]call.Handle, len(n.Results))}
	for i, kind := range n.Args {
		c.Args = append(c.Args, f.handle(kind, args[i]))
	}
	switch ok, err := n.Run(c); {
	case err != nil:
		return err.Error()
	case !ok:
		return "fails"
	case len(c.Results) == 0:
		return "holds"
	}
	return strings.Join(each(c.Results, spell), " | ")
}

func spell(h call.Handle) string {
	switch h.Kind() {
	case call.Value:
		op := h.Value().DefiningOp()
		if op == nil {
			return "argument"
		}
		if id := ir.AttrAs[*ir.StringAttr](op, "id"); id != nil {
			return id.Value
		}
		if constant := h.Value().Constant(); constant != nil {
			return constant.String()
		}
		return fmt.Sprint(op.Name(), spell(call.OfValues(op.Operands())))
	case call.Operation:
		return fmt.Sprintf("%s%s %s", h.Op().Name(), spell(call.OfValues(h.Op().Operands())), h.Op().Discardable())
	case call.ValueRange:
		return fmt.Sprint(each(each(h.Values(), call.OfValue), spell))
	case call.TypeRange:
		return fmt.Sprint(h.Types())
	}
	return h.String()
}

// A trial is a call of a native, and what it should give.
type trial struct {
	entry
	args []string
	want string
}

// tabled reads testdata/calls.txt.
func tabled(t *testing.T) (trials []trial) {
	table, err := os.ReadFile("testdata/calls.txt")
	if err != nil {
		t.Fatal(err)
	}
	entries := allEntries()
	for line := range strings.Lines(string(table)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		line = strings.ReplaceAll(line, "DYNAMIC", fmt.Sprint(ir.Dynamic))
		invocation, want, _ := strings.Cut(line, " => ")
		words := strings.Split(invocation, " | ")
		// A name ending in * stands for all that start so.
		stem, isStem := strings.CutSuffix(words[0], "*")
		before := len(trials)
		for _, e := range entries {
			if e.name() == stem || isStem && strings.HasPrefix(e.name(), stem) {
				trials = append(trials, trial{e, words[1:], want})
			}
		}
		if len(trials) == before {
			t.Errorf("there is no native %s", words[0])
		}
	}
	return trials
}

func TestNatives(t *testing.T) {
	f, tried := newFixture(t), map[string]bool{}
	for _, trial := range tabled(t) {
		tried[trial.name()] = true
		if got := f.run(trial.entry, trial.args); got != trial.want {
			t.Errorf("%s%q = %s, want %s", trial.name(), trial.args, got, trial.want)
		}
	}
	for _, e := range allEntries() {
		if !tried[e.name()] {
			t.Errorf("%s has no test", e.name())
		}
	}
}

// oddArguments returns texts of each kind, most of which most natives must refuse.
func oddArguments() map[call.Kind][]string {
	return map[call.Kind][]string{
		call.Attribute: {
			"0", "1", "-1", "3 : i8", "-128 : i8", "255 : ui8", "-1 : si1", "true", "0 : i0", "2 : index", "-9223372036854775808",
			"340282366920938463463374607431768211455 : i128", "0.0", "1.5 : f16", "0x7FC00000 : f32", "0x7F800000 : f32", "2.0 : f8E8M0FNU",
			"1.0 : f4E2M1FN", "3.0 : f80", `""`, `"a"`, `"a" : i8`, "unit", "i8", "[]", "[2, 3]", "[0, unit]", "{a}", "array<i1: true>", "array<f32: 1.0>",
			"array<i64: 2>", "dense<2> : tensor<1000000000000xi8>", "dense<[1, 0]> : vector<2xi8>", "dense<> : tensor<0xi8>", "dense<[1.0, 0.0]> : tensor<2xf32>",
			"dense<(1, 2)> : tensor<2xcomplex<i8>>", `dense<"a"> : tensor<2x!a.b>`, "sparse<[[0]], [4]> : tensor<2xi8>", "#a.b : i8",
			"affine_map<() -> ()>", "affine_map<(d0)[s0] -> (d0 floordiv s0)>", "affine_map<(d0, d1) -> (d1, 0)>", "[affine_map<(d0) -> (d0 * 2)>]",
			`"parallel"`, "[#vector.iterator_type<reduction>]", `"mk,kn->mn"`, `"->"`, "[-9223372036854775808]",
		},
		call.Type: {
			"i0", "i1", "si8", "ui8", "index", "f32", "f8E8M0FNU", "none", "() -> ()", "complex<f32>", "!a.b", "tensor<*xf32>", "tensor<?x2xi8>",
			"tensor<i8>", "tensor<4294967296x4294967296xi8>", "vector<[2]x3xi8>", "memref<2xf32, strided<[2]>>", "memref<*xi8>",
		},
		call.Value:      {"seven", "outer", "argument", "matmul", "invalid"},
		call.Operation:  {"seven", "outer", "inner", "matmul", "invalid", "dot", "extract", "within", "insert", "plane", "recast"},
		call.ValueRange: {"", "seven sum", "n"}, call.TypeRange: {"", "i8 f32"},
	}
}

// Whatever a native is given, it fails or gives what the parser reads back.
func TestAnyArguments(t *testing.T) {
	f, pool, random := newFixture(t), oddArguments(), rand.New(rand.NewPCG(1, 2))
	for _, e := range allEntries() {
		kinds, results := e.kinds()
		for range 300 {
			args := make([]string, len(kinds))
			for i, kind := range kinds {
				args[i] = pool[kind][random.IntN(len(pool[kind]))]
			}
			got, _, _ := strings.Cut(f.run(e, args), " | ")
			var err error
			if got != "fails" && slices.Contains(results, call.Attribute) {
				_, err = f.parser.Attribute(got)
			} else if got != "fails" && slices.Contains(results, call.Type) {
				_, err = f.parser.Type(got)
			}
			if err != nil {
				t.Errorf("%s%q = %s: %v", e.name(), args, got, err)
			}
		}
	}
}

func TestRegistry(t *testing.T) {
	own := call.Native{Args: []call.Kind{call.Operation}}
	all := With(call.Natives{Constraints: map[string]call.Native{"HasOneUse": own}})
	if diff := cmp.Diff(own.Args, all.Constraints["HasOneUse"].Args); diff != "" {
		t.Errorf("a user's native does not win:\n%s", diff)
	}
	for name, want := range map[string]bool{"Log2": true, "HasOneUse": false, "MoveRegions": true, "__builtin_addConstraint": false} {
		if IsRewrite(name) != want {
			t.Errorf("IsRewrite(%s) = %v", name, !want)
		}
	}
	check := all.Constraints["NumValues"].Check
	if check([]call.Kind{call.Value}, nil) != nil || check([]call.Kind{call.Type}, nil) == nil {
		t.Error("NumValues must take one value for a range, and no type")
	}
}
