// Package arith defines the arith dialect: integer and float arithmetic on
// scalars, vectors and tensors, with its folds and canonicalization patterns.
package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "arith"

// The names of the ops that folds and patterns look for or create.
const (
	Constant    = "arith.constant"
	AddI        = "arith.addi"
	SubI        = "arith.subi"
	MulI        = "arith.muli"
	AndI        = "arith.andi"
	OrI         = "arith.ori"
	XOrI        = "arith.xori"
	ShRUI       = "arith.shrui"
	ShRSI       = "arith.shrsi"
	MaxSI       = "arith.maxsi"
	MinSI       = "arith.minsi"
	MaxUI       = "arith.maxui"
	MinUI       = "arith.minui"
	AddF        = "arith.addf"
	MulF        = "arith.mulf"
	MaximumF    = "arith.maximumf"
	MinimumF    = "arith.minimumf"
	MaxNumF     = "arith.maxnumf"
	MinNumF     = "arith.minnumf"
	NegF        = "arith.negf"
	ExtUI       = "arith.extui"
	ExtSI       = "arith.extsi"
	ExtF        = "arith.extf"
	TruncI      = "arith.trunci"
	TruncF      = "arith.truncf"
	UIToFP      = "arith.uitofp"
	SIToFP      = "arith.sitofp"
	IndexCast   = "arith.index_cast"
	IndexCastUI = "arith.index_castui"
	Bitcast     = "arith.bitcast"
	CmpI        = "arith.cmpi"
	Select      = "arith.select"

	addUIExtended = "arith.addui_extended"
	mulSIExtended = "arith.mulsi_extended"
	mulUIExtended = "arith.mului_extended"
	divF          = "arith.divf"
	cmpF          = "arith.cmpf"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	k := newClasses(c)
	const (
		pure        = ir.Pure
		commutative = ir.Pure | ir.Commutative
		mayTrap     = ir.NoMemoryEffect
	)
	ops := []*ir.OpDef{
		k.constant(),

		k.wrapping(AddI, "Arith_AddIOp", commutative, foldAddI, Sum),
		k.wrapping(SubI, "Arith_SubIOp", pure, foldSubI, Difference),
		named(k.wrapping(MulI, "Arith_MulIOp", commutative, foldMulI, Product), productName),
		k.wrapping("arith.shli", "Arith_ShLIOp", pure, foldShift(number.Int.Shl), ShiftLeft),
		k.exact(ShRUI, "Arith_ShRUIOp", pure, foldShift(number.Int.LShr), ShiftRight(unsigned)),
		k.exact(ShRSI, "Arith_ShRSIOp", pure, foldShift(number.Int.AShr), ShiftRight(signed)),
		k.exact("arith.divui", "Arith_DivUIOp", mayTrap, foldDiv(unsigned, divUI), Quotient(unsigned, number.TowardZero)),
		k.exact("arith.divsi", "Arith_DivSIOp", mayTrap, foldDiv(signed, divSI), Quotient(signed, number.TowardZero)),
		k.integer("arith.ceildivui", "Arith_CeilDivUIOp", mayTrap, foldCeilDiv(ceilDivUI), Quotient(unsigned, number.TowardPositive)),
		k.integer("arith.ceildivsi", "Arith_CeilDivSIOp", mayTrap, foldCeilDiv(ceilDivSI), Quotient(signed, number.TowardPositive)),
		k.integer("arith.floordivsi", "Arith_FloorDivSIOp", mayTrap, foldFloorDivSI, Quotient(signed, number.TowardNegative)),
		k.integer("arith.remui", "Arith_RemUIOp", mayTrap, foldRem(number.Int.URem), Remainder(unsigned)),
		k.integer("arith.remsi", "Arith_RemSIOp", mayTrap, foldRem(number.Int.SRem), Remainder(signed)),
		k.integer(AndI, "Arith_AndIOp", commutative|ir.Idempotent, foldAndI, BitwiseAnd),
		k.integer(OrI, "Arith_OrIOp", commutative|ir.Idempotent, foldOrI, BitwiseOr),
		k.integer(XOrI, "Arith_XOrIOp", commutative, foldXOrI, BitwiseXor),
		k.integer(MaxSI, "Arith_MaxSIOp", commutative, foldExtremeI(number.Int.SMax, number.Int.IsMaxSigned, number.Int.IsMinSigned), Extreme(SGT)),
		k.integer(MinSI, "Arith_MinSIOp", commutative, foldExtremeI(number.Int.SMin, number.Int.IsMinSigned, number.Int.IsMaxSigned), Extreme(SLT)),
		k.integer(MaxUI, "Arith_MaxUIOp", commutative, foldExtremeI(number.Int.UMax, number.Int.IsAllOnes, number.Int.IsZero), Extreme(UGT)),
		k.integer(MinUI, "Arith_MinUIOp", commutative, foldExtremeI(number.Int.UMin, number.Int.IsZero, number.Int.IsAllOnes), Extreme(ULT)),

		k.addExtended(addUIExtended, "Arith_AddUIExtendedOp", foldAddUIExtended, sumAndCarry),
		k.mulExtended(mulSIExtended, "Arith_MulSIExtendedOp", foldMulSIExtended, fullProduct(signed)),
		k.mulExtended(mulUIExtended, "Arith_MulUIExtendedOp", foldMulUIExtended, fullProduct(unsigned)),

		k.floatUnary(NegF, "Arith_NegFOp", foldNegF, floatNegation),
		k.float(AddF, "Arith_AddFOp", commutative, foldFloat(number.Float.Add, number.Float.IsNegZero), floatSum),
		k.float("arith.subf", "Arith_SubFOp", pure, foldFloat(number.Float.Sub, number.Float.IsPosZero), floatDifference),
		k.float(MulF, "Arith_MulFOp", commutative, foldMulF, floatProduct),
		k.float(divF, "Arith_DivFOp", pure, foldFloat(number.Float.Div, isFloatOne), floatQuotient),
		k.float("arith.remf", "Arith_RemFOp", pure, foldRemF, floatRemainder),
		k.float(MaximumF, "Arith_MaximumFOp", commutative, foldExtremeF(number.Float.Maximum, isNegInf), floatExtreme(number.Greater)),
		k.float(MinimumF, "Arith_MinimumFOp", commutative, foldExtremeF(number.Float.Minimum, isPosInf), floatExtreme(number.Less)),
		k.float(MaxNumF, "Arith_MaxNumFOp", commutative, foldExtremeF(number.Float.MaxNum, number.Float.IsNaN), extremeNumber(number.Greater)),
		k.float(MinNumF, "Arith_MinNumFOp", commutative, foldExtremeF(number.Float.MinNum, number.Float.IsNaN), extremeNumber(number.Less)),

		k.cast(ExtUI, "Arith_ExtUIOp", k.fixed, k.fixed, widens, foldExt(number.Int.ZExt), Resize(unsigned)),
		k.cast(ExtSI, "Arith_ExtSIOp", k.fixed, k.fixed, widens, foldExt(number.Int.SExt), Resize(signed)),
		k.cast(TruncI, "Arith_TruncIOp", k.fixed, k.fixed, narrows, foldTruncI, truncation, k.overflow),
		k.cast(ExtF, "Arith_ExtFOp", k.floats, k.floats, widens, foldExtF, floatConversion, k.maybeFastMath),
		k.cast(TruncF, "Arith_TruncFOp", k.floats, k.floats, narrows, foldTruncF, floatConversion, k.rounding, k.maybeFastMath),
		k.cast(UIToFP, "Arith_UIToFPOp", k.fixed, k.floats, nil, foldIntToFloat(unsigned), intToFloat(unsigned)),
		k.cast(SIToFP, "Arith_SIToFPOp", k.fixed, k.floats, nil, foldIntToFloat(signed), intToFloat(signed)),
		k.cast("arith.fptoui", "Arith_FPToUIOp", k.floats, k.fixed, nil, foldFloatToInt(unsigned), floatToInt(unsigned)),
		k.cast("arith.fptosi", "Arith_FPToSIOp", k.floats, k.fixed, nil, foldFloatToInt(signed), floatToInt(signed)),
		k.cast(IndexCast, "Arith_IndexCastOp", k.indexable, k.indexable, CrossesIndex, foldResize(number.Int.SExt), Resize(signed)),
		k.cast(IndexCastUI, "Arith_IndexCastUIOp", k.indexable, k.indexable, CrossesIndex, foldResize(number.Int.ZExt), Resize(unsigned)),
		k.cast(Bitcast, "Arith_BitcastOp", k.bitwise, k.bitwise, keepsWidth, foldBitcast, sameBits),
		k.scalingCast("arith.scaling_extf", "Arith_ScalingExtFOp", widens, k.maybeFastMath),
		k.scalingCast("arith.scaling_truncf", "Arith_ScalingTruncFOp", narrows, k.rounding, k.maybeFastMath),

		k.compare(CmpI, "Arith_CmpIOp", cmpIPredicateAttr(c), k.integers, foldCmpI, Comparison(PredicateOf)),
		k.compare(cmpF, "Arith_CmpFOp", cmpFPredicateAttr(c), k.floats, foldCmpF, floatComparison, k.fastMath),
		{
			Name: Select, Record: "SelectOp",
			Operands: constraint.Groups(
				constraint.One("condition", BoolLike(c)),
				constraint.One("true_value", constraint.AnyType()),
				constraint.One("false_value", constraint.AnyType())),
			Results:    constraint.Groups(constraint.One("result", constraint.AnyType())),
			Traits:     ir.Pure | ir.Elementwise,
			Interfaces: ir.Interfaces{interfaces.SelectLike, interfaces.Meaning{Of: selection}},
			Rules: []ir.TypeRule{
				constraint.AllTypesMatch("true_value", "false_value", "result"),
				{Summary: "condition is signless i1 or has matching shape", Holds: conditionFits},
			},
			Parse: parseSelect, Print: printSelect, Verify: verifySelect, Fold: foldSelect,
		},
	}
	addPatterns(ops)
	heedNarrowIndex(ops)
	return &ir.Dialect{
		Ops:         ops,
		Attrs:       []*ir.EntityDef{k.fastMath.Constraint.Def, k.overflow.Constraint.Def},
		Materialize: Materialize,
	}
}
