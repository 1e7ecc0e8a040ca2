package interfaces

import "github.com/pdl-opt/pdl-opt/ir"

// These are the interfaces of types and attributes whose C++ is at hand.

// Coded is one whose methods only C++ calls.
type Coded string

// Class implements ir.Interface.
func (c Coded) Class() string { return string(c) }

// IsCoded reports whether a type or an attribute has d as a Coded.
func (d Declared) IsCoded(e ir.Entity) bool {
	for _, i := range OfEntity(e) {
		if coded, ok := i.(Coded); ok && string(coded) == string(d) {
			return true
		}
	}
	return false
}

// Shaped is for a type that has a shape and elements.
type Shaped struct{ Shape func(ir.Type) *ir.Shape }

// Class implements ir.Interface.
func (Shaped) Class() string { return string(ShapedType) }

// ShapeOf is [ir.ShapeOf], and also knows the types that are Shaped.
func ShapeOf(t ir.Type) *ir.Shape {
	if own, ok := t.(*ir.DialectType); ok {
		if shaped, ok := ir.InterfaceOf[Shaped](own.Def.Interfaces); ok {
			return shaped.Shape(t)
		}
	}
	return ir.ShapeOf(t)
}

// ElementType is [ir.ElementType], and also knows the types that are Shaped.
func ElementType(t ir.Type) ir.Type {
	if shape := ShapeOf(t); shape != nil {
		return shape.Elem
	}
	return t
}

// Layout is for an attribute that may be the layout of a memref.
type Layout struct {
	Verify func(at ir.Location, t *ir.MemRefType) error
}

// Class implements ir.Interface.
func (Layout) Class() string { return string(MemRefLayoutAttr) }

// SymbolUserAttr is for an attribute that checks the symbols which it names, where it is a discardable one of op.
type SymbolUserAttr struct {
	Verify func(op *ir.Operation, a ir.Attribute) error
}

// Class implements ir.Interface.
func (SymbolUserAttr) Class() string { return "SymbolUserAttrInterface" }
