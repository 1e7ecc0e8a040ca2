package memref

import (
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
	return &vocabulary{
		c: c, anyType: constraint.AnyType(), index: constraint.Index(c),
		anyRank: AnyRankedOrUnranked(), ranked: AnyRanked(), strided: anyStrided(),
		static:    memrefs("AnyStaticShapeMemRef", "statically shaped memref", (*ir.Shape).IsStatic),
		alignment: constraint.Maybe("alignment", constraint.AlignmentAttr(c)),
	}
}

func memrefs(record, kind string, shape func(*ir.Shape) bool) constraint.Type {
	return constraint.Container[*ir.MemRefType](record, kind, constraint.AnyType(), shape)
}

// AnyRankedOrUnranked returns all memref types.
func AnyRankedOrUnranked() constraint.Type {
	return memrefs("AnyRankedOrUnrankedMemRef", "ranked or unranked memref", nil)
}

// AnyRanked returns the memref types that have a rank, which ODS calls AnyMemRef.
func AnyRanked() constraint.Type { return memrefs("AnyMemRef", "memref", constraint.Ranked) }

// anyStrided returns the memref types that have strides.
func anyStrided() constraint.Type {
	t := AnyRanked()
	t.Record, t.Summary, t.Allows = "AnyStridedMemRef", "strided "+t.Summary, isStrided
	return t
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
