package lower

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdlinterp"
	"github.com/pdl-opt/pdl-opt/internal/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A rewriterWriter writes the body of the rewriter function of one pattern at a time.
type rewriterWriter struct {
	emitter
	isLoaded func(dialect string) bool
	toRun    bool // as in a collector

	values map[*ir.Value]*ir.Value // from those of the pattern to those of the function
	needs  []link
	lists  slab.Slab[*ir.Value]
	err    error // the first
}

func (w *rewriterWriter) write(p *pattern) error {
	w.values = emptied(w.values)
	w.lists.Recycle()
	w.needs, w.err = w.needs[:0], nil
	p.rewriter = w.regions.New()
	w.Point = ir.AtEnd(w.addBlock(p.rewriter))

	rewrite := pdl.Body(p.op).Last()
	if body := pdl.Body(rewrite); body == nil {
		w.applyNative(rewrite)
	} else {
		for op := range body.Ops() {
			w.translate(op)
		}
	}
	w.start(pdlinterp.FinalizeOp, rewrite.Location())
	w.finish()
	p.needs = slices.Clone(w.needs)
	return w.err
}

func (w *rewriterWriter) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// operand returns the value in the function of operand i of op.
func (w *rewriterWriter) operand(op *ir.Operation, i int) *ir.Value {
	return w.value(op.Operand(i), op)
}

func (w *rewriterWriter) operands(op *ir.Operation, span ir.Span) []*ir.Value {
	values := w.lists.Make(span.Len())
	for i := range values {
		values[i] = w.operand(op, span.Start+i)
	}
	return values
}

func (w *rewriterWriter) allOperands(op *ir.Operation) []*ir.Value {
	return w.operands(op, ir.Span{End: op.NumOperands()})
}

// value returns the value in the function that stands for v. A constant is made
// anew, and anything else from the match becomes an argument.
func (w *rewriterWriter) value(v *ir.Value, user *ir.Operation) *ir.Value {
	mapped := w.values[v]
	if mapped != nil {
		return mapped
	}
	if constant := pdl.Constant(v.DefiningOp()); constant != nil {
		mapped = w.constant(v.Location(), constant, pdl.KindOfValue(v))
	} else {
		if w.err == nil {
			w.needs = append(w.needs, link{value: v, user: user})
		}
		mapped = w.Point.Block.AddArg(v.Type(), v.Location())
	}
	w.values[v] = mapped
	return mapped
}

func (w *rewriterWriter) translate(op *ir.Operation) {
	loc := op.Location()
	switch op.Name().String() {
	case pdl.ApplyNativeRewriteOp:
		w.applyNative(op)
	case pdl.AttributeOp, pdl.TypeOp, pdl.TypesOp:
		if pdl.Constant(op) != nil { // any other type is given by the op that has it
			w.value(op.Result(0), op)
		}
	case pdl.EraseOp:
		w.start(pdlinterp.EraseOp, loc, w.operand(op, 0))
		w.finish()
	case pdl.OperationOp:
		w.create(op)
	case pdl.RangeOp:
		w.start(pdlinterp.CreateRangeOp, loc, w.allOperands(op)...)
		w.values[op.Result(0)] = w.finishValue(pdl.KindOfValue(op.Result(0)))
	case pdl.ReplaceOp:
		w.replace(op)
	case pdl.ResultOp, pdl.ResultsOp:
		name, sizes := pdlinterp.GetResultOp, ir.Attribute(nil)
		if op.Is(pdl.ResultsOp) {
			name, sizes = pdlinterp.GetResultsOp, groupSizesOf(op, w.toRun)
		}
		index, _ := resultIndex(op)
		w.values[op.Result(0)] = w.getGroup(name, loc, w.operand(op, 0), index, sizes, pdl.KindOfValue(op.Result(0)))
	}
}

// applyNative translates a pdl.apply_native_rewrite or an external pdl.rewrite.
func (w *rewriterWriter) applyNative(op *ir.Operation) {
	s := w.start(pdlinterp.ApplyRewriteOp, op.Location(), w.allOperands(op)...)
	s.Set("name", op.Attr("name"))
	s.Types = append(s.Types, ir.TypesOf(op.Results())...)
	for i, result := range w.finish().Results() {
		w.values[op.Result(i)] = result
	}
}

func (w *rewriterWriter) replace(op *ir.Operation) {
	var with []*ir.Value
	if by := op.Named("replOperation"); by == nil {
		with = w.operands(op, op.OperandSpan(2))
	} else if replaced := op.Operand(0).DefinedBy(pdl.OperationOp); replaced == nil || replaced.Named("typeValues") != nil {
		with = append(with, w.allResults(by.Location(), w.value(by, op)))
	}
	name := pdlinterp.ReplaceOp
	if len(with) == 0 {
		name = pdlinterp.EraseOp
	}
	s := w.start(name, op.Location(), w.operand(op, 0))
	s.Operands = append(s.Operands, with...)
	w.finish()
}

// create translates a pdl.operation.
func (w *rewriterWriter) create(op *ir.Operation) {
	c, loc := w.Context(), op.Location()
	name := plainString(c, op.Attr("opName")).(*ir.StringAttr)
	operands, attributes := w.operands(op, op.OperandSpan(0)), w.operands(op, op.OperandSpan(1))
	span := op.OperandSpan(2)
	declared := op.AppendOperands(w.lists.Make(span.Len())[:0], span)
	types, inferred := w.resultTypes(op, declared, c.OpName(name.Value))

	s := w.start(pdlinterp.CreateOperationOp, loc)
	s.AddGroups(operands, attributes, types)
	s.Set("name", name)
	s.Set("inputAttributeNames", op.Attr("attributeValueNames"))
	if inferred {
		s.Set("inferredResultTypes", c.UnitAttr())
	}
	created := w.finishValue(pdl.Operation)
	w.values[op.Result(0)] = created

	// The types that were not known are now those of the results.
	accessor, sizes := pdlinterp.GetResultOp, ir.Attribute(nil)
	for i, t := range declared {
		if w.values[t] != nil {
			continue
		}
		kind := pdl.Value
		if pdl.KindOfValue(t).IsRange() {
			if kind, accessor = pdl.ValueRange, pdlinterp.GetResultsOp; len(declared) == 1 {
				i = noIndex
			} else if l := typesOf(op); sizes == nil && l.overlaps() && l.isKnown(w.toRun) {
				sizes = l.groupSizes()
			}
		}
		w.values[t] = w.typeOf(loc, w.getGroup(accessor, loc, created, i, sizes, kind))
	}
}

// resultTypes finds the result types of an op to be created: those that it
// lists, or else those that it infers, or else those of the op that it replaces.
func (w *rewriterWriter) resultTypes(op *ir.Operation, declared []*ir.Value, name *ir.OpName) (types []*ir.Value, inferred bool) {
	types = w.lists.Make(len(declared))[:0]
	for _, t := range declared {
		if w.values[t] == nil && t.Block() == op.Block() {
			break
		}
		types = append(types, w.value(t, op))
	}
	if len(declared) > 0 && len(types) == len(declared) {
		return types, false
	}
	if def := name.Def(); def != nil && def.CanInferTypes() && w.isLoaded(name.Namespace()) {
		return nil, true
	}
	if replaced := pdl.Replaced(op); replaced != nil {
		loc := replaced.Location()
		return []*ir.Value{w.typeOf(loc, w.allResults(loc, w.value(replaced, op)))}, false
	}
	if len(declared) > 0 {
		w.fail(op.Errorf("unable to infer result type for operation").
			Notef(declared[len(types)].Location().Position(), "result type #%d was not constrained", len(types)))
	}
	return nil, false
}
