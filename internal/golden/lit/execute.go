package lit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/report"
)

// lingerTime is how long the children of a command may keep its output open after it has ended.
const lingerTime = 10 * time.Second

// execute runs a command that is not part of the shell.
func (sh *shell) execute(ctx context.Context, p *process) (outcome, error) {
	if !isFolder(p.dir) {
		return outcome{}, shellErrorf("the current folder '%s' is gone", p.dir)
	}
	if tool, ok := sh.options.Tools[p.argv[0]]; ok {
		return sh.executeTool(ctx, p, slices.Concat(tool, p.argv[1:]))
	}
	unbuilt := shellErrorf("command not found: '%s'", p.argv[0])
	if run := sh.utility(p.argv[0]); run != nil {
		if err := p.await(ctx, func() error { return run(p) }); !errors.Is(err, errNotBuiltIn) {
			return p.finish(err)
		}
		unbuilt = shellError{fmt.Errorf("'%s' is not built in with these options, and is not on the PATH", p.argv[0]), Unresolved}
	}
	program, ok := sh.lookPath(p)
	if !ok {
		return outcome{}, unbuilt
	}
	result, _, err := sh.spawn(ctx, p, program, p.argv)
	return result, err
}

// executeTool runs pdl-opt. Go's runtime ends a crash with a status, not a signal,
// so a status that the tool never chooses counts as a crash.
func (sh *shell) executeTool(ctx context.Context, p *process, argv []string) (outcome, error) {
	lastStatus := 1
	if p.isFileCheck = len(argv) > 1 && argv[1] == "filecheck"; p.isFileCheck {
		lastStatus = 2
		if sh.updating && p.decisive && len(p.wrappers) == 0 {
			if isStale, err := sh.recordIfStale(p, argv[2:]); isStale || err != nil {
				return outcome{}, err
			}
		}
	}
	result, status, err := sh.spawn(ctx, p, argv[0], argv)
	result.crashed = result.crashed || status > lastStatus
	return result, err
}

// lookPath finds the program of p, on the PATH that the test has set.
func (sh *shell) lookPath(p *process) (program string, ok bool) {
	name, dirs := p.argv[0], []string{p.dir}
	if filepath.Base(name) == name {
		dirs = filepath.SplitList(cmp.Or(getenv(p.env, "PATH"), getenv(sh.env, "PATH"), os.Getenv("PATH")))
	}
	for _, dir := range dirs {
		if program, err := exec.LookPath(resolve(p.path(cmp.Or(dir, ".")), name)); err == nil {
			return program, true
		}
	}
	return "", false
}

func getenv(env []string, name string) string {
	for _, entry := range env {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// spawn runs a program, and stops it with all that it has started if time runs out.
func (sh *shell) spawn(ctx context.Context, p *process, program string, argv []string) (result outcome, status int, err error) {
	if len(sh.limits) > 0 {
		program, argv = "/bin/sh", slices.Concat([]string{"sh", "-ec", strings.Join(sh.limits, "\n") + "\nexec \"$@\"", "sh", program}, argv[1:])
	}
	env := p.env
	if sh.options.Coverage {
		hits, createErr := os.CreateTemp("", "pdl-opt-coverage-")
		if createErr != nil {
			return result, 0, shellError{fileError("cannot make a file in", os.TempDir(), createErr), Unresolved}
		}
		defer func() { err = cmp.Or(err, sh.collectCoverage(hits, p.dir)) }()
		env = append(env, report.StatsVariable+"="+hits.Name())
	}
	var cmd *exec.Cmd
	// A program that a test has just copied is busy while another test's child still holds it open.
	for wait := time.Millisecond; ; wait *= 2 {
		cmd = &exec.Cmd{
			Path: program, Args: argv, Dir: p.dir, Env: env, Stdin: p.stdin, Stdout: p.stdout, Stderr: p.stderr,
			WaitDelay: lingerTime, SysProcAttr: ownSession(),
		}
		if err = cmd.Start(); !errors.Is(err, syscall.ETXTBSY) || wait > time.Second {
			break
		}
		time.Sleep(wait)
	}
	if err != nil {
		return result, 0, shellError{fileError("cannot run", p.argv[0], err), Failed}
	}
	killed := make(chan struct{})
	spare := context.AfterFunc(ctx, func() {
		killTree(cmd.Process)
		close(killed)
	})
	err = cmd.Wait()
	if !spare() {
		<-killed
	}
	switch state := cmd.ProcessState; {
	case errors.Is(err, exec.ErrWaitDelay):
		killTree(cmd.Process)
		return result, 0, shellError{errors.New("the command has ended, but a process that it started still holds its output open"), Unresolved}
	case state == nil:
		return result, 0, shellError{fileError("cannot wait for", p.argv[0], err), Unresolved}
	case !state.Exited():
		return outcome{failure: state.String(), crashed: true}, -1, nil
	default:
		return exitOutcome(state.ExitCode()), state.ExitCode(), nil
	}
}

func (sh *shell) collectCoverage(file *os.File, dir string) error {
	defer os.Remove(file.Name())
	defer file.Close()
	hits, err := readCoverage(file, dir)
	if sh.hits = append(sh.hits, hits...); err != nil {
		return shellError{err, Unresolved}
	}
	return nil
}
