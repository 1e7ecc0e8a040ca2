package library

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

const (
	standard = `"HasOneUse"(%x : !pdl.value)`
	ofTests  = `"single_entity_constraint"(%root : !pdl.operation)`
	absent   = `"absent"(%x : !pdl.value)`
)

func pattern(name, constraint string) string {
	return fmt.Sprintf(`pdl.pattern @%s : benefit(1) {
		%%x = operand
		%%root = operation "t.op"(%%x : !pdl.value)
		apply_native_constraint %s
		rewrite %%root { erase %%root }
	}`, name, constraint)
}

// newLibrary has the patterns inGo and loaded, and has skipped one.
func newLibrary(t *testing.T, c *ir.Context) *Library {
	t.Helper()
	l, err := Load(c, load.Options{
		FS:       fstest.MapFS{"rules.mlir": {Data: []byte(pattern("loaded", standard) + pattern("skipped", absent))}},
		Patterns: []string{"rules.mlir"}, SkipUnsupported: true, Warn: func(*ir.Diagnostic) {},
	}, []ir.Pattern{{Name: "inGo"}})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func names(patterns *driver.Patterns) string {
	var names []string
	for _, p := range patterns.All() {
		names = append(names, p.Name)
	}
	return strings.Join(names, " ")
}

func TestPatternsOfTheInput(t *testing.T) {
	c := dialects.NewContext()
	l := newLibrary(t, c)
	for _, test := range []struct {
		name       string
		derive     func(*rule.Set) (*Library, error)
		constraint string
		want       string // "" for an error that names the constraint
	}{
		{"With", l.With, standard, "inGo loaded held"},
		{"With", l.With, ofTests, ""},
		{"ForTest", l.ForTest, standard, "held"},
		{"ForTest", l.ForTest, ofTests, "held"},
		{"Empty().With", Empty().With, standard, "held"},
	} {
		module, err := parser.New(c, parser.Options{}).Parse("input", pattern("held", test.constraint))
		if err != nil {
			t.Fatal(err)
		}
		set, _ := rule.Read(module, rule.Notes{})
		var got string
		if derived, err := test.derive(set); err == nil {
			got = names(derived.Patterns())
		} else if !strings.Contains(err.Error(), "single_entity_constraint") {
			got = err.Error()
		}
		if diff := cmp.Diff([]string{test.want, "inGo loaded"}, []string{got, names(l.Patterns())}); diff != "" {
			t.Errorf("%s, calling %s (-want +got):\n%s", test.name, test.constraint, diff)
		}
	}
}

func TestSelect(t *testing.T) {
	l := newLibrary(t, dialects.NewContext())
	for _, test := range []struct {
		filter Filter
		want   string
	}{
		{Filter{}, "inGo loaded"},
		{Filter{Enable: []string{"@loaded"}}, "loaded"},
		{Filter{Disable: []string{"loaded", "skipped"}}, "inGo"},
		{Filter{Enable: []string{"inGo", "loaded"}, Disable: []string{"inGo"}}, "loaded"},
		{Filter{Enable: []string{"laoded"}}, "no pattern named 'laoded' to enable or disable; did you mean 'loaded'?"},
		{Filter{Disable: []string{"x"}}, "no pattern named 'x' to enable or disable; the names are 'inGo', 'loaded', 'skipped'"},
	} {
		selection, err := l.Select(test.filter)
		got := fmt.Sprint(err)
		if err == nil {
			got = names(selection.Patterns)
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test.filter, diff)
		}
	}
}
