package number

import (
	"math"
	"math/rand/v2"
	"testing"
)

// TestExactPathAgainstHardware computes in f128, which is wide enough that
// rounding again to f64 gives the correctly rounded result.
func TestExactPathAgainstHardware(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		scale := r.IntN(2100) - 1070
		a, b := math.Ldexp(r.NormFloat64(), scale), math.Ldexp(r.NormFloat64(), choose(r.IntN(2) == 0, scale, r.IntN(120)-60))
		x, y, n := NewFloat(F128, a), NewFloat(F128, b), int64(r.Uint64())>>r.IntN(64)
		narrow, _ := x.Convert(F32, NearestEven)
		fromInt, _ := FloatFromInt(F64, NewInt(100, n), true, NearestEven)
		rounded := func(mode RoundingMode) float64 {
			z, _ := x.RoundToIntegral(mode)
			return z.Float64()
		}
		for name, pair := range map[string][2]float64{
			"add":      {x.Add(y).Float64(), a + b},
			"sub":      {x.Sub(y).Float64(), a - b},
			"mul":      {x.Mul(y).Float64(), a * b},
			"div":      {x.Div(y).Float64(), a / b},
			"mod":      {x.Mod(y).Float64(), math.Mod(a, b)},
			"narrow":   {narrow.Float64(), float64(float32(a))},
			"from int": {fromInt.Float64(), float64(n)},
			"trunc":    {rounded(TowardZero), math.Trunc(a)},
			"ceil":     {rounded(TowardPositive), math.Ceil(a)},
			"floor":    {rounded(TowardNegative), math.Floor(a)},
			"round":    {rounded(NearestAway), math.Round(a)},
			"even":     {rounded(NearestEven), math.RoundToEven(a)},
		} {
			got, want := pair[0], pair[1]
			if math.Float64bits(got) != math.Float64bits(want) && !(math.IsNaN(got) && math.IsNaN(want)) {
				t.Errorf("%s of %x, %x, %d = %x, want %x", name, a, b, n, got, want)
			}
		}
	}
}

func TestSmallFormatsRoundTrip(t *testing.T) {
	for f := range NumFormats {
		for i := range choose(f.Width() <= 16, 1<<f.Width(), 0) {
			bits := NewInt(f.Width(), int64(i))
			x := FloatFromBits(f, bits)
			if v := x.Float64(); x.Bits() != bits || x.IsNaN() != math.IsNaN(v) || !x.IsNaN() && !x.IsExactly(v) {
				t.Fatalf("%v: %#x has the bits %v and the value %v", f, i, x.Bits(), v)
			}
		}
	}
}

func TestAppendKeepsPrefix(t *testing.T) {
	tests := []struct {
		x    Float
		want string
		hex  bool
	}{
		{NewFloat(F32, -1.5), "x = -1.500000e+00", false},
		{NewFloat(F64, -123456789), "x = 0xC19D6F3454000000", true},
		{Inf(F16, true), "x = 0xFC00", true},
		{NewFloat(F8E8M0FNU, -2), "x = -2.000000e+00", false},
	}
	for _, test := range tests {
		if got, hex := test.x.Append([]byte("x = ")); string(got) != test.want || hex != test.hex {
			t.Errorf("got %q, %v, want %q, %v", got, hex, test.want, test.hex)
		}
	}
}

// TestDifferencesFromAPFloat covers what the package comment lists.
func TestDifferencesFromAPFloat(t *testing.T) {
	for _, f := range []Format{F8E3M4, F6E2M3FN} {
		if y, _ := NewFloat(f, 1.5).RoundToIntegral(TowardPositive); !y.IsExactly(2) || !y.IsInteger() {
			t.Errorf("ceil(1.5 : %v) = %v, want 2", f, y)
		}
	}
	if got := Zero(F8E8M0FNU, false).Float64(); got != 0x1p-127 {
		t.Errorf("zero of f8E8M0FNU = %v, want 2^-127", got)
	}
}

func TestFastPathsDoNotAllocate(t *testing.T) {
	buf := make([]byte, 0, 256)
	allocs := testing.AllocsPerRun(10, func() {
		n := NewInt(64, -7)
		n, _ = n.SMulOverflow(n.Shl(3).SFloorDiv(n).Trunc(9).SExt(64))
		out := n.Append(buf, true)
		for _, f := range [...]Format{F32, F64} {
			x, _ := FloatFromInt(f, n, true, NearestEven)
			out, _ = x.Append(out)
			x = FloatFromBits(f, x.Div(NewFloat(f, 0.3)).Add(x).Bits())
			out, _ = x.Append(out)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}

func BenchmarkAppend(b *testing.B) {
	for name, x := range map[string]Float{
		"short f32": NewFloat(F32, 2.5),
		"long f32":  NewFloat(F32, math.Pi),
		"long f64":  NewFloat(F64, math.Pi),
		"tiny f64":  NewFloat(F64, math.Pi*1e-200),
	} {
		b.Run(name, func(b *testing.B) {
			buf := make([]byte, 0, 64)
			for b.Loop() {
				x.Append(buf)
			}
		})
	}
}
