package lit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
)

// builtin returns what runs p if it is part of lit's shell, or else nil.
func (sh *shell) builtin(p *process) func(*process) error {
	switch p.argv[0] {
	case ":":
		return func(*process) error { return nil }
	case "cd":
		return sh.changeDir
	case "echo":
		if !p.isPiped {
			return shellEcho
		}
	case "export":
		return sh.export
	case "mkdir":
		return makeDirs
	case "popd":
		return sh.popDir
	case "pushd":
		return sh.pushDir
	case "rm":
		return remove
	case "ulimit":
		return sh.ulimit
	case "umask":
		return sh.umask
	}
	return nil
}

// prepareBuiltin applies lit's rules for the shell's own commands, and returns the redirections that count.
func (p *process) prepareBuiltin(words []word, redirects []redirect) ([]redirect, error) {
	name := p.argv[0]
	switch {
	case p.underEnv:
		return nil, shellErrorf("'env' cannot run '%s'", name)
	case slices.Contains(p.wrappers, "not --crash"):
		return nil, shellErrorf("'not --crash' cannot run '%s'", name)
	case p.isPiped:
		return nil, shellErrorf("'%s' cannot be part of a pipeline", name)
	case name != "mkdir" && name != "rm" && name != ":" && slices.ContainsFunc(words[1:], func(w word) bool { return w.pattern != "" }):
		return nil, shellError{fmt.Errorf("lit's '%s' takes no wildcards; put '*' and '?' in quotes", name), Unresolved}
	}
	if name != "echo" {
		return nil, nil
	}
	for _, r := range redirects {
		if r.operator != ">" && r.operator != ">>" && r.operator+r.target.text != ">&2" {
			return nil, shellErrorf("'echo' takes the redirection '%s' only in a pipeline", r.operator)
		}
	}
	return redirects, nil
}

func (p *process) expectArguments(n int) error {
	if len(p.argv) != n+1 {
		return shellErrorf("'%s' takes %s", p.argv[0], []string{"no argument", "one argument", "two arguments"}[n])
	}
	return nil
}

func (sh *shell) changeDir(p *process) error {
	if err := p.expectArguments(1); err != nil {
		return err
	}
	dir := p.path(p.argv[1])
	if !isFolder(dir) {
		return shellErrorf("'%s' is not a folder", p.argv[1])
	}
	if sh.dir = dir; !filepath.IsAbs(p.argv[1]) {
		sh.dir = RealPath(dir)
	}
	return nil
}

func (sh *shell) pushDir(p *process) error {
	sh.pushed = append(sh.pushed, sh.dir)
	return sh.changeDir(p)
}

func (sh *shell) popDir(p *process) error {
	last := len(sh.pushed) - 1
	if last < 0 {
		return shellErrorf("no 'pushd' comes before this 'popd'")
	}
	sh.dir, sh.pushed = sh.pushed[last], sh.pushed[:last]
	return p.expectArguments(0)
}

func (sh *shell) export(p *process) error {
	if len(p.argv) != 3 || p.argv[1] != "-u" {
		if err := p.expectArguments(1); err != nil {
			return err
		}
	}
	p.applyEnv(p.argv[1:])
	sh.env = p.env
	return nil
}

func (sh *shell) addLimit(p *process, command string) error {
	if runtime.GOOS == "windows" {
		return shellErrorf("this system has no '%s'", p.argv[0])
	}
	sh.limits = append(sh.limits, command)
	return nil
}

func (sh *shell) umask(p *process) error {
	if err := p.expectArguments(1); err != nil {
		return err
	}
	mask, err := strconv.ParseUint(p.argv[1], 8, 12)
	if err != nil {
		return shellErrorf("expected an octal mask, not '%s'", p.argv[1])
	}
	return sh.addLimit(p, fmt.Sprintf("umask %o", mask))
}

func (sh *shell) ulimit(p *process) error {
	if err := p.expectArguments(2); err != nil {
		return err
	}
	option, limit := p.argv[1], p.argv[2]
	n, err := strconv.ParseUint(limit, 10, 63)
	switch {
	case !slices.Contains([]string{"-v", "-n", "-s", "-f"}, option):
		return shellErrorf("'ulimit' takes -f, -n, -s or -v, not '%s'", option)
	case limit == "unlimited":
	case err != nil:
		return shellErrorf("expected a number or 'unlimited', not '%s'", limit)
	case option == "-f": // lit counts bytes, and sh blocks
		limit = strconv.FormatUint(n/512, 10)
	}
	return sh.addLimit(p, "ulimit -S "+option+" "+limit)
}

// fileArguments reads the arguments of mkdir or rm.
func (p *process) fileArguments(known ...string) (arguments, error) {
	args, err := parseArguments(p.argv[1:], known...)
	switch {
	case err != nil:
		return args, shellErrorf("%s: %v", p.argv[0], err)
	case len(args.operands) == 0:
		return args, shellErrorf("%s: expected a file", p.argv[0])
	case slices.Contains(args.operands, ""):
		return args, shellErrorf("%s: a file's name is empty", p.argv[0])
	}
	return args, nil
}

func makeDirs(p *process) error {
	args, err := p.fileArguments("p")
	if err != nil {
		return err
	}
	for _, name := range args.operands {
		if args.has("p") {
			if err := os.MkdirAll(p.path(name), 0o777); err != nil {
				return shellError{fileError("cannot make the folder", name, err), Unresolved}
			}
		} else if !isFolder(p.path(name)) {
			err = errors.Join(err, fileError("cannot make the folder", name, os.Mkdir(p.path(name), 0o777)))
		}
	}
	return err
}

func remove(p *process) error {
	args, failure := p.fileArguments("f", "r", "R")
	if failure != nil {
		return failure
	}
	for _, name := range args.operands {
		info, err := os.Lstat(p.path(name))
		switch {
		case err != nil && args.has("f") && !errors.Is(err, fs.ErrPermission):
			continue
		case err != nil:
		case info.IsDir() && !args.has("r") && !args.has("R"):
			err = errors.New("it is a folder")
		default:
			err = os.RemoveAll(p.path(name))
		}
		failure = errors.Join(failure, fileError("cannot remove", name, err))
	}
	return failure
}
