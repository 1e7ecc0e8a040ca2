// Package termtest makes random terms, each with a plain function that computes what it should.
package termtest

import (
	"math/rand/v2"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
)

// An Expr is a term as its builder has simplified it, and its value as it was written.
type Expr struct {
	Term *term.Term
	Want func(term.Model) number.Int
}

// A Generator makes expressions over a few variables, and reuses those that it has made.
type Generator struct {
	*rand.Rand
	term.Builder
	Variables []*term.Term
	made      map[int][]Expr // by width
}

// New returns a generator with a seed.
func New(seed uint64) *Generator {
	return &Generator{Rand: rand.New(rand.NewPCG(seed, 0)), made: map[int][]Expr{}}
}

// Number returns a small number, a power of two, or any.
func (g *Generator) Number(width int) number.Int {
	return [...]number.Int{
		number.NewInt(width, int64(g.IntN(5)-2)), number.NewInt(width, 1).Shl(uint(g.IntN(width))),
		number.NewInt(width, int64(g.IntN(width+2))), number.NewInt(width, int64(g.Uint64())),
	}[g.IntN(4)]
}

// Model gives each variable a value.
func (g *Generator) Model() term.Model {
	model := term.Model{}
	for _, v := range g.Variables {
		model[v] = g.Number(v.Width)
	}
	return model
}

// Expr returns an expression of a width, with at most so many levels.
func (g *Generator) Expr(width, depth int) (e Expr) {
	switch made := g.made[width]; {
	case len(made) > 1 && (g.IntN(5) == 0 || depth == 0 && g.IntN(3) > 0):
		return made[g.IntN(len(made))]
	case depth == 0 && len(made) > 1:
		n := g.Number(width)
		return Expr{g.Const(n), func(term.Model) number.Int { return n }}
	case depth == 0:
		v := g.Var(width)
		g.Variables, e = append(g.Variables, v), Expr{v, func(m term.Model) number.Int { return m[v] }}
	default:
		e = g.operation(width, depth-1)
	}
	g.made[width] = append(g.made[width], e)
	return e
}

type (
	build   = func(x, y *term.Term) *term.Term
	compute = func(x, y number.Int) number.Int
)

func (g *Generator) operation(width, depth int) Expr {
	apply := func(x, y Expr, b build, c compute) Expr {
		return Expr{b(x.Term, y.Term), func(m term.Model) number.Int { return c(x.Want(m), y.Want(m)) }}
	}
	x, other := g.Expr(width, depth), 1+g.IntN(2*min(width, 40))
	switch kind := g.IntN(12); {
	case kind == 0:
		c, y := g.Expr(1, depth), g.Expr(width, depth)
		return Expr{g.If(c.Term, x.Term, y.Term), func(m term.Model) number.Int {
			if c.Want(m).IsZero() {
				return y.Want(m)
			}
			return x.Want(m)
		}}
	case kind == 1:
		x = g.Expr(other, depth)
		return apply(x, x, func(x, _ *term.Term) *term.Term { return g.ZExt(x, width) }, func(x, _ number.Int) number.Int { return x.ZExt(width) })
	case kind == 2:
		x = g.Expr(other, depth)
		return apply(x, x, func(x, _ *term.Term) *term.Term { return g.SExt(x, width) }, func(x, _ number.Int) number.Int { return x.SExt(width) })
	case kind == 3:
		return apply(x, x, func(x, _ *term.Term) *term.Term { return g.Not(x) }, func(x, _ number.Int) number.Int { return x.Not() })
	case kind < 8 && width == 1:
		i := g.IntN(3)
		return apply(g.Expr(other+2, depth), g.Expr(other+2, depth), [...]build{g.Eq, g.ULess, g.SLess}[i], func(x, y number.Int) number.Int {
			if [...]bool{x == y, x.UCmp(y) < 0, x.SCmp(y) < 0}[i] {
				return number.NewInt(1, 1)
			}
			return number.NewInt(1, 0)
		})
	}
	shift := func(by func(number.Int, uint) number.Int) compute {
		return func(x, y number.Int) number.Int { return by(x, y.ShiftAmount()) }
	}
	divide := func(by, byZero compute) compute {
		return func(x, y number.Int) number.Int {
			if y.IsZero() {
				return byZero(x, y)
			}
			return by(x, y)
		}
	}
	dividend := func(x, _ number.Int) number.Int { return x }
	operations := []struct {
		build
		compute
	}{
		{g.Add, number.Int.Add}, {g.Sub, number.Int.Sub}, {g.Mul, number.Int.Mul}, {g.Xor, number.Int.Xor},
		{func(x, y *term.Term) *term.Term { return g.And(x, y) }, number.Int.And},
		{func(x, y *term.Term) *term.Term { return g.Or(x, y) }, number.Int.Or},
		{g.Shl, shift(number.Int.Shl)}, {g.LShr, shift(number.Int.LShr)}, {g.AShr, shift(number.Int.AShr)},
		{g.UDiv, divide(number.Int.UDiv, func(_, y number.Int) number.Int { return y.Not() })},
		{g.URem, divide(number.Int.URem, dividend)}, {g.SRem, divide(number.Int.SRem, dividend)},
		{g.SDiv, divide(number.Int.SDiv, func(x, y number.Int) number.Int {
			if x.IsNegative() {
				return y.Not().Neg()
			}
			return y.Not()
		})},
	}
	chosen := operations[g.IntN([...]int{3, 6, len(operations)}[g.IntN(3)])]
	return apply(x, g.Expr(width, depth), chosen.build, chosen.compute)
}
