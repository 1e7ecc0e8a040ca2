package observe

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/library"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

const (
	rules = `Pattern fine => replace op<arith.muli>(x: Value, y: Value) with op<arith.andi>(x, y);
Pattern faulty => replace op<arith.addi>(x: Value, y: Value) with op<arith.addf>(x, y);`
	input = `func.func @f(%a: i8, %b: i8) -> i8 {
  %0 = arith.muli %a, %b : i8
  %1 = arith.addi %0, %b : i8
  return %1 : i8
}`
)

// watch applies the rules to the input as a pass would. It returns all that is said but for the errors of the verifier.
func watch(t *testing.T, options Options, filter library.Filter) (said string, invalid error) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var text strings.Builder
	c, warn := dialects.NewContext(), func(d *ir.Diagnostic) { text.WriteString(d.Render(false)) }
	patterns, err := library.Load(c, load.Options{FS: fstest.MapFS{"r.pdll": {Data: []byte(rules)}}, Patterns: []string{"r.pdll"}, Warn: warn}, nil)
	must(err)
	selection, err := patterns.Select(filter)
	must(err)
	module, err := parser.New(c, parser.Options{}).Parse("input", input)
	must(err)

	run := New(options, patterns, false)
	monitor, config := run.NewMonitor(&text, warn, true), driver.DefaultConfig()
	observers, report := monitor.WatchLibrary(selection)
	config.Observers = slices.Concat(observers, monitor.WatchDriver(selection.Patterns))
	_, err = driver.New(c, selection.Patterns, config).Apply(t.Context(), module)
	must(err)
	report()
	for _, d := range run.Unexplained() {
		warn(d)
	}
	must(run.WriteStats(&text))
	return text.String(), monitor.Blame(verify.Op(module))
}

func TestEachOptionSaysOnlyItsOwn(t *testing.T) {
	const fired, filtered, misspelt, traced, counted = "@fine fired", "--disable-patterns names it", "did you mean 'fine'?", "= arith.andi", "rewrites: 1"
	for _, test := range []struct {
		options Options
		want    []string
	}{
		{Options{}, nil},
		{Options{Explain: true}, []string{fired, filtered}},
		{Options{Explain: true, ExplainOnly: "@fine"}, []string{fired}},
		{Options{Explain: true, ExplainOnly: "faulty"}, []string{filtered}},
		{Options{Explain: true, ExplainOnly: "finer"}, []string{misspelt}},
		{Options{Trace: true}, []string{traced}},
		{Options{Stats: StatsText}, []string{counted}},
	} {
		said, invalid := watch(t, test.options, library.Filter{Disable: []string{"faulty"}})
		var got []string
		for _, words := range []string{fired, filtered, misspelt, traced, counted} {
			if strings.Contains(said, words) {
				got = append(got, words)
			}
		}
		if diff := cmp.Diff(test.want, got); diff != "" || invalid != nil {
			t.Errorf("%+v: %v (-want +got):\n%s%s", test.options, invalid, diff, said)
		}
	}
}

func TestBlameNamesThePatternAtFault(t *testing.T) {
	_, invalid := watch(t, Options{}, library.Filter{})
	var got []string
	for _, d := range source.Diagnostics(invalid) {
		for _, note := range d.Notes {
			got = append(got, note.Pos.String()+": "+note.Message)
		}
	}
	if diff := cmp.Diff([]string{"r.pdll:2:1: pattern @faulty created 'arith.addf'"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
