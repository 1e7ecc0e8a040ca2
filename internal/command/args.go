package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// normalizeFlags respells args for cobra. LLVM's tools take any flag with one
// dash or two, whereas cobra reads -abc as three one-letter flags.
func normalizeFlags(root *cobra.Command, args []string) []string {
	cmd := root
	for _, sub := range root.Commands() {
		if len(args) > 0 && args[0] == sub.Name() {
			cmd = sub
		}
	}
	cmd.InitDefaultHelpFlag()

	args = append([]string{}, args...) // never nil, or cobra would read os.Args
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		body := strings.TrimPrefix(strings.TrimPrefix(args[i], "-"), "-")
		if body == args[i] || body == "" || body[0] == '=' {
			continue
		}
		name, _, hasValue := strings.Cut(body, "=")
		flag := cmd.Flags().Lookup(name)
		switch {
		case flag != nil:
			args[i] = "--" + body
		case len(name) == 1 && cmd.Flags().ShorthandLookup(name) != nil:
			args[i], flag = "-"+body, cmd.Flags().ShorthandLookup(name)
		case args[i][1] == '-' || !isShortForm(cmd.Flags(), name):
			args[i] = "--" + body
		}
		if flag != nil && flag.NoOptDefVal == "" && !hasValue {
			i++ // the flag's value, which may itself start with a dash
		}
	}
	return args
}

// isShortForm reports whether name is a one-letter flag joined to its value
// (-DNAME, -Idir, -j4) or a run of switches (-sv). A mistyped -optimize is
// neither, and must not write a file called "ptimize".
func isShortForm(flags *pflag.FlagSet, name string) bool {
	for i := range len(name) {
		flag := flags.ShorthandLookup(name[i : i+1])
		if flag == nil {
			return false
		}
		if flag.NoOptDefVal == "" {
			isCapital := 'A' <= name[i] && name[i] <= 'Z'
			return isCapital || strings.Trim(name[i+1:], "0123456789") == ""
		}
	}
	return true
}

// suggestFlag adds the nearest known flag to the error about an unknown one.
func suggestFlag(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Hidden {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	} else if ok {
		return invalidValue(invalid)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	name := "--" + unknown.GetSpecifiedName()
	suggestion := source.Suggest(name, slices.Values(names))
	d := source.Errorf(source.Position{}, "%v%s", err, suggestion)
	if !cmd.HasParent() && !strings.HasPrefix(name, "--mlir-") {
		d.Notef(source.Position{}, "if it is a pass of mlir-opt that --list-passes lacks, run it there: "+
			"mlir-opt %s --mlir-print-op-generic FILE | pdl-opt --allow-unregistered-dialect ...", name)
	}
	return d
}
