package affinemap

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A memo holds a result for each large expression, so that a part which is
// shared is worked on once. Small ones are quicker done again than looked up.
type memo[T any] map[*Expr]T

func (m *memo[T]) get(e *Expr, compute func() T) T {
	const small = 32
	if e.Size() <= small {
		return compute()
	}
	result, ok := (*m)[e]
	if !ok {
		if result = compute(); *m == nil {
			*m = memo[T]{}
		}
		(*m)[e] = result
	}
	return result
}

// reduce calls combine on the parts of e from the leaves up, with the results for
// their operands. It may call it only once for a part that is shared.
func reduce[T any](e *Expr, combine func(e *Expr, lhs, rhs T) T) T {
	var done memo[T]
	var none T
	var visit func(*Expr) T
	visit = func(e *Expr) T {
		if e.LHS == nil {
			return combine(e, none, none)
		}
		return done.get(e, func() T { return combine(e, visit(e.LHS), visit(e.RHS)) })
	}
	return visit(e)
}

// Holds reports whether is accepts e or any part of it.
func Holds(e *Expr, is func(*Expr) bool) bool {
	return reduce(e, func(e *Expr, lhs, rhs bool) bool { return lhs || rhs || is(e) })
}

// Uses reports whether e holds the dimension or symbol at a position.
func Uses(e *Expr, kind ir.AffineKind, position int) bool {
	return Holds(e, func(e *Expr) bool { return e.Kind == kind && e.Value == int64(position) })
}

// IsPure reports whether e multiplies and divides by constants alone.
func IsPure(e *Expr) bool {
	return !Holds(e, func(e *Expr) bool { return e.LHS != nil && e.Kind != ir.AffineAdd && e.RHS.Kind != ir.AffineConstant })
}

// IsSemiAffine reports whether m multiplies and divides by symbols and constants alone, as a map must.
func IsSemiAffine(m *Map) bool {
	return !slices.ContainsFunc(m.Results, func(e *Expr) bool {
		return Holds(e, func(e *Expr) bool { return e.LHS != nil && e.Kind != ir.AffineAdd && !e.RHS.IsSymbolic() })
	})
}

func isDivision(e *Expr) bool { return e.LHS != nil && e.Kind > ir.AffineMul }

// summands appends the terms of the sum e to terms.
func summands(terms []*Expr, e *Expr) []*Expr {
	if e.Kind != ir.AffineAdd {
		return append(terms, e)
	}
	return summands(summands(terms, e.LHS), e.RHS)
}

// Input returns the place of a dimension or symbol among the inputs of a map that has so many dimensions.
func Input(variable *Expr, dims int) int {
	if variable.Kind == ir.AffineSymbol {
		return dims + int(variable.Value)
	}
	return int(variable.Value)
}

// unusedInputs marks the dimensions, and then the symbols, that no result of m holds.
func unusedInputs(m *Map) []bool {
	unused := slices.Repeat([]bool{true}, m.Dims+m.Symbols)
	for _, e := range m.Results {
		Holds(e, func(e *Expr) bool {
			if e.Kind >= ir.AffineDim {
				unused[Input(e, m.Dims)] = false
			}
			return false
		})
	}
	return unused
}
