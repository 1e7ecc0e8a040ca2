package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/base/output"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
)

type litFlags struct {
	lit.Options
	aliases, projects, includeDirs                   []string
	filter, filterOut                                string
	shard, shardCount                                int
	seconds                                          float64
	junitFile                                        string
	update, requireCoverage                          bool
	report                                           lit.Report
	succinct, showUnsupported, showXFail, allowEmpty bool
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
  pdl-opt lit --project . --alias my-opt test/
  pdl-opt lit --alias mlir-opt --pattern-coverage --xunit-xml-output results.xml test/`,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.aliases, "alias", nil, "let `NAME` in RUN lines mean this program; NAME=ARGS also gives it first arguments")
	flags.StringArrayVar(&f.projects, "project", nil, "give this program the checkout in `DIR` wherever a RUN line names it; repeatable")
	flags.StringArrayVarP(&f.includeDirs, "include-dir", "I", nil, "likewise let it search `DIR` for includes")
	flags.StringSliceVar(&f.Features, "feature", nil, "`names` that hold in REQUIRES, UNSUPPORTED and XFAIL lines")
	flags.StringVar(&f.filter, "filter", "", "run only the tests whose paths match this `regexp`")
	flags.StringVar(&f.filterOut, "filter-out", "", "leave out the tests whose paths match this `regexp`")
	flags.IntVar(&f.shardCount, "num-shards", 1, "deal the tests into `N` shards")
	flags.IntVar(&f.shard, "run-shard", 1, "run shard `N`, counted from 1")
	flags.IntVarP(&f.Workers, "workers", "j", 0, "run `N` tests at once (default one for each processor)")
	flags.Float64Var(&f.seconds, "timeout", 300, "stop a test after so many `seconds`; 0 for never")
	flagGroup{FlagSet: flags}.reportFile(&f.junitFile, "xunit-xml-output", "also write the results to `file` as JUnit XML")
	flags.BoolVar(&f.Coverage, "pattern-coverage", false, "list the patterns that no test fired")
	flags.BoolVar(&f.requireCoverage, "require-pattern-coverage", false, "list them, and fail if there is one")
	flags.BoolVar(&f.update, "update", false, "write new CHECK lines where they are missing or fail")
	flags.BoolVar(&f.allowEmpty, "allow-empty-runs", false, "succeed even if the filters leave no test")
	flags.BoolVarP(&f.report.Verbose, "verbose", "v", false, "name every test")
	flags.BoolVarP(&f.succinct, "succinct", "s", false, "name only the tests that need attention, even with -v")
	flags.BoolVarP(&f.report.Quiet, "quiet", "q", false, "print nothing unless a test fails")
	flags.BoolVarP(&f.Transcripts, "show-all", "a", false, "show the commands of every test, with their output")
	flags.BoolVar(&f.showUnsupported, "show-unsupported", false, "name the tests that are skipped")
	flags.BoolVar(&f.showXFail, "show-xfail", false, "name the tests that fail as expected")
	flags.BoolVar(&f.report.NoProgress, "no-progress-bar", false, "show no progress on a terminal")
	return cmd
}

func (f *litFlags) run(cmd *cobra.Command, paths []string) error {
	tests, err := f.selectTests(paths, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if err := f.completeOptions(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	report := f.newReport(cmd.OutOrStdout())
	results, err := lit.Run(ctx, tests, f.Options, report)
	if err != nil {
		return errors.New("interrupted")
	}
	isCovered := !f.Coverage || report.Coverage(results)
	passed := report.Summary(results)
	if f.junitFile != "" {
		xml, err := lit.JUnit(results)
		if err != nil {
			return err
		}
		if err := output.WriteFile(f.junitFile, xml); err != nil {
			return err
		}
	}
	if !passed {
		return exitStatus(1)
	}
	if f.requireCoverage && !isCovered {
		return errors.New("not every pattern fired, as --require-pattern-coverage asks")
	}
	return nil
}

func (f *litFlags) newReport(out io.Writer) *lit.Report {
	r := f.report
	r.Out, r.Details, r.Verbose = out, f.Transcripts, r.Verbose && !f.succinct && !r.Quiet
	if f.showUnsupported {
		r.Named = append(r.Named, lit.Unsupported)
	}
	if f.showXFail {
		r.Named = append(r.Named, lit.FailedAsExpected)
	}
	return &r
}

func (f *litFlags) selectTests(paths []string, stderr io.Writer) ([]string, error) {
	if len(paths) == 0 {
		return nil, errors.New("expected a test file or a folder of tests")
	}
	if f.shard < 1 || f.shard > f.shardCount {
		return nil, fmt.Errorf("--run-shard must be from 1 to --num-shards, which is %d", f.shardCount)
	}
	keep, keepErr := compileFilter("--filter", f.filter)
	drop, dropErr := compileFilter("--filter-out", f.filterOut)
	if err := cmp.Or(keepErr, dropErr); err != nil {
		return nil, err
	}
	tests, barren, err := lit.Discover(paths)
	if err != nil {
		return nil, err
	}
	if len(tests) == 0 {
		return nil, fmt.Errorf("found no tests in %s", strings.Join(paths, ", "))
	}
	for _, path := range barren {
		printError(stderr, source.Warningf(source.Position{}, "found no tests in %s", path))
	}
	selected := lit.Filter(tests, keep, drop)
	if len(selected) == 0 && !f.allowEmpty {
		return nil, fmt.Errorf("the filter leaves none of the %d tests", len(tests))
	}
	shard := lit.Shard(selected, f.shard, f.shardCount)
	if len(shard) == 0 && len(selected) > 0 {
		printError(stderr, source.Warningf(source.Position{}, "shard %d is empty: there are only %s", f.shard, source.Counted(len(selected), "test")))
	}
	return shard, nil
}

func compileFilter(flag, pattern string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	re, err := lit.CompileRegexp(pattern, "(?i)%s")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return re, nil
}

func (f *litFlags) completeOptions() error {
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find this program's own file: %w", source.Cause(err))
	}
	if !(f.seconds >= 0) {
		return errors.New("--timeout must be 0 or more seconds")
	}
	tool := []string{self}
	for i, dir := range slices.Concat(f.projects, f.includeDirs) {
		flag := "--project="
		if i >= len(f.projects) {
			flag = "--include-dir="
		}
		if dir, err = filepath.Abs(dir); err != nil { // a test runs in a folder of its own
			return err
		}
		tool = append(tool, flag+dir)
	}
	f.Tools = map[string][]string{"pdl-opt": tool, "FileCheck": {self, "filecheck"}}
	for _, alias := range f.aliases {
		name, args, _ := strings.Cut(alias, "=")
		f.Tools[name] = slices.Concat(tool, strings.Fields(args))
	}
	f.Timeout = time.Duration(min(f.seconds, math.MaxInt32) * float64(time.Second))
	f.Coverage = f.Coverage || f.requireCoverage
	if f.update {
		f.Update = parseFileCheckCall
	}
	return nil
}

// parseFileCheckCall returns what a command of a RUN line asks of FileCheck.
func parseFileCheckCall(args []string, opts string) (call lit.FileCheckCall, ok bool) {
	var flags fileCheckFlags
	cmd := flags.command()
	if cmd.ParseFlags(normalizeFlags(cmd, args)) != nil {
		return call, false
	}
	files := slices.Clone(cmd.Flags().Args())
	if flags.complete(cmd, opts) != nil || len(files) != 1 {
		return call, false
	}
	return lit.FileCheckCall{CheckFile: files[0], InputFile: flags.inputFile, Options: flags.Options}, true
}
