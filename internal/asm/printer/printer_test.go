package printer_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parse knows the op d.named, whose attributes results and args suggest names.
func parse(t testing.TB, text string) *ir.Operation {
	t.Helper()
	hint := func(op *ir.Operation, attr string, i int) string {
		if names := ir.AttrAs[*ir.ArrayAttr](op, attr); names != nil {
			return names.Elems[i].(*ir.StringAttr).Value
		}
		return ""
	}
	ctx := dialects.NewContext()
	ctx.Register("d", func(*ir.Context) *ir.Dialect {
		return &ir.Dialect{Ops: []*ir.OpDef{{
			Name:       "d.named",
			ResultName: func(v *ir.Value) string { return hint(v.DefiningOp(), "results", v.Index()) },
			ArgName:    func(v *ir.Value) string { return hint(v.Block().Parent(), "args", v.Index()) },
		}}}
	})
	module, err := parser.New(ctx, parser.Options{AllowUnregistered: true}).Parse("in", text)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func text(op *ir.Operation, options printer.Options) string {
	return string(printer.New(options).Append(nil, op))
}

func find(root *ir.Operation, name string) *ir.Operation {
	for op := range root.PostOrder() {
		if op.Is(name) {
			return op
		}
	}
	return nil
}

func TestResultGroups(t *testing.T) {
	const want = `module {
  %0:2, %a_b, %_1x2B:2 = "d.named"() {results = ["", "", "a b", "1x+", ""]} : () -> (i1, i1, i1, i1, i1)
  "d.named"(%0#0, %0#1, %a_b, %_1x2B#0, %_1x2B#1) ({
  ^bb0(%arg0: i1, %a_b_0: i1, %arg1: i1):
  }) {args = ["", "a_b", ""]} : (i1, i1, i1, i1, i1) -> ()
}

`
	if diff := cmp.Diff(want, text(parse(t, want), printer.Options{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Hints that look like the names we make must get what a plain set of names would give them.
func TestHintsThatClash(t *testing.T) {
	hints := []string{"a", "a", "a_0", "a_1", "a_2", "a_01", "a_1_2", "arg0", "arg1", "arg2", "arg1_0", "b"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		used, suffix, args := map[string]bool{}, 0, 0
		unique := func(hint string) string {
			name := hint
			for ; used[name]; suffix++ {
				name = hint + "_" + strconv.Itoa(suffix)
			}
			used[name] = true
			return name
		}
		want, tail := "module {\n", "}\n\n"
		for depth := 1; depth <= 3; depth++ {
			indent := strings.Repeat("  ", depth)
			for range random.IntN(5) {
				hint := hints[random.IntN(len(hints))]
				want += fmt.Sprintf("%s%%%s = \"d.named\"() {results = [%q]} : () -> i1\n", indent, unique(hint), hint)
			}
			want += fmt.Sprintf("%s\"x.holder\"() ({\n%[1]s^bb0(%%%s: i1):\n", indent, unique("arg"+strconv.Itoa(args)))
			tail = indent + "}) : () -> ()\n" + tail
			args++
		}
		if diff := cmp.Diff(want+tail, text(parse(t, want+tail), printer.Options{})); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	}
}

const nested = `%outer = "x.value"() : () -> i1
func.func @f(%a: i32) {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one : i32
  "x.holder"(%sum) ({ "x.inner"() : () -> () }) {map = affine_map<(d0) -> (0)>} : (i32) -> ()
  return
}`

func TestInnerOps(t *testing.T) {
	module := parse(t, nested)
	brief := func(name string) string {
		return string(printer.New(printer.Options{}).AppendBrief(nil, find(module, name)))
	}
	sum := find(module, "arith.addi")
	got := []string{
		text(sum, printer.Options{}),
		text(sum, printer.Options{LocalScope: true}),
		brief("arith.addi"), brief("x.holder"), brief("func.func"),
	}
	sum.SetOperands(nil, find(module, "x.value").Result(0))
	find(module, "arith.constant").SetAttr("value", nil)
	got = append(got, brief("arith.addi"))
	want := []string{
		"%1 = arith.addi %arg0, %c1_i32 : i32",
		"%0 = arith.addi %arg0, %c1_i32 : i32",
		"%0 = arith.addi %arg0, %c1_i32 : i32",
		`"x.holder"(%0) ({...}) {map = affine_map<(d0) -> (0)>} : (i32) -> ()`,
		"func.func @f(%arg0: i32) {...}",
		`%1 = "arith.addi"(<<NULL VALUE>>, <<UNKNOWN SSA VALUE>>) <{overflowFlags = #arith.overflow<none>}> : (<<NULL>>, i1) -> i32`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// functions returns count functions of 20 ops or so. Every tenth has attrs.
func functions(count int, attrs func(i int) string) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, "func.func @f%d(%%v0: i32, %%t: tensor<4x?xf32>) -> i32 {\n", i)
		for j := range 7 {
			fmt.Fprintf(&b, "%%c%d = arith.constant %d : i32\n%%v%d = arith.addi %%v%[1]d, %%c%[1]d : i32\n", j, j%3, j+1)
			fmt.Fprintf(&b, "%%t%d = arith.mulf %%t, %%t : tensor<4x?xf32>\n", j)
		}
		if attrs != nil && i%10 == 0 {
			fmt.Fprintf(&b, "\"x.op\"() {%s} : () -> ()\n", attrs(i))
		}
		b.WriteString("return %v7 : i32\n}\n")
	}
	return b.String()
}

func TestThreadsAndStreamsChangeNothing(t *testing.T) {
	module := parse(t, functions(400, func(i int) string {
		if i < 100 || i > 300 {
			return fmt.Sprintf("a = distinct[%d]<>, r = dense_resource<r%d> : tensor<1xi8>", i%7, i)
		}
		return fmt.Sprintf("m = affine_map<() -> (%d)>", i)
	})+`{-# dialect_resources: {builtin: {r310: "0x0100000001", r20: "0x0100000002"}} #-}`)
	for _, options := range []printer.Options{{}, {Generic: true}, {DebugInfo: true}, {LocalScope: true}} {
		want := text(module, options)
		p := printer.New(options)
		p.UseThreads()
		var streamed bytes.Buffer
		if err := p.Print(&streamed, module); err != nil || streamed.String() != want {
			t.Errorf("Print with %+v differs from Append on one thread; error %v", options, err)
		}
		if string(p.Append([]byte("before"), module)) != "before"+want {
			t.Errorf("Append with %+v differs from Append on one thread", options)
		}
	}
}

func TestWriteError(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := printer.New(printer.Options{}).Print(writer, parse(t, nested)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Print to a closed pipe returned %v", err)
	}
}

func BenchmarkPrint(b *testing.B) {
	module := parse(b, functions(5000, nil))
	for _, form := range []string{"custom", "generic"} {
		b.Run(form, func(b *testing.B) {
			p := printer.New(printer.Options{Generic: form == "generic"})
			b.SetBytes(int64(len(p.Append(nil, module))))
			b.ReportAllocs()
			for b.Loop() {
				if err := p.Print(io.Discard, module); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestLongLinesKeepTheirOrder(t *testing.T) {
	var input strings.Builder
	for i := range 12 {
		fmt.Fprintf(&input, "\"x.op\"() {a = \"%s\"} : () -> ()\n", strings.Repeat(strconv.Itoa(i), 1<<(8+i%4*4)))
	}
	module, p := parse(t, input.String()), printer.New(printer.Options{})
	p.UseThreads()
	var streamed bytes.Buffer
	if err := p.Print(&streamed, module); err != nil || streamed.String() != text(module, printer.Options{}) {
		t.Errorf("Print differs from Append; error %v", err)
	}
	reader, writer := io.Pipe()
	reader.Close()
	if err := p.Print(writer, module); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Print to a closed pipe returned %v", err)
	}
}
