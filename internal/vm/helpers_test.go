package vm_test

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

func tryParse(c *ir.Context, name, text string) (*ir.Operation, error) {
	module, err := parser.New(c, parser.Options{AllowUnregistered: true}).Parse(name, text)
	if err != nil {
		return nil, err
	}
	return module, verify.Op(module)
}

func parse(t testing.TB, c *ir.Context, name, text string) *ir.Operation {
	t.Helper()
	module, err := tryParse(c, name, text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return module
}

func sets(t testing.TB, modules ...*ir.Operation) (sets []*rule.Set) {
	t.Helper()
	for _, module := range modules {
		set, err := rule.Read(module, rule.Notes{})
		if err != nil {
			t.Fatal(err)
		}
		sets = append(sets, set)
	}
	return sets
}

func compile(t testing.TB, natives call.Natives, sources ...*ir.Operation) *vm.Program {
	t.Helper()
	program, err := vm.Compile(sets(t, sources...), natives, vm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// load returns a program and a payload in a new context.
func load(t testing.TB, natives call.Natives, patterns, payload string) (*vm.Program, *ir.Operation) {
	t.Helper()
	c := dialects.NewContext()
	return compile(t, natives, parse(t, c, "rules", patterns)), parse(t, c, "input", payload)
}

func apply(t testing.TB, program *vm.Program, module *ir.Operation) error {
	_, err := driver.New(module.Context(), driver.NewPatterns(driver.Sources{Program: (*bytecode.Program)(program)}), driver.DefaultConfig()).Apply(t.Context(), module)
	return err
}

func body(module *ir.Operation) *ir.Block { return module.Region(0).Entry() }

// lines returns the ops of a module as they print.
func lines(module *ir.Operation) []string {
	all := strings.Split(strings.TrimSpace(string(printer.New(printer.Options{}).Append(nil, module))), "\n")
	for i := range all {
		all[i] = strings.TrimSpace(all[i])
	}
	return all[1 : len(all)-1]
}

func messages(err error) (all []string) {
	for _, d := range source.Diagnostics(err) {
		all = append(all, d.Error())
	}
	return all
}

func matchNames(t testing.TB, m *vm.Machine, op *ir.Operation) (names []string) {
	t.Helper()
	matches, err := m.Match(op)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range matches {
		names = append(names, match.Pattern.Name)
	}
	return names
}
