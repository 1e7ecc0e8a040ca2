package command

import (
	"github.com/spf13/cobra"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/front/ods"
	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
)

func newTblgenCommand() *cobra.Command {
	var options tablegen.Options
	var dumpJSON bool
	cmd := &cobra.Command{
		Use:   "tblgen [flags] [FILE]",
		Short: "Check a TableGen file, or print its records",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return tooManyInputs(args)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			path := "-"
			if len(args) > 0 {
				path = args[0]
			}
			file, err := readInput(path, cmd.InOrStdin())
			if err != nil {
				return err
			}
			options.Dump = func(note *source.Diagnostic) { printError(cmd.ErrOrStderr(), note) }
			options.Builtin = ods.Prelude
			records, err := tablegen.Load(file, options)
			if err != nil || !dumpJSON {
				return err
			}
			return records.WriteJSON(cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&dumpJSON, "dump-json", false, "print the records as llvm-tblgen does")
	flags.StringArrayVarP(&options.IncludeDirs, "include-dir", "I", nil, "search `DIR` for includes")
	flags.StringArrayVarP(&options.Macros, "define", "D", nil, "define `MACRO` for #ifdef")
	return cmd
}
