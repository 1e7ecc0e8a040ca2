package ir

import (
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// A Type is the type of a value: a pointer to one of the structs named ...Type.
type Type interface {
	Entity
	isType()
}

type typeBase struct{ entity }

func (*typeBase) isType() {}

// Signedness tells i32, si32 and ui32 apart.
type Signedness uint8

// The kinds of integer types.
const (
	Signless Signedness = iota
	Signed
	Unsigned
)

// Dynamic stands for a size, stride or offset that is known only at run time: ?
const Dynamic = math.MinInt64

// IndexWidth is the width in bits of the constants of type index.
const IndexWidth = 64

type (
	// IntegerType is i32, si8 or ui1.
	IntegerType struct {
		typeBase
		Width      int
		Signedness Signedness
	}

	// IndexType is index.
	IndexType struct{ typeBase }

	// FloatType is f32, bf16 or f8E4M3FN.
	FloatType struct {
		typeBase
		Format number.Format
	}

	// NoneType is none.
	NoneType struct{ typeBase }

	// ComplexType is complex<f32>.
	ComplexType struct {
		typeBase
		Elem Type
	}

	// TupleType is tuple<i32, f32>.
	TupleType struct {
		typeBase
		Types []Type
	}

	// FunctionType is (i32, i32) -> f32.
	FunctionType struct {
		typeBase
		Inputs, Results []Type
	}

	// VectorType is vector<2x[4]xf32>.
	VectorType struct {
		typeBase
		Shape
		Scalable []bool // for each dimension; nil if none is
	}

	// TensorType is tensor<4x?xf32, #encoding> or tensor<*xf32>.
	TensorType struct {
		typeBase
		Shape
		Encoding Attribute // may be nil
	}

	// MemRefType is memref<4x?xf32, strided<[?, 1]>, 1> or memref<*xf32>.
	MemRefType struct {
		typeBase
		Shape
		Layout      Attribute // nil for the identity
		MemorySpace Attribute // nil for the default
	}

	// DialectType is !pdl.range<value>, a type that has a definition.
	DialectType struct {
		typeBase
		Def    *EntityDef
		Params []Attribute
	}

	// OpaqueType is !foo.bar<x>, a type that is known only by its text.
	OpaqueType struct {
		typeBase
		Dialect string
		keptText
	}
)

// I1 returns the type of booleans.
func (c *Context) I1() *IntegerType { return c.signless[1] }

// IntType returns the signless integer type of the given width.
func (c *Context) IntType(width int) *IntegerType { return c.IntegerType(width, Signless) }

// IntegerType returns the integer type of the given width and signedness.
func (c *Context) IntegerType(width int, s Signedness) *IntegerType {
	if s == Signless && width < len(c.signless) {
		return c.signless[width]
	}
	var b keyBuffer
	return c.intern(b.start("i").int(int64(width)).int(int64(s)), "", func() Entity {
		return &IntegerType{Width: width, Signedness: s}
	}).(*IntegerType)
}

// IndexType returns index.
func (c *Context) IndexType() *IndexType { return c.index }

// FloatType returns the type of floats in the given format.
func (c *Context) FloatType(f number.Format) *FloatType { return c.floats[f] }

// NoneType returns none.
func (c *Context) NoneType() *NoneType { return c.none }

// ComplexType returns complex<elem>.
func (c *Context) ComplexType(elem Type) *ComplexType {
	var b keyBuffer
	return c.intern(b.start("complex").entity(elem), "", func() Entity { return &ComplexType{Elem: elem} }).(*ComplexType)
}

// TupleType returns tuple<types...>.
func (c *Context) TupleType(types ...Type) *TupleType {
	var b keyBuffer
	return c.intern(keyList(b.start("tuple"), types), "", func() Entity {
		return &TupleType{Types: slices.Clone(types)}
	}).(*TupleType)
}

// FunctionType returns (inputs) -> (results).
func (c *Context) FunctionType(inputs, results []Type) *FunctionType {
	var b keyBuffer
	return c.intern(keyList(keyList(b.start("->"), inputs), results), "", func() Entity {
		return &FunctionType{Inputs: slices.Clone(inputs), Results: slices.Clone(results)}
	}).(*FunctionType)
}

// VectorType returns a vector type. scalable is nil, or has a flag for each dimension.
func (c *Context) VectorType(dims []int64, elem Type, scalable []bool) *VectorType {
	if !slices.Contains(scalable, true) {
		scalable = nil
	}
	shape := Shape{Dims: dims, Elem: elem}
	var b keyBuffer
	k := shape.key(b.start("vector"))
	for _, s := range scalable {
		k = k.bool(s)
	}
	return c.intern(k, "", func() Entity { return &VectorType{Shape: shape.clone(), Scalable: slices.Clone(scalable)} }).(*VectorType)
}

// TensorType returns a tensor type. encoding may be nil.
func (c *Context) TensorType(shape Shape, encoding Attribute) *TensorType {
	var b keyBuffer
	return c.intern(shape.key(b.start("tensor")).entity(encoding), "", func() Entity {
		return &TensorType{Shape: shape.clone(), Encoding: encoding}
	}).(*TensorType)
}

// MemRefType returns a memref type. layout and space may be nil, and become nil
// if they spell out the default.
func (c *Context) MemRefType(shape Shape, layout, space Attribute) *MemRefType {
	if m, ok := layout.(*AffineMapAttr); ok && m.IsIdentity() {
		layout = nil
	}
	if n, ok := space.(*IntegerAttr); ok && n.Value.IsZero() {
		space = nil
	}
	var b keyBuffer
	return c.intern(shape.key(b.start("memref")).entity(layout).entity(space), "", func() Entity {
		return &MemRefType{Shape: shape.clone(), Layout: layout, MemorySpace: space}
	}).(*MemRefType)
}

// DialectType returns the type that def defines for params.
func (c *Context) DialectType(def *EntityDef, params ...Attribute) *DialectType {
	var b keyBuffer
	return c.intern(keyList(b.start("!"), params), def.Name, func() Entity {
		return &DialectType{Def: def, Params: slices.Clone(params)}
	}).(*DialectType)
}

// OpaqueType returns the type !dialect<body>. The body must name nothing outside
// itself but by refs, which only the parser has to give.
func (c *Context) OpaqueType(dialect, body string, refs ...kept.Reference) *OpaqueType {
	var b keyBuffer
	return c.intern(b.start("!<").string(dialect).references(refs), body, func() Entity {
		return &OpaqueType{Dialect: dialect, keptText: kept.Text{Body: body, Refs: refs}}
	}).(*OpaqueType)
}

// BitWidth returns the width of an integer, index or float type.
func BitWidth(t Type) (width int, ok bool) {
	switch t := t.(type) {
	case *IntegerType:
		return t.Width, true
	case *IndexType:
		return IndexWidth, true
	case *FloatType:
		return t.Format.Width(), true
	}
	return 0, false
}

// IsSignless reports whether t is the signless integer type of the given width.
func IsSignless(t Type, width int) bool {
	i, ok := t.(*IntegerType)
	return ok && i.Signedness == Signless && i.Width == width
}
