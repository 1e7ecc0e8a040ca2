package project

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A Site is a place in a file, from which the C++ of a rule looks names up.
type Site struct {
	Namespace string
	Unit      *check.Unit
	Macros    scan.Macros
}

func (p *Project) site(f *file, at mention) *Site {
	p.declare(f, nil)
	return &Site{at.namespace, f.unit, f.macros}
}

// SiteOfRules returns where the project includes what its build makes of a file of rules,
// or nil if that is not clear. The build's own files are not read, so it goes by names.
func (p *Project) SiteOfRules(rules string) *Site {
	dir, err := filepath.Abs(filepath.Dir(rules))
	if err != nil {
		return nil
	}
	var best *file
	var at mention
	most, isTied := 0, false
	for _, f := range p.index().files {
		for _, include := range f.generated {
			home, _ := filepath.Abs(filepath.Dir(f.Name()))
			if folder := path.Dir(include.name); strings.HasPrefix(include.code, "GE") ||
				!strings.HasSuffix(filepath.ToSlash(dir), "/"+folder) && (folder != "." || home != dir) {
				continue
			}
			if score := p.likeness(rules, include.name); score > most {
				best, at, most, isTied = f, include, score, false
			} else if score == most && f != best {
				// A header declares what the file beside it defines, which sees more.
				isTied = best == nil || stem(f.Name()) != stem(best.Name())
				if !isTied && !strings.HasPrefix(filepath.Ext(f.Name()), ".h") {
					best, at = f, include
				}
			}
		}
	}
	if best == nil || isTied {
		return nil
	}
	return p.site(best, at)
}

// stem returns the name of a file up to its first dot.
func stem(name string) string {
	before, _, _ := strings.Cut(path.Base(filepath.ToSlash(name)), ".")
	return before
}

// likeness says how likely a build is to give what it makes of rules some name.
func (p *Project) likeness(rules, generated string) int {
	ours, theirs := stem(rules), stem(generated)
	switch {
	case ours == theirs:
		return 4
	case slices.ContainsFunc(p.Records, func(other string) bool { return stem(other) == theirs }):
		return 0
	case strings.HasSuffix(theirs, ours):
		return 3
	case strings.Contains(theirs, ours) || strings.Contains(ours, theirs):
		return 2
	case strings.Contains(theirs, "Canonical") || strings.Contains(theirs, "Pattern") || strings.Contains(theirs, "Rewrite"):
		return 1
	}
	return 0
}

// Native returns the C++ function that the project registers for PDL under a name, and where.
// If several files do, that of near wins, which may be nil. Failing that, the site is nil.
func (p *Project) Native(name string, near *Site) (function string, _ *Site) {
	var files []*file
	var at mention
	for _, f := range p.index().files {
		for _, native := range f.natives {
			if native.name != name {
				continue
			} else if near != nil && near.Unit == f.unit {
				return native.code, p.site(f, native)
			}
			files, at = append(files, f), native
		}
	}
	if files = slices.Compact(files); len(files) != 1 {
		return "", nil
	}
	return at.code, p.site(files[0], at)
}
