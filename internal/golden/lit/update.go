package lit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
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

// recordIfStale reports whether p is a FileCheck of the test itself that would fail,
// and that new lines may mend. If not, FileCheck is to run and say what is wrong.
func (sh *shell) recordIfStale(p *process, args []string) (bool, error) {
	call, ok := sh.options.Update(args, getenv(p.env, "FILECHECK_OPTS"))
	if !ok || RealPath(p.path(call.CheckFile)) != RealPath(sh.test) {
		return false, nil
	}
	stdin, err := p.read("-")
	if err != nil {
		return false, err
	}
	p.stdin = bytes.NewReader(stdin)
	data, readErr := p.read(call.InputFile)
	p.stdin = bytes.NewReader(stdin)
	checks, openErr := source.Open(sh.test)
	if readErr != nil || openErr != nil || len(data) == 0 {
		return false, nil
	}
	output := source.NewFile(call.InputFile, string(data))
	switch result, err := filecheck.Check(checks, output, call.Options); {
	case err == nil && len(result.Failures) == 0, err != nil && !errors.Is(err, filecheck.ErrNoDirectives):
		return false, nil
	}
	if err := obstacle(checks, output, call.Options); err != nil {
		for _, d := range source.Diagnostics(err) {
			d.Message = "not updated: " + d.Message
			fmt.Fprint(p.stderr, d.Render(false))
		}
		return false, nil
	}
	scratch := filepath.Dir(sh.temp)
	paths := []string{strings.TrimSuffix(sh.temp, ".tmp"), scratch, sh.test}
	if dir := filepath.Dir(sh.test); dir != filepath.Dir(dir) {
		paths = append(paths, dir)
	}
	sh.stale = append(sh.stale, staleCheck{call.Options, output.Text(), paths})
	return true, nil
}

// obstacle returns why lines written from the output may not replace those in checks, or nil.
func obstacle(checks, output *source.File, options filecheck.Options) error {
	if prefixes := options.Prefixes(); len(prefixes) > 1 {
		return fmt.Errorf("cannot tell which lines belong to which of the prefixes %s", strings.Join(prefixes, ", "))
	}
	if strings.TrimSpace(strings.ReplaceAll(output.Text(), splitMarker, "")) == "" {
		return errors.New("the output is blank, so no line would check anything")
	}
	start := 0
	for line := range strings.Lines(checks.Text()) {
		if _, safe := removeDirective(line, options); !safe {
			return source.Errorf(checks.Position(start+options.IndexDirective(line)), "FileCheck reads this as a directive, but replacing it would cut other text")
		}
		start += len(line)
	}
	return filecheck.Irreplaceable(checks, output, options)
}

// update gives a test new CHECK lines. It tries them in a draft beside the
// test, which is rewritten only once the draft passes.
func (o *Options) update(ctx context.Context, path string, stale []staleCheck) error {
	old, err := readFile(path) // not through package source: line endings must survive
	if err != nil {
		return err
	}
	if bytes.Count(old, []byte("\r")) > bytes.Count(old, []byte("\r\n")) {
		return errors.New("not updated: a line of the test ends in a carriage return alone")
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft*"+filepath.Ext(path))
	if err != nil {
		return fileError("not updated: cannot make a file in", filepath.Dir(path), err)
	}
	defer os.Remove(draft.Name())
	draft.Close()

	text := string(old)
	for round := 0; len(stale) > 0; round++ {
		if round == maxUpdateRounds {
			return fmt.Errorf("not updated: no %s lines fit: RUN lines that share the prefix print different text, or the output changes from run to run, or FileCheck's flags rule it out", stale[0].options.Prefixes()[0])
		}
		for _, check := range stale {
			text = replaceChecks(text, check)
		}
		if stale, err = o.tryDraft(ctx, draft.Name(), text, filepath.Base(path)); err != nil {
			return errors.Join(errors.New("not updated: the test would fail with its new CHECK lines"), err)
		}
	}
	if strings.Contains(text, strings.TrimSuffix(filepath.Base(draft.Name()), filepath.Ext(path))) {
		return errors.New("not updated: the output depends on the name of the test")
	}
	if now, err := readFile(path); err != nil || !bytes.Equal(now, old) {
		return errors.New("not updated: the test has changed while it ran")
	}
	return output.WriteFile(path, []byte(text))
}

func (o *Options) tryDraft(ctx context.Context, path, text, name string) ([]staleCheck, error) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return nil, fileError("cannot write", path, err)
	}
	s, err := readScript(path, o.Features)
	if err != nil {
		return nil, err
	}
	sh := &shell{options: o, updating: true}
	_, err = sh.runScript(ctx, s, name)
	return sh.stale, err
}
