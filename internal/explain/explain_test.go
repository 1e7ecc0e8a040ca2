package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/explain"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func explanations(t *testing.T, rules, payload string) []*ir.Diagnostic {
	t.Helper()
	c := dialects.NewContext()
	parse := func(text string) *ir.Operation {
		module, err := parser.New(c, parser.Options{AllowUnregistered: true}).Parse("text", text)
		if err != nil {
			t.Fatal(err)
		}
		return module
	}
	program, err := bytecode.Compile([]*ir.Operation{parse(rules)}, call.Natives{}, bytecode.Options{})
	if err != nil {
		t.Fatal(err)
	}
	patterns, config := driver.NewPatterns(driver.Sources{Program: program}), driver.DefaultConfig()
	explainer := explain.NewExplainer(explain.NewSubjects(patterns, (*vm.Program)(program), ""))
	config.Observers = []driver.Observer{explainer}
	if _, err := driver.New(c, patterns, config).Apply(t.Context(), parse(payload)); err != nil {
		t.Fatal(err)
	}
	return explainer.Report()
}

func TestFailedChecksInWords(t *testing.T) {
	const rule = `pdl.pattern : benefit(1) {
		%i8 = type : i8
		%inner = operation "x.inner" -> (%i8 : !pdl.type)
		%first = result 0 of %inner
		%rest = operands
		%k = attribute
		%root = operation "x.op"(%first, %first, %rest : !pdl.value, !pdl.value, !pdl.range<value>) {"k" = %k}
		rewrite %root { erase %root }
	}`
	const values = `%a = "x.inner"() : () -> i8  %wide = "x.inner"() : () -> i16  %other = "x.other"() : () -> i8 `
	for op, want := range map[string]string{
		`"x.op"(%a) {k} : (i8) -> ()`:                 "expected the root to have at least 2 operands, but found 1",
		`"x.op"(%a, %a) {j, l} : (i8, i8) -> ()`:      "expected attribute 'k' of the root to exist, but found only 'j', 'l'",
		`"x.op"(%other, %other) {k} : (i8, i8) -> ()`: "expected the op that defines operand #0 of the root to be 'x.inner', but found 'x.other'",
		`"x.op"(%wide, %wide) {k} : (i16, i16) -> ()`: "expected the type of result #0 of the op that defines operand #0 of the root to be i8, but found i16",
	} {
		var got []string
		for _, remark := range explanations(t, rule, values+op) {
			got = append(got, remark.Notes[0].Message)
		}
		if diff := cmp.Diff([]string{want}, got); diff != "" {
			t.Errorf("%s:\n%s", op, diff)
		}
	}
}

func TestReportIsBounded(t *testing.T) {
	var rules strings.Builder
	for i := range 50 {
		fmt.Fprintf(&rules, `pdl.pattern : benefit(1) { %%k = attribute = %d  %%op = operation "x.op" {"k" = %%k}  rewrite %%op { erase %%op } }`+"\n", i)
	}
	report := explanations(t, rules.String(), strings.Repeat("\"x.op\"() {k} : () -> ()\n", 200))
	if len(report) != 21 || report[0].Notes[1].Message != "likewise for 199 more ops" || !strings.HasPrefix(report[20].Message, "30 further reasons") {
		t.Errorf("got %d remarks, from %v to %v", len(report), report[0].Notes, report[len(report)-1])
	}
}
