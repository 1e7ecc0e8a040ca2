package arith

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The driver tries every fold and pattern on every op, and most attempts fail.
func TestFailureAllocatesNothing(t *testing.T) {
	c := ir.NewContext()
	c.Register("arith", Dialect)
	r := ir.NewRewriter(c)
	for _, def := range c.Dialect("arith").Ops {
		if len(def.Operands) == 0 {
			continue
		}
		value := ir.Attribute(c.IntAttr(c.IntType(32), 5))
		if !def.Operands[len(def.Operands)-1].Type.Allows(c.IntType(32)) {
			value = c.FloatAttr(number.NewFloat(number.F32, 5))
		}
		operands := make([]*ir.Value, len(def.Operands))
		for i := range operands {
			operands[i] = ir.NewPlaceholder(ir.TypeOf(value))
		}
		constants := make([]ir.Attribute, len(operands))
		if last := len(operands) - 1; last > 0 {
			operands[last], constants[last] = NewConstant(r, ir.Location{}, value), value
		}
		op := r.Build(def.Name, ir.Location{}, ir.TypesOf(operands)[:len(def.Results)], operands)
		r.Build("demo.use", ir.Location{}, nil, op.Results())
		patterns := def.Canonicalize()
		allocations := testing.AllocsPerRun(10, func() {
			if def.Fold != nil && def.Fold(op, constants) != (ir.Folded{}) {
				t.Errorf("%s folded", def.Name)
			}
			if def.FoldAll != nil {
				if _, ok := def.FoldAll(op, constants); ok {
					t.Errorf("%s folded", def.Name)
				}
			}
			for _, p := range patterns {
				if p.Rewrite(r, op) {
					t.Errorf("%s applied", p.Name)
				}
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", def.Name, allocations)
		}
	}
}

func TestPredicateAlgebra(t *testing.T) {
	for p := EQ; p <= UGE; p++ {
		for pair := range int64(64) {
			a, b := number.NewInt(3, pair), number.NewInt(3, pair>>3)
			holds := p.Holds(a, b)
			if p.Inverse().Holds(a, b) == holds || p.mirror().Holds(b, a) != holds || a == b && p.IsReflexive() != holds {
				t.Errorf("predicate %d is inconsistent on %v, %v", p, a, b)
			}
		}
	}
}

// Whenever a float comparison is restated, it keeps its answer for every integer.
func TestIntegerComparisonIsSound(t *testing.T) {
	const width = 6 // more bits than f8E4M3 has, so that conversions round
	for _, isSigned := range []bool{signed, unsigned} {
		for bits := range int64(256) {
			bound := number.FloatFromBits(number.F8E4M3, number.NewInt(8, bits))
			if bound.IsNaN() || roundingMatters(width, isSigned, bound) {
				continue
			}
			for o := never; o <= ordered; o++ {
				restated, n, ok := integerComparison(o, width, isSigned, bound)
				for i := int64(0); ok && i < 1<<width; i++ {
					x := number.NewInt(width, i)
					converted, _ := number.FloatFromInt(bound.Format(), x, isSigned, number.NearestEven)
					got := restated == ordered || restated != never && restated.predicate(isSigned).Holds(x, n)
					if want := o.has(converted.Compare(bound)); got != want {
						t.Fatalf("outcomes %03b of %v (signed: %t) and %v: got %t, want %t", o, x, isSigned, bound, got, want)
					}
				}
			}
		}
	}
}
