package command

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/cli/lsp"
)

func newLSPCommand(env Environment) *cobra.Command {
	var settings lsp.Settings
	cmd := &cobra.Command{
		Use:   "lsp [flags]",
		Short: "Serve an editor, as the language server of .pdll, .td, .mlir and .star files",
		Long: `Serve an editor, as the language server of .pdll, .td, .mlir and .star files.
It speaks on standard input and output. A file's RUN lines say what it needs, and these flags add to them.`,
		Example: `  pdl-opt lsp
  pdl-opt lsp -I /usr/lib/llvm-22/include --project . --alias my-opt`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := lsp.Serve(cmd.Context(), env.Stdin, env.Stdout, lsp.Options{Settings: settings, Interpret: interpreter{env, cmd.Root().Commands()}.interpret, Log: env.Stderr})
			if errors.Is(err, lsp.ErrNoShutdown) {
				return exitStatus(1)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&settings.IncludeDirs, "include-dir", "I", nil, "search `DIR` for includes")
	flags.StringArrayVarP(&settings.Defines, "define", "D", nil, "define `MACRO` for TableGen's #ifdef")
	flags.StringArrayVar(&settings.Projects, "project", nil, "use the dialects, passes and C++ of the checkout in `DIR`; repeatable")
	flags.StringArrayVar(&settings.Dialects, "dialect", nil, "load a .td `FILE` where no RUN line names one; repeatable")
	flags.StringArrayVar(&settings.Natives, "natives", nil, "load a Starlark `FILE` where no RUN line names one; repeatable")
	flags.StringArrayVar(&settings.Aliases, "alias", nil, "let `NAME` in RUN lines mean this program; NAME=ARGS also gives it first arguments")
	flags.Bool("stdio", true, "") // which some clients add
	flags.Lookup("stdio").Hidden = true
	return cmd
}

// An interpreter reads the commands of RUN lines with the flags of the real ones.
type interpreter struct {
	env         Environment
	subcommands []*cobra.Command
}

// interpret implements [lsp.Interpreter].
func (i interpreter) interpret(args []string, finder source.Finder) (*lsp.Request, error) {
	env := i.env
	env.Stdin, env.Stdout, env.Stderr = nil, io.Discard, io.Discard
	expanded := expansion{finder: finder}
	if err := expanded.add(args, nil); err != nil {
		return nil, err
	}
	switch args = expanded.args; {
	case len(args) > 0 && args[0] == "prove":
		c := &proveCommand{Environment: env}
		files, err := parseFlags(c.command(), args[1:])
		c.job.Load.Patterns = append(c.job.Load.Patterns, files...)
		c.equip(&c.job)
		return &lsp.Request{Job: &c.job}, err
	case len(args) > 0 && slices.ContainsFunc(i.subcommands, func(sub *cobra.Command) bool { return sub.Name() == args[0] }):
		return nil, nil
	}

	c := &optCommand{Environment: env}
	cmd := c.command(args)
	files, err := parseFlags(cmd, args)
	if err = cmp.Or(err, oneInput(cmd, files)); err != nil {
		return nil, err
	}
	if c.emit != "" && len(c.job.Load.Patterns) == 0 {
		c.job.Load.Patterns = files
	}
	c.job.Load.PrintOnly = c.emit != "" && c.emit != "disassembly" && c.emit != "natives"
	c.job.Load.SkipUnsupported = c.job.Load.SkipUnsupported || c.emit == "natives"
	request := &lsp.Request{Job: &c.job}
	if c.emit == "" && len(files) > 0 && files[0] != "-" {
		request.Input = files[0]
	}
	return request, c.prepare(cmd)
}

// parseFlags returns the arguments that are no flags. It looks for no solver, as none will run.
func parseFlags(cmd *cobra.Command, args []string) (files []string, err error) {
	var ignored pflag.FlagSet
	ignored.String("solver", "", "")
	cmd.Flags().Lookup("solver").Value = ignored.Lookup("solver").Value
	if err := cmd.ParseFlags(normalizeFlags(cmd, args)); err != nil {
		return nil, flagError(cmd, err)
	}
	return cmd.Flags().Args(), nil
}
