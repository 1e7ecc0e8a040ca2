package lit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// maxOutput bounds what a command may write to a pipe or to the report.
const maxOutput = 256 << 20

// A shell runs the RUN lines of one test. The commands of a pipeline run one
// after another, so that a failure can show what passed between them.
type shell struct {
	options  *Options
	updating bool // put FileCheck's mismatches in stale, and go on

	test, scratch string // absolute paths
	dir           string
	env           []string
	paths         *strings.Replacer
	transcript    strings.Builder // of the current RUN line

	hits  []PatternHits
	stale []staleCheck
}

// A process is one command, ready to run.
type process struct {
	argv           []string
	dir            string
	env            []string
	stdin          []byte
	stdout, stderr io.Writer
	negations      int  // how many "not"s stand before it
	expectCrash    bool // under "not --crash"
}

func (p *process) path(name string) string { return resolve(p.dir, name) }

// resolve returns the file that name means to a command that runs in dir.
func resolve(dir, name string) string {
	switch {
	case name == "/dev/null":
		return os.DevNull
	case filepath.IsAbs(name):
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

func (p *process) read(name string) ([]byte, error) {
	if name == "-" {
		return p.stdin, nil
	}
	return os.ReadFile(p.path(name))
}

// A capture collects a command's output, up to maxOutput.
type capture struct {
	data []byte
	err  error
}

func (c *capture) Write(data []byte) (int, error) {
	if len(c.data)+len(data) > maxOutput {
		c.err = fmt.Errorf("the command wrote more than the limit of %d MiB", maxOutput>>20)
		return 0, c.err
	}
	c.data = append(c.data, data...)
	return len(data), nil
}

// runScript runs RUN lines until one fails.
func (sh *shell) runScript(ctx context.Context, s *script) (err error) {
	if sh.test, err = filepath.Abs(s.path); err != nil {
		return err
	}
	if sh.scratch, err = os.MkdirTemp("", "pdl-opt-lit-"); err != nil {
		return err
	}
	defer os.RemoveAll(sh.scratch)
	sh.dir, sh.env, sh.paths = filepath.Dir(sh.test), os.Environ(), pathSubstitutions(sh.test, sh.scratch)

	for _, line := range s.runs {
		sh.transcript.Reset()
		ok := true
		for _, p := range line.pipelines {
			if (p.after != "&&" || ok) && (p.after != "||" || !ok) {
				ok = sh.runPipeline(ctx, p)
			}
		}
		if !ok || ctx.Err() != nil {
			// The transcript shows the command, so the position needs no excerpt.
			line.pos.File = nil
			return source.Errorf(line.pos, "this RUN line failed\n%s", strings.TrimSuffix(sh.transcript.String(), "\n"))
		}
	}
	return nil
}

func pathSubstitutions(test, scratch string) *strings.Replacer {
	dir, name := filepath.Dir(test), filepath.Base(test)
	pairs := []string{"%%", "%", "%{pathsep}", string(filepath.ListSeparator), "%basename_t", name}
	for _, s := range [][2]string{{"s", test}, {"S", dir}, {"p", dir}, {"t", filepath.Join(scratch, name+".tmp")}, {"T", scratch}} {
		pairs = append(pairs, "%"+s[0], s[1], "%/"+s[0], filepath.ToSlash(s[1]))
	}
	return strings.NewReplacer(pairs...)
}

// runPipeline reports whether every command succeeded.
func (sh *shell) runPipeline(ctx context.Context, p pipeline) bool {
	ok := true
	var piped []byte
	for i, c := range p.commands {
		var stdout, stderr capture
		proc := &process{dir: sh.dir, env: slices.Clip(sh.env), stdin: piped, stdout: &stdout, stderr: &stderr}
		proc.argv = sh.expand(c.words)
		lead := "$"
		if i > 0 {
			lead = "|"
		}
		fmt.Fprintf(&sh.transcript, "%s %s", lead, quoteWords(proc.argv))
		for _, r := range c.redirects {
			fmt.Fprintf(&sh.transcript, " %s%s", r.operator, quoteWords([]string{sh.paths.Replace(r.target)}))
		}
		sh.transcript.WriteByte('\n')

		err := sh.runCommand(ctx, proc, c.redirects)
		err = cmp.Or(stdout.err, stderr.err, err)
		// A failing command may have sent its complaint down the pipe.
		if piped = stdout.data; err != nil || i == len(p.commands)-1 {
			sh.show(stdout.data)
		}
		sh.show(stderr.data)
		if err != nil {
			fmt.Fprintf(&sh.transcript, "  [%v]\n", err)
			ok = false
		}
	}
	return ok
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

// expand makes the substitutions in words, and expands wildcards in their last elements.
func (sh *shell) expand(words []word) []string {
	var argv []string
	for _, w := range words {
		text, before := sh.paths.Replace(w.text), len(argv)
		if w.isGlob {
			dir, pattern := filepath.Split(text)
			entries, _ := os.ReadDir(resolve(sh.dir, dir)) // with no match, the word stays
			for _, entry := range entries {
				if ok, _ := filepath.Match(pattern, entry.Name()); ok && entry.Name()[0] != '.' {
					argv = append(argv, dir+entry.Name())
				}
			}
		}
		if len(argv) == before {
			argv = append(argv, text)
		}
	}
	return argv
}

func (sh *shell) runCommand(ctx context.Context, p *process, redirects []redirect) error {
	for _, r := range redirects {
		file, err := p.redirect(r.operator, sh.paths.Replace(r.target))
		if err != nil {
			return err
		}
		if file != nil {
			defer file.Close()
		}
	}
	if err := p.stripWrappers(); err != nil {
		return err
	}
	if sh.updating && p.negations == 0 && sh.recordIfStale(p) {
		return nil
	}
	status, err := sh.execute(ctx, p)
	crashed := status < 0
	switch {
	case ctx.Err() != nil:
		return errors.New("stopped")
	case p.expectCrash && crashed:
		return nil
	case err != nil:
		return err
	case p.expectCrash:
		return fmt.Errorf("exit status %d, but 'not --crash' expects a crash", status)
	case p.negations%2 == 1 && status == 0:
		return errors.New("exit status 0, but 'not' expects a failure")
	case p.negations%2 == 0 && status != 0:
		return fmt.Errorf("exit status %d", status)
	}
	return nil
}

// redirect applies one redirection, and returns the file it opened, if any.
func (p *process) redirect(operator, target string) (file *os.File, err error) {
	var to io.Writer
	isCopy := strings.HasSuffix(operator, "&")
	switch {
	case strings.HasSuffix(operator, "<"):
		p.stdin, err = p.read(target)
		return nil, err
	case isCopy && target == "1":
		to = p.stdout
	case isCopy && target == "2":
		to = p.stderr
	default:
		mode := os.O_TRUNC
		if strings.HasSuffix(operator, ">>") {
			mode = os.O_APPEND
		}
		if file, err = os.OpenFile(p.path(target), os.O_WRONLY|os.O_CREATE|mode, 0o666); err != nil {
			return nil, err
		}
		to = file
	}
	switch {
	case operator[0] == '&' || operator == ">&" && file != nil:
		p.stdout, p.stderr = to, to
	case operator[0] == '2':
		p.stderr = to
	default:
		p.stdout = to
	}
	return file, nil
}

// stripWrappers applies the "not" and "env" commands that p starts with.
func (p *process) stripWrappers() error {
	for p.argv[0] == "not" || p.argv[0] == "env" {
		wrapper, args := p.argv[0], p.argv[1:]
		switch {
		case wrapper == "env":
			args = p.applyEnv(args)
		case len(args) > 0 && args[0] == "--crash":
			p.expectCrash, args = true, args[1:]
		default:
			p.negations++
		}
		if len(args) == 0 && wrapper == "env" {
			p.argv = []string{"env"}
			return nil
		}
		if p.argv = args; len(args) == 0 {
			return errors.New("expected a command after 'not'")
		}
	}
	return nil
}

// applyEnv applies leading NAME=value and -u NAME arguments, and returns the rest.
func (p *process) applyEnv(args []string) []string {
	for len(args) > 0 {
		name, _, isAssignment := strings.Cut(args[0], "=")
		if args[0] == "-u" && len(args) > 1 {
			name, args = args[1], args[1:]
		} else if !isAssignment {
			break
		}
		p.env = slices.DeleteFunc(slices.Clone(p.env), func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
		if isAssignment {
			p.env = append(p.env, args[0])
		}
		args = args[1:]
	}
	return args
}

// execute returns the exit status of p, which is negative if a signal ended
// it. An error is a failure that "not" does not excuse.
func (sh *shell) execute(ctx context.Context, p *process) (status int, err error) {
	argv := p.argv
	if tool, ok := sh.options.Tools[argv[0]]; ok {
		argv = slices.Concat(tool, argv[1:])
	} else if run := sh.builtin(argv[0]); run != nil {
		if err := run(p); err != nil {
			fmt.Fprintf(p.stderr, "%s: %v\n", argv[0], err)
			return 1, nil
		}
		return 0, nil
	}
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = p.dir, p.env
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(p.stdin), p.stdout, p.stderr
	cmd.WaitDelay = 5 * time.Second // for a child of the command that keeps a pipe open

	if sh.options.Coverage {
		err = sh.runWithCoverage(cmd)
	} else {
		err = cmd.Run()
	}
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return 0, err
	}
	if exit.Exited() {
		err = nil
	}
	return exit.ExitCode(), err
}

func (sh *shell) runWithCoverage(cmd *exec.Cmd) error {
	file, err := os.CreateTemp("", "pdl-opt-coverage-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	cmd.Env = append(cmd.Env, CoverageVariable+"="+file.Name())
	runErr := cmd.Run()
	hits, err := readCoverage(file, cmd.Dir)
	sh.hits = append(sh.hits, hits...)
	return cmp.Or(err, runErr)
}
