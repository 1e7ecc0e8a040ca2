package observe

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// blame keeps a log of which pattern changed which op, and searches it only if
// the result does not verify.
type blame struct {
	log     slab.List[change]
	compact int // the length at which erased ops are dropped from the log
	current *driver.Pattern
	isAside bool // its notes are to be an [Aside]
}

// An Aside is the Subject of a note that MLIR does not give, and so a project's own tests do not expect.
type Aside struct{ ir.Location }

type change struct {
	op      *ir.Operation
	pattern *driver.Pattern
	kind    changeKind
}

type changeKind uint8

const (
	created changeKind = iota
	modified
	erasedInside // op held an op that was erased
)

func (b *blame) Observe(e driver.Event) {
	if b.current = nil; e.Kind == driver.Trying {
		b.current = e.Pattern
	}
}

func (b *blame) record(op *ir.Operation, kind changeKind) {
	if b.current == nil || op == nil {
		return
	}
	if b.log.Len() > b.compact {
		b.log.DeleteFunc(func(c change) bool { return c.op.Erased() })
		b.compact = 2*b.log.Len() + 1024
	}
	if c, n := (change{op, b.current, kind}), b.log.Len(); n == 0 || *b.log.At(n - 1) != c {
		b.log.Append(c)
	}
}

func (b *blame) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if from.Block == nil {
		b.record(op, created)
	} else {
		b.record(op, modified)
	}
}

func (b *blame) OpModified(op *ir.Operation) { b.record(op, modified) }

// OpErased notes only what may leave its parent invalid.
func (b *blame) OpErased(op *ir.Operation) {
	if op.Next() == nil || op.Has(ir.Symbol) {
		b.record(op.Parent(), erasedInside)
	}
}

func (*blame) OpReplaced(*ir.Operation, []*ir.Value) {}
func (*blame) BlockInserted(*ir.Block, *ir.Region)   {}
func (*blame) BlockErased(*ir.Block)                 {}

func (b *blame) annotate(err error) error {
	for _, d := range source.Diagnostics(err) {
		if c, ok := b.suspect(b.subject(d)); ok {
			verb := [...]string{created: "created", modified: "changed", erasedInside: "erased an op in"}[c.kind]
			d.Notef(c.pattern.Location().Position(), "pattern %s %s '%s'%s", c.pattern, verb, c.op.Name(), c.suggestDialect())
			if note := d.Notes[len(d.Notes)-1]; b.isAside {
				note.Subject = Aside{c.pattern.Location()}
			}
		}
	}
	return err
}

// suggestDialect ends the note about a new op, if a known one differs from it by a slip in the name of its dialect.
func (c change) suggestDialect() string {
	name, context := c.op.Name(), c.op.Context()
	if c.kind != created || name.Dialect() != nil {
		return ""
	}
	return source.Suggest(name.String(), func(yield func(string) bool) {
		for dialect := range context.DialectNames() {
			meant := dialect + strings.TrimPrefix(name.String(), name.Namespace())
			if source.EditDistance(dialect, name.Namespace()) <= 2 && context.OpName(meant).Def() != nil && !yield(meant) {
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
	for c := range b.log.Backward() {
		if !c.op.Erased() && c.op.Position() == d.Pos {
			return c.op
		}
	}
	return nil
}

// suspect returns the change that most likely made op invalid. op may be nil.
func (b *blame) suspect(op *ir.Operation) (change, bool) {
	feeds := func(c change) bool {
		return slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return v != nil && v.DefiningOp() == c.op })
	}
	// A value of another type comes from a pattern that changed its users too,
	// but so may the valid operands of an op that was invalid from the start.
	likeliestFirst := []func(change) bool{
		func(c change) bool { return c.op == op && c.kind == created },
		func(c change) bool { return c.op == op },
		feeds,
		func(c change) bool { return c.op.Parent() == op && c.op.Has(ir.Terminator) }, // which op checks
		func(c change) bool { return c.kind == erasedInside && c.op.Contains(op) },
		func(c change) bool { return op.Contains(c.op) },
		func(c change) bool { return c.op == op.Prev() || c.op == op.Next() },
	}
	if op == nil {
		likeliestFirst = nil
	}
	onlyPattern := true
	for c := range b.log.All() {
		onlyPattern = onlyPattern && c.pattern == b.log.At(0).pattern
	}
	for _, fits := range append(likeliestFirst, func(change) bool { return onlyPattern }) {
		for c := range b.log.Backward() {
			if !c.op.Erased() && fits(*c) {
				return *c, true
			}
		}
	}
	return change{}, false
}
