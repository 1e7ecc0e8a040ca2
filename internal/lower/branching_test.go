package lower

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBranching(t *testing.T) {
	for _, tc := range []struct {
		name  string
		nodes int
		edges []edge
		root  int
		into  []int
	}{
		{"one node", 1, nil, 0, []int{-1}},
		{"the first of equal roots", 2, []edge{{0, 1, 1}, {1, 0, 1}}, 0, []int{-1, 0}},
		{"the root that is dear to reach", 2, []edge{{0, 1, 3}, {1, 0, 1}}, 1, []int{1, -1}},
		{"the first of equal edges", 3, []edge{{0, 1, 1}, {1, 2, 1}, {0, 2, 1}, {2, 0, 9}}, 0, []int{-1, 0, 1}},
		{"a cycle is entered where that adds least", 3,
			[]edge{{1, 2, 4}, {2, 1, 1}, {0, 1, 5}, {0, 2, 6}, {1, 0, 20}}, 0, []int{-1, 1, 3}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			b, stranded := contract(tc.nodes, tc.edges)
			if stranded >= 0 {
				t.Fatalf("node %d is stranded", stranded)
			}
			if root := b.cheapestRoot(); root != tc.root {
				t.Errorf("cheapest root = %d, want %d", root, tc.root)
			}
			if diff := cmp.Diff(tc.into, b.tree(tc.root)); diff != "" {
				t.Errorf("tree (-want +got):\n%s", diff)
			}
		})
	}
}

// treeCost returns the cost of the edges into each node, or MaxInt if they are no tree from root.
func treeCost(edges []edge, into []int, root int) (cost int) {
	for node, e := range into {
		for at, steps := node, 0; at != root; at, steps = edges[into[at]].from, steps+1 {
			if steps == len(into) || edges[into[at]].to != at {
				return math.MaxInt
			}
		}
		if node != root {
			cost += edges[e].cost
		}
	}
	return cost
}

// leastCost tries every choice of an edge into each node from node on.
func leastCost(edges []edge, into []int, root, node int) int {
	switch node {
	case len(into):
		return treeCost(edges, into, root)
	case root:
		return leastCost(edges, into, root, node+1)
	}
	least := math.MaxInt
	for i, e := range edges {
		if e.to == node {
			into[node] = i
			least = min(least, leastCost(edges, into, root, node+1))
		}
	}
	return least
}

func TestBranchingAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	solved := 0
	for range 1000 {
		n := 2 + rng.IntN(5)
		var edges []edge
		for _, pair := range rng.Perm(n * n) {
			if from, to := pair/n, pair%n; from != to && rng.IntN(10) < 6 {
				edges = append(edges, edge{from, to, rng.IntN(6)})
			}
		}
		want := make([]int, n)
		for root := range n {
			want[root] = leastCost(edges, make([]int, n), root, 0)
		}

		b, stranded := contract(n, edges)
		if connected := !slices.Contains(want, math.MaxInt); connected != (stranded < 0) {
			t.Fatalf("%v: stranded = %d, but connected = %t", edges, stranded, connected)
		} else if !connected {
			continue
		}
		solved++
		for root := range n {
			if got := treeCost(edges, b.tree(root), root); got != want[root] {
				t.Fatalf("%v: the tree from %d costs %d, want %d", edges, root, got, want[root])
			}
		}
		if got, want := b.cheapestRoot(), slices.Index(want, slices.Min(want)); got != want {
			t.Fatalf("%v: cheapest root = %d, want %d", edges, got, want)
		}
	}
	if solved < 300 {
		t.Errorf("only %d graphs were connected", solved)
	}
}
