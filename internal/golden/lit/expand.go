package lit

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var readFilePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%\{readfile:([^}]*)\}`) })

// resolve returns the file that name means to a command that runs in dir. It
// leaves ".." to the system, which knows the links.
func resolve(dir, name string) string {
	switch {
	case name == "/dev/null":
		return os.DevNull
	case name == "" || filepath.IsAbs(name):
		return name
	}
	return strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator) + name
}

// readFiles replaces each %{readfile:NAME} in words with the text of that file.
func readFiles(words []word, dir string) (expanded []word, err error) {
	expanded = slices.Clone(words)
	for i, w := range words {
		expanded[i].text = readFilePattern().ReplaceAllStringFunc(w.text, func(match string) string {
			data, readErr := readFile(resolve(dir, readFilePattern().FindStringSubmatch(match)[1]))
			err = cmp.Or(err, readErr)
			return unixNewlines(string(data))
		})
	}
	return expanded, err
}

func texts(words []word) []string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return texts
}

// expandWildcards replaces each word that matches files by their full paths.
func expandWildcards(dir string, words ...word) []string {
	var argv []string
	for _, w := range words {
		if matches := w.matches(dir); len(matches) > 0 {
			argv = append(argv, matches...)
		} else {
			argv = append(argv, w.text)
		}
	}
	return argv
}

// matches differs from filepath.Glob in that a wildcard skips hidden files, and
// that a path's own characters can be quoted on every system.
func (w word) matches(dir string) []string {
	if w.pattern == "" {
		return nil
	}
	matches := []string{""}
	names := strings.Split(filepath.ToSlash(w.text), "/")
	patterns := strings.Split(strings.ReplaceAll(w.pattern, `\`+string(filepath.Separator), "/"), "/")
	for i := range min(len(names), len(patterns)) {
		var longer []string
		for _, parent := range matches {
			if i > 0 {
				parent += string(filepath.Separator)
			}
			if patterns[i] == quotePattern(names[i]) {
				longer = append(longer, parent+names[i])
				continue
			}
			entries, _ := os.ReadDir(resolve(dir, parent+".")) // what cannot be listed has no matches
			for _, entry := range entries {
				ok, _ := path.Match(strings.ReplaceAll(patterns[i], "[!", "[^"), entry.Name())
				if ok && (entry.Name()[0] != '.' || names[i][0] == '.') {
					longer = append(longer, parent+entry.Name())
				}
			}
		}
		matches = longer
	}
	var found []string
	for _, match := range matches {
		if _, err := os.Lstat(resolve(dir, match)); err == nil {
			found = append(found, resolve(dir, match))
		}
	}
	slices.Sort(found)
	return found
}

func quotePattern(text string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(text)
}
