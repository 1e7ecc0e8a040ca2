package ir

import "slices"

// A Shape is what vector, tensor and memref types have in common.
type Shape struct {
	Dims     []int64 // each a size or Dynamic
	Unranked bool
	Elem     Type
}

func (s Shape) key(k key) key { return k.ints(s.Dims).bool(s.Unranked).entity(s.Elem) }

func (s Shape) clone() Shape {
	s.Dims = slices.Clone(s.Dims)
	return s
}

// Rank returns the number of dimensions of a ranked shape.
func (s *Shape) Rank() int { return len(s.Dims) }

// IsStatic reports whether the rank and every size are known.
func (s *Shape) IsStatic() bool { return !s.Unranked && !slices.Contains(s.Dims, Dynamic) }

// NumElements returns the product of the sizes of a static shape.
func (s *Shape) NumElements() int64 {
	n := int64(1)
	for _, d := range s.Dims {
		n *= d
	}
	return n
}

// NumDynamic returns how many sizes are Dynamic.
func (s *Shape) NumDynamic() int {
	n := 0
	for _, d := range s.Dims {
		if d == Dynamic {
			n++
		}
	}
	return n
}

// CompatibleWith reports whether s and t can have the same sizes at run time.
func (s *Shape) CompatibleWith(t *Shape) bool {
	return s.Unranked || t.Unranked || slices.EqualFunc(s.Dims, t.Dims, func(a, b int64) bool {
		return a == b || a == Dynamic || b == Dynamic
	})
}

// ShapeOf returns the shape of a vector, tensor or memref type, and nil for any other.
func ShapeOf(t Type) *Shape {
	switch t := t.(type) {
	case *VectorType:
		return &t.Shape
	case *TensorType:
		return &t.Shape
	case *MemRefType:
		return &t.Shape
	}
	return nil
}

// ElementType returns the element type of a shaped type, and any other type itself.
func ElementType(t Type) Type {
	if s := ShapeOf(t); s != nil {
		return s.Elem
	}
	return t
}

// WithShape returns a type of the same kind as the shaped type t, with another shape.
func (c *Context) WithShape(t Type, shape Shape) Type {
	switch t := t.(type) {
	case *VectorType:
		if len(shape.Dims) != len(t.Dims) {
			return c.VectorType(shape.Dims, shape.Elem, nil)
		}
		return c.VectorType(shape.Dims, shape.Elem, t.Scalable)
	case *TensorType:
		return c.TensorType(shape, t.Encoding)
	case *MemRefType:
		return c.MemRefType(shape, t.Layout, t.MemorySpace)
	}
	return shape.Elem
}

// WithElement returns t with another element type, or elem itself if t is not shaped.
func (c *Context) WithElement(t, elem Type) Type {
	s := ShapeOf(t)
	if s == nil {
		return elem
	}
	return c.WithShape(t, Shape{Dims: s.Dims, Unranked: s.Unranked, Elem: elem})
}
