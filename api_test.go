package pdlopt_test

import (
	"bytes"
	"context"
	"flag"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/cli/command"
)

var update = flag.Bool("update", false, "write api.txt afresh")

// TestAPI makes each change to what is public show in api.txt, and so in review.
func TestAPI(t *testing.T) {
	current := commandLine(t)
	for _, dir := range []string{".", "bytecode", "dialects", "driver", "ir", "parser", "printer"} {
		current = append(current, exports(t, dir, nil)...)
	}
	// These are internal, but public fields and results are of their types.
	current = append(current, exports(t, "internal/base/source", []string{"Diagnostic", "Position", "Severity"})...)
	current = append(current, exports(t, "internal/native/call", []string{"Natives", "Native", "Call", "Handle", "Kind"})...)
	current = append(current, exports(t, "internal/base/number", []string{"Format"})...)

	slices.Sort(current)
	current = slices.Compact(current)

	if *update {
		if err := os.WriteFile("api.txt", []byte(strings.Join(current, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile("api.txt")
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	if diff := cmp.Diff(recorded, current); diff != "" {
		t.Errorf("what is public has changed; if that is meant, run go test -run TestAPI . -update (-api.txt +now):\n%s", diff)
	}
}

// commandLine lists the flags of each command, and the options of each pass.
func commandLine(t *testing.T) (entries []string) {
	output := func(args ...string) string {
		var out bytes.Buffer
		if status := command.Run(context.Background(), command.Environment{Stdout: &out, Stderr: &out}, args); status != 0 {
			t.Fatalf("pdl-opt %v: %s", args, &out)
		}
		return out.String()
	}
	for _, sub := range []string{"", "lit", "filecheck", "tblgen"} {
		help := output(append(strings.Fields(sub), "--help")...)
		for _, found := range regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)`).FindAllStringSubmatch(help, -1) {
			entries = append(entries, strings.Join(strings.Fields("flag: pdl-opt "+sub+" "+found[2]+" "+found[1]), " "))
		}
	}
	var pass string
	for _, found := range regexp.MustCompile(`(?m)^( +)--([\w-]+)`).FindAllStringSubmatch(output("--list-passes"), -1) {
		if len(found[1]) == 2 {
			pass = found[2]
		} else {
			entries = append(entries, "option: "+pass+" "+found[2])
		}
	}
	return entries
}

// exports lists the exported declarations of a package or, if only is not nil,
// the fields and methods of those types.
func exports(t *testing.T, dir string, only []string) (entries []string) {
	pkg, err := build.ImportDir(dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	add := func(owner, name, what string) {
		if ast.IsExported(name) && (owner == "" || ast.IsExported(owner)) && (only == nil || slices.Contains(only, owner)) {
			entries = append(entries, strings.TrimSpace(pkg.Name+": "+strings.TrimPrefix(owner+"."+name, ".")+" "+what))
		}
	}
	members := func(owner string, fields *ast.FieldList) {
		for _, field := range fields.List {
			if field.Names == nil {
				add(owner, describe(field.Type), "embedded")
			}
			for _, name := range field.Names {
				add(owner, name.Name, describe(field.Type))
			}
		}
	}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				var owner string
				if node.Recv != nil {
					owner = strings.TrimPrefix(describe(node.Recv.List[0].Type), "*")
				}
				add(owner, node.Name.Name, describe(node.Type))
			case *ast.ValueSpec:
				for _, name := range node.Names {
					add("", name.Name, "")
				}
			case *ast.TypeSpec:
				switch body := node.Type.(type) {
				case *ast.StructType:
					add("", node.Name.Name, "struct")
					members(node.Name.Name, body.Fields)
				case *ast.InterfaceType:
					add("", node.Name.Name, "interface")
					members(node.Name.Name, body.Methods)
				default:
					add("", node.Name.Name, describe(body))
				}
			default:
				return true
			}
			return false
		})
	}
	return entries
}

// describe spells a type without the names of its parameters, which may change freely.
func describe(typ ast.Expr) string {
	ast.Inspect(typ, func(node ast.Node) bool {
		if f, ok := node.(*ast.FuncType); ok {
			f.Params, f.Results = unnamed(f.Params), unnamed(f.Results)
		}
		return true
	})
	return types.ExprString(typ)
}

func unnamed(fields *ast.FieldList) *ast.FieldList {
	if fields == nil {
		return nil
	}
	var list []*ast.Field
	for _, field := range fields.List {
		for range max(1, len(field.Names)) {
			list = append(list, &ast.Field{Type: field.Type})
		}
	}
	return &ast.FieldList{List: list}
}
