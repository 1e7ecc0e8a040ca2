package command

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/golden/expect"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/internal/passes"
	"github.com/pdl-opt/pdl-opt/internal/report"
)

// An optCommand is the main command. Most flags set a field of its job directly.
type optCommand struct {
	Environment
	job opt.Job

	output, emit      string
	sarifFile         string
	passes            []passes.Spec
	pipeline          *string
	verifyDiagnostics string
	singleThreaded    bool
	timing            bool
	showDialects      bool
	listPasses        bool
	hasProject        bool // which is known before the flags are parsed

	emitBytecode, elideResources bool
	bytecodeVersion              *int64
}

func (c *optCommand) command(args []string) *cobra.Command {
	c.job.Passes, c.job.Stderr, c.job.Style = passes.DefaultSettings(), c.Stderr, source.StyleFor(c.Stderr)
	cmd := &cobra.Command{
		Use:   "pdl-opt [flags] [FILE]",
		Short: "Apply PDL, PDLL and DRR rewrite patterns to MLIR, and print what mlir-opt would",
		Example: `  pdl-opt --patterns rules.pdll input.mlir             rewrite input.mlir
  pdl-opt --patterns rules.td -I include input.mlir    the same with DRR rules
  pdl-opt --patterns rules.mlir --explain input.mlir   say why a pattern did not match
  pdl-opt --split-input-file tests.mlir                chunks with module @patterns and module @ir
  pdl-opt prove --patterns rules.pdll                  prove each rule right, or show what breaks it
  pdl-opt lit test/                                    run golden tests`,
		Version: version(),
		Args:    oneInput,
		RunE: func(cmd *cobra.Command, args []string) error {
			return logged(&c.job, c.sarifFile, func() error { return c.run(cmd, args) })
		},
	}
	c.declareFlags(cmd)
	c.declareProjectPasses(cmd, args)
	return cmd
}

func oneInput(cmd *cobra.Command, args []string) error {
	if len(args) <= 1 {
		return nil
	}
	var commands []string
	for _, sub := range cmd.Commands() {
		commands = append(commands, sub.Name())
	}
	if hint := source.Suggest(args[0], slices.Values(commands)); hint != "" && !slices.Contains(commands, args[0]) && filepath.Ext(args[0]) == "" {
		return fmt.Errorf("unknown command '%s'%s", args[0], hint)
	}
	return tooManyInputs(args).
		Notef(source.Position{}, "a file of patterns goes after --patterns, and a value that may be left out goes after '=', as in --explain=NAME")
}

func tooManyInputs(args []string) *source.Diagnostic {
	return source.Errorf(source.Position{}, "expected one input file, but got '%s'", strings.Join(args, "' and '"))
}

func (c *optCommand) run(cmd *cobra.Command, args []string) error {
	if c.emit != "" && len(c.job.Load.Patterns) == 0 {
		c.job.Load.Patterns = args // no input is read, so the one file can mean nothing else
	}
	if err := c.prepare(cmd); err != nil {
		return err
	}
	if c.listPasses {
		return c.printPasses()
	}
	if c.showDialects {
		_, err := fmt.Fprintf(c.Stdout, "Available Dialects: %s\n", strings.Join(slices.Collect(c.job.Context.DialectNames()), ","))
		return err
	}

	write := func(out io.Writer) error { return c.job.Emit(c.emit, out) }
	if c.emit == "" {
		path := "-"
		if len(args) > 0 {
			path = args[0]
		} else if f, ok := c.Stdin.(io.Writer); ok && source.IsTerminal(f) && source.IsTerminal(c.Stderr) {
			fmt.Fprintln(c.Stderr, "(reading standard input; end it with Ctrl-D, or see pdl-opt --help)")
		}
		if ext := filepath.Ext(path); ext == ".pdll" || ext == ".td" {
			return fmt.Errorf("the input must be MLIR; to apply the patterns of '%s', put --patterns before it", path)
		}
		input, err := readInput(path, c.Stdin)
		if err != nil {
			return err
		}
		write = func(out io.Writer) error { return c.job.Run(cmd.Context(), input, out) }
	}
	var err error
	if c.output == "-" || c.output == "/dev/stdout" { // which Windows lacks
		err = write(c.Stdout)
	} else {
		err = output.Write(c.output, write)
	}
	switch {
	case errors.Is(err, opt.ErrReported):
		return exitStatus(1)
	case errors.Is(err, opt.ErrCrashed):
		return exitStatus(crashStatus)
	}
	return err
}

// equip gives a job its context, and what a custom build adds.
func (env Environment) equip(job *opt.Job) {
	job.Context, job.Stderr = dialects.NewContext(), env.Stderr
	for _, name := range slices.Sorted(maps.Keys(env.Dialects)) {
		job.Context.Register(name, env.Dialects[name])
	}
	job.Load.Natives, job.GoPatterns = env.Natives, env.Patterns
}

// prepare completes the job from the flags that are not part of it.
func (c *optCommand) prepare(cmd *cobra.Command) (err error) {
	job := &c.job
	c.equip(job)
	job.AfterChunk = c.AfterChunk
	job.Passes.Dump.Printer = job.Printer
	job.Observe.CoverageFile = os.Getenv(report.StatsVariable)
	if job.Observe.StatsFile != "" && job.Observe.Stats == "" {
		return errors.New("--stats-file is for --stats, which was not given")
	}
	if !c.singleThreaded && !job.Passes.Dump.WholeInput {
		job.Threads = runtime.GOMAXPROCS(0)
	}
	if c.timing {
		job.Passes.Timer = passes.NewTimer()
	}
	if c.verifyDiagnostics != "" {
		job.Expect = &expect.Checker{OnlyExpected: c.verifyDiagnostics == "only-expected"}
	}
	if c.emit != "" && len(job.Load.Patterns) == 0 && (c.emit != "natives" || len(job.Load.Dialects) == 0) {
		return errors.New("--emit prints the patterns of --patterns FILE, and none was given")
	}
	if len(job.Proving.Meanings) > 0 && !job.Validate {
		return errors.New("--meanings is for --validate, which was not given")
	}
	if job.Bytecode, err = c.bytecodeOptions(); err != nil {
		return err
	}

	if job.Load.Projects != nil && c.emit == "" {
		job.Plan = func(r passes.Registry) (*passes.Pipeline, error) { return c.plan(cmd, r) }
		return nil
	}
	job.Pipeline, err = c.plan(cmd, passes.Registry{})
	return err
}

// bytecodeOptions returns nil if the output is text.
func (c *optCommand) bytecodeOptions() (*mlirbc.Options, error) {
	switch {
	case !c.emitBytecode && c.bytecodeVersion != nil:
		return nil, errors.New("bytecode version while not emitting bytecode; add --emit-bytecode")
	case !c.emitBytecode:
		return nil, nil
	case c.emit != "" && c.emit != "pdl" && c.emit != "pdl-interp":
		return nil, fmt.Errorf("--emit=%s prints no IR, so it cannot go with --emit-bytecode", c.emit)
	}
	options := &mlirbc.Options{Version: mlirbc.Version, ElideResources: c.elideResources}
	if c.bytecodeVersion != nil {
		options.Version = int(*c.bytecodeVersion)
	}
	return options, mlirbc.CheckVersion(options.Version)
}
