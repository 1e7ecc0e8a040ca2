package lit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/filecheck"
	"github.com/pdl-opt/pdl-opt/internal/source"
)

// maxUpdateRounds bounds the rewrites of one test. New CHECK lines move the
// lines below them, which may change the output once more.
const maxUpdateRounds = 3

// A staleCheck is an output that the test's own CHECK lines do not accept.
type staleCheck struct {
	options filecheck.Options
	output  string
	paths   []string // in the output, these vary between runs; longest first
}

// recordIfStale reports whether p is a FileCheck of the test itself that would fail.
func (sh *shell) recordIfStale(p *process) bool {
	call, ok := sh.options.Update(p.argv)
	if !ok || p.path(call.CheckFile) != sh.test {
		return false
	}
	data, readErr := p.read(call.InputFile)
	checks, openErr := source.Open(sh.test)
	if readErr != nil || openErr != nil || len(data) == 0 {
		return false // FileCheck will say what is wrong
	}
	output := source.NewFile(call.InputFile, string(data))
	if result, err := filecheck.Check(checks, output, call.Options); err == nil && len(result.Failures) == 0 {
		return false
	}
	paths := []string{filepath.Join(sh.scratch, filepath.Base(sh.test)), sh.scratch, sh.test}
	if dir := filepath.Dir(sh.test); dir != filepath.Dir(dir) {
		paths = append(paths, dir)
	}
	sh.stale = append(sh.stale, staleCheck{call.Options, output.Text(), paths})
	return true
}

// update gives a test new CHECK lines. It tries them in a draft beside the
// test, which takes the test's place only once it passes.
func (o *Options) update(ctx context.Context, path string, stale []staleCheck) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, statErr := os.Stat(target)
	data, readErr := os.ReadFile(target) // not through package source: line endings must survive
	if err := cmp.Or(statErr, readErr); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".*."+filepath.Base(path))
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}

	text := string(data)
	for range maxUpdateRounds {
		for _, check := range stale {
			if prefixes := check.options.Prefixes(); len(prefixes) > 1 {
				return fmt.Errorf("not updated: cannot tell which lines belong to which of the prefixes %s", strings.Join(prefixes, ", "))
			}
			text = replaceChecks(text, check)
		}
		if stale, err = o.tryDraft(ctx, draft.Name(), text); err != nil {
			return errors.Join(errors.New("not updated: the test would fail with its new CHECK lines"), err)
		}
		if len(stale) == 0 {
			if err := os.Chmod(draft.Name(), info.Mode()); err != nil {
				return err
			}
			return os.Rename(draft.Name(), target)
		}
	}
	return fmt.Errorf("not updated: no %s lines fit: RUN lines that share the prefix print different text, or the output changes from run to run, or FileCheck's flags rule it out", stale[0].options.Prefixes()[0])
}

func (o *Options) tryDraft(ctx context.Context, path, text string) ([]staleCheck, error) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, err
	}
	s, err := readScript(path, o.Features)
	if err != nil {
		return nil, err
	}
	sh := &shell{options: o, updating: true}
	err = sh.runScript(ctx, s)
	return sh.stale, err
}

// A testLine is a line of a test, less its old directive.
type testLine struct {
	text       string // with its line ending; empty if it held only a directive
	wasChecked bool
	inserted   []string // the new directives that go before it
}

// replaceChecks returns the text of a test with new directives in place of
// those that the check has read.
func replaceChecks(text string, check staleCheck) string {
	body := strings.TrimPrefix(text, "\uFEFF")
	newline := "\n"
	if first, _, _ := strings.Cut(body, "\n"); strings.HasSuffix(first, "\r") {
		newline = "\r\n"
	}
	leader := commentLeader(body)
	var lines []testLine
	for line := range strings.Lines(body) {
		kept := removeDirective(line, leader, check.options)
		lines = append(lines, testLine{text: kept, wasChecked: kept != line})
	}
	lines = append(lines, testLine{}) // so that directives can go after the last line

	// Each chunk of the output goes to its chunk of the test, if they pair up.
	chunks := splitChunks(lines, func(line testLine) string { return line.text })
	outputs := splitChunks(strings.Split(check.output, "\n"), func(line string) string { return line })
	g := newGenerator(check)
	at := 0
	for i, output := range outputs {
		chunk := lines
		if len(chunks) == len(outputs) {
			chunk, at = chunks[i], 0
		}
		at = placeBlocks(chunk, at, g.blocks(output))
	}

	var b strings.Builder
	b.WriteString(text[:len(text)-len(body)])
	for _, line := range lines {
		for _, directive := range line.inserted {
			if !strings.HasSuffix(b.String(), "\n") && b.Len() > len(text)-len(body) {
				b.WriteString(newline)
			}
			b.WriteString(leader + directive + newline)
		}
		b.WriteString(line.text)
	}
	return b.String()
}

// commentLeader returns what starts the first RUN line, such as "// ".
func commentLeader(text string) string {
	before, _, _ := strings.Cut(text, "RUN:")
	return strings.TrimLeft(before[strings.LastIndexByte(before, '\n')+1:], " \t")
}

// removeDirective returns line without its directive, or "" if it has nothing else.
func removeDirective(line, leader string, options filecheck.Options) string {
	i := options.IndexDirective(line)
	if i < 0 {
		return line
	}
	code := strings.TrimRight(line[:i], " \t")
	code = strings.TrimRight(strings.TrimRight(code, strings.TrimSpace(leader)), " \t")
	if code == "" {
		return ""
	}
	return code + line[len(strings.TrimRight(line, "\r\n")):]
}

// splitChunks cuts lines after each marker of --split-input-file.
func splitChunks[Line any](lines []Line, text func(Line) string) [][]Line {
	var chunks [][]Line
	for {
		i := slices.IndexFunc(lines, func(line Line) bool { return strings.TrimSpace(text(line)) == splitMarker })
		if i < 0 {
			return append(chunks, lines)
		}
		chunks, lines = append(chunks, lines[:i+1]), lines[i+1:]
	}
}

// placeBlocks inserts blocks into chunk in order, not before the line at, and
// returns where the last went. A block goes above the definition of its symbol;
// or else where the old directives were; or else at the end.
func placeBlocks(chunk []testLine, at int, blocks []block) int {
	from := at
	for i, b := range blocks {
		defines := func(line testLine) bool { return b.symbol != "" && definedSymbol(line.text) == b.symbol }
		if n := slices.IndexFunc(chunk[from:], defines); n >= 0 {
			from += n + 1
			// A line that expects a diagnostic may count on being next to the definition.
			limit := at
			for at = from - 1; at > limit && strings.HasPrefix(strings.TrimLeft(chunk[at-1].text, "/ \t"), "expected-"); {
				at--
			}
		} else if i == 0 {
			at += fallbackPlace(chunk[at:])
			from = at
		}
		chunk[at].inserted = append(chunk[at].inserted, b.directives...)
	}
	return at
}

func fallbackPlace(chunk []testLine) int {
	if n := slices.IndexFunc(chunk, func(line testLine) bool { return line.wasChecked && line.text == "" }); n >= 0 {
		return n
	}
	end := len(chunk) - 1
	for end > 0 && strings.TrimSpace(chunk[end-1].text) == "" {
		end--
	}
	return end
}
