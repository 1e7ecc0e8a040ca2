package lit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

var (
	errQuiet      = errors.New("the command has failed, with nothing more to say")
	errNotBuiltIn = errors.New("the system's program must run instead")
)

// utility returns what stands in for the program called name, or nil. These
// are built in so that tests need neither LLVM nor Unix.
func (sh *shell) utility(name string) func(*process) error {
	switch name {
	case "true":
		return func(*process) error { return nil }
	case "false":
		return func(*process) error { return errQuiet }
	case "cat":
		return cat
	case "count":
		return countLines
	case "cp":
		return sh.copyFiles
	case "diff":
		return diff
	case "echo":
		return systemEcho
	case "env":
		return printEnv
	case "split-file":
		return splitFile
	case "touch":
		return sh.touch
	}
	return nil
}

func printEnv(p *process) error {
	var text strings.Builder
	for _, entry := range slices.Sorted(slices.Values(p.env)) {
		text.WriteString(entry + "\n")
	}
	return p.print(text.String())
}

func cat(p *process) error {
	args, err := parseArguments(p.argv[1:], "v", "show-nonprinting")
	if err != nil {
		return err
	}
	if len(args.operands) == 0 {
		data, err := p.read("-")
		return cmp.Or(err, p.print(string(data)))
	}
	for _, name := range args.operands {
		if name == "-" {
			return errors.New("lit's cat does not read '-'; write /dev/stdin")
		}
		data, err := p.read(name)
		if err != nil {
			return err
		}
		text := string(data)
		if utf8.ValidString(text) {
			text = unixNewlines(text)
		}
		if len(args.options) > 0 {
			text = caretNotation(text)
		}
		if err := p.print(text); err != nil {
			return err
		}
	}
	return nil
}

func caretNotation(text string) string {
	var shown []byte
	for _, c := range []byte(text) {
		isLayout := c == '\t' || c == '\n'
		if c >= 0x80 {
			shown, c = append(shown, "M-"...), c-0x80
		}
		if !isLayout && (c < ' ' || c == 0x7f) {
			shown, c = append(shown, '^'), c^0x40
		}
		shown = append(shown, c)
	}
	return string(shown)
}

// countLines is LLVM's count: it fails unless its input has so many lines.
func countLines(p *process) error {
	want, err := strconv.Atoi(strings.Join(p.argv[1:], " "))
	if err != nil {
		return errors.New("expected a number of lines")
	}
	data, err := p.read("-")
	if got := bytes.Count(data, []byte("\n")); err == nil && got != want {
		return fmt.Errorf("expected %d lines, got %d", want, got)
	}
	return err
}

func (sh *shell) copyFiles(p *process) error {
	args, err := parseArguments(p.argv[1:], "f")
	if err != nil || len(sh.limits) > 0 {
		return errNotBuiltIn
	}
	last := len(args.operands) - 1
	if last < 1 {
		return errors.New("expected a file and where to copy it")
	}
	target := p.path(args.operands[last])
	if last > 1 && !isFolder(target) {
		return fmt.Errorf("'%s' is not a folder", args.operands[last])
	}
	for _, name := range args.operands[:last] {
		to := target
		if isFolder(target) {
			to = resolve(target, filepath.Base(name))
		}
		if name == "/dev/stdin" || to == "/dev/stdout" {
			return errNotBuiltIn
		}
		err = errors.Join(err, fileError("cannot copy", name, copyFile(p.path(name), to, args.has("f"))))
	}
	return err
}

func copyFile(from, to string, force bool) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return errors.New("it is a folder")
	}
	if old, err := os.Stat(to); err == nil && os.SameFile(info, old) {
		return errors.New("it would replace itself")
	}
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	const mode = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	out, err := os.OpenFile(to, mode, info.Mode().Perm())
	if err != nil && force && os.Remove(to) == nil {
		out, err = os.OpenFile(to, mode, info.Mode().Perm())
	}
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return cmp.Or(err, out.Close())
}

func (sh *shell) touch(p *process) error {
	args, failure := parseArguments(p.argv[1:])
	if failure != nil || len(sh.limits) > 0 {
		return errNotBuiltIn
	}
	if len(args.operands) == 0 {
		return errors.New("expected a file")
	}
	for _, name := range args.operands {
		err := os.Chtimes(p.path(name), time.Now(), time.Now())
		if errors.Is(err, os.ErrNotExist) {
			err = os.WriteFile(p.path(name), nil, 0o666)
		}
		failure = errors.Join(failure, fileError("cannot touch", name, err))
	}
	return failure
}
