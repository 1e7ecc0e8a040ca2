package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A pattern is what the two halves of the lowering find out about a rule.
type pattern struct {
	*rule.Rule
	index int // among all

	// From the collector.
	root     *ir.OpName // of the op that matching starts from; may be nil
	checks   []check    // one for each predicate that it asks
	guards   []guard
	lists    []listCheck
	bound    []*position // where each handle was first seen, by its ID
	inputs   []*position // of what its rewriter takes
	matchErr error

	valueTypes []bool // see typesValue

	asked int // how many of its checks the walk of the tree has passed

	// From the writer of rewriters.
	rewriter   *ir.Region // the body of the function
	needs      []link     // the handles that it takes, with their first users
	rewriteErr error
}

// findInputs finds in the match the handles that the rewriter needs.
func (p *pattern) findInputs() error {
	p.inputs = zeroed(p.inputs, len(p.needs))
	for i, need := range p.needs {
		if p.inputs[i] = p.bound[need.handle.ID()]; p.inputs[i] == nil {
			return unbound(need.handle, need.user)
		}
	}
	return nil
}

// typesValue reports whether the match gives t to an operand or a result.
func (p *pattern) typesValue(t *rule.Type) bool {
	if p.valueTypes == nil {
		p.valueTypes = make([]bool, p.NumHandles)
		for _, n := range p.Match {
			switch n.(type) {
			case *rule.Operand, *rule.Op, *rule.Part:
				for _, input := range n.Inputs() {
					p.valueTypes[input.ID()] = true
				}
			}
		}
	}
	return p.valueTypes[t.ID()]
}

func unbound(h rule.Handle, user rule.Node) error {
	return user.Errorf("uses a value that the match does not bind").
		Notef(h.Location().Position(), "this is neither a constant nor part of a matched operation")
}
