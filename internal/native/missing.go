package native

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/ir"
)

// An UnsupportedError lists all that keeps a snippet from being evaluated.
type UnsupportedError struct {
	Missing []Missing // in the order of the text, each once
}

// Error reads "unknown helper 'f', unknown class 'ns::T'".
func (e *UnsupportedError) Error() string {
	parts := make([]string, len(e.Missing))
	for i, m := range e.Missing {
		parts[i] = m.Reason
	}
	return strings.Join(parts, ", ")
}

// Missing is one thing that a snippet lacks, and the function that would supply it.
type Missing struct {
	Reason   string   // "unknown helper 'hlo::isIota'"
	Function string   // "isIota"; empty if no function would do
	Params   []string // of Function
	Constant bool     // a variable of that name would do, rather than a function
}

// AppendMissing appends those of more whose Reason the list lacks.
func AppendMissing(list []Missing, more ...Missing) []Missing {
	for _, m := range more {
		if !slices.ContainsFunc(list, func(other Missing) bool { return other.Reason == m.Reason }) {
			list = append(list, m)
		}
	}
	return list
}

// An Unsupported is a pattern that calls a native which does not exist.
type Unsupported struct {
	Pattern *ir.Operation
	Err     *ir.Diagnostic
	Missing []Missing // for all such natives
}

// A PlaceholderError is the use of a placeholder that was not declared. Unlike
// an UnsupportedError, it is a mistake in the snippet, which no helper mends.
type PlaceholderError struct {
	Name string // "$2"
}

func (e *PlaceholderError) Error() string {
	return fmt.Sprintf("placeholder '%s' stands for nothing here", e.Name)
}

// Skeletons returns a Starlark file with a function to fill in for each of missing.
func Skeletons(missing []Missing) string {
	var parts, seen []string
	for _, m := range missing {
		key := cmp.Or(m.Function, m.Reason)
		if slices.Contains(seen, key) {
			continue
		}
		seen = append(seen, key)
		// A reason may quote the user's text, which must not end the comment.
		text := "# " + strings.Join(strings.Fields(m.Reason), " ") + "\n"
		switch stub := fmt.Sprintf("fail(\"%s is not written yet\")\n", m.Function); {
		case !isIdentifier(m.Function):
			text += "# A script can supply this once it, or the def that holds it, has a plain name.\n"
		case m.Constant:
			text += m.Function + " = " + stub
		default:
			text += fmt.Sprintf("def %s(%s):\n    %s", m.Function, strings.Join(m.Params, ", "), stub)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "\n")
}

// isIdentifier reports whether a script may give something this name.
func isIdentifier(name string) bool {
	x, err := new(syntax.FileOptions).ParseExpr("", name, 0)
	ident, ok := x.(*syntax.Ident)
	return err == nil && ok && ident.Name == name
}
