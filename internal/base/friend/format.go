package friend

import "fmt"

// Format writes what String gives. The printer of a user's dialect panics if it faults, and fmt
// would make text of that; but it passes on a panic that comes while it prints another.
func (h *Header) Format(f fmt.State, verb rune) {
	defer func() {
		if fault := recover(); fault != nil {
			panic(rethrown{fault})
		}
	}()
	fmt.Fprintf(f, fmt.FormatString(f, verb), h.String())
}

type rethrown struct{ fault any }

func (r rethrown) String() string { panic(r.fault) }
