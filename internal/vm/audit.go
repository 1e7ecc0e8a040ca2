package vm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rewrite that reaches into bodies can break what no later rewrite would mend,
// and what folds and patterns rely on: dominance, isolation, and the shape of
// blocks. Its steps may pass through such states, so only the end is checked.

// An audit listens to a rewrite, and notes what each of its steps touches.
type audit struct {
	changeListener
	at ir.Location // of the step under way

	ops       []touched[*ir.Operation]
	blocks    []touched[*ir.Block]
	reshaped  []touched[*ir.Operation] // that are new and have regions, or whose blocks have changed
	newBlocks map[*ir.Block]bool
	points    []ir.InsertPoint // to go back to, which it keeps clear of erased ops
}

type touched[T any] struct {
	what  T
	by    ir.Location
	moved bool // so all that it holds or defines is in a new place
}

func (a *audit) isNew(b *ir.Block) bool { return a.newBlocks[b] }

func (a *audit) noteBlock(b *ir.Block) {
	if n := len(a.blocks); b != nil && (n == 0 || a.blocks[n-1].what != b) {
		a.blocks = append(a.blocks, touched[*ir.Block]{what: b, by: a.at})
	}
}

func (a *audit) noteShape(r *ir.Region) {
	if r != nil && r.Parent() != nil {
		a.reshaped = append(a.reshaped, touched[*ir.Operation]{what: r.Parent(), by: a.at})
	}
}

func (a *audit) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	a.ops = append(a.ops, touched[*ir.Operation]{op, a.at, from.Block != nil})
	if from.Block == nil && len(op.Regions()) > 0 {
		a.noteShape(op.Region(0))
	}
	a.noteBlock(op.Block())
	a.noteBlock(from.Block)
	a.changeListener.OpInserted(op, from)
}

func (a *audit) OpModified(op *ir.Operation) {
	a.ops = append(a.ops, touched[*ir.Operation]{what: op, by: a.at})
	a.changeListener.OpModified(op)
}

func (a *audit) OpErased(op *ir.Operation) {
	a.noteBlock(op.Block())
	for user := range op.Users() {
		a.ops = append(a.ops, touched[*ir.Operation]{what: user, by: a.at})
	}
	for i := range a.points {
		if a.points[i].Before == op {
			a.points[i].Before = op.Next()
		}
	}
	a.changeListener.OpErased(op)
}

func (a *audit) BlockInserted(b *ir.Block, from *ir.Region) {
	if from == nil {
		a.newBlocks[b] = true
	}
	a.blocks = append(a.blocks, touched[*ir.Block]{b, a.at, from != nil})
	a.noteShape(b.Region())
	a.noteShape(from)
	a.changeListener.BlockInserted(b, from)
}

func (a *audit) BlockErased(b *ir.Block) {
	for _, arg := range b.Args() {
		for use := range arg.Uses() {
			a.ops = append(a.ops, touched[*ir.Operation]{what: use.Owner(), by: a.at})
		}
	}
	a.noteShape(b.Region())
	a.changeListener.BlockErased(b)
}

// runAudited runs the rewriter, and checks what it has touched.
func (m *Machine) runAudited() error {
	r, a := m.rewriter, &m.audit
	*a = audit{changeListener: changeListener{next: r.Listener}, ops: a.ops[:0], blocks: a.blocks[:0], newBlocks: map[*ir.Block]bool{}}
	r.Listener = a
	err := m.runRewriter()
	if r.Listener = a.next; err != nil {
		return err
	}
	if err := m.checkOrphans(); err != nil {
		return err
	}
	s := inspection{Machine: m, seen: map[*ir.Operation]bool{}}
	for _, t := range a.blocks {
		if s.at = t.by; s.err == nil && !isErasedBlock(t.what) {
			s.block(t.what, t.moved)
		}
	}
	for _, t := range a.ops {
		if s.at = t.by; s.err == nil && !t.what.Erased() && t.what.Block() != nil {
			s.op(t.what, t.moved)
		}
	}
	s.verifyAll(a.reshaped)
	return s.err
}

// An inspection finds the first fault in what an audit has noted.
type inspection struct {
	*Machine
	at        ir.Location // of the step that touched it
	dominance verify.Dominance
	seen      map[*ir.Operation]bool // whose operands have been checked
	err       error
}

func (s *inspection) failf(culprit *ir.Operation, format string, args ...any) *ir.Diagnostic {
	d := s.faultf(s.at, format, args...)
	if culprit.Position() != s.match.Root.Position() {
		d.Notef(culprit.Position(), "see this '%s'", culprit.Name())
	}
	if s.err == nil {
		s.err = d
	}
	return d
}

// verifyAll verifies ops in full, as folds take the arguments and terminators of a body to fit its op.
func (s *inspection) verifyAll(ops []touched[*ir.Operation]) {
	verified := map[*ir.Operation]bool{}
	for _, t := range ops {
		if s.at = t.by; s.err != nil || t.what.Erased() || t.what.Block() == nil || verified[t.what] {
			continue
		}
		if err := verify.Op(t.what); err != nil {
			s.failf(t.what, "leaves invalid IR: %s", source.Diagnostics(err)[0].Message)
		}
		for op := range t.what.PostOrder() {
			verified[op] = true
		}
	}
}

func (s *inspection) block(b *ir.Block, moved bool) {
	parent, last := b.Parent(), b.Last()
	if parent == nil {
		return
	}
	needsTerminator := b.Region().NumBlocks() > 1 || !parent.MayHave(ir.NoTerminator)
	switch {
	case needsTerminator && (last == nil || !last.MayHave(ir.Terminator)):
		s.failf(parent, "leaves %s with no terminator", call.OfBlock(b))
	case b.IsEntry() && b.HasPredecessors():
		s.failf(parent, "makes a block to which another branches the first of %s", call.OfRegion(b.Region()))
	}
	if s.nesting(parent); !moved {
		return
	}
	for e := range b.Edges() {
		if from := e.Owner(); from.ParentRegion() != b.Region() {
			s.failf(from, "leaves '%s' with a branch to a block of another region", from.Name())
		}
	}
	s.users(b.Args())
	for op := range b.Ops() {
		s.op(op, true)
	}
}

func (s *inspection) op(op *ir.Operation, moved bool) {
	switch prev := op.Prev(); {
	case op.Has(ir.Terminator) && op.Next() != nil:
		s.failf(op, "leaves the terminator '%s' before the end of its block", op.Name())
	case prev != nil && prev.Has(ir.Terminator):
		s.failf(op, "puts '%s' after the terminator '%s'", op.Name(), prev.Name())
	}
	for i := range op.NumSuccessors() {
		if to := op.Successor(i); to == nil || to.Region() != op.ParentRegion() {
			s.failf(op, "leaves '%s' with a branch to a block of another region", op.Name())
		}
	}
	s.operands(op)
	s.nesting(op)
	if moved {
		s.users(op.Results())
		for inner := range op.PostOrder() {
			s.operands(inner)
		}
	}
}

func (s *inspection) nesting(op *ir.Operation) {
	if err := verify.Nesting(op); err != nil {
		s.failf(op, "leaves invalid IR: %s", messageOf(err))
	}
}

func (s *inspection) users(values []*ir.Value) {
	for _, v := range values {
		for use := range v.Uses() {
			s.operands(use.Owner())
		}
	}
}

func (s *inspection) operands(op *ir.Operation) {
	if s.seen[op] || s.err != nil {
		return
	}
	s.seen[op] = true
	for i := range op.NumOperands() {
		v := op.Operand(i)
		if v == nil || isErased(v) {
			s.failf(op, "leaves '%s' with an operand, #%d, that it has erased", op.Name(), i)
			return
		}
		if !s.dominance.ValueDominates(v, op) {
			s.failf(op, "leaves '%s' with an operand, #%d, whose definition does not dominate it", op.Name(), i).
				Notef(v.Location().Position(), "the operand is %s", call.OfValue(v))
			return
		}
		for inner := op; inner.ParentRegion() != v.Region(); inner = inner.Parent() {
			if inner.Parent().Has(ir.IsolatedFromAbove) {
				s.failf(op, "leaves '%s' with an operand, #%d, from outside the isolated '%s'", op.Name(), i, inner.Parent().Name()).
					Notef(v.Location().Position(), "the operand is %s", call.OfValue(v))
				return
			}
		}
	}
}
