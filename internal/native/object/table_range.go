package object

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// AsList returns the elements of anything that C++ can loop over, or nil.
func (r *Run) AsList(o Object) *List {
	switch o := o.(type) {
	case *List:
		return o
	case *ir.ArrayAttr:
		return ListOf(o.Elems)
	case *ir.DenseArrayAttr:
		return denseArrayElements(o)
	case *ir.DictionaryAttr:
		return ListOf(o.Entries)
	case *ir.TupleType:
		return ListOf(o.Types)
	case *ir.Region:
		return collect(o.Blocks())
	case *ir.Block:
		return collect(o.Ops())
	case *ir.DenseAttr:
		if ir.Is[*ir.FloatType](ir.ElementType(o.Type)) {
			return r.denseValues(o, Builtin("APFloat"))
		}
		return r.denseValues(o, Builtin("APInt"))
	}
	return nil
}

// listFrom converts a range element by element, or one element to a range of it.
func listFrom(elem *Class) func(*Run, Object) (Object, bool) {
	return func(r *Run, o Object) (Object, bool) {
		l := r.AsList(o)
		if op, ok := o.(*ir.Operation); ok && elem == Builtin("Value") {
			l = ListOf(op.Results())
		}
		if l == nil || elem != nil && elem.Has(o) {
			l = ListOf([]Object{o})
		}
		if elem == nil {
			return l, true
		}
		elems := r.Elements(l)
		for i, e := range elems {
			ok := elem.zero != nil
			if elems[i] = elem.zero; e != nil {
				elems[i], ok = r.TryConvert(e, elem)
			}
			if !ok {
				return nil, false
			}
		}
		return ListOf(elems), true
	}
}

func (r *Run) mapList(l *List, f func(Object) Object) *List {
	elems := r.Elements(l)
	for i, e := range elems {
		elems[i] = f(e)
	}
	return ListOf(elems)
}

// find returns the index of the first element that accept accepts, or l.Len.
func (r *Run) find(l *List, accept func(i int, e Object) bool) int {
	for i, e := range r.All(l) {
		if accept(i, e) {
			return i
		}
	}
	return l.Len
}

func between(from, to Iterator) *List { return from.list.slice(from.at, to.at-from.at) }

func (t *table) addRanges() {
	// count is an optional argument that is 1 if it is left out.
	count := func(n Object) int {
		if n == nil {
			return 1
		}
		return As[int](n)
	}
	size := fn1(func(l *List) int { return l.Len })
	begin := fn1(func(l *List) Iterator { return Iterator{l, 0} })
	end := fn1(func(l *List) Iterator { return Iterator{l, l.Len} })
	dropFront := fn2(func(l *List, n Object) *List { return l.slice(count(n), l.Len-count(n)) })
	dropBack := fn2(func(l *List, n Object) *List { return l.slice(0, l.Len-count(n)) })
	types := with1(func(r *Run, l *List) *List {
		return r.mapList(l, func(v Object) Object { return nonNull[*ir.Value](r.Convert(v, Builtin("Value"))).Type() })
	})

	t.class("iterator", is[Iterator], nil)
	t.class("Range", is[*List], []row{
		{"size() size_t", size},
		{"empty() bool", fn1(func(l *List) bool { return l.Len == 0 })},
		{"front() E", fn1(func(l *List) Object { return l.index(0) })},
		{"back() E", fn1(func(l *List) Object { return l.index(l.Len - 1) })},
		{"begin() iterator", begin},
		{"end() iterator", end},
	}).from = func(r *Run, o Object) (Object, bool) {
		l := r.AsList(o)
		return l, l != nil
	}
	list := t.class("ArrayRef: Range", is[*List], []row{
		{"new(iterator, iterator)", fn2(between)},
		{"drop_front(size_t?) Self", dropFront},
		{"drop_back(size_t?) Self", dropBack},
		{"take_front(size_t?) Self", fn2(func(l *List, n Object) *List { return l.slice(0, min(l.Len, count(n))) })},
		{"take_back(size_t?) Self", fn2(func(l *List, n Object) *List { return l.slice(max(0, l.Len-count(n)), min(l.Len, count(n))) })},
		{"slice(size_t) Self", dropFront},
		{"slice(size_t, size_t) Self", fn3((*List).slice)},
		{"equals(Range) bool", with2((*Run).equalLists)},
		{"vec() Self", same},
		{"getTypes() TypeRange", types},
		{"getType() TypeRange", types},
	})
	list.zero, list.from = ListOf[Object](nil), listFrom(nil)
	t.alias(list, "MutableArrayRef initializer_list array")

	filled := with2(func(r *Run, n int, e Object) *List {
		r.Step(n)
		return (&List{max(n, 0), func(int) Object { return e }}).slice(0, n)
	})
	vector := t.class("SmallVector: ArrayRef", nil, []row{
		{"new(Range)", same},
		{"new(size_t, any?)", filled},
		{"new(iterator, iterator)", fn2(between)},
	})
	vector.zero, vector.from = list.zero, list.from
	t.alias(vector, "vector SmallVectorImpl")

	t.addAlgorithms()
	t.free([]row{
		{"size(Range) size_t", size},
		{"range_size(Range) size_t", size},
		{"begin(Range) iterator", begin},
		{"end(Range) iterator", end},
		{"next(iterator, int64_t?) iterator", fn2(func(i Iterator, n Object) Iterator { return Iterator{i.list, i.at + count(n)} })},
		{"prev(iterator, int64_t?) iterator", fn2(func(i Iterator, n Object) Iterator { return Iterator{i.list, i.at - count(n)} })},
		{"distance(iterator, iterator) int64_t", fn2(func(from, to Iterator) int { return to.at - from.at })},
		{"drop_begin(Range, size_t?) ArrayRef<E>", dropFront},
		{"drop_end(Range, size_t?) ArrayRef<E>", dropBack},
		{"to_vector(Range) ArrayRef<E>", same},
		{"to_vector_of<T>(Range) ArrayRef<T>", with2(func(r *Run, to Classes, l *List) Object { return r.Convert(l, ListClass(to[0])) })},
		{"reverse(Range) ArrayRef<E>", fn1(func(l *List) *List { return &List{l.Len, func(i int) Object { return l.At(l.Len - 1 - i) }} })},
		{"seq(int64_t) ArrayRef<int64_t>", fn1(func(to int) *List { return sequence(0, to) })},
		{"seq(int64_t, int64_t) ArrayRef<int64_t>", fn2(sequence)},
		{"concat(Range...) ArrayRef", with1(func(r *Run, parts *List) (all []Object) {
			for _, part := range r.All(parts) {
				all = slices.Concat(all, r.Elements(part.(*List)))
			}
			return all
		})},
		{"hasSingleElement(Range) bool", fn1(func(l *List) bool { return l.Len == 1 })},
		{"hasNItems(Range, int64_t) bool", fn2(func(l *List, n int) bool { return l.Len == n })},
		{"hasNItemsOrMore(Range, int64_t) bool", fn2(func(l *List, n int) bool { return l.Len >= n })},
		{"hasNItemsOrLess(Range, int64_t) bool", fn2(func(l *List, n int) bool { return l.Len <= n })},
	})
}

func sequence(from, to int) *List {
	return &List{max(0, to-from), func(i int) Object { return int64(from + i) }}
}

// addAlgorithms adds each in LLVM's form, on a range, and in the standard library's, on two iterators.
func (t *table) addAlgorithms() {
	first := func(r *Run, l *List, f *Lambda, want bool) int {
		return r.find(l, func(_ int, e Object) bool { return Truth(r.Apply(f, e)) == want })
	}
	firstPair := func(r *Run, l *List, op string) int {
		return r.find(l, func(i int, e Object) bool { return i+1 < l.Len && Truth(r.Binary(op, e, l.At(i+1))) })
	}
	index := func(r *Run, l *List, x Object) int {
		return r.find(l, func(_ int, e Object) bool { return r.Equal(e, x) })
	}
	filter := func(r *Run, l *List, keep func(Object) bool) []Object {
		return slices.DeleteFunc(r.Elements(l), func(e Object) bool { return !keep(e) })
	}
	mapped := with2(func(r *Run, l *List, f *Lambda) *List {
		return r.mapList(l, func(e Object) Object { return r.Apply(f, e) })
	})
	fold := func(op string, start int64) body {
		return with1(func(r *Run, l *List) Object {
			var total Object = start
			for _, e := range r.All(l) {
				total = r.Binary(op, total, e)
			}
			return total
		})
	}
	t.free([]row{
		{"is_contained(Range, any) bool", with2(func(r *Run, l *List, x Object) bool { return index(r, l, x) < l.Len })},
		{"equal(ArrayRef, ArrayRef) bool", with2((*Run).equalLists)},
		{"all_equal(Range) bool", with1(func(r *Run, l *List) bool { return firstPair(r, l, "!=") == l.Len })},
		{"map_range(Range, function) ArrayRef", mapped},
		{"map_to_vector(Range, function) ArrayRef", mapped},
		{"make_filter_range(Range, function) ArrayRef<E>", with2(func(r *Run, l *List, f *Lambda) []Object {
			return filter(r, l, func(e Object) bool { return Truth(r.Apply(f, e)) })
		})},
		{"sum_of(Range)", fold("+", 0)},
		{"product_of(Range)", fold("*", 1)},
	})
	both := func(name, params, result string, b body) {
		t.free([]row{
			{name + "(Range" + params + ") " + result, b},
			{name + "(iterator, iterator" + params + ") " + result, func(r *Run, a []Object) Object {
				from := a[0].(Iterator)
				a[1] = between(from, a[1].(Iterator))
				result := b(r, a[1:])
				if found, ok := result.(Iterator); ok {
					return Iterator{from.list, from.at + found.at}
				}
				return result
			}},
		})
	}
	both("all_of", ", function", "bool", with2(func(r *Run, l *List, f *Lambda) bool { return first(r, l, f, false) == l.Len }))
	both("any_of", ", function", "bool", with2(func(r *Run, l *List, f *Lambda) bool { return first(r, l, f, true) < l.Len }))
	both("none_of", ", function", "bool", with2(func(r *Run, l *List, f *Lambda) bool { return first(r, l, f, true) == l.Len }))
	both("find", ", any", "iterator", with2(func(r *Run, l *List, x Object) Iterator { return Iterator{l, index(r, l, x)} }))
	both("find_if", ", function", "iterator", with2(func(r *Run, l *List, f *Lambda) Iterator { return Iterator{l, first(r, l, f, true)} }))
	both("adjacent_find", "", "iterator", with1(func(r *Run, l *List) Iterator { return Iterator{l, firstPair(r, l, "==")} }))
	both("is_sorted", "", "bool", with1(func(r *Run, l *List) bool { return firstPair(r, l, ">") == l.Len }))
	both("count", ", any", "int64_t", with2(func(r *Run, l *List, x Object) int {
		return len(filter(r, l, func(e Object) bool { return r.Equal(e, x) }))
	}))
	both("count_if", ", function", "int64_t", with2(func(r *Run, l *List, f *Lambda) int {
		return len(filter(r, l, func(e Object) bool { return Truth(r.Apply(f, e)) }))
	}))
}

// nonNull returns o, which is a T or null.
func nonNull[T any](o Object) T { return Unary("*", o).(T) }
