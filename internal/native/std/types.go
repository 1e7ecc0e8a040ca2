package std

import (
	"math/big"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
)

func typeEntries() []entry {
	return []entry{
		query("TypeOf(value: Value) -> Type", "The type of a value.",
			func(c invocation) call.Handle { return call.OfType(c.value(0).Type()) }),
		query("TypeOfAttr(attr: Attr) -> Type", "The type of a typed attribute: `i8` for `1 : i8`.",
			func(c invocation) call.Handle { return call.OfType(ir.TypeOf(c.attr(0))) }),
		test("IsSameType(a: Type, b: Type)", "They are the same type.", func(c invocation) bool { return c.typ(0) == c.typ(1) }),
		isType[*ir.IntegerType]("IsIntegerType", "It is an integer type, of any signedness."),
		isType[*ir.FloatType]("IsFloatType", "It is a float type."),
		isType[*ir.TensorType]("IsTensorType", "It is a tensor type, ranked or not."),
		isType[*ir.VectorType]("IsVectorType", "It is a vector type."),
		isType[*ir.MemRefType]("IsMemRefType", "It is a memref type, ranked or not."),
		query("ElementTypeOf(type: Type) -> Type", "The element type of a tensor, vector or memref, and any other type itself.",
			func(c invocation) call.Handle { return call.OfType(ir.ElementType(c.typ(0))) }),
		query("WidthOf(type: Type) -> Attr", "The bits in an integer or float, or in each element of a shaped type. `index` has 64.", widthOf),
		test("HasRank(type: Type, rank: Attr)", "It is a shaped type of this rank.",
			func(c invocation) bool { s := c.ranked(); return s != nil && c.equals(1, s.Rank()) }),
		query("RankOf(type: Type) -> Attr", "The rank of a ranked type.",
			ofRanked(func(c invocation, s *ir.Shape) call.Handle { return c.count(int64(s.Rank())) })),
		test("HasStaticShape(type: Type)", "It is a shaped type whose rank and sizes are all known.",
			func(c invocation) bool { s := c.ranked(); return s != nil && s.IsStatic() && !isScalable(c.typ(0)) }),
		query("ShapeOf(type: Type) -> Attr", "The sizes of a ranked type, as an `array<i64: ...>`. A `?` is the least `i64`, as in MLIR.",
			ofRanked(func(c invocation, s *ir.Shape) call.Handle { return c.integers(knownSizes(c.typ(0))) })),
		query("NumElementsOf(type: Type) -> Attr", "The product of the sizes of a static shape.", ofRanked(numElements)),
		query("DimOf(type: Type, index: Attr) -> Attr", "The size of one dimension. Fails if it is dynamic.", func(c invocation) call.Handle {
			if size, ok := c.staticDim(knownSizes); ok {
				return c.count(size)
			}
			return failure()
		}),
		test("IsDimDivisibleBy(type: Type, index: Attr, divisor: Attr)", "The size of that dimension is static or scalable, and always a multiple of `divisor`.", func(c invocation) bool {
			size, isStatic := c.staticDim(leastSizes)
			divisor, ok := c.integer(2)
			return isStatic && ok && divisor != 0 && size%divisor == 0
		}),
		query("MakeIntegerType(width: Attr) -> Type", "The signless integer type of that width.", func(c invocation) call.Handle {
			if width, ok := c.integer(0); ok && 0 <= width && width <= constraint.MaxIntegerWidth {
				return call.OfType(c.Context.IntType(int(width)))
			}
			return failure()
		}),
		query("MakeTensorType(shape: Attr, element: Type) -> Type", "The tensor type whose sizes are in an array.",
			makeShaped(func(c *ir.Context, dims []int64, elem ir.Type) ir.Type {
				return c.TensorType(ir.Shape{Dims: dims, Elem: elem}, nil)
			})),
		query("MakeVectorType(shape: Attr, element: Type) -> Type", "The vector type whose sizes are in an array.",
			makeShaped(func(c *ir.Context, dims []int64, elem ir.Type) ir.Type { return c.VectorType(dims, elem, nil) })),
		query("WithElementType(type: Type, element: Type) -> Type", "A shaped type with another element type, or `element` itself if `type` is not shaped.",
			func(c invocation) call.Handle { return valid(c.Context.WithElement(c.typ(0), c.typ(1))) }),
		query("WithShape(type: Type, shape: Attr) -> Type", "A shaped type with other sizes. One that has a layout or scalable dimensions must keep its rank.", func(c invocation) call.Handle {
			if dims, ok := sizesIn(c.Context, c.attr(1)); ok && ir.ShapeOf(c.typ(0)) != nil {
				return reshape(c.Context, c.typ(0), dims)
			}
			return failure()
		}),
		query("WithDim(type: Type, index: Attr, size: Attr) -> Type", "A ranked type with another size in one dimension.", ofRanked(withDim)),
		query("MakeTypeAttr(type: Type) -> Attr", "The attribute that holds a type.",
			func(c invocation) call.Handle { return call.OfAttr(c.Context.TypeAttr(c.typ(0))) }),
		query("TypeInAttr(attr: Attr) -> Type", "The type that such an attribute holds.", func(c invocation) call.Handle {
			if a, ok := c.attr(0).(*ir.TypeAttr); ok {
				return call.OfType(a.Value)
			}
			return failure()
		}),
	}
}

func isType[T ir.Type](name, doc string) entry {
	return test(name+"(type: Type)", doc, func(c invocation) bool { return ir.Is[T](c.typ(0)) })
}

// ranked returns the shape of the first argument, if it has a rank.
func (c invocation) ranked() *ir.Shape {
	if s := ir.ShapeOf(c.typ(0)); s != nil && !s.Unranked {
		return s
	}
	return nil
}

func ofRanked(f func(invocation, *ir.Shape) call.Handle) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if s := c.ranked(); s != nil {
			return f(c, s)
		}
		return failure()
	}
}

// staticDim returns, among some sizes, that of the dimension that the first two arguments name.
func (c invocation) staticDim(sizes func(ir.Type) []int64) (size int64, ok bool) {
	if s := c.ranked(); s != nil {
		if i, ok := c.index(1, int64(s.Rank())); ok {
			size = sizes(c.typ(0))[i]
			return size, size != ir.Dynamic
		}
	}
	return 0, false
}

// leastSizes returns the sizes of a ranked type, of which a scalable dimension has some multiple.
func leastSizes(t ir.Type) []int64 { return ir.ShapeOf(t).Dims }

// knownSizes returns the sizes of a ranked type, with those of scalable dimensions dynamic.
func knownSizes(t ir.Type) []int64 {
	sizes := slices.Clone(leastSizes(t))
	if vector, ok := t.(*ir.VectorType); ok {
		for i, scalable := range vector.Scalable {
			if scalable {
				sizes[i] = ir.Dynamic
			}
		}
	}
	return sizes
}

func isScalable(t ir.Type) bool {
	vector, ok := t.(*ir.VectorType)
	return ok && slices.Contains(vector.Scalable, true)
}

func widthOf(c invocation) call.Handle {
	if width, ok := ir.BitWidth(ir.ElementType(c.typ(0))); ok {
		return c.count(int64(width))
	}
	return failure()
}

func numElements(c invocation, _ *ir.Shape) call.Handle {
	if n, ok := countElements(c.typ(0)); ok {
		return c.count(n)
	}
	return failure()
}

// countElements returns the product of the sizes of a ranked type, if they are known and it fits.
func countElements(t ir.Type) (n int64, ok bool) {
	sizes, product := knownSizes(t), big.NewInt(1)
	for _, size := range sizes {
		product.Mul(product, big.NewInt(size))
	}
	return product.Int64(), !slices.Contains(sizes, ir.Dynamic) && product.IsInt64()
}

func withDim(c invocation, s *ir.Shape) call.Handle {
	i, isIndex := c.index(1, int64(s.Rank()))
	size, ok := c.integer(2)
	if !isIndex || !ok {
		return failure()
	}
	dims := slices.Clone(s.Dims)
	dims[i] = size
	return reshape(c.Context, c.typ(0), dims)
}

func makeShaped(build func(c *ir.Context, dims []int64, elem ir.Type) ir.Type) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if dims, ok := sizesIn(c.Context, c.attr(0)); ok {
			return valid(build(c.Context, dims, c.typ(1)))
		}
		return failure()
	}
}

// sizesIn reads an array of integers.
func sizesIn(c *ir.Context, array ir.Attribute) (dims []int64, ok bool) {
	elems, ok := elementsOf(c, array)
	dims = make([]int64, len(elems))
	for i := 0; ok && i < len(elems); i++ {
		dims[i], ok = int64Of(elems[i])
	}
	return dims, ok
}

func reshape(c *ir.Context, t ir.Type, dims []int64) call.Handle {
	s := ir.ShapeOf(t)
	memref, _ := t.(*ir.MemRefType)
	if len(dims) != len(s.Dims) && (memref != nil && memref.Layout != nil || isScalable(t)) {
		return failure()
	}
	return valid(c.WithShape(t, ir.Shape{Dims: dims, Elem: s.Elem}))
}

// valid returns a type as a result, unless MLIR has no such type.
func valid(t ir.Type) call.Handle {
	if ir.ShapeOf(t) != nil && !(constraint.HasValidSizes(t) && constraint.HasValidElement(t)) {
		return failure()
	}
	return call.OfType(t)
}
