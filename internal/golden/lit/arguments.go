package lit

import (
	"fmt"
	"slices"
	"strings"
)

// arguments are those of a built-in command.
type arguments struct {
	options  map[string]string
	operands []string
}

func (a arguments) has(name string) bool {
	_, ok := a.options[name]
	return ok
}

// parseArguments reads args as getopt does. A known name that ends in ":" takes a value.
func parseArguments(args []string, known ...string) (arguments, error) {
	a := arguments{options: map[string]string{}}
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			a.operands = append(a.operands, args[i+1:]...)
			return a, nil
		case len(arg) < 2 || arg[0] != '-':
			a.operands = append(a.operands, arg)
		case arg[1] == '-':
			n := slices.IndexFunc(known, func(name string) bool { return len(name) > 2 && strings.HasPrefix(name, arg[2:]) })
			if n < 0 {
				return a, fmt.Errorf("unsupported option '%s'", arg)
			}
			a.options[known[n]] = ""
		default:
			for rest := arg[1:]; rest != ""; {
				name := rest[:1]
				switch rest = rest[1:]; {
				case slices.Contains(known, name):
					a.options[name] = ""
				case !slices.Contains(known, name+":"):
					return a, fmt.Errorf("unsupported option '%s'", arg)
				case rest != "":
					a.options[name], rest = rest, ""
				case i+1 == len(args):
					return a, fmt.Errorf("expected a value after '%s'", arg)
				default:
					i++
					a.options[name] = args[i]
				}
			}
		}
	}
	return a, nil
}
