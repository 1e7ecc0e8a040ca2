package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
)

// FileCheck's exit statuses.
const (
	statusMismatch  exitStatus = 1
	statusNoVerdict exitStatus = 2
	statusGaveUp    exitStatus = 3 // ours alone, so that "not" does not take it for a mismatch
)

type fileCheckFlags struct {
	filecheck.Options
	prefixes    []string // each on its own
	inputFile   string
	dumpInput   []string
	dumpContext uint32
	dumpFilter  string
}

func newFileCheckCommand() *cobra.Command {
	return new(fileCheckFlags).command()
}

func (f *fileCheckFlags) command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "filecheck CHECK-FILE",
		Short: "Check a text against CHECK lines, as LLVM's FileCheck does",
		Long: `Check standard input against the CHECK lines of a file, as LLVM's FileCheck does.
The exit status is 0 if it matches, 1 if not, and 2 if it could not be checked.`,
		Example: "  pdl-opt --patterns rules.pdll test.mlir | pdl-opt filecheck test.mlir",
		RunE:    f.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.prefixes, "check-prefix", nil, "a `prefix` of the directives (default CHECK)")
	flags.StringArrayVar(&f.CheckPrefixes, "check-prefixes", nil, "several `prefixes`, with commas between them")
	flags.StringArrayVar(&f.CommentPrefixes, "comment-prefixes", nil, "`prefixes` that hide the rest of their line (default COM,RUN)")
	flags.StringArrayVarP(&f.Defines, "define", "D", nil, "set a variable: `NAME=text`, or #NAME=expression")
	flags.StringArrayVar(&f.ImplicitCheckNot, "implicit-check-not", nil, "a `pattern` that may occur only where a directive matches it")
	flags.BoolVar(&f.AllowDAGOverlap, "allow-deprecated-dag-overlap", false, "let the matches of CHECK-DAG directives overlap")
	flags.BoolVar(&f.AllowEmpty, "allow-empty", false, "accept an empty input")
	flags.BoolVar(&f.AllowUnusedPrefixes, "allow-unused-prefixes", false, "accept prefixes that no directive has")
	flags.BoolVar(&f.EnableVarScope, "enable-var-scope", false, "forget variables at each CHECK-LABEL, unless their names start with $")
	flags.BoolVar(&f.IgnoreCase, "ignore-case", false, "match letters of either case")
	flags.BoolVar(&f.MatchFullLines, "match-full-lines", false, "require each match to cover a whole line")
	flags.BoolVar(&f.StrictWhitespace, "strict-whitespace", false, "tell spaces and tabs apart, and count them")
	flags.StringVar(&f.inputFile, "input-file", "-", "the `file` to check")
	flags.StringArrayVar(&f.dumpInput, "dump-input", nil, "`when` to show the input: always, fail or never (default fail)")
	flags.Uint32Var(&f.dumpContext, "dump-input-context", 5, "how many `lines` to show around a failure")

	// These only tune LLVM's reports. Existing RUN lines may have them.
	ignored := pflag.NewFlagSet("", pflag.ContinueOnError)
	ignored.StringVar(&f.dumpFilter, "dump-input-filter", "error", "")
	ignored.BoolP("verbose", "v", false, "")
	ignored.Bool("vv", false, "")
	ignored.Bool("color", false, "")
	ignored.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	flags.AddFlagSet(ignored)
	return cmd
}

// complete adds the flags in opts, which is FILECHECK_OPTS, and checks them all.
func (f *fileCheckFlags) complete(cmd *cobra.Command, opts string) error {
	args, err := lit.SplitWords(opts)
	if err == nil && len(args) > 0 {
		// The command line wins over the environment.
		given := map[*pflag.Flag]string{}
		cmd.Flags().Visit(func(flag *pflag.Flag) { given[flag] = flag.Value.String() })
		err = cmd.Flags().Parse(normalizeFlags(cmd, args))
		for flag, value := range given {
			if _, isList := flag.Value.(pflag.SliceValue); !isList {
				flag.Value.Set(value)
			}
		}
		if err == nil && cmd.Flags().NArg() > 0 {
			err = fmt.Errorf("expected a flag, not '%s'", cmd.Flags().Arg(0))
		}
	}
	if err != nil {
		return fmt.Errorf("FILECHECK_OPTS: %s", source.Diagnostics(cmd.FlagErrorFunc()(cmd, err))[0].Message)
	}
	for _, prefixes := range []*[]string{&f.CheckPrefixes, &f.CommentPrefixes} {
		if len(*prefixes) > 0 {
			*prefixes = strings.Split(strings.Join(*prefixes, ","), ",")
		}
	}
	f.CheckPrefixes = append(f.CheckPrefixes, f.prefixes...)
	for _, when := range f.dumpInput {
		if when != "always" && when != "fail" && when != "never" {
			return fmt.Errorf("--dump-input must be always, fail or never, not '%s'", when)
		}
	}
	if !slices.Contains([]string{"all", "annotation-full", "annotation", "error"}, f.dumpFilter) {
		return fmt.Errorf("--dump-input-filter must be all, annotation-full, annotation or error, not '%s'", f.dumpFilter)
	}
	return nil
}

func (f *fileCheckFlags) run(cmd *cobra.Command, args []string) error {
	stderr := cmd.ErrOrStderr()
	if err := f.complete(cmd, os.Getenv("FILECHECK_OPTS")); err != nil {
		return err
	}
	result, err := f.check(args, cmd.InOrStdin(), stderr)
	if err != nil {
		printError(stderr, err)
		return statusNoVerdict
	}
	for _, failure := range result.Failures {
		printError(stderr, failure)
	}
	if slices.Contains(f.dumpInput, "always") {
		fmt.Fprint(stderr, result.Dump(-1, source.StyleFor(stderr)))
	} else if len(f.dumpInput) == 0 || slices.Contains(f.dumpInput, "fail") {
		fmt.Fprint(stderr, result.Dump(int(f.dumpContext), source.StyleFor(stderr)))
	}
	if result.GaveUp {
		return statusGaveUp
	}
	if len(result.Failures) > 0 {
		return statusMismatch
	}
	return nil
}

func (f *fileCheckFlags) check(args []string, stdin io.Reader, stderr io.Writer) (*filecheck.Result, error) {
	if len(args) != 1 {
		return nil, errors.New("expected one file of CHECK lines")
	}
	checks, err := readInput(args[0], stdin)
	if err != nil {
		return nil, err
	}
	input, err := readInput(f.inputFile, stdin)
	if err != nil {
		return nil, err
	}
	for _, warning := range filecheck.NearMisses(checks, f.Options) {
		printError(stderr, warning)
	}
	return filecheck.Check(checks, input, f.Options)
}
