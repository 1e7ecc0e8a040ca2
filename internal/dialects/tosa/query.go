package tosa

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/dialects/quant"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/ir"
)

// This file reads types, attributes and constant operands.

// inferred stands in a shape for a size that follows from the rest.
const inferred = -1

// maxRank bounds the shapes that are read, since a splat may have any length.
const maxRank = 1 << 16

func elementOf(v *ir.Value) ir.Type { return shaped.Of(v).Elem }

// storageOf returns the type that the elements of v are stored as.
func storageOf(c *ir.Context, v *ir.Value) ir.Type {
	q, ok := quant.Outline(elementOf(v))
	switch {
	case !ok:
		return elementOf(v)
	case q.Signed:
		return q.Storage
	}
	return c.IntegerType(q.StorageWidth(), ir.Unsigned)
}

func isPerLayer(t ir.Type) bool {
	q, ok := quant.Outline(t)
	return ok && q.Kind == quant.PerLayer
}

// intWidth returns the width of an integer type, and 0 for any other.
func intWidth(t ir.Type) int {
	if integer, ok := t.(*ir.IntegerType); ok {
		return integer.Width
	}
	return 0
}

func isUnsigned(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	return ok && integer.Signedness == ir.Unsigned
}

func isFloat(t ir.Type) bool { return ir.Is[*ir.FloatType](t) }

func isRanked(v *ir.Value) bool { return !shaped.Of(v).Unranked }

func rankOf(v *ir.Value) int { return shaped.Of(v).Rank() }

// ranksDiffer reports whether a and b both have a rank, and not the same.
func ranksDiffer(a, b *ir.Value) bool { return isRanked(a) && isRanked(b) && rankOf(a) != rankOf(b) }

// sizeOf returns size i of v, which is dynamic if v has no such dimension.
func sizeOf(v *ir.Value, i int) int64 {
	if dims := shaped.Of(v).Dims; 0 <= i && i < len(dims) {
		return dims[i]
	}
	return ir.Dynamic
}

func lastSizeOf(v *ir.Value) int64 { return sizeOf(v, rankOf(v)-1) }

func areStatic(sizes ...int64) bool { return !slices.Contains(sizes, ir.Dynamic) }

func axisOf(op *ir.Operation) int { return int(ir.AttrAs[*ir.IntegerAttr](op, "axis").Int64()) }

func flagOf(op *ir.Operation, name string) bool { return enumOf(op, name) != 0 }

func enumOf(op *ir.Operation, name string) uint64 {
	value, _ := ir.EnumValue(op.Attr(name))
	return value
}

// replaced changes each from in items into to.
func replaced[T comparable](items []T, from, to T) []T {
	for i, item := range items {
		if item == from {
			items[i] = to
		}
	}
	return items
}

// shapeAttr returns sizes as the value of a tosa.const_shape.
func shapeAttr(c *ir.Context, sizes []int64) *ir.DenseAttr {
	t := c.TensorType(ir.Shape{Dims: []int64{int64(len(sizes))}, Elem: c.IndexType()}, nil)
	return c.DenseAttr(t, c.IntArrayAttr(ir.IndexWidth, replaced(slices.Clone(sizes), ir.Dynamic, inferred)...).Data)
}

// indexValues is the inverse of shapeAttr, for an attribute that may be anything.
func indexValues(a ir.Attribute) ([]int64, bool) {
	dense, ok := a.(*ir.DenseAttr)
	if !ok || !isIndexElements(dense) || uint64(dense.Len()) > maxRank {
		return nil, false
	}
	values := make([]int64, dense.Len())
	for i := range values {
		values[i] = dense.Bits(i).Int64()
	}
	return values, true
}

// constantShape returns the sizes in v, if a tosa.const_shape has them. That op may be yet to be verified.
func constantShape(v *ir.Value) ([]int64, bool) {
	if op := v.DefinedBy(ConstShape); op != nil && isShape(v.Type()) {
		if sizes, ok := indexValues(op.Attr("values")); ok && len(sizes) >= shapeRank(v.Type()) {
			return sizes, true
		}
	}
	return nil, false
}

// written returns a sparse constant of numbers with its elements written out, and any other attribute as it is.
func written(c *ir.Context, a ir.Attribute) ir.Attribute {
	switch sparse, ok := a.(*ir.SparseAttr); {
	case !ok:
		return a
	case isFloat(ir.ElementType(sparse.Type)):
		return elementwise.Unary(c, sparse.Type, a, func(x number.Float) (number.Float, bool) { return x, true })
	default:
		return elementwise.Unary(c, sparse.Type, a, func(x number.Int) (number.Int, bool) { return x, true })
	}
}

// constantScalar returns the integer that a tensor of one element is known to hold.
// A float is 0 if it is a zero, and else -1.
func constantScalar(c *ir.Context, v *ir.Value, signed bool) (int64, bool) {
	scalar := written(c, v.Constant())
	if x, ok := elementwise.Splat[number.Float](scalar); ok {
		return arith.Bit(!x.IsZero()).Int64(), true
	}
	n, ok := elementwise.Splat[number.Int](scalar)
	if !signed {
		return int64(n.Uint64()), ok
	}
	return n.Int64(), ok
}

// broadcast returns the sizes that those of a and b, aligned at their ends, stretch to.
func broadcast(a, b []int64) ([]int64, bool) {
	if slices.Equal(a, b) {
		return a, true
	}
	if len(a) < len(b) {
		a, b = b, a
	}
	sizes := slices.Clone(a)
	for i, size := range b {
		switch at := &sizes[len(a)-len(b)+i]; {
		case *at == 1 || *at == ir.Dynamic && size != 1:
			*at = size
		case size != 1 && !shaped.Compatible(size, *at):
			return nil, false
		}
	}
	return sizes, true
}
