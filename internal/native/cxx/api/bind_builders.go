package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

type rewriter = *ir.Rewriter

func (b bindings) bindBuilders() {
	b.in("pdl", methods{
		"rewriter":   with0(func(*Run) cell { return reference(object.Builder{}) }),
		"location":   with0(func(r *Run) ir.Location { return r.Loc }),
		"inferTypes": inferTypes,
	})
	b.in("mlir::OpBuilder", methods{
		"fork_":             with1((*Run).fork),
		"create_":           create,
		"moveTo_":           do3(func(_ *Run, w rewriter, b, before cell) { w.Point = pointOf(b, before) }),
		"getInsertionBlock": fn1(func(w rewriter) block { return w.Point.Block }),
		"before_":           fn1(func(w rewriter) operation { return w.Point.Before }),
		"createBlock_": with3(func(r *Run, w rewriter, in region, before cell) block {
			return w.CreateBlock(in, r.blockIn(in, before))
		}),
		"insert": with2(func(r *Run, w rewriter, op operation) operation {
			checkOutside(op.Name(), op.Regions(), r.placed(w).Point.Block)
			return w.Insert(detached(op))
		}),
		"fold_": with3(func(r *Run, w rewriter, op operation, out cell) bool {
			values, ok := rewrite.Fold(r.placed(w), op)
			*variable(out) = ViewOf(r, values)
			return ok
		}),
	})
	b.in("mlir::RewriterBase", methods{
		"replace_":           do3(func(r *Run, w rewriter, op operation, values cell) { r.replace(w, op, elements(values)) }),
		"replaceUse_":        do3(func(r *Run, _ cell, use *ir.Use, v value) { r.setUse(use, v) }),
		"replaceAllUsesWith": do3(func(r *Run, w rewriter, from, to value) { w.ReplaceUses(from, r.liveValue(to)) }),
		"eraseOp": do2(func(r *Run, w rewriter, op operation) {
			if op.HasUses() {
				run.Failf("%s is erased while its results are still used", object.Describe(op))
			}
			r.forgetOp(op)
			w.Erase(op)
		}),
		"eraseBlock":             do2((*Run).eraseBlock),
		"finalizeOpModification": do2(func(r *Run, _ cell, op operation) { r.modify(op, func() {}) }),
		"move_": do4(func(r *Run, w rewriter, op operation, b, before cell) {
			to := r.pointIn(b, before)
			if to.Block != nil && to.Block.Region() != nil && to.Block.Parent() != nil && (op == to.Block.Parent() || op.Contains(to.Block.Parent())) {
				run.Failf("%s is moved into itself", object.Describe(op))
			}
			w.Move(op, to)
		}),
		"inlineRegion_": do4((*Run).inlineRegion),
		"inlineBlock_":  do5((*Run).inlineBlock),
		"split_":        with3((*Run).splitBlock),
		"insertFolded_": with2(func(r *Run, w rewriter, op operation) []value {
			if values, ok := rewrite.Fold(r.placed(w), op); ok && len(values) > 0 {
				ir.NewRewriter(w.Context()).Erase(op)
				return values
			}
			return w.Insert(op).Results()
		}),
		"explain_": do2(func(r *Run, _ cell, reason string) { r.Reason = reason }),
	})
}

// opSize is what an op counts towards the limit on memory.
const opSize = 256

func pointOf(b, before cell) ir.InsertPoint {
	return ir.InsertPoint{Block: orNull[block](b), Before: orNull[operation](before)}
}

// fork returns a builder with a place of its own, which starts as that of another, if there is one.
func (r *Run) fork(from cell) cell {
	if r.Rewriter == nil {
		return cell{P: object.Builder{}}
	}
	r.thread.Allocate(1, opSize)
	w := ir.NewRewriter(r.Context)
	if w.Listener = r.Rewriter.Listener; from.P != nil {
		w.Point = Decode[rewriter](r, from).Point
	}
	return cell{P: w}
}

// placed refuses a builder whose place is gone.
func (r *Run) placed(w rewriter) rewriter {
	if before := w.Point.Before; before != nil && before.Erased() {
		run.Failf("the builder inserts before %s, which was erased", object.Describe(before))
	} else if before != nil {
		w.Point.Block = before.Block()
	}
	r.liveBlock(w.Point.Block)
	return w
}

func detached(op operation) operation {
	if op.Block() != nil {
		run.Failf("%s is in a block already", object.Describe(op))
	}
	return op
}

// replace takes null for a result that has no uses.
func (r *Run) replace(w rewriter, op operation, cells []cell) {
	if len(cells) != op.NumResults() {
		run.Failf("%s has %d results, but is replaced with %d values", object.Describe(op), op.NumResults(), len(cells))
	}
	values := make([]value, len(cells))
	for i, each := range cells {
		if values[i] = orNull[value](each); values[i] == nil && op.Result(i).HasUses() {
			run.Failf("result #%d of %s is replaced with null while it is still used", i, object.Describe(op))
		} else if values[i] != nil {
			r.liveValue(values[i])
		}
	}
	if slices.ContainsFunc(values, func(v value) bool { return v != nil && v.DefiningOp() == op }) {
		run.Failf("%s is replaced with its own result", object.Describe(op))
	}
	w.ReplaceResults(op, values...)
	r.forgetOp(op)
	w.Erase(op)
}

// operandsFor returns those of an op that is about to be made.
func (r *Run) operandsFor(name *ir.OpName, view cell) []value {
	if def := name.Def(); def != nil {
		if mismatch := pdl.CountMismatch(def.Operands, "operand", len(elements(view)), true); mismatch != "" {
			run.Failf("cannot create '%s': it is given %s", name, mismatch)
		}
	}
	for i, each := range elements(view) {
		if v := orNull[value](each); v == nil {
			run.Failf("cannot create '%s': its operand #%d is null", name, i)
		} else {
			r.liveValue(v)
		}
	}
	return sliceOf[value](r, view)
}

func create(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	w, name := r.placed(Decode[rewriter](r, a[0])), Decode[*ir.OpName](r, a[2])
	s := ir.OpState{
		Name: name, Loc: Decode[ir.Location](r, a[1]), Operands: r.operandsFor(name, a[3]), Types: sliceOf[ir.Type](r, a[4]),
		Attrs: sliceOf[ir.NamedAttr](r, a[5]), Successors: sliceOf[block](r, a[6]), Regions: sliceOf[region](r, a[7]),
	}
	t.Allocate(1, opSize)
	checkOutside(name, s.Regions, w.Point.Block)
	if slices.ContainsFunc(s.Regions, func(each region) bool { return each.Parent() != nil }) {
		run.Failf("cannot create '%s': a region that it is given belongs to another op", name)
	}
	for _, successor := range s.Successors {
		r.liveBlock(successor)
	}
	if def := name.Def(); def != nil {
		if def.Complete != nil && len(s.Regions) == 0 {
			if err := def.Complete(w, &s); err != nil {
				run.Failf("cannot build the body of '%s': %v", name, err)
			}
		}
		for _, each := range def.Regions[min(len(s.Regions), len(def.Regions)):] {
			if !each.Variadic {
				s.Regions = append(s.Regions, new(ir.Region))
			}
		}
	}
	return cell{P: w.Create(&s)}
}

func inferTypes(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	name := Decode[*ir.OpName](r, a[0])
	def := name.Def()
	if def == nil || !def.CanInferTypes() {
		return run.Bool(def != nil && (def.Complete != nil || !slices.ContainsFunc(def.Results, func(g ir.Group) bool { return g.Arity == ir.One })))
	}
	types, err := def.InferResultTypes(&ir.OpState{
		Name: name, Loc: Decode[ir.Location](r, a[1]), Operands: r.operandsFor(name, a[2]),
		Attrs: sliceOf[ir.NamedAttr](r, a[3]), Regions: sliceOf[region](r, a[4]),
	})
	if err != nil {
		panic(&run.Fault{Err: err})
	}
	*variable(a[5]) = ViewOf(r, types)
	return run.Bool(true)
}
