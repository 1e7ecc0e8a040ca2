package std

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/call"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/ir"
)

func mapEntries() []entry {
	return []entry{
		mapTest("IsIdentityMap", "Its results are its dimensions, in order.", (*affinemap.Map).IsIdentity),
		mapTest("IsMinorIdentityMap", "Its results are its last few dimensions, in order, and it has no symbols.", affinemap.IsMinorIdentity),
		mapTest("IsPermutationMap", "Its results are its dimensions, in any order, and it has no symbols.", affinemap.IsPermutation),
		mapTest("IsProjectedPermutationMap", "Its results are distinct dimensions, and it has no symbols.", affinemap.IsProjectedPermutation),
		query("NumMapDims(map: Attr) -> Attr", "How many dimensions it takes.",
			ofMap(func(c invocation, m *affinemap.Map) call.Handle { return c.count(int64(m.Dims)) })),
		query("NumMapSymbols(map: Attr) -> Attr", "How many symbols it takes.",
			ofMap(func(c invocation, m *affinemap.Map) call.Handle { return c.count(int64(m.Symbols)) })),
		query("NumMapResults(map: Attr) -> Attr", "How many results it has.",
			ofMap(func(c invocation, m *affinemap.Map) call.Handle { return c.count(int64(len(m.Results))) })),
		query("MapDimAt(map: Attr, index: Attr) -> Attr", "The dimension that one result is: 2 for `d2`. Fails on any other expression.", ofMap(mapDimAt)),
		query("MapDimsOf(map: Attr) -> Attr", "The dimension that each result is, as an `array<i64: ...>`. Fails if one is no dimension.", ofMap(mapDims)),
		query("ComposeMaps(outer: Attr, inner: Attr) -> Attr", "The map that applies `inner` and then `outer`, whose symbols come first. If `outer` is a `[...]` of maps, so is the result.", composeMaps),
		query("InvertMap(map: Attr) -> Attr", "The map from the results back to the dimensions. Fails if there are symbols, or some dimension is not itself a result.", ofMap(invertMap)),
		query("MakeMap(numDims: Attr, dims: Attr) -> Attr", "The map to the dimensions in an array: 3 and `[2, 0]` give `(d0, d1, d2) -> (d2, d0)`.", makeMap),
		query("MakeIdentityMap(rank: Attr) -> Attr", "The identity of so many dimensions.", func(c invocation) call.Handle {
			if rank, ok := c.length(0); ok {
				return call.OfAttr(affinemap.Identity(c.Context, rank))
			}
			return failure()
		}),
	}
}

// mapsIn reads a [...] of maps.
func mapsIn(a ir.Attribute) (maps []*affinemap.Map, ok bool) {
	array, ok := a.(*ir.ArrayAttr)
	if !ok {
		return nil, false
	}
	maps = each(array.Elems, func(a ir.Attribute) *affinemap.Map { m, _ := a.(*affinemap.Map); return m })
	return maps, !slices.Contains(maps, nil)
}

// oneOrMoreMaps reads a map or a [...] of them.
func oneOrMoreMaps(a ir.Attribute) (maps []*affinemap.Map, ok bool) {
	if m, ok := a.(*affinemap.Map); ok {
		return []*affinemap.Map{m}, true
	}
	return mapsIn(a)
}

func mapTest(name, doc string, holds func(*affinemap.Map) bool) entry {
	return test(name+"(map: Attr)", doc, func(c invocation) bool {
		maps, ok := oneOrMoreMaps(c.attr(0))
		return ok && !slices.Contains(each(maps, holds), false)
	})
}

func ofMap(f func(invocation, *affinemap.Map) call.Handle) func(invocation) call.Handle {
	return func(c invocation) call.Handle {
		if m, ok := c.attr(0).(*affinemap.Map); ok {
			return f(c, m)
		}
		return failure()
	}
}

func mapDimAt(c invocation, m *affinemap.Map) call.Handle {
	if i, ok := c.index(1, int64(len(m.Results))); ok && m.Results[i].Kind == ir.AffineDim {
		return c.count(m.Results[i].Value)
	}
	return failure()
}

func mapDims(c invocation, m *affinemap.Map) call.Handle {
	if dims := affinemap.Positions(m); !slices.Contains(dims, -1) {
		return c.integers(dims)
	}
	return failure()
}

func composeMaps(c invocation) call.Handle {
	maps, ok := oneOrMoreMaps(c.attr(0))
	inner, isMap := c.attr(1).(*affinemap.Map)
	if !ok || !isMap {
		return failure()
	}
	b := affinemap.Builder{Context: c.Context}
	isHuge := func(e *affinemap.Expr) bool { return e.Size() > affinemap.MaxSize }
	for i, outer := range maps {
		if outer.Dims != len(inner.Results) {
			return failure()
		}
		// A rule that composes again and again may double the size each time.
		if maps[i] = b.Compose(outer, inner); slices.ContainsFunc(maps[i].Results, isHuge) {
			return failure()
		}
	}
	if ir.Is[*affinemap.Map](c.attr(0)) {
		return call.OfAttr(maps[0])
	}
	return arrayOf(c, maps)
}

func invertMap(c invocation, m *affinemap.Map) call.Handle {
	if inverse := affinemap.Invert(c.Context, m); inverse != nil {
		return call.OfAttr(inverse)
	}
	return failure()
}

func makeMap(c invocation) call.Handle {
	count, isCount := c.length(0)
	dims, ok := sizesIn(c.Context, c.attr(1))
	if !isCount || !ok || slices.ContainsFunc(dims, func(dim int64) bool { return dim < 0 || dim >= int64(count) }) {
		return failure()
	}
	return call.OfAttr(affinemap.Select(c.Context, count, dims...))
}
