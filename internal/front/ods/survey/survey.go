// Package survey tells which of a project's TableGen files define what, without evaluating any.
//
// It reads only includes and the heads of classes and defs, and goes by their names. So it may
// name a file too many, which costs the time to evaluate that.
package survey

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Survey describes the TableGen files of a project.
type Survey struct {
	Files    []*File
	Dialects []*Dialect

	classes map[string][]*head
}

// A File is a TableGen file.
type File struct {
	*source.File

	includes   []*File // those of the project
	heads      []*head
	namespaces []string // of C++
	isFragment bool     // it is no .td file, so only others include it
}

// A Dialect is one that the project defines.
type Dialect struct {
	Name, Namespace string
	// Files define its ops, types and attributes, or include those that do.
	Files []*File
}

// A Class is an enum, an interface or a trait, as C++ may name it.
type Class struct {
	Namespace, Name string
	IsEnum          bool
	File            *File
}

// New surveys the files at paths.
func New(finder source.Finder, paths []string) (*Survey, error) {
	s, byPath := &Survey{classes: map[string][]*head{}}, map[string]*File{}
	for _, path := range paths {
		file, err := finder.Open(path)
		if err != nil {
			return nil, err
		}
		byPath[absolute(path)] = &File{File: file}
		s.Files = append(s.Files, byPath[absolute(path)])
	}
	for i := 0; i < len(s.Files); i++ {
		f := s.Files[i]
		for _, include := range f.skim(f.Text()) {
			path, _, found := finder.Locate(include, f.File)
			key := absolute(path)
			if found && byPath[key] == nil && filepath.Ext(path) != ".td" {
				if file, err := finder.Open(path); err == nil { // evaluating f will say if not
					byPath[key] = &File{File: file, isFragment: true}
					s.Files = append(s.Files, byPath[key])
				}
			}
			if byPath[key] != nil {
				f.includes = append(f.includes, byPath[key])
			}
		}
		for _, h := range f.heads {
			if strings.HasSuffix(h.keyword, "class") {
				s.classes[h.name] = append(s.classes[h.name], h)
			}
		}
	}
	s.findDialects()
	return s, nil
}

// absolute returns the one spelling of a path, or if there is no working folder, a clean one.
func absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, filepath.Clean(path))
}

// inherits reports whether h, or a class of the project that it derives from, passes a test.
func (s *Survey) inherits(h *head, test func(*head) bool) bool {
	all := []*head{h}
	for i := 0; i < len(all); i++ {
		if test(all[i]) {
			return true
		}
		for _, parent := range all[i].parents {
			for _, class := range s.classes[parent] {
				if !slices.Contains(all, class) {
					all = append(all, class)
				}
			}
		}
	}
	return false
}

func (s *Survey) derives(h *head, isClass func(name string) bool) bool {
	return strings.HasPrefix(h.keyword, "def") && s.inherits(h, func(h *head) bool { return slices.ContainsFunc(h.parents, isClass) })
}

func (s *Survey) findDialects() {
	byRecord := map[string][]*Dialect{}
	homes := map[*Dialect]*File{}
	for _, f := range s.Files {
		for _, h := range f.heads {
			name := h.fields["name"]
			if name == "" || !s.derives(h, func(class string) bool { return class == "Dialect" }) ||
				slices.ContainsFunc(s.Dialects, func(d *Dialect) bool { return d.Name == name }) {
				continue
			}
			d := &Dialect{Name: name, Namespace: cmp.Or(h.fields["cppNamespace"], name), Files: []*File{f}}
			s.Dialects, byRecord[h.name], homes[d] = append(s.Dialects, d), append(byRecord[h.name], d), f
		}
	}
	for _, f := range s.Files {
		for _, h := range f.heads {
			s.inherits(h, func(h *head) bool {
				for _, argument := range h.arguments {
					for _, d := range byRecord[argument] {
						// Two dialects may have records of one name, if no file sees both.
						if !slices.Contains(d.Files, f) && (len(byRecord[argument]) == 1 || slices.Contains(f.Closure(), homes[d])) {
							d.Files = append(d.Files, f)
						}
					}
				}
				return false
			})
		}
	}
	for _, d := range s.Dialects {
		for _, f := range s.Files { // one that only gathers its neighbours may supply what they lack
			if len(f.heads) == 0 && slices.ContainsFunc(f.includes, func(part *File) bool { return part.Folder() == f.Folder() && slices.Contains(d.Files, part) }) {
				d.Files = append(d.Files, f)
			}
		}
	}
}

// Closure returns f, and all of the project that it includes.
func (f *File) Closure() []*File {
	all := []*File{f}
	for i := 0; i < len(all); i++ {
		for _, included := range all[i].includes {
			if !slices.Contains(all, included) {
				all = append(all, included)
			}
		}
	}
	return all
}

// Roots returns the fewest files that have all of the dialect.
func (d *Dialect) Roots() (roots []*File) {
	for _, f := range d.Files {
		if f.isFragment || slices.ContainsFunc(roots, func(root *File) bool { return slices.Contains(root.Closure(), f) }) {
			continue
		}
		included := f.Closure()
		roots = append(slices.DeleteFunc(roots, func(root *File) bool { return slices.Contains(included, root) }), f)
	}
	return roots
}

// ClassNames returns the names that the classes of the dialect may have in C++.
func (d *Dialect) ClassNames() map[string]bool {
	names := map[string]bool{}
	for _, f := range d.Files {
		for _, h := range f.heads {
			_, class, _ := strings.Cut(h.name, "_")
			for _, name := range []string{cmp.Or(class, h.name), strings.ReplaceAll(h.name, "_", ""), h.fields["cppClassName"]} {
				names[name], names[name+"Adaptor"], names[name+"GenericAdaptor"] = true, true, true
			}
			if len(h.texts) > 0 && !strings.HasSuffix(h.name, "Op") {
				names[h.texts[0]+"Type"], names[h.texts[0]+"Attr"] = true, true
			}
		}
	}
	return names
}

// Classes returns the enums, interfaces and traits, in each namespace that their file has.
func (s *Survey) Classes() (all []Class) {
	isEnum := func(class string) bool { return strings.Contains(class, "Enum") && !strings.Contains(class, "Case") }
	isInterface := func(class string) bool {
		return strings.HasSuffix(class, "Interface") || strings.Contains(class, "Native") && strings.HasSuffix(class, "Trait")
	}
	for _, f := range s.Files {
		for _, h := range f.heads {
			if len(h.texts) == 0 || len(h.parents) == 0 || !s.derives(h, isEnum) && !s.derives(h, isInterface) {
				continue
			}
			namespaces := []string{h.fields["cppNamespace"]}
			if namespaces[0] == "" {
				namespaces = slices.Compact(append(namespaces, f.namespaces...))
			}
			for _, namespace := range namespaces {
				all = append(all, Class{namespace, h.texts[0], s.derives(h, isEnum), f})
			}
		}
	}
	return all
}
