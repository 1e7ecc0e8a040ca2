package vm

import "github.com/pdl-opt/pdl-opt/ir"

// A changeListener notices whether a native changes the IR. It stands in for the
// rewriter's listener, if there is one, and passes everything on.
type changeListener struct {
	next    ir.Listener
	changed bool
}

func (l *changeListener) note() (forward bool) {
	l.changed = true
	return l.next != nil
}

func (l *changeListener) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if l.note() {
		l.next.OpInserted(op, from)
	}
}

func (l *changeListener) BlockInserted(b *ir.Block, from *ir.Region) {
	if l.note() {
		l.next.BlockInserted(b, from)
	}
}

func (l *changeListener) OpModified(op *ir.Operation) {
	if l.note() {
		l.next.OpModified(op)
	}
}

func (l *changeListener) OpReplaced(op *ir.Operation, with []*ir.Value) {
	if l.note() {
		l.next.OpReplaced(op, with)
	}
}

func (l *changeListener) OpErased(op *ir.Operation) {
	if l.note() {
		l.next.OpErased(op)
	}
}

func (l *changeListener) BlockErased(b *ir.Block) {
	if l.note() {
		l.next.BlockErased(b)
	}
}
