package lit

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// maxCommandLength bounds a RUN line, which DEFINE lines can double again and again.
const maxCommandLength = 1 << 20

var (
	keywordPattern    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(keywords) })
	lineNumberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%%|%\(line *(?:([+-]) *(\d+))?\)`) })
	definitionPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(%\{[A-Za-z_][-\w:]*\})\s*=\s*(.*)$`) })
)

const keywords = `(?:RUN|XFAIL|REQUIRES|UNSUPPORTED|REDEFINE|DEFINE):|END\.`

// A script is what the directives of a test file ask for.
type script struct {
	path          string
	runs          []runLine
	expectFailure bool
	unsupported   string // why the test cannot run here
}

// A runLine is a RUN line with its continuations.
type runLine struct {
	pos       source.Position
	pipelines []pipeline
}

type directive struct {
	pos           source.Position
	keyword, text string
}

type definition struct{ name, value string }

func readScript(path string, features []string) (*script, error) {
	file, err := source.Open(path)
	if err != nil {
		return nil, err
	}
	directives, err := scanDirectives(file)
	if err != nil {
		return nil, err
	}
	s := &script{path: path}
	var definitions []definition
	for _, d := range directives {
		switch d.keyword {
		case "RUN:":
			err = s.addRun(d, definitions)
		case "DEFINE:", "REDEFINE:":
			definitions, err = define(definitions, d)
		default:
			err = s.addConditions(d, features)
		}
		if err != nil {
			return nil, source.Errorf(d.pos, "%v", err)
		}
	}
	if len(s.runs) == 0 {
		return nil, source.Errorf(source.Position{Name: path}, "the test has no 'RUN:' line; files that tests only read belong in a folder named Inputs")
	}
	return s, nil
}

// scanDirectives returns the directives of a file, with continued lines joined.
func scanDirectives(file *source.File) ([]directive, error) {
	var directives []directive
	continued, end := false, 0
	for line := range strings.Lines(file.Text()) {
		start := end
		end += len(line)
		at := keywordPattern().FindStringIndex(line)
		if at == nil {
			continue
		}
		d := directive{file.Position(start + at[0]), line[at[0]:at[1]], strings.TrimSpace(line[at[1]:])}
		if d.keyword == "END." {
			if d.text == "" {
				break
			}
			continue
		}
		text, continues := strings.CutSuffix(expandLineNumbers(d.text, d.pos.Line), `\`)
		if d.text = text; !continued {
			directives = append(directives, d)
		} else if last := &directives[len(directives)-1]; last.keyword == d.keyword {
			last.text += " " + d.text
		} else {
			break
		}
		continued = continues
	}
	if continued {
		last := directives[len(directives)-1]
		return nil, source.Errorf(last.pos, `the line ends in '\', but no '%s' line continues it`, last.keyword)
	}
	return directives, nil
}

// expandLineNumbers replaces %(line), %(line+N) and %(line-N).
func expandLineNumbers(text string, line int) string {
	return lineNumberPattern().ReplaceAllStringFunc(text, func(match string) string {
		if match == "%%" {
			return match
		}
		parts := lineNumberPattern().FindStringSubmatch(match)
		offset, _ := strconv.Atoi(parts[1] + parts[2]) // 0 if there is none
		return strconv.Itoa(line + offset)
	})
}

func (s *script) addRun(d directive, definitions []definition) error {
	// The latest goes first, so that a definition can use earlier ones.
	for _, def := range slices.Backward(definitions) {
		if len(d.text)+strings.Count(d.text, def.name)*len(def.value) > maxCommandLength {
			return fmt.Errorf("the command is longer than the limit of %d bytes", maxCommandLength)
		}
		d.text = strings.NewReplacer("%%", "%%", def.name, def.value).Replace(d.text)
	}
	pipelines, err := parseCommandLine(d.text)
	s.runs = append(s.runs, runLine{d.pos, pipelines})
	return err
}

func define(definitions []definition, d directive) ([]definition, error) {
	parts := definitionPattern().FindStringSubmatch(d.text)
	if parts == nil {
		return nil, fmt.Errorf("expected '%%{name} = value' after '%s'", d.keyword)
	}
	def := definition{parts[1], parts[2]}
	i := slices.IndexFunc(definitions, func(old definition) bool { return old.name == def.name })
	switch {
	case d.keyword == "DEFINE:" && i >= 0:
		return nil, fmt.Errorf("'%s' is already defined; 'REDEFINE:' changes it", def.name)
	case d.keyword == "DEFINE:":
		return append(definitions, def), nil
	case i < 0:
		return nil, fmt.Errorf("'%s' is not defined; 'DEFINE:' introduces it", def.name)
	}
	definitions[i] = def
	return definitions, nil
}

func (s *script) addConditions(d directive, features []string) error {
	for condition := range strings.SplitSeq(d.text, ",") {
		if condition = strings.TrimSpace(condition); condition == "" {
			continue
		}
		if d.keyword == "XFAIL:" && condition == "*" {
			condition = "true"
		}
		holds, err := evaluateCondition(condition, features)
		switch {
		case err != nil:
			return err
		case d.keyword == "XFAIL:" && holds:
			s.expectFailure = true
		case d.keyword == "UNSUPPORTED:" && holds, d.keyword == "REQUIRES:" && !holds:
			s.unsupported = d.keyword + " " + condition
		}
	}
	return nil
}
