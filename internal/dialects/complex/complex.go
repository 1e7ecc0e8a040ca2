// Package complex defines the complex dialect: arithmetic on complex numbers, with
// its folds and canonicalization patterns.
package complex

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/rewrite"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "complex"

// The ops that others refer to.
const (
	Add      = "complex.add"
	Bitcast  = "complex.bitcast"
	Conj     = "complex.conj"
	Constant = "complex.constant" // its "value" is an array of the two parts
	Create   = "complex.create"
	Div      = "complex.div"
	Exp      = "complex.exp"
	Im       = "complex.im"
	Log      = "complex.log"
	Mul      = "complex.mul"
	Neg      = "complex.neg"
	Re       = "complex.re"
	Sub      = "complex.sub"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	anyComplex := constraint.NewType("AnyComplex", "complex-type", isComplex)
	anyComplex.Class, anyComplex.ClassName = isComplex, "builtin.complex"
	floats, numbers := constraint.AnyFloat(), constraint.Named("", "complex type with floating-point elements", anyComplex)
	numbers.Allows = func(t ir.Type) bool { return isComplex(t) && floats.Allows(partType(t)) }

	one := func(name string, t constraint.Type) []ir.Group { return constraint.Groups(constraint.One(name, t)) }
	pair := constraint.Groups(constraint.One("lhs", numbers), constraint.One("rhs", numbers))
	isPart := func(what, name string) ir.TypeRule {
		return constraint.TypesMatchWith("complex element type matches "+what+" type", "complex", name, partType)
	}
	fastMath := arith.FastMath(c, c.Dialect(arith.Name).Attr(arith.FastMathAttr))
	hasFastMath := ir.Interfaces{interfaces.ArithFastMath}
	const traits = ir.Pure | ir.Elementwise

	unary := func(name, record string, fold folder) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: one("complex", numbers), Attrs: constraint.Attrs(fastMath), Results: one("result", numbers),
			Traits: traits | ir.SameOperandsAndResultType, Interfaces: hasFastMath,
			Format: "$complex" + arith.FastMathFormat + " attr-dict `:` type($complex)", Fold: fold,
		}
	}
	binary := func(name, record string, fold folder) *ir.OpDef {
		def := unary(name, record, fold)
		def.Operands, def.Format = pair, "$lhs `,` $rhs"+arith.FastMathFormat+" attr-dict `:` type($result)"
		return def
	}
	toFloat := func(name, record, result string) *ir.OpDef {
		def := unary(name, record, nil)
		def.Results, def.Traits, def.Rules = one(result, floats), traits, []ir.TypeRule{isPart("result", result)}
		return def
	}
	part := func(name, record, result string, i int, pattern string) *ir.OpDef {
		def := toFloat(name, record, result)
		def.Fold, def.Canonicalize = foldPart(i), rewrite.Only(pattern, negatePart(i))
		return def
	}
	compare := func(name, record string) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: pair, Results: one("result", constraint.Int(c, 1)),
			Traits: traits, Rules: []ir.TypeRule{constraint.AllTypesMatch("lhs", "rhs")},
			Format: "$lhs `,` $rhs attr-dict `:` type($lhs)",
		}
	}

	ops := []*ir.OpDef{
		binary(Add, "AddOp", foldAdd),
		binary(Sub, "SubOp", foldSub),
		binary(Mul, "MulOp", foldScaleByOne),
		binary(Div, "DivOp", foldScaleByOne),
		binary("complex.atan2", "Atan2Op", nil),
		binary("complex.pow", "PowOp", nil),

		unary(Neg, "NegOp", foldRepeated),
		unary(Conj, "ConjOp", foldRepeated),
		unary(Exp, "ExpOp", foldExp),
		unary(Log, "LogOp", foldLog),
		unary("complex.expm1", "Expm1Op", nil),
		unary("complex.log1p", "Log1pOp", nil),
		unary("complex.sqrt", "SqrtOp", nil),
		unary("complex.rsqrt", "RsqrtOp", nil),
		unary("complex.sign", "SignOp", nil),
		unary("complex.sin", "SinOp", nil),
		unary("complex.cos", "CosOp", nil),
		unary("complex.tan", "TanOp", nil),
		unary("complex.tanh", "TanhOp", nil),

		part(Re, "ReOp", "real", 0, "FoldComponentNeg<mlir::complex::ReOp, 0>"),
		part(Im, "ImOp", "imaginary", 1, "FoldComponentNeg<mlir::complex::ImOp, 1>"),
		toFloat("complex.abs", "AbsOp", "result"),
		toFloat("complex.angle", "AngleOp", "result"),

		compare("complex.eq", "EqualOp"),
		compare("complex.neq", "NotEqualOp"),
		{
			Name: "complex.powi", Record: "PowiOp",
			Operands: constraint.Groups(pair[0], constraint.One("rhs", constraint.AnySignlessInteger())),
			Attrs:    constraint.Attrs(constraint.Maybe(fastMath.Name, fastMath.Constraint)), Results: one("result", numbers),
			Traits: traits | ir.SameOperandsAndResultShape, Interfaces: hasFastMath,
			Rules:  []ir.TypeRule{constraint.AllTypesMatch("lhs", "result")},
			Format: "$lhs `,` $rhs" + arith.FastMathFormat + " attr-dict `:` type($result) `,` type($rhs)",
		},
		{
			Name: Create, Record: "CreateOp",
			Operands: constraint.Groups(constraint.One("real", floats), constraint.One("imaginary", floats)), Results: one("complex", numbers),
			Traits: ir.Pure,
			Rules:  []ir.TypeRule{constraint.AllTypesMatch("real", "imaginary"), isPart("real operand", "real"), isPart("imaginary operand", "imaginary")},
			Format: "$real `,` $imaginary attr-dict `:` type($complex)", Fold: foldCreate,
		},
		{
			Name: Constant, Record: "ConstantOp", ResultName: shaped.Named("cst"),
			Attrs: constraint.Attrs(constraint.Required("value", constraint.ArrayAttr())), Results: one("complex", anyComplex),
			Traits: ir.ConstantLike | ir.Pure,
			Format: "$value attr-dict `:` type($complex)",
			Verify: verifyConstant, Fold: constraint.FoldToValue,
		},
		{
			Name: Bitcast, Record: "BitcastOp",
			Operands: one("operand", constraint.AnyType()), Results: one("result", constraint.AnyType()),
			Traits: ir.Pure,
			Format: "$operand attr-dict `:` type($operand) `to` type($result)",
			Verify: verifyBitcast, Fold: shaped.FoldSameType, Canonicalize: bitcastPatterns,
		},
	}
	return &ir.Dialect{DependsOn: []string{arith.Name}, Ops: ops, Attrs: []*ir.EntityDef{numberDef(c)}, Materialize: materialize}
}

func isComplex(t ir.Type) bool { return ir.Is[*ir.ComplexType](t) }

// partType returns the type of the two parts of a complex type, and any other type itself.
func partType(t ir.Type) ir.Type {
	if complex, ok := t.(*ir.ComplexType); ok {
		return complex.Elem
	}
	return t
}
