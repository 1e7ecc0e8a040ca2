package std

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/ir"
)

func editEntries() []entry {
	arrays := listKind[ir.Attribute]{"Array", "array", "Attr",
		func(c invocation, i int) ([]ir.Attribute, bool) { return elementsOf(c.Context, c.attr(i)) }, likeFirstArray}
	values := listKind[*ir.Value]{"Values", "values", "ValueRange",
		func(c invocation, i int) ([]*ir.Value, bool) { return c.values(i), true },
		func(_ invocation, list []*ir.Value) call.Handle { return call.OfValues(list) }}
	types := listKind[ir.Type]{"Types", "types", "TypeRange",
		func(c invocation, i int) ([]ir.Type, bool) { return c.types(i), true },
		func(_ invocation, list []ir.Type) call.Handle { return call.OfTypes(list) }}
	return slices.Concat(arrays.edits(), values.edits(), []entry{values.concat()}, types.edits(), []entry{types.concat()})
}

// A listKind is arrays, ranges of values or ranges of types, which are all edited alike.
type listKind[T any] struct {
	prefix, param, kind string // for signatures
	read                func(c invocation, arg int) ([]T, bool)
	result              func(invocation, []T) call.Handle
}

// likeFirstArray returns elements in an array of the sort that the first argument is.
func likeFirstArray(c invocation, elems []ir.Attribute) call.Handle {
	if dense, ok := c.attr(0).(*ir.DenseArrayAttr); ok {
		return extend(c.Context, c.Context.DenseArrayAttr(dense.Elem, ""), elems...)
	}
	return arrayOf(c, elems)
}

func (k listKind[T]) edits() []entry {
	return []entry{
		k.edit("Take", "count: Attr", "The first `count` elements.", func(c invocation, list []T) ([]T, bool) {
			n, ok := c.boundary(1, len(list))
			return list[:n], ok
		}),
		k.edit("Skip", "count: Attr", "All but the first `count` elements.", func(c invocation, list []T) ([]T, bool) {
			n, ok := c.boundary(1, len(list))
			return list[n:], ok
		}),
		k.edit("Drop", "index: Attr", "All but one element.", func(c invocation, list []T) ([]T, bool) { return splice(c, list, nil) }),
		k.edit("Splice", "index: Attr, others: "+k.kind, "The list with those of `others` in the place of one element.", func(c invocation, list []T) ([]T, bool) {
			if others, ok := k.read(c, 2); ok {
				return splice(c, list, others)
			}
			return nil, false
		}),
	}
}

func (k listKind[T]) concat() entry {
	return k.edit("Concat", "others: "+k.kind, "One range and then the other.", func(c invocation, list []T) ([]T, bool) {
		others, ok := k.read(c, 1)
		return slices.Concat(list, others), ok
	})
}

// edit returns a native that takes a list and more parameters, and returns another list.
func (k listKind[T]) edit(verb, params, doc string, f func(invocation, []T) ([]T, bool)) entry {
	return query(fmt.Sprintf("%s%s(%s: %s, %s) -> %[4]s", k.prefix, verb, k.param, k.kind, params), doc, func(c invocation) call.Handle {
		list, ok := k.read(c, 0)
		if ok {
			list, ok = f(c, list)
		}
		if !ok {
			return failure()
		}
		return k.result(c, slices.Clone(list))
	})
}

// splice puts others in the place of the element that the second argument names.
func splice[T any](c invocation, list, others []T) (_ []T, ok bool) {
	i, ok := c.index(1, int64(len(list)))
	if !ok {
		return nil, false
	}
	return slices.Concat(list[:i], others, list[i+1:]), true
}

// boundary is index for a place between elements, which may be the end. It is 0 unless ok.
func (c invocation) boundary(i, length int) (_ int, ok bool) {
	if c.equals(i, length) {
		return length, true
	}
	if n, ok := c.index(i, int64(length)); ok {
		return n, true
	}
	return 0, false
}
