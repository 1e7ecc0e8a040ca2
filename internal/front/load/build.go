package load

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/api"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/project"
)

// A Build stands in for the build of the projects: it supplies what that would generate from
// their files of passes and of rules. It reads each when that is first needed, on one goroutine.
type Build struct {
	*api.Passes
	loader  *loader
	project *project.Project

	files    map[string]*source.File // nil for one that cannot be read
	passes   map[string][]*tablegen.Record
	classes  map[string]api.PassClass // by record
	rules    map[string][]*Rule
	programs map[string]*Program
	included map[inclusion]bool
}

func (l *loader) newBuild() *Build {
	b := &Build{
		loader: l, project: l.env.Project(), files: map[string]*source.File{}, passes: map[string][]*tablegen.Record{},
		classes: map[string]api.PassClass{}, rules: map[string][]*Rule{}, programs: map[string]*Program{}, included: map[inclusion]bool{},
	}
	b.Passes, b.project.Generate = l.env.Library().OpenPasses(b.classOfRecord), b.generate
	return b
}

// Canonicalizers returns those of a dialect, if it is a project's.
func (b *Build) Canonicalizers(dialect string) []ods.Canonicalizer {
	return slices.DeleteFunc(b.loader.ods.Canonicalizers(dialect), func(c ods.Canonicalizer) bool {
		return !slices.ContainsFunc(b.loader.Projects, func(dir string) bool { return isIn(c.At.Name, dir) })
	})
}

func isIn(path, dir string) bool {
	path, _ = filepath.Abs(path)
	dir, _ = filepath.Abs(dir)
	inner, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(inner)
}

func (b *Build) text(path string) string {
	if _, ok := b.files[path]; !ok {
		b.files[path], _ = b.loader.finder.Open(path)
	}
	if b.files[path] == nil {
		return ""
	}
	return b.files[path].Text()
}

// generate returns the text of an include, if that is made from passes or rules.
func (b *Build) generate(at project.Include) *source.File {
	var macros []string
	for name := range at.Macros {
		if strings.HasPrefix(name, passMacro) {
			macros = append(macros, name)
		}
	}
	slices.Sort(macros)

	var text string
	if macros != nil {
		text = b.passText(at, macros)
	} else if !strings.HasPrefix(at.Macro, "GE") { // GET_ and GEN_ choose the parts of other generated files
		text = b.rulesText(at)
	}
	if text == "" {
		return nil
	}
	return source.NewFile("<"+at.Path+">", text)
}

// sourcesOf returns the files with one of some extensions from which an include may be made, if sign holds of their text.
func (b *Build) sourcesOf(at project.Include, sign func(text string) bool, extensions ...string) (paths []string) {
	for _, dir := range b.project.Folders(at) {
		entries, _ := b.loader.finder.ReadDir(dir)
		for _, e := range entries {
			if path := filepath.Join(dir, e.Name()); e.Type().IsRegular() && slices.Contains(extensions, extension(path)) && sign(b.text(path)) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// must makes an error fatal, where it is met on the way to running a project's code.
func must(err error) {
	if err != nil {
		panic(&source.Fatal{Err: err})
	}
}
