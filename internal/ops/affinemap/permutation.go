package affinemap

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Select returns the map from dims dimensions to those at the given positions.
func Select(c *ir.Context, dims int, positions ...int64) *Map {
	results := make([]*Expr, len(positions))
	for i, position := range positions {
		results[i] = c.AffineLeaf(ir.AffineDim, position)
	}
	return c.AffineMapAttr(dims, 0, results...)
}

// Identity returns (d0, d1, ...) -> (d0, d1, ...).
func Identity(c *ir.Context, dims int) *Map { return MinorIdentity(c, dims, dims) }

// MinorIdentity returns the map from dims dimensions to the last few of them.
func MinorIdentity(c *ir.Context, dims, results int) *Map {
	positions := make([]int64, results)
	for i := range positions {
		positions[i] = int64(dims - results + i)
	}
	return Select(c, dims, positions...)
}

// IsMinorIdentity reports whether the results of m are its last few dimensions, in order.
func IsMinorIdentity(m *Map) bool {
	return m.Symbols == 0 && IsMinorIdentityWithBroadcasts(m) && !slices.ContainsFunc(m.Results, IsZero)
}

// IsMinorIdentityWithBroadcasts is IsMinorIdentity, but a result may be 0 in place of its dimension.
func IsMinorIdentityWithBroadcasts(m *Map) bool {
	first := m.Dims - len(m.Results)
	for i, e := range m.Results {
		if !IsZero(e) && (e.Kind != ir.AffineDim || e.Value != int64(first+i)) {
			return false
		}
	}
	return first >= 0
}

// IsZero reports whether e is the constant 0, which as a result stands for a broadcast.
func IsZero(e *Expr) bool { return e.Kind == ir.AffineConstant && e.Value == 0 }

// Positions returns the dimension that each result of m is, or -1 for one that is no dimension.
func Positions(m *Map) []int64 {
	positions := make([]int64, len(m.Results))
	for i, e := range m.Results {
		if positions[i] = e.Value; e.Kind != ir.AffineDim {
			positions[i] = -1
		}
	}
	return positions
}

// IsProjectedPermutation reports whether the results of m are distinct dimensions, and m has no symbols.
func IsProjectedPermutation(m *Map) bool {
	return IsProjectedPermutationWithZeros(m) && !slices.ContainsFunc(m.Results, IsZero)
}

// IsProjectedPermutationWithZeros is IsProjectedPermutation, but a result may be 0 in place of a dimension.
func IsProjectedPermutationWithZeros(m *Map) bool {
	seen := make([]bool, m.Dims)
	for _, e := range m.Results {
		if IsZero(e) {
			continue
		}
		if e.Kind != ir.AffineDim || seen[e.Value] {
			return false
		}
		seen[e.Value] = true
	}
	return m.Symbols == 0 && len(m.Results) <= m.Dims
}

// IsPermutation reports whether the results of m are its dimensions, in any order.
func IsPermutation(m *Map) bool { return len(m.Results) == m.Dims && IsProjectedPermutation(m) }

// Invert returns the map that takes each dimension of m from the first result that is
// that dimension, or nil if there is none. So (i, j) -> (j, i + j, i) gives (a, b, c) -> (c, a).
func Invert(c *ir.Context, m *Map) *Map {
	positions := slices.Repeat([]int64{-1}, m.Dims)
	for i, e := range slices.Backward(m.Results) {
		if e.Kind == ir.AffineDim {
			positions[e.Value] = int64(i)
		}
	}
	if m.Symbols > 0 || slices.Contains(positions, -1) {
		return nil
	}
	return Select(c, len(m.Results), positions...)
}

// IsOrder reports whether order holds each number below its length once.
func IsOrder(order []int64) bool {
	seen := make([]bool, len(order))
	for _, i := range order {
		if i < 0 || i >= int64(len(order)) || seen[i] {
			return false
		}
		seen[i] = true
	}
	return true
}

// InvertOrder returns the order that undoes a valid one.
func InvertOrder(order []int64) []int64 {
	inverse := make([]int64, len(order))
	for i, position := range order {
		inverse[position] = int64(i)
	}
	return inverse
}
