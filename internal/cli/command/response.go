package command

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

const (
	maxResponseDepth = 8       // how deeply response files may name each other
	maxResponseWords = 1 << 20 // in all of them, once for each time that a file is named
)

// expandResponseFiles replaces each argument @FILE with the words in that file.
// As in LLVM's tools, one that names no file stays as it is.
func expandResponseFiles(args []string) ([]string, error) {
	var e expansion
	err := e.add(args, nil)
	return e.args, err
}

type expansion struct {
	finder source.Finder
	args   []string
	words  int
}

// add appends args, which stand in the last of the files that are being read.
func (e *expansion) add(args []string, reading []*source.File) error {
	for _, arg := range args {
		path, ok := strings.CutPrefix(arg, "@")
		if !ok {
			e.args = append(e.args, arg)
			continue
		}
		file, err := e.finder.Open(path)
		switch _, unreadable := errors.AsType[*fs.PathError](err); {
		case errors.Is(err, fs.ErrNotExist):
			e.args = append(e.args, arg)
			continue
		case unreadable:
			return fmt.Errorf("cannot open file of arguments '%s': %w", path, source.Cause(err))
		case err != nil:
			return err
		case slices.ContainsFunc(reading, file.Same):
			return fmt.Errorf("recursive expansion of: '%s'", path)
		case len(reading) == maxResponseDepth:
			return fmt.Errorf("'%s': files of arguments nest deeper than the limit of %d", path, maxResponseDepth)
		}
		var words []string
		for rest := file.Text(); rest != ""; {
			var word string
			if word, rest = cutWord(rest, runtime.GOOS == "windows"); word == "" {
				continue
			}
			if words, e.words = append(words, word), e.words+1; e.words > maxResponseWords {
				return fmt.Errorf("'%s': files of arguments hold more than the limit of %d words", path, maxResponseWords)
			}
		}
		if err := e.add(words, append(reading, file)); err != nil {
			return err
		}
	}
	return nil
}

// cutWord returns what comes before the first blank that no quote or backslash protects.
//
// As in LLVM, on Windows only " quotes, and backslashes escape nothing else.
// Elsewhere a backslash escapes any character, but here not in a word that shows
// itself to be a Windows path: nobody escapes a letter.
func cutWord(text string, windows bool) (word, rest string) {
	var b strings.Builder
	var quote byte
	isPath := windows
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			after := strings.TrimLeft(text[i:], `\`)
			run := len(text) - i - len(after)
			isPath = isPath || run%2 == 1 && (endsInDrive(b.String()) || after != "" && startsName(after[0]))
			if isPath && !strings.HasPrefix(after, `"`) {
				b.WriteString(text[i : i+run])
			} else if b.WriteString(text[i : i+run/2]); run%2 == 1 && after != "" {
				b.WriteByte(after[0])
				i++
			}
			i += run - 1
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\'' && !isPath):
			quote = c
		case quote == 0 && strings.IndexByte(" \t\r\n", c) >= 0:
			return b.String(), text[i+1:]
		default:
			b.WriteByte(c)
		}
	}
	return b.String(), ""
}

func startsName(c byte) bool {
	return isLetter(c) || '0' <= c && c <= '9' || c == '_' || c == '.' || c >= 0x80
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// endsInDrive is true of "C:" and "--patterns=C:".
func endsInDrive(word string) bool {
	n := len(word)
	return n >= 2 && word[n-1] == ':' && isLetter(word[n-2]) && (n == 2 || word[n-3] == '=')
}
