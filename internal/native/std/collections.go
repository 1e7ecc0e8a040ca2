package std

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func collectionEntries() []entry {
	return []entry{
		query("NumValues(values: ValueRange) -> Attr", "The length of a range of values.",
			func(c invocation) call.Handle { return c.count(int64(len(c.values(0)))) }),
		query("ValueAt(values: ValueRange, index: Attr) -> Value", "One value of a range.",
			func(c invocation) call.Handle { return pick(c, c.values(0), call.OfValue) }),
		query("NumTypes(types: TypeRange) -> Attr", "The length of a range of types.",
			func(c invocation) call.Handle { return c.count(int64(len(c.types(0)))) }),
		query("TypeAt(types: TypeRange, index: Attr) -> Type", "One type of a range.",
			func(c invocation) call.Handle { return pick(c, c.types(0), call.OfType) }),
		query("TypesOf(values: ValueRange) -> TypeRange", "The types of a range of values.",
			func(c invocation) call.Handle { return call.OfTypes(ir.TypesOf(c.values(0))) }),
		query("ElementTypesOf(types: TypeRange) -> TypeRange", "`ElementTypeOf` each type.", func(c invocation) call.Handle {
			return call.OfTypes(each(c.types(0), ir.ElementType))
		}),
		query("IndexOfValue(values: ValueRange, value: Value) -> Attr", "The first place of a value in a range. Fails if it is not there.", func(c invocation) call.Handle {
			if i := slices.Index(c.values(0), c.value(1)); i >= 0 {
				return c.count(int64(i))
			}
			return failure()
		}),
		query("ArrayLength(array: Attr) -> Attr", "The number of elements in a `[...]`, an `array<...>` or a `dense<...>` of numbers.", func(c invocation) call.Handle {
			if length, ok := lengthOf(c.attr(0)); ok {
				return c.count(length)
			}
			return failure()
		}),
		query("ArrayAt(array: Attr, index: Attr) -> Attr", "One of those elements, in row-major order.", func(c invocation) call.Handle {
			length, isKnown := lengthOf(c.attr(0))
			if i, ok := c.index(1, length); ok && isKnown {
				return call.OfAttr(elementOf(c.Context, c.attr(0), i))
			}
			return failure()
		}),
		query("ArrayAppend(array: Attr, element: Attr) -> Attr", "A `[...]` with one more element, or an `array<...>` with one more of its type.", arrayAppend),
		query("ArrayConcat(a: Attr, b: Attr) -> Attr", "`a` with each element of `b` appended. Each is a `[...]` or an `array<...>`.", func(c invocation) call.Handle {
			if more, ok := elementsOf(c.Context, c.attr(1)); ok {
				return extend(c.Context, c.attr(0), more...)
			}
			return failure()
		}),
		query("ArrayRepeat(element: Attr, count: Attr) -> Attr", "A `[...]` of so many copies, at most 65536.", func(c invocation) call.Handle {
			if n, ok := c.length(1); ok {
				return call.OfAttr(c.Context.ArrayAttr(slices.Repeat([]ir.Attribute{c.attr(0)}, n)...))
			}
			return failure()
		}),
		test("DictHas(dict: Attr, name: Attr)", "The dictionary has an entry of this name.",
			func(c invocation) bool { return !dictGet(c).IsNull() }),
		query("DictGet(dict: Attr, name: Attr) -> Attr", "The value of an entry. Fails if there is none.", dictGet),
		query("DictSet(dict: Attr, name: Attr, value: Attr) -> Attr", "The dictionary with an entry added or replaced.", dictSet),
		query("DictRemove(dict: Attr, name: Attr) -> Attr", "The dictionary without any entry of this name.",
			func(c invocation) call.Handle { return dictWith(c, nil) }),
	}
}

// each returns f of each item.
func each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// arrayOf returns a [...] as a result.
func arrayOf[T ir.Attribute](c invocation, elems []T) call.Handle {
	return call.OfAttr(c.Context.ArrayAttr(each(elems, func(a T) ir.Attribute { return a })...))
}

// pick returns the element of a list that the second argument names.
func pick[T any](c invocation, list []T, handle func(T) call.Handle) call.Handle {
	if i, ok := c.index(1, int64(len(list))); ok {
		return handle(list[i])
	}
	return failure()
}

func lengthOf(array ir.Attribute) (_ int64, ok bool) {
	switch array := array.(type) {
	case *ir.ArrayAttr:
		return int64(len(array.Elems)), true
	case *ir.DenseArrayAttr:
		return int64(array.Len()), true
	case *ir.DenseAttr:
		return countElements(array.Type)
	}
	return 0, false
}

// elementOf returns an element of what lengthOf measures.
func elementOf(c *ir.Context, array ir.Attribute, i int) ir.Attribute {
	switch array := array.(type) {
	case *ir.DenseAttr:
		return c.Element(array, i)
	case *ir.DenseArrayAttr:
		if t, ok := array.Elem.(*ir.FloatType); ok {
			return c.FloatAttr(ir.Float(number.FloatFromBits(t.Format, number.Int(array.Bits(i)))))
		}
		return c.IntegerAttr(array.Elem, array.Bits(i))
	}
	return array.(*ir.ArrayAttr).Elems[i]
}

// elementsOf reads a [...] or an array<...>. It takes no dense<...>, which may be a huge splat.
func elementsOf(c *ir.Context, array ir.Attribute) (elems []ir.Attribute, ok bool) {
	length, ok := lengthOf(array)
	if !ok || ir.Is[*ir.DenseAttr](array) {
		return nil, false
	}
	for i := range int(length) {
		elems = append(elems, elementOf(c, array, i))
	}
	return elems, true
}

func arrayAppend(c invocation) call.Handle { return extend(c.Context, c.attr(0), c.attr(1)) }

func extend(c *ir.Context, array ir.Attribute, more ...ir.Attribute) call.Handle {
	switch array := array.(type) {
	case *ir.ArrayAttr:
		return call.OfAttr(c.ArrayAttr(slices.Concat(array.Elems, more)...))
	case *ir.DenseArrayAttr:
		data := []byte(array.Data)
		for _, a := range more {
			if n, ok := a.(*ir.IntegerAttr); ok && n.Type == array.Elem {
				data = number.Int(n.Value).AppendBytes(data)
			} else if x, ok := a.(*ir.FloatAttr); ok && ir.Type(x.Type) == array.Elem {
				data = number.Float(x.Value).Bits().AppendBytes(data)
			} else {
				return failure()
			}
		}
		return call.OfAttr(c.DenseArrayAttr(array.Elem, string(data)))
	}
	return failure()
}

// dictEntry returns the first two arguments, which should be a dictionary and a name for an entry.
func (c invocation) dictEntry() (_ *ir.DictionaryAttr, name string, ok bool) {
	dict, _ := c.attr(0).(*ir.DictionaryAttr)
	name, _ = c.text(1)
	return dict, name, dict != nil && name != ""
}

func dictGet(c invocation) call.Handle {
	if dict, name, ok := c.dictEntry(); ok {
		return call.OfAttr(dict.Get(name))
	}
	return failure()
}

func dictSet(c invocation) call.Handle { return dictWith(c, c.attr(2)) }

// dictWith sets an entry, or removes it if value is nil.
func dictWith(c invocation, value ir.Attribute) call.Handle {
	if dict, name, ok := c.dictEntry(); ok {
		return call.OfAttr(c.Context.DictionaryAttr(append(slices.Clone(dict.Entries), ir.NamedAttr{Name: name, Value: value})...))
	}
	return failure()
}
