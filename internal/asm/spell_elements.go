package asm

import (
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// defaultHexAbove is MLIR's default for Speller.HexAbove.
const defaultHexAbove = 100

// elements writes one of the attributes of ir/elements.go, without its type.
func (s *Speller) elements(a ir.Attribute) {
	if s.elides(a) {
		s.Text("dense_resource<__elided__>")
		return
	}
	switch a := a.(type) {
	case *ir.DenseAttr, *ir.DenseStringAttr:
		s.Text("dense<")
		s.dense(a)
	case *ir.SparseAttr:
		s.Text("sparse<")
		if a.Indices.Len() > 0 {
			s.indices(a.Indices)
			s.Text(", ")
			s.dense(a.Values)
		}
	case *ir.DenseResourceAttr:
		s.Text("dense_resource<")
		s.Keyword(s.Mention(a.Resource).Name)
	case *ir.DenseArrayAttr:
		s.Text("array<")
		s.Type(a.Elem)
		if a.Data != "" {
			s.Text(": ")
			s.denseArray(a)
		}
	}
	s.Text(">")
}

func (s *Speller) elides(a ir.Attribute) bool {
	if s.ElideAbove == nil {
		return false
	}
	switch a := a.(type) {
	case *ir.DenseAttr:
		return !a.IsSplat() && a.Len() > *s.ElideAbove
	case *ir.DenseStringAttr:
		return len(a.Values) != 1 && int64(len(a.Values)) > *s.ElideAbove
	case *ir.SparseAttr:
		return s.elides(a.Indices) || s.elides(a.Values)
	}
	return false
}

func (s *Speller) denseArray(a *ir.DenseArrayAttr) {
	for i := range a.Len() {
		if i > 0 {
			s.Text(", ")
		}
		s.number(a.Elem, number.Int(a.Bits(i)))
	}
}

// indices writes those of a sparse constant. As a splat, they would read back as those of one value.
func (s *Speller) indices(a *ir.DenseAttr) {
	if shape := ir.ShapeOf(a.Type); a.IsSplat() && shape.Dims[0] == 1 {
		s.element(shape.Elem, a.Data)
	} else {
		size := ir.StorageSize(shape.Elem)
		s.nested(shape, func(i int) { s.element(shape.Elem, a.Data[i*size%len(a.Data):][:size]) })
	}
}

func (s *Speller) dense(a ir.Attribute) {
	shape := ir.ShapeOf(ir.TypeOf(a))
	hexAbove := int64(defaultHexAbove)
	if s.HexAbove != nil {
		hexAbove = *s.HexAbove
	}
	switch a := a.(type) {
	case *ir.DenseStringAttr:
		if len(a.Values) == 1 {
			s.Quoted(a.Values[0])
		} else {
			s.nested(shape, func(i int) { s.Quoted(a.Values[i]) })
		}
	case *ir.DenseAttr:
		switch size := ir.StorageSize(shape.Elem); {
		case a.IsSplat():
			s.element(shape.Elem, a.Data)
		case hexAbove >= 0 && a.Len() > hexAbove:
			s.Text(`"0x`)
			s.Hex(RawElements(a))
			s.Text(`"`)
		default:
			s.nested(shape, func(i int) { s.element(shape.Elem, a.Data[i*size:][:size]) })
		}
	}
}

// nested writes the elements of a shape in brackets, one level for each dimension.
func (s *Speller) nested(shape *ir.Shape, element func(int)) {
	count := shape.NumElements()
	index := make([]int64, shape.Rank())
	for i, open := 0, 0; int64(i) < count; i++ {
		if i > 0 {
			s.Text(", ")
		}
		for ; open < len(index); open++ {
			s.Text("[")
		}
		element(i)
		for ; open > 0; open-- {
			if index[open-1]++; index[open-1] < shape.Dims[open-1] {
				break
			}
			index[open-1] = 0
			s.Text("]")
		}
	}
}

func (s *Speller) element(t ir.Type, data string) {
	complex, ok := t.(*ir.ComplexType)
	if !ok {
		width, _ := ir.BitWidth(t)
		s.number(t, number.IntFromBytes(width, data))
		return
	}
	s.Text("(")
	s.element(complex.Elem, data[:len(data)/2])
	s.Text(",")
	s.element(complex.Elem, data[len(data)/2:])
	s.Text(")")
}

func (s *Speller) number(t ir.Type, bits number.Int) {
	switch t := t.(type) {
	case *ir.FloatType:
		s.Buffer, _ = number.FloatFromBits(t.Format, bits).Append(s.Buffer)
	case *ir.IntegerType:
		switch {
		case t.Width != 1:
			s.Buffer = bits.Append(s.Buffer, t.Signedness != ir.Unsigned)
		case bits.IsZero():
			s.Text("false")
		default:
			s.Text("true")
		}
	default:
		s.Buffer = bits.Append(s.Buffer, true)
	}
}
