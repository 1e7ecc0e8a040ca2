package api

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/elementwise"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
	"github.com/pdl-opt/pdl-opt/internal/native/object"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

func isDense(a ir.Attribute) bool { return ir.Is[*ir.DenseAttr](a) || ir.Is[*ir.DenseStringAttr](a) }

func (b bindings) bindElements() {
	b.in("mlir::ElementsAttr", methods{
		"classof": where(func(a ir.Attribute) bool {
			return isDense(a) || ir.Is[*ir.SparseAttr](a) || ir.Is[*ir.DenseResourceAttr](a) || ir.Is[*ir.OpaqueAttr](a) && ir.ShapeOf(ir.TypeOf(a)) != nil ||
				interfaces.ElementsAttr.IsCoded(a)
		}),
		"isSplat": where(func(a ir.Attribute) bool {
			if interfaces.ElementsAttr.IsCoded(a) {
				run.Failf("the elements of %s cannot be read through ElementsAttr", object.Describe(a))
			}
			texts, _ := a.(*ir.DenseStringAttr)
			numbers, _ := a.(*ir.DenseAttr)
			return texts != nil && len(texts.Values) == 1 || numbers != nil && numbers.IsSplat()
		}),
		"attribute_": with2(func(r *Run, a ir.Attribute, i int) ir.Attribute {
			checkIndex(i, int(numElements(ir.TypeOf(a))))
			if texts, ok := a.(*ir.DenseStringAttr); ok {
				return r.Context.TypedStringAttr(texts.Values[i%len(texts.Values)], ir.ElementType(texts.Type))
			}
			return r.Context.Element(r.locate(a, i))
		}),
		"bits_": with2(func(r *Run, a ir.Attribute, i int) apint { bits, _ := r.scalarAt(a, i); return bits }),
		"float_": with2(func(r *Run, a ir.Attribute, i int) apfloat {
			bits, t := r.scalarAt(a, i)
			return number.FloatFromBits(t.(*ir.FloatType).Format, bits)
		}),
	})
	b.in("mlir::DenseElementsAttr", methods{
		"classof":    where(isDense),
		"ofBits_":    with2((*Run).denseOfBits),
		"ofObjects_": with2(func(r *Run, t ir.Type, d cell) ir.Attribute { return r.denseOfObjects(t, d.P) }),
		"ofStrings_": with2(func(r *Run, t ir.Type, texts []string) ir.Attribute {
			return r.Context.DenseStringAttr(t, texts[:checkCount(t, len(texts))]...)
		}),
		"retyped_": with2(func(r *Run, a *ir.DenseAttr, to ir.Type) ir.Attribute {
			from, _ := ir.BitWidth(ir.ElementType(a.Type))
			if width, _ := ir.BitWidth(ir.ElementType(to)); width != from || ir.StorageSize(ir.ElementType(to)) != ir.StorageSize(ir.ElementType(a.Type)) {
				run.Failf("%s cannot take %s", object.Describe(a), object.Describe(to))
			}
			return r.Context.DenseAttr(to, a.Data[:len(a.Data)*int(min(1, numElements(to)))])
		}),
		"getRawData": with1(func(r *Run, a *ir.DenseAttr) cell {
			raw := asm.RawElements(a)
			return r.snapshot(len(raw), func(i int) cell { return run.Int(int64(int8(raw[i]))) })
		}),
		"getFromRawBuffer": with2(func(r *Run, t ir.Type, view cell) ir.Attribute {
			raw := make([]byte, len(elements(view)))
			for i, each := range elements(view) {
				raw[i] = byte(each.N)
			}
			checkCount(t, 1)
			data, ok := asm.FromRawElements(shapeOf(t), string(raw))
			if !ok {
				run.Failf("%d bytes are not the elements of %s", len(raw), object.Describe(t))
			}
			return r.Context.DenseAttr(t, data)
		}),
	})
	holding := func(class string) run.Native {
		return where(func(a *ir.DenseAttr) bool { return classOfAttr(a) == class })
	}
	b["mlir::DenseIntElementsAttr::classof"], b["mlir::DenseFPElementsAttr::classof"] = holding("DenseIntElementsAttr"), holding("DenseFPElementsAttr")
	b["mlir::DenseIntOrFPElementsAttr::classof"] = is[*ir.DenseAttr]()
	b["mlir::DenseStringElementsAttr::classof"] = is[*ir.DenseStringAttr]()
	b.in("mlir::DenseResourceElementsAttr", methods{
		"classof":    is[*ir.DenseResourceAttr](),
		"key_":       fn1(func(a *ir.DenseResourceAttr) string { return a.Resource.Name }),
		"data_":      fn1(func(a *ir.DenseResourceAttr) string { return a.Resource.Data }),
		"alignment_": fn1(func(a *ir.DenseResourceAttr) int { return a.Resource.Alignment }),
	})
	b.in("mlir::SparseElementsAttr", methods{"classof": is[*ir.SparseAttr](), "getIndices": fn1(func(a *ir.SparseAttr) ir.Attribute { return a.Indices })})
	b.in("mlir::DenseArrayAttr", methods{
		"classof":        is[*ir.DenseArrayAttr](),
		"getElementType": fn1(func(a *ir.DenseArrayAttr) ir.Type { return a.Elem }),
		"getSize":        fn1((*ir.DenseArrayAttr).Len),
		"make_":          with2((*Run).denseArray),
		"cells_": with1(func(r *Run, a *ir.DenseArrayAttr) cell {
			l := object.AsList(r.Context, a)
			return r.snapshot(l.Len, func(i int) cell {
				if x, ok := l.At(i).(float64); ok {
					return run.Double(x)
				}
				return run.Int(object.ToInt(l.At(i)))
			})
		}),
	})
}

// locate returns a dense constant that holds element i of a, and where.
func (r *Run) locate(a ir.Attribute, i int) (*ir.DenseAttr, int) {
	switch a := a.(type) {
	case *ir.DenseAttr:
		return a, checkIndex(i, int(a.Len()))
	case *ir.SparseAttr:
		dims := shapeOf(a.Type).Dims
		indices, rest := make([]int64, len(dims)), int64(checkIndex(i, int(numElements(a.Type))))
		for axis, extent := range slices.Backward(dims) {
			indices[axis], rest = rest%extent, rest/extent
		}
		r.thread.Step(int(a.Indices.Len()))
		if element := elementwise.SparseElement(r.Context, a, indices); element != nil {
			return r.Context.DenseAttrOf(a.Type, element), 0
		}
	}
	run.Failf("the elements of %s cannot be read", object.Describe(a))
	return nil, 0
}

// scalarAt returns the bits and the type of an element, where each part of a complex one counts.
func (r *Run) scalarAt(a ir.Attribute, i int) (apint, ir.Type) {
	t, ok := ir.ElementType(ir.TypeOf(a)).(*ir.ComplexType)
	if !ok {
		dense, at := r.locate(a, i)
		return apint(dense.Bits(at)), ir.ElementType(dense.Type)
	}
	part := r.Context.Element(r.locate(a, i/2)).(*ir.ArrayAttr).Elems[i%2]
	if float, ok := part.(*ir.FloatAttr); ok {
		return apfloat(float.Value).Bits(), t.Elem
	}
	return apint(part.(*ir.IntegerAttr).Value), t.Elem
}

// checkCount refuses a number of elements that is neither one nor all, and returns how many to keep.
func checkCount(t ir.Type, n int) int {
	want := numElements(t)
	if n != 1 && int64(n) != want {
		run.Failf("%s has %d elements, not %d", object.Describe(t), want, n)
	}
	return int(min(int64(n), want))
}

func checkDense(t ir.Type) {
	if ir.Is[*ir.MemRefType](t) || ir.StorageSize(ir.ElementType(t)) == 0 {
		run.Failf("%s cannot hold dense numbers", object.Describe(t))
	}
}

func (r *Run) denseOfBits(t ir.Type, bits []apint) ir.Attribute {
	parts := 1
	if checkDense(t); ir.Is[*ir.ComplexType](ir.ElementType(t)) {
		parts = 2
	}
	var data []byte
	for _, each := range bits[:parts*checkCount(t, len(bits)/parts)] {
		data = each.AppendBytes(data)
	}
	r.thread.Allocate(len(data), 1)
	return r.Context.DenseAttr(t, string(data))
}

// denseOfObjects returns the constant of type t that holds one element for all, or a list of them.
func (r *Run) denseOfObjects(t ir.Type, values object.Object) ir.Attribute {
	l, ok := values.(*object.List)
	if !ok {
		l = object.ListOf([]object.Object{values})
	}
	n := checkCount(t, l.Len)
	checkDense(t)
	r.thread.Step(l.Len)
	return r.Context.DenseAttrOf(t, object.ToSlice(l, func(o object.Object) ir.Attribute { return r.numberAttr(ir.ElementType(t), o) })[:n]...)
}

// numberAttr returns a number of any kind as a constant of type t, in the form that dense attributes take.
func (r *Run) numberAttr(t ir.Type, o object.Object) ir.Attribute {
	float, isFloat := t.(*ir.FloatType)
	width, _ := ir.BitWidth(t)
	switch o := o.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		if attr := o.(ir.Attribute); ir.TypeOf(attr) == t {
			return attr
		}
	case *ir.ArrayAttr:
		if complex, ok := t.(*ir.ComplexType); ok && len(o.Elems) == 2 {
			return r.Context.ArrayAttr(r.numberAttr(complex.Elem, o.Elems[0]), r.numberAttr(complex.Elem, o.Elems[1]))
		}
	case float64:
		if isFloat {
			return r.floatAttr(float, number.NewFloat(float.Format, o))
		}
	case apfloat:
		if isFloat {
			return r.floatAttr(float, o)
		}
	case bool, int64:
		if !isFloat {
			return r.integerAttr(t, number.NewInt(width, object.ToInt(o)))
		}
	case uint64:
		if !isFloat {
			return r.integerAttr(t, number.NewUint(width, o))
		}
	case apint:
		if !isFloat {
			return r.integerAttr(t, o)
		}
	}
	run.Failf("%s is no element of %s", object.Describe(o), object.Describe(t))
	return nil
}

func (r *Run) denseArray(elem ir.Type, view cell) ir.Attribute {
	width, _ := ir.BitWidth(elem)
	var data []byte
	for _, each := range elements(view) {
		bits := number.NewUint(width, each.N)
		if float, ok := elem.(*ir.FloatType); ok {
			bits = number.NewFloat(float.Format, each.Double()).Bits()
		}
		data = bits.AppendBytes(data)
	}
	r.thread.Allocate(len(data), 1)
	return r.Context.DenseArrayAttr(elem, string(data))
}
