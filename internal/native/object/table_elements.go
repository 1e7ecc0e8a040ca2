package object

import (
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// numberAttr returns a number of any kind as a constant of type t, in the form that dense attributes take.
func (r *Run) numberAttr(t ir.Type, o Object) ir.Attribute {
	float, isFloat := t.(*ir.FloatType)
	switch o := o.(type) {
	case *ir.IntegerAttr, *ir.FloatAttr:
		if attr := o.(ir.Attribute); ir.TypeOf(attr) == t {
			return attr
		}
	case *ir.ArrayAttr:
		if complex, ok := t.(*ir.ComplexType); ok && len(o.Elems) == 2 {
			return r.Context.ArrayAttr(r.numberAttr(complex.Elem, o.Elems[0]), r.numberAttr(complex.Elem, o.Elems[1]))
		}
	case float32, float64, number.Float:
		if isFloat {
			return floatAttr(r, float, o)
		}
	case bool, int32, uint32, int64, uint64, number.Int:
		if !isFloat {
			return integerAttr(r, t, o)
		}
	}
	Failf("%s is no element of %s", Describe(o), Describe(t))
	return nil
}

// denseAttr returns the constant of type t that holds one element for all, or a list of them.
func denseAttr(r *Run, t ir.Type, values Object) ir.Attribute {
	l, ok := values.(*List)
	if !ok {
		l = ListOf([]Object{values})
	}
	if want := numElements(t); l.Len != 1 && int64(l.Len) != want {
		Failf("%s has %d elements, not %d", Describe(t), want, l.Len)
	}
	if ir.Is[*ir.MemRefType](t) || ir.StorageSize(ir.ElementType(t)) == 0 {
		Failf("%s cannot hold dense numbers", Describe(t))
	}
	elems := r.mapList(l, func(e Object) Object { return r.numberAttr(ir.ElementType(t), e) })
	return r.Context.DenseAttrOf(t, As[[]ir.Attribute](elems)[:min(int64(l.Len), numElements(t))]...)
}

// denseValues returns the elements of a dense attribute as instances of a class.
func (r *Run) denseValues(a ir.Attribute, as *Class) *List {
	library := r.Library // the list may outlive r
	size := int(numElements(ir.TypeOf(a)))
	switch a := a.(type) {
	case *ir.DenseAttr:
		return &List{size, func(i int) Object { return library.Load(library.Context.Element(a, i), as) }}
	case *ir.DenseStringAttr:
		return &List{size, func(i int) Object { return library.Load(library.Context.StringAttr(a.Values[i%len(a.Values)]), as) }}
	}
	Failf("the elements of %s cannot be read", Describe(a))
	return nil
}

func isSplat(o Object) bool {
	texts, ok := o.(*ir.DenseStringAttr)
	return ok && len(texts.Values) == 1 || where((*ir.DenseAttr).IsSplat)(o)
}

func denseArrayElements(a *ir.DenseArrayAttr) *List {
	return &List{a.Len(), func(i int) Object {
		float, isFloat := a.Elem.(*ir.FloatType)
		switch bits := number.Int(a.Bits(i)); {
		case isFloat && float.Format == number.F32:
			return float32(number.FloatFromBits(float.Format, bits).Float64())
		case isFloat:
			return number.FloatFromBits(float.Format, bits).Float64()
		case bits.Width() == 1:
			return !bits.IsZero()
		case bits.Width() <= 32:
			return int32(bits.Int64())
		default:
			return bits.Int64()
		}
	}}
}

func (r *Run) denseArray(elem ir.Type, l *List) ir.Attribute {
	var data []byte
	for _, e := range r.All(l) {
		switch attr := r.numberAttr(elem, e).(type) {
		case *ir.IntegerAttr:
			data = number.Int(attr.Value).AppendBytes(data)
		case *ir.FloatAttr:
			data = number.Float(attr.Value).Bits().AppendBytes(data)
		}
	}
	return r.Context.DenseArrayAttr(elem, string(data))
}

// A scalarKind is the I32 of getI32Type, getI32ArrayAttr and DenseI32ArrayAttr.
type scalarKind struct {
	name, class string
	of          func(*ir.Context) ir.Type
}

func scalarKinds() []scalarKind {
	kinds := []scalarKind{
		{"Bool", "bool", func(c *ir.Context) ir.Type { return c.I1() }},
		{"F32", "float", func(c *ir.Context) ir.Type { return c.FloatType(number.F32) }},
		{"F64", "double", func(c *ir.Context) ir.Type { return c.FloatType(number.F64) }},
	}
	for width := 8; width <= 64; width *= 2 {
		digits := strconv.Itoa(width)
		kinds = append(kinds, scalarKind{"I" + digits, "int" + digits + "_t", func(c *ir.Context) ir.Type { return c.IntType(width) }})
	}
	return kinds
}

// denseArray is the body that makes a dense array of this kind from a context or builder, and a list.
func (k scalarKind) denseArray() body {
	return tail(with1(func(r *Run, l *List) ir.Attribute { return r.denseArray(k.of(r.Context), l) }))
}

func (t *table) addElements() {
	size := fn1(func(a ir.Attribute) int64 { return numElements(ir.TypeOf(a)) })
	dense := func(o Object) bool { return is[*ir.DenseAttr](o) || is[*ir.DenseStringAttr](o) }
	t.class("ElementsAttr: TypedAttr", func(o Object) bool {
		return dense(o) || is[*ir.SparseAttr](o) || is[*ir.DenseResourceAttr](o) ||
			where(func(a *ir.OpaqueAttr) bool { return ir.ShapeOf(a.Type) != nil })(o)
	}, []row{
		{"getType() ShapedType", fn1(ir.TypeOf)},
		{"getShapedType() ShapedType", fn1(ir.TypeOf)},
		{"getElementType() Type", fn1(func(a ir.Attribute) ir.Type { return ir.ElementType(ir.TypeOf(a)) })},
		{"getNumElements() int64_t", size},
		{"size() int64_t", size},
		{"empty() bool", fn1(func(a ir.Attribute) bool { return numElements(ir.TypeOf(a)) == 0 })},
		{"isSplat() bool", fn1(isSplat)},
		{"getValues<T>() ArrayRef<T>", with2(func(r *Run, a ir.Attribute, as Classes) *List { return r.denseValues(a, as[0]) })},
		{"value_begin<T>() iterator", with2(func(r *Run, a ir.Attribute, as Classes) Iterator { return Iterator{r.denseValues(a, as[0]), 0} })},
		{"getSplatValue<T>() T", with2(func(r *Run, a ir.Attribute, as Classes) Object {
			if !isSplat(a) {
				Failf("%s is not a splat", Describe(a))
			}
			return r.denseValues(a, as[0]).At(0)
		})},
	})
	retyped := func(allowed func(a *ir.DenseAttr, to ir.Type) bool) body {
		return with2(func(r *Run, a *ir.DenseAttr, to ir.Type) ir.Attribute {
			if ir.ElementType(to) != ir.ElementType(a.Type) || !allowed(a, to) {
				Failf("%s cannot take %s", Describe(a), Describe(to))
			}
			return r.Context.DenseAttr(to, a.Data[:len(a.Data)*int(min(1, numElements(to)))])
		})
	}
	t.class("DenseElementsAttr: ElementsAttr", dense, []row{
		{"static get(ShapedType, any) DenseElementsAttr", with2(denseAttr)},
	})
	t.class("DenseStringElementsAttr: DenseElementsAttr", is[*ir.DenseStringAttr], nil)
	t.class("DenseIntOrFPElementsAttr: DenseElementsAttr", is[*ir.DenseAttr], []row{
		{"reshape(ShapedType) DenseElementsAttr", retyped(func(a *ir.DenseAttr, to ir.Type) bool { return numElements(to) == a.Len() })},
		{"resizeSplat(ShapedType) DenseElementsAttr", retyped(func(a *ir.DenseAttr, _ ir.Type) bool { return a.IsSplat() })},
		{"begin() iterator", with1(func(r *Run, a Object) Iterator { return Iterator{r.AsList(a), 0} })},
		{"end() iterator", with1(func(r *Run, a *ir.DenseAttr) Iterator { return Iterator{r.AsList(a), int(a.Len())} })},
		{"mapValues(Type, function) DenseElementsAttr", with3(mapValues)},
	})
	holds := func(accept func(ir.Type) bool) func(Object) bool {
		return where(func(a *ir.DenseAttr) bool { return accept(ir.ElementType(a.Type)) })
	}
	t.class("DenseIntElementsAttr: DenseIntOrFPElementsAttr",
		holds(func(t ir.Type) bool { return isNumber(t) && !ir.Is[*ir.FloatType](t) }), nil).Elem = t.classes["APInt"]
	t.class("DenseFPElementsAttr: DenseIntOrFPElementsAttr",
		holds(func(t ir.Type) bool { return ir.Is[*ir.FloatType](t) }), nil).Elem = t.classes["APFloat"]
	t.class("SplatElementsAttr: DenseElementsAttr", isSplat, nil)
	t.class("SparseElementsAttr: ElementsAttr", is[*ir.SparseAttr], nil)
	t.class("DenseResourceElementsAttr: ElementsAttr", is[*ir.DenseResourceAttr], nil)

	t.class("DenseArrayAttr: Attribute Range", is[*ir.DenseArrayAttr], []row{
		{"size() int64_t", fn1((*ir.DenseArrayAttr).Len)},
		{"getSize() int64_t", fn1((*ir.DenseArrayAttr).Len)},
		{"getElementType() Type", fn1(func(a *ir.DenseArrayAttr) ir.Type { return a.Elem })},
		{"asArrayRef() ArrayRef<E>", fn1(denseArrayElements)},
	})
	for _, k := range scalarKinds() {
		name := "Dense" + k.name + "ArrayAttr"
		t.class(name+": DenseArrayAttr", where(func(a *ir.DenseArrayAttr) bool { return kindName(a.Elem) == k.name }), []row{
			{"static get(MLIRContext, ArrayRef<" + k.class + ">) " + name, k.denseArray()},
		}).Elem = t.classes[k.class]
	}
}

// kindName returns the name of the scalarKind of t, if it has one.
func kindName(t ir.Type) string {
	switch width, _ := ir.BitWidth(t); {
	case ir.IsSignless(t, 1):
		return "Bool"
	case ir.IsSignless(t, width):
		return "I" + strconv.Itoa(width)
	case ir.Is[*ir.FloatType](t) && width >= 32:
		return "F" + strconv.Itoa(width)
	}
	return ""
}

func mapValues(r *Run, a *ir.DenseAttr, elem ir.Type, f *Lambda) ir.Attribute {
	values := r.AsList(a)
	if a.IsSplat() {
		values = values.slice(0, min(1, values.Len))
	}
	return denseAttr(r, r.Context.WithElement(a.Type, elem), r.mapList(values, func(e Object) Object {
		result := r.Apply(f, e)
		if bits, ok := result.(number.Int); ok && ir.Is[*ir.FloatType](elem) {
			return r.Construct(Builtin("APFloat"), []Object{elem.(*ir.FloatType).Format, bits})
		}
		return result
	}))
}
