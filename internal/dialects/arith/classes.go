package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A folder is the fold of an op of one result.
type folder = func(op *ir.Operation, constants []ir.Attribute) ir.Folded

// A multiFolder is the fold of an op of several results.
type multiFolder = func(op *ir.Operation, constants []ir.Attribute) ([]ir.Folded, bool)

// IntegerLike returns the signless integers, index, and vectors and tensors of them.
func IntegerLike() constraint.Type {
	return constraint.Like("SignlessIntegerOrIndexLike", "signless-integer-like", constraint.AnySignlessIntegerOrIndex())
}

// FloatLike returns the floats, and vectors and tensors of them. To be a float
// is an interface, which a type of an unknown dialect may have.
func FloatLike() constraint.Type {
	return constraint.Like("FloatLike", "floating-point-like", constraint.Type{Allows: mayBeFloat})
}

func mayBeFloat(t ir.Type) bool { return ir.Is[*ir.FloatType](t) || ir.Is[*ir.OpaqueType](t) }

// BoolLike returns i1, and vectors and tensors of it.
func BoolLike(c *ir.Context) constraint.Type {
	return constraint.Like("BoolLike", "bool-like", constraint.Int(c, 1))
}

// BoolResult says that "result" has an i1 for each element of the named operand.
func BoolResult(c *ir.Context, operand string) ir.TypeRule {
	return constraint.TypesMatchWith("result type has i1 element type and same shape as operands", operand, "result",
		func(t ir.Type) ir.Type { return c.WithElement(t, c.I1()) })
}

// A flag is an attribute that an op may spell after its operands.
type flag struct {
	ir.AttrDef
	format     string
	implements ir.Interface // that of the ops which have the flag, or nil
	weakens    bool         // it only adds poison, or results to choose from
}

// classes has the families of ops that ArithOps.td declares as classes, and the
// constraints that they share.
type classes struct {
	c *ir.Context

	integers, fixed, floats, indexable, bitwise constraint.Type

	overflow, isExact, fastMath, maybeFastMath, rounding flag
}

func newClasses(c *ir.Context) *classes {
	// elements is like constraint.Like, but admits ranked memrefs too.
	elements := func(record, summary string, allows func(ir.Type) bool) constraint.Type {
		return constraint.NewType(record, summary, func(t ir.Type) bool {
			memref, ok := t.(*ir.MemRefType)
			return !(ok && memref.Unranked) && allows(ir.ElementType(t))
		})
	}
	signless := constraint.AnySignlessInteger()
	overflow, fastMath := overflowDef(), FastMath(c, fastMathDef())
	return &classes{
		c:        c,
		integers: IntegerLike(),
		floats:   FloatLike(),
		fixed:    constraint.Like("SignlessFixedWidthIntegerLike", "signless-fixed-width-integer-like", signless),
		indexable: elements("IndexCastTypeConstraint", "signless-integer-like or memref of signless-integer",
			constraint.AnySignlessIntegerOrIndex().Allows),
		bitwise: elements("BitcastTypeConstraint", "signless-integer-or-float-like or memref of signless-integer or float",
			func(t ir.Type) bool { return signless.Allows(t) || mayBeFloat(t) }),

		overflow: flag{
			constraint.Defaulted(overflowFlags, constraint.DefinedAttr(overflow, "Integer overflow arith flags"), c.EnumAttr(overflow, 0)),
			" (`overflow` `` $overflowFlags^)?",
			interfaces.ArithIntegerOverflow, true,
		},
		isExact:       flag{constraint.Maybe("isExact", constraint.UnitAttr()), " (`exact` $isExact^)?", nil, true},
		fastMath:      flag{fastMath, FastMathFormat, interfaces.ArithFastMath, true},
		maybeFastMath: flag{constraint.Maybe("fastmath", fastMath.Constraint), FastMathFormat, interfaces.ArithFastMath, true},
		rounding:      flag{constraint.Maybe("roundingmode", roundingModeAttr(c)), " ($roundingmode^)?", interfaces.ArithRoundingMode, false},
	}
}

// complete gives def its flags, its meaning if that is not nil, and the format "head flags attr-dict : types".
func complete(def *ir.OpDef, means meaning, head string, flags []flag, types string) *ir.OpDef {
	m := interfaces.Meaning{Of: means}
	for _, f := range flags {
		if f.weakens {
			m.Flag = f.Name
		}
		def.Attrs = append(def.Attrs, f.AttrDef)
		head += f.format
		if f.implements != nil {
			def.Interfaces = append(def.Interfaces, f.implements)
		}
	}
	if means != nil {
		def.Interfaces = append(def.Interfaces, m)
	}
	def.Format = head + " attr-dict `:` " + types
	return def
}

func named(def *ir.OpDef, resultName func(*ir.Value) string) *ir.OpDef {
	def.ResultName = resultName
	return def
}

func pair(first, second string, t constraint.Type) []ir.Group {
	return constraint.Groups(constraint.One(first, t), constraint.One(second, t))
}

func (k *classes) constant() *ir.OpDef {
	return &ir.OpDef{
		Name: Constant, Record: "Arith_ConstantOp",
		Attrs:      constraint.Attrs(constraint.Required("value", constraint.TypedAttr())),
		Results:    constraint.Groups(constraint.One("result", constraint.AnyType())),
		Traits:     ir.ConstantLike | ir.Pure,
		Rules:      []ir.TypeRule{constraint.AllTypesMatch("value", "result")},
		Format:     "attr-dict $value",
		ResultName: constantName, Verify: verifyConstant, Fold: constraint.FoldToValue,
	}
}

func binary(name, record string, t constraint.Type, traits ir.Trait, fold folder, means meaning, flags ...flag) *ir.OpDef {
	return complete(&ir.OpDef{
		Name: name, Record: record,
		Operands: pair("lhs", "rhs", t),
		Results:  constraint.Groups(constraint.One("result", t)),
		Traits:   traits | ir.SameOperandsAndResultType | ir.Elementwise,
		Fold:     fold,
	}, means, "$lhs `,` $rhs", flags, "type($result)")
}

func (k *classes) integer(name, record string, traits ir.Trait, fold folder, means meaning) *ir.OpDef {
	return binary(name, record, k.integers, traits, fold, means)
}

func (k *classes) wrapping(name, record string, traits ir.Trait, fold folder, means meaning) *ir.OpDef {
	return binary(name, record, k.integers, traits, fold, means, k.overflow)
}

func (k *classes) exact(name, record string, traits ir.Trait, fold folder, means meaning) *ir.OpDef {
	return binary(name, record, k.integers, traits, fold, means, k.isExact)
}

func (k *classes) float(name, record string, traits ir.Trait, fold folder, means meaning) *ir.OpDef {
	return binary(name, record, k.floats, traits, fold, means, k.fastMath)
}

func (k *classes) floatUnary(name, record string, fold folder, means meaning) *ir.OpDef {
	return complete(&ir.OpDef{
		Name: name, Record: record,
		Operands: constraint.Groups(constraint.One("operand", k.floats)),
		Results:  constraint.Groups(constraint.One("result", k.floats)),
		Traits:   ir.Pure | ir.SameOperandsAndResultType | ir.Elementwise,
		Fold:     fold,
	}, means, "$operand", []flag{k.fastMath}, "type($result)")
}

func (k *classes) addExtended(name, record string, fold multiFolder, means meaning) *ir.OpDef {
	return &ir.OpDef{
		Name: name, Record: record,
		Operands:   pair("lhs", "rhs", k.integers),
		Results:    constraint.Groups(constraint.One("sum", k.integers), constraint.One("overflow", BoolLike(k.c))),
		Traits:     ir.Pure | ir.Commutative | ir.Elementwise,
		Rules:      []ir.TypeRule{constraint.AllTypesMatch("lhs", "rhs", "sum")},
		Format:     "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
		ResultName: constraint.DeclaredName, FoldAll: fold,
		Interfaces: ir.Interfaces{interfaces.Meaning{Of: means}},
	}
}

func (k *classes) mulExtended(name, record string, fold multiFolder, means meaning) *ir.OpDef {
	return &ir.OpDef{
		Name: name, Record: record,
		Operands:   pair("lhs", "rhs", k.integers),
		Results:    pair("low", "high", k.integers),
		Traits:     ir.Pure | ir.Commutative | ir.Elementwise,
		Rules:      []ir.TypeRule{constraint.AllTypesMatch("lhs", "rhs", "low", "high")},
		Format:     "$lhs `,` $rhs attr-dict `:` type($lhs)",
		ResultName: constraint.DeclaredName, FoldAll: fold,
		Interfaces: ir.Interfaces{interfaces.Meaning{Of: means}},
	}
}

func sameDimsRule() []ir.TypeRule {
	return []ir.TypeRule{{Summary: "input and output have the same tensor dimensions", Holds: sameTensorDims}}
}

// cast declares a conversion. allows, if not nil, says which element types it converts between.
func (k *classes) cast(name, record string, from, to constraint.Type, allows func(from, to ir.Type) bool, fold folder, means meaning, flags ...flag) *ir.OpDef {
	return complete(&ir.OpDef{
		Name: name, Record: record,
		Operands: constraint.Groups(constraint.One("in", from)),
		Results:  constraint.Groups(constraint.One("out", to)),
		Traits:   ir.Pure | ir.SameOperandsAndResultShape | ir.CastLike | ir.Elementwise,
		Rules:    sameDimsRule(),
		Verify:   VerifyCast(allows),
		Fold:     fold,
	}, means, "$in", flags, "type($in) `to` type($out)")
}

func (k *classes) scalingCast(name, record string, allows func(from, to ir.Type) bool, flags ...flag) *ir.OpDef {
	return complete(&ir.OpDef{
		Name: name, Record: record,
		Operands: pair("in", "scale", k.floats),
		Results:  constraint.Groups(constraint.One("out", k.floats)),
		Traits:   ir.Pure | ir.Elementwise,
		Rules:    sameDimsRule(),
		Verify:   VerifyCast(allows),
	}, nil, "$in `,` $scale", flags, "type($in) `,` type($scale) `to` type($out)")
}

func (k *classes) compare(name, record string, predicate constraint.Attr, t constraint.Type, fold folder, means meaning, flags ...flag) *ir.OpDef {
	arguments := []string{"predicate", "lhs", "rhs"}
	for _, f := range flags {
		arguments = append(arguments, f.Name)
	}
	return complete(&ir.OpDef{
		Name: name, Record: record,
		Attrs:     constraint.Attrs(constraint.Required("predicate", predicate)),
		Operands:  pair("lhs", "rhs", t),
		Arguments: arguments,
		Results:   constraint.Groups(constraint.One("result", BoolLike(k.c))),
		Traits:    ir.Pure | ir.SameTypeOperands | ir.Elementwise,
		Rules:     []ir.TypeRule{BoolResult(k.c, "lhs")},
		Fold:      fold,
	}, means, "$predicate `,` $lhs `,` $rhs", flags, "type($lhs)")
}
