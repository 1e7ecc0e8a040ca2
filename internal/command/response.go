package command

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// maxResponseDepth is how deeply response files may name each other.
const maxResponseDepth = 8

// expandResponseFiles replaces each argument @FILE with the words in that file.
// As in LLVM's tools, one that names no file stays as it is.
func expandResponseFiles(args []string, depth int) (expanded []string, err error) {
	for _, arg := range args {
		var file *source.File
		if path, ok := strings.CutPrefix(arg, "@"); ok {
			file, _ = source.Open(path)
		}
		if file == nil {
			expanded = append(expanded, arg)
			continue
		}
		if depth == maxResponseDepth {
			return nil, fmt.Errorf("recursive expansion of: '%s'", file.Name())
		}
		inner, err := expandResponseFiles(splitWords(file.Text()), depth+1)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, inner...)
	}
	return expanded, nil
}

// splitWords splits text at blanks that no quote or backslash protects.
func splitWords(text string) (words []string) {
	var word strings.Builder
	var quote rune
	escaped := false
	for _, r := range text + "\n" {
		switch {
		case escaped:
			word.WriteRune(r)
			escaped = false
		case r == '\\':
			escaped = true
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
		case word.Len() > 0:
			words = append(words, word.String())
			word.Reset()
		}
	}
	if word.Len() > 0 {
		words = append(words, word.String())
	}
	return words
}
