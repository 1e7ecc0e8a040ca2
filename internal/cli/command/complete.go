package command

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choicesAnnotation lists the values that a flag may have.
const choicesAnnotation = "choices"

// declareCompletions tells the shell what may follow each flag of the main command.
func declareCompletions(cmd *cobra.Command) {
	cmd.MarkFlagFilename("patterns", "mlir", "pdll", "td")
	cmd.MarkFlagFilename("dialect", "td")
	cmd.MarkFlagFilename("natives", "star")
	cmd.MarkFlagDirname("include-dir")
	cmd.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if choices := flag.Annotations[choicesAnnotation]; choices != nil {
			cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
		}
	})
}
