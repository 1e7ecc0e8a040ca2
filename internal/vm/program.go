package vm

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Program is a compiled set of patterns. It is immutable, and any number of
// [Machine]s may run it at once.
type Program struct {
	context   *ir.Context
	natives   call.Natives
	patterns  []*Pattern
	matchers  []function
	rewriters []*function

	subprograms map[*rule.Rule]*Program // of the subrules of constraints, which share this map

	// What a machine needs.
	bankSizes bankSizes
	presets   []preset
	cursors   word

	// The tables that the code refers to.
	opNames    []*ir.OpName
	attrNames  []string
	switches   []*switcher
	calls      []*nativeCall
	filters    []userFilter
	groupSizes []groupSizes
	creations  []creation
	removals   []removal
	sites      []site // of the instructions that change bodies

	// Only in an observable program.
	edges     []edge
	registers map[*ir.Value]register
	origins   map[*ir.Operation]*rule.Call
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
	value    call.Handle
}

// An edge is one way out of an op of a matcher.
type edge struct {
	from      *ir.Operation
	successor int
}

// Patterns returns the patterns in the order of their sources. The caller must not change the slice.
func (p *Program) Patterns() []*Pattern { return p.patterns }

// Pattern returns the pattern of an index, or nil if that is negative. p may be nil then.
func (p *Program) Pattern(index int) *Pattern {
	if index < 0 {
		return nil
	}
	return p.patterns[index]
}

// Origins returns the call that each pdl_interp.apply_constraint of an observable program was lowered from.
func (p *Program) Origins() map[*ir.Operation]*rule.Call { return p.origins }

// A Pattern describes one pattern of a program. Its fields are for reading only.
type Pattern struct {
	Index    int    // in Program.Patterns
	Name     string // "" if it has none; in pdl_interp, that of its rewriter
	Root     string // the name of the ops that it can match; "" for any
	Benefit  int
	Location ir.Location
	Source   *ir.Operation // its pdl.pattern, or its first pdl_interp.record_match
	Rule     *rule.Rule    // nil if it was written in pdl_interp

	rank        int
	rewriter    *function
	forcedRoot  bool // new ops must go before the root
	needsDryRun bool // it may do more than replace the root
	// touchesBodies says that it matches or builds regions, so that each of its rewrites is audited.
	touchesBodies bool
}

// Unit returns the least that can be compiled for p: its pdl.pattern, or its matcher.
func (p *Pattern) Unit() *ir.Operation {
	op := p.Source
	for p.Rule == nil && !op.Is(pdlinterp.FuncOp) {
		op = op.Parent()
	}
	return op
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
