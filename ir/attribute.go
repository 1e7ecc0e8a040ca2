package ir

import (
	"math/big"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// An Attribute is a constant: a pointer to one of the structs named ...Attr or ...Loc.
type Attribute interface {
	Entity
	isAttribute()
}

type attrBase struct{ entity }

func (*attrBase) isAttribute() {}

type (
	// UnitAttr is unit.
	UnitAttr struct{ attrBase }

	// IntegerAttr is 7 : i32, 7 : index or true.
	IntegerAttr struct {
		attrBase
		Type  Type
		Value Int
	}

	// FloatAttr is 2.5 : f32.
	FloatAttr struct {
		attrBase
		Type  *FloatType
		Value Float
	}

	// StringAttr is "text" or "text" : i32.
	StringAttr struct {
		attrBase
		Value string
		Type  Type // none, if not written
	}

	// TypeAttr is a type used as an attribute.
	TypeAttr struct {
		attrBase
		Value Type
	}

	// ArrayAttr is [1, "a"].
	ArrayAttr struct {
		attrBase
		Elems []Attribute
	}

	// SymbolRefAttr is @outer::@inner.
	SymbolRefAttr struct {
		attrBase
		Path []string
	}

	// StridedLayoutAttr is strided<[?, 1], offset: 8>.
	StridedLayoutAttr struct {
		attrBase
		Offset  int64
		Strides []int64
	}

	// DistinctAttr is distinct[0]<42>. It equals no other attribute.
	DistinctAttr struct {
		attrBase
		Referenced Attribute
	}

	// DialectAttr is #arith.overflow<nsw>, an attribute that has a definition.
	DialectAttr struct {
		attrBase
		Def    *EntityDef
		Params []Attribute
		Type   Type // nil unless Def.Typed
	}

	// OpaqueAttr is #foo.bar<x> : i32, an attribute that is known only by its text.
	OpaqueAttr struct {
		attrBase
		Dialect string
		keptText
		Type Type // none, if not written
	}
)

// UnitAttr returns unit.
func (c *Context) UnitAttr() *UnitAttr { return c.unit }

// BoolAttr returns true or false.
func (c *Context) BoolAttr(v bool) *IntegerAttr {
	if v {
		return c.bools[1]
	}
	return c.bools[0]
}

// IntAttr returns v as a constant of the integer or index type t.
func (c *Context) IntAttr(t Type, v int64) *IntegerAttr {
	width, _ := BitWidth(t)
	return c.IntegerAttr(t, Int(number.NewInt(width, v)))
}

// BigIntAttr returns the low bits of v as a constant of the integer or index type t.
func (c *Context) BigIntAttr(t Type, v *big.Int) *IntegerAttr {
	width, _ := BitWidth(t)
	return c.IntegerAttr(t, Int(number.IntFromBig(width, v)))
}

// IntegerAttr returns a constant of the integer or index type t, whose width v must have.
func (c *Context) IntegerAttr(t Type, v Int) *IntegerAttr {
	var b keyBuffer
	return c.intern(b.start("1").entity(t).bits(number.Int(v)), "", func() Entity { return &IntegerAttr{Type: t, Value: v} }).(*IntegerAttr)
}

func (k key) bits(v number.Int) key {
	if v.Width() <= 64 {
		return k.int(v.Int64())
	}
	return append(k, v.AppendBytes(nil)...)
}

// Int64 returns the value, zero-extended if its type is unsigned and sign-extended if not.
func (a *IntegerAttr) Int64() int64 {
	if t, ok := a.Type.(*IntegerType); ok && t.Signedness == Unsigned {
		return int64(a.Value.Uint64())
	}
	return a.Value.Int64()
}

// FloatAttr returns v as a constant of the type of its format.
func (c *Context) FloatAttr(v Float) *FloatAttr {
	x := number.Float(v)
	t := c.FloatType(x.Format())
	var b keyBuffer
	k := b.start(".").entity(t).bits(x.Bits())
	if t.Format.Width() <= 8 { // the bits of some small formats do not tell all
		k = k.bool(x.IsNegative()).bool(x.IsFinite()).bool(x.IsNaN())
	}
	return c.intern(k, "", func() Entity { return &FloatAttr{Type: t, Value: v} }).(*FloatAttr)
}

// RoundedFloatAttr returns the constant of type t that is nearest to v.
func (c *Context) RoundedFloatAttr(t *FloatType, v float64) *FloatAttr {
	return c.FloatAttr(Float(number.NewFloat(t.Format, v)))
}

// StringAttr returns a string with no type.
func (c *Context) StringAttr(s string) *StringAttr { return c.TypedStringAttr(s, c.none) }

// TypedStringAttr returns "s" : t.
func (c *Context) TypedStringAttr(s string, t Type) *StringAttr {
	var b keyBuffer
	return c.intern(b.start(`"`).entity(t), s, func() Entity { return &StringAttr{Value: s, Type: t} }).(*StringAttr)
}

// TypeAttr returns t as an attribute.
func (c *Context) TypeAttr(t Type) *TypeAttr {
	var b keyBuffer
	return c.intern(b.start("type").entity(t), "", func() Entity { return &TypeAttr{Value: t} }).(*TypeAttr)
}

// ArrayAttr returns [elems...].
func (c *Context) ArrayAttr(elems ...Attribute) *ArrayAttr {
	var b keyBuffer
	return c.intern(keyList(b.start("["), elems), "", func() Entity { return &ArrayAttr{Elems: slices.Clone(elems)} }).(*ArrayAttr)
}

// SymbolRefAttr returns @root::@nested...
func (c *Context) SymbolRefAttr(root string, nested ...string) *SymbolRefAttr {
	var b keyBuffer
	k := b.start("@").string(root)
	for _, name := range nested {
		k = k.string(name)
	}
	return c.intern(k, "", func() Entity { return &SymbolRefAttr{Path: append([]string{root}, nested...)} }).(*SymbolRefAttr)
}

// Leaf returns the last name of the path.
func (a *SymbolRefAttr) Leaf() string { return a.Path[len(a.Path)-1] }

// StridedLayoutAttr returns strided<[strides...], offset: offset>.
func (c *Context) StridedLayoutAttr(offset int64, strides []int64) *StridedLayoutAttr {
	var b keyBuffer
	return c.intern(b.start("strided").int(offset).ints(strides), "", func() Entity {
		return &StridedLayoutAttr{Offset: offset, Strides: slices.Clone(strides)}
	}).(*StridedLayoutAttr)
}

// NewDistinctAttr returns a new attribute on each call.
func (c *Context) NewDistinctAttr(referenced Attribute) *DistinctAttr {
	return identify(c, &DistinctAttr{Referenced: referenced})
}

// DialectAttr returns the attribute that def defines for params. t is nil unless def.Typed.
func (c *Context) DialectAttr(def *EntityDef, t Type, params ...Attribute) *DialectAttr {
	if def.ImpliedType != nil {
		t = def.ImpliedType(slices.Clone(params)) // a copy, lest every caller's list escape
	}
	var b keyBuffer
	return c.intern(keyList(b.start("#").entity(t), params), def.Name, func() Entity {
		return &DialectAttr{Def: def, Params: slices.Clone(params), Type: t}
	}).(*DialectAttr)
}

// OpaqueAttr returns #dialect<body> : t. t may be nil. The body is as for [Context.OpaqueType].
func (c *Context) OpaqueAttr(dialect, body string, t Type, refs ...kept.Reference) *OpaqueAttr {
	if t == nil {
		t = c.none
	}
	var b keyBuffer
	return c.intern(b.start("#<").entity(t).string(dialect).references(refs), body, func() Entity {
		return &OpaqueAttr{Dialect: dialect, keptText: kept.Text{Body: body, Refs: refs}, Type: t}
	}).(*OpaqueAttr)
}

// TypeOf returns the type of a typed attribute, and nil for any other.
func TypeOf(a Attribute) Type {
	switch a := a.(type) {
	case *IntegerAttr:
		return a.Type
	case *FloatAttr:
		return a.Type
	case *StringAttr:
		return a.Type
	case *DenseAttr:
		return a.Type
	case *DenseStringAttr:
		return a.Type
	case *SparseAttr:
		return a.Type
	case *DenseResourceAttr:
		return a.Type
	case *DialectAttr:
		return a.Type
	case *OpaqueAttr:
		return a.Type
	}
	return nil
}
