package bytecode

import "github.com/pdl-opt/pdl-opt/ir"

// A Machine runs a program. It belongs to one goroutine.
type Machine struct{ program *Program }

// NewMachine returns a machine that runs p.
func (p *Program) NewMachine() *Machine { return &Machine{p} }

// A Match is one way in which a pattern applies at an op.
type Match struct {
	Pattern *Pattern
	Root    *ir.Operation
	Ops     []*ir.Operation // those whose locations are fused for new ops
}

// Match returns the matches rooted at op, best first. They are valid until the
// next call of Match or the next change to the IR.
func (m *Machine) Match(op *ir.Operation) ([]Match, error) { return nil, nil }

// Rewrite applies a match, and sets r.Point to do so. If the match would leave
// invalid IR it may be declined: then nothing has changed, declined says why,
// and the next match can be tried. After an error, the IR is not fit for use.
func (m *Machine) Rewrite(r *ir.Rewriter, match *Match) (declined *ir.Diagnostic, err error) {
	return nil, nil
}
