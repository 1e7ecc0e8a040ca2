package lower

import (
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rewriterWriter writes the body of the rewriter function of one pattern at a time.
type rewriterWriter struct {
	emitter
	isLoaded func(dialect string) bool

	values []*ir.Value // in the function, by the ID of the handle that each stands for
	needs  []link
	lists  slab.Slab[*ir.Value]
	err    error // the first
}

func (w *rewriterWriter) write(p *pattern) error {
	w.lists.Recycle()
	w.values, w.needs, w.err = zeroed(w.values, p.NumHandles), w.needs[:0], nil
	p.rewriter = w.regions.New()
	w.Point = ir.AtEnd(w.addBlock(p.rewriter))
	for _, n := range p.Rewrite {
		if p.FirstBodyNode == nil || !w.translateBody(p.Rule, n) {
			w.translate(n)
		}
	}
	w.start(pdlinterp.FinalizeOp, p.RewriteLocation())
	w.finish()
	p.needs = append(p.needs, w.needs...)
	return w.err
}

// value returns the value in the function that stands for h. A constant is made
// anew, and anything else from the match becomes an argument.
func (w *rewriterWriter) value(h rule.Handle, user rule.Node) *ir.Value {
	v := &w.values[h.ID()]
	switch {
	case *v != nil:
	case h.Constant() != nil:
		*v = w.constant(h.Location(), h.Constant(), h.Kind())
	default:
		if w.err == nil {
			w.needs = append(w.needs, link{handle: h, user: user})
		}
		*v = w.Point.Block.AddArg(w.types[h.Kind()], h.Location())
	}
	return *v
}

func (w *rewriterWriter) valuesOf(handles []rule.Handle, user rule.Node) []*ir.Value {
	values := w.lists.Make(len(handles))
	for i, h := range handles {
		values[i] = w.value(h, user)
	}
	return values
}

func (w *rewriterWriter) translate(n rule.Node) {
	switch loc := n.Location(); n := n.(type) {
	case *rule.Call:
		w.call(n)
	case *rule.Op:
		w.create(n)
	case *rule.Replace:
		w.replace(n)
	case *rule.Erase:
		w.start(pdlinterp.EraseOp, loc, w.value(n.Op, n))
		w.finish()
	case *rule.Range:
		w.start(pdlinterp.CreateRangeOp, loc, w.valuesOf(n.Inputs(), n)...)
		w.values[n.ID()] = w.finishValue(n.Kind())
	case *rule.Result:
		name := pdlinterp.GetResultOp
		if n.IsGroup {
			name = pdlinterp.GetResultsOp
		}
		w.values[n.ID()] = w.getGroup(name, loc, w.value(n.Of, n), n.Index, w.groupSizesOf(n), n.Kind())
	case rule.Handle:
		if n.Constant() != nil { // any other type is given by the op that has it
			w.value(n, n)
		}
	}
}

func (w *rewriterWriter) call(call *rule.Call) {
	s := w.start(pdlinterp.ApplyRewriteOp, call.Location(), w.valuesOf(call.Inputs(), call)...)
	s.Set("name", w.Context().StringAttr(call.Name))
	for _, result := range call.Results {
		s.Types = append(s.Types, w.types[result.Kind()])
	}
	for i, result := range w.finish().Results() {
		w.values[call.Results[i].ID()] = result
	}
}

func (w *rewriterWriter) replace(n *rule.Replace) {
	var with []*ir.Value
	if len(n.With) == 0 || n.With[0].Kind() != pdl.Operation {
		with = w.valuesOf(n.With, n)
	} else if replaced, known := n.Op.(*rule.Op); !known || len(replaced.Types) > 0 {
		with = append(with, w.allResults(n.With[0].Location(), w.value(n.With[0], n)))
	}
	name := pdlinterp.ReplaceOp
	if len(with) == 0 {
		name = pdlinterp.EraseOp
	}
	s := w.start(name, n.Location(), w.value(n.Op, n))
	s.Operands = append(s.Operands, with...)
	w.finish()
}

func (w *rewriterWriter) create(op *rule.Op) {
	c, loc := w.Context(), op.Location()
	operands, attributes, names := w.valuesOf(op.Operands, op), w.lists.Make(len(op.Attrs)), make([]ir.Attribute, len(op.Attrs))
	for i, a := range op.Attrs {
		attributes[i], names[i] = w.value(a.Handle, op), c.StringAttr(a.Name)
	}
	types, inferred := w.resultTypes(op)

	s := w.start(pdlinterp.CreateOperationOp, loc)
	s.AddGroups(operands, attributes, types)
	s.Set("name", w.opName(op.Name))
	s.Set("inputAttributeNames", c.ArrayAttr(names...))
	if inferred {
		s.Set("inferredResultTypes", c.UnitAttr())
	}
	created := w.finishValue(pdl.Operation)
	if op.Regions != nil {
		w.start(pdlinterp.SetRegionCountOp, op.Regions.Location(), created).Set("count", w.i32(op.Regions.N))
		w.finish()
	}
	w.values[op.ID()] = created

	// The types that were not known are now those of the results.
	accessor, sizes := pdlinterp.GetResultOp, ir.Attribute(nil)
	for i, t := range op.Types {
		if w.values[t.ID()] != nil {
			continue
		}
		kind := pdl.Value
		if t.Kind().IsRange() {
			if kind, accessor = pdl.ValueRange, pdlinterp.GetResultsOp; len(op.Types) == 1 {
				i = noIndex
			} else if l := typesOf(op); sizes == nil && l.overlaps() {
				sizes = w.groupSizes(l.len(), l.isRange)
			}
		}
		w.values[t.ID()] = w.typeOf(loc, w.getGroup(accessor, loc, created, i, sizes, kind))
	}
}

// resultTypes finds the result types of an op to be created: those that it
// lists, or else those that it infers, or else those of the op that it replaces.
func (w *rewriterWriter) resultTypes(op *rule.Op) (types []*ir.Value, inferred bool) {
	types = w.lists.Make(len(op.Types))[:0]
	for _, t := range op.Types {
		if w.values[t.ID()] == nil && t.InRewrite() {
			break
		}
		types = append(types, w.value(t, op))
	}
	def := op.Def()
	mayReadBody := def != nil && def.InferTypes != nil && op.Regions != nil // which is yet to be built
	switch {
	case len(op.Types) > 0 && len(types) == len(op.Types):
		return types, false
	case def != nil && def.CanInferTypes() && !mayReadBody && w.isLoaded(op.Name.Namespace()):
		return nil, true
	case op.Replaces != nil:
		loc := op.Replaces.Location()
		return []*ir.Value{w.typeOf(loc, w.allResults(loc, w.value(op.Replaces, op)))}, false
	case len(op.Types) > 0 && w.err == nil:
		w.err = op.Errorf("unable to infer result type for operation").
			Notef(op.Types[len(types)].Location().Position(), "result type #%d was not constrained", len(types))
	}
	return nil, false
}
