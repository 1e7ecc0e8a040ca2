// Package affinemap is the algebra of affine expressions, maps and sets, which
// dialects and natives share.
package affinemap

import (
	"cmp"

	"github.com/pdl-opt/pdl-opt/ir"
)

// The things that the algebra is about.
type (
	Expr = ir.AffineExpr
	Map  = ir.AffineMapAttr
	Set  = ir.AffineSetAttr
)

// A Builder makes expressions, simplified as MLIR does when it builds them.
type Builder struct {
	Context *ir.Context
	// Miscompile says why MLIR 22 is wrong, once an expression has differed from
	// its. A fold or pattern passes that on.
	Miscompile string
}

// Constant returns n as an expression.
func (b *Builder) Constant(n int64) *Expr { return b.Context.AffineLeaf(ir.AffineConstant, n) }

// Dim returns the dimension at a position.
func (b *Builder) Dim(i int) *Expr { return b.Context.AffineLeaf(ir.AffineDim, int64(i)) }

// Symbol returns the symbol at a position.
func (b *Builder) Symbol(i int) *Expr { return b.Context.AffineLeaf(ir.AffineSymbol, int64(i)) }

// Binary returns x and y joined by an operator.
func (b *Builder) Binary(kind ir.AffineKind, x, y *Expr) *Expr {
	e, miscompile := b.Context.AffineBinary(kind, x, y)
	b.Miscompile = cmp.Or(miscompile, b.Miscompile)
	return e
}

// Add returns x + y.
func (b *Builder) Add(x, y *Expr) *Expr { return b.Binary(ir.AffineAdd, x, y) }

// Sub returns x - y.
func (b *Builder) Sub(x, y *Expr) *Expr { return b.Add(x, b.Scale(y, -1)) }

// Mul returns x * y.
func (b *Builder) Mul(x, y *Expr) *Expr { return b.Binary(ir.AffineMul, x, y) }

// Scale returns x * n.
func (b *Builder) Scale(x *Expr, n int64) *Expr { return b.Mul(x, b.Constant(n)) }

// Rewrite replaces the outermost parts of e for which with returns an expression.
func (b *Builder) Rewrite(e *Expr, with func(*Expr) *Expr) *Expr {
	var done memo[*Expr]
	var rewrite func(*Expr) *Expr
	rewrite = func(e *Expr) *Expr {
		if replacement := with(e); replacement != nil || e.LHS == nil {
			return cmp.Or(replacement, e)
		}
		return done.get(e, func() *Expr {
			if lhs, rhs := rewrite(e.LHS), rewrite(e.RHS); lhs != e.LHS || rhs != e.RHS {
				return b.Binary(e.Kind, lhs, rhs)
			}
			return e
		})
	}
	return rewrite(e)
}

// Substitute replaces the dimensions and symbols of e. Those past the end of a list stay.
func (b *Builder) Substitute(e *Expr, dims, symbols []*Expr) *Expr {
	return b.Rewrite(e, func(e *Expr) *Expr {
		switch {
		case e.Kind == ir.AffineDim && e.Value < int64(len(dims)):
			return dims[e.Value]
		case e.Kind == ir.AffineSymbol && e.Value < int64(len(symbols)):
			return symbols[e.Value]
		}
		return nil
	})
}

// Shift adds n to the positions of the dimensions, or the symbols, of e.
func (b *Builder) Shift(e *Expr, kind ir.AffineKind, n int) *Expr {
	return b.Rewrite(e, func(e *Expr) *Expr {
		if e.Kind != kind {
			return nil
		}
		return b.Context.AffineLeaf(kind, e.Value+int64(n))
	})
}

// Transform returns the map of so many dimensions and symbols that has f of each result of m.
func (b *Builder) Transform(m *Map, dims, symbols int, f func(*Expr) *Expr) *Map {
	results := make([]*Expr, len(m.Results))
	for i, e := range m.Results {
		results[i] = f(e)
	}
	return b.Context.AffineMapAttr(dims, symbols, results...)
}

// Compose returns the map that applies inner and then outer, which has a dimension for
// each result of inner. Its symbols are those of outer, and then those of inner.
func (b *Builder) Compose(outer, inner *Map) *Map {
	dims := make([]*Expr, len(inner.Results))
	for i, e := range inner.Results {
		dims[i] = b.Shift(e, ir.AffineSymbol, outer.Symbols)
	}
	return b.Transform(outer, inner.Dims, outer.Symbols+inner.Symbols, func(e *Expr) *Expr { return b.Substitute(e, dims, nil) })
}

// Concat returns one map with the results of all. They share their dimensions, but not their symbols.
func (b *Builder) Concat(maps ...*Map) *Map {
	var results []*Expr
	dims, symbols := 0, 0
	for _, m := range maps {
		for _, e := range m.Results {
			results = append(results, b.Shift(e, ir.AffineSymbol, symbols))
		}
		dims, symbols = max(dims, m.Dims), symbols+m.Symbols
	}
	return b.Context.AffineMapAttr(dims, symbols, results...)
}
