package lower

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A pattern is what the two halves of the lowering find out about a rule.
type pattern struct {
	*rule.Rule
	index int // among all

	// From the collector.
	start    *rule.Op // the op that matching starts from
	checks   []check
	guards   []guard
	bound    []*position // where each handle was first seen, by its ID
	matchErr error

	// From the writer of rewriters.
	rewriter   *ir.Region // the body of the function
	needs      []link     // the handles that it takes, with their first users
	rewriteErr error
}

// err returns the pattern's first error.
func (p *pattern) err() error {
	for _, need := range p.needs {
		if p.matchErr == nil && p.bound[need.handle.ID()] == nil {
			return unbound(need.handle, need.user)
		}
	}
	return cmp.Or(p.matchErr, p.rewriteErr)
}

func unbound(h rule.Handle, user rule.Node) error {
	return user.Errorf("uses a value that the match does not bind").
		Notef(h.Location().Position(), "this is neither a constant nor part of a matched operation")
}
