package api

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

var update = flag.Bool("update", false, "rewrite the manual's list of classes")

// visit calls each for the declarations of the prelude, with the namespaces and classes around them.
func visit(each func(scope []string, decl syntax.Decl)) {
	var walk func(scope []string, decls []syntax.Decl)
	walk = func(scope []string, decls []syntax.Decl) {
		for _, decl := range decls {
			switch each(scope, decl); decl := decl.(type) {
			case *syntax.Namespace:
				walk(append(slices.Clip(scope), decl.Name), decl.Decls)
			case *syntax.Class:
				walk(append(slices.Clip(scope), decl.Name.Last().Text), decl.Members())
			}
		}
	}
	l := NewLibrary(asm.NewContext())
	l.macros = l.read().macros
	walk(nil, l.read().decls)
	extras, _ := fs.ReadDir(prelude, "prelude/dialects")
	for _, file := range extras {
		walk(nil, l.Extras(strings.TrimSuffix(file.Name(), ".h")))
	}
}

func TestPreludeParses(t *testing.T) {
	visit(func(_ []string, decl syntax.Decl) {
		if bad, ok := decl.(*syntax.Bad); ok {
			t.Errorf("%s: %s", bad.Pos().Position(), bad.Message)
		}
	})
}

func TestEachBindingIsDeclared(t *testing.T) {
	natives := bindAll()
	visit(func(scope []string, decl syntax.Decl) {
		if f, ok := decl.(*syntax.Func); ok && f.Body == nil {
			delete(natives, strings.Join(scope, "::")+"::"+f.Name.Last().Text)
		}
	})
	for name := range natives {
		t.Errorf("the prelude has no use for %s", name)
	}
}

func isPublic(name string) bool {
	return !strings.ContainsAny(name, " ~") && !strings.HasPrefix(name, "operator") && !strings.HasPrefix(name, "pdl_") &&
		!strings.HasSuffix(name, "_") && !strings.HasSuffix(name, "_guide") && name != "classof"
}

func TestManualListsThePrelude(t *testing.T) {
	const path, heading = "../../../../docs/classes.md", "| Class or namespace | Derives from | Functions |\n|---|---|---|\n"
	members, bases := map[string][]string{}, map[string][]string{}
	title := func(scope []string) string {
		name := strings.TrimSuffix(strings.Join(scope, "::"), "_extra")
		if len(scope) > 1 {
			name = strings.TrimPrefix(strings.TrimPrefix(name, "mlir::"), "llvm::")
		}
		return name
	}
	shared := []string{"pdl::cells", "pdl::view", "pdl::buffer", "pdl::keyed", "pdl::map", "pdl::text_base", "pdl::editable", "pdl::Parser", "pdl::Printer"}
	visit(func(scope []string, decl syntax.Decl) {
		switch decl := decl.(type) {
		case *syntax.Func:
			if name := decl.Name.Last().Text; isPublic(name) {
				members[title(scope)] = append(members[title(scope)], name)
			}
		case *syntax.Class:
			class := title(append(slices.Clip(scope), decl.Name.Last().Text))
			if members[class] == nil {
				members[class] = []string{}
			}
			for _, base := range decl.Bases {
				if n, ok := base.Type.(*syntax.Name); ok && (!strings.HasPrefix(n.String(), "pdl::") || slices.Contains(shared, n.String())) {
					bases[class] = append(bases[class], n.String())
				}
			}
		}
	})
	table, bare := heading, []string{}
	for _, scope := range slices.Sorted(maps.Keys(members)) {
		names := slices.Compact(slices.Sorted(slices.Values(members[scope])))
		switch {
		case scope == "" || strings.HasPrefix(scope, "pdl") && !slices.Contains(shared, scope) || !isPublic(scope):
		case len(names) == 0:
			bare = append(bare, scope)
		default:
			table += fmt.Sprintf("| %s | %s | `%s` |\n", scope, strings.Join(slices.Compact(bases[scope]), ", "), strings.Join(names, " "))
		}
	}
	table += "\nThese add no function of their own: `" + strings.Join(bare, " ") + "`.\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	preface, _, _ := strings.Cut(string(page), heading)
	if *update {
		err = os.WriteFile(path, []byte(preface+table), 0o644)
	} else if diff := cmp.Diff(preface+table, string(page)); diff != "" {
		t.Errorf("run this test with -update (-want +got):\n%s", diff)
	}
	if err != nil {
		t.Fatal(err)
	}
}
