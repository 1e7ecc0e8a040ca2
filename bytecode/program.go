package bytecode

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A Program is a compiled set of patterns. It is immutable, and any number of
// [Machine]s may run it at once.
type Program struct {
	context   *ir.Context
	patterns  []*Pattern
	matchers  []function
	rewriters []*function

	// What a machine needs.
	bankSizes bankSizes
	presets   []preset
	cursors   word

	// The tables that the code refers to.
	opNames    []*ir.OpName
	attrNames  []string
	switches   []*switcher
	calls      []*call
	filters    []userFilter
	groupSizes []groupSizes
	creations  []creation
	removals   []removal

	// Only in an observable program.
	edges     []edge
	registers map[*ir.Value]register
}

// A function is a matcher or a rewriter.
type function struct {
	name    string
	code    []word
	entry   word
	params  []register
	removes removals
}

// A preset is a register that holds a constant.
type preset struct {
	register register
	value    Handle
}

// An edge is one way out of an op of a matcher.
type edge struct {
	from      *ir.Operation
	successor int
}

// Patterns returns the patterns in the order of their sources. The caller must not change the slice.
func (p *Program) Patterns() []*Pattern { return p.patterns }

// A Pattern describes one pattern of a program. Its fields are for reading only.
type Pattern struct {
	Index    int    // in Program.Patterns
	Name     string // "" if it has none; in pdl_interp, that of its rewriter
	Root     string // the name of the ops that it can match; "" for any
	Benefit  int
	Location ir.Location
	Source   *ir.Operation // its pdl.pattern, or its first pdl_interp.record_match

	rank           int64
	rewriter       *function
	forcedRoot     bool // new ops must go before the root
	needsRehearsal bool // it may do more than replace the root
}

// String names the pattern in a message: "@name", or "at file:line:column".
func (p *Pattern) String() string {
	if p.Name != "" {
		return "@" + p.Name
	}
	return "at " + p.Location.Position().String()
}

// errorf returns an error whose message goes on from the pattern's name.
func (p *Pattern) errorf(at ir.Location, format string, args ...any) *ir.Diagnostic {
	return at.Errorf("pattern %s %s", p, fmt.Sprintf(format, args...))
}
