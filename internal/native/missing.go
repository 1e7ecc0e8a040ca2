package native

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An UnsupportedError lists all that keeps a snippet from being evaluated.
type UnsupportedError struct {
	Missing []Missing // in the order of the text
}

// Error reads "unknown helper 'f', unknown class 'ns::T'".
func (e *UnsupportedError) Error() string {
	return strings.Join(reasons(e.Missing), ", ")
}

// reasons returns each reason once, with any name that it nearly is.
func reasons(missing []Missing) (all []string) {
	for i, m := range missing {
		if !slices.ContainsFunc(missing[:i], func(earlier Missing) bool { return earlier.Reason == m.Reason }) {
			all = append(all, m.Reason+m.near.hint())
		}
	}
	return all
}

// Missing is one thing that a snippet lacks, and the function that would supply it.
type Missing struct {
	Reason   string   // "unknown helper 'hlo::isIota'"
	Function string   // "isIota", as [FunctionName] takes it; empty if no function would do
	Params   []string // of Function; they need not be distinct, nor names that Starlark allows

	near *nearMiss // may be nil
}

// AppendMissing appends those of more that the list lacks.
func AppendMissing(list []Missing, more ...Missing) []Missing {
	for _, m := range more {
		if !slices.ContainsFunc(list, func(other Missing) bool { return other.Reason == m.Reason && other.isCalledLike(m) }) {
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

// Add notes what the pattern lacks at one place. The first problem is the
// message of Err, and each other a note. It reports whether the problem is new.
func (u *Unsupported) Add(at source.Position, problem string, missing ...Missing) bool {
	u.Missing = append(u.Missing, missing...)
	switch {
	case u.Err == nil:
		u.Err = source.Errorf(at, "%s", problem)
	case u.Err.Message == problem || slices.ContainsFunc(u.Err.Notes, func(n *ir.Diagnostic) bool { return n.Message == "also: "+problem }):
		return false
	default:
		u.Err.Notef(at, "also: %s", problem)
	}
	return true
}

// A PlaceholderError is the use of a placeholder that was not declared. Unlike
// an UnsupportedError, it is a mistake in the snippet, which no helper mends.
type PlaceholderError struct {
	Name string // "$2"
}

func (e *PlaceholderError) Error() string {
	return fmt.Sprintf("placeholder '%s' stands for nothing here", e.Name)
}
