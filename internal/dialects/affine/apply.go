package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/ub"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// mapOf returns the map of an op that has one, with its last group of operands.
func mapOf(op *ir.Operation) affinemap.Applied {
	return affinemap.Applied{Map: ir.AttrAs[*affinemap.Map](op, mapAttr), Operands: op.Operands()[len(op.Def().Operands)-1:]}
}

// replaceMap replaces an op that has one map with a new one that has another.
func replaceMap(r *ir.Rewriter, op *ir.Operation, a affinemap.Applied) {
	s := op.State()
	s.Operands, s.Dictionary = append(s.Operands[:len(op.Def().Operands)-1], a.Operands...), nil
	s.Set(mapAttr, a.Map)
	r.Replace(op, r.Create(s).Results()...)
}

func verifyApply(op *ir.Operation) error {
	a := mapOf(op)
	switch err := verifyCount(op, a); {
	case err != nil:
		return err
	case len(a.Map.Results) != 1:
		return op.Errorf("mapping must produce one value")
	case hasDimAsSymbol(op, a):
		return op.PlainErrorf("dimensional operand cannot be used as a symbol")
	}
	return nil
}

// apply (d0)(x) -> x; apply (d0 * 2)(3) -> 6; apply (d0 mod 0)(3) -> poison
func foldApply(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	c, m := op.Context(), ir.AttrAs[*affinemap.Map](op, mapAttr)
	if e := m.Results[0]; e.Kind >= ir.AffineDim {
		return ir.Folded{Value: op.Operand(affinemap.Input(e, m.Dims))}
	}
	m, poison := affinemap.Fold(c, m, constants)
	if poison {
		return ir.Folded{Constant: c.DialectAttr(c.Dialect(ub.Name).Attr(ub.Poison), nil)}
	}
	if e := m.Results[0]; e.Kind == ir.AffineConstant {
		return shaped.FoldedIndex(c, e.Value)
	}
	return ir.Folded{}
}

func simplifyPattern() []ir.Pattern {
	return rewrite.Patterns(ir.Pattern{Name: "SimplifyAffineOp", Rewrite: simplifyMap})
}

// load m[apply (d0 + 1)(i) - 1] -> load m[i]; apply (d0 mod 8)(i) -> apply (d0)(i), in a loop from 0 to 8
func simplifyMap(r *ir.Rewriter, op *ir.Operation) bool {
	b, old := newAlgebra(r.Context()), mapOf(op)
	a := b.canonicalize(b.compose(old))
	a.Map = b.SimplifyWithin(a.Map, factsOf(a.Operands))
	if r.Deviate(op, b.Miscompile); a.Equal(old) {
		return false
	}
	replaceMap(r, op, a)
	return true
}

// canApply reports whether an apply of a is valid at op, or will be once it is simplified.
func canApply(r *ir.Rewriter, op *ir.Operation, a affinemap.Applied) bool {
	if !hasDimAsSymbol(op, a) {
		return true
	}
	b := newAlgebra(r.Context())
	legal := !hasDimAsSymbol(op, b.canonicalize(a))
	r.Deviate(op, b.Miscompile)
	return legal
}

// verifyExtreme verifies a min or max.
func verifyExtreme(op *ir.Operation) error {
	a := mapOf(op)
	err := verifyCount(op, a)
	if err == nil && len(a.Map.Results) == 0 {
		return op.Errorf("affine map expect at least one result")
	}
	return err
}

// extreme returns the greatest or least result of m, if all are constants.
func extreme(m *affinemap.Map, greatest bool) (n int64, ok bool) {
	values, ok := affinemap.Constants(m)
	switch {
	case !ok:
		return 0, false
	case greatest:
		return slices.Max(values), true
	}
	return slices.Min(values), true
}

// min (d0 * 2, d1)(3, x) -> min (6, d1)(3, x); min (d0, 4)(3) -> 3
func foldExtreme(op *ir.Operation, constants []ir.Attribute) ir.Folded {
	old := ir.AttrAs[*affinemap.Map](op, mapAttr)
	m, _ := affinemap.Fold(op.Context(), old, constants)
	switch n, isConstant := extreme(m, op.Is(MaxOp)); {
	case isConstant:
		return shaped.FoldedIndex(op.Context(), n)
	case m.Symbols == 1 && slices.Equal(affinemap.Positions(m), []int64{0}): // MLIR leaves other lone inputs to a pattern
		return ir.Folded{Value: op.Operand(0)}
	case m == old:
		return ir.Folded{}
	}
	op.SetAttr(mapAttr, m)
	return ir.Folded{Value: op.Result(0)}
}

func extremePatterns() []ir.Pattern {
	// remap is the pattern that replaces the map with what f makes of it.
	remap := func(f func(*algebra, *affinemap.Map) *affinemap.Map) func(*ir.Rewriter, *ir.Operation) bool {
		return func(r *ir.Rewriter, op *ir.Operation) bool {
			a := mapOf(op)
			m := f(newAlgebra(r.Context()), a.Map)
			if m != a.Map {
				replaceMap(r, op, affinemap.Applied{Map: m, Operands: a.Operands})
			}
			return m != a.Map
		}
	}
	unique := func(b *algebra, m *affinemap.Map) *affinemap.Map { return affinemap.Unique(b.Context, m) }
	return rewrite.Patterns(
		ir.Pattern{Name: "CanonicalizeSingleResultAffineMinMaxOp", Rewrite: extremeOfOne},
		ir.Pattern{Name: "DeduplicateAffineMinMaxExpressions", Rewrite: remap(unique)},
		ir.Pattern{Name: "MergeAffineMinMaxOp", Rewrite: mergeExtremes},
		simplifyPattern()[0],
		ir.Pattern{Name: "CanonicalizeAffineMinMaxOpExprAndTermOrder", Rewrite: remap((*algebra).Sort)})
}

// min (e) -> apply (e)
func extremeOfOne(r *ir.Rewriter, op *ir.Operation) bool {
	a := mapOf(op)
	if len(a.Map.Results) != 1 || !canApply(r, op, a) {
		return false
	}
	r.Replace(op, r.Create(mappingState(r.Context(), ApplyOp, op.Location(), a)).Result(0))
	return true
}

// min (min (a, b), c) -> min (c, a, b)
func mergeExtremes(r *ir.Rewriter, op *ir.Operation) bool {
	b, a := newAlgebra(r.Context()), mapOf(op)
	inputs := affinemap.Inputs{Dims: a.Dims(), Symbols: a.Symbols()}
	var own, merged []*affinemap.Expr
	for _, e := range a.Map.Results {
		var producer *ir.Operation
		if e.Kind >= ir.AffineDim {
			producer = a.Operands[affinemap.Input(e, a.Map.Dims)].DefinedBy(op.Name().String())
		}
		if producer != nil && isOrdered(producer) {
			merged = append(merged, inputs.Import(&b.Builder, mapOf(producer))...)
		} else {
			own = append(own, e)
		}
	}
	if merged == nil {
		return false
	}
	replaceMap(r, op, inputs.Apply(b.Context, append(own, merged...)...))
	return true
}
