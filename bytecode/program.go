package bytecode

import (
	"errors"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A Program is a compiled set of patterns. It is immutable, and any number of
// [Machine]s may run it at once.
type Program struct {
	patterns []*Pattern
}

// A Pattern describes one pattern of a program. Its fields are for reading only.
type Pattern struct {
	Index    int    // in Program.Patterns
	Name     string // "" if it has none; in pdl_interp, that of its rewriter
	Root     string // the name of the ops that it can match; "" for any
	Benefit  int
	Location ir.Location
	Source   *ir.Operation // its pdl.pattern, or its first pdl_interp.record_match
}

// String names the pattern in a message: "@name", or "at file:line:column".
func (p *Pattern) String() string {
	if p.Name != "" {
		return "@" + p.Name
	}
	return "at " + p.Location.Position().String()
}

// Options are the settings of [Compile].
type Options struct{}

// Compile makes one program of sources, which must be verified and are left as
// they are. Each is a pdl.pattern, a module of pdl_interp with a @matcher and
// @rewriters, or a module that holds any of these. Errors are [ir.Diagnostic]s,
// joined.
//
// Among matches of equal benefit, those whose pdl.pattern has a lower integer
// attribute pdl_opt.rank come first; it is 0 by default.
func Compile(sources []*ir.Operation, natives Natives, options Options) (*Program, error) {
	return nil, errors.ErrUnsupported
}

// Patterns returns the patterns in the order of their sources. The caller must not change the slice.
func (p *Program) Patterns() []*Pattern { return p.patterns }

// Disassemble returns the program's code as text.
func (p *Program) Disassemble() string { return "" }
