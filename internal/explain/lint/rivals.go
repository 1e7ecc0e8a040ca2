package lint

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/internal/rule"
	"github.com/pdl-opt/pdl-opt/ir"
)

// To compare each pattern with every other would take quadratic time. But one
// covers another only if all its features are the other's too. So each is filed
// under its rarest feature, and a pattern meets only those under its own. If even
// they are too many, the search gives up, and a shadow may go unreported.
const (
	maxRivals  = 1000 // whose features are compared with those of one pattern
	stepsPerOp = 12   // of that pattern, for covering it
)

// A feature is something that a rule asks of one of its ops, whichever that is.
type feature struct {
	what  string
	index int
	name  string
	value ir.Attribute
}

// A profile is a rule with its features, which are numbered.
type profile struct {
	*rule.Rule
	features  []int
	signature uint64 // has a bit for each
	size      int
}

// profilesOf returns those of the rules that name their root.
func profilesOf(rules []*rule.Rule) (profiles []*profile) {
	numbers := map[feature]int{}
	for _, r := range rules {
		if r.Root == nil {
			continue
		}
		p := &profile{Rule: r}
		add := func(f feature) {
			if numbers[f] == 0 {
				numbers[f] = len(numbers) + 1
			}
			p.features, p.signature = append(p.features, numbers[f]), p.signature|1<<(numbers[f]%64)
		}
		add(feature{}) // so that each has one
		if root, ok := r.Root.(*rule.Op); ok && root.Name != nil {
			add(feature{what: "root", name: root.Name.String()})
		}
		for _, n := range r.Match {
			p.size += 1 + len(n.Inputs())
			featuresOf(n, add)
		}
		slices.Sort(p.features)
		p.features, profiles = slices.Compact(p.features), append(profiles, p)
	}
	return profiles
}

func featuresOf(n rule.Node, add func(feature)) {
	addConstant := func(f feature, h rule.Handle) {
		if h != nil && h.Constant() != nil {
			f.value = h.Constant()
			add(f)
		}
	}
	switch n := n.(type) {
	case *rule.Call:
		add(feature{what: "constraint", name: n.Name})
		for i, arg := range n.Inputs() {
			addConstant(feature{what: "argument", index: i}, arg)
		}
	case *rule.Op:
		if count, exact := n.Operands.Count(); exact {
			add(feature{what: "operands", index: count})
		}
		for i, operand := range n.Operands {
			switch operand := operand.(type) {
			case *rule.Result:
				if of := operand.Producer(); of != nil && of.Name != nil {
					add(feature{what: "producer", index: i, name: of.Name.String()})
				}
				add(feature{what: "result", index: i, name: strconv.Itoa(operand.Index)})
			case *rule.Operand:
				addConstant(feature{what: "operand type", index: i}, operand.Type)
			}
		}
		for i, t := range n.Types {
			addConstant(feature{what: "result type", index: i}, t)
		}
		for _, a := range n.Attrs {
			add(feature{what: "attribute", name: a.Name})
			addConstant(feature{what: "attribute", name: a.Name}, a.Handle)
		}
	}
}

// A rivalIndex has, for each feature, the patterns that may shadow others, by falling benefit.
type rivalIndex map[int][]*profile

func indexRivals(profiles []*profile) rivalIndex {
	counts := map[int]int{}
	for _, p := range profiles {
		for _, f := range p.features {
			counts[f]++
		}
	}
	index := rivalIndex{}
	for _, p := range slices.SortedStableFunc(slices.Values(profiles), func(a, b *profile) int { return b.Benefit - a.Benefit }) {
		if !mayBeDeclined(p.Rule) {
			rarest := slices.MinFunc(p.features, func(a, b int) int { return cmp.Compare(counts[a], counts[b]) })
			index[rarest] = append(index[rarest], p)
		}
	}
	return index
}

// covering returns a pattern of greater benefit that matches all that p does, or nil.
func (index rivalIndex) covering(p *profile) *rule.Rule {
	c, left := cover{same: map[rule.Handle]rule.Handle{}, steps: stepsPerOp * p.size}, maxRivals
	for _, f := range p.features {
		for _, rival := range index[f] {
			if left--; rival.Benefit <= p.Benefit || left < 0 || c.steps < 0 {
				break
			}
			if rival.signature&^p.signature == 0 && p.hasAll(rival.features) && c.rules(rival.Rule, p.Rule) {
				return rival.Rule
			}
		}
	}
	return nil
}

func (p *profile) hasAll(features []int) bool {
	return !slices.ContainsFunc(features, func(f int) bool {
		_, found := slices.BinarySearch(p.features, f)
		return !found
	})
}
