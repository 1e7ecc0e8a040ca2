package project

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/check"
)

// MayDefine reports whether some file has all these names outside the bodies of its functions.
func (p *Project) MayDefine(names ...string) bool {
	return slices.ContainsFunc(p.index().byName[names[0]], func(f *file) bool { return f.hasAll(names) })
}

// DialectClass returns the whole name of the class that is written by hand for a dialect, or "".
func (p *Project) DialectClass(name string) string {
	for _, f := range p.index().files {
		for _, d := range f.dialects {
			if d.name == name {
				return d.namespace + "::" + d.code
			}
		}
	}
	return ""
}

// Including returns the files that likeliest include what a build makes of some TableGen files,
// after they define a macro such as GET_OP_CLASSES. The generated code sees what they do.
func (p *Project) Including(macro string, records []string) (units []*check.Unit) {
	var best []*file
	most := 1
	for _, f := range p.index().files {
		for _, include := range f.generated {
			if include.code != macro || !strings.Contains(include.name, ".c") {
				continue
			}
			for _, name := range records {
				if score := kinship(name, include.name, f); score > most {
					best, most = []*file{f}, score
				} else if score == most && !slices.Contains(best, f) {
					best = append(best, f)
				}
			}
		}
	}
	for _, f := range best {
		p.declare(f, nil)
		units = append(units, f.unit)
	}
	return units
}

// kinship grows with the letters with which both names start. Their folders being the same counts for more.
func kinship(records, generated string, includer *file) (score int) {
	const sameFolder = 1000
	for a, b := stem(records), stem(generated); score < min(len(a), len(b)) && a[score] == b[score]; {
		score++
	}
	dir, folder := filepath.Dir(records), path.Dir(generated)
	if strings.HasSuffix("/"+filepath.ToSlash(dir), "/"+folder) || folder == "." && dir == filepath.Dir(includer.Name()) {
		score += sameFolder
	}
	return score
}
