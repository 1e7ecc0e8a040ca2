package explain

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/bytecode"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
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

// A feature is something that a pattern asks of one of its ops, whichever that is.
type feature struct {
	what  string
	index int
	value ir.Attribute
}

// A profile is a pattern with its features, which are numbered.
type profile struct {
	*bytecode.Pattern
	features  []int
	signature uint64 // has a bit for each
	size      int
}

// profilesOf returns those of the patterns that name their root.
func profilesOf(patterns []*bytecode.Pattern) (profiles []*profile) {
	numbers := map[feature]int{}
	for _, pattern := range patterns {
		if rootOf(pattern) == nil {
			continue
		}
		p := &profile{Pattern: pattern}
		add := func(what string, index int, value ir.Attribute) {
			if value == nil {
				return
			}
			f := feature{what, index, value}
			if numbers[f] == 0 {
				numbers[f] = len(numbers) + 1
			}
			p.features, p.signature = append(p.features, numbers[f]), p.signature|1<<(numbers[f]%64)
		}
		add("pattern", 0, pattern.Source.Context().UnitAttr()) // so that each has one
		add("root", 0, rootOf(pattern).DefiningOp().Attr("opName"))
		for op := range pdl.Body(pattern.Source).Ops() {
			p.size += 1 + op.NumOperands()
			featuresOf(op, add)
		}
		slices.Sort(p.features)
		p.features, profiles = slices.Compact(p.features), append(profiles, p)
	}
	return profiles
}

func featuresOf(op *ir.Operation, add func(what string, index int, value ir.Attribute)) {
	if op.Is(pdl.ApplyNativeConstraintOp) {
		add("constraint", 0, op.Attr("name"))
		for i, arg := range op.Operands() {
			add("argument", i, constantOf(arg))
		}
	}
	if !op.Is(pdl.OperationOp) {
		return
	}
	c, operands := op.Context(), op.Group("operandValues")
	if _, exact := pdl.Count(operands); exact {
		add("operands", len(operands), c.UnitAttr())
	}
	for i, operand := range operands {
		if def := operand.DefiningOp(); pdl.IsResult(def) {
			add("producer", i, def.Operand(0).DefiningOp().Attr("opName"))
			add("result", i, def.Attr("index"))
		} else if def.Is(pdl.OperandOp) && def.NumOperands() > 0 {
			add("operand type", i, constantOf(def.Operand(0)))
		}
	}
	for i, t := range op.Group("typeValues") {
		add("result type", i, constantOf(t))
	}
	for name, handle := range attributesOf(op) {
		add("attribute", 0, c.StringAttr(name))
		add("="+name, 0, constantOf(handle))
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
		if neverDeclined(p.Pattern) {
			rarest := slices.MinFunc(p.features, func(a, b int) int { return cmp.Compare(counts[a], counts[b]) })
			index[rarest] = append(index[rarest], p)
		}
	}
	return index
}

// covering returns a pattern of greater benefit that matches all that p does, or nil.
func (index rivalIndex) covering(p *profile) *bytecode.Pattern {
	c, left := cover{same: map[*ir.Value]*ir.Value{}, steps: stepsPerOp * p.size}, maxRivals
	for _, f := range p.features {
		for _, rival := range index[f] {
			if left--; rival.Benefit <= p.Benefit || left < 0 || c.steps < 0 {
				break
			}
			if rival.signature&^p.signature == 0 && p.hasAll(rival.features) && c.patterns(rival.Pattern, p.Pattern) {
				return rival.Pattern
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
