package parser_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// withLoaded returns a parser for which the types and attributes of the dialect "l" keep their text.
func withLoaded(options parser.Options) *parser.Parser {
	c := dialects.NewContext()
	c.Register("l", func(*ir.Context) *ir.Dialect { return &ir.Dialect{AllowUnknownEntities: true} })
	options.AllowUnregistered = true
	return parser.New(c, options)
}

func TestBlanksInKeptText(t *testing.T) {
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{"!l.t<(i8,i8)>", "!l.t< ( i8 , i8 ) >", true},
		{"!l.t<a=1:b->c>", "!l<t <a = 1 : b -> c>>", true},
		{"!l.t<4x?x[2]xi8>", "!l.t<4 x ? x [2] x i8>", true},
		{"!l.t<a b>", "!l.t<a // c\r\n\tb>", true},
		{"!l.t<@a::@b>", `!l.t<@"a" :: @b>`, true},
		{"!l.t<!l.t<1>>", "!l.t<!l<t< 1>>>", true},
		{"!l.t<a b>", "!l.t<ab>", false},
		{"!l.t<1 2>", "!l.t<12>", false},
		{"!l.t<x y>", "!l.t<xy>", false},
		{"!l.t<max 1>", "!l.t<max1>", false},
		{`!l.t<"\" ,">`, `!l.t<"\",">`, false},
		{"!l.t<@a, b>", "!l.t<, @a b>", false},
		{"!unknown.t<a,b>", "!unknown.t<a, b>", false},
	} {
		p := withLoaded(parser.Options{})
		a, errA := p.Type(test.a)
		b, errB := p.Type(test.b)
		if errA != nil || errB != nil || (a == b) != test.same {
			t.Errorf("%s == %s is %t (%v, %v), want %t", test.a, test.b, a == b, errA, errB, test.same)
		}
	}
}

// A text of 60 lines stands for 2^60 leaves.
func TestSharedPartsStayShared(t *testing.T) {
	for _, node := range []string{"#unknown.n<%s, %[1]s>", "#l.n<%s, %[1]s>", "#l.n<[%s], {a = %[1]s}>", "[#l.a<%s>, #l.b<%[1]s>]"} {
		text := "#n0 = distinct[0]<>\n"
		for i := range 60 {
			text += fmt.Sprintf("#n%d = %s\n", i+1, fmt.Sprintf(node, fmt.Sprint("#n", i)))
		}
		p := withLoaded(parser.Options{})
		op, err := p.Parse("f", text+`"a.b"() {a = #n60} : () -> ()`)
		if err != nil {
			t.Fatalf("%s: %v", node, err)
		}
		printed := string(printer.New(printer.Options{}).Append(nil, op))
		if len(printed) > 100_000 {
			t.Errorf("%s: printed %d bytes", node, len(printed))
		}
		again, err := p.Parse("printed", printed)
		if err != nil {
			t.Fatalf("%s: %v", node, err)
		}
		if diff := cmp.Diff(printed, string(printer.New(printer.Options{}).Append(nil, again))); diff != "" {
			t.Errorf("%s reads back as other IR (-want +got):\n%s", node, diff)
		}
		if s := op.Region(0).Entry().First().Attr("a").String(); !strings.Contains(s, "<...>") {
			t.Errorf("%s: String gave %.100s, want it abridged", node, s)
		}
		if err := printer.New(printer.Options{LocalScope: true}).Print(io.Discard, op); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s: with local scope, got the error %v, want one about the limit", node, err)
		}
	}
}

func TestKeptTextIsLinted(t *testing.T) {
	for text, want := range map[string]int{
		"#u.a<#m>": 1, "#u.a<distinct[1]<>>": 1, "#u.a<dense_resource<r>>": 1, "#u.a<loc(#here)>": 1,
		`#u.a<"#m", @f, distinct, loc("a")>`: 0, "#l.a<#m, distinct[1]<>>": 0,
	} {
		got := 0
		p := withLoaded(parser.Options{Lint: func(d *ir.Diagnostic) { got += strings.Count(d.Message, "MLIR 22 miscompiles") }})
		if _, err := p.Parse("f", "#m = 1\n#here = loc(\"a\")\n#x = "+text); err != nil || got != want {
			t.Errorf("%s: got %d warnings and %v, want %d", text, got, err, want)
		}
	}
}

func TestKeptTextOnAllCores(t *testing.T) {
	var text strings.Builder
	text.WriteString("#m = #u.leaf<distinct[9]<>>\n")
	for i := range 6000 {
		spelling, alias := "a,b", "#m"
		if i == 3000 {
			spelling = "a, b"
		} else if i == 5000 {
			alias = "#later"
		}
		fmt.Fprintf(&text, "func.func @f%d(%%a: !l.t<%s>, %%b: !u.t<%s>) {\n  return\n}\n", i, spelling, alias)
	}
	text.WriteString("#later = 1\n")

	var outputs [2]strings.Builder
	for i, threads := range []bool{false, true} {
		file := source.NewFile("f", text.String())
		op, appendix, err := withLoaded(parser.Options{Threads: threads}).ParseRange(file, 0, text.Len())
		if err == nil {
			writer := printer.New(printer.Options{})
			if threads {
				writer.UseThreads()
			}
			err = writer.PrintFile(&outputs[i], op, appendix)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if got := outputs[1].String(); got != outputs[0].String() || strings.Count(got, "!l.t<a, b>") != 6000 || strings.Count(got, "!u.t<#leaf>") != 5999 {
		t.Errorf("with threads, got:\n%.500s", got)
	}
}

func TestDeepKeptTextIsRefused(t *testing.T) {
	for open, close := range map[string]string{"#u<distinct[0]<": ">>", "#l<": ">"} {
		_, err := withLoaded(parser.Options{}).Attribute(strings.Repeat(open, 2000) + strings.Repeat(close, 2000))
		if err == nil || !strings.Contains(err.Error(), "than the limit") {
			t.Errorf("%s: got %v, want an error about the depth", open, err)
		}
	}
}

// Only what references hold goes from a file of patterns to the output.
func TestPatternsCannotLoseResources(t *testing.T) {
	for owner, want := range map[string]string{"builtin": "no dense_resource<...> names it", "u": "only its C++ knows what names them"} {
		text := `"a.b"() {a = #u.a<key>} : () -> () {-# dialect_resources: {` + owner + `: {key: "0x0100000001"}} #-}`
		if _, err := withLoaded(parser.Options{Patterns: true}).Parse("f", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", owner, err, want)
		}
	}
}
