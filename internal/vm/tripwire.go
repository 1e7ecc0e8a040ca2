package vm

import "github.com/pdl-opt/pdl-opt/ir"

// A tripwire notices whether a native changes the IR. It stands in for the
// rewriter's listener, if there is one, and passes everything on.
type tripwire struct {
	next    ir.Listener
	tripped bool
}

func (t *tripwire) trip() (forward bool) {
	t.tripped = true
	return t.next != nil
}

func (t *tripwire) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if t.trip() {
		t.next.OpInserted(op, from)
	}
}

func (t *tripwire) BlockInserted(b *ir.Block, from *ir.Region) {
	if t.trip() {
		t.next.BlockInserted(b, from)
	}
}

func (t *tripwire) OpModified(op *ir.Operation) {
	if t.trip() {
		t.next.OpModified(op)
	}
}

func (t *tripwire) OpReplaced(op *ir.Operation, with []*ir.Value) {
	if t.trip() {
		t.next.OpReplaced(op, with)
	}
}

func (t *tripwire) OpErased(op *ir.Operation) {
	if t.trip() {
		t.next.OpErased(op)
	}
}

func (t *tripwire) BlockErased(b *ir.Block) {
	if t.trip() {
		t.next.BlockErased(b)
	}
}
