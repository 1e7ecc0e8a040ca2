package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rewrite that does more than replace its root can be wrong for one match
// and right for another: two of its ops may be the same, or no place may suit
// its new ops. So it gets a dry run first: the rewriter runs with null for all
// that it would create, and only notes what it would use and remove.
//
// What a native would do is unknown, and never a reason to decline.

// removals sum up what a rewriter erases or replaces.
type removals struct {
	branches bool // so it can have no dry run
	count    int
	param    int // which the last of them is, or -1
}

func removalsOf(body *ir.Region) removals {
	r := removals{branches: body.NumBlocks() > 1}
	for op := range body.Entry().Ops() {
		if op.Is(pdlinterp.EraseOp) || op.Is(pdlinterp.ReplaceOp) {
			r.count, r.param = r.count+1, -1
			if removed := op.Operand(0); removed.DefiningOp() == nil {
				r.param = removed.Index()
			}
		}
	}
	return r
}

// needDryRun reports whether their rewriter needs a dry run when a
// record_match calls it, which may be in a loop over other roots.
func (r removals) needDryRun(record *ir.Operation, inLoop bool) bool {
	switch {
	case r.branches:
		return false
	case inLoop || r.count > 1:
		return true
	}
	root := record.ParentRegion().Entry().Args()[0]
	return r.count == 1 && (r.param < 0 || record.Operand(r.param) != root)
}

// A plan is what a rewrite would do.
type plan struct {
	needs        []need
	removed      []removedOp
	replacements []replacement

	moved  []*ir.Block // whose values go elsewhere, so that where they are now says nothing
	points []bool      // for each insertion point that is pushed, whether it lies in IR that exists
	placed []int       // the positions of the creations at such points
}

// isElsewhere reports whether new ops now go to a place that does not depend on the anchor.
func (p *plan) isElsewhere() bool { return len(p.points) > 0 && p.points[len(p.points)-1] }

// A need is an existing value that a new op takes as an operand.
type need struct {
	value *ir.Value
	by    *creation
}

type removedOp struct {
	op *ir.Operation
	by *removal
}

// A replacement takes the place of a value: one that exists, or else a result
// of the creation at the position maker. If it has neither, it is unknown.
type replacement struct {
	of, with *ir.Value
	maker    int
	by       *removal
}

// need notes the values that a new op takes.
func (p *plan) need(b *banks, c *creation, operands []register) {
	if p.isElsewhere() {
		p.placed = append(p.placed, c.position)
		return
	}
	for _, r := range operands {
		values, _ := b.valuesIn(r)
		for _, v := range values {
			if v != nil {
				p.needs = append(p.needs, need{v, c})
			}
		}
	}
}

// moves reports whether the plan moves the definition of v, which may be nil.
func (p *plan) moves(v *ir.Value) bool {
	return v != nil && slices.ContainsFunc(p.moved, func(b *ir.Block) bool { return v.Block() == b || b.Ancestor(v.Block().Parent()) != nil })
}

// removes returns the entry by which the plan removes op or an op around it, or nil.
func (p *plan) removes(op *ir.Operation) *removedOp {
	for i := range p.removed {
		if p.removed[i].op.Contains(op) {
			return &p.removed[i]
		}
	}
	return nil
}

// noteRemoval adds to the plan that op is erased, after its results are replaced with values.
func (m *Machine) noteRemoval(r *removal, op *ir.Operation, values []register) error {
	if op == nil {
		return nil
	}
	if earlier := m.plan.removes(op); earlier != nil {
		refused := refusef(r.location, "it would erase the same '%s' twice", op.Name())
		refused.reason.Notef(earlier.by.location.Position(), "first here")
		return refused
	}
	m.plan.removed = append(m.plan.removed, removedOp{op, r})

	// One range of new values is as long as it has to be.
	spare, unknown := op.NumResults(), 0
	for _, v := range values {
		switch known, present := m.valuesIn(v); {
		case present:
			spare -= len(known)
		case bankOf(v) == call.Value:
			spare--
		default:
			unknown++
		}
	}
	if unknown > 1 || spare < 0 {
		return nil
	}
	next := 0
	add := func(with *ir.Value, maker int) {
		m.plan.replacements = append(m.plan.replacements, replacement{op.Result(next), with, maker, r})
		next++
	}
	for i, v := range values {
		switch known, present := m.valuesIn(v); {
		case present:
			for _, with := range known {
				add(with, 0)
			}
		case bankOf(v) == call.Value:
			add(nil, r.makers[i])
		default:
			for range spare {
				add(nil, r.makers[i])
			}
		}
	}
	return nil
}

// dryRun returns the op before which the new ops of the match can go.
func (m *Machine) dryRun() (*ir.Operation, error) {
	p := &m.plan
	p.needs, p.removed, p.replacements = p.needs[:0], p.removed[:0], p.replacements[:0]
	p.moved, p.points, p.placed, m.inDryRun = p.moved[:0], p.points[:0], p.placed[:0], true
	err := m.runRewriter()
	if m.inDryRun = false; err != nil {
		return nil, err
	}

	if m.match.Root.Block() == nil { // new ops go nowhere
		return m.match.Root, nil
	}
	var dominance verify.Dominance
	reason := p.objection(&dominance, m.match.Root)
	if reason == nil {
		return m.match.Root, nil
	}
	if !m.match.Pattern.forcedRoot {
		for _, other := range p.removed {
			if other.op != m.match.Root && p.objection(&dominance, other.op) == nil {
				return other.op, nil
			}
		}
	}
	return nil, refusal{reason}
}

// objection says how the plan would break dominance if its new ops went before anchor, or is nil.
func (p *plan) objection(dominance *verify.Dominance, anchor *ir.Operation) *ir.Diagnostic {
	for _, n := range p.needs {
		v := n.value
		if i := slices.IndexFunc(p.replacements, func(r replacement) bool { return r.of == v }); i >= 0 {
			r := p.replacements[i]
			if r.maker >= n.by.position && !anchor.ParentRegion().IsGraph() {
				return n.by.location.Errorf("the new '%s' would use a value that is made after it", n.by.name).
					Notef(v.Location().Position(), "in place of %s", call.OfValue(v))
			}
			if v = r.with; v == nil {
				continue
			}
		}
		if !dominance.ValueDominates(v, anchor) && !p.moves(v) {
			return n.by.location.Errorf("the new '%s' would come before the definition of its operand", n.by.name).
				Notef(v.Location().Position(), "%s is defined here", call.OfValue(v))
		}
	}
	for _, r := range p.replacements {
		for use := range r.of.Uses() {
			user := use.Owner()
			early := r.maker > 0 && !slices.Contains(p.placed, r.maker) && !reaches(dominance, anchor, user) ||
				r.with != nil && p.removes(r.with.DefiningOp()) == nil && !dominance.ValueDominates(r.with, user) && !p.moves(r.with)
			if early && p.removes(user) == nil && !user.IsDead() {
				return r.by.location.Errorf("the replacement of %s would be used before its definition", call.OfValue(r.of)).
					Notef(user.Position(), "by this '%s'", user.Name())
			}
		}
	}
	return nil
}

// reaches reports whether user may use a value that is defined just before anchor.
func reaches(dominance *verify.Dominance, anchor, user *ir.Operation) bool {
	beside := anchor.Block().Ancestor(user)
	if beside == nil {
		return dominance.Dominates(anchor.Block(), user.Block())
	}
	return !beside.IsBefore(anchor) || anchor.ParentRegion().IsGraph()
}
