package parser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
)

// holders returns some pieces' worth of ops that hold a region.
func holders(name string) string {
	var text strings.Builder
	for i := range 600 {
		fmt.Fprintf(&text, "\"a.f\"() ({\n  %%0 = \"a.%s\"() {n = %d, m = #early} : () -> i32 loc(#late)\n}) : () -> ()\n", name, i)
	}
	return text.String()
}

func TestThreadsReadTheSame(t *testing.T) {
	holder := func(body string) string { return "\"a.f\"() ({\n" + body + "\n}) : () -> ()\n" }
	use, define := holder(`"a.use"(%x) : (i32) -> ()`), "%x = \"a.def\"() : () -> i32\n"
	distinct, resource := holder(`"a.b"() {d = distinct[0]<>} : () -> ()`), holder(`"a.b"() {r = dense_resource<r> : tensor<1xi8>} : () -> ()`)
	for name, c := range map[string]struct {
		first, second string
		fails         bool
	}{
		"nothing":          {},
		"a use":            {first: define, second: use},
		"a forward use":    {first: use, second: define},
		"an undefined use": {first: use, fails: true},
		"a redefinition":   {first: define, second: holder(define), fails: true},
		"a wrong guess":    {first: holder(holders("nested"))},
		"an alias":         {first: "!t = i32\n", second: holder(`"a.b"() : () -> !t`)},
		"a distinct":       {first: distinct, second: distinct},
		"a resource":       {first: resource, second: resource + `{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}` + "\n"},
		"a branch":         {first: "\"a.br\"()[^nowhere] : () -> ()\n", fails: true},
		"two errors":       {first: holder("?"), second: holder("!"), fails: true},
	} {
		text := "#early = 1\n" + holders("a") + c.first + holders("b") + c.second + holders("c") + "#late = loc(\"late\")\n"
		read := func(threads bool) string {
			op, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true, Threads: threads}).Parse("in", text)
			if (err != nil) != c.fails {
				t.Fatalf("%s: with threads %v, the error is %v", name, threads, err)
			}
			if err != nil {
				return err.Error()
			}
			return string(printer.New(printer.Options{DebugInfo: true}).Append(nil, op))
		}
		if read(true) != read(false) {
			t.Errorf("%s: threads change the result", name)
		}
	}
}

// The helper starts in the middle of the text, where it may take anything for a literal.
func TestThreadsDecodeTheSameWeights(t *testing.T) {
	constant := func(digits string) string {
		return fmt.Sprintf("\"a.b\"() {w = dense<\"0x%s\"> : tensor<%dxi8>} : () -> ()\n", digits, len(digits)/2)
	}
	digits := func(i int) string { return fmt.Sprintf("%04X", i) + strings.Repeat("aB", 200_000) }
	for name, c := range map[string]struct {
		last  string
		fails bool
	}{
		"a constant":    {last: constant(digits(99))},
		"a comment":     {last: "// \"0x" + digits(98) + "\n" + constant(digits(99))},
		"a string":      {last: "\"a.b\"() {s = \"\\\"0x" + digits(98) + "\"} : () -> ()\n"},
		"a wrong digit": {last: constant(digits(99) + "0G"), fails: true},
		"an escape":     {last: constant(digits(99) + `\"`), fails: true},
	} {
		var text strings.Builder
		for i := range 12 {
			text.WriteString(constant(digits(i)))
		}
		read := func(threads bool) string {
			op, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true, Threads: threads}).Parse("in", text.String()+c.last)
			if (err != nil) != c.fails {
				t.Fatalf("%s: with threads %v, the error is %.200v", name, threads, err)
			}
			if err != nil {
				return err.Error()
			}
			return string(printer.New(printer.Options{}).Append(nil, op))
		}
		if read(true) != read(false) {
			t.Errorf("%s: threads change the result", name)
		}
	}
}
