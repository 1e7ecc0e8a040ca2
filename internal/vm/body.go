package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// changeBody is effect for the instructions that build and move bodies.
func (m *Machine) changeBody(in []word) (rest []word, err error) {
	at := m.program.sites[in[1]].location
	m.audit.at = at
	switch code := opcode(in[0]); code {
	case opCreateBlock:
		results, rest := cut(in[2:])
		region := rest[0]
		types, rest := cut(rest[1:])
		if m.inDryRun {
			m.setNull(results)
			return rest, nil
		}
		return rest, m.createBlock(at, results, region, types)
	case opPushPoint:
		if m.inDryRun {
			m.plan.points = append(m.plan.points, m.plan.isElsewhere() || !m.isNull(in[2]))
			return in[3:], nil
		}
		return in[3:], m.pushPoint(at, m.get(in[2]))
	case opPopPoint:
		if m.inDryRun {
			m.plan.points = m.plan.points[:max(len(m.plan.points)-1, 0)]
			return in[2:], nil
		}
		return in[2:], m.popPoint(at)
	case opTake, opCloneRegion:
		source, dest := m.get(in[2]), m.get(in[3])
		switch {
		case !m.inDryRun:
			return in[4:], m.move(at, source, dest, code == opCloneRegion)
		case code == opCloneRegion:
		case source.Region() != nil:
			m.plan.moved = slices.AppendSeq(m.plan.moved, source.Region().Blocks())
		case source.Block() != nil:
			m.plan.moved = append(m.plan.moved, source.Block())
		}
		return in[4:], nil
	default:
		values, rest := cut(in[4:])
		if !m.inDryRun {
			return rest[1:], m.inline(at, in[2], m.block(in[3]), values, code == opCloneBlock, rest[0] != 0)
		}
		if m.setNull(in[2:3]); code == opInline && m.block(in[3]) != nil {
			m.plan.moved = append(m.plan.moved, m.block(in[3]))
		}
		return rest[1:], nil
	}
}

func isErasedBlock(b *ir.Block) bool { return b.Region() == nil && b.First() == nil }

// usable checks that an op, a region or a block exists. use goes on from the pattern's name, and ends before what h is.
func (m *Machine) usable(at ir.Location, use string, h call.Handle) error {
	noun := [...]string{call.Operation: "an op", call.Region: "a region", call.Block: "a block"}[h.Kind()]
	switch {
	case h.IsNull():
		return m.faultf(at, "%s %s that does not exist", use, noun)
	case isGone(h):
		return m.faultf(at, "%s %s that it has erased or inlined", use, noun)
	}
	return nil
}

func (m *Machine) createBlock(at ir.Location, results []register, in register, types []register) error {
	region := m.get(in)
	if err := m.usable(at, "creates a block in", region); err != nil {
		return err
	}
	b := new(ir.Block)
	for i, r := range types {
		part, present := m.typesIn(r)
		if !present || slices.Contains(part, nil) {
			return m.faultf(at, "creates a block with an argument whose type is null")
		}
		first := len(b.Args())
		for _, t := range part {
			b.AddArg(t, m.location)
		}
		if args := b.Args()[first:]; bankOf(r) == call.Type {
			m.set(results[1+i], call.OfValue(args[0]))
		} else {
			m.set(results[1+i], call.OfValues(args))
		}
	}
	m.changed, m.blocks[slot(results[0])] = true, b
	m.modify(region.Region(), func() { m.rewriter.MoveBlock(b, region.Region(), nil) })
	return nil
}

// modify makes a change to the list of blocks of a region, which is one to its op.
func (m *Machine) modify(region *ir.Region, change func()) {
	if region.Parent() == nil {
		change()
		return
	}
	m.rewriter.Modify(region.Parent(), change)
}

func (m *Machine) pushPoint(at ir.Location, place call.Handle) error {
	if err := m.usable(at, "puts new ops at", place); err != nil {
		return err
	}
	r := m.rewriter
	m.audit.points = append(m.audit.points, r.Point)
	switch b := place.Block(); {
	case b == nil:
		r.Point = ir.Before(place.Op())
	case b.Last() != nil && (b.Last().Has(ir.Terminator) || !m.audit.isNew(b) && mayEnd(b)):
		r.Point = ir.Before(b.Last())
	default:
		r.Point = ir.AtEnd(b)
	}
	return nil
}

func (m *Machine) popPoint(at ir.Location) error {
	last := len(m.audit.points) - 1
	if last < 0 {
		return m.faultf(at, "pops an insertion point that it has not pushed")
	}
	m.rewriter.Point, m.audit.points = m.audit.points[last], m.audit.points[:last]
	return nil
}

// mayEnd reports whether the last op of a block, which has one, may be its terminator.
func mayEnd(b *ir.Block) bool {
	return b.Last().Has(ir.Terminator) || b.Last().Def() == nil && (b.Parent() == nil || !b.Parent().Has(ir.NoTerminator))
}

// move puts the blocks of a region, or copies of them, first in another, or else one block before another.
func (m *Machine) move(at ir.Location, source, dest call.Handle, clones bool) error {
	verb := "moves"
	if clones {
		verb = "clones"
	}
	if err := m.usable(at, verb, source); err != nil {
		return err
	}
	if err := m.usable(at, verb+" "+source.String()+" to", dest); err != nil {
		return err
	}
	from, to, before := source.Region(), dest.Region(), dest.Block()
	var blocks []*ir.Block
	if b := source.Block(); b != nil {
		from, to, blocks = b.Region(), before.Region(), []*ir.Block{b}
	} else {
		before, blocks = to.Entry(), slices.Collect(from.Blocks())
	}
	r := m.rewriter
	if clones {
		last := to.Last()
		m.modify(to, func() { r.CloneRegion(from, to, new(ir.Mapping)) })
		for m.changed = true; last != nil && last.Next() != nil; {
			r.MoveBlock(last.Next(), to, before)
		}
		return nil
	}
	if source.Region() == to || slices.ContainsFunc(blocks, func(b *ir.Block) bool { return b.Ancestor(to.Parent()) != nil }) {
		return m.faultf(at, "moves %s into itself", source)
	}
	m.changed = true
	m.modify(from, func() {
		m.modify(to, func() {
			for _, b := range blocks {
				r.MoveBlock(b, to, before)
			}
		})
	})
	return nil
}

// inline moves or copies the ops of b to where new ops go, and sets a register to what the block yields.
func (m *Machine) inline(at ir.Location, yielded register, b *ir.Block, args []register, clones, terminated bool) error {
	verb := "inlines"
	if clones {
		verb = "clones"
	}
	if err := m.usable(at, verb, call.OfBlock(b)); err != nil {
		return err
	}
	values, flaw := m.gather(nil, args)
	if flaw != "" {
		flaw = "with a value that is " + flaw
	} else if flaw = argumentsFlaw(b, values); flaw == "" {
		flaw = m.inlineFlaw(b, clones, terminated)
	}
	if flaw != "" {
		return m.faultf(at, "%s %s %s", verb, call.OfBlock(b), flaw)
	}
	var terminator *ir.Operation
	if b.Last() != nil && (terminated || mayEnd(b)) {
		terminator = b.Last()
	}
	m.changed = true
	if clones {
		m.set(yielded, call.OfValues(cloneOps(m.rewriter, b, terminator, values)))
	} else {
		m.set(yielded, call.OfValues(m.moveOps(b, terminator, values)))
	}
	return nil
}

func argumentsFlaw(b *ir.Block, values []*ir.Value) string {
	if len(values) != len(b.Args()) {
		return "with " + source.Counted(len(values), "value") + " for its " + source.Counted(len(b.Args()), "argument")
	}
	for i, arg := range b.Args() {
		if arg.Type() != values[i].Type() {
			return "with a value of type " + values[i].Type().String() + " for " + call.OfValue(arg).String() + ", of type " + arg.Type().String()
		}
	}
	return ""
}

func (m *Machine) inlineFlaw(b *ir.Block, clones, terminated bool) string {
	last, into := b.Last(), m.rewriter.Point.Block
	switch {
	case into == nil || m.hasLostPoint():
		return "into a block that it has erased"
	case into == b || b.Ancestor(into.Parent()) != nil:
		return "into itself"
	case !clones && b.HasPredecessors():
		return "though another block branches to it"
	case last == nil:
	case last.NumSuccessors() > 0:
		return "though it ends in a branch, '" + last.Name().String() + "'"
	case !terminated && last.Def() == nil && b.Parent() != nil && b.Parent().Def() == nil:
		return "though nothing says whether its last op, '" + last.Name().String() + "', is a terminator; match it as one, or load its dialect"
	}
	return ""
}

// cloneOps copies the ops of b that come before its terminator, which may be nil, and returns what that would yield.
func cloneOps(r *ir.Rewriter, b *ir.Block, terminator *ir.Operation, args []*ir.Value) (yielded []*ir.Value) {
	var mapping ir.Mapping
	for i, arg := range b.Args() {
		mapping.Set(arg, args[i])
	}
	var clones []*ir.Operation
	for op := b.First(); op != terminator; op = op.Next() {
		clones = append(clones, r.Clone(op, &mapping))
	}
	if b.Region().IsGraph() { // where a use may come before its definition
		for _, clone := range clones {
			for op := range clone.PostOrder() {
				for i, v := range op.Operands() {
					if v != nil && v.DefiningOp() != nil && v.Block() == b && mapping.Has(v) {
						r.Modify(op, func() { op.SetOperand(i, mapping.Get(v)) })
					}
				}
			}
		}
	}
	for i := 0; terminator != nil && i < terminator.NumOperands(); i++ {
		yielded = append(yielded, mapping.Get(terminator.Operand(i)))
	}
	return yielded
}

// moveOps is like cloneOps, but moves the ops, and erases b. What stood for its arguments then stands for their values.
func (m *Machine) moveOps(b *ir.Block, terminator *ir.Operation, args []*ir.Value) (yielded []*ir.Value) {
	substitute := func(values []*ir.Value) {
		for i, v := range values {
			if v != nil && v.DefiningOp() == nil && v.Block() == b {
				values[i] = args[v.Index()]
			}
		}
	}
	r := m.rewriter
	if terminator != nil {
		yielded = terminator.Operands()
		r.Erase(terminator)
	}
	m.modify(b.Region(), func() { r.InlineBlock(b, r.Point, args...) })
	substitute(yielded)
	substitute(m.values)
	for i := range m.valueRanges {
		substitute(m.valueRanges[i].items)
	}
	return yielded
}
