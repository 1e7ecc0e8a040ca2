package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/internal/vm"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Watcher observes a driver, and warns of rewrites that are legal but likely
// not what was meant. It gives each kind of warning once for each pattern.
type Watcher struct {
	program   *vm.Program
	warn      func(*ir.Diagnostic)
	warned    map[warning]bool
	mentioned map[*ir.Operation]map[string]bool // the names of attributes, by unit
	winner    *driver.Pattern                   // the last that applied

	// The rewrite under way, if pattern is not nil.
	pattern  *vm.Pattern
	created  []*ir.Operation
	replaced []replacement
	erased   []erasure // less those that another of them held
}

type warning struct {
	pattern *vm.Pattern
	about   string
}

// A replacement is an op, and the new op that took its place.
type replacement struct{ old, with *ir.Operation }

type erasure struct {
	op, parent *ir.Operation
	block      *ir.Block
	held       *ir.Operation  // the first op of its body that does something, or nil
	implied    []ir.NamedAttr // those of its attributes that follow from the rest
	inImplied  bool           // it ended a body that its parent implies
}

// NewWatcher returns a watcher of the patterns of a program, which hands its warnings to warn.
func NewWatcher(program *vm.Program, warn func(*ir.Diagnostic)) *Watcher {
	return &Watcher{program: program, warn: warn, warned: map[warning]bool{}, mentioned: map[*ir.Operation]map[string]bool{}}
}

func (w *Watcher) once(p *vm.Pattern, about string, build func() *ir.Diagnostic) {
	if key := (warning{p, about}); !w.warned[key] {
		w.warned[key] = true
		for _, finding := range source.Unsilenced(p.Unit().Position(), build()) {
			w.warn(finding)
		}
	}
}

// Observe implements [driver.Observer].
func (w *Watcher) Observe(event driver.Event) {
	if event.Pattern == nil {
		return
	}
	p, op := w.program.Pattern(event.Pattern.Index), event.Op
	switch event.Kind {
	case driver.Trying:
		w.pattern, w.created, w.replaced, w.erased = p, w.created[:0], w.replaced[:0], w.erased[:0]
		return
	case driver.Applied:
		if w.winner = event.Pattern; p != nil {
			w.review(op)
		}
	case driver.Declined:
		if reason := event.Reason; reason != nil {
			w.once(p, "declined"+reason.Pos.String(), func() *ir.Diagnostic {
				d := source.MLIRMiscompiles.Warningf(reason.Pos, "pattern %s had a match declined, as %s; MLIR 22 miscompiles it, since it declines none", p, reason.Message)
				d.Notes = slices.Clone(reason.Notes)
				return d.Notef(op.Position(), "the match was rooted at this '%s'", op.Name())
			})
		}
	case driver.Outranked:
		if winner := w.winner; winner.Benefit == p.Benefit {
			w.once(p, "tie"+winner.String(), func() *ir.Diagnostic {
				return warningf(source.Tie, p, p.Location, "ties with pattern %s at benefit %d, and loses only by order", winner, p.Benefit).
					Notef(winner.Location().Position(), "this one was applied").
					Notef(op.Position(), "both match this '%s'", op.Name())
			})
		}
	}
	w.pattern = nil
}

// review looks over a finished rewrite.
func (w *Watcher) review(root *ir.Operation) {
	p := w.pattern
	at := p.Location
	if len(w.replaced) == 0 && len(w.created) == 1 && root.Erased() && root.NumResults() == 0 {
		w.replaced = append(w.replaced, replacement{root, w.created[0]}) // an op with no results can only be erased
	}
	for _, r := range w.replaced {
		if names := w.dropped(r.old); len(names) > 0 {
			w.once(p, "attributes", func() *ir.Diagnostic {
				return warningf(source.DroppedAttributes, p, at, "drops %s when it replaces '%s' with '%s'", source.Brief(strings.Join(names, " and ")), r.old.Name(), r.with.Name()).
					Notef(r.old.Position(), "from this op")
			})
		}
	}
	for _, e := range w.erased {
		if e.held != nil && !accountsForBodies(p.Rule) {
			w.once(p, "body", func() *ir.Diagnostic {
				return warningf(source.DroppedBody, p, at, "drops the body of the '%s' that it removes", e.op.Name()).Notef(e.held.Position(), "this '%s' is lost", e.held.Name())
			})
		}
		if first := w.erased[0]; e.block != first.block && len(w.created) > 0 && (p.Rule == nil || p.Rule.FirstBodyNode == nil) {
			w.once(p, "blocks", func() *ir.Diagnostic {
				return warningf(source.RootsApart, p, at, "merges roots in different blocks, which may not run equally often").
					Notef(first.op.Position(), "this '%s'", first.op.Name()).Notef(e.op.Position(), "and this '%s'", e.op.Name())
			})
		}
	}
}

// accountsForBodies reports whether a rule, which may be nil, matches all of a body, or moves or copies one.
func accountsForBodies(r *rule.Rule) bool {
	if r != nil {
		for n := range r.Nodes() {
			switch n.(type) {
			case *rule.NoOtherOps, *rule.Move, *rule.Inline:
				return true
			}
		}
	}
	return false
}

// dropped spells the attributes of a replaced op that say something, that the
// pattern does not ask for, and that no new op has.
func (w *Watcher) dropped(old *ir.Operation) (attrs []string) {
	for _, a := range old.Attrs() {
		if slices.ContainsFunc(w.erased, func(e erasure) bool { return e.op == old && slices.Contains(e.implied, a) }) {
			continue
		}
		if def := old.Def(); def != nil && def.IsInherent(a.Name) && (def.Attr(a.Name) == nil || def.Attr(a.Name).Default == a.Value) {
			continue
		}
		if def := old.Def(); def != nil && def.Attr(a.Name) != nil && isRequired(def.Attr(a.Name)) && isInspected(w.pattern.Rule, old.Name()) {
			continue
		}
		kept := slices.ContainsFunc(w.created, func(op *ir.Operation) bool {
			return slices.ContainsFunc(op.Attrs(), func(b ir.NamedAttr) bool { return b.Value == a.Value })
		})
		if !kept && !w.mentions(a.Name) {
			attrs = append(attrs, a.Name+" = "+source.Brief(a.Value.String()))
		}
	}
	return attrs
}

func isRequired(a *ir.AttrDef) bool { return !a.Optional && a.Default == nil }

// isInspected reports whether a rule, which may be nil, looks into bodies and hands an op
// of some name to a constraint. That is taken to read what such an op cannot do without.
func isInspected(r *rule.Rule, name *ir.OpName) bool {
	return r != nil && r.FirstBodyNode != nil && slices.ContainsFunc(r.Match, func(n rule.Node) bool {
		_, isCall := n.(*rule.Call)
		return isCall && slices.ContainsFunc(n.Inputs(), func(h rule.Handle) bool {
			op, ok := h.(*rule.Op)
			return ok && op.Name == name
		})
	})
}

// mentions reports whether the pattern names an attribute, to match it or to pass to a native.
func (w *Watcher) mentions(attr string) bool {
	unit := w.pattern.Unit()
	names := w.mentioned[unit]
	if names == nil {
		names = map[string]bool{}
		w.mentioned[unit] = names
		for _, name := range namesIn(w.pattern) {
			names[name] = true
		}
	}
	return names[attr]
}

// namesIn returns the names of attributes that a pattern has, and the strings that may be such names.
func namesIn(p *vm.Pattern) (names []string) {
	add := func(a ir.Attribute) {
		if s, ok := a.(*ir.StringAttr); ok {
			names = append(names, s.Value)
		}
	}
	if p.Rule == nil {
		for op := range p.Unit().PostOrder() {
			if op.Is(pdlinterp.GetAttributeOp) || op.Is(pdlinterp.CreateAttributeOp) {
				add(cmp.Or(op.Attr("name"), op.Attr("value")))
			}
		}
		return names
	}
	for n := range p.Rule.Nodes() {
		switch n := n.(type) {
		case *rule.Op:
			for _, a := range n.Attrs {
				names = append(names, a.Name)
			}
		case *rule.Attribute:
			add(n.Constant())
		}
	}
	return names
}

// OpInserted implements [ir.Listener].
func (w *Watcher) OpInserted(op *ir.Operation, from ir.InsertPoint) {
	if w.pattern != nil && from.Block == nil {
		w.created = append(w.created, op)
	}
}

// OpReplaced implements [ir.Listener].
func (w *Watcher) OpReplaced(op *ir.Operation, with []*ir.Value) {
	p := w.pattern
	if p == nil {
		return
	}
	if len(with) > 0 && with[0] != nil && slices.Contains(w.created, with[0].DefiningOp()) {
		w.replaced = append(w.replaced, replacement{op, with[0].DefiningOp()})
	}
	for i, v := range with {
		if old := op.Result(i); v != nil && v.Type() != old.Type() && old.HasUses() {
			w.once(p, "type", func() *ir.Diagnostic {
				return warningf(source.ChangedType, p, p.Location, "replaces a value of type %s with one of type %s", old.Type(), v.Type()).
					Notef(op.Position(), "%s", call.OfValue(old))
			})
		}
	}
}

// OpErased implements [ir.Listener]. An op comes after those that it holds, and the first of them comes last.
func (w *Watcher) OpErased(op *ir.Operation) {
	if w.pattern == nil {
		return
	}
	e := erasure{op: op, parent: op.Parent(), block: op.Block(), implied: impliedAttrs(op)}
	e.inImplied = op.Has(ir.Terminator) && hasImpliedBody(e.parent)
	for n := len(w.erased); n > 0 && w.erased[n-1].parent == op; n-- {
		if inner := w.erased[n-1]; inner.inImplied {
			e.held = nil
		} else if e.held == nil && !inner.op.Has(ir.Terminator) {
			e.held = inner.op
		}
		w.erased = w.erased[:n-1]
	}
	w.erased = append(w.erased, e)
}

// OpModified implements [ir.Listener].
func (*Watcher) OpModified(*ir.Operation) {}

// BlockInserted implements [ir.Listener].
func (*Watcher) BlockInserted(*ir.Block, *ir.Region) {}

// BlockErased implements [ir.Listener].
func (*Watcher) BlockErased(*ir.Block) {}
