package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A map is written in one of two ways: before its operands, as in #map(%i)[%n],
// or with the operands in place of its inputs, as in [%i + symbol(%n)].

func resolveIndices(p ir.OpParser, refs ...ir.OperandRef) []*ir.Value {
	return format.ResolveAs(p, refs, p.Context().IndexType())
}

// parseInputs reads (%i, %j)[%n].
func parseInputs(p ir.OpParser) (dims, symbols []*ir.Value) {
	dims = resolveIndices(p, format.Delimited(p, "()", p.Operand)...)
	if p.Peek() == "[" {
		symbols = resolveIndices(p, format.Delimited(p, "[]", p.Operand)...)
	}
	return dims, symbols
}

// parseInputsOf is parseInputs for a map or set, as what says, with so many dimensions and symbols.
func parseInputsOf(p ir.OpParser, s *ir.OpState, what string, numDims, numSymbols int) []*ir.Value {
	dims, symbols := parseInputs(p)
	if len(dims) != numDims {
		p.Failf(s.Loc, "dim operand count and %s dim count must match", what)
	}
	if len(symbols) != numSymbols {
		p.Failf(s.Loc, "symbol operand count and %s symbol count must match", what)
	}
	return append(dims, symbols...)
}

// printApplied writes a map or set of so many dimensions, and then its operands.
func printApplied(p ir.OpPrinter, a ir.Attribute, dims int, operands []*ir.Value) {
	p.Attribute(a)
	p.Text("(")
	p.Values(operands[:dims])
	p.Text(")")
	if len(operands) > dims {
		p.Text("[")
		p.Values(operands[dims:])
		p.Text("]")
	}
}

func printAttrs(p ir.OpPrinter, op *ir.Operation) { p.Attrs("", op.Discardable().Entries) }

// affine.apply #map(%i)[%n], and the same for min and max
func parseMapping(p ir.OpParser, s *ir.OpState) {
	m := format.AttrOfKind[*affinemap.Map](p, nil)
	dims, symbols := parseInputs(p)
	format.AttrDict(p, s)
	s.Set(mapAttr, m)
	s.Operands, s.Types = append(dims, symbols...), []ir.Type{p.Context().IndexType()}
	if s.Name.String() == ApplyOp {
		if len(dims) != m.Dims || len(symbols) != m.Symbols {
			p.Failf(s.Loc, "dimension or symbol index mismatch")
		}
		s.Types = slices.Repeat(s.Types, len(m.Results))
	}
}

func printMapping(p ir.OpPrinter, op *ir.Operation) {
	a := mapOf(op)
	p.Text(" ")
	printApplied(p, a.Map, a.Map.Dims, a.Operands)
	printAttrs(p, op)
}

// parseExprs reads expressions over values between a pair of brackets, or just one if pair
// is empty. A value is a dimension or a symbol according to how it is first named.
func parseExprs(p ir.OpParser, pair string) affinemap.Applied {
	var inputs affinemap.Inputs
	named := map[*ir.Value]*affinemap.Expr{}
	first := map[string]int{} // the number of the first result that is named, for each op
	variable := func(ref ir.OperandRef, kind ir.AffineKind) *affinemap.Expr {
		if i, ok := first[ref.Name]; !ok {
			first[ref.Name] = ref.Index
		} else if i != 0 && ref.Index == 0 {
			format.Miscompiles(p, ref.Loc, "it takes this for %s#%d", ref.Name, i)
		}
		v := p.Resolve(ref, p.Context().IndexType())
		if named[v] == nil {
			named[v] = inputs.Add(p.Context(), kind, v)
		}
		return named[v]
	}
	if pair == "" {
		e := p.AffineExpr(variable)
		return inputs.Apply(p.Context(), e)
	}
	results := format.Delimited(p, pair, func() *affinemap.Expr { return p.AffineExpr(variable) })
	return inputs.Apply(p.Context(), results...)
}

// printExprs writes some results of a, with its operands in place of its inputs.
func printExprs(p ir.OpPrinter, a affinemap.Applied, results []*affinemap.Expr) {
	variable := func(e *affinemap.Expr) {
		if e.Kind == ir.AffineDim {
			p.Value(a.Operands[e.Value])
			return
		}
		p.Text("symbol(")
		p.Value(a.Symbols()[e.Value])
		p.Text(")")
	}
	format.PrintList(p, results, func(e *affinemap.Expr) { p.AffineExpr(e, variable) })
}

// printSubscripts writes %buffer[%i + 1, symbol(%n)].
func printSubscripts(p ir.OpPrinter, buffer *ir.Value, a affinemap.Applied) {
	p.Value(buffer)
	p.Text("[")
	printExprs(p, a, a.Map.Results)
	p.Text("]")
}
