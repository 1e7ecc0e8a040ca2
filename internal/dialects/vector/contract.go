package vector

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The attributes of a contraction.
const (
	indexingMaps  = "indexing_maps"
	iteratorTypes = "iterator_types"
)

// products defines the ops that multiply and accumulate.
func (v *vocabulary) products() []*ir.OpDef {
	kind := constraint.Defaulted("kind", v.kind, v.c.EnumAttr(v.kind.Def, kindAdd))
	lhs, floats := constraint.One("lhs", v.nonZeroRank), vectorsOf("", constraint.AnyFloat(), nil)

	return []*ir.OpDef{{
		Name: Contract, Record: "Vector_ContractionOp",
		Operands: constraint.Groups(lhs, constraint.One("rhs", v.nonZeroRank), constraint.One("acc", v.anyType)),
		Results:  constraint.Groups(constraint.One("", v.anyType)),
		Attrs: constraint.Attrs(constraint.Required(indexingMaps, constraint.ArrayAttr()),
			constraint.Required(iteratorTypes, constraint.ArrayOf("Vector_IteratorTypeArrayAttr", "Iterator type should be an enum.", v.iterator)), kind),
		Rules: []ir.TypeRule{
			sameElement("lhs and rhs have same element type", "lhs", "rhs"),
			sameElement("third operand acc and result have same element type", "acc", ""),
		},
		Traits:     ir.Pure,
		Interfaces: ir.Interfaces{interfaces.Maskable{MaskType: contractionMaskType}},
		Parse:      v.parseContract, Print: printContract,
		NeedsGeneric: func(op *ir.Operation) bool { return op.Operand(2).Type() != op.Result(0).Type() },
		Verify:       verifyContract,
		Canonicalize: func() []ir.Pattern {
			return rewrite.Patterns(
				ir.Pattern{Name: "CanonicalizeContractAdd<mlir::arith::AddIOp>", Root: arith.AddI, Rewrite: accumulateAddend},
				ir.Pattern{Name: "CanonicalizeContractAdd<mlir::arith::AddFOp>", Root: arith.AddF, Rewrite: accumulateAddend})
		},
	}, {
		Name: OuterProduct, Record: "Vector_OuterProductOp",
		Operands: constraint.Groups(lhs, constraint.One("rhs", v.anyType), constraint.Optional("acc", v.nonZeroRank)),
		Results:  constraint.Groups(constraint.One("", v.nonZeroRank)),
		Attrs:    constraint.Attrs(kind),
		Rules: []ir.TypeRule{
			sameElement("lhs operand and result have same element type", "lhs", ""),
			sameElement("rhs operand and result have same element type", "rhs", ""),
		},
		Traits:     ir.Pure,
		Interfaces: ir.Interfaces{maskableLike("")},
		Parse:      parseOuterProduct, Print: printOuterProduct,
		NeedsGeneric: func(op *ir.Operation) bool {
			return op.Result(0).Type() != outerProductType(v.c, typeOf(op.Operand(0)), op.Operand(1).Type())
		},
		Verify: verifyOuterProduct,
	}, {
		Name: FMA, Record: "Vector_FMAOp",
		Operands: constraint.Groups(constraint.One("lhs", floats), constraint.One("rhs", floats), constraint.One("acc", floats)),
		Results:  constraint.Groups(constraint.One("result", floats)),
		Rules:    []ir.TypeRule{constraint.AllTypesMatch("lhs", "rhs", "acc", "result")},
		Traits:   ir.Pure | ir.Elementwise,
		Format:   "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
	}}
}

// parseContract reads {indexing_maps = [...], iterator_types = ["parallel"]} %a, %b, %c {...} : A, B into C.
func (v *vocabulary) parseContract(p ir.OpParser, s *ir.OpState) {
	at := p.Here()
	s.Attrs = append(s.Attrs, format.AttrOfKind[*ir.DictionaryAttr](p, nil).Entries...)
	operandsAt, operands := p.Here(), format.List(p, p.Operand)
	format.AttrDict(p, s)
	p.Expect(":")
	types := format.List(p, p.Type)
	p.Expect("into")
	s.Types = append(s.Types, p.Type())
	s.AddGroups(format.Resolve(p, operandsAt, operands, append(types, s.Types[0])))

	names, ok := s.Attr(iteratorTypes).(*ir.ArrayAttr)
	if !ok {
		p.Failf(at, "expected %q array attribute", iteratorTypes)
	}
	iterators := slices.Clone(names.Elems)
	for i, a := range iterators {
		if name, ok := a.(*ir.StringAttr); ok {
			iterator, ok := v.iterator.Enum.Lookup(name.Value)
			if !ok {
				p.Failf(at, "unexpected iterator_type (%s)", name.Value)
			}
			iterators[i] = v.c.EnumAttr(v.iterator.Def, iterator)
		}
	}
	s.Set(iteratorTypes, v.c.ArrayAttr(iterators...))
}

func printContract(p ir.OpPrinter, op *ir.Operation) {
	c := op.Context()
	names := slices.Clone(ir.AttrAs[*ir.ArrayAttr](op, iteratorTypes).Elems)
	for i, a := range names {
		names[i] = c.StringAttr(keywordOf(a))
	}
	p.Text(" ")
	p.Attribute(c.DictionaryAttr(ir.NamedAttr{Name: indexingMaps, Value: op.Attr(indexingMaps)},
		ir.NamedAttr{Name: iteratorTypes, Value: c.ArrayAttr(names...)}, ir.NamedAttr{Name: "kind", Value: op.Attr("kind")}))
	p.Text(" ")
	p.Values(op.Operands())
	p.Attrs("", op.Discardable().Entries)
	p.Text(" : ")
	p.Types(ir.TypesOf(op.Operands()[:2]))
	p.Text(" into ")
	p.Type(op.Result(0).Type())
}

func verifyContract(op *ir.Operation) error {
	maps, iterators := ir.AttrAs[*ir.ArrayAttr](op, indexingMaps).Elems, ir.AttrAs[*ir.ArrayAttr](op, iteratorTypes).Elems
	if elem, ok := typeOf(op.Operand(0)).Elem.(*ir.IntegerType); ok && elem.Signedness != ir.Signless {
		return op.Errorf("only supports signless integer types")
	}
	if len(maps) != op.NumOperands() || slices.ContainsFunc(maps, func(a ir.Attribute) bool { return !ir.Is[*affinemap.Map](a) }) {
		return op.Errorf("expected an indexing map for each vector operand")
	}
	var all []int64 // the iterator of each dimension of each operand
	for i, a := range maps {
		switch m, rank := a.(*affinemap.Map), len(extentsOf(op.Operand(i).Type())); {
		case m.Symbols != 0:
			return op.Errorf("expected indexing map %d to have no symbols", i)
		case m.Dims != len(iterators):
			return op.Errorf("expected indexing map %d to have %d number of inputs", i, len(iterators))
		case len(m.Results) != rank:
			return op.Errorf("expected indexing map %d to have %d number of outputs", i, rank)
		case !affinemap.IsProjectedPermutation(m):
			return op.Errorf("expected indexing map %d to be a projected permutation of its inputs", i)
		default:
			all = append(all, affinemap.Positions(m)...)
		}
	}
	if err := verifyContractionShapes(op, iterators); err != nil {
		return err
	}
	result := op.Result(0).Type()
	if isVector(result) {
		result = ir.ElementType(result)
	}
	if !canCombine(op, result) {
		return op.Errorf("unsupported contraction type")
	}
	if joined := affinemap.Select(op.Context(), len(iterators), all...); affinemap.Invert(op.Context(), joined) == nil {
		bare := strings.TrimSuffix(strings.TrimPrefix(joined.String(), "affine_map<"), ">")
		return op.Errorf("invalid indexing maps are non-invertible: (%s)", bare)
	}
	return nil
}

// iterationSpace returns the extent that one operand of a contraction gives each iterator. It is zero where that gives none.
func iterationSpace(op *ir.Operation, operand int) []extent {
	m := ir.AttrAs[*ir.ArrayAttr](op, indexingMaps).Elems[operand].(*affinemap.Map)
	space := make([]extent, m.Dims)
	for i, e := range extentsOf(op.Operand(operand).Type()) {
		space[m.Results[i].Value] = e
	}
	return space
}

func verifyContractionShapes(op *ir.Operation, iterators []ir.Attribute) error {
	lhs, rhs := iterationSpace(op, 0), iterationSpace(op, 1)
	var contracted, unused int
	var mismatched [2]bool // by the type of iterator
	for i, a := range iterators {
		switch iterator, _ := ir.EnumValue(a); {
		case lhs[i].size == 0 && rhs[i].size == 0:
			unused++
		case lhs[i].size != 0 && rhs[i].size != 0:
			mismatched[iterator] = mismatched[iterator] || lhs[i].size != rhs[i].size
			if iterator == reductionIterator {
				contracted++
			}
		}
	}
	acc, result, isScalar := typeOf(op.Operand(2)), typeOf(op.Result(0)), contracted+unused == len(iterators)
	switch {
	case contracted == 0:
		return op.Errorf("expected at least one contracting dimension pair")
	case mismatched[reductionIterator]:
		return op.Errorf("invalid contracting dimension map")
	case mismatched[parallelIterator]:
		return op.Errorf("invalid batch dimension map")
	case isScalar != (acc == nil) || isScalar != (result == nil):
		return op.Errorf("invalid accumulator/result vector shape")
	case isScalar:
		return nil
	case unused > 0:
		return op.Errorf("expected all dimensions to be either a LHS or a RHS dimension")
	}

	// As in MLIR, the result alone says which of its dimensions are scalable.
	want := make([]extent, acc.Rank())
	for i, dim := range affinemap.Positions(ir.AttrAs[*ir.ArrayAttr](op, indexingMaps).Elems[2].(*affinemap.Map)) {
		want[i] = extent{cmp.Or(lhs[dim].size, rhs[dim].size), i < len(result.Scalable) && result.Scalable[i]}
	}
	if t := typeWith(op.Context(), want, result.Elem); acc != t || result != t {
		return op.Errorf("invalid accumulator/result vector shape, expected: '%s'", t)
	}
	return nil
}

// contractionMaskType has a dimension for each iterator.
func contractionMaskType(op *ir.Operation) *ir.VectorType {
	space := iterationSpace(op, 1)
	for i, e := range iterationSpace(op, 0) {
		space[i] = cmp.Or(space[i], e)
	}
	return typeWith(op.Context(), space, op.Context().I1())
}

// accumulateAddend rewrites contract(a, b, 0) + c -> contract(a, b, c).
func accumulateAddend(r *ir.Rewriter, add *ir.Operation) bool {
	for i := range 2 {
		contraction := add.Operand(i).DefinedBy(Contract)
		if contraction == nil || !isAllZeroBits(contraction.Operand(2)) {
			continue
		}
		if kindOf(contraction) != kindAdd {
			r.Deviate(add, "it moves an addend into a contraction that does not add")
			continue
		}
		if slices.Contains(contraction.Operands()[:2], contraction.Operand(2)) {
			r.Deviate(add, "it puts the addend in the place of a factor that is zero too")
		}
		s := contraction.State()
		s.Operands[2] = add.Operand(1 - i)
		r.Replace(add, r.Create(s).Result(0))
		return true
	}
	return false
}

// isAllZeroBits reports whether v is the constant 0 or +0.0.
func isAllZeroBits(v *ir.Value) bool {
	zero := v.Constant()
	return elementwise.Is(zero, number.Int.IsZero) || elementwise.Is(zero, number.Float.IsPosZero)
}

// outerProductType has the first dimension of lhs, and then that of rhs, if they have one.
func outerProductType(c *ir.Context, lhs *ir.VectorType, rhs ir.Type) *ir.VectorType {
	rows, columns := extentsOf(lhs), extentsOf(rhs)
	return typeWith(c, slices.Concat(rows[:min(1, len(rows))], columns[:min(1, len(columns))]), lhs.Elem)
}

// parseOuterProduct reads %a, %b, %acc {...} : A, B.
func parseOuterProduct(p ir.OpParser, s *ir.OpState) {
	operands := format.Operands(p)
	format.AttrDict(p, s)
	p.Expect(":")
	lhs := p.Type()
	p.Expect(",")
	rhs := p.Type()
	switch {
	case len(operands) < 2:
		p.Failf(s.Loc, "expected at least 2 operands")
	case !isVector(lhs):
		p.Failf(s.Loc, "expected vector type for operand #1")
	}
	s.Types = append(s.Types, outerProductType(p.Context(), lhs.(*ir.VectorType), rhs))
	s.AddGroups(format.Resolve(p, s.Loc, operands[:2], []ir.Type{lhs, rhs}), format.ResolveAs(p, operands[2:], s.Types[0]))
}

func printOuterProduct(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Values(op.Operands())
	if op.Named("acc") != nil {
		p.Attrs("", op.Attrs())
	} else { // with nothing to combine, the kind has no meaning
		p.Attrs("", op.Discardable().Entries)
	}
	p.Text(" : ")
	p.Types(ir.TypesOf(op.Operands()[:2]))
}

func verifyOuterProduct(op *ir.Operation) error {
	lhs, rhs, acc, result := typeOf(op.Operand(0)), typeOf(op.Operand(1)), op.Named("acc"), typeOf(op.Result(0))
	switch {
	case lhs.Rank() != 1:
		return op.Errorf("expected 1-d vector for operand #1")
	case rhs != nil && rhs.Rank() != 1:
		return op.Errorf("expected 1-d vector for operand #2")
	case rhs != nil && result.Rank() != 2:
		return op.Errorf("expected 2-d vector result")
	case rhs == nil && result.Rank() != 1:
		return op.Errorf("expected 1-d vector result")
	case lhs.Dims[0] != result.Dims[0]:
		return op.Errorf("expected #1 operand dim to match result dim #1")
	case rhs != nil && rhs.Dims[0] != result.Dims[1]:
		return op.Errorf("expected #2 operand dim to match result dim #2")
	case rhs != nil && isScalable(lhs) && !isScalable(rhs):
		return op.Errorf("expected either both or only #2 operand dim to be scalable")
	case acc != nil && acc.Type() != result:
		return op.Errorf("expected operand #3 of same type as result type")
	case !canCombine(op, result.Elem):
		return op.Errorf("unsupported outerproduct type")
	}
	return nil
}
