package scf

import (
	"math/rand/v2"
	"testing"
)

func TestTripsAgreeWithRunningTheLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		from, to, by := random.Int64N(21)-10, random.Int64N(21)-10, 1+random.Int64N(12)
		iterations := 0
		for i := from; i < to; i += by {
			iterations++
		}
		want := [...]trips{never, once, often}[min(iterations, 2)]
		if got := (dimension{{static: from}, {static: to}, {static: by}}).trips(true); got != want {
			t.Fatalf("%d to %d step %d runs %d times, but trips() = %d, want %d", from, to, by, iterations, got, want)
		}
	}
}
