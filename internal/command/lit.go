package command

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/lit"
)

type litFlags struct {
	lit.Options
	aliases           []string
	filter, filterOut string
	shard, shardCount int
	seconds           float64
	junitFile         string
	update, verbose   bool
}

func newLitCommand() *cobra.Command {
	var f litFlags
	cmd := &cobra.Command{
		Use:   "lit DIR|FILE...",
		Short: "Run the RUN lines of golden tests, as LLVM's lit does",
		Long: `Run the RUN lines of golden tests, as LLVM's lit does.
A folder's tests are its .mlir, .pdll, .td and .test files, outside folders named Inputs.
In RUN lines, pdl-opt and FileCheck mean this program.`,
		Example: `  pdl-opt lit test/
  pdl-opt lit --update test/fold.mlir
  pdl-opt lit --alias mlir-opt --pattern-coverage --xunit-xml-output results.xml test/`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.aliases, "alias", nil, "let `NAME` in RUN lines mean this program; NAME=ARGS also gives it first arguments")
	flags.StringSliceVar(&f.Features, "feature", nil, "`names` that hold in REQUIRES, UNSUPPORTED and XFAIL lines")
	flags.StringVar(&f.filter, "filter", "", "run only the tests whose paths match this `regexp`")
	flags.StringVar(&f.filterOut, "filter-out", "", "leave out the tests whose paths match this `regexp`")
	flags.IntVar(&f.shardCount, "num-shards", 1, "deal the tests into `N` shards")
	flags.IntVar(&f.shard, "run-shard", 1, "run shard `N`, counted from 1")
	flags.IntVarP(&f.Workers, "workers", "j", 0, "run `N` tests at once (default one for each processor)")
	flags.Float64Var(&f.seconds, "timeout", 300, "stop a test after so many `seconds`; 0 for never")
	flags.StringVar(&f.junitFile, "xunit-xml-output", "", "also write the results to `file` as JUnit XML")
	flags.BoolVar(&f.Coverage, "pattern-coverage", false, "list the patterns that no test fired")
	flags.BoolVar(&f.update, "update", false, "write new CHECK lines where they are missing or fail")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "name every test")
	return cmd
}

func (f *litFlags) run(cmd *cobra.Command, paths []string) error {
	tests, err := f.selectTests(paths)
	if err != nil {
		return err
	}
	if err := f.completeOptions(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	report := &lit.Report{Out: cmd.OutOrStdout(), Verbose: f.verbose}
	results, err := lit.Run(ctx, tests, f.Options, report)
	if err != nil {
		return err
	}
	if f.Coverage {
		report.Coverage(results)
	}
	passed := report.Summary(results)
	if f.junitFile != "" {
		xml, err := lit.JUnit(results)
		if err != nil {
			return err
		}
		if err := os.WriteFile(f.junitFile, xml, 0o666); err != nil {
			return err
		}
	}
	if !passed {
		return exitStatus(1)
	}
	return nil
}

func (f *litFlags) selectTests(paths []string) ([]string, error) {
	if len(paths) == 0 {
		return nil, errors.New("expected a test file or a folder of tests")
	}
	if f.shard < 1 || f.shard > f.shardCount {
		return nil, fmt.Errorf("--run-shard must be from 1 to --num-shards, which is %d", f.shardCount)
	}
	keep, keepErr := compileFilter("--filter", f.filter)
	drop, dropErr := compileFilter("--filter-out", f.filterOut)
	tests, err := lit.Discover(paths)
	if err := cmp.Or(keepErr, dropErr, err); err != nil {
		return nil, err
	}
	if len(tests) == 0 {
		return nil, fmt.Errorf("found no tests in %s", strings.Join(paths, ", "))
	}
	selected := lit.Filter(tests, keep, drop)
	if len(selected) == 0 {
		return nil, fmt.Errorf("the filter leaves none of the %d tests", len(tests))
	}
	return lit.Shard(selected, f.shard, f.shardCount), nil
}

func compileFilter(flag, pattern string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	if _, err := regexp.Compile(pattern); err != nil { // first as given, since the error quotes it
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return regexp.Compile("(?i)" + pattern)
}

func (f *litFlags) completeOptions() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	f.Tools = map[string][]string{"pdl-opt": {self}, "FileCheck": {self, "filecheck"}}
	for _, alias := range f.aliases {
		name, args, _ := strings.Cut(alias, "=")
		f.Tools[name] = append([]string{self}, strings.Fields(args)...)
	}
	f.Timeout = time.Duration(f.seconds * float64(time.Second))
	if f.update {
		f.Update = f.parseFileCheckCall
	}
	return nil
}

// parseFileCheckCall returns what a command of a RUN line asks of FileCheck.
func (f *litFlags) parseFileCheckCall(argv []string) (call lit.FileCheckCall, ok bool) {
	argv = slices.Concat(f.Tools[argv[0]], argv[1:])
	if len(argv) < 2 || argv[0] != f.Tools["pdl-opt"][0] || argv[1] != "filecheck" {
		return call, false
	}
	var flags fileCheckFlags
	cmd := flags.command()
	if err := cmd.ParseFlags(normalizeFlags(cmd, argv[2:])); err != nil || cmd.Flags().NArg() != 1 {
		return call, false
	}
	return lit.FileCheckCall{CheckFile: cmd.Flags().Arg(0), InputFile: flags.inputFile, Options: flags.Options}, true
}
