package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An affine.parallel is a band of loops. One map has the bounds of all for a side,
// and its groups say how many of its results belong to each loop.

func (s side) bandMap() string { return s.choose("lowerBoundsMap", "upperBoundsMap") }
func (s side) groups() string  { return s.choose("lowerBoundsGroups", "upperBoundsGroups") }

// ofBand returns the bounds of an affine.parallel.
func (s side) ofBand(op *ir.Operation) affinemap.Applied {
	m, operands := ir.AttrAs[*affinemap.Map](op, s.bandMap()), op.Operands()
	split := min(numInputs(ir.AttrAs[*affinemap.Map](op, lower.bandMap())), len(operands))
	if s == lower {
		return affinemap.Applied{Map: m, Operands: operands[:split]}
	}
	return affinemap.Applied{Map: m, Operands: operands[split:]}
}

func (s side) groupSizes(op *ir.Operation) *ir.DenseAttr {
	return ir.AttrAs[*ir.DenseAttr](op, s.groups())
}

func elems(op *ir.Operation, name string) []ir.Attribute {
	return ir.AttrAs[*ir.ArrayAttr](op, name).Elems
}

// parseBand reads (0, max(%i, 4)).
func (s side) parseBand(p ir.OpParser, state *ir.OpState) {
	c, b := p.Context(), newAlgebra(p.Context())
	var all affinemap.Inputs
	var results []*affinemap.Expr
	sizes := format.Delimited(p, "()", func() ir.Attribute {
		pair := ""
		if p.Accept(s.keyword()) {
			pair = "()"
		}
		group := parseExprs(p, pair)
		results = append(results, all.Import(&b.Builder, group)...)
		return c.IntAttr(c.IntType(32), int64(len(group.Map.Results)))
	})
	a := b.Deduplicate(all.Apply(c, results...))
	state.Operands = append(state.Operands, a.Operands...)
	state.Set(s.bandMap(), a.Map)
	state.Set(s.groups(), c.DenseAttrOf(c.TensorType(ir.Shape{Dims: []int64{int64(len(sizes))}, Elem: c.IntType(32)}, nil), sizes...))
}

func (s side) printBand(p ir.OpPrinter, op *ir.Operation) {
	a, sizes := s.ofBand(op), s.groupSizes(op)
	rest := a.Map.Results
	for i := range int(sizes.Len()) {
		if i > 0 {
			p.Text(", ")
		}
		n := sizes.Bits(i).Uint64()
		if n == 1 {
			printExprs(p, a, rest[:n])
		} else {
			p.Text(s.keyword() + "(")
			printExprs(p, a, rest[:n])
			p.Text(")")
		}
		rest = rest[n:]
	}
}

// affine.parallel (%i, %j) = (0, 0) to (8, min(%k, 4)) step (2, 1) reduce ("addf") -> (f32) { ... }
func parseParallel(p ir.OpParser, s *ir.OpState) {
	c, counters := p.Context(), format.InductionVariables(p)
	i64 := func(n int64) ir.Attribute { return c.IntAttr(c.IntType(64), n) }
	p.Expect("=")
	lower.parseBand(p, s)
	p.Expect("to")
	upper.parseBand(p, s)

	steps := slices.Repeat([]ir.Attribute{i64(1)}, len(counters))
	if p.Accept("step") {
		values, ok := affinemap.Constants(parseExprs(p, "()").Map)
		if steps = nil; !ok {
			p.Failf(s.Loc, "steps must be constant integers")
		}
		for _, n := range values {
			steps = append(steps, i64(n))
		}
	}
	var kinds []ir.Attribute
	if p.Accept("reduce") {
		p.Expect("(")
		enum := arith.AtomicRMWKindAttr(c).Enum
		kinds = format.List(p, func() ir.Attribute {
			at := p.Here()
			name := format.AttrOfKind[*ir.StringAttr](p, c.NoneType())
			kind, ok := enum.Lookup(name.Value)
			if !ok {
				p.Failf(at, "invalid reduction value: %s", name)
			}
			return i64(int64(kind))
		})
		p.Expect(")")
	}
	s.Set(stepsAttr, c.ArrayAttr(steps...))
	s.Set(reductions, c.ArrayAttr(kinds...))
	s.Types = format.ArrowTypes(p)
	format.Body(p, s, counters...)
	format.AttrDict(p, s)
}

func reductionName(c *ir.Context, kind ir.Attribute) string {
	value, _ := ir.EnumValue(kind)
	name, _ := arith.AtomicRMWKindAttr(c).Enum.Spell(value)
	return name
}

func printParallel(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" (")
	p.Values(bodyOf(op).Args())
	p.Text(") = (")
	lower.printBand(p, op)
	p.Text(") to (")
	upper.printBand(p, op)
	p.Text(")")
	if steps := elems(op, stepsAttr); !shaped.All(steps, func(a ir.Attribute) bool { return a.(*ir.IntegerAttr).Int64() == 1 }) {
		p.Text(" step (")
		format.PrintList(p, steps, p.Untyped)
		p.Text(")")
	}
	if op.NumResults() > 0 {
		p.Text(" reduce (")
		format.PrintList(p, elems(op, reductions), func(kind ir.Attribute) { p.Quoted(reductionName(op.Context(), kind)) })
		p.Text(")")
	}
	format.PrintResultTypes(p, op)
	format.PrintBody(p, op.Region(0))
	printAttrs(p, op)
}

func parallelNeedsGeneric(op *ir.Operation) bool {
	return slices.ContainsFunc(bodyOf(op).Args(), shaped.IsNotIndex)
}

func verifyParallel(op *ir.Operation) error {
	loops, args := len(elems(op, stepsAttr)), len(bodyOf(op).Args())
	if from, to := lower.groupSizes(op).Len(), upper.groupSizes(op).Len(); from != int64(loops) || to != from || args != loops {
		return op.Errorf("the number of region arguments (%d) and the number of map groups for lower (%d) and upper bound (%d),"+
			" and the number of steps (%d) must all match", args, from, to, loops)
	}
	for _, s := range [...]side{lower, upper} {
		var total uint64
		for i := range loops {
			size := s.groupSizes(op).Bits(i).Uint64()
			if total += size; size == 0 {
				return op.Errorf("expected %s bound map to have at least one result", s)
			}
		}
		if total != uint64(len(s.ofBand(op).Map.Results)) {
			return op.Errorf("expected %s bounds map to have %d results", s, total)
		}
	}
	if len(elems(op, reductions)) != op.NumResults() {
		return op.Errorf("a reduction must be specified for each output")
	}
	for i, kind := range elems(op, reductions) {
		if !canReduce(reductionName(op.Context(), kind), op.Result(i).Type()) {
			return op.Errorf("result type cannot match reduction attribute")
		}
	}
	return verifyOperands(op, lower.ofBand(op), upper.ofBand(op))
}

// canReduce reports whether MLIR takes a kind of reduction on a type. It takes maxnumf, minnumf and xori on none.
func canReduce(kind string, t ir.Type) bool {
	integer, isInteger := t.(*ir.IntegerType)
	switch kind {
	case "addf", "mulf", "maximumf", "minimumf":
		return ir.Is[*ir.FloatType](t) || constraint.MayImplement(t, interfaces.FloatType)
	case "addi", "muli", "andi", "ori":
		return isInteger
	case "maxs", "mins":
		return isInteger && integer.Signedness == ir.Signed
	case "maxu", "minu":
		return isInteger && integer.Signedness == ir.Unsigned
	}
	return kind == "assign"
}

// foldParallel takes into the bounds the ops that compute them.
func foldParallel(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	b := newAlgebra(op.Context())
	from, to := b.compose(lower.ofBand(op)), b.compose(upper.ofBand(op))
	changed := !from.Equal(lower.ofBand(op)) || !to.Equal(upper.ofBand(op))
	if changed {
		op.SetOperands(slices.Concat(from.Operands, to.Operands)...)
		op.SetAttr(lower.bandMap(), from.Map)
		op.SetAttr(upper.bandMap(), to.Map)
	}
	return b.inPlace(changed)
}
