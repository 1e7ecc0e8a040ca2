package arith

import (
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// FastMathAttr is the name of the attribute that holds fast-math flags.
const FastMathAttr = "arith.fastmath"

// The bits of #arith.fastmath.
const (
	Reassociation = 1 << iota
	NoNaNs
	noInfinities
	NoSignedZeros
	allowReciprocal
	AllowContraction
	ApproximateFunctions
)

func fastMathDef() *ir.EntityDef {
	flags := bitEnum("FastMathFlags", ",", "reassoc nnan ninf nsz arcp contract afn")
	flags.Cases = append(flags.Cases, ir.EnumCase{Symbol: "fast", Keyword: "fast", Value: 2*ApproximateFunctions - 1})
	return format.EnumDef(ir.EntityDef{Name: FastMathAttr, Record: "Arith_FastMathAttr", Class: "FastMathFlagsAttr", Enum: flags})
}

// FastMathFormat is the part of an assembly format that spells fast-math flags.
const FastMathFormat = " (`fastmath` `` $fastmath^)?"

// FastMath declares an op's fast-math flags, given the definition of #arith.fastmath.
func FastMath(c *ir.Context, def *ir.EntityDef) ir.AttrDef {
	return constraint.Defaulted("fastmath", constraint.DefinedAttr(def, "Floating point fast math flags"), c.EnumAttr(def, 0))
}

// enumOf returns the value of one of op's enum attributes, or 0 if that is absent.
func enumOf(op *ir.Operation, name string) uint64 {
	value, _ := ir.EnumValue(op.Attr(name))
	return value
}

// HasFastMath reports whether op has all of some fast-math flags.
func HasFastMath(op *ir.Operation, flags uint64) bool { return enumOf(op, "fastmath")&flags == flags }

func cmpIPredicateAttr(c *ir.Context) constraint.Attr {
	return listedAttr(c, "Arith_CmpIPredicateAttr", format.CountingEnum("CmpIPredicate", 64, PredicateKeywords))
}

func cmpFPredicateAttr(c *ir.Context) constraint.Attr {
	enum := format.CountingEnum("CmpFPredicate", 64, "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
	for i := range enum.Cases {
		enum.Cases[i].Symbol = strings.ToUpper(enum.Cases[i].Keyword)
	}
	enum.Cases[0].Symbol, enum.Cases[len(enum.Cases)-1].Symbol = "AlwaysFalse", "AlwaysTrue"
	return listedAttr(c, "Arith_CmpFPredicateAttr", enum)
}

func roundingModeAttr(c *ir.Context) constraint.Attr {
	enum := format.CountingEnum("RoundingMode", 32, "to_nearest_even downward upward toward_zero to_nearest_away")
	return constraint.IntEnumAttr(c, "Arith_RoundingModeAttr", "Floating point rounding mode", enum)
}

// AtomicRMWKindAttr returns the kinds of atomic read-modify-write, which ops of other dialects take.
func AtomicRMWKindAttr(c *ir.Context) constraint.Attr {
	const kinds = "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori"
	return listedAttr(c, "AtomicRMWKindAttr", format.CountingEnum("AtomicRMWKind", 64, kinds))
}

// listedAttr is the constraint of an enum that has no summary but the list of its values.
func listedAttr(c *ir.Context, record string, enum *ir.Enum) constraint.Attr {
	values := make([]string, len(enum.Cases))
	for i := range values {
		values[i] = strconv.Itoa(i)
	}
	return constraint.IntEnumAttr(c, record, "allowed 64-bit signless integer cases: "+strings.Join(values, ", "), enum)
}

// bitEnum gives each keyword a bit, and calls the empty set "none".
func bitEnum(name, separator, keywords string) *ir.Enum {
	enum := format.CountingEnum(name, 32, "none "+keywords)
	enum.Separator, enum.PreferGroups = separator, true
	for i := range enum.Cases {
		enum.Cases[i].Value = 1 << i >> 1
	}
	return enum
}
