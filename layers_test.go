package pdlopt_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const modulePath = "github.com/pdl-opt/pdl-opt"

// layers lists the packages from the top down, a stage at a time. A name stands for the
// packages below it too.
var layers = [][]string{
	{"cmd", "examples", "test", "internal/release"},
	{"."},
	{"parser", "printer"},

	{"internal/cli/command"},
	{"internal/cli/lsp"},
	{"internal/cli/opt", "internal/golden/lit"},
	{"internal/golden/expect"},
	{"internal/golden/filecheck"},

	{"internal/passes"},
	{"internal/observe"},
	{"internal/prove"},
	{"internal/explain", "internal/library"},
	{"internal/report"},
	{"driver"},
	{"bytecode"},
	{"internal/vm"},
	{"internal/lower"},

	{"internal/front/load"},
	{"internal/front/pdll", "internal/front/drr"},
	{"internal/front/ods"},
	{"internal/front/tablegen"},
	{"internal/rule"},

	{"internal/native"},

	{"internal/mlirbc"},
	{"dialects"},
	{"internal/asm/parser", "internal/asm/printer"},
	{"internal/dialects"},

	{"internal/ops/format", "internal/ops/verify", "internal/ops/equivalence"},
	{"internal/ops/constraint", "internal/ops/regionbranch", "internal/ops/rewrite", "internal/ops/affinemap"},
	{"internal/ops/interfaces"},
	{"internal/asm"},
	{"internal/ops/parts"},
	{"internal/xref"},
	{"ir"},

	{"internal/base/kept"},
	{"internal/base/friend"},
	{"internal/base/libm", "internal/base/xxh3", "internal/base/output", "internal/base/term"},
	{"internal/base/source", "internal/base/grammar", "internal/base/number", "internal/base/parallel", "internal/base/slab"},
}

// layerOf returns the row of a package and the name that it has there, or -1.
func layerOf(dir string) (row int, name string) {
	for row, names := range layers {
		for _, name := range names {
			if dir == name || strings.HasPrefix(dir, name+"/") {
				return row, name
			}
		}
	}
	return -1, ""
}

func TestArchitectureListsTheLayersInOrder(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Packages")
	section, _, _ = strings.Cut(section, "\n## ")
	var listed []string
	for _, row := range regexp.MustCompile(`(?m)^\| ([*\x60][^|]*) \|`).FindAllStringSubmatch(section, -1) {
		for name := range strings.SplitSeq(row[1], ", ") {
			switch bare := strings.Trim(name, "*`"); {
			case bare == "root":
				listed = append(listed, ".")
			case strings.HasPrefix(name, "**"):
				listed = append(listed, bare)
			default:
				listed = append(listed, "internal/"+bare)
			}
		}
	}
	if diff := cmp.Diff(slices.Concat(layers[1:]...), listed); diff != "" {
		t.Errorf("(-layers +page):\n%s", diff)
	}
}

func TestImportsGoDownTheLayers(t *testing.T) {
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return fs.SkipDir
		}
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			return nil // no Go here
		}
		dir = filepath.ToSlash(dir)
		row, name := layerOf(dir)
		if row < 0 {
			t.Errorf("%s is in no layer", dir)
		}
		if pkg.Doc == "" && len(pkg.GoFiles) > 0 {
			t.Errorf("%s has no doc comment", dir)
		}
		for _, path := range pkg.Imports {
			if rest, ours := strings.CutPrefix(path, modulePath); ours {
				imported := filepath.ToSlash(filepath.Join(".", rest))
				if importedRow, importedName := layerOf(imported); importedRow <= row && importedName != name {
					t.Errorf("%s imports %s, which is not in a layer below it", dir, imported)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
