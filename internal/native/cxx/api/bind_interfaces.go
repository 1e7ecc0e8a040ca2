package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (b bindings) bindInterfaces() {
	models := externalModels{}
	b.in("pdl", methods{
		"attached": with2(models.of),
		"attach_":  do3(models.attach),
		"inherentAttr": with4(func(r *Run, op string, attributes, properties cell, name string) ir.Attribute {
			s := r.stateOf(op, attributes, properties)
			if a := s.Attr(name); a != nil || s.Name.Def().Attr(name) == nil {
				return a
			}
			return s.Name.Def().Attr(name).Default
		}),
		"groupBound":   groupBound,
		"inferByRules": inferByRules,
		"verifyAttributes": with4(func(r *Run, op string, loc ir.Location, attributes, properties cell) bool {
			s := r.stateOf(op, attributes, properties)
			s.Loc = loc
			return r.passes(verify.Attributes(s))
		}),
		"verifyKnownTrait": with2(func(r *Run, op operation, trait string) bool {
			return r.passes(verify.Traits(op, interfaces.TraitBit(trait)))
		}),
		"canInferTypes": fn1(func(op operation) bool {
			return op.Def() != nil && (op.Def().CanInferTypes() || op.Interfaces().Has("InferTypeOpInterface"))
		}),
		"effectsOn": fn3(effectsOn),
		"isLoaded":  with1(func(r *Run, op operation) bool { return r.Dialects.IsLoaded(op.Name().String()) }),
	})
	b["mlir::isSpeculatable"] = fn1(operation.IsSpeculatable)
	b.in("mlir::SymbolTable", methods{
		"find_": with2(func(r *Run, table operation, name string) operation {
			if len(table.Regions()) == 0 || table.Region(0).Entry() == nil {
				return nil
			}
			for op := range table.Region(0).Entry().Ops() {
				if own, ok := op.SymbolName(); ok && own == name {
					return op
				}
			}
			return nil
		}),
		"references_": fn1(func(op operation) (all []ir.Attribute) {
			for _, each := range op.Attrs() {
				all = appendReferences(all, each.Value)
			}
			return all
		}),
	})
}

func appendReferences(all []ir.Attribute, e ir.Entity) []ir.Attribute {
	if ref, ok := e.(*ir.SymbolRefAttr); ok {
		return append(all, ref)
	}
	parts.Each(e, func(part ir.Entity) { all = appendReferences(all, part) })
	return all
}

// stateOf returns the part of an op that an adaptor has besides operands. Either dictionary may be null.
func (r *Run) stateOf(op string, attributes, properties cell) *ir.OpState {
	s := &ir.OpState{Name: r.Context.OpName(op), Dictionary: orNull[*ir.DictionaryAttr](attributes), Properties: orNull[ir.Attribute](properties)}
	if s.Name.Def() == nil {
		run.Failf("'%s' is not registered", op)
	}
	return s
}

func groupBound(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	s := r.stateOf(Decode[string](r, a[0]), a[1], a[2])
	span := s.OperandSpan(checkIndex(int(a[4].N), len(s.Name.Def().Operands)), int(a[3].N))
	if a[5].N != 0 {
		return run.Int(int64(span.End))
	}
	return run.Int(int64(span.Start))
}

func inferByRules(t *run.Thread, a []cell) cell {
	r := RunOf(t)
	s := r.stateOf(Decode[string](r, a[0]), a[4], a[5])
	s.Loc, s.Operands, s.Regions = Decode[ir.Location](r, a[1]), r.operandsFor(s.Name, a[3]), sliceOf[region](r, a[6])
	if !s.Name.Def().CanInferTypes() {
		run.Failf("it is not known how '%s' infers its result types", s.Name)
	}
	types, err := s.Name.Def().InferResultTypes(s)
	if *variable(a[7]) = ViewOf(r, types); a[2].N != 0 {
		r.passes(err)
	}
	return run.Bool(err == nil)
}

// effectsOn returns the effects of op on one of its operands, one of its results, or else on memory at large.
func effectsOn(op operation, operand, result int) int {
	def := op.Def()
	onGroup := func(groups []ir.Group, spanOf func(int) ir.Span, at int) int {
		for i, group := range groups {
			if at < spanOf(i).End {
				return int(group.Effects)
			}
		}
		return 0
	}
	acts := func(g ir.Group) bool { return g.Effects != 0 }
	switch {
	case def == nil || def.Effects == ir.UnknownEffects:
		return -1
	case operand >= 0:
		return onGroup(def.Operands, op.OperandSpan, operand)
	case result >= 0:
		return onGroup(def.Results, op.ResultSpan, result)
	case def.EffectsOf != nil:
		effects := def.EffectsOf(op)
		if effects&ir.AllocateResults != 0 {
			effects |= ir.Allocate
		}
		return int(effects)
	case def.Effects != 0 || op.Has(ir.NoMemoryEffect) || slices.ContainsFunc(def.Operands, acts) || slices.ContainsFunc(def.Results, acts):
		return int(def.Effects)
	}
	return -1
}
