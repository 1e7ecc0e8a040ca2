package passes

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// blame keeps a log of which pattern touched which op, and searches it only if
// the result does not verify.
type blame struct {
	log     []touch
	compact int // the length at which erased ops are dropped from the log
	current *driver.Pattern
}

type touch struct {
	op      *ir.Operation
	pattern *driver.Pattern
	deed    deed
}

type deed uint8

const (
	created deed = iota
	changed
	erasedInside // op held an op that was erased
)

func (b *blame) Observe(e driver.Event) {
	if b.current = nil; e.Kind == driver.Trying {
		b.current = e.Pattern
	}
}

func (b *blame) record(op *ir.Operation, d deed) {
	if b.current == nil || op == nil {
		return
	}
	if len(b.log) > b.compact {
		b.log = slices.DeleteFunc(b.log, func(t touch) bool { return t.op.Erased() })
		b.compact = 2*len(b.log) + 1024
	}
	if t := (touch{op, b.current, d}); len(b.log) == 0 || b.log[len(b.log)-1] != t {
		b.log = append(b.log, t)
	}
}

func (b *blame) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if from.Block == nil {
		b.record(op, created)
	} else {
		b.record(op, changed)
	}
}

func (b *blame) OpModified(op *ir.Operation) { b.record(op, changed) }

// OpErased notes only what may leave its parent invalid.
func (b *blame) OpErased(op *ir.Operation) {
	if op.Next() == nil || op.Has(ir.Symbol) {
		b.record(op.Parent(), erasedInside)
	}
}

func (*blame) OpReplaced(*ir.Operation, []*ir.Value) {}
func (*blame) BlockInserted(*ir.Block, *ir.Region)   {}
func (*blame) BlockErased(*ir.Block)                 {}

// annotate adds to each error of the verifier a note that names the pattern at fault.
func (b *blame) annotate(err error) error {
	for _, d := range source.Diagnostics(err) {
		if t, ok := b.suspect(b.subject(d)); ok {
			deed := [...]string{created: "created", changed: "changed", erasedInside: "erased an op in"}[t.deed]
			d.Notef(t.pattern.Location().Position(), "pattern %s %s '%s'%s", t.pattern, deed, t.op.Name(), t.suggestDialect())
		}
	}
	return err
}

// suggestDialect ends the note about a new op, if a known one differs from it by a slip in the name of its dialect.
func (t touch) suggestDialect() string {
	name, c := t.op.Name(), t.op.Context()
	if t.deed != created || name.Dialect() != nil {
		return ""
	}
	return source.Suggest(name.String(), func(yield func(string) bool) {
		for dialect := range c.DialectNames() {
			meant := dialect + strings.TrimPrefix(name.String(), name.Namespace())
			if source.EditDistance(dialect, name.Namespace()) <= 2 && c.OpName(meant).Def() != nil && !yield(meant) {
				return
			}
		}
	})
}

// subject returns the op that d is about, or nil. Some errors give only its place.
func (b *blame) subject(d *ir.Diagnostic) *ir.Operation {
	if op, ok := d.Subject.(*ir.Operation); ok {
		return op
	}
	for _, t := range slices.Backward(b.log) {
		if !t.op.Erased() && t.op.Position() == d.Pos {
			return t.op
		}
	}
	return nil
}

// suspect returns the touch that most likely made op invalid. op may be nil.
func (b *blame) suspect(op *ir.Operation) (touch, bool) {
	feeds := func(t touch) bool {
		return slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return v != nil && v.DefiningOp() == t.op })
	}
	// A value of another type comes from a pattern that changed its users too,
	// but so may the valid operands of an op that was invalid from the start.
	likeliestFirst := []func(touch) bool{
		func(t touch) bool { return t.op == op && t.deed == created },
		func(t touch) bool { return t.op == op },
		feeds,
		func(t touch) bool { return t.op.Parent() == op && t.op.Has(ir.Terminator) }, // which op checks
		func(t touch) bool { return t.deed == erasedInside && t.op.Contains(op) },
		func(t touch) bool { return op.Contains(t.op) },
		func(t touch) bool { return t.op == op.Prev() || t.op == op.Next() },
	}
	if op == nil {
		likeliestFirst = nil
	}
	onlyPattern := !slices.ContainsFunc(b.log, func(t touch) bool { return t.pattern != b.log[0].pattern })
	for _, fits := range append(likeliestFirst, func(touch) bool { return onlyPattern }) {
		for _, t := range slices.Backward(b.log) {
			if !t.op.Erased() && fits(t) {
				return t, true
			}
		}
	}
	return touch{}, false
}
