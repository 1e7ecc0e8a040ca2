// Package math defines the math dialect: mathematical functions of scalars,
// vectors and tensors.
package math

import (
	"github.com/pdl-opt/pdl-opt/internal/base/libm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "math"

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	integers, floats := arith.IntegerLike(), arith.FloatLike()
	fastMath := constraint.Attrs(arith.FastMath(c, c.Dialect(arith.Name).Attr(arith.FastMathAttr)))
	hasFastMath := ir.Interfaces{interfaces.ArithFastMath}
	groups := func(t constraint.Type, names ...string) (list []ir.Group) {
		for _, name := range names {
			list = append(list, constraint.One(name, t))
		}
		return list
	}
	const traits = ir.Pure | ir.Elementwise

	// Operands are declared by their names and the format that spells them.
	type operands struct {
		format string
		names  []string
	}
	var (
		unary   = operands{"$operand", []string{"operand"}}
		binary  = operands{"$lhs `,` $rhs", []string{"lhs", "rhs"}}
		ternary = operands{"$a `,` $b `,` $c", []string{"a", "b", "c"}}
		clamped = operands{"$value `to` ` ` `[` $min `,` $max `]`", []string{"value", "min", "max"}}
	)
	integer := func(name, record string, in operands, fold folder) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: groups(integers, in.names...), Results: groups(integers, "result"),
			Traits: traits | ir.SameOperandsAndResultType,
			Format: in.format + " attr-dict `:` type($result)", Fold: fold,
		}
	}
	float := func(name, record string, in operands, fold folder) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: groups(floats, in.names...), Attrs: fastMath, Results: groups(floats, "result"),
			Interfaces: hasFastMath,
			Traits:     traits | ir.SameOperandsAndResultType,
			Format:     in.format + arith.FastMathFormat + " attr-dict `:` type($result)", Fold: fold,
		}
	}
	classify := func(name, record string, test func(number.Float) bool) *ir.OpDef {
		return &ir.OpDef{
			Name: name, Record: record,
			Operands: groups(floats, "operand"), Attrs: fastMath, Results: groups(arith.BoolLike(c), "result"),
			Interfaces: hasFastMath,
			Traits:     traits, Rules: []ir.TypeRule{arith.BoolResult(c, "operand")},
			Format: "$operand attr-dict `:` type($operand)", Fold: foldClassification(test),
		}
	}

	return &ir.Dialect{DependsOn: []string{arith.Name}, Materialize: arith.Materialize, Ops: []*ir.OpDef{
		means(magnitude, integer("math.absi", "Math_AbsIOp", unary, foldExactly(number.Int.Abs))),
		means(leadingZeros, integer("math.ctlz", "Math_CountLeadingZerosOp", unary, foldCount(number.Int.LeadingZeros))),
		means(trailingZeros, integer("math.cttz", "Math_CountTrailingZerosOp", unary, foldCount(number.Int.TrailingZeros))),
		means(population, integer("math.ctpop", "Math_CtPopOp", unary, foldCount(number.Int.PopCount))),
		integer("math.ipowi", "Math_IPowIOp", binary, foldIPowI),

		means(floatMagnitude, float("math.absf", "Math_AbsFOp", unary, foldExactly(number.Float.Abs))),
		means(copySign, float("math.copysign", "Math_CopySignOp", binary, foldCopySign)),
		means(rounding(number.TowardPositive), float("math.ceil", "Math_CeilOp", unary, foldRounding(number.TowardPositive))),
		means(rounding(number.TowardNegative), float("math.floor", "Math_FloorOp", unary, foldRounding(number.TowardNegative))),
		means(rounding(number.NearestEven), float("math.roundeven", "Math_RoundEvenOp", unary, foldRounding(number.NearestEven))),
		means(rounding(number.NearestAway), float("math.round", "Math_RoundOp", unary, foldCall(libm.Round, nil))),
		means(rounding(number.TowardZero), float("math.trunc", "Math_TruncOp", unary, foldCall(libm.Trunc, nil))),
		float("math.clampf", "Math_ClampFOp", clamped, nil),
		means(fusedMultiplyAdd, float("math.fma", "Math_FmaOp", ternary, nil)),

		float("math.sqrt", "Math_SqrtOp", unary, foldCall(libm.Sqrt, number.Float.IsNegative)),
		float("math.rsqrt", "Math_RsqrtOp", unary, nil),
		float("math.cbrt", "Math_CbrtOp", unary, nil),
		float("math.powf", "Math_PowFOp", binary, foldPowF),
		float("math.exp", "Math_ExpOp", unary, foldCall(libm.Exp, nil)),
		float("math.exp2", "Math_Exp2Op", unary, foldCall(libm.Exp2, nil)),
		float("math.expm1", "Math_ExpM1Op", unary, foldCall(libm.Expm1, nil)),
		float("math.log", "Math_LogOp", unary, foldCall(libm.Log, number.Float.IsNegative)),
		float("math.log2", "Math_Log2Op", unary, foldCall(libm.Log2, number.Float.IsNegative)),
		float("math.log10", "Math_Log10Op", unary, foldCall(libm.Log10, number.Float.IsNegative)),
		float("math.log1p", "Math_Log1pOp", unary, foldCall(libm.Log1p, successorIsNegative)),
		float("math.erf", "Math_ErfOp", unary, foldCall(libm.Erf, nil)),
		float("math.erfc", "Math_ErfcOp", unary, foldCall(libm.Erfc, nil)),

		float("math.sin", "Math_SinOp", unary, foldCall(libm.Sin, nil)),
		float("math.cos", "Math_CosOp", unary, foldCall(libm.Cos, nil)),
		float("math.tan", "Math_TanOp", unary, foldCall(libm.Tan, nil)),
		float("math.asin", "Math_AsinOp", unary, foldCall(libm.Asin, nil)),
		float("math.acos", "Math_AcosOp", unary, foldCall(libm.Acos, nil)),
		float("math.atan", "Math_AtanOp", unary, foldCall(libm.Atan, nil)),
		float("math.atan2", "Math_Atan2Op", binary, foldAtan2),
		float("math.sinh", "Math_SinhOp", unary, foldCall(libm.Sinh, nil)),
		float("math.cosh", "Math_CoshOp", unary, foldCall(libm.Cosh, nil)),
		float("math.tanh", "Math_TanhOp", unary, foldCall(libm.Tanh, nil)),
		float("math.asinh", "Math_AsinhOp", unary, foldCall(libm.Asinh, nil)),
		float("math.acosh", "Math_AcoshOp", unary, foldCall(libm.Acosh, nil)),
		float("math.atanh", "Math_AtanhOp", unary, foldCall(libm.Atanh, nil)),

		means(class(term.Floats.IsFinite), classify("math.isfinite", "Math_IsFiniteOp", number.Float.IsFinite)),
		means(class(term.Floats.IsInf), classify("math.isinf", "Math_IsInfOp", number.Float.IsInf)),
		means(class(term.Floats.IsNaN), classify("math.isnan", "Math_IsNaNOp", number.Float.IsNaN)),
		means(class(term.Floats.IsNormal), classify("math.isnormal", "Math_IsNormalOp", number.Float.IsNormal)),
		{
			Name: "math.sincos", Record: "Math_SincosOp",
			Operands: groups(floats, "operand"), Attrs: fastMath, Results: groups(floats, "sin", "cos"),
			Interfaces: hasFastMath,
			Traits:     traits | ir.SameOperandsAndResultShape,
			Rules:      []ir.TypeRule{constraint.AllTypesMatch("operand", "sin", "cos")},
			Format:     unary.format + arith.FastMathFormat + " attr-dict `:` type($operand)", ResultName: constraint.DeclaredName,
		},
		{
			Name: "math.fpowi", Record: "Math_FPowIOp",
			Operands: constraint.Groups(constraint.One("lhs", floats), constraint.One("rhs", integers)),
			Attrs:    fastMath, Results: groups(floats, "result"),
			Interfaces: hasFastMath,
			Traits:     traits | ir.SameOperandsAndResultShape,
			Rules:      []ir.TypeRule{constraint.AllTypesMatch("lhs", "result")},
			Format:     binary.format + arith.FastMathFormat + " attr-dict `:` type($lhs) `,` type($rhs)",
		},
	}}
}
