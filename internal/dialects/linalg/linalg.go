// Package linalg defines the linalg dialect: structured ops on tensors and buffers.
//
// A structured op is a nest of loops, given by an indexing map for each operand and
// a body on scalars. linalg.generic spells both out. A named op, such as
// linalg.matmul, is a row of the table in named.go, from which its maps (access.go)
// and its body (scalar.go, body.go) follow.
package linalg

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/affine"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/math"
	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/dialects/tensor"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Name is the name of the dialect.
const Name = "linalg"

// The ops that patterns look for or create.
const (
	Broadcast = "linalg.broadcast"
	Copy      = "linalg.copy"
	Fill      = "linalg.fill"
	Generic   = "linalg.generic"
	Index     = "linalg.index"
	Transpose = "linalg.transpose"
	Yield     = "linalg.yield"
)

// Dialect returns the definition of the dialect.
func Dialect(c *ir.Context) *ir.Dialect {
	v := newVocabulary(c)
	return &ir.Dialect{
		DependsOn:    []string{arith.Name, affine.Name, math.Name, memref.Name, tensor.Name},
		Ops:          slices.Concat(v.explicitOps(), v.layoutOps(), v.namedOps(), v.aggregateOps(), packOps(c)),
		Attrs:        v.enums,
		Materialize:  arith.Materialize,
		Canonicalize: dialectPatterns,
		VerifyOpAttr: verifyOpAttr,
	}
}

// A vocabulary holds what many ops share.
type vocabulary struct {
	c                      *ir.Context
	shaped, ranked, tensor constraint.Type
	container              constraint.Type // a ranked memref or tensor
	maps, integers         constraint.Attr

	enums                []*ir.EntityDef
	kind, cast, iterator constraint.Attr
	functions            []*formula // by elementwise kind
	bodies               bodies
}

func newVocabulary(c *ir.Context) *vocabulary {
	v := &vocabulary{
		c:         c,
		shaped:    constraint.AnyShaped(),
		ranked:    constraint.AnyRankedTensor(),
		tensor:    constraint.AnyTensor(),
		maps:      constraint.ArrayOf("AffineMapArrayAttr", "AffineMap array attribute", constraint.NewAttr[*ir.AffineMapAttr]("", "", nil)),
		integers:  constraint.DenseArrayAttr(c, 64),
		functions: elementwiseFunctions(),
	}
	v.container = constraint.AnyOf(memref.AnyRanked(), v.ranked)
	v.container.Record = "TensorOrMemref"

	var all string
	var byArity [4]string
	for _, f := range v.functions {
		all, byArity[f.inputs] = all+" "+f.name, byArity[f.inputs]+" "+f.name
	}
	v.kind = v.enum("elementwise_kind", "ElementwiseKindAttr", "ElementwiseKind", all)
	v.enum("unary_fn", "UnaryFnAttr", "UnaryFn", byArity[1])
	v.enum("binary_fn", "BinaryFnAttr", "BinaryFn", byArity[2])
	v.enum("ternary_fn", "TernaryFnAttr", "TernaryFn", byArity[3])
	v.cast = v.enum("type_fn", "TypeFnAttr", "TypeFn", "cast_signed cast_unsigned")
	v.iterator = v.enum("iterator_type", "IteratorTypeEnum", "IteratorType", "parallel reduction")
	return v
}

// enum adds the attribute #linalg.mnemonic<case>.
func (v *vocabulary) enum(mnemonic, record, class, keywords string) constraint.Attr {
	enum := format.CountingEnum(class, 32, keywords)
	def := format.EnumDef(ir.EntityDef{
		Name: Name + "." + mnemonic, Record: record, Class: class + "Attr", Enum: enum,
	})
	v.enums = append(v.enums, def)
	return constraint.DefinedAttr(def, allowedCases(enum))
}

// allowedCases is the summary that ODS gives an enum which has none.
func allowedCases(enum *ir.Enum) string {
	values := make([]int64, len(enum.Cases))
	for i := range values {
		values[i] = int64(i)
	}
	return "allowed 32-bit signless integer cases: " + shaped.JoinInts(values)
}
