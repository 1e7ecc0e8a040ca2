package ods

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/native"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/ir"
)

// fold gives the op that of its class.
func (b *opBuilder) fold() {
	const adaptor = "$Class::FoldAdaptor(constants, op)"
	def := b.def
	m := method{"fold", "the fold", onOp("::llvm::ArrayRef<::mlir::Attribute> constants"), "return op.fold(" + adaptor + ");", "op, " + adaptor}
	if !b.op.hasOneResult() {
		m.body = "::llvm::SmallVector<::mlir::OpFoldResult> results; if (failed(op.fold(" + adaptor + ", results))) return nullptr; return results;"
	}
	h := b.hook(b.owner(), m, b.op.Record.Bool("hasFolder"))
	run := func(op *ir.Operation, constants []ir.Attribute) native.Object {
		return h.Run(op.Location(), ir.NewRewriter(b.ctx), op, constants)
	}
	switch {
	case h != nil && b.op.hasOneResult():
		def.Fold = func(op *ir.Operation, constants []ir.Attribute) ir.Folded {
			return folded(h, op.Result(0), run(op, constants))
		}
	case h != nil:
		def.FoldAll = func(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool) {
			return allFolded(h, op, run(op, constants))
		}
	case def.Traits&ir.ConstantLike != 0 && len(def.Attrs) > 1 && def.Attr("value") != nil:
		def.Fold = foldToLoneValue
	}
}

// folded reads what a hook gave for a result.
func folded(h *native.Hook, result *ir.Value, o native.Object) ir.Folded {
	switch o := o.(type) {
	case nil:
		return ir.Folded{}
	case ir.Attribute:
		return ir.Folded{Constant: o}
	case *ir.Value:
		if o.Type() != result.Type() {
			h.Abort(result.Location(), fmt.Errorf("it gives a value of type '%s' for a result of type '%s'", o.Type(), result.Type()))
		}
		return ir.Folded{Value: o}
	}
	h.Abort(result.Location(), fmt.Errorf("it gives %s, rather than a value or an attribute", object.Describe(o)))
	return ir.Folded{}
}

func allFolded(h *native.Hook, op *ir.Operation, o native.Object) (all []ir.Folded, ok bool) {
	if o == nil {
		return nil, false
	}
	list, isList := o.(*object.List)
	if !isList || list.Len != 0 && list.Len != op.NumResults() {
		h.Abort(op.Location(), fmt.Errorf("it gives %s, rather than a list with an element for each result", object.Describe(o)))
	}
	for i := range list.Len {
		if all = append(all, folded(h, op.Result(i), list.At(i))); all[i] == (ir.Folded{}) {
			h.Abort(op.Location(), fmt.Errorf("it gives null for result #%d", i))
		}
	}
	return all, true
}

// foldToLoneValue gives a constant's "value", unless another attribute might change what that means.
func foldToLoneValue(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	for _, attr := range op.Def().Attrs {
		if a := op.Attr(attr.Name); attr.Name != "value" && a != nil && a != attr.Default {
			return ir.Folded{}
		}
	}
	return ir.Folded{Constant: op.Attr("value")}
}
