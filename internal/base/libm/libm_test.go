package libm

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// The last bits are checked against MLIR in test/lit/dialects. This checks all
// the others, over every branch, against an independent implementation.
func TestCloseToPackageMath(t *testing.T) {
	tests := []struct {
		name string
		got  func(number.Float) number.Float
		want func(float64) float64
	}{
		{"Exp", Exp, math.Exp}, {"Exp2", Exp2, math.Exp2}, {"Expm1", Expm1, math.Expm1},
		{"Log", Log, math.Log}, {"Log2", Log2, math.Log2}, {"Log10", Log10, math.Log10}, {"Log1p", Log1p, math.Log1p},
		{"Erf", Erf, math.Erf}, {"Erfc", Erfc, math.Erfc},
		{"Sin", Sin, math.Sin}, {"Cos", Cos, math.Cos}, {"Tan", Tan, math.Tan},
		{"Asin", Asin, math.Asin}, {"Acos", Acos, math.Acos}, {"Atan", Atan, math.Atan},
		{"Sinh", Sinh, math.Sinh}, {"Cosh", Cosh, math.Cosh}, {"Tanh", Tanh, math.Tanh},
		{"Asinh", Asinh, math.Asinh}, {"Acosh", Acosh, math.Acosh}, {"Atanh", Atanh, math.Atanh},
	}
	rng := rand.New(rand.NewPCG(1, 2))
	inputs := []float64{0, 1, -1, 89, 1e30, math.Inf(1), math.Inf(-1), math.NaN()}
	for range 200 {
		inputs = append(inputs, math.Ldexp(rng.Float64()-0.5, rng.IntN(16)-8), math.Ldexp(rng.Float64()-0.5, rng.IntN(80)-40))
	}
	for _, test := range tests {
		for format, tolerance := range map[number.Format]float64{number.F32: 5e-7, number.F64: 1e-12} {
			for _, input := range inputs {
				x := number.NewFloat(format, input)
				got, want := test.got(x).Float64(), number.NewFloat(format, test.want(x.Float64())).Float64()
				if got != want && !(math.IsNaN(got) && math.IsNaN(want)) && !(math.Abs(got-want) <= tolerance*math.Abs(want)) {
					t.Errorf("%s(%v : %v) = %v, want %v", test.name, x, format, got, want)
				}
			}
		}
	}
}

func TestExactPowers(t *testing.T) {
	for _, test := range []struct{ x, y, want float64 }{
		{10, 22, 1e22}, {-3, 5, -243}, {2, -1074, 5e-324}, {6.25, 0.5, 2.5}, {2, 1024, math.Inf(1)},
		{134217727, 2, 134217727 * 134217727}, // a tie
	} {
		if got := Pow(number.NewFloat(number.F64, test.x), number.NewFloat(number.F64, test.y)).Float64(); got != test.want {
			t.Errorf("Pow(%v, %v) = %v, want %v", test.x, test.y, got, test.want)
		}
	}
}
