package rule

import (
	"iter"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A Rule is one pdl.pattern.
type Rule struct {
	Source  *ir.Operation
	Name    string // "" if it has none
	Benefit int
	Root    Handle // the op that the rewrite names as its root, or nil

	// In each list, a node comes after its inputs.
	Match, Rewrite []Node
	NumHandles     int
	// FirstBodyNode is the first that is about a region or a block, or nil. MLIR 22 runs only rules that have none.
	FirstBodyNode Node

	RuleNotes

	location, rewriteLocation ir.Location
}

// Nodes yields those of the match, and then those of the rewrite.
func (r *Rule) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for _, list := range [...][]Node{r.Match, r.Rewrite} {
			for _, n := range list {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// Location returns where the rule starts.
func (r *Rule) Location() ir.Location { return r.location }

// RewriteLocation returns where its rewrite starts.
func (r *Rule) RewriteLocation() ir.Location { return r.rewriteLocation }

// String names the rule in a message: "@name", or "at file:line:column".
func (r *Rule) String() string {
	if r.Name != "" {
		return "@" + r.Name
	}
	return "at " + r.Source.Position().String()
}

// A Set is the patterns of one file, or those that an input holds.
type Set struct {
	Module    *ir.Operation // which holds them
	Rules     []*Rule
	Functions []*ir.Operation // of pdl_interp, which were written by hand
}

// A Skip is a pattern that was left out of a run.
type Skip struct {
	Name   string // "" if it has none
	At     ir.Position
	Reason string // goes on from "as"
}
