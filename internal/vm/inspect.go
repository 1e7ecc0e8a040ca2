package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

// inspect executes a predicate or getter of bodies, which is at pc, and returns the address to go on from.
func (m *Machine) inspect(in []word, pc word) word {
	switch opcode(in[0]) {
	case opPartCount:
		whole := m.get(in[1])
		return choose(!whole.IsNull() && between(NumParts(whole), in[2], in[3]), in[4], in[5])
	case opOnlyOps:
		ops, rest := cut(in[2:])
		b := m.block(in[1])
		return choose(b != nil && OtherOp(b, m.opsIn(ops)) == nil, rest[0], rest[1])
	case opEffectOrder:
		registers, rest := cut(in[1:])
		ops := m.opsIn(registers)
		early, _ := OutOfOrder(ops)
		return choose(early == nil && !slices.Contains(ops, nil), rest[0], rest[1])
	case opPart:
		m.set(in[1], partOf(m.get(in[2]), int(int32(in[3]))))
		return pc + 4
	case opArgs:
		to, b := &m.valueRanges[slot(in[1])], m.block(in[2])
		if to.reset(false); b != nil {
			if first, end := int(in[3]), len(b.Args())+int(int32(in[4])); first <= end {
				to.assign(b.Args()[first:end], true)
			}
		}
		return pc + 5
	case opBlockOps:
		to, b := &m.opRanges[slot(in[1])], m.block(in[2])
		if to.reset(b != nil); b != nil {
			to.items = slices.AppendSeq(to.items, b.Ops())
		}
	case opTerminator:
		var last *ir.Operation
		if b := m.block(in[2]); b != nil && b.Last() != nil && b.Last().MayHave(ir.Terminator) {
			last = b.Last()
		}
		m.ops[slot(in[1])] = last
	case opParent:
		m.set(in[1], m.parentOf(in[2]))
	}
	return pc + 3
}

func (b *banks) block(r register) *ir.Block { return b.blocks[slot(r)] }

// opsIn returns the ops in some registers. The slice is valid until the next call.
func (m *Machine) opsIn(registers []register) []*ir.Operation {
	m.someOps = m.someOps[:0]
	for _, r := range registers {
		m.someOps = append(m.someOps, m.op(r))
	}
	return m.someOps
}

// NumParts counts the regions of an op, the blocks of a region or the arguments of a block.
func NumParts(whole call.Handle) int {
	switch {
	case whole.Op() != nil:
		return len(whole.Op().Regions())
	case whole.Region() != nil:
		return whole.Region().NumBlocks()
	case whole.Block() != nil:
		return len(whole.Block().Args())
	}
	return 0
}

// partOf returns one of those that NumParts counts, or null.
func partOf(whole call.Handle, index int) call.Handle {
	count := NumParts(whole)
	if index < 0 {
		index += count
	}
	switch {
	case index < 0 || index >= count:
		return call.Handle{}
	case whole.Op() != nil:
		return call.OfRegion(whole.Op().Region(index))
	case whole.Block() != nil:
		return call.OfValue(whole.Block().Args()[index])
	}
	b := whole.Region().Entry()
	for range index {
		b = b.Next()
	}
	return call.OfBlock(b)
}

func (m *Machine) parentOf(child register) call.Handle {
	switch h := m.get(child); {
	case h.IsNull():
	case h.Op() != nil:
		if !m.isBoundary(h.Op()) {
			return call.OfBlock(h.Op().Block())
		}
	case h.Region() != nil:
		return call.OfOp(h.Region().Parent())
	case h.Block() != nil:
		return call.OfRegion(h.Block().Region())
	default:
		if values, _ := m.valuesIn(child); len(values) > 0 && values[0] != nil {
			return call.OfBlock(values[0].Block())
		}
	}
	return call.Handle{}
}

// isBoundary reports whether op is isolated and holds the root. A match ends
// there, since another thread may be rewriting what lies beyond.
func (m *Machine) isBoundary(op *ir.Operation) bool {
	return op.Has(ir.IsolatedFromAbove) && op != m.root && op.Contains(m.root)
}

// OtherOp returns the first op of a block that is not among some, or nil.
func OtherOp(b *ir.Block, among []*ir.Operation) *ir.Operation {
	for op := range b.Ops() {
		if !slices.Contains(among, op) {
			return op
		}
	}
	return nil
}

// OutOfOrder returns an op that does not come after one that is listed before it, and that one, or nils.
// Only ops of which one may change what the other does are held to their order.
func OutOfOrder(ops []*ir.Operation) (early, late *ir.Operation) {
	effects := make([]ir.Effect, len(ops))
	for i, op := range ops {
		if op != nil {
			effects[i] = op.Effects()
		}
		for j, listed := range ops[:i] {
			interfere := effects[i] != 0 && effects[j] != 0 && (effects[i]|effects[j])&^ir.Read != 0
			if interfere && (listed.Block() != op.Block() || !listed.IsBefore(op)) {
				return op, listed
			}
		}
	}
	return nil, nil
}
