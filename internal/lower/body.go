package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rule that looks into bodies has no order of MLIR's to keep. Its match starts
// at the root and takes each step that has one outcome: to the definition of an
// operand, down to a part or a terminator, up to a parent. Only when none is left
// does it open a loop, over the users of a value or the ops of a block.

// A listCheck is a test of several positions, which comes last in its pattern.
type listCheck struct {
	name   string // of the op that makes it
	of     []*position
	source ir.Location
}

// A goal is a node that waits until enough of its handles have positions.
type goal struct {
	node rule.Node
	op   rule.Handle // for a Contains, one of its ops
}

// collectBodies is the part of collect that finds the ops and parts of a rule that looks into bodies.
func (c *collector) collectBodies(p *pattern) (root *rule.Op, err error) {
	var goals []goal
	for _, n := range p.Match {
		switch n := n.(type) {
		case *rule.Contains:
			for _, op := range n.Ops {
				goals = append(goals, goal{n, op})
			}
		case *rule.Op, *rule.Result, *rule.Part, *rule.Count, *rule.Terminator:
			goals = append(goals, goal{node: n})
		}
	}
	root = outermostRoot(p.Rule)
	c.visit(root, c.root, root)
	for loops := 0; len(goals) > 0; {
		left := len(goals)
		switch goals = slices.DeleteFunc(goals, c.reach); {
		case len(goals) < left, c.climbFromRange(goals):
		case loops == maxRoots:
			return nil, p.Source.Errorf("needs more than the limit of %d loops to find its operations", maxRoots)
		case c.search(goals, loops):
			loops++
		default:
			return nil, p.Source.Errorf("has a part that shares no value and no block with the rest, so that a match does not lead to it").
				Notef(goals[0].node.Location().Position(), "see that part here")
		}
	}
	return root, c.collectLists(p)
}

// outermostRoot returns the root that a rule names, or else its last op that is in no block of the rule.
func outermostRoot(r *rule.Rule) *rule.Op {
	if root, ok := r.Root.(*rule.Op); ok {
		return root
	}
	roots, isInner := findRoots(r), make([]bool, r.NumHandles)
	for _, n := range r.Match {
		switch n.(type) {
		case *rule.Contains, *rule.Terminator:
			for _, h := range n.Inputs() {
				isInner[h.ID()] = true
			}
		}
	}
	for _, root := range slices.Backward(roots) {
		if !isInner[root.ID()] {
			return root
		}
	}
	return roots[len(roots)-1]
}

// reach adds the checks of a goal if that takes no loop, and reports whether the goal is met.
func (c *collector) reach(g goal) bool {
	switch n := g.node.(type) {
	case *rule.Result:
		if c.boundTo(n.Of) != nil && c.boundTo(n) == nil && n.IsUsed() {
			c.bindResult(n, c.boundTo(n.Of))
		}
		return c.boundTo(n.Of) != nil
	case *rule.Part:
		return c.reachPart(n)
	case *rule.Count:
		if of := c.boundTo(n.Of); of != nil {
			c.check(n, question{of: of, kind: hasParts, count: int32(n.N)}, nil)
			return true
		}
	case *rule.Terminator:
		return c.reachInner(n, n.Block, n.Op, true)
	case *rule.Contains:
		op, _ := g.op.(*rule.Op)
		return c.reachInner(n, n.Block, g.op, op.Def() != nil && op.Name.Has(ir.Terminator))
	case *rule.Op:
		return c.boundTo(n) != nil
	}
	return false
}

func (c *collector) reachPart(part *rule.Part) bool {
	if at := c.boundTo(part); at != nil && c.boundTo(part.Of) == nil && !part.Kind().IsRange() {
		c.visit(part.Of, c.parentOf(at), part)
	}
	of := c.boundTo(part.Of)
	if of == nil {
		return false
	}
	s := step{kind: toPart, from: of, index: part.Index, yields: part.Kind()}
	if part.End != 0 {
		s.attr = c.i32(part.End)
	}
	at := c.position(s)
	c.ask(part, at, isNotNull, nil)
	if earlier := c.bind(part, at); earlier != nil {
		c.askEqual(part, earlier, at)
	}
	c.visitType(part.Type, at, part)
	return true
}

// reachInner adds the checks that an op is in a block, once either leads to the other.
func (c *collector) reachInner(n rule.Node, block, op rule.Handle, isLast bool) bool {
	at := c.boundTo(op)
	switch {
	case at != nil && c.boundTo(block) == nil:
		c.visit(block, c.parentOf(at), n)
	case c.boundTo(block) == nil, at == nil && !isLast:
		return false
	case !isLast && (at.kind != toEachOp || at.from.from != c.boundTo(block)):
		c.askEqual(n, c.parentOf(at), c.boundTo(block))
	}
	if isLast {
		c.visit(op, c.position(step{kind: toTerminator, from: c.boundTo(block), yields: pdl.Operation}), n)
	}
	return true
}

// climbFromRange goes from a range of arguments to their block. That is the last resort, as an empty range has none.
func (c *collector) climbFromRange(goals []goal) bool {
	for _, g := range goals {
		if part, ok := g.node.(*rule.Part); ok && c.boundTo(part) != nil {
			c.visit(part.Of, c.parentOf(c.boundTo(part)), part)
			return true
		}
	}
	return false
}

// search opens a loop for an op that is still to be found, and reports whether there is a way to one.
// The latest op comes first, since it may lead to the others.
func (c *collector) search(goals []goal, loop int) bool {
	open := func(op rule.Handle, kind stepKind, from *position) {
		ops := c.position(step{kind: kind, from: from, yields: pdl.OperationRange})
		c.visit(op, c.position(step{kind: toEachOp, from: ops, index: loop, yields: pdl.Operation}), op)
	}
	usersOf := func(g goal, kind pdl.Kind) bool {
		op, _ := g.node.(*rule.Op)
		for i := 0; op != nil && i < len(op.Operands); i++ {
			if at := c.boundTo(op.Operands[i]); at != nil && at.yields == kind {
				open(op, toUsers, at)
				return true
			}
		}
		return false
	}
	for _, g := range slices.Backward(goals) {
		if usersOf(g, pdl.Value) {
			return true
		}
	}
	for _, g := range slices.Backward(goals) {
		if in, ok := g.node.(*rule.Contains); ok && c.boundTo(in.Block) != nil {
			open(g.op, toBlockOps, c.boundTo(in.Block))
			return true
		}
	}
	return slices.ContainsFunc(goals, func(g goal) bool { return usersOf(g, pdl.ValueRange) })
}

func (c *collector) parentOf(at *position) *position {
	return c.position(step{kind: toParent, from: at, yields: pdlinterp.ParentKind(at.yields)})
}

// collectLists adds the checks that need all ops of the rule to have been found.
func (c *collector) collectLists(p *pattern) error {
	var ops []*position
	for _, n := range p.Match {
		if op, ok := n.(*rule.Op); ok {
			ops = append(ops, c.boundTo(op))
		}
	}
	closed := 0
	for _, n := range p.Match {
		switch n := n.(type) {
		case *rule.NoOtherOps:
			if closed++; closed > maxRoots {
				return p.Source.Errorf("allows no other operations in more than the limit of %d blocks", maxRoots)
			}
			p.lists = append(p.lists, listCheck{pdlinterp.CheckBlockOpsOp, append([]*position{c.boundTo(n.Block)}, ops...), n.Location()})
		case *rule.Contains:
			var ordered []*position
			for _, h := range n.Ops {
				if op, _ := h.(*rule.Op); op.Def() == nil || !op.Name.Has(ir.NoMemoryEffect|ir.Terminator) || op.Name.Has(ir.RecursiveMemoryEffects) {
					ordered = append(ordered, c.boundTo(h))
				}
			}
			if len(ordered) > 1 {
				p.lists = append(p.lists, listCheck{pdlinterp.CheckEffectOrderOp, ordered, n.Location()})
			}
		}
	}
	return nil
}

// part writes the accessor for a region, a block or arguments. end may be nil.
func (e *emitter) part(loc ir.Location, of *ir.Value, index int, end ir.Attribute, kind pdl.Kind) *ir.Value {
	name := pdlinterp.GetBlockArgumentOp
	switch kind {
	case pdl.Region:
		name = pdlinterp.GetRegionOp
	case pdl.Block:
		name = pdlinterp.GetBlockOp
	case pdl.ValueRange:
		name = pdlinterp.GetBlockArgumentsOp
	}
	s := e.start(name, loc, of)
	s.Set("index", e.i32(index))
	s.Set("end", end)
	return e.finishValue(kind)
}

// countOp returns the name of the op that checks the number of parts of an op, a region or a block.
func countOp(of pdl.Kind) string {
	switch of {
	case pdl.Region:
		return pdlinterp.CheckBlockCountOp
	case pdl.Block:
		return pdlinterp.CheckBlockArgCountOp
	}
	return pdlinterp.CheckRegionCountOp
}
