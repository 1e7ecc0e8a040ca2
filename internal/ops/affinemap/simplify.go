package affinemap

import (
	"cmp"
	"math"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Simplify collects like terms and cancels common factors, as MLIR's simplifyAffineExpr does.
// A symbol that divides is taken to be positive.
func (b *Builder) Simplify(e *Expr) *Expr { return (&simplifier{Builder: b}).simplify(e) }

// SimplifyMap simplifies each result of m.
func (b *Builder) SimplifyMap(m *Map) *Map { return b.Transform(m, m.Dims, m.Symbols, b.Simplify) }

type simplifier struct {
	*Builder
	cancelled memo[*Expr]
}

func (s *simplifier) simplify(e *Expr) *Expr {
	if e.LHS == nil || e.Size() > MaxSize {
		return e
	}
	if !IsPure(e) {
		e = s.cancel(e)
	}
	f := flattener{Builder: s.Builder}
	terms := f.flatten(e)
	if f.failed {
		return e
	}
	sum := f.expr(terms)
	if sum != e && !IsPure(e) {
		sum = f.expr(f.semiAffineOrder(terms))
	}
	if sum.Size() > MaxSize {
		return e
	}
	return sum
}

// semiAffineOrder puts terms in the order d0, d0 * s0, s0, d1, d1 * s0, s1, and so on.
// Those that are more than one operation on a variable come last.
func (f *flattener) semiAffineOrder(terms []term) []term {
	type rank struct{ position, within int64 }
	const late = math.MaxInt32
	ranks := make(map[column]rank, len(terms))
	taken := map[rank]bool{}
	for i, t := range terms {
		var r rank
		switch e, i := f.variable(t.column), int64(i); {
		case t.class == dimClass:
			r = rank{e.Value, -late}
		case t.class == symbolClass:
			r = rank{e.Value, late + i}
		case e.LHS == nil || e.LHS.Kind < ir.AffineDim || e.RHS.LHS != nil:
			r = rank{late, i}
		case e.LHS.Kind == ir.AffineSymbol:
			r = rank{e.LHS.Value, late + i}
		case e.RHS.Kind == ir.AffineConstant:
			r = rank{e.LHS.Value, -1 - i}
		default:
			r = rank{e.LHS.Value, e.RHS.Value}
		}
		if taken[r] {
			f.Miscompile = "of two terms that have the same dimension and symbol, it takes the first twice"
		}
		ranks[t.column], taken[r] = r, true
	}
	slices.SortStableFunc(terms, func(x, y term) int {
		a, b := ranks[x.column], ranks[y.column]
		return cmp.Or(cmp.Compare(a.position, b.position), cmp.Compare(a.within, b.within))
	})
	return terms
}

// cancel does the divisions of a semi-affine expression that come out even.
func (s *simplifier) cancel(e *Expr) *Expr {
	if e.LHS == nil {
		return e
	}
	return s.cancelled.get(e, func() *Expr {
		x, y := s.cancel(e.LHS), s.cancel(e.RHS)
		switch {
		case !isDivision(e):
		case s.isRoundedDown(x, y):
			if e.Kind == ir.AffineMod {
				return s.Constant(0)
			}
			s.Miscompile = "it takes the quotient of 'e - e mod q' and q to be 0"
		case y.Kind != ir.AffineSymbol || !hasFactor(e.LHS, y, e.Kind, false):
		case e.Kind == ir.AffineMod:
			return s.Constant(0)
		default:
			switch quotient, fit := s.withoutFactor(x, y, e.Kind); {
			case quotient == nil:
			case fit == wrong:
				s.Miscompile = "it divides a part by a symbol, where that does not divide the whole"
			default:
				return quotient
			}
		}
		return s.Binary(e.Kind, x, y)
	})
}

// isRoundedDown reports whether e is x - x mod q.
func (s *simplifier) isRoundedDown(e, q *Expr) bool {
	terms := summands(nil, e)
	for i, t := range terms {
		if t.Kind != ir.AffineMul || t.RHS != s.Constant(-1) || t.LHS.Kind != ir.AffineMod || t.LHS.RHS != q {
			continue
		}
		rest := s.Constant(0)
		for _, other := range slices.Concat(terms[:i], terms[i+1:]) {
			rest = s.Add(rest, other)
		}
		if IsZero(s.simplify(s.Sub(rest, t.LHS.LHS))) {
			return true
		}
	}
	return false
}

// hasFactor reports whether MLIR sees a symbol as a factor of e, for a division of the given kind.
// Two divisions that round the same way commute, so the symbol may be in a dividend.
func hasFactor(e, symbol *Expr, kind ir.AffineKind, inProduct bool) bool {
	switch e.Kind {
	case ir.AffineMod:
		kind = ir.AffineMod
		fallthrough
	case ir.AffineAdd:
		return hasFactor(e.LHS, symbol, kind, false) && hasFactor(e.RHS, symbol, kind, false)
	case ir.AffineMul:
		return hasFactor(e.LHS, symbol, kind, true) || hasFactor(e.RHS, symbol, kind, true)
	case ir.AffineFloorDiv, ir.AffineCeilDiv:
		return e.Kind == kind && !inProduct && hasFactor(e.LHS, symbol, kind, false)
	}
	return e == symbol || IsZero(e)
}

// A fit says how a quotient relates to its dividend.
type fit uint8

const (
	exact   fit = iota
	rounded     // in the way that the division asks for
	wrong
)

// withoutFactor returns what MLIR takes for the quotient of e and a symbol, or nil.
func (s *simplifier) withoutFactor(e, symbol *Expr, kind ir.AffineKind) (*Expr, fit) {
	switch {
	case IsZero(e):
		return e, exact
	case e == symbol:
		return s.Constant(1), exact
	case e.Kind == ir.AffineSymbol:
		return s.Constant(1), wrong
	case e.LHS == nil:
		return nil, wrong
	case e.Kind == ir.AffineMod:
		kind = ir.AffineMod
	}
	x, y, xFit, yFit := e.LHS, e.RHS, exact, exact
	onlyRight := e.Kind == ir.AffineMul && !hasFactor(x, symbol, kind, false)
	if !onlyRight {
		x, xFit = s.withoutFactor(x, symbol, kind)
	}
	if onlyRight || e.Kind == ir.AffineAdd || e.Kind == ir.AffineMod {
		y, yFit = s.withoutFactor(y, symbol, kind)
	}
	if x == nil || y == nil {
		return nil, wrong
	}
	quotient, sum := s.Binary(e.Kind, x, y), min(xFit+yFit, wrong) // two roundings are one too many
	switch {
	case e.Kind == ir.AffineAdd:
		return quotient, sum
	case e.Kind == kind && kind != ir.AffineMod:
		return quotient, max(sum, rounded)
	case e.Kind <= ir.AffineMod && sum == exact:
		return quotient, exact
	}
	return quotient, wrong
}
