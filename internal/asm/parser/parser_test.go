package parser_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func newParser() *parser.Parser {
	return parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true})
}

// The wanted texts are those of mlir-opt 22. An empty one is the input itself.
var attributes = []struct{ in, want string }{
	{"7", "7 : i64"},
	{"255 : i8", "-1 : i8"},
	{"0xFF : ui8", "255 : ui8"},
	{"1 : i1", "true"},
	{"-170141183460469231731687303715884105728 : si128", ""},
	{"2.5", "2.500000e+00 : f64"},
	{"0x7FC00000 : f32", ""},
	{"[1, 2.0, 3 : i32, [unit]]", "[1, 2.000000e+00, 3 : i32, [unit]]"},
	{`"a\n\"\\é"`, `"a\0A\22\\\C3\A9"`},
	{`"a" : i32`, ""},
	{`@a::@"b c"`, ""},
	{`{z, "a b" = 1, loc = i32, i32}`, `{"a b" = 1 : i64, i32, loc = i32, z}`},
	{"tensor <4 x ? x f32>", "tensor<4x?xf32>"},
	{"tensor<0xf32>", ""},
	{"tensor<*xcomplex<f32>>", ""},
	{"tensor<2xvector<[4]x2xi1>, \"enc\">", ""},
	{"memref<2xf32, affine_map<(i) -> (i)>, 0>", "memref<2xf32>"},
	{"memref<2xf32, strided<[-1], offset: ?>, 3>", ""},
	{"(i32) -> ((i1) -> (f16, none))", ""},
	{"tuple<>", ""},
	{`!foo.bar<"a>b", [1 -> 2], // c>`, ""},
	{`!foo<"bar">`, ""},
	{"#foo<bar<1>> : i32", "#foo.bar<1> : i32"},
	{"!pdl.range<value>", ""},
	{"dense<[[1, 1], [1, 1]]> : tensor<2x2xi8>", "dense<1> : tensor<2x2xi8>"},
	{"dense<[1, // one >\n 2]> : vector<2xindex>", "dense<[1, 2]> : vector<2xindex>"},
	{`dense<"0x05"> : tensor<3xi1>`, "dense<[true, false, true]> : tensor<3xi1>"},
	{"dense<(1, -2)> : tensor<9xcomplex<i8>>", "dense<(1,-2)> : tensor<9xcomplex<i8>>"},
	{`dense<["a", "b>"]> : tensor<2x!a.b>`, ""},
	{"dense<> : tensor<0xf32>", ""},
	{"dense<0> : tensor<100000x100000x100000xi8>", ""},
	{"sparse<[[0, 1], [1, 0]], [7, 8]> : tensor<2x2xi32>", ""},
	{"sparse<> : tensor<2xi32>", ""},
	{"array<i1: true, false>", ""},
	{"array<f32>", ""},
	{"[distinct[5]<1>, distinct[2]<>, distinct[5]<1>]", "[distinct[0]<1 : i64>, distinct[1]<>, distinct[0]<1 : i64>]"},
	{"affine_map<(i, j)[n] -> (n + j + 1 + i, i - (i floordiv 4) * 4, -(j * 2) ceildiv 2)>",
		"affine_map<(d0, d1)[s0] -> (d1 + s0 + d0 + 1, d0 mod 4, -d1)>"},
	{"affine_set<(i)[n] : (i <= n, i == 3)>", "affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 3 == 0)>"},
	{"affine_set<(fused) : (fused <= 3)>", "affine_set<(d0) : (-d0 + 3 >= 0)>"},
	{`loc(fused["a", unknown, fused["b", "a"]])`, `loc(fused["a", "b"])`},
	{`loc(callsite("f"("x":1:2 to :9) at fused<1>["y":3:4 to 5:6]))`, `loc(callsite("f"("x":1:2 to :9) at fused<1 : i64>["y":3:4 to 5:6]))`},
	{`loc(fused<loc(fused<{a}>["b"])>[fused<"c">["d"], "e"])`, ""},
}

func TestAttribute(t *testing.T) {
	p := newParser()
	for range 2 { // the second round meets the caches
		for _, test := range attributes {
			a, err := p.Attribute(test.in)
			if err != nil {
				t.Errorf("%s: %v", test.in, err)
				continue
			}
			want := test.want
			if want == "" {
				want = test.in
			}
			if diff := cmp.Diff(want, a.String()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", test.in, diff)
			}
		}
	}
}

// Lines, columns and messages are those of mlir-opt 22.
var faults = []struct{ in, want string }{
	{`"a.b"() : () -> tensor<4xf32`, "1:28: error: expected '>' in tensor type"},
	{"\"a.b\"() // c\n\n\"a.c\"() : () -> ()", "1:8: error: expected ':' followed by operation type"},
	{`"a.b"() {a = } : () -> ()`, "1:13: error: expected attribute value"},
	{`"a.b"() {a = 256 : i8} : () -> ()`, "1:14: error: integer constant out of range for attribute"},
	{`"a.b"() {a, a} : () -> ()`, "1:13: error: duplicate key 'a' in dictionary attribute"},
	{`"a.b"() {a = "\q"} : () -> ()`, "1:15: error: unknown escape in string literal"},
	{`"a.b"() {a = #b} : () -> ()`, "1:16: error: undefined symbol alias id 'b'"},
	{`"a.b"() : (i32) -> ()`, "1:11: error: expected 0 operand types but had 1"},
	{`"a.b"() : i32`, "1:11: error: expected function type"},
	{`"a.b"(%x) : (i32) -> ()`, "1:7: error: use of undeclared SSA value name"},
	{`"a.b"(%x,) : (i32) -> ()`, "1:10: error: expected SSA operand"},
	{`%a, %b = "a.b"() : () -> i32`, "1:1: error: operation defines 1 results but was provided 2 to bind"},
	{"%a = \"a.b\"() : () -> i32\n%a = \"a.b\"() : () -> i32", "2:1: error: redefinition of SSA value '%a'"},
	{"%a = \"a.b\"() : () -> i32\n\"a.b\"(%a#1) : (i32) -> ()", "2:7: error: reference to invalid result number"},
	{"\"a.b\"(%a) : (i1) -> ()\n%a = \"a.b\"() : () -> i32", "2:1: error: definition of SSA value '%a#0' has type 'i32'"},
	{`"a.b"() ({ "a.br"()[^b] : () -> () }) : () -> ()`, "1:21: error: reference to an undefined block"},
	{`"a.b"() : () -> () loc(#later)`, "1:24: error: operation location alias was never defined"},
	{`#m = affine_map<(i) -> (i * i)>`, "1:27: error: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic"},
	{`#a = [1, tuple<i32,>]`, "1:20: error: expected non-function type"},
	{`#a = dense<1> : tensor<?xi32>`, "1:6: error: elements literal type must have static shape"},
	{`#a = dense_resource<a> : i32`, "1:24: error: `dense_resource` expected a shaped type"},
	{`#a = [memref<4xf32, 1, 2>]`, "1:25: error: multiple memory spaces specified in memref type"},
	{`#a = [2.5 : i32]`, "1:16: error: floating point value not valid for specified type"},
	{`#a = array<i32: x>`, "1:17: error: expected integer literal"},
	{`#a = [distinct[1]<1>, distinct[1]<2>]`, "1:23: error: referenced attribute does not match previous definition: 1 : i64"},
	{`!a = vector<[?]xf32>`, "1:14: error: invalid dimension"},
	{`!a = tensor<4f32>`, "1:14: error: expected 'x' in dimension list"},
	{`#a = loc(fused<1 2>["a"])`, "1:17: error: expected '>' after fused location metadata"},
}

func TestErrors(t *testing.T) {
	p := newParser()
	for _, test := range faults {
		_, err := p.Parse("f", test.in)
		if diff := cmp.Diff("f:"+test.want, fmt.Sprint(err)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.in, diff)
		}
	}
}

// Each first line is cached by a guess at its text, with which the second line starts.
func TestKnownTextThatGoesOn(t *testing.T) {
	for _, test := range []struct{ first, second, want string }{
		{`"a.b"() : () -> () // c`, `"a.b"() : () -> () // c loc("d")`, `"a.b"() : () -> ()`},
		{`"a.b"() {x = #a.b} : () -> ()`, "\"a.b\"() {x = #a.b\n: i8} : () -> ()", `"a.b"() {x = #a.b : i8} : () -> ()`},
		{`"a.b"() {x = !a.b} : () -> ()`, `"a.b"() {x = !a.b<c>} : () -> ()`, `"a.b"() {x = !a.b<c>} : () -> ()`},
		{`"a.b"() {x = !a.b<">">} : () -> ()`, `"a.b"() {x = !a.b<">>">} : () -> ()`, `"a.b"() {x = !a.b<">>">} : () -> ()`},
		{`"a.b"() {x = {y}} : () -> ()`, `"a.b"() {x = {y}, z} : () -> ()`, `"a.b"() {x = {y}, z} : () -> ()`},
	} {
		module, err := newParser().Parse("f", test.first+"\n"+test.second+"\n")
		if err != nil {
			t.Errorf("%s: %v", test.second, err)
			continue
		}
		if diff := cmp.Diff(test.want, strings.TrimSpace(module.Region(0).Entry().Last().String())); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.second, diff)
		}
	}
}

func TestAliasesDoNotOutliveTheirFile(t *testing.T) {
	p := newParser()
	for _, value := range []string{"1 : i8", "2 : i8"} {
		module, err := p.Parse("f", "#a = "+value+"\n\"a.b\"() {x = #a} : () -> ()")
		if err != nil {
			t.Fatal(err)
		}
		if got := module.Region(0).Entry().First().Attr("x").String(); got != value {
			t.Errorf("got %s, want %s", got, value)
		}
	}
}

func TestLimits(t *testing.T) {
	const maxDepth = 10_000
	nest := func(open, core, close string, n int) string {
		return strings.Repeat(open, n) + core + strings.Repeat(close, n)
	}
	for name, text := range map[string]func(n int) string{
		"arrays":    func(n int) string { return "#a = " + nest("[", "", "]", n) },
		"tuples":    func(n int) string { return "!a = " + nest("tuple<", "", ">", n) },
		"negations": func(n int) string { return "#a = affine_map<(i) -> (" + nest("-", "i", "", n) + ")>" },
		"functions": func(n int) string { return "!a = " + nest("(", "", ") -> i1", n) },
		"metadata":  func(n int) string { return "#a = " + nest("loc(fused<", "1", ">[])", n) },
		"regions":   func(n int) string { return nest(`"a.b"() ({`, "", "}) : () -> ()", n) },
	} {
		if _, err := newParser().Parse("f", text(maxDepth/2)); err != nil {
			t.Errorf("%s within the limit: %.200v", name, err)
		}
		if _, err := newParser().Parse("f", text(100*maxDepth)); !strings.Contains(fmt.Sprint(err), "deeper than the limit") {
			t.Errorf("%s past the limit: %.200v", name, err)
		}
	}

	// Outside loc(...) there is no metadata to descend into.
	for opening, want := range map[string]string{
		"affine_map<fused<": "f:1:17: error: expected '(' in dimensional identifier list",
		"loc<fused<":        "f:1:9: error: expected '(' in location",
	} {
		_, err := newParser().Parse("f", "#a = "+strings.Repeat(opening, 2*maxDepth))
		if diff := cmp.Diff(want, fmt.Sprint(err)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", opening, diff)
		}
	}

	for _, twice := range []string{"[#a%d, #a%[1]d]", "loc(callsite(#a%d at #a%[1]d))"} {
		doubling := "#a0 = loc(unknown)\n"
		for i := range 60 {
			doubling += fmt.Sprintf("#a%d = %s\n", i+1, fmt.Sprintf(twice, i))
		}
		if _, err := newParser().Parse("f", doubling); !strings.Contains(fmt.Sprint(err), "larger than the limit") {
			t.Errorf("aliases that double: %v", err)
		}
	}

	if _, err := newParser().Attribute(strings.Repeat("7", 4_000_000) + " : i16000000"); !strings.Contains(fmt.Sprint(err), "digits") {
		t.Errorf("a huge decimal integer: %.200v", err)
	}
}

// A damaged attribute gets a located error that names no part of the grammar,
// or else its text reads back as itself.
func TestDamagedAttributes(t *testing.T) {
	p, random := newParser(), rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := attributes[random.IntN(len(attributes))].in
		other := attributes[random.IntN(len(attributes))].in
		at, from := random.IntN(len(text)), random.IntN(len(other))
		text = text[:at] + other[from:min(len(other), from+random.IntN(4))] + text[min(len(text), at+random.IntN(4)):]

		a, err := p.Attribute(text)
		if err != nil {
			if d := source.Diagnostics(err)[0]; d.Pos.Line == 0 || strings.Contains(d.Message, "Syntax") || d.Message == "unexpected token" {
				t.Errorf("%s: %v", text, err)
			}
			continue
		}
		if again, err := p.Attribute(a.String()); err != nil || again.String() != a.String() {
			t.Errorf("%s reads as %s, which reads as %v (%v)", text, a, again, err)
		}
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"dense<[" + strings.Repeat("1, ", 99) + "1]> : tensor<100xi16777215>": "take more than the limit of 64 MiB",
		"[" + strings.Repeat("1 : i16777215, ", 99) + "1]":                    "take more than the limit of 64 MiB",
		"affine_map<(i) -> (i" + strings.Repeat(" + i mod 2", 300_000) + ")>": "longer than the limit of 1000000 tokens",
	} {
		if _, err := newParser().Attribute(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestPositionOfAMuchSharedLocation(t *testing.T) {
	text := "#l0 = loc(\"name\")\n"
	for i := range 22 {
		text += fmt.Sprintf("#l%d = loc(fused[\"a\"(#l%d), \"b\"(#l%[2]d)])\n", i+1, i)
	}
	module, err := newParser().Parse("f", text+`module {} loc(fused[#l22, "g.c":3:4])`)
	if err != nil {
		t.Fatal(err)
	}
	if got := module.Position().String(); got != "g.c:3:4" {
		t.Errorf("got %s, want g.c:3:4", got)
	}
}
