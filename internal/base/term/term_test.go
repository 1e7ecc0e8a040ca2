package term_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/base/term"
	"github.com/pdl-opt/pdl-opt/internal/base/term/termtest"
)

func TestSimplifyingKeepsTheValue(t *testing.T) {
	for seed := range uint64(3000) {
		g := termtest.New(seed)
		e := g.Expr([...]int{1, 1, 2, 3, 4, 8, 64, 70}[seed%8], 2+int(seed%3))
		for range 8 {
			model := g.Model()
			if got, want := model.Eval(e.Term), e.Want(model); got != want {
				t.Fatalf("seed %d: got %v, want %v", seed, got, want)
			}
		}
	}
}

func TestLawsHoldByConstruction(t *testing.T) {
	var b term.Builder
	x, y, z, small := b.Var(64), b.Var(64), b.Var(64), b.Var(8)
	n := func(v int64) *term.Term { return b.Int(64, v) }
	for name, sides := range map[string][2]*term.Term{
		"distribution":  {b.Mul(x, b.Add(y, z)), b.Add(b.Mul(z, x), b.Mul(x, y))},
		"squares":       {b.Mul(b.Add(x, y), b.Sub(x, y)), b.Sub(b.Mul(x, x), b.Mul(y, y))},
		"association":   {b.Mul(b.Mul(x, y), z), b.Mul(x, b.Mul(z, y))},
		"complement":    {b.Add(b.Not(x), n(1)), b.Neg(x)},
		"shift":         {b.Shl(x, n(3)), b.Mul(x, n(8))},
		"remainder":     {b.URem(x, n(1<<40)), b.And(x, n(1<<40-1))},
		"quotient":      {b.UDiv(x, n(16)), b.LShr(x, n(4))},
		"known bits":    {b.And(b.ZExt(small, 64), n(0x1ff)), b.ZExt(small, 64)},
		"and with or":   {b.Add(b.And(x, y), b.Or(x, y)), b.Add(x, y)},
		"narrow square": {b.ZExt(b.Mul(b.SExt(small, 64), b.ZExt(small, 64)), 8), b.Mul(small, small)},
	} {
		if !b.Eq(sides[0], sides[1]).IsTrue() {
			t.Errorf("%s is not seen to hold", name)
		}
	}
}

func TestFloatsAgreeWithNumber(t *testing.T) {
	for format := range number.NumFormats {
		if !term.HasFloats(format) {
			continue
		}
		var b term.Builder
		f, g, width := b.Floats(format), termtest.New(1), format.Width()
		draw := func() number.Float {
			special := [...]number.Float{number.Zero(format, false), number.Inf(format, false), number.NaN(format, false), number.SmallestNormal(format, false)}[g.IntN(4)]
			bits := special.Bits().Add(number.NewInt(width, int64(g.IntN(3)-1))).Xor(number.NewInt(width, int64(g.IntN(2))).Shl(uint(width - 1)))
			return number.FloatFromBits(format, [...]number.Int{bits, g.Number(width)}[g.IntN(2)])
		}
		for range 1000 {
			u, v := draw(), draw()
			x, y := f.Const(u), f.Const(v)
			got := []bool{f.IsNaN(x).IsTrue(), f.IsSignaling(x).IsTrue(), f.IsInf(x).IsTrue(), f.IsZero(x).IsTrue(), f.IsNormal(x).IsTrue(),
				f.Compares(x, y, u.Compare(v)).IsTrue(), f.Compares(x, y, (u.Compare(v)+1+number.Ordering(g.IntN(3)))%4).IsTrue(), f.Neg(x) == f.Const(u.Neg())}
			want := []bool{u.IsNaN(), u.IsSignaling(), u.IsInf(), u.IsZero(), u.IsNormal(), true, false, true}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%v and %v in %v (-want +got):\n%s", u, v, format, diff)
			}
		}
	}
}

func TestWriteSMT(t *testing.T) {
	var b term.Builder
	x, y := b.Var(16), b.Var(8)
	var script strings.Builder
	term.WriteSMT(&script, b.ULess(b.Floats(number.F16).Div(x, x).Bits, b.ZExt(y, 16)))
	want := `(set-option :produce-models true)
(set-logic ALL)
(declare-fun t0 () (_ BitVec 16))
(declare-fun t2 () (_ BitVec 16))
(assert (= ((_ to_fp 5 11) t2) (fp.div RNE ((_ to_fp 5 11) t0) ((_ to_fp 5 11) t0))))
(declare-fun t1 () (_ BitVec 8))
(define-fun t5 () (_ BitVec 16) (concat (_ bv0 8) t1))
(define-fun t6 () (_ BitVec 1) (ite (bvult t2 t5) #b1 #b0))
(assert (= t6 #b1))
(check-sat)
(get-value (t0))
(get-value (t1))
`
	if diff := cmp.Diff(want, script.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
