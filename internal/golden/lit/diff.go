package lit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pmezard/go-difflib/difflib"
)

// A comparison is a run of lit's diff.
type comparison struct {
	*process
	args    arguments
	context int
	ignored *regexp.Regexp // or nil
}

func diff(p *process) (err error) {
	c := comparison{process: p, context: 3}
	if c.args, err = parseArguments(p.argv[1:], "u", "U:", "b", "w", "I:", "r", "strip-trailing-cr"); err != nil {
		return err
	}
	if lines, ok := c.args.options["U"]; ok {
		if c.context, err = strconv.Atoi(lines); err != nil || c.context < 0 {
			return fmt.Errorf("expected a number of lines after -U, not '%s'", lines)
		}
	}
	if pattern, ok := c.args.options["I"]; ok {
		if c.ignored, err = CompileRegexp(pattern, `(?m)\A(?:%s)`); err != nil {
			return shellError{err, Unresolved}
		}
	}
	switch names := c.args.operands; {
	case len(names) != 2:
		return fmt.Errorf("expected two files, got %d", len(names))
	case !c.args.has("r"):
		return c.files(names[0], names[1])
	case slices.Contains(names, "-"):
		return errors.New("-r cannot compare standard input")
	case !isFolder(p.path(names[0])) || !isFolder(p.path(names[1])):
		return errors.New("-r compares two folders")
	default:
		return c.folders(names[0], names[1])
	}
}

func (c comparison) files(from, to string) error {
	a, errA := c.read(from)
	b, errB := c.read(to)
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	isText := utf8.Valid(a) && utf8.Valid(b)
	d := difflib.UnifiedDiff{A: c.lines(a, isText), B: c.lines(b, isText), FromFile: from, ToFile: to, Context: c.context}
	if slices.Equal(d.A, d.B) {
		return nil
	}
	// Neither can fail: they write to memory.
	var text string
	if c.args.has("u") || c.args.has("U") || !isText {
		text, _ = difflib.GetUnifiedDiffString(d)
	} else {
		text, _ = difflib.GetContextDiffString(difflib.ContextDiff(d))
	}
	return cmp.Or(c.print(text), errQuiet)
}

// lines returns the lines of a file as they are compared. No option applies unless both files are text.
func (c comparison) lines(data []byte, isText bool) []string {
	var lines []string
	for line := range strings.Lines(string(data)) {
		switch {
		case !isText:
		case c.ignored != nil && c.ignored.MatchString(line):
			continue
		case c.args.has("w"):
			line = strings.Join(strings.Fields(line), "") + "\n"
		case c.args.has("b"):
			line = strings.Join(strings.Fields(line), " ") + "\n"
		case c.args.has("strip-trailing-cr"):
			line = strings.Replace(line, "\r\n", "\n", 1)
		}
		lines = append(lines, line)
	}
	return lines
}

func (c comparison) folders(from, to string) (failure error) {
	var names []string
	for _, dir := range []string{from, to} {
		entries, err := os.ReadDir(c.path(dir))
		if err != nil {
			return fileError("cannot list", dir, err)
		}
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		a, b := resolve(from, name), resolve(to, name)
		_, errA := os.Lstat(c.path(a))
		_, errB := os.Lstat(c.path(b))
		err := errQuiet
		switch isFolderA, isFolderB := isFolder(c.path(a)), isFolder(c.path(b)); {
		case errA != nil:
			fmt.Fprintf(c.stdout, "Only in %s: %s\n", to, name)
		case errB != nil:
			fmt.Fprintf(c.stdout, "Only in %s: %s\n", from, name)
		case isFolderA && isFolderB:
			err = c.folders(a, b)
		case isFolderA:
			fmt.Fprintf(c.stdout, "File %s is a directory while file %s is a regular file\n", a, b)
		case isFolderB:
			fmt.Fprintf(c.stdout, "File %s is a regular file while file %s is a directory\n", a, b)
		default:
			err = c.files(a, b)
		}
		if err != nil && !errors.Is(err, errQuiet) {
			return err
		}
		failure = cmp.Or(failure, err)
	}
	return failure
}
