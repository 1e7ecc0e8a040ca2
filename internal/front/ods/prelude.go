package ods

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Each file of the prelude holds several of MLIR's, each after a line "//--- PATH".
//
//go:embed prelude
var preludeFiles embed.FS

// preludeSections returns the text of each file that the prelude stands in for, by its path.
var preludeSections = sync.OnceValue(func() map[string]string {
	sections := map[string]string{}
	names, _ := fs.Glob(preludeFiles, "prelude/*.td")
	for _, name := range names {
		text, _ := preludeFiles.ReadFile(name)
		for _, section := range strings.Split(string(text), "\n//--- ")[1:] {
			path, body, _ := strings.Cut(section, "\n")
			sections[strings.TrimSpace(path)] = body
		}
	}
	return sections
})

// Prelude is a tablegen.Options.Builtin that supplies MLIR's usual files, and
// those of the built-in dialects.
func Prelude(include string) (*source.File, bool) {
	include = path.Clean(include)
	body, ok := preludeSections()[include]
	if !ok {
		return nil, false
	}
	guard := "PRELUDE_" + strings.TrimSuffix(path.Base(include), ".td")
	var text strings.Builder
	text.WriteString("#ifndef " + guard + "\n#define " + guard + "\n")
	for line := range strings.Lines(body) {
		switch {
		case strings.HasPrefix(line, "@ops "):
			words := strings.Fields(line)
			writeOps(&text, dialects.NewContext().Dialect(words[1]), words[3])
		case strings.Contains(line, "@W"):
			for _, width := range []string{"8", "16", "32", "64"} {
				text.WriteString(strings.ReplaceAll(line, "@W", width))
			}
		default:
			text.WriteString(line)
		}
	}
	text.WriteString("#endif\n")
	return source.NewFile("<prelude>/"+include, text.String()), true
}

// PreludePaths returns the includes that [Prelude] supplies.
func PreludePaths() []string { return slices.Sorted(maps.Keys(preludeSections())) }
