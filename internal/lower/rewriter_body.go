package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// translateBody writes a node of r that is about bodies, and reports whether n is one.
func (w *rewriterWriter) translateBody(r *rule.Rule, n rule.Node) bool {
	start := func(name string) *ir.OpState { return w.start(name, n.Location(), w.valuesOf(n.Inputs(), n)...) }
	switch n := n.(type) {
	case *rule.Count: // which its op has read
	case *rule.Part:
		var end ir.Attribute
		if n.End != 0 {
			end = w.i32(n.End)
		}
		w.values[n.ID()] = w.part(n.Location(), w.value(n.Of, n), n.Index, end, n.Kind())
	case *rule.NewBlock:
		s := start(pdlinterp.CreateBlockOp)
		s.Types = append(s.Types, w.types[pdl.Block])
		for _, arg := range n.Args {
			s.Types = append(s.Types, w.types[arg.Kind()])
		}
		op := w.finish()
		w.values[n.ID()] = op.Result(0)
		for i, arg := range n.Args {
			w.values[arg.ID()] = op.Result(1 + i)
		}
	case *rule.InsertionPoint:
		if n.Place != nil {
			start(pdlinterp.PushInsertionPointOp)
		} else {
			start(pdlinterp.PopInsertionPointOp)
		}
		w.finish()
	case *rule.Move:
		name := pdlinterp.TakeRegionOp
		if n.Clones {
			name = pdlinterp.CloneRegionOp
		} else if n.Source.Kind() == pdl.Block {
			name = pdlinterp.MoveBlockOp
		}
		start(name)
		w.finish()
	case *rule.Inline:
		name := pdlinterp.InlineBlockOp
		if n.Clones {
			name = pdlinterp.CloneBlockOp
		}
		if s := start(name); hasTerminator(r, n.Block) {
			s.Set(pdlinterp.Terminated, w.Context().UnitAttr())
		}
		w.values[n.ID()] = w.finishValue(pdl.ValueRange)
	default:
		return false
	}
	return true
}

// hasTerminator reports whether a rule matches the terminator of a block.
func hasTerminator(r *rule.Rule, block rule.Handle) bool {
	return slices.ContainsFunc(r.Match, func(n rule.Node) bool {
		t, ok := n.(*rule.Terminator)
		return ok && t.Block == block
	})
}
