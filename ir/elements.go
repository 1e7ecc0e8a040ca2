package ir

import (
	"encoding/binary"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

type (
	// DenseAttr is dense<[1, 2]> : tensor<2xi32>, of integers, floats or complex numbers.
	DenseAttr struct {
		attrBase
		Type Type
		// Data holds each element, or each part of a complex one, little endian
		// in a whole number of bytes. A splat holds one element, whatever its shape.
		Data string
	}

	// DenseStringAttr is dense<["a", "b"]> : tensor<2x!foo.string>.
	DenseStringAttr struct {
		attrBase
		Type   Type
		Values []string // one, for a splat
	}

	// DenseArrayAttr is array<i32: 1, 2>.
	DenseArrayAttr struct {
		attrBase
		Elem Type
		Data string // as in DenseAttr, but never a splat
	}

	// SparseAttr is sparse<[[0, 1]], [7]> : tensor<2x2xi32>.
	SparseAttr struct {
		attrBase
		Type    Type
		Indices *DenseAttr
		Values  Attribute // a DenseAttr or DenseStringAttr
	}

	// DenseResourceAttr is dense_resource<name> : tensor<2xi32>.
	DenseResourceAttr struct {
		attrBase
		Type     Type
		Resource *Resource
	}
)

// StorageSize returns the bytes that a number of type t takes in dense data.
func StorageSize(t Type) int {
	if complex, ok := t.(*ComplexType); ok {
		return 2 * StorageSize(complex.Elem)
	}
	width, _ := BitWidth(t)
	return (width + 7) / 8
}

// DenseAttr returns the elements in data as a constant of the shaped type t.
// If they are all equal, the result is a splat.
func (c *Context) DenseAttr(t Type, data string) *DenseAttr {
	// Data equals itself shifted by one element just when all elements are equal.
	if size := StorageSize(ElementType(t)); len(data) > size && data[size:] == data[:len(data)-size] {
		data = string([]byte(data[:size]))
	}
	var b keyBuffer
	return c.intern(b.start("dense").entity(t), data, func() Entity { return &DenseAttr{Type: t, Data: data} }).(*DenseAttr)
}

// DenseAttrOf returns elems as a constant of the shaped type t. Each is an
// IntegerAttr, a FloatAttr, or an ArrayAttr of two. One element gives a splat.
func (c *Context) DenseAttrOf(t Type, elems ...Attribute) *DenseAttr {
	return c.DenseAttr(t, string(appendNumbers(nil, elems)))
}

func appendNumbers(data []byte, elems []Attribute) []byte {
	for _, e := range elems {
		switch e := e.(type) {
		case *IntegerAttr:
			data = number.Int(e.Value).AppendBytes(data)
		case *FloatAttr:
			data = number.Float(e.Value).Bits().AppendBytes(data)
		case *ArrayAttr:
			data = appendNumbers(data, e.Elems)
		}
	}
	return data
}

// Len returns the number of elements, which for a splat may be huge.
func (a *DenseAttr) Len() int64 { return ShapeOf(a.Type).NumElements() }

// IsSplat reports whether one stored element stands for all.
func (a *DenseAttr) IsSplat() bool { return len(a.Data) == StorageSize(ElementType(a.Type)) }

// Bits returns the bits of element i, which must be an integer or a float.
func (a *DenseAttr) Bits(i int) Int { return Int(loadBits(ElementType(a.Type), a.element(i))) }

func (a *DenseAttr) element(i int) string {
	size := StorageSize(ElementType(a.Type))
	if len(a.Data) == size {
		return a.Data
	}
	return a.Data[i*size:][:size]
}

// Element returns element i of a, in the form that DenseAttrOf takes.
func (c *Context) Element(a *DenseAttr, i int) Attribute {
	return c.loadNumber(ElementType(a.Type), a.element(i))
}

func (c *Context) loadNumber(t Type, data string) Attribute {
	switch t := t.(type) {
	case *ComplexType:
		return c.ArrayAttr(c.loadNumber(t.Elem, data[:len(data)/2]), c.loadNumber(t.Elem, data[len(data)/2:]))
	case *FloatType:
		return c.FloatAttr(Float(number.FloatFromBits(t.Format, loadBits(t, data))))
	}
	return c.IntegerAttr(t, Int(loadBits(t, data)))
}

func loadBits(t Type, data string) number.Int {
	width, _ := BitWidth(t)
	return number.IntFromBytes(width, data)
}

// DenseStringAttr returns values as a constant of the shaped type t.
func (c *Context) DenseStringAttr(t Type, values ...string) *DenseStringAttr {
	if len(values) > 1 && slices.Equal(values[1:], values[:len(values)-1]) {
		values = values[:1]
	}
	var b keyBuffer
	k := b.start(`dense"`).entity(t)
	for _, v := range values {
		k = k.string(v)
	}
	return c.intern(k, "", func() Entity { return &DenseStringAttr{Type: t, Values: slices.Clone(values)} }).(*DenseStringAttr)
}

// DenseArrayAttr returns the array of the numbers in data.
func (c *Context) DenseArrayAttr(elem Type, data string) *DenseArrayAttr {
	if len(data) <= shortArray {
		return c.shortArrayAttr(elem, []byte(data))
	}
	var b keyBuffer
	return c.intern(b.start("array").entity(elem), data, func() Entity { return &DenseArrayAttr{Elem: elem, Data: data} }).(*DenseArrayAttr)
}

// An array of up to shortArray bytes is part of its key, so that finding it allocates nothing.
const shortArray = 32

func (c *Context) shortArrayAttr(elem Type, data []byte) *DenseArrayAttr {
	var b keyBuffer
	return c.intern(append(b.start("array").entity(elem), data...), "", func() Entity {
		return &DenseArrayAttr{Elem: elem, Data: string(data)}
	}).(*DenseArrayAttr)
}

// IntArrayAttr returns array<iN: values...> for a width N of at most 64.
func (c *Context) IntArrayAttr(width int, values ...int64) *DenseArrayAttr {
	data := make([]byte, 0, shortArray)
	for _, v := range values {
		data = number.NewInt(width, v).AppendBytes(data)
	}
	if len(data) <= shortArray {
		return c.shortArrayAttr(c.IntType(width), data)
	}
	return c.DenseArrayAttr(c.IntType(width), string(data))
}

// Len returns the number of elements.
func (a *DenseArrayAttr) Len() int { return len(a.Data) / max(1, StorageSize(a.Elem)) }

// Bits returns the bits of element i.
func (a *DenseArrayAttr) Bits(i int) Int {
	size := StorageSize(a.Elem)
	return Int(loadBits(a.Elem, a.Data[i*size:][:size]))
}

// Int64 returns element i of an array of integers.
func (a *DenseArrayAttr) Int64(i int) int64 {
	if IsSignless(a.Elem, 32) {
		return int64(a.int32(i))
	} else if IsSignless(a.Elem, 64) {
		return int64(binary.LittleEndian.Uint64([]byte(a.Data[8*i:][:8])))
	}
	return a.Bits(i).Int64()
}

// int32 returns element i of an array of i32, as the sizes of segments are.
func (a *DenseArrayAttr) int32(i int) int32 {
	return int32(binary.LittleEndian.Uint32([]byte(a.Data[4*i:][:4])))
}

// Int64s returns the elements of an array of integers.
func (a *DenseArrayAttr) Int64s() []int64 {
	values := make([]int64, a.Len())
	for i := range values {
		values[i] = a.Int64(i)
	}
	return values
}

// SparseAttr returns the constant of type t that has values at indices, and zero elsewhere.
func (c *Context) SparseAttr(t Type, indices *DenseAttr, values Attribute) *SparseAttr {
	var b keyBuffer
	return c.intern(b.start("sparse").entity(t).entity(indices).entity(values), "", func() Entity {
		return &SparseAttr{Type: t, Indices: indices, Values: values}
	}).(*SparseAttr)
}

// NewDenseResourceAttr returns a new attribute on each call, since a resource's
// name means something only within its file.
func (c *Context) NewDenseResourceAttr(t Type, r *Resource) *DenseResourceAttr {
	return identify(c, &DenseResourceAttr{Type: t, Resource: r})
}
