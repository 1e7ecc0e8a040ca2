package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// The flags that name files.
const (
	patternsFlag = "--patterns"
	dialectFlag  = "--dialect"
	nativesFlag  = "--natives"
)

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func open(what, path string) (*source.File, error) {
	file, err := source.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot open %s file '%s': %w%s", what, path, failure.Err, suggestFile(path, failure))
	}
	return file, err
}

// suggestFile ends the message about a file that is not there.
func suggestFile(path string, cause error) string {
	if !errors.Is(cause, fs.ErrNotExist) {
		return ""
	}
	if first, _, isList := strings.Cut(path, ","); isList && extension(first) != "" {
		return "; give the flag once for each file"
	}
	dir, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir))
	return source.Suggest(path, func(yield func(string) bool) {
		for _, entry := range entries {
			other := entry.Name()
			isNear := extension(other) == extension(name) && source.EditDistance(other, name) <= 2 || source.EditDistance(other, name) == 1
			if isNear && !entry.IsDir() && !yield(dir+other) {
				return
			}
		}
	})
}

// misplaced adds a note to the errors in a file, if its name shows that it is not what flag takes.
func misplaced(err error, path, flag string) error {
	var advice string
	switch ext := extension(path); {
	case err == nil:
		return nil
	case slices.Contains([]string{".star", ".py", ".bzl"}, ext) && flag != nativesFlag:
		advice = "a Starlark script goes after " + nativesFlag
	case slices.Contains([]string{".cpp", ".cc", ".h", ".inc"}, ext):
		advice = "files of C++ are not read; port the helpers to a Starlark script for " + nativesFlag
	case flag != patternsFlag && (ext == ".pdll" || ext == ".mlir"):
		advice = "a file of patterns goes after " + patternsFlag
	case flag == nativesFlag && ext == ".td":
		advice = "TableGen goes after " + patternsFlag + " or " + dialectFlag
	case flag == patternsFlag && !slices.Contains([]string{".pdll", ".td", ".mlir", ".pdl"}, ext):
		advice = "the name of a file of PDLL must end in .pdll, and that of one of DRR in .td"
	default:
		return err
	}
	language := map[string]string{patternsFlag: "MLIR", dialectFlag: "TableGen", nativesFlag: "Starlark"}[flag]
	return source.Diagnostics(err)[0].Notef(source.Position{}, "'%s' was read as %s; %s", path, language, advice)
}
