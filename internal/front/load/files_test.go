package load

import (
	"bytes"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

func mapFS(given files) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range given {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func TestFrontEndsDoNotTouchTheDisk(t *testing.T) {
	dirs, _ := filepath.Glob("../*")
	for _, dir := range dirs {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			if slices.Contains([]string{"os", "os/exec", "io/ioutil", "syscall"}, path) {
				t.Errorf("%s imports %s", pkg.Name, path)
			}
		}
		for _, name := range pkg.GoFiles {
			if text, err := os.ReadFile(filepath.Join(dir, name)); err != nil || bytes.Contains(text, []byte("source.Open(")) {
				t.Errorf("%s/%s must read through a source.Finder (%v)", pkg.Name, name, err)
			}
		}
	}
}

const toyDialect = `include "mlir/IR/OpBase.td"
	def Toy : Dialect { let name = "toy"; }
	def Toy_NegOp : Op<Toy, "neg"> { let arguments = (ins I32:$x); let results = (outs I32:$y); }`

func TestLoadFromAnyFS(t *testing.T) {
	result, said := loadFiles(t, files{
		"include/toy/Ops.td":   `include "../base/Toy.td"`,
		"include/base/Toy.td":  toyDialect,
		"include/lib.pdll":     "Constraint Odd(v: Value);",
		"rules/deep/a.pdll":    "#include \"../shared.pdll\"\nPattern A => erase op<toy.neg>(_: Odd);",
		"rules/shared.pdll":    "#include \"lib.pdll\"\n#include \"toy/Ops.td\"",
		"rules/b.td":           "include \"mlir/IR/PatternBase.td\"\ninclude \"./toy//Ops.td\"\ndef B : Pat<(Toy_NegOp $x), (replaceWithValue $x)>;",
		"rules/c.mlir":         `pdl.pattern @C : benefit(1) { %op = operation "a.c"  rewrite %op { erase %op } }`,
		"natives/natives.star": "def Odd(v): return True",
	}, Options{
		Patterns: []string{"./rules/deep/a.pdll", "rules/deep/../b.td", "rules/c.mlir"}, Dialects: []string{"toy/Ops.td"},
		Scripts: []string{"natives/natives.star", "./natives/natives.star"}, IncludeDirs: []string{"/", "..", "rules/../include/"},
	})
	if diff := cmp.Diff([]string{"A", "B", "C"}, patternNames(result)); diff != "" || said != nil {
		t.Errorf("%q\n%s", said, diff)
	}
}

func TestAnFSHidesTheDisk(t *testing.T) {
	onDisk, err := filepath.Abs("../tablegen/testdata/classes.td")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{filepath.ToSlash(onDisk), "../tablegen/testdata/classes.td"} {
		_, said := loadFiles(t, files{"a.td": `include "` + path + `"`}, Options{Patterns: []string{"a.td", path}})
		want := []string{
			"error: could not find include file '" + path + "'; give the folder that it is in with -I",
			"error: cannot open pattern file '" + path + "': file does not exist",
		}
		if diff := cmp.Diff(want, said); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

// An overlay is the system's files, but for one whose text is unsaved.
type overlay struct {
	source.System
	path, text string
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.path {
		return mapFS(files{"f": o.text}).Open("f")
	}
	return o.System.Open(name)
}

func TestOverlayOnTheSystem(t *testing.T) {
	dir := t.TempDir()
	main := filepath.Join(dir, "main.pdll")
	if err := os.WriteFile(filepath.Join(dir, "saved.pdll"), []byte("Pattern Saved => erase op<a.b>;"), 0o666); err != nil {
		t.Fatal(err)
	}
	unsaved := overlay{path: main, text: "#include \"saved.pdll\"\nPattern Unsaved => erase op<a.c>;"}
	result, err := Load(dialects.NewContext(), Options{FS: unsaved, Patterns: []string{main}})
	if diff := cmp.Diff([]string{"Saved", "Unsaved"}, patternNames(result)); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestErrorsOfAllFiles(t *testing.T) {
	fsys := mapFS(files{
		"a.star": "def isOdd(v) return", "b.star": "\nx = = 1",
		"a.td": "def A : Missing;", "b.td": "\ndef B : Missing;",
		"includes.td":  `include "./a.td"`,
		"lacking.pdll": "Constraint isOdd(v: Value);\nPattern => erase op<a.b>(_: isOdd);\nPattern => erase x;",
		"self.pdll":    `#include "dir/../self.pdll"`,
		"lib.pdll":     "Constraint C(o: Op);\nConstraint D(o: Op);",
		"twice.pdll":   "#include \"lib.pdll\"\n#include \"lib.pdll\"",
		"rules.td": drrIncludes + `def : Pat<(Arith_MinSIOp $x), (replaceWithValue $x)>;
			def : Pat<(Arith_MinOp $x, $x), (replaceWithValue $x)>;
			def : Pat<(Arith_MaxOp $x, $x), (replaceWithValue $x)>;`,
	})
	for _, test := range []struct {
		options Options
		want    []string
	}{
		{Options{Patterns: []string{"lacking.pdll"}}, []string{"lacking.pdll:3", "lacking.pdll:2"}},
		{Options{Patterns: []string{"rules.td"}}, []string{"rules.td:4", "rules.td:5", "rules.td:3"}},
		{Options{Patterns: []string{"self.pdll", "twice.pdll"}}, []string{"self.pdll:1", "lib.pdll:1"}},
		{ // Neither the native that a.star lacks nor a second include of a.td is another error.
			Options{Scripts: []string{"a.star", "b.star"}, Dialects: []string{"a.td", "b.td"}, Patterns: []string{"includes.td", "lacking.pdll"}},
			[]string{"a.star:1", "b.star:2", "a.td:1", "b.td:2", "lacking.pdll:3"},
		},
	} {
		test.options.FS, test.options.Warn = fsys, func(d *ir.Diagnostic) { t.Error(d) }
		_, err := Load(dialects.NewContext(), test.options)
		var got []string
		for _, d := range source.Diagnostics(err) {
			got = append(got, fmt.Sprint(d.Pos.Name, ":", d.Pos.Line))
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%v\n(-want +got):\n%s", err, diff)
		}
	}
}
