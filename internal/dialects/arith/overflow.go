package arith

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

const overflowFlags = "overflowFlags"

// The bits of #arith.overflow.
const (
	noSignedWrap = 1 << iota
	noUnsignedWrap
)

func overflowDef() *ir.EntityDef {
	return format.EnumDef(ir.EntityDef{
		Name: "arith.overflow", Record: "Arith_IntegerOverflowAttr", Class: "IntegerOverflowFlagsAttr",
		Enum: bitEnum("IntegerOverflowFlags", ", ", "nsw nuw"),
	})
}

func overflowOf(op *ir.Operation) uint64 { return enumOf(op, overflowFlags) }

// overflowAttr returns flags as an attribute for an op like op.
func overflowAttr(op *ir.Operation, flags uint64) ir.NamedAttr {
	attr := copyAttr(op, overflowFlags)
	if flags != overflowOf(op) {
		attr.Value = op.Context().EnumAttr(attr.Value.(*ir.DialectAttr).Def, flags)
	}
	return attr
}

// NeverWraps reports whether op has the flag nsw, or if not isSigned, nuw.
func NeverWraps(op *ir.Operation, isSigned bool) bool {
	if isSigned {
		return overflowOf(op)&noSignedWrap != 0
	}
	return overflowOf(op)&noUnsignedWrap != 0
}

// A step is an addition, subtraction or multiplication of a value and a constant.
type step struct {
	form
	c     number.Int
	flags uint64
}

// narrow returns s, which is on index, as it is with 32 bits.
func (s step) narrow() step { return step{s.form, s.c.Trunc(NarrowIndex), s.flags} }

// apply returns the result for x, and those flags of s that make it poison.
func (s step) apply(x number.Int) (result number.Int, violated uint64) {
	var operands [2]number.Int
	operands[s.constant], operands[1-s.constant] = s.c, x
	asSigned, asUnsigned := number.Int.SAddOverflow, number.Int.UAddOverflow
	switch s.name {
	case SubI:
		asSigned, asUnsigned = number.Int.SSubOverflow, number.Int.USubOverflow
	case MulI:
		asSigned, asUnsigned = number.Int.SMulOverflow, number.Int.UMulOverflow
	}
	result, wraps := asSigned(operands[left], operands[right])
	if wraps {
		violated = noSignedWrap
	}
	if _, wraps = asUnsigned(operands[left], operands[right]); wraps {
		violated |= noUnsignedWrap
	}
	return result, violated & s.flags
}

// unsoundFlags returns the flags that make merged poison for some x where second(first(x)) is not.
//
// Each flag admits one interval of x, at whose ends x or a result is extreme. So if
// such an x exists, one of those ends is one. For a product it is 1 or -1.
func unsoundFlags(first, second, merged step) (unsound uint64) {
	if merged.flags == 0 {
		return 0
	}
	width := merged.c.Width()
	zero := number.NewInt(width, 0)
	firstOffset, _ := first.apply(zero)
	secondOffset, _ := second.apply(firstOffset)
	for _, extreme := range [...]number.Int{zero, number.AllOnes(width), number.MinSigned(width), number.MaxSigned(width)} {
		for _, offset := range [...]number.Int{zero, firstOffset, secondOffset} {
			for _, x := range [...]number.Int{extreme.Sub(offset), offset.Sub(extreme)} {
				between, early := first.apply(x)
				if _, late := second.apply(between); early|late == 0 {
					_, violated := merged.apply(x)
					unsound |= violated
				}
			}
		}
	}
	return unsound
}
