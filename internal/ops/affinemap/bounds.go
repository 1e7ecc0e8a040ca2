package affinemap

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Bound is a number, if one is Known.
type Bound struct {
	Value int64
	Known bool
}

// A Range holds the values that something may take, both ends included. The zero Range holds all.
type Range struct{ Min, Max Bound }

func (r Range) isBounded() bool { return r.Min.Known && r.Max.Known }

func (r Range) isPoint() bool { return r.Min.Known && r.Min == r.Max }

// Facts are what is known of an input of a map, such as the counter of a loop.
type Facts struct {
	Range
	// Limit is what the input stays below, which may be more than Max + 1.
	Limit Bound
	// Divisor, if not 0, divides the input.
	Divisor int64
}

// A domain is the inputs of a map, with what is known of each.
type domain struct {
	*Builder
	dims   int
	inputs []Facts
	// asMLIR makes the mistake of MLIR 22, so as to tell when it matters.
	asMLIR bool
}

func (d domain) bounds(e *Expr) Range {
	if !isDivision(e) {
		return d.linearBounds(e)
	}
	n := e.RHS.Value
	if e.RHS.Kind != ir.AffineConstant || n < 1 {
		return Range{}
	}
	r := d.bounds(e.LHS)
	divided := Range{Bound{divide(e.Kind, r.Min.Value, n), r.Min.Known}, Bound{divide(e.Kind, r.Max.Value, n), r.Max.Known}}
	if e.Kind != ir.AffineMod || r.isBounded() && number.FloorDiv64(r.Min.Value, n) == number.FloorDiv64(r.Max.Value, n) {
		return divided
	}
	if d.asMLIR && r.Min.Known {
		return Range{divided.Min, Bound{n - 1, true}}
	}
	return Range{Bound{0, true}, Bound{n - 1, true}}
}

func (d domain) linearBounds(e *Expr) Range {
	terms, ok := d.linear(e)
	sum := Range{Bound{0, ok}, Bound{0, ok}}
	for _, t := range terms {
		r := Range{Bound{1, true}, Bound{1, true}}
		switch t.class {
		case dimClass:
			r = d.inputs[t.position].Range
		case symbolClass:
			r = d.inputs[d.dims+int(t.position)].Range
		}
		if t.factor < 0 {
			r.Min, r.Max = r.Max, r.Min
		}
		sum = Range{sum.Min.plus(r.Min, t.factor), sum.Max.plus(r.Max, t.factor)}
	}
	return sum
}

// plus returns b + x * factor.
func (b Bound) plus(x Bound, factor int64) Bound {
	product, productFits := number.Mul64(x.Value, factor)
	sum, sumFits := number.Add64(b.Value, product)
	if !b.Known || !x.Known || !productFits || !sumFits {
		return Bound{}
	}
	return Bound{sum, true}
}

// within returns what a simplification makes of m, and notes if MLIR would make something else.
func (b *Builder) within(m *Map, inputs []Facts, simplify func(domain) *Map) *Map {
	simpler := simplify(domain{b, m.Dims, inputs, false})
	hasMod := func(e *Expr) bool { return Holds(e, func(e *Expr) bool { return e.Kind == ir.AffineMod }) }
	if slices.ContainsFunc(m.Results, hasMod) && simplify(domain{b, m.Dims, inputs, true}) != simpler {
		b.Miscompile = "it takes the least remainder to be that of the least dividend"
	}
	return simpler
}

// SimplifyWithin removes the divisions and remainders that the facts of m's inputs decide.
func (b *Builder) SimplifyWithin(m *Map, inputs []Facts) *Map {
	return b.within(m, inputs, func(d domain) *Map {
		return b.Transform(m, m.Dims, m.Symbols, func(e *Expr) *Expr {
			if e.Size() > MaxSize {
				return e
			}
			return reduce(e, func(e, x, y *Expr) *Expr {
				if e.LHS == nil {
					return e
				}
				if e = b.Binary(e.Kind, x, y); isDivision(e) && e.RHS.Kind == ir.AffineConstant && e.RHS.Value > 0 {
					return d.simplifyDivision(e)
				}
				return e
			})
		})
	})
}

func (d domain) simplifyDivision(e *Expr) *Expr {
	x, n := e.LHS, e.RHS.Value
	switch r := d.bounds(x); {
	case !r.isBounded():
	case e.Kind == ir.AffineMod:
		if r.Min.Value >= 0 && max(r.Min.Value, r.Max.Value) < n {
			return x
		}
	case divide(e.Kind, r.Min.Value, n) == divide(e.Kind, r.Max.Value, n):
		return d.Constant(divide(e.Kind, r.Min.Value, n))
	}
	if x.Kind == ir.AffineAdd {
		// In tile * 8 + offset, an offset below 8 never carries into the tile.
		for _, parts := range [...][2]*Expr{{x.LHS, x.RHS}, {x.RHS, x.LHS}} {
			switch tile, offset := parts[0], parts[1]; {
			case !d.isBelow(offset, d.divisor(tile)):
				continue
			case e.Kind == ir.AffineFloorDiv && n%d.divisor(tile) == 0:
				return d.Binary(e.Kind, tile, e.RHS)
			case e.Kind == ir.AffineMod && d.divisor(tile)%n == 0:
				return d.Binary(e.Kind, offset, e.RHS)
			}
			return e
		}
	}
	if e.Kind == ir.AffineFloorDiv && d.isBelow(x, n) || e.Kind == ir.AffineMod && d.divisor(x)%n == 0 {
		return d.Constant(0)
	}
	return e
}

func (d domain) divisor(e *Expr) int64 {
	if e.Kind == ir.AffineDim {
		return max(d.inputs[e.Value].Divisor, 1)
	}
	return e.KnownDivisor()
}

// isBelow reports whether e is a constant or dimension with 0 <= e < n.
func (d domain) isBelow(e *Expr, n int64) bool {
	if e.Kind != ir.AffineDim {
		return e.Kind == ir.AffineConstant && 0 <= e.Value && e.Value < n
	}
	f := d.inputs[e.Value]
	return f.Min.Known && f.Min.Value >= 0 && f.Limit.Known && f.Limit.Value <= n && n > 0
}

// DropDominated removes the results of m that the facts of its inputs keep from
// being the greatest, or else the least. Those with one value become constants.
func (b *Builder) DropDominated(m *Map, inputs []Facts, greatest bool) *Map {
	return b.within(m, inputs, func(d domain) *Map {
		ranges := make([]Range, len(m.Results))
		for i, e := range m.Results {
			ranges[i] = d.bounds(e)
		}
		var kept []*Expr
		for i, e := range m.Results {
			if isDominated(ranges, i, greatest) {
				continue
			}
			if ranges[i].isPoint() {
				e = b.Constant(ranges[i].Min.Value)
			}
			kept = append(kept, e)
		}
		if len(kept) == 0 { // the inputs have no value at all
			b.Miscompile = "it drops every bound of a loop, which is invalid IR"
			return m
		}
		return WithResults(b.Context, m, kept...)
	})
}

// isDominated reports whether another range is wholly at or above that at i, or
// else at or below. Of equal points the first stays.
func isDominated(ranges []Range, i int, greatest bool) bool {
	for j, other := range ranges {
		low, high := ranges[i], other
		if !greatest {
			low, high = high, low
		}
		if j != i && low.Max.Known && high.Min.Known && low.Max.Value <= high.Min.Value && !(i < j && low == high && low.isPoint()) {
			return true
		}
	}
	return false
}
