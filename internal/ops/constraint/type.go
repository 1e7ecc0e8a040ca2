// Package constraint is the vocabulary in which the built-in dialects declare
// their ops: the common constraints of ODS, with the summaries that MLIR's
// errors quote, and shorthands for groups and rules.
//
// A type or attribute of an unknown dialect meets every constraint that asks
// for an interface, since nothing says that it does not.
package constraint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Type is shorthand for tables.
type Type = ir.TypeConstraint

// NewType returns the types that allows accepts.
func NewType(record, summary string, allows func(ir.Type) bool) Type {
	return Type{Record: record, Summary: summary, Allows: allows}
}

// Exactly returns the one type t.
func Exactly(record, summary string, t ir.Type) Type {
	return Type{Record: record, Summary: summary, Exact: t, Allows: func(u ir.Type) bool { return u == t }}
}

// Named returns c under another record name and summary.
func Named(record, summary string, c Type) Type {
	c.Record, c.Summary = record, summary
	return c
}

func is[T ir.Type](t ir.Type) bool { return ir.Is[T](t) }

// AnyType returns all types.
func AnyType() Type { return NewType("AnyType", "any type", func(ir.Type) bool { return true }) }

// Int returns the signless integer type of a width.
func Int(c *ir.Context, width int) Type {
	return Exactly(fmt.Sprint("I", width), fmt.Sprint(width, "-bit signless integer"), c.IntType(width))
}

// Index returns index.
func Index(c *ir.Context) Type { return Exactly("Index", "index", c.IndexType()) }

// AnyInteger returns the integer types.
func AnyInteger() Type { return NewType("AnyInteger", "integer", is[*ir.IntegerType]) }

// AnySignlessInteger returns the signless integer types.
func AnySignlessInteger() Type {
	return NewType("AnySignlessInteger", "signless integer", func(t ir.Type) bool {
		i, ok := t.(*ir.IntegerType)
		return ok && i.Signedness == ir.Signless
	})
}

// AnySignlessIntegerOrIndex returns the signless integer types and index.
func AnySignlessIntegerOrIndex() Type {
	signless := AnySignlessInteger().Allows
	return NewType("AnySignlessIntegerOrIndex", "signless integer or index", func(t ir.Type) bool {
		return signless(t) || ir.Is[*ir.IndexType](t)
	})
}

// AnyFloat returns the float types.
func AnyFloat() Type { return NewType("AnyFloat", "floating-point", is[*ir.FloatType]) }

// AnyOf returns the union of options.
func AnyOf(options ...Type) Type {
	summaries := make([]string, len(options))
	for i, option := range options {
		summaries[i] = option.Summary
	}
	return NewType("", strings.Join(summaries, " or "), func(t ir.Type) bool {
		return slices.ContainsFunc(options, func(option Type) bool { return option.Allows(t) })
	})
}

// Like returns the types of elem, and vectors and tensors of them.
func Like(record, summary string, elem Type) Type {
	return NewType(record, summary, func(t ir.Type) bool {
		return !ir.Is[*ir.MemRefType](t) && elem.Allows(ir.ElementType(t))
	})
}

// Container returns the shaped types of kind T that shape accepts, of elements
// in elem. Its summary reads "<kind> of <elem> values". shape may be nil.
func Container[T ir.Type](record, kind string, elem Type, shape func(*ir.Shape) bool) Type {
	c := NewType(record, kind+" of "+elem.Summary+" values", func(t ir.Type) bool {
		s := ir.ShapeOf(t)
		return s != nil && ir.Is[T](t) && elem.Allows(s.Elem) && (shape == nil || shape(s))
	})
	c.Class = is[T]
	if shape != nil && !shape(&ir.Shape{Unranked: true}) { // ranked types are a class of their own
		c.Class = func(t ir.Type) bool { return ir.Is[T](t) && Ranked(ir.ShapeOf(t)) }
		c.ClassName = ClassName[T]()
	}
	return c
}

// AnyTensor returns the tensor types.
func AnyTensor() Type { return Container[*ir.TensorType]("AnyTensor", "tensor", AnyType(), nil) }

// AnyRankedTensor returns the tensor types that have a rank.
func AnyRankedTensor() Type {
	return Container[*ir.TensorType]("AnyRankedTensor", "ranked tensor", AnyType(), Ranked)
}

// AnyShaped returns the types that have a shape, or may have.
func AnyShaped() Type {
	return NewType("AnyShaped", "shaped of any type values", func(t ir.Type) bool {
		return ir.ShapeOf(t) != nil || MayImplement(t, interfaces.ShapedType)
	})
}

// ClassName returns MLIR's name for the class of types of kind T, or for that of the ranked ones.
func ClassName[T ir.Type]() string {
	var t T
	switch ir.Type(t).(type) {
	case *ir.FunctionType:
		return "builtin.function"
	case *ir.MemRefType:
		return "builtin.memref"
	case *ir.TensorType:
		return "builtin.tensor"
	case *ir.VectorType:
		return "builtin.vector"
	}
	return ""
}

// Ranked accepts the shapes that have a rank.
func Ranked(s *ir.Shape) bool { return !s.Unranked }

// FunctionType returns the function types.
func FunctionType() Type {
	c := NewType("FunctionType", "function type", is[*ir.FunctionType])
	c.Class, c.ClassName = c.Allows, ClassName[*ir.FunctionType]()
	return c
}
