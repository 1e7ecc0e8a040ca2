package mlirbc

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

const inputs = "../../test/lit/mlirbc/Inputs/"

func input(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(inputs + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A unit is what a file holds.
type unit struct {
	op       *ir.Operation
	appendix asm.Appendix
}

func parse(data string) (u unit, err error) {
	file := source.NewFile("f", data)
	u.op, u.appendix, err = Parse(parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}), file, file.Whole())
	return u, err
}

func mustParse(t testing.TB, data string) unit {
	t.Helper()
	u, err := parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func (u unit) bytecode(version int) (string, error) {
	var out strings.Builder
	err := Write(&out, u.op, u.appendix, Options{Version: version})
	return out.String(), err
}

func (u unit) mustWrite(t testing.TB, version int) string {
	t.Helper()
	data, err := u.bytecode(version)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (u unit) text() string {
	text, _ := printer.New(printer.Options{Generic: true, DebugInfo: true}).AppendFile(nil, u.op, u.appendix)
	return string(text)
}

func (u unit) values() (values []*ir.Value) {
	for op := range u.op.PostOrder() {
		values = append(values, op.Results()...)
		for _, region := range op.Regions() {
			for b := range region.Blocks() {
				values = append(values, b.Args()...)
			}
		}
	}
	return values
}

// uses lists those of each value, as the number of the op and of its operand.
func (u unit) uses() (lists [][][2]int) {
	numbers := map[*ir.Operation]int{}
	for op := range u.op.PostOrder() {
		numbers[op] = len(numbers)
	}
	for _, v := range u.values() {
		var list [][2]int
		for use := range v.Uses() {
			list = append(list, [2]int{numbers[use.Owner()], use.Index()})
		}
		lists = append(lists, list)
	}
	return lists
}

func TestNumbers(t *testing.T) {
	for _, test := range []struct {
		n     uint64
		bytes string
	}{
		{0, "\x01"},
		{127, "\xFF"},
		{128, "\x02\x02"},
		{1<<14 - 1, "\xFE\xFF"},
		{1 << 14, "\x04\x00\x02"},
		{1<<56 - 1, "\x80\xFF\xFF\xFF\xFF\xFF\xFF\xFF"},
		{1 << 56, "\x00\x00\x00\x00\x00\x00\x00\x00\x01"},
		{1<<64 - 1, "\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"},
	} {
		var e encoder
		if e.uint(test.n); contents(&e) != test.bytes {
			t.Errorf("%d is written as %q, want %q", test.n, contents(&e), test.bytes)
		}
		for _, rest := range []string{"", strings.Repeat("\xFF", 8)} {
			if c := (cursor{data: test.bytes + rest}); c.uint() != test.n || c.left() != len(rest) {
				t.Errorf("%q is not read as %d", c.data, test.n)
			}
		}
	}
}

func TestOutline(t *testing.T) {
	data := input(t, "ops.6.mlirbc")
	dialects, texts := Outline(source.NewFile("f", data))
	if diff := cmp.Diff([]string{"arith", "builtin", "cf", "func", "memref", "nodot", "scf", "t"}, slices.Sorted(slices.Values(dialects))); diff != "" {
		t.Error(diff)
	}
	if !slices.Contains(texts, "t.kept") || !slices.Contains(texts, "#arith.overflow<nsw>") {
		t.Errorf("the texts are %q", texts)
	}
	if dialects, _ := Outline(source.NewFile("f", data[:100])); dialects != nil {
		t.Errorf("a truncated file has the dialects %q", dialects)
	}
}

func TestUsesAreInTheOrderOfTheProducer(t *testing.T) {
	want := mustParse(t, input(t, "uses.mlir")).uses()
	if diff := cmp.Diff(want, mustParse(t, input(t, "uses.mlirbc")).uses()); diff != "" {
		t.Error(diff)
	}
}

func TestSegmentSizes(t *testing.T) {
	for _, test := range []struct {
		sizes []int64
		bytes string
	}{
		{[]int64{0, 0}, "\x03"},
		{[]int64{1, 0}, "\x07\x01\x03"},
		{[]int64{1, 0, 0, 2}, "\x0B\x05\x09\x17"},
		{[]int64{1, 1, 3}, "\x0D\x03\x03\x07"},
	} {
		var e encoder
		if segmentSizes(&e, test.sizes); contents(&e) != test.bytes {
			t.Errorf("%v are written as %q, want %q", test.sizes, contents(&e), test.bytes)
		}
	}
}

func TestVersionsOfDialectsAreKept(t *testing.T) {
	u := mustParse(t, `"t.op"() : () -> ()`)
	u.appendix.Versions = map[string]string{"t": "\x05\x01"}
	if diff := cmp.Diff(u.appendix.Versions, mustParse(t, u.mustWrite(t, Version)).appendix.Versions); diff != "" {
		t.Error(diff)
	}
}

func TestInvalidIRIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`%0 = "t.def"() : () -> i1  module { "t.use"(%0) : (i1) -> () }`: "it uses a value that is out of its reach",
		`%0 = "arith.constant"() : () -> i1`:                             "it has no valid 'value'",
	} {
		if data, err := mustParse(t, text).bytecode(Version); data != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %d bytes and %v, want %q", text, len(data), err, want)
		}
	}
}

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// weights returns a module with a dense constant and a resource, of size bytes each.
func weights(t testing.TB, size int) unit {
	u := mustParse(t, `"t.op"() : () -> ()`)
	c, op := u.op.Context(), u.op.Region(0).Entry().First()
	data := bytes.Repeat([]byte("0123456789abcdef"), size/16)
	tensor := c.TensorType(ir.Shape{Dims: []int64{int64(size)}, Elem: c.IntType(8)}, nil)
	op.SetAttr("dense", c.DenseAttr(tensor, string(data)))
	op.SetAttr("resource", c.NewDenseResourceAttr(tensor, &ir.Resource{Name: "w", Alignment: 4096, Data: string(data)}))
	return u
}

func TestBulkDataIsNotCopied(t *testing.T) {
	const size = 8 << 20
	u := weights(t, size)
	data := u.mustWrite(t, Version)
	if at := strings.LastIndex(data, "0123456789abcdef") + 16 - size; at%4096 != 0 {
		t.Errorf("the resource is at offset %d, which is not aligned", at)
	}
	reading := allocated(func() { mustParse(t, data) })
	writing := allocated(func() { Write(struct{ io.Writer }{io.Discard}, u.op, u.appendix, Options{Version: Version}) })
	if reading > size/4 || writing > size/4 {
		t.Errorf("reading took %d bytes and writing %d", reading, writing)
	}
}

// A generator makes text with all kinds of regions, and uses before definitions.
type generator struct {
	*rand.Rand
	text  strings.Builder
	count int
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) attribute(depth int) string {
	if depth > 0 && g.IntN(2) == 0 {
		return fmt.Sprintf(g.pick("[%s, %s]", "{b = %s, a = %s}", `loc(fused<%s>[fused<%s>["x"]])`), g.attribute(depth-1), g.attribute(depth-1))
	}
	n := g.Int64() >> g.IntN(63)
	return fmt.Sprintf(g.pick("%d", "-%d : i99", `"%d"`, "@s::@s%d", "dense<%d> : vector<3xi64>", "array<i64: %d, 1>", "tensor<?x%dxf32>",
		"memref<%dxi1, 2>", "#t.a<%d>", "distinct[%d]<>", "affine_map<(d0) -> (d0 + %d)>", "%d.5 : f128", "dense_resource<r%d> : tensor<1xi8>"), n+1)
}

func (g *generator) location() string {
	return fmt.Sprintf(g.pick(` loc("f":%d:1)`, ` loc("n%d")`, ` loc(callsite("a" at "f":1:1 to %d:2))`, "// %d\n"), g.IntN(300))
}

func (g *generator) region(visible []string, depth int) {
	blocks := make([][][]string, 1+g.IntN(3)) // the arguments of each, and the results of its ops
	for b := range blocks {
		blocks[b] = make([][]string, 2+g.IntN(4))
		for i := range blocks[b] {
			for range g.IntN(3) {
				g.count++
				blocks[b][i] = append(blocks[b][i], fmt.Sprintf("%%v%d", g.count))
			}
			visible = slices.Concat(visible, blocks[b][i])
		}
	}
	types := func(n int) string { return strings.TrimSuffix(strings.Repeat("i8, ", n), ", ") }
	for b, block := range blocks {
		var args []string
		for _, name := range block[0] {
			args = append(args, name+": i8"+g.pick(g.location(), " loc(unknown)"))
		}
		fmt.Fprintf(&g.text, "^b%d(%s):\n", b, strings.Join(args, ", "))
		for _, results := range block[1:] {
			var operands []string
			for i := g.IntN(5); i > 0 && len(visible) > 0; i-- {
				operands = append(operands, g.pick(visible...))
			}
			if len(results) > 0 {
				g.text.WriteString(strings.Join(results, ", ") + " = ")
			}
			name := g.pick("t.a", "u.b", "t.", "builtin.module")
			fmt.Fprintf(&g.text, "%q(%s)", name, strings.Join(operands, ", "))
			if name != "builtin.module" && g.IntN(4) == 0 {
				fmt.Fprintf(&g.text, "[^b%d]", g.IntN(len(blocks)))
			}
			if depth > 0 && g.IntN(3) == 0 {
				g.text.WriteString(" ({}, {\n")
				if name == "builtin.module" {
					g.region(nil, depth-1)
				} else {
					g.region(visible, depth-1)
				}
				g.text.WriteString("})")
			}
			fmt.Fprintf(&g.text, " {t.x = %s} : (%s) -> (%s)%s\n", g.attribute(2), types(len(operands)), types(len(results)), g.location())
		}
	}
}

func TestRandomIRReadsBackTheSame(t *testing.T) {
	for seed := range uint64(70) {
		g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
		g.region(nil, 2)
		u := mustParse(t, `"t.root"() ({`+g.text.String()+"}) : () -> ()")
		for _, v := range u.values() {
			uses := slices.Collect(v.Uses())
			if g.IntN(2) == 0 {
				g.Shuffle(len(uses), func(i, j int) { uses[i], uses[j] = uses[j], uses[i] })
				prependUses(v, uses)
			}
		}
		version := int(seed % (Version + 1))
		again := mustParse(t, u.mustWrite(t, version))
		if diff := cmp.Diff(u.text(), again.text()); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
		if version >= withUseOrders && !slices.EqualFunc(u.uses(), again.uses(), slices.Equal) {
			t.Fatalf("seed %d: the uses are in another order", seed)
		}
	}
}

func TestNamesOfLocations(t *testing.T) {
	var text strings.Builder
	long := strings.Repeat("n", 1000)
	for i := range 5000 {
		name := [...]string{"", "often", long, fmt.Sprint("seldom", i%2500), fmt.Sprint("once", i)}[i%5]
		fmt.Fprintf(&text, "\"a.b\"() {name = %q} : () -> () loc(%[1]q(%[1]q:%d:1))\n", name, i)
	}
	u := mustParse(t, text.String())
	data := u.mustWrite(t, Version)
	if mustParse(t, data).text() != u.text() {
		t.Error("the locations read back differently")
	}
	if often, long := strings.Count(data, "often"), strings.Count(data, long); often > 5 || long != 1 {
		t.Errorf("a common name is written %d times, and a long one %d times", often, long)
	}
}
