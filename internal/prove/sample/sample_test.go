package sample

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

func floats(f number.Format) Sort { return Sort{f.Width(), true, f} }

func TestValuesAreAllAndStartSimple(t *testing.T) {
	for sort, want := range map[Sort][]string{
		{Width: 1}:            {"false", "true"},
		{Width: 8}:            {"0", "1", "-1", "2", "-2"},
		floats(number.F8E5M2): {"0.0", "-0.0", "1.0", "-1.0", "2.0", "-2.0", "inf", "-inf", "NaN"},
	} {
		values := sort.Values()
		var got []string
		for _, v := range values[:len(want)] {
			got = append(got, sort.Spell(v))
		}
		if diff := cmp.Diff(want, got); diff != "" || len(Distinct(values)) != 1<<sort.Width {
			t.Errorf("%v has %d values (-want +got):\n%s", sort, len(values), diff)
		}
	}
}

func TestSimplerEndsAtZero(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, sort := range []Sort{{Width: 1}, {Width: 5}, {Width: 100}, floats(number.F4E2M1FN), floats(number.F32), floats(number.F128)} {
		for range 4 {
			v := sort.Random(rng)
			for steps := 0; len(sort.Simpler(v)) > 0; steps++ {
				simpler := sort.Simpler(v)
				if v = simpler[rng.IntN(len(simpler))]; steps > 1000 {
					t.Fatalf("%v never gets simplest", sort)
				}
			}
			if !v.IsZero() || v.Width() != sort.Width {
				t.Errorf("%v ends at %v", sort, v)
			}
		}
	}
}
