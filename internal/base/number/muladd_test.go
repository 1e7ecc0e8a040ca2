package number

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestMulAddAgreesWithFMA(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	draw := func() float64 {
		v := [...]float64{0, 1, math.Inf(1), math.NaN(), math.MaxFloat64, math.SmallestNonzeroFloat64, rng.Float64(), math.Float64frombits(rng.Uint64())}[rng.IntN(8)]
		return math.Copysign(v, rng.NormFloat64())
	}
	for i := range 20_000 {
		x, y, z := draw(), draw(), draw()
		if i%4 == 0 {
			z = -(x * y)
		}
		got, want := NewFloat(F64, x).MulAdd(NewFloat(F64, y), NewFloat(F64, z)), NewFloat(F64, math.FMA(x, y, z))
		if got != want && !(got.IsNaN() && want.IsNaN()) {
			t.Fatalf("%v * %v + %v: got %v, want %v", x, y, z, got, want)
		}
	}
}
