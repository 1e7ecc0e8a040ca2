// Package index defines the index dialect: arithmetic on integers as wide as the
// target's pointers. Since that width is not known, a constant is folded only
// if the result is right for both 32 and 64 bits.
package index

import (
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "index"

const (
	constant     = "index.constant"
	boolConstant = "index.bool.constant"
	sub          = "index.sub"
	maxS         = "index.maxs"
	maxU         = "index.maxu"
	minS         = "index.mins"
	minU         = "index.minu"
	cmp          = "index.cmp"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	var (
		operands   = constraint.Groups(constraint.One("lhs", constraint.Index(c)), constraint.One("rhs", constraint.Index(c)))
		anIndex    = constraint.Groups(constraint.One("result", constraint.Index(c)))
		aBool      = constraint.Groups(constraint.One("result", constraint.Int(c, 1)))
		anyInteger = constraint.AnyOf(constraint.AnyInteger(), constraint.Index(c))
		predicate  = predicateDef()
	)
	binary := func(name, record string, traits ir.Trait, means meaning, o operation) *ir.OpDef {
		def := &ir.OpDef{
			Name: name, Record: record, Operands: operands, Results: anIndex, Traits: traits,
			Format: "$lhs `,` $rhs attr-dict", Fold: o.fold, Interfaces: meaningOf(means),
		}
		if traits&ir.Commutative != 0 { // all of which are associative too
			def.Canonicalize = rewrite.Only(def.Record+"::canonicalize", o.reassociate)
		}
		return def
	}
	cast := func(name, record string, means meaning, extend func(number.Int, int) number.Int) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: constraint.Groups(constraint.One("input", anyInteger)),
			Results:  constraint.Groups(constraint.One("output", anyInteger)),
			Traits:   ir.Pure | ir.CastLike,
			Format:   "$input attr-dict `:` type($input) `to` type($output)",
			Verify:   arith.VerifyCast(arith.CrossesIndex), Fold: foldCast(extend), Interfaces: meaningOf(means),
		}
	}
	literal := func(name, record string, value constraint.Attr, results []ir.Group) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Attrs: constraint.Attrs(constraint.Required("value", value)), Results: results,
			Traits: ir.ConstantLike | ir.Pure,
			Format: "attr-dict $value", ResultName: constantName, Fold: constraint.FoldToValue,
		}
	}
	compare := &ir.OpDef{
		Name: cmp, Record: "Index_CmpOp",
		Attrs:    constraint.Attrs(constraint.Required("pred", constraint.DefinedAttr(predicate, "index comparison predicate kind"))),
		Operands: operands, Arguments: []string{"pred", "lhs", "rhs"}, Results: aBool,
		Traits: ir.Pure,
		Format: "`` $pred `(` $lhs `,` $rhs `)` attr-dict", Fold: foldCmp, Interfaces: meaningOf(arith.Comparison(predicateOf)),
	}
	compare.Canonicalize = rewrite.Only(compare.Record+"::canonicalize", compareDifference)

	const (
		pure        = ir.Pure
		commutative = ir.Pure | ir.Commutative
		mayTrap     = ir.NoMemoryEffect

		signed, unsigned = true, false
	)
	ceilDivS := binary("index.ceildivs", "Index_CeilDivSOp", mayTrap, arith.Quotient(signed, number.TowardPositive), operation{})
	ceilDivS.Fold = foldCeilDivS
	return &ir.Dialect{
		Attrs: []*ir.EntityDef{predicate},
		Ops: []*ir.OpDef{
			binary("index.add", "Index_AddOp", commutative, arith.Sum, operation{compute: number.Int.Add, identity: number.Int.IsZero}),
			binary(sub, "Index_SubOp", pure, arith.Difference, operation{compute: number.Int.Sub, identity: number.Int.IsZero}),
			binary("index.mul", "Index_MulOp", commutative, arith.Product, operation{compute: number.Int.Mul, identity: number.Int.IsOne, absorbing: number.Int.IsZero}),
			binary("index.divs", "Index_DivSOp", mayTrap, arith.Quotient(signed, number.TowardZero), operation{compute: number.Int.SDiv, undefined: number.Int.IsZero}),
			binary("index.divu", "Index_DivUOp", mayTrap, arith.Quotient(unsigned, number.TowardZero), operation{compute: number.Int.UDiv, undefined: number.Int.IsZero}),
			ceilDivS,
			binary("index.ceildivu", "Index_CeilDivUOp", mayTrap, arith.Quotient(unsigned, number.TowardPositive), operation{compute: number.Int.UCeilDiv, undefined: number.Int.IsZero}),
			binary("index.floordivs", "Index_FloorDivSOp", mayTrap, arith.Quotient(signed, number.TowardNegative), operation{compute: number.Int.SFloorDiv, undefined: number.Int.IsZero}),
			binary("index.rems", "Index_RemSOp", mayTrap, arith.Remainder(signed), operation{compute: number.Int.SRem, undefined: number.Int.IsZero}),
			binary("index.remu", "Index_RemUOp", mayTrap, arith.Remainder(unsigned), operation{compute: number.Int.URem, undefined: number.Int.IsZero}),
			binary(maxS, "Index_MaxSOp", commutative, arith.Extreme(arith.SGT), operation{compute: number.Int.SMax}),
			binary(maxU, "Index_MaxUOp", commutative, arith.Extreme(arith.UGT), operation{compute: number.Int.UMax}),
			binary(minS, "Index_MinSOp", commutative, arith.Extreme(arith.SLT), operation{compute: number.Int.SMin}),
			binary(minU, "Index_MinUOp", commutative, arith.Extreme(arith.ULT), operation{compute: number.Int.UMin}),
			binary("index.shl", "Index_ShlOp", pure, arith.ShiftLeft, shift(number.Int.Shl)),
			binary("index.shrs", "Index_ShrSOp", pure, arith.ShiftRight(signed), shift(number.Int.AShr)),
			binary("index.shru", "Index_ShrUOp", pure, arith.ShiftRight(unsigned), shift(number.Int.LShr)),
			binary("index.and", "Index_AndOp", commutative, arith.BitwiseAnd, operation{compute: number.Int.And}),
			binary("index.or", "Index_OrOp", commutative, arith.BitwiseOr, operation{compute: number.Int.Or}),
			binary("index.xor", "Index_XOrOp", commutative, arith.BitwiseXor, operation{compute: number.Int.Xor}),
			cast("index.casts", "Index_CastSOp", arith.Resize(signed), number.Int.SExt),
			cast("index.castu", "Index_CastUOp", arith.Resize(unsigned), number.Int.ZExt),
			compare,
			literal(constant, "Index_ConstantOp", constraint.IndexAttr(c), anIndex),
			literal(boolConstant, "Index_BoolConstantOp", constraint.BoolAttr(c), aBool),
			{Name: "index.sizeof", Record: "Index_SizeOfOp", Results: anIndex, Traits: pure, Format: "attr-dict", Interfaces: meaningOf(widthOfIndex)},
		},
		Materialize: materialize,
	}
}

// A meaning is what an op computes. Most are those of arith, with no flags.
type meaning = func(*interfaces.Lane) []interfaces.Scalar

func meaningOf(means meaning) ir.Interfaces { return ir.Interfaces{interfaces.Meaning{Of: means}} }

func widthOfIndex(l *interfaces.Lane) []interfaces.Scalar {
	return l.Result(l.Int(l.IndexWidth, int64(l.IndexWidth)))
}

// predicateDef defines #index<cmp_predicate eq>.
func predicateDef() *ir.EntityDef {
	enum := format.CountingEnum("IndexCmpPredicate", 32, arith.PredicateKeywords)
	for i := range enum.Cases {
		enum.Cases[i].Symbol = strings.ToUpper(enum.Cases[i].Keyword)
	}
	return &ir.EntityDef{
		Name: "index.cmp_predicate", Record: "IndexCmpPredicateAttr", Class: "IndexCmpPredicateAttr",
		Params: []string{"value"}, Enum: enum,
		Parse: func(p ir.AsmParser) []ir.Attribute {
			c := p.Context()
			return []ir.Attribute{c.IntAttr(c.IntType(enum.Width), int64(format.ParseEnum(p, enum)))}
		},
		Print: func(p ir.AsmPrinter, params []ir.Attribute) {
			value, _ := ir.EnumValue(params[0])
			p.Text(" ")
			p.Text(enum.Cases[value].Keyword)
		},
	}
}

// constantName gives idx4 or true.
func constantName(result *ir.Value) string {
	n := result.Constant().(*ir.IntegerAttr)
	if ir.Is[*ir.IndexType](n.Type) {
		return "idx" + n.Value.String()
	}
	return strconv.FormatBool(!n.Value.IsZero())
}

// materialize has constants for index and i1 only, so a cast to another type stays.
func materialize(r *ir.Rewriter, value ir.Attribute, t ir.Type, loc ir.Location) *ir.Operation {
	name := constant
	if ir.IsSignless(t, 1) {
		name = boolConstant
	} else if !ir.Is[*ir.IndexType](t) {
		return nil
	}
	if n, ok := value.(*ir.IntegerAttr); !ok || n.Type != t {
		return nil
	}
	return r.Build(name, loc, []ir.Type{t}, nil, ir.NamedAttr{Name: "value", Value: value})
}
