package lit

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

const keywords = `(?:RUN|XFAIL|REQUIRES|UNSUPPORTED|REDEFINE|DEFINE|ALLOW_RETRIES):|END\.`

var keywordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(keywords) })

// A script is what the directives of a test file ask for.
type script struct {
	path          string
	steps         []directive // the RUN, DEFINE and REDEFINE lines
	retries       int
	expectFailure bool
	unsupported   string // why the test cannot run here
}

// A directive is a line of the test, with the lines that continue it.
type directive struct {
	pos           source.Position
	keyword, text string
}

func (d directive) isContinued() bool { return strings.HasSuffix(d.text, `\`) }

func readScript(path string, features []string) (*script, error) {
	file, err := source.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fileError("cannot open", path, failure)
	} else if err != nil {
		return nil, err
	}
	groups, err := scanDirectives(file)
	if err != nil {
		return nil, err
	}
	s := &script{path: path, steps: groups["RUN:"]}
	if !slices.ContainsFunc(s.steps, func(d directive) bool { return d.keyword == "RUN:" }) {
		return nil, source.Errorf(source.Position{Name: path}, "the test has no 'RUN:' line; files that tests only read belong in a folder named Inputs")
	}
	retries := groups["ALLOW_RETRIES:"]
	if len(retries) > 1 {
		return nil, source.Errorf(retries[1].pos, "the test has more than one 'ALLOW_RETRIES:' line")
	}
	for _, d := range slices.Concat(s.steps, retries, groups["XFAIL:"], groups["REQUIRES:"], groups["UNSUPPORTED:"]) {
		if err := s.apply(d, features); err != nil {
			return nil, source.Errorf(d.pos, "%v", err)
		}
	}
	return s, nil
}

// scanDirectives returns the directives of a file by keyword. DEFINE and
// REDEFINE lines go with the RUN lines, since their order matters.
func scanDirectives(file *source.File) (map[string][]directive, error) {
	groups, end := map[string][]directive{}, 0
	for line := range strings.Lines(file.Text()) {
		start := end
		end += len(line)
		at := keywordPattern().FindStringIndex(line)
		if at == nil {
			continue
		}
		d := directive{file.Position(start + at[0]), line[at[0]:at[1]], strings.TrimRightFunc(line[at[1]:], unicode.IsSpace)}
		key := d.keyword
		switch {
		case !utf8.ValidString(d.text):
			return nil, source.Errorf(d.pos, "the line is not valid UTF-8")
		case key == "END." && d.text == "":
			return groups, nil
		case key == "RUN:" || strings.HasSuffix(key, "DEFINE:"):
			key, d.text = "RUN:", expandLineNumbers(d.text, d.pos.Line)
		}
		group := groups[key]
		if n := len(group) - 1; n < 0 || group[n].keyword != d.keyword || !group[n].isContinued() {
			groups[key] = append(group, d)
		} else if err := group[n].continueWith(d); err != nil {
			return nil, err
		}
	}
	return groups, nil
}

// continueWith joins next to d. Each kind treats the blanks between them in its own way.
func (d *directive) continueWith(next directive) error {
	head := strings.TrimSuffix(d.text, `\`)
	switch {
	case len(head)+len(next.text) > maxCommandLength:
		return source.Errorf(d.pos, "the line is longer than the limit of %d bytes", maxCommandLength)
	case d.keyword == "RUN:":
		d.text = head + next.text
	case next.text == "":
		return source.Errorf(next.pos, "the continuation of the '%s' line is empty", d.keyword)
	case strings.HasSuffix(d.keyword, "DEFINE:"):
		d.text = strings.TrimSpace(head) + " " + strings.TrimSpace(next.text)
	default:
		d.text = head + strings.TrimSpace(next.text)
	}
	return nil
}

// apply checks a directive, and records what it says about the whole test.
func (s *script) apply(d directive, features []string) (err error) {
	if d.isContinued() {
		return fmt.Errorf(`the line ends in '\', but no '%s' line continues it`, d.keyword)
	}
	switch d.keyword {
	case "DEFINE:", "REDEFINE:":
		_, err = parseDefinition(d)
	case "ALLOW_RETRIES:":
		if s.retries, err = strconv.Atoi(strings.TrimSpace(d.text)); err != nil || s.retries < 0 {
			err = errors.New("expected a number of retries")
		}
	case "XFAIL:", "REQUIRES:", "UNSUPPORTED:":
		err = s.addConditions(d, features)
	}
	return err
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

// A runLine is a RUN line, ready to run.
type runLine struct {
	pos       source.Position
	pipelines []pipeline
}

// runLines makes the substitutions in the RUN lines, and parses them all.
func (s *script) runLines(sub *substitutions) ([]runLine, error) {
	var lines []runLine
	for _, d := range s.steps {
		var err error
		if d.keyword != "RUN:" {
			err = sub.define(d)
		} else if d.text, err = sub.expand(d.text); err == nil {
			line := runLine{pos: d.pos}
			line.pipelines, err = parseCommandLine(d.text, sub.paths)
			lines = append(lines, line)
		}
		if err != nil {
			return nil, source.Errorf(d.pos, "%v", err)
		}
	}
	return lines, nil
}
