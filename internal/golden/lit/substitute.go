package lit

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	maxCommandLength = 1 << 20 // of a RUN line, which DEFINE lines can double again and again
	maxIfDepth       = 100
)

var (
	lineNumberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%\(line(?: *([+-]) *(\d{1,18}))?\)`) })
	definitionPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*(%\{[A-Za-z_][-\w:]*\})\s*=\s*(.*)$`) })
)

type definition struct{ name, value string }

// substitutions are what the percent signs of RUN lines stand for.
type substitutions struct {
	features []string
	defined  []definition // by the test, the latest last
	// paths are replaced as a line is cut into words, so that each stays in one.
	paths   []definition
	skipped []string // the branches of %if that were not taken
}

// pathSubstitutions returns the substitutions for a test, whose temporary name is temp.
func pathSubstitutions(test, temp string) []definition {
	dir, stem := filepath.Dir(test), strings.TrimSuffix(filepath.Base(temp), ".tmp")
	root := func(path string) string { return filepath.VolumeName(path) + string(filepath.Separator) }
	paths := []definition{
		{"%%", "%"},
		{"%{pathsep}", string(filepath.ListSeparator)},
		{"%basename_t", stem},
		{"%{t:stem}", stem},
		{"%{s:basename}", stem},
		{"%{fs-src-root}", root(test)},
		{"%{fs-tmp-root}", root(temp)},
		{"%{fs-sep}", string(filepath.Separator)},
		{"%/et", strings.ReplaceAll(temp, `\`, `\\`)},
	}
	for _, d := range []definition{{"s", test}, {"S", dir}, {"p", dir}, {"t", temp}, {"T", filepath.Dir(temp)}} {
		slashed, real := filepath.ToSlash(d.value), RealPath(d.value)
		volume := filepath.VolumeName(d.value)
		paths = append(paths,
			definition{"%" + d.name, d.value},
			definition{"%/" + d.name, slashed},
			definition{"%:" + d.name, strings.TrimPrefix(strings.TrimSuffix(volume, ":")+slashed[len(volume):], "/")},
			definition{"%{" + d.name + ":real}", real},
			definition{"%{/" + d.name + ":real}", filepath.ToSlash(real)},
			definition{"%{/" + d.name + ":regex_replacement}", strings.NewReplacer("@", `\@`, "&", `\&`).Replace(slashed)})
	}
	return paths
}

// RealPath follows the links in a path whose end may not exist.
func RealPath(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(RealPath(dir), filepath.Base(path))
	}
	return path
}

// expandLineNumbers replaces %(line), %(line+N) and %(line-N).
func expandLineNumbers(text string, line int) string {
	return lineNumberPattern().ReplaceAllStringFunc(text, func(match string) string {
		parts := lineNumberPattern().FindStringSubmatch(match)
		offset, _ := strconv.Atoi(parts[1] + parts[2]) // 0 if there is none
		return strconv.Itoa(line + offset)
	})
}

func parseDefinition(d directive) (definition, error) {
	parts := definitionPattern().FindStringSubmatch(d.text)
	if parts == nil {
		return definition{}, fmt.Errorf("expected '%%{name} = value' after '%s'", d.keyword)
	}
	return definition{parts[1], parts[2]}, nil
}

// define applies a DEFINE or REDEFINE line.
func (s *substitutions) define(d directive) error {
	def, err := parseDefinition(d)
	hasName := func(old definition) bool { return old.name == def.name }
	i, isPath := slices.IndexFunc(s.defined, hasName), slices.ContainsFunc(s.paths, hasName)
	switch {
	case err != nil:
		return err
	case d.keyword == "DEFINE:" && (i >= 0 || isPath):
		return fmt.Errorf("'%s' is already defined; 'REDEFINE:' changes it", def.name)
	case d.keyword == "DEFINE:":
		s.defined = append(s.defined, def)
	case i >= 0:
		s.defined[i] = def
	case isPath:
		s.defined = slices.Insert(s.defined, 0, def)
	default:
		return fmt.Errorf("'%s' is not defined; 'DEFINE:' introduces it", def.name)
	}
	return nil
}

// expand chooses the branches of each %if in a RUN line, then replaces the names that the test has defined.
func (s *substitutions) expand(text string) (string, error) {
	text, _, err := s.branch(text, 0)
	if err != nil {
		return "", err
	}
	// The latest goes first, so that a definition can use earlier ones.
	for _, def := range slices.Backward(s.defined) {
		uses := strings.Count(text, def.name)
		if len(text)+uses*len(def.value) > maxCommandLength {
			return "", fmt.Errorf("the command is longer than the limit of %d bytes", maxCommandLength)
		}
		if uses > 0 {
			text = strings.NewReplacer("%%", "%%", def.name, def.value).Replace(text)
		}
	}
	return text, nil
}

// branch expands text up to the "%}" that closes it, or at depth 0 up to its end.
func (s *substitutions) branch(text string, depth int) (expanded, rest string, err error) {
	var b strings.Builder
	for text != "" {
		chosen := text[:1]
		switch {
		case strings.HasPrefix(text, "%}") && depth > 0:
			return b.String(), text[len("%}"):], nil
		case strings.HasPrefix(text, "%if "):
			if chosen, text, err = s.conditional(text[len("%if "):], depth+1); err != nil {
				return "", "", err
			}
		case strings.HasPrefix(text, "%%"):
			chosen, text = "%%", text[len("%%"):]
		default:
			text = text[1:]
		}
		b.WriteString(chosen)
	}
	if depth > 0 {
		return "", "", errors.New("expected '%}' at the end of the branch of '%if'")
	}
	return b.String(), "", nil
}

// conditional reads "CONDITION %{ ... %}" and any "%else %{ ... %}" after it.
func (s *substitutions) conditional(text string, depth int) (chosen, rest string, err error) {
	condition, text, found := strings.Cut(text, "%{")
	switch {
	case !found:
		return "", "", errors.New("expected '%{' after the condition of '%if'")
	case depth > maxIfDepth:
		return "", "", fmt.Errorf("'%%if' is nested deeper than the limit of %d", maxIfDepth)
	}
	holds, err := evaluateCondition(condition, s.features)
	if err != nil {
		return "", "", err
	}
	chosen, rest, err = s.branch(text, depth)
	var other string
	if text, found = strings.CutPrefix(strings.TrimSpace(rest), "%else"); found {
		if text, found = strings.CutPrefix(strings.TrimSpace(text), "%{"); !found {
			return "", "", errors.New("expected '%{' after '%else'")
		}
		other, rest, err = s.branch(text, depth)
	}
	if !holds {
		chosen, other = other, chosen
	}
	s.skipped = append(s.skipped, other)
	return chosen, rest, err
}
