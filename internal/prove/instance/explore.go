package instance

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Explore offers at most so many sets of choices to accept, and returns those that it
// takes, the plainest first. If it cannot offer all, it stops once enough are taken,
// and varies those: a rule's constraints often leave few.
func (t *Typing) Explore(attempts, enough int, accept func(chosen []int) bool) (taken [][]int, tried int, triedAll bool) {
	total := 1
	for _, options := range t.Choices {
		total = min(total*options, attempts+1)
	}
	offer := func(chosen []int) {
		if accept(chosen) {
			taken = append(taken, chosen)
		}
	}
	if triedAll = total <= attempts; triedAll {
		for ; tried < total; tried++ {
			offer(t.nth(tried))
		}
	} else {
		rng, seen := rand.New(rand.NewPCG(uint64(t.size), 1)), map[string]bool{}
		for chosen := t.nth(0); tried < attempts && len(taken) < enough; chosen, tried = t.vary(rng, taken), tried+1 {
			if key := fmt.Sprint(chosen); !seen[key] {
				seen[key] = true
				offer(chosen)
			}
		}
	}
	slices.SortStableFunc(taken, func(a, b []int) int { return cmp.Compare(sum(a), sum(b)) })
	return taken, tried, triedAll
}

func (t *Typing) nth(n int) []int {
	chosen := make([]int, len(t.Choices))
	for i, options := range t.Choices {
		chosen[i], n = n%options, n/options
	}
	return chosen
}

// vary returns new choices, or some that were taken with one or two changed. It favours plain options.
func (t *Typing) vary(rng *rand.Rand, taken [][]int) []int {
	chosen := t.nth(0)
	draw := func(i int) {
		chosen[i] = rng.IntN(min(t.Choices[i], [...]int{1, 4, 12, 32, t.Choices[i]}[rng.IntN(5)]))
	}
	if len(taken) == 0 || rng.IntN(3) == 0 {
		for i := range chosen {
			draw(i)
		}
		return chosen
	}
	copy(chosen, taken[rng.IntN(len(taken))])
	for range 1 + rng.IntN(2) {
		i := rng.IntN(len(chosen))
		chosen[i] = rng.IntN(t.Choices[i])
	}
	return chosen
}

func sum(chosen []int) (total int) {
	for _, option := range chosen {
		total += option
	}
	return total
}
