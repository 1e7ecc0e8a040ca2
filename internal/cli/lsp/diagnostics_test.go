package lsp_test

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
)

func TestAllErrorsHaveTheirRanges(t *testing.T) {
	const drr = "include \"mlir/IR/PatternBase.td\"\ninclude \"toy.td\"\n"
	for _, test := range []struct {
		name, text string
		want       []string // how each starts
	}{
		{"a.pdll", "Pattern A => erase nope;\nPattern B { let x = op<>(; }\nPattern C => replace op<a.b>(v: Value) with w;", []string{
			"error «nope» undefined reference to `nope`", "error «;» expected expression", "error «w» undefined reference to `w`",
		}},
		{"b.td", drr + "def A : Pat<(Toy_ScaleOp $x, $f), (Nope $x)>;\ndef B : Pat<(Toy_ScaleOp $x;\ndef C : Pat<(Toy_ScaleOp $x), (replaceWithValue $x)>;", []string{
			"error «Nope» Variable not defined", "error «;» expected ')'", "error «(Toy_ScaleOp $x)» op 'toy.scale' argument number mismatch",
		}},
		{"c.mlir", "%0 = arith.addi %no, %no : i32\n// -----\nfunc.func @f() -> i32 {\n  return\n}\n// -----\narith.nope", []string{
			"error «%no» use of undeclared SSA value name", "error «return» 'func.return' op has 0 operands", "error «arith.nope» custom op 'arith.nope' is unknown",
		}},
		{"d.star", "def f(x):\n    return x +\n", []string{"error «» expected an expression, but found the end of the line"}},
		{"lint.pdll", "Pattern P => erase op<arith.addi>(a: Value, b: Value, c: Value);", []string{"warning «op» pattern @P can never match"}},
		{"lint.mlir", "pdl.pattern @P : benefit(1) {\n%0 = operation \"arith.nope\"\nrewrite %0 { erase %0 }\n}", []string{"warning «operation» pattern @P can never match"}},
		{"include.pdll", "\n#include \"broken.td\"", []string{`error «"broken.td"» broken.td:1:9: Couldn't find class 'Missing'`}},
		{"include.td", "\ninclude \"broken.td\"", []string{`error «"broken.td"» broken.td:1:9: Couldn't find class 'Missing'`}},
		{"run.mlir", "// RUN: pdl-opt --patterns none.pdll %s\n", []string{"error «RUN» cannot open pattern file 'none.pdll'"}},
		{"flag.mlir", "// RUN: pdl-opt --no-such-flag %s\n// RUN: not pdl-opt --meant %s\n", []string{"warning «RUN» this RUN line is ignored: unknown"}},
		{"format.td", toyDialect + `def B : Toy_Op<"b"> { let arguments = (ins I32:$x); let assemblyFormat = "$y attr-dict"; }`, []string{"warning «B» 'toy.b'"}},

		// Nothing is wrong with these.
		{"library.pdll", sharedPDLL, nil},
		{"expected.mlir", "// RUN: pdl-opt --verify-diagnostics %s\n// expected-error @+1 {{is unknown}}\narith.nope\n", nil},
		{"printed.pdll", "// RUN: pdl-opt --emit=pdl %s\nRewrite R(op: Op);\nPattern => rewrite root: Op with { R(root); };", nil},
		{"null.pdll", "// RUN: pdl-opt --patterns %s /dev/null\n", nil},
		{"archive.mlir", "// RUN: split-file %s %t\n//--- a.pdll\nPattern => erase op<a.b>;\n", nil},

		{"unexpected.mlir", "// RUN: pdl-opt --verify-diagnostics %s\narith.nope\n", []string{"error «arith.nope» unexpected error: custom op"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := start(t, map[string]string{"toy.td": toyDialect, "broken.td": "def A : Missing;"})
			c.edit(test.name, test.text)
			for i := range test.want {
				test.want[i] += "…"
			}
			c.expect("diagnostics", c.diagnostics(test.name), test.want...)
		})
	}
}

func TestRangesInTextAsPeopleSaveIt(t *testing.T) {
	const clean = "Constraint C(a: Attr); Pattern => erase op<a.b> {\"é😀\" = first};\n\tPattern P => erase op<a.b> {\"😀\" = y: C, z = y, \"€\" = second};\n"
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"mark": "\uFEFF" + clean, "mixed": "// one\r// two\r\n" + clean,
	} {
		t.Run(name, func(t *testing.T) {
			c := start(t, map[string]string{"saved.pdll": "\uFEFFRewrite R(v: Value) => v;\r\n"})
			c.edit("a.pdll", text+"#include \"saved.pdll\"\nPattern => replace op<a.c>(v: Value) with R(v);")
			c.expect("diagnostics", c.diagnostics("a.pdll"), "error «first» undefined reference to `first`…", "error «second» undefined reference to `second`…")
			c.expectDefinition("a.pdll", "z = ‸y", "a.pdll: Pattern P => erase op<a.b> {\"😀\" = «y»: C, z = y, \"€\" = second};")
			c.expectDefinition("a.pdll", "with ‸R", "saved.pdll: Rewrite «R»(v: Value) => v;")
			if got := c.places("definition", "a.pdll", "y: ‸C"); len(got) != 1 || !strings.Contains(got[0], "Constraint «C»(") {
				t.Errorf("C leads to %q", got)
			}
		})
	}
}

func TestColumnsCountBytesIfTheClientOffers(t *testing.T) {
	c := connect(t, command.Environment{}, nil).initialize(object{"capabilities": object{"general": object{"positionEncodings": []string{"utf-16", "utf-8"}}}})
	const text = "\uFEFFPattern => erase op<a.b> {\"é😀\" = nope};"
	c.edit("a.pdll", text)
	start := strings.Index(text, "nope")
	if got := c.checked("a.pdll"); len(got) != 1 || got[0].Range != (span{position{0, start}, position{0, start + 4}}) {
		t.Errorf("got %v, want one error at byte %d", got, start)
	}
}

func TestAnEditReachesTheFilesThatIncludeIt(t *testing.T) {
	c := start(t, map[string]string{"shared.pdll": sharedPDLL})
	c.edit("a.pdll", "#include \"shared.pdll\"\nPattern => replace op<a.b>(v: Value) with Renamed(v);")
	isWrong := func(want bool) func() bool {
		return func() bool { return len(c.latest[c.uri("a.pdll")].Diagnostics) > 0 == want }
	}
	c.until(isWrong(true))
	c.edit("shared.pdll", sharedPDLL)
	c.lenses("a.pdll")
	c.edit("shared.pdll", strings.Replace(sharedPDLL, "Same", "Renamed", 1))
	c.until(isWrong(false))
	c.close("shared.pdll") // unsaved
	c.until(isWrong(true))
	c.close("a.pdll")
	c.until(isWrong(false))
}

func TestANoteLeadsToItsPlace(t *testing.T) {
	c := start(t, nil)
	c.edit("a.pdll", "Pattern P => erase op<a.b>;\nPattern P => erase op<a.c>;")
	got := c.checked("a.pdll")
	if len(got) != 1 || len(got[0].RelatedInformation) != 1 || got[0].RelatedInformation[0].Location != (location{c.uri("a.pdll"), span{position{0, 8}, position{0, 9}}}) {
		t.Errorf("got %v, want an error with a note on the first P", got)
	}
}

func TestAnErrorAtTheEndIsOnTheLastLineOfText(t *testing.T) {
	c := start(t, nil)
	c.edit("a.pdll", "Pattern {\n  erase \n\n")
	if got, end := c.checked("a.pdll"), (position{1, 7}); len(got) != 1 || got[0].Range != (span{end, end}) {
		t.Errorf("got %v, want an error after erase", got)
	}
}

func TestALintFindingHasItsName(t *testing.T) {
	c := start(t, nil)
	c.edit("a.pdll", "Pattern P => erase op<arith.nope>;")
	if got := c.checked("a.pdll"); len(got) != 1 || got[0].Code != "never-matches" {
		t.Errorf("got %v, want a warning with a code", got)
	}
}

func TestSettings(t *testing.T) {
	files := map[string]string{"include/toy.td": "#ifdef TOY\n" + toyDialect + "#endif\n", "natives/helpers.star": helpers}
	const rules = "#include \"toy.td\"\nConstraint IsSmall(a: Attr);\nPattern => replace op<toy.scale>(x: Value) {factor = _: IsSmall} with x;\n"
	check := func(c *client, text string) {
		c.edit("a.pdll", text)
		c.expect("errors", errorsIn(c.diagnostics("a.pdll")))
		c.expectHover("a.pdll", "toy.sc‸ale", "multiplies by a constant")
	}
	check(start(t, files, "-I", "%S/include", "-DTOY", "--natives", "%S/natives/helpers.star"), rules)
	check(start(t, files), "// RUN: pdl-opt -I %S/include -DTOY \\\n// RUN:   --natives natives/helpers.star --patterns %s %t.mlir | FileCheck %s\n"+rules)
	check(start(t, files, "--alias", "toy-opt=-DTOY", "-I", "%S/include"), "// RUN: toy-opt --natives=natives/helpers.star --patterns %s\n"+rules)
	check(connect(t, command.Environment{}, files).initialize(object{"initializationOptions": object{
		"includeDirs": []string{"include"}, "defines": []string{"TOY"}, "natives": []string{"natives/helpers.star"},
	}}), rules)

	c := start(t, files)
	c.edit("a.pdll", rules)
	c.expect("errors without them", errorsIn(c.diagnostics("a.pdll")), "error «\"toy.td\"» could not find include file 'toy.td'…")
}
