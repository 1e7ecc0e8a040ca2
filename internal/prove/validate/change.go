package validate

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/prove/refine"
	"github.com/pdl-opt/pdl-opt/internal/prove/sample"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A listener hears of a change in place only when it is over. So the ops around a
// root are noted beforehand: this many of its users, and of those that it depends on.
const maxNeighbours = 16

// A change is what one rewrite or fold does. It is an ir.Listener.
type change struct {
	root     *ir.Operation
	obstacle string // why it cannot be judged, or ""

	before             map[*ir.Operation]*ir.OpState
	isNew, isGone      map[*ir.Operation]bool
	modified, replaced []*ir.Operation // replaced has those that were erased too
}

// begin starts afresh. Unless the root may have a meaning, nothing more is noted.
func (c *change) begin(root *ir.Operation, hasMeaning bool) {
	if *c = (change{root: root}); !hasMeaning {
		c.obstacle = refine.NoMeaning(root.Name())
		return
	}
	c.before, c.isNew, c.isGone = map[*ir.Operation]*ir.OpState{}, map[*ir.Operation]bool{}, map[*ir.Operation]bool{}
	for queue := []*ir.Operation{root}; len(queue) > 0 && len(c.before) < maxNeighbours; queue = queue[1:] {
		if op := queue[0]; op != nil && c.before[op] == nil {
			c.note(op)
			for _, v := range c.before[op].Operands {
				if v != nil {
					queue = append(queue, v.DefiningOp())
				}
			}
		}
	}
	users := 0
	for user := range root.Users() {
		if users++; users > maxNeighbours {
			break
		}
		c.note(user)
	}
}

func (c *change) isOn() bool { return c.root != nil && c.obstacle == "" }

func (c *change) giveUp(why string) {
	if c.isOn() {
		c.obstacle = why
	}
}

func (c *change) note(op *ir.Operation) {
	if c.before[op] == nil && !c.isNew[op] {
		c.before[op] = op.State()
	}
}

func (c *change) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if c.isOn() && from.Block == nil {
		c.isNew[op] = true
	} else if c.isOn() && !c.isNew[op] {
		c.giveUp("it moves an op")
	}
}

func (c *change) OpModified(op *ir.Operation) {
	if c.isOn() && c.before[op] != nil {
		c.modified = append(c.modified, op)
	} else if c.isOn() && !c.isNew[op] {
		c.giveUp("it changes an op in place that is far from its root")
	}
}

func (c *change) OpReplaced(op *ir.Operation, _ []*ir.Value) {
	if c.isOn() {
		for user := range op.Users() {
			c.note(user)
		}
		c.retire(op)
	}
}

func (c *change) OpErased(op *ir.Operation) {
	if c.isOn() {
		c.retire(op)
	}
}

func (c *change) retire(op *ir.Operation) {
	if len(op.Regions()) > 0 {
		c.giveUp(refine.NoMeaning(op.Name()))
	}
	if !c.isNew[op] && !c.isGone[op] {
		c.note(op)
		c.isGone[op], c.replaced = true, append(c.replaced, op)
	}
}

func (c *change) BlockInserted(*ir.Block, *ir.Region) { c.giveUp("it changes blocks") }
func (c *change) BlockErased(*ir.Block)               { c.giveUp("it changes blocks") }

// A substitution is a value as the rest of the program saw it, and as it does now.
type substitution struct{ old, new *ir.Value }

// effects returns the old ops that the change concerns, and what the rest of the program sees of it.
func (c *change) effects() (touched []*ir.Operation, seen []substitution) {
	touched = append([]*ir.Operation{c.root}, c.replaced...)
	var inPlace []*ir.Operation
	for _, op := range sample.Distinct(append(slices.Clone(c.modified), c.root)) {
		if op.Erased() {
			continue
		}
		if substitutions, ok := c.asUser(op); ok {
			seen = append(seen, substitutions...)
		} else {
			inPlace = append(inPlace, op)
		}
	}
	for _, op := range inPlace {
		for _, result := range op.Results() {
			for use := range result.Uses() {
				if !c.isNew[use.Owner()] && !slices.Contains(inPlace, use.Owner()) {
					seen = append(seen, substitution{result, result})
					break
				}
			}
		}
	}
	return sample.Distinct(append(touched, inPlace...)), sample.Distinct(seen)
}

// asUser reports whether all that has happened to op is that results of replaced ops gave way to other values.
func (c *change) asUser(op *ir.Operation) (substitutions []substitution, ok bool) {
	old, now := c.before[op], op.State()
	if old.Properties != now.Properties || old.Dictionary != now.Dictionary || !slices.Equal(old.Types, now.Types) || len(old.Operands) != len(now.Operands) {
		return nil, false
	}
	for i, v := range old.Operands {
		if v == now.Operands[i] {
			continue
		}
		if v == nil || op == c.root || v.DefiningOp() != c.root && !c.isGone[v.DefiningOp()] {
			return nil, false
		}
		substitutions = append(substitutions, substitution{v, now.Operands[i]})
	}
	return substitutions, true
}
