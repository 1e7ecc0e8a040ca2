package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/opt"
	"github.com/pdl-opt/pdl-opt/internal/front/load"
	"github.com/pdl-opt/pdl-opt/internal/mlirbc"
	"github.com/pdl-opt/pdl-opt/internal/observe"
	"github.com/pdl-opt/pdl-opt/internal/passes"
)

const defaultMarker = "// -----"

// declareFlags declares the flags of the main command, in the groups that --help shows.
func (c *optCommand) declareFlags(cmd *cobra.Command) {
	job := &c.job
	var groups []flagGroup
	group := func(title string) flagGroup {
		g := flagGroup{title, pflag.NewFlagSet(title, pflag.ContinueOnError)}
		g.SortFlags = false
		groups = append(groups, g)
		return g
	}

	f := group("Patterns")
	f.list(&job.Load.Patterns, "patterns", "", "apply the patterns of a .mlir, .mlirbc, .pdll or .td `FILE`; repeatable")
	f.loading(&job.Load)
	f.choice(&c.emit, "emit", "", "print the patterns at a `STAGE`, and read no input", opt.Stages()...)

	f = group("Driver")
	for _, option := range job.Passes.Rewriting.Options() {
		f.option(option)
	}

	f = group("Input and output")
	f.StringVarP(&c.output, "output", "o", "-", "write to `FILE`, which is replaced only on success")
	f.BoolVar(&job.Parser.AllowUnregistered, "allow-unregistered-dialect", false, "admit the ops, types and attributes of unknown dialects")
	f.BoolVar(&job.Parser.NoImplicitModule, "no-implicit-module", false, "read one top-level op, and wrap it in no module")
	f.Func("split-input-file", "process the chunks between each `MARKER` apart", func(marker string) error {
		job.SplitMarker = cmp.Or(marker, defaultMarker)
		return nil
	})
	f.Lookup("split-input-file").NoOptDefVal = defaultMarker
	f.StringVar(&job.OutputMarker, "output-split-marker", defaultMarker, "write `MARKER` between the outputs of chunks")
	f.BoolVar(&c.emitBytecode, "emit-bytecode", false, "write MLIR bytecode instead of text")
	f.count(&c.bytecodeVersion, "emit-bytecode-version", "write version `N` of the bytecode, from 0 to "+strconv.Itoa(mlirbc.Version))
	f.BoolVar(&c.elideResources, "elide-resource-data-from-bytecode", false, "leave the data of resources out of the bytecode")
	f.BoolVar(&job.Printer.Generic, "mlir-print-op-generic", false, "print ops in generic form")
	f.BoolVar(&job.Printer.DebugInfo, "mlir-print-debuginfo", false, "print locations")
	f.BoolVar(&job.Printer.LocalScope, "mlir-print-local-scope", false, "print no aliases")
	f.BoolVar(&job.Printer.UniqueIDs, "mlir-print-unique-ssa-ids", false, "give no two values the same number")
	f.BoolVar(&job.Printer.LocationNames, "mlir-use-nameloc-as-prefix", false, "name values after their locations")
	f.count(&job.Printer.ElideResourcesAbove, "mlir-elide-resource-strings-if-larger", "leave out resources of more than `N` characters")
	f.count(&job.Printer.ElideAbove, "mlir-elide-elementsattrs-if-larger", "leave out constants of more than `N` elements")
	f.count(&job.Printer.HexAbove, "mlir-print-elementsattrs-with-hex-if-larger", "print constants of more than `N` elements in hexadecimal; -1 for none")

	f = group("Passes, which run in the order given (--list-passes shows their options)")
	for _, pass := range passes.All() {
		f.pass(pass, &c.passes)
	}
	f.FuncP("pass-pipeline", "p", "run a `PIPELINE` such as 'builtin.module(func.func(cse))'", func(text string) error {
		c.pipeline = &text
		return nil
	})

	f = group("Checks")
	f.choice(&c.verifyDiagnostics, "verify-diagnostics", "all", "check diagnostics against expected-* comments, in a `MODE`", "all", "only-expected")
	f.BoolVar(&job.Passes.VerifyEach, "verify-each", true, "verify the IR after each pass")
	f.BoolVar(&job.VerifyRoundtrip, "verify-roundtrip", false, "check that the input reads back the same once printed")
	f.BoolVar(&job.ShowOp, "mlir-print-op-on-diagnostic", true, "show the op that an error is about")

	f = group("Validation, which shares its options with pdl-opt prove")
	f.BoolVar(&job.Validate, "validate", false, "check each rewrite and fold, and stop at the first that is wrong")
	f.proving(&job.Proving)

	f = group("Reports, on standard error")
	f.BoolFunc("explain", "say where patterns fired, and why they did not; --explain=PATTERN picks one", func(name string) error {
		job.Observe.Explain, job.Observe.ExplainOnly = name != "false", name
		if name == "true" { // which is what the bare flag gives
			job.Observe.ExplainOnly = ""
		}
		return nil
	})
	f.BoolVar(&job.Observe.Lint, "lint", false, "warn of patterns and rewrites that are legal, but likely not what was meant")
	f.BoolVar(&job.Observe.Trace, "trace", false, "show each rewrite and fold as a diff")
	f.BoolFunc("stats", "count the hits of each pattern, and list those that never fired; --stats=json is for programs", func(format string) error {
		switch on, err := strconv.ParseBool(format); {
		case format == observe.StatsText || format == observe.StatsJSON:
			job.Observe.Stats = format
		case err != nil:
			return errors.New("the choices are text, json")
		case on:
			job.Observe.Stats = observe.StatsText
		default:
			job.Observe.Stats = ""
		}
		return nil
	})
	f.reportFile(&job.Observe.StatsFile, "stats-file", "write those counts to `FILE`")
	f.reporting(job, &c.sarifFile)
	dump := &job.Passes.Dump
	f.passNames(&dump.Before, c.checkPassName, "mlir-print-ir-before", "print the IR before these `PASSES`")
	f.passNames(&dump.After, c.checkPassName, "mlir-print-ir-after", "print the IR after these `PASSES`")
	f.BoolVar(&dump.BeforeAll, "mlir-print-ir-before-all", false, "print the IR before each pass")
	f.BoolVar(&dump.AfterAll, "mlir-print-ir-after-all", false, "print the IR after each pass")
	f.BoolVar(&dump.OnlyChange, "mlir-print-ir-after-change", false, "print it after a pass only if the pass changed it")
	f.BoolVar(&dump.OnlyFailure, "mlir-print-ir-after-failure", false, "print it after a pass only if the pass failed")
	f.BoolVar(&dump.WholeInput, "mlir-print-ir-module-scope", false, "print all the IR, not just the op that a pass runs on")
	f.BoolVar(&c.timing, "mlir-timing", false, "say how long each step took")

	f = group("Other")
	f.BoolFunc("color", "colour errors and reports; by default only on a terminal, and without NO_COLOR", func(text string) error {
		on, err := strconv.ParseBool(text)
		job.Style = source.Style(on)
		return err
	})
	f.BoolVar(&c.singleThreaded, "mlir-disable-threading", false, "use one core")
	f.BoolVar(&c.showDialects, "show-dialects", false, "list the built-in dialects")
	f.BoolVar(&c.listPasses, "list-passes", false, "list the passes and their options")
	f.Bool("version", false, "print the version")
	f.BoolP("help", "h", false, "print this help")

	for _, g := range groups {
		cmd.Flags().AddFlagSet(g.FlagSet)
	}
	declareForeignFlags(cmd.Flags())
	usage := cmd.UsageFunc()
	cmd.SetUsageFunc(func(shown *cobra.Command) error {
		if shown != cmd {
			return usage(shown)
		}
		return printUsage(cmd, groups)
	})
}

// A flagGroup is a section of --help.
type flagGroup struct {
	title string
	*pflag.FlagSet
}

// loading declares the flags that say what patterns may use.
func (g flagGroup) loading(o *load.Options) {
	g.list(&o.Dialects, "dialect", "", "load the ops, types and attributes of a .td `FILE`; repeatable")
	g.list(&o.Projects, "project", "", "run the dialects, passes and C++ of the checkout in `DIR`; repeatable")
	g.list(&o.Scripts, "natives", "", "load native constraints and rewrites from a Starlark `FILE`; repeatable")
	g.list(&o.IncludeDirs, "include-dir", "I", "search `DIR` for includes")
	g.list(&o.Macros, "define", "D", "define `MACRO` for TableGen's #ifdef")
	g.BoolVar(&o.SkipUnsupported, "skip-unsupported", false, "warn of a pattern whose native is missing, and load the rest")
}

// list declares a flag that may be repeated. pflag's own would take a buffer of 4 KiB, only to spell its empty default.
func (g flagGroup) list(v *[]string, name, shorthand, help string) {
	g.VarP((*stringList)(v), name, shorthand, help)
}

type stringList []string

func (l *stringList) String() string { return strings.Join(*l, ",") }
func (l *stringList) Type() string   { return "stringArray" }

func (l *stringList) Set(value string) error {
	*l = append(*l, value)
	return nil
}

// choice declares a flag with a fixed set of values. bare is its value when none is given, or "".
func (g flagGroup) choice(v *string, name, bare, help string, choices ...string) {
	g.Func(name, help+": "+strings.Join(choices, ", "), func(value string) error {
		if value = cmp.Or(value, bare); !slices.Contains(choices, value) {
			return fmt.Errorf("the choices are %s", strings.Join(choices, ", "))
		}
		*v = value
		return nil
	})
	g.Lookup(name).NoOptDefVal = bare
	g.SetAnnotation(name, choicesAnnotation, choices)
}

// count declares a number that stays nil unless the flag is given.
func (g flagGroup) count(v **int64, name, help string) {
	g.Func(name, help, func(text string) error {
		n, err := strconv.ParseInt(text, 0, 64)
		if err != nil {
			return errors.New("expected an integer")
		}
		*v = &n
		return nil
	})
}

// option declares a flag for a setting that passes have too.
func (g flagGroup) option(o passes.Option) {
	o.Help = uncapitalize(o.Help)
	switch o.Type {
	case "bool":
		g.BoolFunc(o.Name, o.Help+" (default "+o.Default+")", o.Set)
	case "list":
		g.Func(o.Name, o.Help+", as `NAME,...`", o.Set)
	case "int":
		g.Func(o.Name, o.Help+" (`N`, default "+o.Default+")", o.Set)
	default:
		g.Func(o.Name, o.Help+": a `MODE` of "+strings.ReplaceAll(o.Type, "|", ", ")+" (default "+o.Default+")", o.Set)
		g.SetAnnotation(o.Name, choicesAnnotation, strings.Split(o.Type, "|"))
	}
}

// pass declares the flag that adds a pass to specs. Its value, if any, is the pass's options.
func (g flagGroup) pass(pass passes.Pass, specs *[]passes.Spec) {
	g.BoolFunc(pass.Name, uncapitalize(pass.Summary), func(options string) error {
		if options == "true" { // which is what the bare flag gives
			options = ""
		}
		*specs = append(*specs, passes.Spec{Name: pass.Name, Options: options})
		return nil
	})
}

func (g flagGroup) passNames(v *[]string, check func(name string) error, name, help string) {
	g.Func(name, help, func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			if err := check(name); err != nil {
				return err
			}
			*v = append(*v, name)
		}
		return nil
	})
}

func uncapitalize(text string) string { return strings.ToLower(text[:1]) + text[1:] }

func printUsage(cmd *cobra.Command, groups []flagGroup) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage:\n  %s\n  pdl-opt COMMAND [flags] ...\n\nExamples:\n%s\n\nCommands:\n", cmd.UseLine(), cmd.Example)
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			fmt.Fprintf(&text, "  %-12s%s\n", sub.Name(), sub.Short)
		}
	}
	for _, g := range groups {
		fmt.Fprintf(&text, "\n%s:\n%s", g.title, g.FlagUsagesWrapped(120))
	}
	text.WriteString("\nA long flag takes one dash or two, and @FILE stands for the arguments in FILE.\n")
	_, err := fmt.Fprint(cmd.OutOrStderr(), text.String())
	return err
}
