package lit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// builtin returns the command called name, or nil. These are built in so that
// tests do the same on every system.
func (sh *shell) builtin(name string) func(*process) error {
	switch name {
	case ":", "true":
		return func(*process) error { return nil }
	case "false":
		return func(*process) error { return errors.New("failed") }
	case "cat":
		return cat
	case "cd":
		return sh.changeDir
	case "count":
		return countLines
	case "cp":
		return copyFile
	case "diff":
		return diff
	case "echo":
		return echo
	case "env":
		return printEnv
	case "export":
		return sh.export
	case "mkdir":
		return makeDirs
	case "rm":
		return remove
	case "split-file":
		return splitFile
	case "touch":
		return touch
	}
	return nil
}

// arguments returns which of the known switches p has, and its other arguments,
// of which there must be want, or at least one if want is negative.
func (p *process) arguments(want int, known ...string) (has map[string]bool, operands []string, err error) {
	has = map[string]bool{}
	for _, arg := range p.argv[1:] {
		if len(arg) < 2 || arg[0] != '-' {
			operands = append(operands, arg)
			continue
		}
		names := strings.Split(arg[1:], "")
		if arg[1] == '-' {
			names = []string{arg[2:]}
		}
		for _, name := range names {
			if has[name] = true; !slices.Contains(known, name) {
				return nil, nil, fmt.Errorf("unsupported option '%s'", arg)
			}
		}
	}
	if want < 0 && len(operands) == 0 {
		return nil, nil, errors.New("expected an argument")
	}
	if want >= 0 && len(operands) != want {
		return nil, nil, fmt.Errorf("expected %d arguments, got %d", want, len(operands))
	}
	return has, operands, nil
}

// forEachPath calls do with each file that p names.
func (p *process) forEachPath(do func(path string, has map[string]bool) error, known ...string) error {
	has, names, err := p.arguments(-1, known...)
	for _, name := range names {
		if name == "" { // which path would take for the current folder
			return errors.New("a file's name is empty")
		}
		err = errors.Join(err, do(p.path(name), has))
	}
	return err
}

func (sh *shell) changeDir(p *process) error {
	_, args, err := p.arguments(1)
	if err != nil {
		return err
	}
	if info, err := os.Stat(p.path(args[0])); err != nil || !info.IsDir() {
		return fmt.Errorf("'%s' is not a folder", args[0])
	}
	sh.dir = p.path(args[0])
	return nil
}

func (sh *shell) export(p *process) error {
	if len(p.applyEnv(p.argv[1:])) > 0 {
		return errors.New("expected NAME=value")
	}
	sh.env = p.env
	return nil
}

func printEnv(p *process) error {
	_, err := fmt.Fprintln(p.stdout, strings.Join(slices.Sorted(slices.Values(p.env)), "\n"))
	return err
}

func echo(p *process) error {
	args, end, escapes := p.argv[1:], "\n", false
	for ; len(args) > 0 && slices.Contains([]string{"-n", "-e", "-ne", "-en"}, args[0]); args = args[1:] {
		escapes = escapes || strings.Contains(args[0], "e")
		if strings.Contains(args[0], "n") {
			end = ""
		}
	}
	var out []byte
	for text := strings.Join(args, " "); text != ""; {
		if c, isRune, rest, err := strconv.UnquoteChar(text, 0); escapes && text[0] == '\\' && err == nil && !isRune {
			out, text = append(out, byte(c)), rest
		} else {
			out, text = append(out, text[0]), text[1:]
		}
	}
	_, err := p.stdout.Write(append(out, end...))
	return err
}

func cat(p *process) error {
	names := p.argv[1:]
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		data, err := p.read(name)
		if err != nil {
			return err
		}
		if _, err := p.stdout.Write(data); err != nil {
			return err
		}
	}
	return nil
}

// countLines is LLVM's count: it fails unless its input has so many lines.
func countLines(p *process) error {
	_, args, err := p.arguments(1)
	if err != nil {
		return err
	}
	want, err := strconv.Atoi(args[0])
	if got := bytes.Count(p.stdin, []byte("\n")); err == nil && got != want {
		return fmt.Errorf("expected %d lines, got %d", want, got)
	}
	return err
}

func copyFile(p *process) error {
	_, args, err := p.arguments(2, "f")
	if err != nil {
		return err
	}
	data, err := p.read(args[0])
	if err != nil {
		return err
	}
	to := p.path(args[1])
	if info, err := os.Stat(to); err == nil && info.IsDir() {
		to = filepath.Join(to, filepath.Base(args[0]))
	}
	return os.WriteFile(to, data, 0o666)
}

func makeDirs(p *process) error {
	return p.forEachPath(func(path string, has map[string]bool) error {
		if has["p"] {
			return os.MkdirAll(path, 0o777)
		}
		return os.Mkdir(path, 0o777)
	}, "p")
}

func remove(p *process) error {
	return p.forEachPath(func(path string, has map[string]bool) error {
		_, err := os.Lstat(path)
		switch {
		case err != nil && has["f"]:
			return nil
		case err == nil && (has["r"] || has["R"]):
			return os.RemoveAll(path)
		}
		return os.Remove(path)
	}, "f", "r", "R")
}

func touch(p *process) error {
	return p.forEachPath(func(path string, _ map[string]bool) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
		if err != nil {
			return err
		}
		return file.Close()
	})
}

// diff compares two files, and shows the stretch from their first difference to their last.
func diff(p *process) error {
	has, names, err := p.arguments(2, "u", "b", "w", "strip-trailing-cr")
	if err != nil {
		return err
	}
	var sides [2][]string
	for i, name := range names {
		data, err := p.read(name)
		if err != nil {
			return err
		}
		sides[i] = slices.Collect(strings.Lines(string(data)))
	}
	essence := func(line string) string {
		switch {
		case has["w"]:
			return strings.Join(strings.Fields(line), "")
		case has["b"]:
			return strings.Join(strings.Fields("^"+line), " ")
		case has["strip-trailing-cr"]:
			return strings.Replace(line, "\r\n", "\n", 1)
		}
		return line
	}
	a, b, first := sides[0], sides[1], 1
	for len(a) > 0 && len(b) > 0 && essence(a[0]) == essence(b[0]) {
		a, b, first = a[1:], b[1:], first+1
	}
	for len(a) > 0 && len(b) > 0 && essence(a[len(a)-1]) == essence(b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	if len(a)+len(b) == 0 {
		return nil
	}
	fmt.Fprintf(p.stdout, "--- %s\n+++ %s\n@@ -%d,%d +%[3]d,%[5]d @@\n", names[0], names[1], first, len(a), len(b))
	writeDiffLines(p.stdout, "-", a)
	writeDiffLines(p.stdout, "+", b)
	return errors.New("the files differ")
}

func writeDiffLines(w io.Writer, sign string, lines []string) {
	for _, line := range lines {
		if !strings.HasSuffix(line, "\n") {
			line += "\n\\ No newline at end of file\n"
		}
		fmt.Fprint(w, sign, line)
	}
}

// splitFile is LLVM's split-file: the text after each "//--- NAME" line becomes
// a file of that name in a folder.
func splitFile(p *process) error {
	has, args, err := p.arguments(2, "leading-lines", "no-leading-lines")
	if err != nil {
		return err
	}
	data, err := p.read(args[0])
	if err != nil {
		return err
	}
	headers := regexp.MustCompile(`(?m)^(?://|.)--- (.*)\n?`).FindAllSubmatchIndex(data, -1)
	if headers == nil {
		return errors.New("no line of the form '//--- NAME' was found")
	}
	for i, header := range headers {
		name, part := strings.TrimSpace(string(data[header[2]:header[3]])), data[header[1]:]
		if i+1 < len(headers) {
			part = data[header[1]:headers[i+1][0]]
		}
		if has["leading-lines"] {
			part = append(bytes.Repeat([]byte("\n"), bytes.Count(data[:header[1]], []byte("\n"))), part...)
		}
		if !filepath.IsLocal(name) {
			return fmt.Errorf("the part '%s' would not be inside the folder", name)
		}
		path := filepath.Join(p.path(args[1]), name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, part, 0o666)); err != nil {
			return err
		}
	}
	return nil
}
