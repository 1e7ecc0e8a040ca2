package passes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/ir"
)

func outline(p *Pipeline) string {
	var parts []string
	for _, s := range p.steps {
		var nested []string
		for _, q := range s.nested {
			nested = append(nested, outline(q))
		}
		parts = append(parts, s.pass.Name+strings.Join(nested, "|"))
	}
	return p.anchor + "(" + strings.Join(parts, ",") + ")"
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"builtin.module()":                     "builtin.module()",
		" any( cse ,\n canonicalize{ } ) ":     "(cse,canonicalize)",
		"m(f(cse),g(cse),f(symbol-dce),cse)":   "m(f(cse,symbol-dce)|g(cse),cse)",
		"m(f(cse),any(cse),any(cse))":          "m(f(cse),(cse),(cse))",
		"m(canonicalize{top-down},cse)":        "m(canonicalize,cse)",
		"m(apply-patterns{roots={a,'b)'},c})":  "m(apply-patterns)",
		"cse":                                  "error: expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
		"m(cse,canonicalise)":                  "--pass-pipeline:1:7: error: 'canonicalise' does not refer to a registered pass or pass pipeline; did you mean 'canonicalize'?",
		"m(cse,)":                              "--pass-pipeline:1:7: error: '' does not refer to a registered pass or pass pipeline",
		"m(cse))":                              "--pass-pipeline:1:6: error: encountered extra closing ')' creating unbalanced parentheses while parsing pipeline",
		"m(f(cse)":                             "--pass-pipeline:1:8: error: encountered unbalanced parentheses while parsing pipeline",
		"m(f(cse) cse)":                        "--pass-pipeline:1:10: error: expected ',' after parsing pipeline",
		"m(cse{)":                              "--pass-pipeline:1:7: error: missing closing '}' while processing pass options",
		"m(canonicalize{topdown=1})":           "--pass-pipeline:1:3: error: failed to add `canonicalize` with options `topdown=1`: no such option topdown; did you mean 'top-down'?",
		"m(canonicalize{region-simplify=all})": "--pass-pipeline:1:3: error: failed to add `canonicalize` with options `region-simplify=all`: for the --region-simplify option: cannot find option named 'all'; the choices are disabled, normal, aggressive",
	} {
		var got string
		if p, err := Parse(text); err != nil {
			got = err.Error()
		} else {
			got = outline(p)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

func TestNewNestsPassesOnFunctions(t *testing.T) {
	p, err := New(Spec{Name: "cse"}, Spec{"test-strict-pattern-driver", "strictness=ExistingOps"})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("(cse,func.func(test-strict-pattern-driver))", outline(p)); diff != "" {
		t.Error(diff)
	}
}

func TestOptions(t *testing.T) {
	r := DefaultRewriting()
	var options OptionSet
	r.declare(&options)
	if err := options.parse(`top-down fold=0 max-rewrites=0x10 roots="a b",c roots={d,e} driver=walk`); err != nil {
		t.Fatal(err)
	}
	want := DefaultRewriting()
	want.Config.TopDown, want.Config.Fold, want.Config.MaxRewrites = true, false, 16
	want.Roots, want.Driver = []string{"a b", "c", "d", "e"}, Walk
	if diff := cmp.Diff(want, r); diff != "" {
		t.Error(diff)
	}
}

func TestThreadsDoNotShow(t *testing.T) {
	var input strings.Builder
	for i := range 200 {
		fmt.Fprintf(&input, `func.func @f%d(%%a: i32) -> i32 {
			%%0 = arith.constant %d : i32
			%%1 = arith.muli %%a, %%0 : i32
			%%2 = arith.muli %%0, %%a : i32
			%%3 = arith.subi %%1, %%2 : i32
			"test.insert_same_op"(%%1) : (i32) -> ()
			%%4 = call @f0(%%1) : (i32) -> i32
			return %%3 : i32
		}`, i, i%3)
	}
	for _, text := range []string{
		"builtin.module(cse,canonicalize)",
		"builtin.module(func.func(test-strict-pattern-driver,canonicalize{max-iterations=1},print-op-stats,symbol-dce))",
	} {
		p, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		run := func(threads int) string {
			op, err := parser.New(dialects.NewContext(), parser.Options{}).Parse("input", input.String())
			if err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			m := NewManager()
			m.Dump.AfterAll, m.Observers = true, observe.New(observe.Options{Lint: true}, m.Library, false)
			err = m.Run(t.Context(), p, op, Output{&out, &out, func(d *ir.Diagnostic) { fmt.Fprintln(&out, d) }}, threads)
			return fmt.Sprintf("%s%v\n%s", &out, err, printer.New(printer.Options{DebugInfo: true}).Append(nil, op))
		}
		if diff := cmp.Diff(run(1), run(4)); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}
