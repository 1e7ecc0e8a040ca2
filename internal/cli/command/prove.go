package command

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/prove/solve"
)

type proveCommand struct {
	Environment
	job                 opt.Job
	testFile, sarifFile string
}

func newProveCommand(env Environment) *cobra.Command {
	return (&proveCommand{Environment: env}).command()
}

func (c *proveCommand) command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "prove --patterns FILE [flags]",
		Short: "Prove each pattern right, or show the input that breaks it",
		Long: `Prove each pattern right, or show the input that breaks it.
A line for each pattern starts with proved, tested, refuted or skipped. The exit status is 1 if any is refuted.`,
		Example: `  pdl-opt prove --patterns rules.pdll
  pdl-opt prove --patterns rules.td --meanings lower.td --counterexamples wrong.mlir
  pdl-opt prove --patterns rules.pdll --solver "z3 -in"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return logged(&c.job, c.sarifFile, func() error { return c.run(cmd, args) })
		},
	}
	c.job.Passes, c.job.Stderr = passes.DefaultSettings(), c.Stderr
	f := flagGroup{FlagSet: cmd.Flags()}
	f.SortFlags = false
	f.StringArrayVar(&c.job.Load.Patterns, "patterns", nil, "judge the patterns of a .mlir, .mlirbc, .pdll or .td `FILE`; repeatable")
	f.loading(&c.job.Load)
	filter := &c.job.Passes.Rewriting.Filter
	f.StringSliceVar(&filter.Enable, "enable-patterns", nil, "judge only the patterns of these `NAMES`")
	f.StringSliceVar(&filter.Disable, "disable-patterns", nil, "leave out the patterns of these `NAMES`")
	f.proving(&c.job.Proving)
	f.StringVar(&c.testFile, "counterexamples", "", "write the counterexamples, if any, to `FILE` as a test that fails until the rules are mended")
	f.reporting(&c.job, &c.sarifFile)
	return cmd
}

// proving declares the flags that prove and --validate share.
func (g flagGroup) proving(p *opt.Proving) {
	g.StringArrayVar(&p.Meanings, "meanings", nil, "give ops the meaning that the patterns of `FILE` lower them to; repeatable")
	g.Func("solver", "hand SMT-LIB to the standard input of `COMMAND`, such as 'z3 -in'", func(command string) error {
		words := strings.Fields(command)
		if len(words) == 0 {
			return errors.New("expected a command")
		}
		if _, err := exec.LookPath(command); err == nil { // a path with spaces
			words = []string{command}
		} else if _, err := exec.LookPath(words[0]); err != nil {
			return fmt.Errorf("cannot find the program '%s'", words[0])
		}
		if len(words) == 1 && strings.TrimSuffix(filepath.Base(words[0]), ".exe") == "z3" {
			words = append(words, "-in") // without which it reads nothing
		}
		p.Solver = solve.External(words[0], words[1:]...)
		return nil
	})
	g.Func("index-width", "take index to have just so many `BITS`, 32 or 64, and not each in turn", func(text string) error {
		if p.IndexWidth, _ = strconv.Atoi(text); p.IndexWidth != 32 && p.IndexWidth != 64 {
			return errors.New("the choices are 32, 64")
		}
		return nil
	})
	g.Func("effort", "work `N` times as hard on each pattern or rewrite (default 1)", func(text string) error {
		const most = 1000
		if p.Effort, _ = strconv.Atoi(text); p.Effort < 1 || p.Effort > most {
			return fmt.Errorf("expected a number from 1 to %d", most)
		}
		return nil
	})
	p.TimeLimit = time.Minute
	g.Func("time-limit", "skip a pattern or rewrite after this `TIME`; 0 for no limit (default 1m)", func(text string) (err error) {
		if p.TimeLimit, err = time.ParseDuration(text); err != nil || p.TimeLimit < 0 {
			return errors.New("expected a time such as 30s or 2m")
		}
		return nil
	})
}

func (c *proveCommand) run(cmd *cobra.Command, args []string) error {
	job := &c.job
	if len(args) > 0 {
		return fmt.Errorf("prove reads no input; to judge the patterns of '%s', put --patterns before it", args[0])
	}
	if len(job.Load.Patterns) == 0 {
		return errors.New("prove judges the patterns of --patterns FILE, and none was given")
	}
	c.equip(job)
	job.Style, job.Threads = source.StyleFor(c.Stderr), runtime.GOMAXPROCS(0)
	refuted, err := job.Prove(cmd.Context(), c.Stdout)
	if err == nil && len(refuted) > 0 && c.testFile != "" {
		err = output.Write(c.testFile, func(w io.Writer) error { return prove.WriteTest(w, refuted, c.testArguments()) })
	}
	if errors.Is(err, opt.ErrReported) || err == nil && len(refuted) > 0 {
		return exitStatus(1)
	}
	return err
}

// testArguments returns the flags with which the test file loads what this run has, as a RUN line spells them.
func (c *proveCommand) testArguments() (words []string) {
	load := c.job.Load
	folder, _ := filepath.Abs(filepath.Dir(c.testFile))
	for _, flag := range []struct {
		name  string
		paths []string
	}{
		{"--patterns", load.Patterns}, {"--dialect", load.Dialects}, {"--project", load.Projects},
		{"--natives", load.Scripts}, {"-I", load.IncludeDirs}, {"--meanings", c.job.Proving.Meanings},
	} {
		for _, path := range flag.paths {
			path, _ = filepath.Abs(path)
			word := prove.RunWord(filepath.ToSlash(path))
			if relative, err := filepath.Rel(folder, path); err == nil {
				word = "%S/" + prove.RunWord(filepath.ToSlash(relative))
			}
			words = append(words, flag.name, word)
		}
	}
	for _, macro := range load.Macros {
		words = append(words, "-D", prove.RunWord(macro))
	}
	if load.SkipUnsupported {
		words = append(words, "--skip-unsupported")
	}
	return words
}
