package scf

import (
	"github.com/pdl-opt/pdl-opt/internal/dialects/arith"
	"github.com/pdl-opt/pdl-opt/internal/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A bound is a limit or step of a loop: a value, or if that is nil, a static index.
type bound struct {
	value  *ir.Value
	static int64
}

func (b bound) constant() (n number.Int, ok bool) {
	if b.value == nil {
		return number.NewInt(ir.IndexWidth, b.static), true
	}
	if a, ok := b.value.Constant().(*ir.IntegerAttr); ok {
		return a.Value, true
	}
	return n, false
}

// materialize returns b as a value, which for a static one is a new constant.
func (b bound) materialize(r *ir.Rewriter, loc ir.Location) *ir.Value {
	if b.value != nil {
		return b.value
	}
	return arith.NewConstant(r, loc, r.Context().IntAttr(r.Context().IndexType(), b.static))
}

// A dimension is the range of one induction variable.
type dimension [3]bound

// The parts of a dimension.
const (
	lower = iota
	upper
	step
)

// isNormalized reports whether d counts from 0 by 1.
func (d dimension) isNormalized() bool {
	from, fixedStart := d[lower].constant()
	by, fixedStep := d[step].constant()
	return fixedStart && fixedStep && from.IsZero() && by.IsOne()
}

// trips says how often a loop runs.
type trips int

const (
	unknown trips = iota
	never
	once
	often
)

// trips counts the iterations of d. As in MLIR, a loop whose step is not
// positive never runs, nor does one whose length overflows its signed type.
func (d dimension) trips(signed bool) trips {
	if (d[lower].value == nil) != (d[upper].value == nil) {
		return unknown // MLIR compares no static bound with a value
	}
	by, fixedStep := d[step].constant()
	if d[lower] == d[upper] || fixedStep && !by.IsPositive() {
		return never
	}
	switch length, ok := d.length(signed); {
	case !ok:
		return unknown
	case length.IsZero():
		return never
	case !fixedStep:
		return unknown
	case length.UCmp(by) <= 0:
		return once
	}
	return often
}

// length returns upper - lower, or zero if that is negative.
func (d dimension) length(signed bool) (_ number.Int, ok bool) {
	from, fixedStart := d[lower].constant()
	to, fixedEnd := d[upper].constant()
	switch {
	case fixedStart != fixedEnd:
		return from, false
	case !fixedStart:
		if to, ok = offset(d[lower].value, d[upper].value, signed); !ok {
			return from, false
		}
		from, signed = number.NewInt(to.Width(), 0), true
	}
	length := to.Sub(from)
	if signed && (to.SCmp(from) < 0 || length.IsNegative()) || !signed && to.UCmp(from) < 0 {
		return number.NewInt(to.Width(), 0), true
	}
	return length, true
}

// offset returns n if sum is base + n, and does not wrap.
func offset(base, sum *ir.Value, signed bool) (n number.Int, ok bool) {
	add := sum.DefinedBy(arith.AddI)
	if add == nil || add.Operand(0) != base || !arith.NeverWraps(add, signed) {
		return n, false
	}
	return bound{value: add.Operand(1)}.constant()
}

// dropSingleTrips returns the dimensions of a nest of loops, less those that run
// once, whose variables it maps to their lower bounds. It stops with runs false at
// one that never runs.
func dropSingleTrips(r *ir.Rewriter, op *ir.Operation, dims []dimension, m *ir.Mapping) (kept []dimension, runs bool) {
	for i, d := range dims {
		switch d.trips(true) {
		case never:
			return nil, false
		case once:
			m.Set(entry(op, 0).Args()[i], d[lower].materialize(r, op.Location()))
		default:
			kept = append(kept, d)
		}
	}
	return kept, true
}

// column returns one part of each dimension, in the form of an index list.
func column(dims []dimension, part int) (values []*ir.Value, static []int64) {
	for _, d := range dims {
		if b := d[part]; b.value != nil {
			values, static = append(values, b.value), append(static, ir.Dynamic)
		} else {
			static = append(static, b.static)
		}
	}
	return values, static
}
