package shaped

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Groups lists, for each dimension of a collapsed shape, the dimensions of the
// expanded shape that make it up. MLIR calls it a reassociation.
type Groups [][]int64

// Reassociation returns the groups of an expand_shape or collapse_shape.
func Reassociation(op *ir.Operation) Groups {
	lists := ir.AttrAs[*ir.ArrayAttr](op, reassociation).Elems
	groups := make(Groups, len(lists))
	for i, list := range lists {
		for _, dim := range list.(*ir.ArrayAttr).Elems {
			groups[i] = append(groups[i], dim.(*ir.IntegerAttr).Int64())
		}
	}
	return groups
}

// Attr returns g in the form in which an op holds it.
func (g Groups) Attr(c *ir.Context) ir.NamedAttr {
	lists := make([]ir.Attribute, len(g))
	for i, group := range g {
		dims := make([]ir.Attribute, len(group))
		for j, dim := range group {
			dims[j] = c.IntAttr(c.IntType(64), dim)
		}
		lists[i] = c.ArrayAttr(dims...)
	}
	return ir.NamedAttr{Name: reassociation, Value: c.ArrayAttr(lists...)}
}

// HasEmpty reports whether a group has no dimensions.
func (g Groups) HasEmpty() bool {
	return slices.ContainsFunc(g, func(group []int64) bool { return len(group) == 0 })
}

// Collapse returns the sizes that dims collapse to.
func (g Groups) Collapse(dims []int64) []int64 {
	sizes := make([]int64, len(g))
	for i, group := range g {
		sizes[i] = CollapsedSize(dims, group)
	}
	return sizes
}

// CollapsedSize returns the size of the dimension that a group of dims collapses to.
func CollapsedSize(dims, group []int64) int64 {
	shape := ir.Shape{Dims: Pick(dims, group)}
	if !shape.IsStatic() {
		return ir.Dynamic
	}
	return shape.NumElements()
}

// Pick returns the entries of a list at the given positions.
func Pick[T any](list []T, positions []int64) []T {
	picked := make([]T, len(positions))
	for i, at := range positions {
		picked[i] = list[at]
	}
	return picked
}

// then returns the groups that collapse by g and then by next.
// So [[0, 1], [2], [3]] and then [[0, 1], [2]] give [[0, 1, 2], [3]].
func (g Groups) then(next Groups) Groups {
	composed := make(Groups, len(next))
	for i, group := range next {
		composed[i] = slices.Concat(Pick(g, group)...)
	}
	return composed
}

// until returns the next for which g.then(next) is whole, if there is one. No group may be empty.
func (g Groups) until(whole Groups) (next Groups, ok bool) {
	next, at := make(Groups, len(whole)), 0
	for i, group := range whole {
		for missing := len(group); missing > 0; at++ {
			if missing -= len(g[at]); missing < 0 {
				return nil, false
			}
			next[i] = append(next[i], int64(at))
		}
	}
	return next, true
}

// inferGroups returns the groups that collapse one shape to another of lower rank.
// It fails unless a search from each end finds the same, sizes of 1 apart.
func inferGroups(expanded, collapsed []int64) (groups Groups, ok bool) {
	if len(expanded) <= len(collapsed) {
		return nil, false
	}
	if len(collapsed) == 0 {
		return nil, All(expanded, func(size int64) bool { return Compatible(size, 1) })
	}
	forward, backward := groupBounds(expanded, collapsed), groupBounds(reversed(expanded), reversed(collapsed))
	if forward == nil || backward == nil {
		return nil, false
	}
	groups = make(Groups, len(collapsed))
	for i := range groups {
		start, other := forward[i], len(expanded)-backward[len(collapsed)-i]
		if !areOnes(expanded[min(start, other):max(start, other)]) {
			return nil, false
		}
		for dim := start; dim < forward[i+1]; dim++ {
			groups[i] = append(groups[i], int64(dim))
		}
	}
	return groups, true
}

// groupBounds returns where each group starts, and then where the last one ends, or nil.
// Each group ends as early as it can, but a dynamic one takes what the next leaves out.
func groupBounds(expanded, collapsed []int64) (bounds []int) {
	next, absorbs := 0, false
	for _, size := range collapsed {
		start, end := firstRun(expanded[next:], size)
		if end == 0 || start > 0 && !absorbs {
			return nil
		}
		bounds, next, absorbs = append(bounds, next+start), next+end, size == ir.Dynamic
	}
	if !absorbs && !areOnes(expanded[next:]) {
		return nil
	}
	return append(bounds, len(expanded))
}

// firstRun finds the run of dims that collapses to size and ends first. If there is none, end is 0.
func firstRun(dims []int64, size int64) (start, end int) {
	if size == ir.Dynamic {
		return 0, slices.Index(dims, ir.Dynamic) + 1
	}
	product := int64(1)
	for i, dim := range dims {
		if dim == ir.Dynamic {
			start, product = i+1, 1
			continue
		}
		for product *= dim; product > size && start < i; start++ {
			product /= dims[start]
		}
		if product == size {
			return start, i + 1
		}
	}
	return 0, 0
}

func areOnes(sizes []int64) bool { return All(sizes, func(size int64) bool { return size == 1 }) }

func reversed(sizes []int64) []int64 {
	sizes = slices.Clone(sizes)
	slices.Reverse(sizes)
	return sizes
}
