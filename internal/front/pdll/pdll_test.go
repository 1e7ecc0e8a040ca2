package pdll

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/native/std"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

const (
	litTests = "../../../test/lit/pdll"
	shop     = `#include "shop.td" `
	standard = `#include "pdl-opt/std.pdll" `
)

func compile(name, text string) (unit *Unit, warnings []*ir.Diagnostic, err error) {
	c := dialects.NewContext()
	loader := ods.NewLoader(c, native.New(c, call.Natives{}), tablegen.Options{Finder: source.Finder{IncludeDirs: []string{litTests + "/Inputs"}}})
	unit, err = Compile(source.NewFile(name, text), loader, Options{Warn: func(d *ir.Diagnostic) { warnings = append(warnings, d) }})
	return unit, warnings, err
}

// In each text, § marks the place of the error.
func TestErrors(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{`§let x;`, "expected top-level declaration, such as a `Pattern`"},
		{`Pattern => erase op<>; §;`, "expected top-level declaration, such as a `Pattern`"},
		{`§/* no */`, "unexpected character; a comment starts with `//`"},
		{`Pattern §é`, "unexpected character U+00E9 'é'"},
		{"Rewrite R() §\"a\n\";", `expected '"' in string literal`},
		{`Rewrite R() §[{ a;`, "expected '}]' in string literal"},
		{`Rewrite R() "§\q";`, "unknown escape in string literal"},
		{`§#define X`, "unknown directive `#define`"},
		{`§#include x`, "expected string file name after `include` directive"},
		{`#include §"a.h"`, "expected include filename to end with `.pdll` or `.td`"},
		{`#include §"none.pdll"`, "unable to open include file `none.pdll`; give the folder that it is in with -I"},

		{`Pattern P §;`, "expected `{` or `=>` to start pattern body"},
		{`Pattern { erase op<> §}`, "expected `;` after statement"},
		{`Pattern { erase op<>; §`, "expected expression"},
		{`Pattern => erase op<a.b>(x: Value §"(expected ");`, "expected `)` after operation operand list"},
		{`Pattern => erase op<a.b>(x: Value, §);`, "expected expression"},
		{`Pattern => erase op<a§>;`, "expected `.` after dialect namespace"},
		{`Pattern => erase op<a.§>;`, "expected operation name after dialect namespace"},
		{`Pattern => erase op<> {§};`, "expected identifier or string attribute name"},
		{`Pattern => erase op<> -> §t;`, "expected `(` before operation result type list"},
		{`Pattern => erase _§;`, "expected `:` after `_` variable"},
		{`Pattern => erase x: [Op§;`, "expected `]` after constraint list"},
		{`Pattern => replace op<> with (§);`, "expected at least one replacement value, consider using `erase` if no replacement values are desired"},
		{`Pattern => rewrite op<> with §erase;`, "expected `{` to start rewrite body"},
		{`Pattern { Constraint C()§; }`, "external declarations must be declared in global scope"},
		{`Constraint C(x §Value);`, "expected `:` before argument constraint"},
		{`§Constraint (x: Value);`, "expected identifier name"},

		{`Pattern with benefit(§32768) => erase op<>;`, "expected pattern benefit to fit within a 16-bit integer; the greatest is 32767"},
		{`Pattern with benefit(1), §benefit(2) => erase op<>;`, "pattern benefit has already been specified"},
		{`Pattern with §speed => erase op<>;`, "unknown pattern metadata"},
		{`§Pattern { op<>; }`, "expected Pattern body to terminate with an operation rewrite statement, such as `erase`"},
		{`Pattern { erase op<>; §op<>; }`, "Pattern body was terminated by an operation rewrite statement, but found trailing statements"},
		{`Pattern { §return op<>; }`, "`return` statements are only permitted within a `Constraint` or `Rewrite` body"},
		{`Constraint C(o: Op) { §erase o; }`, "`erase` cannot be used within a Constraint"},
		{`Rewrite R() -> Op { §}`, "missing return in a `Rewrite` expected to return `Op`"},
		{`Rewrite R() -> (§only: Op);`, "cannot create a single-element tuple with an element label"},
		{`Constraint Loops(x: Value) => §Loops(x);`, "undefined reference to `Loops`"},

		{`Pattern { let root: Op; erase §rot; }`, "undefined reference to `rot`; did you mean 'root'?"},
		{standard + `Pattern => erase op<>(_: §HasOneUser);`, "unknown reference to constraint `HasOneUser`; did you mean 'HasOneUse'?"},
		{`Pattern => erase op<>(x: Value, §x: Value);`, "`x` has already been defined"},
		{`Pattern { let §x; }`, "unable to infer type for variable `x`"},
		{`Pattern { let x: [Op<a.b>, §Op<a.c>]; }`, "constraint type `Op<a.c>` is incompatible with the previously inferred type `Op<a.b>`"},
		{`Pattern { let x: ValueRange<§t: Type>; }`, "expected expression of `TypeRange` in type constraint"},
		{`Pattern { let x: §Value<_: Type> = op<>; }`, "type constraints are not permitted on variables with initializers"},
		{`Pattern { let t = (a = op<>, §a = op<>); }`, "duplicate tuple element label `a`"},
		{`Pattern { let t = (first = op<a.b>); erase §t.frist; }`, "invalid member access `frist` on expression of type `Tuple<first: Op<a.b>>`; did you mean 'first'?"},
		{`Pattern => erase op<>(§op<a.b>.result);`, "invalid member access `result` on expression of type `Op<a.b>`; results have names once the op's .td file is included"},
		{`Pattern => erase op<>(§op<>.99999999999);`, "invalid member access `99999999999` on expression of type `Op`"},
		{`Pattern => erase op<> {a = §op<>};`, "expected `Attr` expression, but got `Op`"},
		{`Pattern => erase op<>(§(a: Value, b: Value));`, "unable to convert expression of type `Tuple<Value, Value>` to the expected type of `ValueRange`"},
		{`Pattern => replace op<> with op<§>;`, "expected dialect namespace"},
		{`Pattern => replace op<> with §x: Value;`, "`x` has no value: within a rewrite section, a variable of type `Value` needs an initializer"},
		{`Rewrite R(); Pattern { §R(); }`, "unable to invoke `Rewrite` within a match section"},
		{`Constraint C(o: Op) {} Pattern { not §C(op<>); }`, "unable to negate non native constraints"},
		{`Constraint C(o: Op); Pattern { §C(); }`, "invalid number of arguments for constraint call; expected 1, but got 0"},
		{standard + `Pattern => rewrite r: Op with { §IsPure(r); };`, "unable to invoke `Constraint` within a rewrite section"},
		{shop + `Pattern => erase §op<shop.buy>(a: Value, b: Value, c: Value);`, "invalid number of operand groups for `shop.buy`; expected 2, but got 3"},
		{shop + `Pattern { let v: Value = §op<shop.basket>; }`, "unable to convert expression of type `Op<shop.basket>` to the expected type of `Value`"},
		{shop + `Pattern => erase op<>(§op<shop.split>.2);`, "invalid member access `2` on expression of type `Op<shop.split>`"},

		{`Pattern => erase op<> {a = attr<"[\"a\",§?]">};`, "invalid attribute literal: expected attribute value"},
		{`Pattern => erase op<> -> (type<"tensor<2x§none>">);`, "invalid type literal: invalid tensor element type"},
	} {
		column := strings.Index(test.text, "§") + 1
		_, _, err := compile("f", strings.Replace(test.text, "§", "", 1))
		if diff := cmp.Diff(fmt.Sprintf("f:1:%d: error: %s", column, test.want), fmt.Sprint(err)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.text, diff)
		}
	}
}

func TestInferenceWarnings(t *testing.T) {
	for op, want := range map[string]string{
		"op<a.b>(x)":           "`a.b` is unknown",
		"op<shop.split>(x)":    "`shop.split` does not provide an implementation",
		"op<shop.weigh>(x)":    "",
		"op<shop.basket>":      "",
		"op<arith.addi>(x, x)": "",
		"op<a.b>(x) -> ()":     "",
	} {
		_, warnings, err := compile("f", shop+"Pattern => rewrite op<>(x: Value) with { "+op+"; };")
		if err != nil || (len(warnings) == 0) != (want == "") || !strings.Contains(fmt.Sprint(warnings), want) {
			t.Errorf("%s: got %v and %v, want a warning with %q", op, warnings, err, want)
		}
	}
}

func TestWhatIsNamedOnceIsBuiltOnce(t *testing.T) {
	const erase = " Pattern => erase op<>(C());"
	for _, test := range []struct {
		text, op string
		count    int
		warned   bool
	}{
		{`Constraint C() -> Op { let o = op<a.b>; return o; }` + erase, "pdl.operation", 2, true},
		{`Constraint K(v: Value); Constraint C() -> Value { let v: Value; K(v); return v; }` + erase, "pdl.operand", 1, true},
		{`Constraint D() => op<a.b>; Constraint C() -> Op { let o = D(); return o; }` + erase, "pdl.operation", 2, true},
		{`Constraint C() -> Op { let o = op<a.b>; Constraint D() => o; return D(); }` + erase, "pdl.operation", 2, true},
		{`Constraint D() => op<a.b>; Pattern => erase op<>(D(), D());`, "pdl.operation", 3, false},
		{`Rewrite N() -> Op; Rewrite R() -> Op { let o = N(); return o; } Pattern => replace op<> with R();`, "pdl.apply_native_rewrite", 1, true},
		{`Rewrite N() -> (Value, Value); Pattern => replace op<> with op<a.b>(N());`, "pdl.apply_native_rewrite", 1, true},
		// A literal has no identity, so it is built twice, as in mlir-pdll.
		{`Constraint C() -> Attr { let a = attr<"1">; return a; } Pattern => erase op<> {k = C()};`, "pdl.attribute", 2, false},
	} {
		unit, _, err := compile("f", test.text)
		if err != nil {
			t.Fatalf("%s: %v", test.text, err)
		}
		count := 0
		for op := range unit.Module.PostOrder() {
			if op.Is(test.op) {
				count++
			}
		}
		if warned := strings.Contains(fmt.Sprint(unit.Surprises()), "MLIR 22 miscompiles"); count != test.count || warned != test.warned {
			t.Errorf("%s: got %d of %s and a warning: %v; want %d and %v", test.text, count, test.op, warned, test.count, test.warned)
		}
	}
}

// doubling declares constraints, of which the last, C0, stands for 2^levels calls.
func doubling(levels int) string {
	text := fmt.Sprintf("Constraint C%d(o: Op) {}\n", levels)
	for i := levels; i > 0; i-- {
		text += fmt.Sprintf("Constraint C%d(o: Op) { C%d(o); C%[2]d(o); }\n", i-1, i)
	}
	return text
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string {
		return "Pattern => erase " + strings.Repeat("op<a.b>(", depth) + strings.Repeat(")", depth) + ";"
	}
	for name, test := range map[string]struct{ text, want string }{
		"deep":          {nested(5000), ""},
		"too deep":      {nested(maxNesting + 1), "nesting is deeper"},
		"lambdas":       {"Constraint C() => " + strings.Repeat("Constraint() => ", maxNesting), "nesting is deeper"},
		"results":       {"Constraint C() -> " + strings.Repeat("Constraint() -> ", maxNesting), "nesting is deeper"},
		"after natives": {"Constraint C() => " + strings.Repeat(`Constraint() -> Constraint(x: Op) ""; => `, maxNesting), "nesting is deeper"},
		"many natives":  {"Constraint C() {" + strings.Repeat(`Constraint() "";;`, maxNesting+1) + "}", ""},
		"long":          {strings.Repeat("a ", maxTokens), "longer than the limit"},
		"inlining":      {doubling(10) + "Pattern => erase _: C0;", ""},
		"exponential":   {doubling(64) + "Pattern => erase _: C0;", "the pattern is larger than the limit"},
		"many patterns": {doubling(13) + strings.Repeat("Pattern => erase _: C0;", 100), "the patterns are larger than the limit"},
	} {
		if _, _, err := compile("f", test.text); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestIncludeLimits(t *testing.T) {
	for _, test := range []struct {
		files, includesEach int
		want                string
	}{{maxIncludeDepth + 1, 1, "includes nest deeper"}, {64, 2, "longer than the limit"}} {
		dir := t.TempDir()
		include := func(i int) string { return strings.Repeat(fmt.Sprintf("#include \"%d.pdll\"\n", i), test.includesEach) }
		for i := range test.files {
			text := include(i + 1)
			if i == test.files-1 {
				text = ""
			}
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".pdll")), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if _, _, err := compile(filepath.Join(dir, "main.pdll"), include(0)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestLayoutDoesNotMatter(t *testing.T) {
	const clean = "// A comment.\nPattern {\n  let op = op<a.b>(attr: Value);\n  erase op;\n}\n"
	emit := func(text string) string {
		unit, _, err := compile("f", text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		return string(printer.New(printer.Options{}).Append(nil, unit.Module))
	}
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, " ", "\t") + "// no newline",
		strings.ReplaceAll(clean, "op<", "op // which?\n <"),
	} {
		if diff := cmp.Diff(emit(clean), emit(text)); diff != "" {
			t.Errorf("%q (-clean +got):\n%s", text, diff)
		}
	}
}

// Any text gives located errors, and patterns that link and compile without a panic.
func FuzzPDLL(f *testing.F) {
	for _, glob := range []string{litTests + "/*.pdll", "../../../test/lit/std/Inputs/*.pdll", "../../../test/lit/regions/*.pdll", "../../../examples/*/*.pdll"} {
		paths, _ := filepath.Glob(glob)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			var code []string
			for line := range strings.Lines(string(text)) {
				if !strings.HasPrefix(line, "//") {
					code = append(code, strings.ReplaceAll(line, "Inputs/", ""))
				}
			}
			f.Add(strings.Join(code, ""))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		unit, _, err := compile("f", text)
		if err != nil {
			all := source.Diagnostics(err)
			for _, d := range all[:min(len(all), source.MaxErrors)] {
				if p := d.Pos; p.Line == 0 || p.Length < 0 || p.File != nil && p.Offset()+p.Length > len(p.File.Text()) {
					t.Fatalf("the error has no place: %v", d)
				}
			}
		}
		if unit == nil {
			if err == nil {
				t.Fatal("there is neither a unit nor an error")
			}
			return
		}
		natives := std.With(call.Natives{})
		made, _ := unit.Link(natives, new(rule.Notes))
		if err := verify.Op(unit.Module); err != nil {
			t.Fatalf("linking broke the patterns: %v", err)
		}
		_, _ = bytecode.Compile([]*ir.Operation{unit.Module}, natives.With(made), bytecode.Options{})
	})
}
