package command

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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
