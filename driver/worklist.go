package driver

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The parts of an op's mark.
const (
	admitted uint32 = 1 << 31  // strictness lets the op on the worklist
	live     uint32 = 1 << 30  // only while dead code is sought
	slot            = live - 1 // the op's place on the worklist, from 1; or 0
)

// A worklist is a stack that holds each op at most once. An op that is removed
// leaves a nil behind.
type worklist struct {
	ops []*ir.Operation
}

func (w *worklist) push(op *ir.Operation) {
	if mark := friend.MarkOf(op); *mark&slot == 0 {
		w.ops = slab.Append(w.ops, op)
		*mark |= uint32(len(w.ops))
	}
}

// empty reports whether no op is left.
func (w *worklist) empty() bool {
	for len(w.ops) > 0 && w.ops[len(w.ops)-1] == nil {
		w.ops = w.ops[:len(w.ops)-1]
	}
	return len(w.ops) == 0
}

// pop follows a call of empty that returned false.
func (w *worklist) pop() *ir.Operation {
	op := w.ops[len(w.ops)-1]
	*friend.MarkOf(op) &^= slot
	w.ops[len(w.ops)-1], w.ops = nil, w.ops[:len(w.ops)-1]
	return op
}

func (w *worklist) remove(op *ir.Operation) {
	if mark := friend.MarkOf(op); *mark&slot != 0 {
		w.ops[*mark&slot-1] = nil
		*mark &^= slot
	}
}

func (w *worklist) reverse() {
	slices.Reverse(w.ops)
	for i, op := range w.ops {
		if op != nil {
			mark := friend.MarkOf(op)
			*mark = *mark&^slot | uint32(i+1)
		}
	}
}

func (w *worklist) clear() {
	for !w.empty() {
		w.pop()
	}
}

// enqueue puts op on the worklist if it is in scope, and then the ops around it.
func (d *Driver) enqueue(op *ir.Operation) {
	if !d.enqueuing {
		return
	}
	outermost := op
	for region := op.ParentRegion(); region != d.scope; region = outermost.ParentRegion() {
		if region == nil || region.Parent() == nil {
			return
		}
		outermost = region.Parent()
	}
	for ; op != outermost; op = op.Parent() {
		d.enqueueAlone(op)
	}
	d.enqueueAlone(op)
}

func (d *Driver) enqueueAlone(op *ir.Operation) {
	if d.config.Strictness == AnyOp || *friend.MarkOf(op)&admitted != 0 {
		d.worklist.push(op)
	} else {
		d.observe(Excluded, op, nil)
	}
}

// admit lets op on the worklist in spite of strictness.
func (d *Driver) admit(op *ir.Operation) {
	if *friend.MarkOf(op)&admitted == 0 {
		*friend.MarkOf(op) |= admitted
		d.admitted = append(d.admitted, op)
	}
}

// enqueueProducers enqueues the ops that will have one user or none once op is erased.
func (d *Driver) enqueueProducers(op *ir.Operation) {
	for i := range op.NumOperands() {
		v := op.Operand(i)
		if v != nil && v.DefiningOp() != nil && (i == 0 || v != op.Operand(i-1)) && !hasTwoOtherUsers(v, op) {
			d.enqueue(v.DefiningOp())
		}
	}
}

func hasTwoOtherUsers(v *ir.Value, op *ir.Operation) bool {
	var other *ir.Operation
	for use := range v.Uses() {
		if user := use.Owner(); user != op && user != other {
			if other != nil {
				return true
			}
			other = user
		}
	}
	return false
}

// A listener is a Driver in its role of keeping up with the rewriter.
type listener struct{ *Driver }

func (l listener) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	for _, other := range l.listeners {
		other.OpInserted(op, from)
	}
	l.matcher.changed(op)
	if from.Block == nil {
		l.guard.created(op)
	}
	if l.config.Strictness == ExistingAndNewOps {
		l.admit(op)
	}
	l.enqueue(op)
}

func (l listener) OpModified(op *ir.Operation) {
	for _, other := range l.listeners {
		other.OpModified(op)
	}
	l.matcher.changed(op)
	l.guard.modified(op)
	l.enqueue(op)
}

func (l listener) OpErased(op *ir.Operation) {
	for _, other := range l.listeners {
		other.OpErased(op)
	}
	l.guard.erased(op)
	l.enqueueProducers(op)
	l.worklist.remove(op)
}

func (l listener) OpReplaced(op *ir.Operation, with []*ir.Value) {
	for _, other := range l.listeners {
		other.OpReplaced(op, with)
	}
}

func (l listener) BlockInserted(b *ir.Block, from *ir.Region) {
	for _, other := range l.listeners {
		other.BlockInserted(b, from)
	}
}

func (l listener) BlockErased(b *ir.Block) {
	for _, other := range l.listeners {
		other.BlockErased(b)
	}
}

func (l listener) Deviated(op *ir.Operation, miscompile string) {
	if len(l.config.Observers) == 0 {
		return
	}
	reason := source.MLIRMiscompiles.Warningf(op.Position(), "MLIR 22 miscompiles this '%s': %s", op.Name(), miscompile)
	for _, o := range l.config.Observers {
		o.Observe(Event{Kind: Deviated, Op: op, Reason: reason})
	}
}
