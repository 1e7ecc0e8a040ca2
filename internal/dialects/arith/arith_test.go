package arith

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The driver tries every fold and pattern on every op, and most attempts fail.
func TestFailureAllocatesNothing(t *testing.T) {
	c := asm.NewContext()
	c.Register("arith", Dialect)
	r := ir.NewRewriter(c)
	for _, def := range c.Dialect("arith").Ops {
		if len(def.Operands) == 0 {
			continue
		}
		value := ir.Attribute(c.IntAttr(c.IntType(32), 5))
		if !def.Operands[len(def.Operands)-1].Type.Allows(c.IntType(32)) {
			value = c.FloatAttr(ir.Float(number.NewFloat(number.F32, 5)))
		}
		operands := make([]*ir.Value, len(def.Operands))
		for i := range operands {
			operands[i] = asm.Placeholder(ir.TypeOf(value))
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

// smallFormats returns the formats whose every number can be tried.
func smallFormats() (formats []number.Format) {
	for f := range number.NumFormats {
		if f.Width() <= 8 {
			formats = append(formats, f)
		}
	}
	return formats
}

// Whenever a float comparison is restated, it keeps its answer for every integer.
func TestIntegerComparisonIsSound(t *testing.T) {
	check := func(width int, isSigned bool, bound number.Float) {
		var orderings []number.Ordering
		for i := range int64(1) << width {
			converted, _ := number.FloatFromInt(bound.Format(), number.NewInt(width, i), isSigned, number.NearestEven)
			orderings = append(orderings, converted.Compare(bound))
		}
		for o := never; o <= ordered|unordered; o++ {
			restated, n, ok := integerComparison(o&^unordered, width, isSigned, bound)
			if !ok || !holdsBeyondRange(o, restated, n, isSigned, width, bound) {
				continue
			}
			for i, ordering := range orderings {
				x := number.NewInt(width, int64(i))
				got := restated == ordered || restated != never && restated.predicate(isSigned).Holds(x, n)
				if want := o.has(ordering); got != want {
					t.Fatalf("outcomes %04b of %v : i%d (signed: %t) and %v : %v: got %t, want %t", o, x, width, isSigned, bound, bound.Format(), got, want)
				}
			}
		}
	}
	for _, format := range smallFormats() {
		for bits := range int64(1) << format.Width() {
			bound := number.FloatFromBits(format, number.NewInt(format.Width(), bits))
			for _, width := range []int{1, 3, 4, 5, 6, 9} {
				for _, isSigned := range []bool{signed, unsigned} {
					if !bound.IsNaN() && !roundingMatters(width, isSigned, bound) {
						check(width, isSigned, bound)
					}
				}
			}
		}
	}
}

func TestOneRoundingStandsForTwoOnlyIfTheyAgree(t *testing.T) {
	for via := range number.NumFormats {
		for _, to := range smallFormats() {
			for width := 1; width <= 12 && to.Width() < via.Width(); width++ {
				for _, isSigned := range []bool{signed, unsigned} {
					for i := int64(0); i < 1<<width && roundsAlike(width, isSigned, via, to); i++ {
						x := number.NewInt(width, i)
						first, _ := number.FloatFromInt(via, x, isSigned, number.NearestEven)
						twice, _ := first.Convert(to, number.NearestEven)
						if once, _ := number.FloatFromInt(to, x, isSigned, number.NearestEven); once != twice && twice.IsRepresentable() {
							t.Fatalf("%v : i%d (signed: %t) to %v is %v, but by way of %v it is %v", x, width, isSigned, to, once, via, twice)
						}
					}
				}
			}
		}
	}
}
