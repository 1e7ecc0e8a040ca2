package lit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// partName returns the name in a line of the form "//--- NAME" or "#--- NAME".
func partName(line string) (name string, ok bool) {
	leader := min(1, len(line))
	if strings.HasPrefix(line, "//") {
		leader = 2
	}
	return strings.CutPrefix(strings.TrimRight(line[leader:], "\r\n"), "--- ")
}

// splitFile is LLVM's split-file: the text after each "//--- NAME" line becomes
// a file of that name in a folder.
func splitFile(p *process) error {
	args, err := parseArguments(p.argv[1:], "leading-lines", "no-leading-lines")
	if err != nil {
		return err
	}
	operands := args.operands
	if len(operands) != 2 {
		return errors.New("expected a file and a folder")
	}
	data, err := p.read(operands[0])
	if err != nil {
		return err
	}
	parts, err := splitParts(string(data), args.has("leading-lines"))
	if err != nil {
		return err
	}
	dir := p.path(operands[1])
	if info, err := os.Stat(dir); err == nil && info.Mode().IsRegular() {
		os.Remove(dir) // if it stays, making the folder fails
	}
	for name, text := range parts {
		path := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text.String()), 0o666)); err != nil {
			return fileError("cannot write", path, err)
		}
	}
	return nil
}

func splitParts(text string, keepsLineNumbers bool) (map[string]*strings.Builder, error) {
	parts, part, number := map[string]*strings.Builder{}, new(strings.Builder), 0
	for line := range strings.Lines(text) {
		number++
		name, ok := partName(line)
		switch {
		case !ok:
			part.WriteString(line)
			continue
		case name == "":
			return nil, fmt.Errorf("line %d: empty part name", number)
		case name != strings.TrimSpace(name):
			return nil, fmt.Errorf("line %d: part name cannot have leading or trailing space", number)
		case parts[name] != nil:
			return nil, fmt.Errorf("line %d: '%s' occurs more than once", number, strings.TrimSpace(line))
		case !filepath.IsLocal(name):
			return nil, shellErrorf("the part '%s' would not be inside the folder", name)
		}
		part = new(strings.Builder)
		if parts[name] = part; keepsLineNumbers {
			part.WriteString(strings.Repeat(newlineOf(text), number))
		}
	}
	if len(parts) == 0 {
		return nil, errors.New("no line of the form '//--- NAME' was found")
	}
	return parts, nil
}

// newlineOf returns what ends the first line of text.
func newlineOf(text string) string {
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		return "\r\n"
	}
	return "\n"
}
