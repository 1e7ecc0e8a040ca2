// Package project finds the C++ of a checkout, and declares each file when a name in it is first needed.
//
// [Open] reads every source file once, and skims it for the names that it may declare. Code can include
// no file but those: the headers of LLVM, MLIR and the standard library are the prelude's.
package project

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/syntax"
)

// maxFiles is how many files and folders a project may have.
const maxFiles = 200_000

// A Project is the checkouts of one run. Its methods need the program's lock.
type Project struct {
	// Records are the paths of its .td files.
	Records []string
	// Generate, if not nil, returns the text that the build would write for an include, or nil.
	Generate func(Include) *source.File

	library *api.Library
	roots   []string        // in which an include is looked for
	index   func() *index   // which waits for it
	folders map[string]bool // by any of their names, whether they have Records
}

// A file is a source file or a header.
type file struct {
	*source.File
	outline
	unit   *check.Unit // nil until it is declared
	macros scan.Macros // at its end
}

// IncludeDirs returns the include folders that the checkouts supply.
func (p *Project) IncludeDirs() []string { return p.roots }

// addRoot lets includes start at a folder, and at the one named include in it.
func (p *Project) addRoot(dir string) {
	if dir = filepath.Clean(dir); !slices.Contains(p.roots, dir) {
		p.roots = append(p.roots, dir, filepath.Join(dir, "include"))
	}
}

// Open starts to index checkouts, and lets a library look for names in them. From then on, only one goroutine may use that.
// [Project.Wait] has the errors of their source files.
func Open(library *api.Library, finder source.Finder, dirs []string) (*Project, error) {
	p := &Project{library: library, folders: map[string]bool{}}
	var paths []string
	for _, dir := range dirs {
		p.addRoot(dir)
	}
	for _, dir := range dirs {
		budget := maxFiles
		if err := p.walk(finder, filepath.Clean(dir), &paths, &budget); budget < 0 {
			return nil, fmt.Errorf("cannot read the project '%s': it has more than %d files", dir, maxFiles)
		} else if err != nil {
			return nil, err
		}
	}
	seen := map[string]bool{} // one checkout may lie in another
	p.Records = slices.DeleteFunc(p.Records, func(name string) bool {
		isRepeated := seen[name]
		seen[name] = true
		return isRepeated
	})
	for _, name := range p.Records {
		if dir := filepath.Dir(name); !p.folders[dir] {
			whole, _ := filepath.Abs(dir)
			p.folders[dir], p.folders[whole] = true, true
		}
	}
	slices.Sort(paths)
	p.readAhead(finder, slices.Compact(paths))
	library.Sources, library.OnFirstCheck, library.Program.Sequential = p.load, func() { p.index() }, true
	return p, nil
}

// unreadable words an error of the system's about a file or a folder. Any other names its file already.
func unreadable(name string, err error) error {
	if cause := source.Cause(err); cause != err {
		return fmt.Errorf("cannot read '%s' of the project: %w", name, cause)
	}
	return err
}

// HasRecordsBeside reports whether a file is in a folder in which the project has .td files.
func (p *Project) HasRecordsBeside(name string) bool {
	has, known := p.folders[filepath.Dir(name)]
	if !known {
		whole, _ := filepath.Abs(filepath.Dir(name))
		has = p.folders[whole]
		p.folders[filepath.Dir(name)] = has
	}
	return has
}

// isPasted reports whether a file is text for others to include, rather than a header that stands alone.
func isPasted(name string) bool { return slices.Contains([]string{".inc", ".def"}, filepath.Ext(name)) }

// walk lists the source files in a folder. It follows no link, and leaves out what is hidden or was built.
// It stops with fs.SkipAll when the budget is spent.
func (p *Project) walk(finder source.Finder, dir string, paths *[]string, budget *int) error {
	entries, err := finder.ReadDir(dir)
	if *budget -= len(entries); err != nil {
		return unreadable(dir, err)
	} else if *budget < 0 {
		return fs.SkipAll
	} else if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "CMakeCache.txt" }) && *budget+len(entries) < maxFiles {
		return nil
	}
	isCheckout := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".git" })
	for _, e := range entries {
		before := len(p.Records)
		switch name := filepath.Join(dir, e.Name()); {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir():
			if err := p.walk(finder, name, paths, budget); err != nil {
				return err
			}
			// A project may keep its compiler in a folder of its own, and others' as submodules.
			if len(p.Records) > before && (e.Name() == "include" || isCheckout) {
				p.addRoot(dir)
			}
		case !e.Type().IsRegular():
		case filepath.Ext(name) == ".td":
			p.Records = append(p.Records, name)
		case isPasted(name) || slices.Contains([]string{".h", ".hh", ".hpp", ".cc", ".cpp", ".cxx"}, filepath.Ext(name)):
			*paths = append(*paths, name)
		}
	}
	return nil
}

// load declares the files that may declare all these names.
func (p *Project) load(names ...string) {
	for _, f := range p.index().byName[names[0]] {
		if f.hasAll(names) {
			p.declare(f, nil)
		}
	}
}

// declare reads a file, once. A header that does not include all that it needs sees what was included before it.
func (p *Project) declare(f *file, before []*file) {
	if f.unit != nil {
		return
	}
	p.library.Check(nil, func() {}) // the base of an enum is looked up at once, and may be the prelude's
	f.unit, f.macros = &check.Unit{Role: check.File}, p.library.Macros()
	for _, header := range before {
		f.unit.Include(header.unit)
		maps.Copy(f.macros, header.macros)
	}
	before = slices.Clip(before)
	tokens := scan.Preprocess(f.File, f.macros, func(include string, from *source.File) scan.Inclusion {
		switch header := p.locate(include, from); {
		case header == nil:
			if text := p.generate(f, include, from); text != nil {
				return scan.Inclusion{Text: text}
			}
			return scan.Inclusion{Generated: path.Ext(include) == ".inc"}
		case isPasted(header.Name()):
			return scan.Inclusion{Text: header.File}
		default:
			p.declare(header, before)
			f.unit.Include(header.unit)
			before = append(before, header)
			return scan.Inclusion{Macros: header.macros}
		}
	})
	p.library.Program.Declare(f.unit, syntax.File(tokens))
}

// locate returns the file that an include names, or nil.
func (p *Project) locate(include string, from *source.File) *file {
	for _, dir := range append([]string{filepath.Dir(from.Name())}, p.roots...) {
		if f := p.index().byPath[filepath.Join(dir, include)]; f != nil {
			return f
		}
	}
	return nil
}
