package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// flagError says what is wrong with a flag, without the words of the libraries that read it.
func flagError(cmd *cobra.Command, err error) error {
	switch err := err.(type) {
	case *pflag.InvalidValueError:
		return invalidValue(err.GetFlag(), err.GetValue(), err.Unwrap())
	case *pflag.ValueRequiredError:
		what, _ := pflag.UnquoteUsage(err.GetFlag())
		if what == "" || what != strings.ToUpper(what) {
			what = "VALUE"
		}
		return fmt.Errorf("%s needs a value, as in %[1]s %s", spell(err.GetSpecifiedName()), what)
	case *pflag.InvalidSyntaxError:
		return fmt.Errorf("unknown flag: %s", err.GetSpecifiedFlag())
	case *pflag.NotExistError:
		return unknownFlag(cmd, err.GetSpecifiedName())
	}
	return err
}

func spell(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

func invalidValue(flag *pflag.Flag, value string, cause error) error {
	if number, ok := errors.AsType[*strconv.NumError](cause); ok {
		wanted := "a whole number"
		switch {
		case errors.Is(number, strconv.ErrRange):
			wanted = "a smaller number"
		case number.Func == "ParseBool":
			wanted = "true or false"
		case number.Func == "ParseFloat":
			wanted = "a number"
		case number.Func == "ParseUint":
			wanted = "a count"
		}
		cause = errors.New("expected " + wanted)
	}
	if flag.Hidden || strings.Contains(cause.Error(), "'"+value+"'") {
		return fmt.Errorf("--%s: %w", flag.Name, cause)
	}
	return fmt.Errorf("invalid value '%s' for --%s: %w", value, flag.Name, cause)
}

func unknownFlag(cmd *cobra.Command, name string) error {
	// Only a slip gets a suggestion: most other flags are mlir-opt's passes, and --inline does not mean --define.
	var near []string
	bare := strings.ToLower(strings.TrimSpace(name))
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden && source.EditDistance(bare, flag.Name) <= 1+len(name)/8 {
			near = append(near, "--"+flag.Name)
		}
	})
	d := source.Errorf(source.Position{}, "unknown flag: %s%s", spell(name), source.Suggest("--"+name, slices.Values(near)))
	if len(near) > 0 {
		return d
	}
	for _, other := range append([]*cobra.Command{cmd.Root()}, cmd.Root().Commands()...) {
		if other != cmd && other.Flags().Lookup(name) != nil {
			return d.Notef(source.Position{}, "it is a flag of '%s', not of '%s'", other.CommandPath(), cmd.CommandPath())
		}
	}
	if !cmd.HasParent() && len(name) > 2 && !strings.HasPrefix(name, "mlir-") {
		d.Notef(source.Position{}, "if it is a pass of mlir-opt that --list-passes lacks, run it there: "+
			"mlir-opt --%s --mlir-print-op-generic FILE | pdl-opt --allow-unregistered-dialect ...", name)
	}
	return d
}
