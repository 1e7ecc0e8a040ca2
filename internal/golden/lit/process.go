package lit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// A process is one command, being prepared or run.
type process struct {
	argv           []string
	wrappers       []string // each "!", "not" or "not --crash" before it, the outermost first
	dir            string
	env            []string
	stdin          io.Reader
	stdout, stderr io.Writer
	files          []*os.File // that its redirections have opened

	underEnv    bool
	isPiped     bool
	decisive    bool // the test fails if it does
	isFileCheck bool
	abandoned   bool // it has run out of time, and may still write
}

func (p *process) path(name string) string { return resolve(p.dir, name) }

// read returns a file, or standard input for "-".
func (p *process) read(name string) ([]byte, error) {
	if name == "-" || name == "/dev/stdin" {
		return readAll(name, p.stdin)
	}
	return readFile(p.path(name))
}

var errStopped = shellError{errors.New("stopped"), Failed}

// await runs work that cannot be interrupted, such as opening a named pipe, and
// abandons it if time runs out.
func (p *process) await(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		p.abandoned = true
		return errStopped
	}
}

// An outcome is how a command ended. The zero outcome is success.
type outcome struct {
	failure string
	crashed bool
}

func exitOutcome(status int) outcome {
	if status == 0 {
		return outcome{}
	}
	return outcome{failure: fmt.Sprintf("exit status %d", status)}
}

// under returns the outcome that a wrapper makes of o.
func (o outcome) under(wrapper string) outcome {
	switch {
	case wrapper == "not --crash" && !o.crashed:
		return outcome{failure: cmp.Or(o.failure, "exit status 0") + ", but 'not --crash' expects a crash"}
	case wrapper == "not" && o.crashed:
		return outcome{failure: o.failure + "; 'not' does not excuse a crash"}
	case o.failure == "":
		return outcome{failure: "exit status 0, but '" + wrapper + "' expects a failure"}
	}
	return outcome{}
}

// runCommand returns an error unless c succeeds.
func (sh *shell) runCommand(ctx context.Context, p *process, c command) error {
	words, err := readFiles(c.words, p.dir)
	if err != nil {
		return shellError{err, Failed}
	}
	if words, err = p.stripWrappers(words); err != nil {
		return err
	}
	p.argv = slices.Concat(expandWildcards(p.dir, words[0])[:1], expandWildcards(p.dir, words[1:]...))
	run := sh.builtin(p)
	if run != nil {
		if c.redirects, err = p.prepareBuiltin(words, c.redirects); err != nil {
			return err
		}
	} else if p.argv[0] == "env" {
		c.redirects = nil // lit ignores them
	}
	defer func() {
		if !p.abandoned {
			for _, file := range p.files {
				file.Close()
			}
		}
	}()
	if err := p.await(ctx, func() error { return p.redirect(c.redirects) }); err != nil {
		return err
	}

	var result outcome
	if run != nil {
		result, err = p.finish(run(p))
	} else {
		result, err = sh.execute(ctx, p)
	}
	if ctx.Err() != nil {
		return errStopped
	}
	if err != nil {
		return err
	}
	inner := result
	for _, wrapper := range slices.Backward(p.wrappers) {
		result = result.under(wrapper)
	}
	if inner.crashed && len(p.wrappers) > 1 && !slices.Contains(p.wrappers, "not --crash") {
		result = inner // "not not" does not excuse it either
	}
	if result.failure != "" {
		return errors.New(result.failure)
	}
	return nil
}

// stripWrappers applies the "not", "!" and "env" commands that words start with, and returns the rest.
func (p *process) stripWrappers(words []word) ([]word, error) {
	for {
		first, rest := words[0], words[1:]
		switch wrapper := first.text; wrapper {
		case "env":
			rest = rest[p.applyEnv(texts(rest)):]
			if p.underEnv = true; len(rest) == 0 {
				return []word{first}, nil
			}
		case "not", "!":
			if wrapper == "not" && len(rest) > 0 && rest[0].text == "--crash" {
				wrapper, rest = "not --crash", rest[1:]
			}
			if p.wrappers = append(p.wrappers, wrapper); len(rest) == 0 {
				return nil, shellErrorf("expected a command after '%s'", wrapper)
			}
		default:
			return words, nil
		}
		words = rest
	}
}

// applyEnv applies the leading NAME=value, -u NAME and -i arguments, and returns how many there are.
func (p *process) applyEnv(args []string) (n int) {
	unset := func(name string) {
		p.env = slices.DeleteFunc(slices.Clone(p.env), func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	}
	for ; n < len(args); n++ {
		switch name, _, isAssignment := strings.Cut(args[n], "="); {
		case args[n] == "-i":
			p.env = []string{} // nil would mean the runner's own
		case args[n] == "-u" && n+1 < len(args):
			n++
			unset(args[n])
		case isAssignment:
			unset(name)
			p.env = append(p.env, args[n])
		default:
			return n
		}
	}
	return n
}

// redirect applies redirections. As in lit, a file is not opened if a later one takes its place.
func (p *process) redirect(redirects []redirect) error {
	var in, out, errs *redirect // nil for the stream that the command starts with
	stdout, stderr := p.stdout, p.stderr
	for i := range redirects {
		switch r := &redirects[i]; r.operator + r.target.text {
		case "2>&2", ">&1":
		case "2>&1":
			errs, stderr = out, stdout
		case ">&2":
			out, stdout = errs, stderr
		default:
			switch r.operator {
			case "<":
				in = r
			case ">", ">>":
				out = r
			case "2>", "2>>":
				errs = r
			default:
				out, errs = r, r
			}
		}
	}
	p.stdout, p.stderr = stdout, stderr
	for _, r := range slices.Compact([]*redirect{in, out, errs}) {
		if r == nil {
			continue
		}
		file, err := r.open(p.dir)
		if err != nil {
			return shellError{err, Unresolved}
		}
		p.files = append(p.files, file)
		if r == in {
			p.stdin = file
		}
		if r == out {
			p.stdout = file
		}
		if r == errs {
			p.stderr = file
		}
	}
	return nil
}

func (r *redirect) open(dir string) (*os.File, error) {
	names := expandWildcards(dir, r.target)
	if len(names) > 1 {
		return nil, fmt.Errorf("'%s' matches more than one file", r.target.text)
	}
	path, mode := resolve(dir, names[0]), os.O_WRONLY|os.O_CREATE|os.O_TRUNC
	switch {
	case isFolder(path):
		return nil, fmt.Errorf("'%s' is a folder", names[0])
	case r.operator == "<":
		mode = os.O_RDONLY
	case strings.HasSuffix(r.operator, ">>"):
		mode = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	}
	file, err := os.OpenFile(path, mode, 0o666)
	return file, fileError("cannot open", names[0], err)
}

// finish turns the error of a built-in command into its outcome.
func (p *process) finish(err error) (outcome, error) {
	switch {
	case err == nil || isShellError(err):
		return outcome{}, err
	case !errors.Is(err, errQuiet):
		fmt.Fprintf(p.stderr, "%s: %v\n", p.argv[0], err)
	}
	return exitOutcome(1), nil
}
