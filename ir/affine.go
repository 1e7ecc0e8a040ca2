package ir

import (
	"math"
	"slices"
)

// AffineKind is the operator of an affine expression.
type AffineKind uint8

// The kinds of affine expressions. The first five have two operands.
const (
	AffineAdd AffineKind = iota
	AffineMul
	AffineMod
	AffineFloorDiv
	AffineCeilDiv
	AffineConstant
	AffineDim
	AffineSymbol
)

type (
	// An AffineExpr is d0 * 2 + s0. It is interned, but is no attribute by itself.
	AffineExpr struct {
		entity
		Kind     AffineKind
		LHS, RHS *AffineExpr
		Value    int64 // of a constant, or the position of a dimension or symbol

		symbolic bool // it holds no dimension
		size     int32
		divisor  int64
	}

	// AffineMapAttr is affine_map<(d0)[s0] -> (d0 + s0)>.
	AffineMapAttr struct {
		attrBase
		Dims, Symbols int
		Results       []*AffineExpr
	}

	// AffineSetAttr is affine_set<(d0)[s0] : (d0 - s0 >= 0)>.
	AffineSetAttr struct {
		attrBase
		Dims, Symbols int
		Constraints   []AffineConstraint
	}

	// An AffineConstraint is Expr == 0 or Expr >= 0.
	AffineConstraint struct {
		Expr     *AffineExpr
		Equality bool
	}
)

// AffineLeaf returns a constant, or the dimension or symbol at a position.
func (c *Context) AffineLeaf(kind AffineKind, value int64) *AffineExpr {
	var b keyBuffer
	return c.intern(b.start("leaf").int(int64(kind)).int(value), "", func() Entity {
		e := &AffineExpr{Kind: kind, Value: value, symbolic: kind != AffineDim, size: 1, divisor: 1}
		if kind == AffineConstant {
			e.divisor = max(value, -value)
		}
		return e
	}).(*AffineExpr)
}

// AffineBinary returns lhs and rhs joined by an operator, simplified as MLIR does.
// If a rule of MLIR 22 was wrong here and was left out, miscompile says why.
func (c *Context) AffineBinary(kind AffineKind, lhs, rhs *AffineExpr) (e *AffineExpr, miscompile string) {
	b := affineBuilder{context: c}
	e = b.binary(kind, lhs, rhs)
	return e, b.miscompile
}

func (b *affineBuilder) binary(kind AffineKind, lhs, rhs *AffineExpr) *AffineExpr {
	if simpler := b.simplify(kind, lhs, rhs); simpler != nil {
		return simpler
	}
	// Of two variables, dimensions go before symbols, and then low positions first.
	if kind <= AffineMul && lhs.Kind >= AffineDim && rhs.Kind >= AffineDim &&
		(lhs.Kind > rhs.Kind || lhs.Kind == rhs.Kind && lhs.Value > rhs.Value) {
		lhs, rhs = rhs, lhs
	}
	var key keyBuffer
	return b.context.intern(key.start("binary").int(int64(kind)).entity(lhs).entity(rhs), "", func() Entity {
		return &AffineExpr{
			Kind: kind, LHS: lhs, RHS: rhs,
			symbolic: lhs.symbolic && rhs.symbolic,
			size:     int32(min(1+int64(lhs.size)+int64(rhs.size), math.MaxInt32)),
			divisor:  knownDivisor(kind, lhs, rhs),
		}
	}).(*AffineExpr)
}

// IsSymbolic reports whether e is made of symbols and constants alone.
func (e *AffineExpr) IsSymbolic() bool { return e.symbolic }

// Size returns how many operators and leaves it takes to write e, up to math.MaxInt32.
// Parts are shared, so e may be far smaller in memory.
func (e *AffineExpr) Size() int { return int(e.size) }

// KnownDivisor returns the largest number that divides e by its form: 2 for d0 * 4 + 6.
func (e *AffineExpr) KnownDivisor() int64 { return e.divisor }

// AffineMapAttr returns the map from dims dimensions and symbols symbols to results.
func (c *Context) AffineMapAttr(dims, symbols int, results ...*AffineExpr) *AffineMapAttr {
	var b keyBuffer
	return c.intern(keyList(b.start("map").int(int64(dims)).int(int64(symbols)), results), "", func() Entity {
		return &AffineMapAttr{Dims: dims, Symbols: symbols, Results: slices.Clone(results)}
	}).(*AffineMapAttr)
}

// IsIdentity reports whether the results are the dimensions, in order.
func (m *AffineMapAttr) IsIdentity() bool {
	for i, e := range m.Results {
		if e.Kind != AffineDim || e.Value != int64(i) {
			return false
		}
	}
	return m.Dims == len(m.Results)
}

// AffineSetAttr returns the set of points that meet all constraints.
func (c *Context) AffineSetAttr(dims, symbols int, constraints ...AffineConstraint) *AffineSetAttr {
	var b keyBuffer
	k := b.start("set").int(int64(dims)).int(int64(symbols))
	for _, constraint := range constraints {
		k = k.entity(constraint.Expr).bool(constraint.Equality)
	}
	return c.intern(k, "", func() Entity {
		return &AffineSetAttr{Dims: dims, Symbols: symbols, Constraints: slices.Clone(constraints)}
	}).(*AffineSetAttr)
}
