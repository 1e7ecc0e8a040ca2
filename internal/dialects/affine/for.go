package affine

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/regionbranch"
	"github.com/pdl-opt/pdl-opt/ir"
)

const (
	inits           = "inits"
	carriedMismatch = "mismatch between the number of loop-carried values and results"
)

// A side is one end of a loop. Its bound is the greatest result of a map, or the least.
type side bool

const (
	lower side = true
	upper side = false
)

func (s side) choose(ifLower, ifUpper string) string {
	if s == lower {
		return ifLower
	}
	return ifUpper
}

func (s side) String() string   { return s.choose("lower", "upper") }
func (s side) keyword() string  { return s.choose("max", "min") }
func (s side) mapAttr() string  { return s.choose("lowerBoundMap", "upperBoundMap") }
func (s side) operands() string { return s.choose("lowerBoundOperands", "upperBoundOperands") }

// of returns the bound of an affine.for.
func (s side) of(loop *ir.Operation) affinemap.Applied {
	return affinemap.Applied{Map: ir.AttrAs[*affinemap.Map](loop, s.mapAttr()), Operands: loop.Group(s.operands())}
}

// update gives an affine.for a bound, and reports whether that has a new map.
func (s side) update(loop *ir.Operation, a affinemap.Applied) bool {
	if loop.Attr(s.mapAttr()) == ir.Attribute(a.Map) {
		return false
	}
	loop.SetGroup(s.operands(), a.Operands...)
	loop.SetAttr(s.mapAttr(), a.Map)
	return true
}

// constant returns the bound of an affine.for, if it is one number.
func (s side) constant(loop *ir.Operation) affinemap.Bound {
	if m := ir.AttrAs[*affinemap.Map](loop, s.mapAttr()); len(m.Results) == 1 && m.Results[0].Kind == ir.AffineConstant {
		return affinemap.Bound{Value: m.Results[0].Value, Known: true}
	}
	return affinemap.Bound{}
}

func constantMap(c *ir.Context, n int64) *affinemap.Map {
	return c.AffineMapAttr(0, 0, c.AffineLeaf(ir.AffineConstant, n))
}

func stepOf(loop *ir.Operation) int64 { return ir.AttrAs[*ir.IntegerAttr](loop, stepAttr).Int64() }

func bodyOf(loop *ir.Operation) *ir.Block { return loop.Region(0).Entry() }

// tripCount returns how often an affine.for runs, if its bounds are constants.
func tripCount(loop *ir.Operation) (trips uint64, known bool) {
	from, to, step := lower.constant(loop), upper.constant(loop), stepOf(loop)
	if known = from.Known && to.Known && step > 0; !known || to.Value <= from.Value {
		return 0, known
	}
	return uint64(to.Value-from.Value-1)/uint64(step) + 1, true
}

// factsOf returns what their loops say of those values that are induction variables.
func factsOf(values []*ir.Value) []affinemap.Facts {
	facts := make([]affinemap.Facts, len(values))
	for i, v := range values {
		loop := loopOf(v)
		if loop == nil || stepOf(loop) < 1 {
			continue
		}
		f, step := &facts[i], stepOf(loop)
		f.Min, f.Limit, f.Divisor = lower.constant(loop), upper.constant(loop), step
		for _, e := range lower.of(loop).Map.Results {
			f.Divisor = number.GCD64(f.Divisor, e.KnownDivisor())
		}
		switch trips, known := tripCount(loop); {
		case trips > 0:
			f.Max = affinemap.Bound{Value: f.Min.Value + int64(trips-1)*step, Known: true}
		case known: // any answer is right for a loop that never runs, and this is MLIR's
			f.Max = affinemap.Bound{Value: f.Limit.Value - 1 - (f.Limit.Value-f.Min.Value-1)%step, Known: true}
		case f.Limit.Known:
			f.Max = affinemap.Bound{Value: f.Limit.Value - 1, Known: true}
		}
	}
	return facts
}

// parseBound reads 8, %n or max #map(%i)[%n].
func (s side) parseBound(p ir.OpParser, state *ir.OpState) affinemap.Applied {
	c, hasKeyword := p.Context(), p.Accept(s.keyword())
	if refs := format.Operands(p); len(refs) > 1 {
		p.Failf(state.Loc, "expected only one loop bound operand")
	} else if len(refs) == 1 {
		return affinemap.Applied{Map: c.AffineMapAttr(0, 1, c.AffineLeaf(ir.AffineSymbol, 0)), Operands: resolveIndices(p, refs...)}
	}
	at := p.Here()
	switch a := p.Attribute(c.IndexType()).(type) {
	case *ir.IntegerAttr:
		return affinemap.Applied{Map: constantMap(c, a.Int64())}
	case *affinemap.Map:
		operands := parseInputsOf(p, state, "affine map", a.Dims, a.Symbols)
		if len(a.Results) > 1 && !hasKeyword {
			p.Failf(at, "%s loop bound affine map with multiple results requires '%s' prefix", s, s.keyword())
		}
		return affinemap.Applied{Map: a, Operands: operands}
	}
	p.Failf(state.Loc, "expected valid affine map representation for loop bounds")
	return affinemap.Applied{}
}

func (s side) printBound(p ir.OpPrinter, loop *ir.Operation) {
	switch a := s.of(loop); {
	case len(a.Map.Results) != 1:
		p.Text(s.keyword() + " ")
		printApplied(p, a.Map, a.Map.Dims, a.Operands)
	case len(a.Operands) == 0 && a.Map.Results[0].Kind == ir.AffineConstant:
		p.Int(a.Map.Results[0].Value)
	case len(a.Operands) == 1 && a.Map.Results[0].Kind == ir.AffineSymbol:
		p.Value(a.Operands[0])
	default:
		printApplied(p, a.Map, a.Map.Dims, a.Operands)
	}
}

// affine.for %i = 0 to min #map(%j)[%n] step 2 iter_args(%x = %init) -> (f32) { ... }
func parseFor(p ir.OpParser, s *ir.OpState) {
	c, counter := p.Context(), p.Argument(false, false)
	counter.Type = c.IndexType()
	p.Expect("=")
	from := lower.parseBound(p, s)
	if !p.Accept("to") {
		p.Failf(p.Here(), "expected 'to' between bounds")
	}
	to, step := upper.parseBound(p, s), c.IntAttr(c.IndexType(), 1)
	if p.Accept("step") {
		at := p.Here()
		if step = format.AttrOfKind[*ir.IntegerAttr](p, c.IndexType()); step.Int64() < 0 {
			p.Failf(at, "expected step to be representable as a positive signed integer")
		}
	}
	var carried []ir.Argument
	var refs []ir.OperandRef
	if p.Accept("iter_args") {
		if carried, refs = format.Assignments(p); p.Peek() != "->" {
			p.Expect("->")
		}
		s.Types = format.ArrowTypes(p)
	}
	if len(carried) != len(s.Types) {
		p.Failf(s.Loc, carriedMismatch)
	}
	for i, t := range s.Types {
		carried[i].Type = t
	}
	s.AddGroups(from.Operands, to.Operands, format.Resolve(p, s.Loc, refs, s.Types))
	s.Set(lower.mapAttr(), from.Map)
	s.Set(upper.mapAttr(), to.Map)
	s.Set(stepAttr, step)
	format.Body(p, s, append([]ir.Argument{counter}, carried...)...)
	format.AttrDict(p, s)
}

func printFor(p ir.OpPrinter, op *ir.Operation) {
	args := bodyOf(op).Args()
	p.Text(" ")
	p.Argument(args[0], false, nil)
	p.Text(" = ")
	lower.printBound(p, op)
	p.Text(" to ")
	upper.printBound(p, op)
	if step := stepOf(op); step != 1 {
		p.Text(" step ")
		p.Int(step)
	}
	format.PrintAssignments(p, " iter_args", args[1:], op.Group(inits))
	format.PrintResultTypes(p, op)
	format.PrintBody(p, op.Region(0))
	printAttrs(p, op)
}

// forEdges lead from the inits and from the yield, to the body and to the results, as far as the trip count allows.
func forEdges(op *ir.Operation) (edges interfaces.Edges) {
	body, first := bodyOf(op), op.NumOperands()-len(op.Group(inits))
	carried, results := body.Args()[min(1, len(body.Args())):], op.Results()
	trips, known := tripCount(op)
	add := func(taken bool, from *ir.Operation, first, to int, inputs []*ir.Value) {
		if taken || !known {
			edges.Add(interfaces.Edge{From: from, First: first, To: to, Inputs: inputs})
		}
	}
	add(trips > 0, op, first, 0, carried)
	add(trips == 0, op, first, interfaces.ToParent, results)
	add(trips > 1, body.Last(), 0, 0, carried)
	add(trips > 0, body.Last(), 0, interfaces.ToParent, results)
	return edges
}

func verifyFor(op *ir.Operation) error {
	args := bodyOf(op).Args()
	if len(args) > 0 {
		if err := regionbranch.VerifyCarried(op, op.Group(inits), args[1:], bodyOf(op).Last().Operands(), nil); err != nil {
			return err
		}
	}
	if err := regionbranch.Verify(op); err != nil {
		return err
	}
	if len(args) == 0 || shaped.IsNotIndex(args[0]) {
		return op.Errorf("expected body to have a single index argument for the induction variable")
	}
	if err := verifyOperands(op, lower.of(op), upper.of(op)); err != nil {
		return err
	}
	for _, s := range [...]side{lower, upper} {
		if len(s.of(op).Map.Results) == 0 {
			return op.Errorf("expected %s bound map to have at least one result", s)
		}
	}
	if len(op.Group(inits)) != op.NumResults() {
		return op.Errorf(carriedMismatch)
	}
	return nil
}

// foldFor simplifies the bounds, and gives the results of a loop that never runs or does nothing.
func foldFor(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	b := newAlgebra(op.Context())
	changed := lower.foldConstant(op)
	changed = upper.foldConstant(op) || changed

	// MLIR drops needless results after it composes the lower bound, but before the upper.
	from, to := b.canonicalize(b.compose(lower.of(op))), upper.of(op)
	from.Map = affinemap.Compact(b.Context, b.dropDominated(from, lower))
	to.Map = b.dropDominated(to, upper)
	to = b.canonicalize(b.compose(to))
	to.Map = affinemap.Compact(b.Context, to.Map)
	changed = lower.update(op, from) || changed
	changed = upper.update(op, to) || changed

	values := trivialResults(op)
	if values == nil {
		if op.NumResults() > 0 && seemsEmptyToMLIR(op) {
			b.Miscompile = "it takes the loop never to run, since its trip count overflows"
		}
		return b.inPlace(changed)
	}
	results := make([]ir.Folded, len(values))
	for i, v := range values {
		results[i].Value = v
	}
	return results, true
}

// inPlace is the result of a FoldAll that may have changed its op.
func (b *algebra) inPlace(changed bool) ([]ir.Folded, bool) {
	if b.Miscompile != "" {
		return []ir.Folded{{Miscompile: b.Miscompile}}, changed
	}
	return nil, changed
}

// for 0 to min (s0, 8)[4] -> for 0 to 4
func (s side) foldConstant(loop *ir.Operation) bool {
	if s.constant(loop).Known {
		return false
	}
	a := s.of(loop)
	constants := make([]ir.Attribute, len(a.Operands))
	for i, v := range a.Operands {
		constants[i] = v.Constant()
	}
	m, _ := affinemap.Fold(loop.Context(), a.Map, constants)
	n, ok := extreme(m, s == lower)
	return ok && s.update(loop, affinemap.Applied{Map: constantMap(loop.Context(), n)})
}

func (b *algebra) dropDominated(a affinemap.Applied, s side) *affinemap.Map {
	if len(a.Operands) == 0 {
		return a.Map
	}
	return b.DropDominated(a.Map, factsOf(a.Operands), s == lower)
}

// trivialResults returns what a loop gives if it never runs or only yields, or nil if that is not known.
func trivialResults(loop *ir.Operation) []*ir.Value {
	body, initial := bodyOf(loop), loop.Group(inits)
	trips, known := tripCount(loop)
	switch {
	case len(initial) == 0:
		return nil
	case known && trips == 0:
		return initial
	case body.First() != body.Last():
		return nil
	}
	results := body.Last().Operands()
	for i, v := range results {
		switch isArg := v.Block() == body; {
		case !isArg && known:
		case isArg && (v.Index() == 1+i || v.Index() > 0 && trips == 1):
			results[i] = initial[v.Index()-1]
		default:
			return nil
		}
	}
	return results
}

func seemsEmptyToMLIR(loop *ir.Operation) bool {
	trips, _ := tripCount(loop)
	span, step := upper.constant(loop).Value-lower.constant(loop).Value, stepOf(loop)
	return trips > 0 && (span <= 0 || (span+step-1)/step == 0)
}
