package lower

import "slices"

// An edge of a directed graph. Of two that cost the same, the one that is listed
// first is preferred.
type edge struct{ from, to, cost int }

// A branching knows the cheapest spanning tree of a graph from any root.
//
// It is Edmonds' algorithm in Tarjan's form: each node picks its cheapest way
// in, and each cycle of such picks becomes one node that picks again, until one
// is left. That does not depend on the root, so it is done once for all of them.
type branching struct {
	edges    []edge
	nodes    int
	clusters []cluster // the nodes, and then the cycles
}

// A cluster is a node of the graph, or a cycle of clusters.
type cluster struct {
	members []int
	parent  int   // the cycle that it is a member of, or -1
	pick    offer // its cheapest way in
}

// An offer is an edge into a cluster, at what it costs beyond the picks that it
// would make unnecessary.
type offer struct{ edge, cost int }

func (o offer) exists() bool { return o.edge >= 0 }

// better returns the one of two offers that is preferred.
func better(a, b offer) offer {
	if !a.exists() || b.exists() && (b.cost < a.cost || b.cost == a.cost && b.edge < a.edge) {
		return b
	}
	return a
}

// contract solves a graph of n nodes. If the graph is not strongly connected,
// stranded is a node that node 0 cannot reach or be reached from, and else -1.
func contract(n int, edges []edge) (_ *branching, stranded int) {
	b := &branching{edges: edges, nodes: n}
	none := offer{edge: -1}
	var offers [][]offer // for each cluster, the best from each node outside it
	add := func(members ...int) int {
		b.clusters = append(b.clusters, cluster{members: members, parent: -1, pick: none})
		offers = append(offers, slices.Repeat([]offer{none}, n))
		return len(b.clusters) - 1
	}
	outermost := make([]int, n) // the cluster that each node is now in
	for node := range n {
		outermost[node] = add()
	}
	for i, e := range edges {
		offers[e.to][e.from] = better(offers[e.to][e.from], offer{i, e.cost})
	}

	for trail := []int{0}; ; {
		last, pick := trail[len(trail)-1], none
		for node, o := range offers[last] {
			if outermost[node] != last {
				pick = better(pick, o)
			}
		}
		if !pick.exists() {
			if last != outermost[0] {
				return nil, slices.Index(outermost, last)
			}
			return b, slices.IndexFunc(outermost, func(c int) bool { return c != last })
		}
		b.clusters[last].pick = pick
		source := outermost[edges[pick.edge].from]
		start := slices.Index(trail, source)
		if start < 0 {
			trail = append(trail, source)
			continue
		}

		cycle := add(slices.Clone(trail[start:])...)
		for _, member := range trail[start:] {
			b.clusters[member].parent = cycle
			for node, o := range offers[member] {
				o.cost -= b.clusters[member].pick.cost
				offers[cycle][node] = better(offers[cycle][node], o)
				if outermost[node] == member {
					outermost[node] = cycle
				}
			}
		}
		trail = append(trail[:start], cycle)
	}
}

// cheapestRoot returns the first node whose tree costs the least. A tree costs
// as much as all picks, less those of the clusters that hold its root.
func (b *branching) cheapestRoot() (root int) {
	most := 0
	for node := range b.nodes {
		saved := 0
		for c := node; c >= 0; c = b.clusters[c].parent {
			saved += b.clusters[c].pick.cost
		}
		if saved > most {
			root, most = node, saved
		}
	}
	return root
}

// tree returns, for each node, the index of the edge into it in the cheapest
// tree from root, and -1 for the root.
func (b *branching) tree(root int) []int {
	into := make([]int, b.nodes)
	// enter takes an edge into a node of a cluster. The clusters between the two
	// need no pick of their own, and the others of their cycles keep theirs.
	var enter func(outer, node, edge int)
	enter = func(outer, node, edge int) {
		into[node] = edge
		for inner := node; inner != outer; inner = b.clusters[inner].parent {
			for _, sibling := range b.clusters[b.clusters[inner].parent].members {
				if e := b.clusters[sibling].pick.edge; sibling != inner {
					enter(sibling, b.edges[e].to, e)
				}
			}
		}
	}
	enter(len(b.clusters)-1, root, -1)
	return into
}
