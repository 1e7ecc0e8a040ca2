package parser_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/ir"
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

// flow returns some pieces' worth of ops that use recent and distant values, also from regions.
func flow(random *rand.Rand) (lines []string) {
	for i := range 3000 {
		earlier := func(reach int) string {
			if n := i - 1 - random.IntN(reach); n >= 0 {
				return fmt.Sprintf("%%%d#%d", n, random.IntN(2))
			}
			return "%arg"
		}
		region := ""
		if random.IntN(8) == 0 {
			region = fmt.Sprintf(" ({\n    %%inner = \"a.b\"(%s) : (i32) -> i32\n  })", earlier(20))
		}
		lines = append(lines, fmt.Sprintf("  %%%d:2 = \"a.b\"(%s, %s)%s : (i32, i32) -> (i32, i32)\n", i, earlier(4), earlier(4000), region))
	}
	return lines
}

// usesIn lists the uses of each result, in the order that a rewrite would meet them.
func usesIn(root *ir.Operation) (uses []string) {
	root.Walk(func(op *ir.Operation) bool {
		for _, v := range op.Results() {
			for use := range v.Uses() {
				uses = append(uses, fmt.Sprint(op.Position(), v.Index(), use.Owner().Position(), use.Index()))
			}
		}
		return true
	})
	return uses
}

func TestThreadsReadALongBlockTheSame(t *testing.T) {
	inRegion := func(op string) string { return `"a.f"() ({ ` + op + ` }) : () -> ()` }
	for name, c := range map[string]struct {
		line  string
		fails bool
	}{
		"nothing":                    {},
		"a forward use":              {line: `"a.b"(%2999#1) : (i32) -> ()`},
		"a distinct":                 {line: `"a.b"() {d = distinct[0]<>} : () -> ()`},
		"a new block":                {line: "\"a.br\"()[^next] : () -> ()\n^next:"},
		"an undefined use":           {line: `"a.b"(%none) : (i32) -> ()`, fails: true},
		"another type":               {line: `"a.b"(%0) : (f32) -> ()`, fails: true},
		"a result too many":          {line: `"a.b"(%0#2) : (i32) -> ()`, fails: true},
		"a redefinition":             {line: `%0 = "a.b"() : () -> i32`, fails: true},
		"a redefinition in a region": {line: inRegion(`%0 = "a.b"() : () -> i32`), fails: true},
		"a name for later regions":   {line: `%inner = "a.b"() : () -> i32`, fails: true},
		"an argument that is taken":  {line: `func.func @f(%0: i32) { return }`, fails: true},
		"a use that a region ends":   {line: `"a.b"(%inner) : (i32) -> ()`},
	} {
		for seed := range uint64(2) {
			random := rand.New(rand.NewPCG(seed, 0))
			lines := slices.Insert(flow(random), 1000+random.IntN(1500), "  "+c.line+"\n")
			text := "\"a.f\"() ({\n^entry(%arg: i32):\n" + strings.Join(lines, "") + "}) : () -> ()\n"
			read := func(threads bool) []string {
				op, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true, Threads: threads}).Parse("in", text)
				if (err != nil) != c.fails {
					t.Fatalf("%s: with threads %v, the error is %v", name, threads, err)
				}
				if err != nil {
					return []string{err.Error()}
				}
				return append(usesIn(op), string(printer.New(printer.Options{DebugInfo: true, Generic: true}).Append(nil, op)))
			}
			if diff := cmp.Diff(read(false), read(true)); diff != "" {
				t.Errorf("%s, seed %d (-alone +with threads):\n%.1000s", name, seed, diff)
			}
		}
	}
}

// The type of a.sized is as wide as the constant that is its operand.
func TestThreadsShowHooksWhatDefinesAnOperand(t *testing.T) {
	infer := func(s *ir.OpState) ([]ir.Type, error) {
		width := s.Operands[0].Constant().(*ir.IntegerAttr)
		return []ir.Type{s.Name.Context().IntType(int(width.Int64()))}, nil
	}
	parse := func(p ir.OpParser, s *ir.OpState) {
		ref := p.Operand()
		p.Expect(":")
		s.Operands = append(s.Operands, p.Resolve(ref, p.Type()))
		s.Types, _ = infer(s)
	}
	text := "%w = arith.constant 7 : i32\n" + strings.Repeat("a.sized %w : i32\n", 5000)
	for name, def := range map[string]ir.OpDef{
		"inference": {Format: "$width attr-dict `:` type($width)", InferTypes: infer},
		"a parser":  {Parse: parse, Print: func(ir.OpPrinter, *ir.Operation) {}},
	} {
		def.Name, def.Operands, def.Results = "a.sized", []ir.Group{{Name: "width"}}, []ir.Group{{Name: "result"}}
		c := dialects.NewContext()
		c.Register("a", func(*ir.Context) *ir.Dialect { return &ir.Dialect{Ops: []*ir.OpDef{&def}} })
		module, err := parser.New(c, parser.Options{Threads: true}).Parse("in", text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for op := range module.Region(0).Entry().Ops() {
			if got := op.Result(0).Type(); op.Is("a.sized") && got != c.IntType(7) {
				t.Fatalf("%s: the op at %v has type %v, want i7", name, op.Position(), got)
			}
		}
	}
}

// Without indentation, a guess may cut a region, and so may one in each region below it.
func TestThreadsDoNotReadANestOnceForEachLevel(t *testing.T) {
	const levels, ops = 8, 12_000
	var count atomic.Int64
	def := &ir.OpDef{
		Name:  "a.counted_whenever_read",
		Parse: func(ir.OpParser, *ir.OpState) { count.Add(1) },
		Print: func(ir.OpPrinter, *ir.Operation) {},
	}
	c := dialects.NewContext()
	c.Register("a", func(*ir.Context) *ir.Dialect { return &ir.Dialect{Ops: []*ir.OpDef{def}} })
	text := strings.Repeat(strings.Repeat(def.Name+"\n", ops)+"module {\n", levels) + strings.Repeat("}\n", levels)
	if _, err := parser.New(c, parser.Options{Threads: true}).Parse("in", text); err != nil {
		t.Fatal(err)
	}
	// Each core may lose a piece at each level.
	if got, most := int(count.Load()), levels*(ops+1000*runtime.GOMAXPROCS(0)); got > most {
		t.Errorf("%d ops were read, want at most %d", got, most)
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
