package object

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the list of classes in the manual")

// memberNames lists the constructors, static functions, constants and methods of c.
func memberNames(c *Class, staticPrefix string) string {
	if c.members == nil {
		return ""
	}
	var names []string
	add := func(prefix string, set map[string][]*Func) {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			if name == "new" {
				names = slices.Insert(names, 0, "(constructor)")
			} else if len(Templated(set[name], false)) == 0 {
				names = append(names, prefix+name+"<T>")
			} else {
				names = append(names, prefix+name)
			}
		}
	}
	add(staticPrefix, c.members().statics)
	for _, name := range slices.Sorted(maps.Keys(c.members().constants)) {
		names = append(names, staticPrefix+name)
	}
	add("", c.members().methods)
	return "`" + strings.Join(names, " ") + "`"
}

// listing is a row for each class, or for each run of classes that differ only in name.
func listing() string {
	t := builtins()
	var rows [][3]string
	for _, c := range t.order {
		if c.Name == "Classes" {
			continue
		}
		names := []string{c.Name}
		for _, name := range slices.Sorted(maps.Keys(t.classes)) {
			if t.classes[name] == c && name != c.Name {
				names = append(names, name)
			}
		}
		var bases []string
		for _, base := range c.bases {
			bases = append(bases, base.Name)
		}
		row := [3]string{strings.Join(names, ", "), strings.Join(bases, ", "), memberNames(c, "::")}
		if n := len(rows) - 1; n >= 0 && rows[n][1] == row[1] && rows[n][2] == row[2] {
			rows[n][0] += ", " + row[0]
		} else {
			rows = append(rows, row)
		}
	}
	text := "| Class | Derives from | Members |\n|---|---|---|\n"
	for _, row := range append(rows, [3]string{"Free functions", "", memberNames(t.global, "")}) {
		text += fmt.Sprintf("| %s | %s | %s |\n", row[0], row[1], row[2])
	}
	return text
}

func TestManualListsTheTable(t *testing.T) {
	const path, heading = "../../../docs/classes.md", "| Class | Derives from |"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), heading)
	if *update {
		if err := os.WriteFile(path, []byte(before+listing()), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(listing(), heading+rest); diff != "" {
		t.Errorf("the manual is out of date; run this test with -update:\n%s", diff)
	}
}

func TestAccessorNames(t *testing.T) {
	for name, want := range map[string]string{
		"lhs": "getLhs", "true_value": "getTrueValue", "overflowFlags": "getOverflowFlags", "input_1": "getInput_1", "a_B": "getA_B", "N": "getN",
	} {
		if got := accessor("get", name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
