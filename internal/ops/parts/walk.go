package parts

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Walk visits entities and all that they hold, each once however often
// it is shared, outer ones first.
type Walk struct {
	Wanted Contents             // it skips what has none of these
	Visit  func(ir.Entity) bool // whether to go on to the parts

	seen   map[ir.Entity]bool
	fusion map[*friend.Origin]bool
}

// Entity walks e, which may be nil.
func (w *Walk) Entity(e ir.Entity) {
	if !Holds(e, w.Wanted) || w.seen[e] {
		return
	}
	if w.seen == nil {
		w.seen = map[ir.Entity]bool{}
	}
	w.seen[e] = true
	if w.Visit(e) {
		Each(e, w.Entity)
	}
}

// Op walks the attributes, location and result types of op, and the types and
// locations of the arguments of its blocks. It leaves out the ops in those.
func (w *Walk) Op(op *ir.Operation) {
	w.Entity(op.Properties())
	w.Entity(op.Discardable())
	w.location(op.Location())
	for i := range op.NumResults() {
		w.Entity(op.Result(i).Type())
	}
	for _, r := range op.Regions() {
		for b := range r.Blocks() {
			for _, arg := range b.Args() {
				w.Entity(arg.Type())
				w.location(arg.Location())
			}
		}
	}
}

// location keeps its own stack, as rewrites make long chains of fused locations.
func (w *Walk) location(l ir.Location) {
	for pending := []friend.Location{friend.Location(l)}; len(pending) > 0; {
		from := pending[len(pending)-1].Origin()
		switch pending = pending[:len(pending)-1]; {
		case from.Parts() == nil:
			w.Entity(from.Attr())
		case !w.fusion[from]:
			if w.fusion == nil {
				w.fusion = map[*friend.Origin]bool{}
			}
			w.fusion[from], pending = true, append(pending, from.Parts()...)
		}
	}
}
