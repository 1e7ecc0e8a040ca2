package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Linter observes a driver, and warns of rewrites that are legal but likely
// not what was meant. It gives each kind of warning once for each pattern.
type Linter struct {
	warn      func(*ir.Diagnostic)
	warned    map[warning]bool
	mentioned map[*ir.Operation]map[string]bool // the names of attributes, by unit
	winner    *driver.Pattern                   // the last that applied

	// The rewrite under way, if pattern is not nil.
	pattern  *bytecode.Pattern
	created  []*ir.Operation
	replaced []replacement
	erased   []erasure // less those that another of them held
}

type warning struct {
	pattern *bytecode.Pattern
	about   string
}

// A replacement is an op, and the new op that took its place.
type replacement struct{ old, with *ir.Operation }

type erasure struct {
	op, parent *ir.Operation
	block      *ir.Block
	held       *ir.Operation // the first op of its body that does something, or nil
}

// NewLinter returns a linter that hands its warnings to warn.
func NewLinter(warn func(*ir.Diagnostic)) *Linter {
	return &Linter{warn: warn, warned: map[warning]bool{}, mentioned: map[*ir.Operation]map[string]bool{}}
}

func (l *Linter) once(p *bytecode.Pattern, about string, build func() *ir.Diagnostic) {
	if w := (warning{p, about}); !l.warned[w] {
		l.warned[w] = true
		l.warn(build())
	}
}

// warningf returns a warning whose message goes on from the name of a pattern.
func warningf(p *bytecode.Pattern, at source.Position, format string, args ...any) *ir.Diagnostic {
	return source.Warningf(at, "pattern %s %s", p, fmt.Sprintf(format, args...))
}

// Observe implements [driver.Observer].
func (l *Linter) Observe(event driver.Event) {
	if event.Pattern == nil {
		return
	}
	p, op := event.Pattern.Compiled, event.Op
	switch event.Kind {
	case driver.Trying:
		l.pattern, l.created, l.replaced, l.erased = p, l.created[:0], l.replaced[:0], l.erased[:0]
		return
	case driver.Applied:
		if l.winner = event.Pattern; p != nil {
			l.review(op)
		}
	case driver.Declined:
		if reason := event.Reason; reason != nil {
			l.once(p, "declined"+reason.Pos.String(), func() *ir.Diagnostic {
				d := warningf(p, reason.Pos, "had a match declined, as %s; MLIR 22 miscompiles it, since it declines none", reason.Message)
				d.Notes = slices.Clone(reason.Notes)
				return d.Notef(op.Position(), "the match was rooted at this '%s'", op.Name())
			})
		}
	case driver.Outranked:
		if winner := l.winner; winner.Benefit == p.Benefit {
			l.once(p, "tie"+winner.String(), func() *ir.Diagnostic {
				return warningf(p, p.Location.Position(), "ties with pattern %s at benefit %d, and loses only by order", winner, p.Benefit).
					Notef(winner.Location().Position(), "this one was applied").
					Notef(op.Position(), "both match this '%s'", op.Name())
			})
		}
	}
	l.pattern = nil
}

// review looks over a finished rewrite.
func (l *Linter) review(root *ir.Operation) {
	p := l.pattern
	at := p.Location.Position()
	if len(l.replaced) == 0 && len(l.created) == 1 && root.Erased() && root.NumResults() == 0 {
		l.replaced = append(l.replaced, replacement{root, l.created[0]}) // an op with no results can only be erased
	}
	for _, r := range l.replaced {
		if names := l.dropped(r.old); len(names) > 0 {
			l.once(p, "attributes", func() *ir.Diagnostic {
				return warningf(p, at, "drops %s when it replaces '%s' with '%s'", brief(strings.Join(names, " and ")), r.old.Name(), r.with.Name()).
					Notef(r.old.Position(), "from this op")
			})
		}
	}
	for _, e := range l.erased {
		if e.held != nil {
			l.once(p, "body", func() *ir.Diagnostic {
				return warningf(p, at, "drops the body of the '%s' that it removes", e.op.Name()).Notef(e.held.Position(), "this '%s' is lost", e.held.Name())
			})
		}
		if first := l.erased[0]; e.block != first.block && len(l.created) > 0 {
			l.once(p, "blocks", func() *ir.Diagnostic {
				return warningf(p, at, "merges roots in different blocks, which may not run equally often").
					Notef(first.op.Position(), "this '%s'", first.op.Name()).Notef(e.op.Position(), "and this '%s'", e.op.Name())
			})
		}
	}
}

// dropped spells the attributes of a replaced op that say something, that the
// pattern does not ask for, and that no new op has.
func (l *Linter) dropped(old *ir.Operation) (attrs []string) {
	for _, a := range old.Attrs() {
		if def := old.Def(); def != nil && def.IsInherent(a.Name) && (def.Attr(a.Name) == nil || def.Attr(a.Name).Default == a.Value) {
			continue
		}
		kept := slices.ContainsFunc(l.created, func(op *ir.Operation) bool {
			return slices.ContainsFunc(op.Attrs(), func(b ir.NamedAttr) bool { return b.Value == a.Value })
		})
		if !kept && !l.mentions(a.Name) {
			attrs = append(attrs, a.Name+" = "+brief(a.Value.String()))
		}
	}
	return attrs
}

// mentions reports whether the pattern names an attribute, to match it or to pass to a native.
func (l *Linter) mentions(attr string) bool {
	unit := unitOf(l.pattern)
	names := l.mentioned[unit]
	if names == nil {
		names = map[string]bool{}
		l.mentioned[unit] = names
		for op := range unit.PostOrder() {
			switch mnemonic(op) {
			case "operation":
				for name := range attributesOf(op) {
					names[name] = true
				}
			case "get_attribute":
				names[text(op, "name")] = true
			case "attribute", "create_attribute":
				names[text(op, "value")] = true
			}
		}
	}
	return names[attr]
}

// OpInserted implements [ir.Listener].
func (l *Linter) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if l.pattern != nil && from.Block == nil {
		l.created = append(l.created, op)
	}
}

// OpReplaced implements [ir.Listener].
func (l *Linter) OpReplaced(op *ir.Operation, with []*ir.Value) {
	p := l.pattern
	if p == nil {
		return
	}
	if len(with) > 0 && with[0] != nil && slices.Contains(l.created, with[0].DefiningOp()) {
		l.replaced = append(l.replaced, replacement{op, with[0].DefiningOp()})
	}
	for i, v := range with {
		if old := op.Result(i); v != nil && v.Type() != old.Type() && old.HasUses() {
			l.once(p, "type", func() *ir.Diagnostic {
				return warningf(p, p.Location.Position(), "replaces a value of type %s with one of type %s", old.Type(), v.Type()).
					Notef(op.Position(), "%s", bytecode.OfValue(old))
			})
		}
	}
}

// OpErased implements [ir.Listener]. An op comes after those that it holds, and the first of them comes last.
func (l *Linter) OpErased(op *ir.Operation) {
	if l.pattern == nil {
		return
	}
	e := erasure{op: op, parent: op.Parent(), block: op.Block()}
	for n := len(l.erased); n > 0 && l.erased[n-1].parent == op; n-- {
		if inner := l.erased[n-1].op; e.held == nil && !inner.Has(ir.Terminator) {
			e.held = inner
		}
		l.erased = l.erased[:n-1]
	}
	l.erased = append(l.erased, e)
}

// OpModified implements [ir.Listener].
func (*Linter) OpModified(*ir.Operation) {}

// BlockInserted implements [ir.Listener].
func (*Linter) BlockInserted(*ir.Block, *ir.Region) {}

// BlockErased implements [ir.Listener].
func (*Linter) BlockErased(*ir.Block) {}
