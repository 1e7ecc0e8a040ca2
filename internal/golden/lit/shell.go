package lit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// maxOutput bounds what a command may write to a pipe or to the report.
const maxOutput = 256 << 20

// A shell runs the RUN lines of one test as lit's internal shell does. The commands
// of a pipeline run one after another, so that a failure can show what passed between them.
type shell struct {
	options  *Options
	updating bool   // put FileCheck's mismatches in stale, and go on
	test     string // an absolute path
	temp     string // %t

	dir    string
	pushed []string // by pushd
	env    []string
	limits []string // commands of sh that stand for the test's ulimit and umask

	transcript strings.Builder
	warnings   []string
	hits       []report.Pattern
	stale      []staleCheck
}

// A shellError stops the test. No "not", "||" or ";" excuses it.
type shellError struct {
	error
	status Status // Unresolved if XFAIL does not excuse it either
}

func shellErrorf(format string, args ...any) error {
	return shellError{fmt.Errorf(format, args...), Failed}
}

// A capture collects a command's output, up to maxOutput.
type capture struct {
	data []byte
	err  error
}

func (c *capture) Write(data []byte) (int, error) {
	if len(c.data)+len(data) > maxOutput {
		c.err = shellError{fmt.Errorf("the command wrote more than the limit of %d MiB", maxOutput>>20), Unresolved}
		return 0, c.err
	}
	c.data = append(c.data, data...)
	return len(data), nil
}

// runScript runs a test until it passes or has no retries left. name is the
// test's own, even where the script is a draft.
func (sh *shell) runScript(ctx context.Context, s *script, name string) (status Status, err error) {
	if sh.test, err = filepath.Abs(s.path); err != nil {
		return Unresolved, fileError("cannot find", s.path, err)
	}
	scratch, err := os.MkdirTemp("", "pdl-opt-lit-")
	if err != nil {
		return Unresolved, fileError("cannot make a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(scratch)
	if scratch, err = filepath.Abs(scratch); err != nil {
		return Unresolved, fileError("cannot find", os.TempDir(), err)
	}
	sh.temp = filepath.Join(scratch, name+".tmp")
	sub := &substitutions{features: sh.options.Features, paths: pathSubstitutions(sh.test, sh.temp)}
	lines, err := s.runLines(sub)
	if err != nil {
		return Unresolved, err
	}
	// The CHECK lines may also serve a command that does not run here.
	if slices.ContainsFunc(sub.skipped, func(branch string) bool { return strings.Contains(strings.ToLower(branch), "filecheck") }) {
		sh.updating = false
	}
	status, err = sh.runLines(ctx, lines)
	for retry := 0; retry < s.retries && status == Failed && ctx.Err() == nil; retry++ {
		if status, err = sh.runLines(ctx, lines); status == Passed {
			status = PassedOnRetry
		}
	}
	return status, err
}

// runLines runs RUN lines until one fails.
func (sh *shell) runLines(ctx context.Context, lines []runLine) (Status, error) {
	sh.dir, sh.env, sh.pushed, sh.limits, sh.stale = filepath.Dir(sh.test), os.Environ(), nil, nil, nil
	sh.transcript.Reset()
	for _, line := range lines {
		if !sh.options.Transcripts {
			sh.transcript.Reset()
		}
		if err := sh.runLine(ctx, line); err != nil {
			stop, _ := errors.AsType[shellError](err)
			// The transcript shows the command, so the position needs no excerpt.
			line.pos.File = nil
			return cmp.Or(stop.status, Failed), source.Errorf(line.pos, "this RUN line failed\n%s", strings.TrimSuffix(sh.transcript.String(), "\n"))
		}
	}
	return Passed, nil
}

func (sh *shell) runLine(ctx context.Context, line runLine) (err error) {
	lastExcuse := -1
	for i, p := range line.pipelines {
		for _, c := range p.commands {
			// lit needs these files before the line starts.
			if _, err := readFiles(c.words, sh.dir); err != nil {
				fmt.Fprintf(&sh.transcript, "  [%v]\n", err)
				return shellError{err, Failed}
			}
		}
		if p.after == "||" || p.after == ";" {
			lastExcuse = i
		}
	}
	for i, p := range line.pipelines {
		if p.after == "&&" && err != nil || p.after == "||" && err == nil {
			continue
		}
		if err = sh.runPipeline(ctx, p, i >= lastExcuse); isShellError(err) {
			break
		}
	}
	return err
}

func isShellError(err error) bool {
	_, ok := errors.AsType[shellError](err)
	return ok
}

// runPipeline returns an error unless every command succeeds. If decisive, the test then fails.
func (sh *shell) runPipeline(ctx context.Context, p pipeline, decisive bool) (failure error) {
	var piped []byte
	lead := "$"
	for i, c := range p.commands {
		fmt.Fprintf(&sh.transcript, "%s %s", lead, quoteWords(texts(c.words)...))
		for _, r := range c.redirects {
			fmt.Fprintf(&sh.transcript, " %s%s", r.operator, quoteWords(r.target.text))
		}
		sh.transcript.WriteByte('\n')
		lead = "|"

		var stdout, stderr capture
		proc := &process{
			dir: sh.dir, env: slices.Clip(sh.env), stdin: bytes.NewReader(piped), stdout: &stdout, stderr: &stderr,
			isPiped: len(p.commands) > 1, decisive: decisive,
		}
		err := sh.runCommand(ctx, proc, c)
		if !proc.abandoned {
			err = cmp.Or(stdout.err, stderr.err, err)
			// A failing command may have sent its complaint down the pipe.
			if piped = stdout.data; err != nil || i == len(p.commands)-1 {
				sh.show(stdout.data)
			}
			sh.show(stderr.data)
			if err == nil && proc.isFileCheck && len(proc.wrappers) == 0 {
				sh.keepWarnings(string(stderr.data))
			}
		}
		if err != nil {
			fmt.Fprintf(&sh.transcript, "  [%v]\n", err)
			if failure = err; isShellError(err) {
				break
			}
		}
	}
	return failure
}

// keepWarnings saves what a FileCheck that has passed has to say, which no one would see otherwise.
func (sh *shell) keepWarnings(stderr string) {
	if strings.Contains(stderr, ": warning: ") && !strings.Contains(stderr, "Input was:") && !slices.Contains(sh.warnings, stderr) {
		sh.warnings = append(sh.warnings, stderr)
	}
}

// show adds the start of a command's output to the transcript.
func (sh *shell) show(output []byte) {
	const maxShown = 16 << 10
	shown := output[:min(len(output), maxShown)]
	for line := range bytes.Lines(shown) {
		fmt.Fprintf(&sh.transcript, "  %s\n", bytes.TrimRight(line, "\r\n"))
	}
	if len(shown) < len(output) {
		fmt.Fprintf(&sh.transcript, "  [%d more bytes]\n", len(output)-len(shown))
	}
}
