package memref

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A vocabulary holds the constraints that many ops use.
type vocabulary struct {
	c                                *ir.Context
	anyType, index                   constraint.Type
	anyRank, ranked, static, strided constraint.Type // of memrefs
	alignment                        ir.AttrDef
}

func newVocabulary(c *ir.Context) *vocabulary {
	anyType := constraint.AnyType()
	memrefs := func(record, kind string, shape func(*ir.Shape) bool) constraint.Type {
		return constraint.Container[*ir.MemRefType](record, kind, anyType, shape)
	}
	powerOfTwo := constraint.Confined(constraint.IntAttr(c, 64), "whose value is positive and whose value is a power of two > 0",
		func(a *ir.IntegerAttr) bool {
			return !a.Value.IsNegative() && number.Int(a.Value).IsPowerOfTwo()
		})
	ranked := memrefs("AnyMemRef", "memref", constraint.Ranked)
	strided := constraint.Named("AnyStridedMemRef", "strided "+ranked.Summary, ranked)
	strided.Allows = isStrided
	return &vocabulary{
		c: c, anyType: anyType, index: constraint.Index(c),
		anyRank:   memrefs("AnyRankedOrUnrankedMemRef", "ranked or unranked memref", nil),
		ranked:    ranked,
		static:    memrefs("AnyStaticShapeMemRef", "statically shaped memref", (*ir.Shape).IsStatic),
		strided:   strided,
		alignment: constraint.Maybe("alignment", powerOfTwo),
	}
}

func oneDimensional(elem constraint.Type) constraint.Type {
	return constraint.Container[*ir.MemRefType]("", "1D memref", elem, func(s *ir.Shape) bool { return s.Rank() == 1 })
}

// affected declares an operand or result on whose memory the op has effects.
func affected(name string, t constraint.Type, effects ir.Effect) ir.Group {
	return ir.Group{Name: name, Type: t, Effects: effects}
}

// typeOf returns the type of a value that is known to be a memref.
func typeOf(v *ir.Value) *ir.MemRefType { return v.Type().(*ir.MemRefType) }

// ends returns the types of op's first operand and first result, which are memrefs.
func ends(op *ir.Operation) (source, result *ir.MemRefType) {
	return typeOf(op.Operand(0)), typeOf(op.Result(0))
}
