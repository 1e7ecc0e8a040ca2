package tablegen

import (
	"fmt"
	"slices"
	"strings"
)

type typeKind uint8

const (
	kindBit typeKind = iota
	kindInt
	kindString
	kindDag
	kindBits
	kindList
	kindRecord
)

// A valueType is the type of a value. The nil type is that of `?`.
type valueType struct {
	kind    typeKind
	width   int        // of bits
	elem    *valueType // of a list
	classes []*Record  // that a record derives from, all of them
}

var (
	bitType       = &valueType{kind: kindBit}
	intType       = &valueType{kind: kindInt}
	stringType    = &valueType{kind: kindString}
	dagType       = &valueType{kind: kindDag}
	anyRecordType = &valueType{kind: kindRecord}
	intListType   = &valueType{kind: kindList, elem: intType}
)

func bitsOf(width int) *valueType       { return &valueType{kind: kindBits, width: width} }
func listOf(elem *valueType) *valueType { return &valueType{kind: kindList, elem: elem} }

func (t *valueType) is(kind typeKind) bool { return t != nil && t.kind == kind }

// element returns the type of a list's elements, or nil for any other type.
func (t *valueType) element() *valueType {
	if t == nil {
		return nil
	}
	return t.elem
}

func (t *valueType) String() string {
	if t == nil {
		return "?"
	}
	switch t.kind {
	case kindBits:
		return fmt.Sprintf("bits<%d>", t.width)
	case kindList:
		return "list<" + t.elem.String() + ">"
	case kindRecord:
		names := recordNames(t.classes)
		if len(names) == 1 {
			return names[0]
		}
		slices.Sort(names)
		return "{" + strings.Join(names, ", ") + "}"
	}
	return [...]string{"bit", "int", "string", "dag"}[t.kind]
}

func (t *valueType) derivesFrom(class *Record) bool {
	for _, c := range t.classes {
		if c == class || slices.Contains(c.superclasses, class) {
			return true
		}
	}
	return false
}

// isA reports whether each value of t is, as it stands, a value of u.
func (t *valueType) isA(u *valueType) bool {
	if t == u || t == nil {
		return true
	}
	if !u.is(t.kind) {
		return false
	}
	for _, class := range u.classes {
		if !t.derivesFrom(class) {
			return false
		}
	}
	return t.width == u.width && t.elem.isA(u.elem)
}

// convertsTo reports whether a value of t may be given where u is wanted.
func (t *valueType) convertsTo(u *valueType) bool {
	switch {
	case t == nil || u == nil || t.kind == u.kind && t.kind != kindList:
		return t.isA(u)
	case t.kind == kindList:
		return u.kind == kindList && t.elem.convertsTo(u.elem)
	case t.kind == kindInt:
		return u.kind == kindBit || u.kind == kindBits
	case t.kind == kindBit:
		return u.kind == kindInt || u.width == 1
	case t.kind == kindBits:
		return u.kind == kindInt || u.kind == kindBit && t.width == 1
	}
	return false
}

// commonType returns a type to which both t and u convert.
func commonType(t, u *valueType) (common *valueType, ok bool) {
	switch {
	case t == u || u == nil:
		return t, true
	case t.is(kindRecord) && u.is(kindRecord):
		return commonClasses(t, u), true
	case t.convertsTo(u):
		return u, true
	case u.convertsTo(t):
		return t, true
	case t.is(kindList) && u.is(kindList):
		elem, ok := commonType(t.elem, u.elem)
		return listOf(elem), ok
	}
	return nil, false
}

func commonClasses(t, u *valueType) *valueType {
	if u.isA(t) {
		return t
	}
	common := &valueType{kind: kindRecord}
	add := func(class *Record) {
		if u.derivesFrom(class) && !common.derivesFrom(class) {
			common.classes = append(common.classes, class)
		}
	}
	for _, class := range t.classes {
		add(class)
		for _, super := range slices.Backward(class.superclasses) {
			add(super)
		}
	}
	return common
}

// asInt returns the number that an int, a bit or known bits stand for.
func asInt(v Value) (n int64, ok bool) {
	switch v := v.(type) {
	case Int:
		return int64(v), true
	case Bit:
		return int64(intOf(bool(v))), true
	case *Bits:
		for i, b := range v.Bits {
			bit, ok := b.(Bit)
			if !ok {
				return 0, false
			}
			n |= int64(intOf(bool(bit))) << i
		}
		return n, true
	}
	return 0, false
}

// convert returns v as a value of t, or nil if it is not one, or not yet.
func (b *budget) convert(v Value, t *valueType) Value {
	from := v.typeOf()
	if from.isA(t) {
		return v
	}
	if t == nil {
		return nil
	}
	n, isNumber := asInt(v)
	switch t.kind {
	case kindInt:
		if isNumber {
			return Int(n)
		}
	case kindBit:
		if bits, ok := v.(*Bits); ok && len(bits.Bits) == 1 {
			return bits.Bits[0]
		}
		if from.is(kindInt) && isNumber && n&^1 == 0 {
			return Bit(n == 1)
		}
	case kindBits:
		fits := t.width >= 64 || n>>t.width == 0 || t.width > 0 && n>>(t.width-1) == -1
		if from.is(kindInt) && isNumber && fits || from.is(kindBit) && t.width == 1 {
			return b.spread(v, t.width)
		}
	case kindList:
		if list, ok := v.(*List); ok {
			elems := make([]Value, len(list.Elems))
			for i, elem := range list.Elems {
				if elems[i] = b.convert(elem, t.elem); elems[i] == nil {
					return nil
				}
			}
			return b.newList(t, elems)
		}
	}
	return nil
}

// cast is like convert, but puts off a conversion that may succeed later.
func (b *budget) cast(v Value, t *valueType) Value {
	if converted := b.convert(v, t); converted != nil {
		return converted
	}
	if !v.typeOf().convertsTo(t) {
		return nil
	}
	return b.newExpr(expr{op: opCast, args: []Value{v}, typ: t, subject: t, at: b.current})
}

// spread returns the low bits of v one by one.
func (b *budget) spread(v Value, width int) *Bits {
	b.reserve(uint64(width), bytesPerStep)
	bits := make([]Value, width)
	for i := range bits {
		bits[i] = b.bit(v, i)
	}
	return b.newBits(bits)
}

// bit returns bit i of v.
func (b *budget) bit(v Value, i int) Value {
	switch v := v.(type) {
	case Int:
		return Bit(i < 64 && v>>i&1 == 1)
	case *Bits:
		if i >= len(v.Bits) {
			return Bit(false)
		}
		return v.Bits[i]
	}
	if t := v.typeOf(); t == nil || t.is(kindBit) {
		return v
	}
	return b.newExpr(expr{op: opBit, args: []Value{v, Int(i)}, typ: bitType})
}
