package driver

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/ops/equivalence"
	"github.com/pdl-opt/pdl-opt/ir"
)

// mergeBlocks merges the blocks of a region that do the same and then branch to
// the same places. Values from outside in which they differ become arguments.
func mergeBlocks(r *ir.Rewriter, region *ir.Region) (changed bool) {
	if region.NumBlocks() < 3 {
		return false
	}
	m := merger{r: r, seed: maphash.MakeSeed(), place: map[*ir.Block]int{}, buckets: map[uint64][]*ir.Block{}, hashes: map[*ir.Block]uint64{}}
	stale := slices.Collect(region.Blocks())
	for i, b := range stale {
		m.place[b] = i
	}
	// A merge can only make new equals of the merged block and its predecessors.
	for len(stale) > 0 {
		clusters := m.cluster(stale)
		stale = nil
		for _, c := range clusters {
			if m.merge(c) {
				changed = true
				stale = append(stale, c[0])
				for e := range c[0].Edges() {
					stale = append(stale, e.Owner().Block())
				}
			}
		}
	}
	return changed
}

type merger struct {
	r       *ir.Rewriter
	seed    maphash.Seed
	place   map[*ir.Block]int
	hashes  map[*ir.Block]uint64 // of the blocks that may merge
	buckets map[uint64][]*ir.Block
}

// cluster hashes the stale blocks anew, and returns each set of equal blocks
// that they belong to, in the order of the region.
func (m *merger) cluster(stale []*ir.Block) (clusters [][]*ir.Block) {
	byPlace := func(a, b *ir.Block) int { return cmp.Compare(m.place[a], m.place[b]) }
	slices.SortFunc(stale, byPlace)
	touched := map[uint64]bool{}
	for _, b := range slices.Compact(stale) {
		delete(m.hashes, b)
		if b.Region() != nil && !b.IsEntry() && isSelfContained(b) {
			h := m.hash(b)
			m.hashes[b], m.buckets[h], touched[h] = h, append(m.buckets[h], b), true
		}
	}
	for h := range touched {
		bucket := slices.DeleteFunc(m.buckets[h], func(b *ir.Block) bool {
			current, ok := m.hashes[b]
			return !ok || current != h || b.Region() == nil
		})
		slices.SortFunc(bucket, byPlace)
		m.buckets[h] = slices.Compact(bucket)

		start := len(clusters)
		for _, b := range m.buckets[h] {
			if i := slices.IndexFunc(clusters[start:], func(c []*ir.Block) bool { return areEqual(c[0], b) }); i >= 0 {
				clusters[start+i] = append(clusters[start+i], b)
			} else {
				clusters = append(clusters, []*ir.Block{b})
			}
		}
	}
	clusters = slices.DeleteFunc(clusters, func(c []*ir.Block) bool { return len(c) == 1 })
	slices.SortFunc(clusters, func(a, b []*ir.Block) int { return byPlace(a[0], b[0]) })
	return clusters
}

// isSelfContained reports whether b holds no nested op, and no other block uses its values.
func isSelfContained(b *ir.Block) bool {
	escapes := func(v *ir.Value) bool {
		for use := range v.Uses() {
			if use.Owner().Block() != b {
				return true
			}
		}
		return false
	}
	for op := range b.Ops() {
		if slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return r.NumBlocks() > 0 }) {
			return false
		}
		for i := range op.NumResults() {
			if escapes(op.Result(i)) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(b.Args(), escapes)
}

// A numbering has the place of each op in its block.
type numbering map[*ir.Operation]int

func (n numbering) add(b *ir.Block) {
	place := 0
	for op := range b.Ops() {
		place++
		n[op] = place
	}
}

// A localValue tells the values of a block apart. It is zero for those from outside.
type localValue struct{ op, index int }

// local returns the place of v in b, which was added.
func (n numbering) local(v *ir.Value, b *ir.Block) localValue {
	if v.Block() != b {
		return localValue{}
	}
	return localValue{n[v.DefiningOp()], v.Index() + 1}
}

func (m *merger) hash(b *ir.Block) uint64 {
	numbers := numbering{}
	numbers.add(b)
	h := uint64(len(b.Args()))
	for op := range b.Ops() {
		h = equivalence.Mix(h, equivalence.Hash(m.seed, op))
		for i := range op.NumOperands() {
			v := op.Operand(i)
			local := numbers.local(v, b)
			h = equivalence.Mix(h, uint64(local.op)<<32+uint64(local.index)+maphash.Comparable(m.seed, v.Type()))
		}
	}
	for next := range b.Successors() {
		h = equivalence.Mix(h, uint64(m.place[next]))
	}
	return h
}

// areEqual reports whether a and b differ only in values from outside that their branches can pass.
func areEqual(a, b *ir.Block) bool {
	if !equivalence.SameArgs(a, b) || !slices.Equal(slices.Collect(a.Successors()), slices.Collect(b.Successors())) {
		return false
	}
	numbers := numbering{}
	numbers.add(a)
	numbers.add(b)
	x, y := a.First(), b.First()
	for ; x != nil && y != nil; x, y = x.Next(), y.Next() {
		if !equivalence.Alike(x, y) {
			return false
		}
		for i := range x.NumOperands() {
			v, w := x.Operand(i), y.Operand(i)
			if v != w && (v.Type() != w.Type() || numbers.local(v, a) != numbers.local(w, b) || isResultOfBranch(v, a) || isResultOfBranch(w, b)) {
				return false
			}
		}
	}
	return x == y
}

// isResultOfBranch reports whether v comes from a branch to b, which cannot pass its own result.
func isResultOfBranch(v *ir.Value, b *ir.Block) bool {
	op := v.DefiningOp()
	return op != nil && op.Next() == nil && slices.Contains(slices.Collect(op.Block().Successors()), b)
}

// merge leaves the first of a set of equal blocks, if it can.
func (m *merger) merge(blocks []*ir.Block) bool {
	leader := blocks[0]
	// An earlier merge of this round may have given their branches more operands.
	if slices.ContainsFunc(blocks[1:], func(b *ir.Block) bool { return !areEqual(leader, b) }) {
		return false
	}
	uses, columns := differences(blocks)
	if len(uses) > 0 && slices.ContainsFunc(blocks, func(b *ir.Block) bool { return !hasPlainBranches(b) }) {
		return false
	}

	// Operands that agree in every block share an argument. Like MLIR, compare
	// only with the first operand that has the same value in the leader.
	passed := make([][]*ir.Value, len(blocks))
	first := map[*ir.Value]int{}
	for i, column := range columns {
		j, ok := first[column[0]]
		if !ok {
			first[column[0]] = i
		} else if slices.Equal(column, columns[j]) {
			uses[i].Set(uses[j].Value())
			continue
		}
		uses[i].Set(leader.AddArg(column[0].Type(), column[0].Location()))
		for k, v := range column {
			passed[k] = append(passed[k], v)
		}
	}
	for k, b := range blocks {
		for e := range b.Edges() {
			if span, _ := e.Owner().SuccessorOperands(e.Index()); len(passed[k]) > 0 {
				e.Owner().SetSuccessorOperands(e.Index(), append(e.Owner().AppendOperands(nil, span), passed[k]...)...)
			}
		}
	}
	for _, b := range blocks[1:] {
		for e := range b.Edges() {
			e.Set(leader)
		}
		m.r.EraseBlock(b)
	}
	return true
}

// differences returns the operands of the first of equal blocks in which they
// differ, and for each, its value in every block.
func differences(blocks []*ir.Block) (uses []*ir.Use, columns [][]*ir.Value) {
	ops := make([]*ir.Operation, len(blocks))
	for k, b := range blocks {
		ops[k] = b.First()
	}
	for ops[0] != nil {
		for i := range ops[0].NumOperands() {
			v := ops[0].Operand(i)
			if v.Block() == blocks[0] || !slices.ContainsFunc(ops, func(op *ir.Operation) bool { return op.Operand(i) != v }) {
				continue
			}
			column := make([]*ir.Value, len(ops))
			for k, op := range ops {
				column[k] = op.Operand(i)
			}
			uses, columns = append(uses, ops[0].Use(i)), append(columns, column)
		}
		for k, op := range ops {
			ops[k] = op.Next()
		}
	}
	return uses, columns
}
