package passes

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/equivalence"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// cse replaces each op with an equal one that dominates it, and erases the ops
// that are dead when it meets them.
func cse(_ context.Context, root *ir.Operation, env *Env) error {
	var opaque []*ir.Operation
	for op := range children(root) {
		if isOpaque(op) {
			opaque = append(opaque, op)
		}
	}
	workers := make([]*eliminator, max(1, min(env.Threads, len(opaque))))
	for i := range workers {
		workers[i] = &eliminator{rewriter: ir.NewRewriter(root.Context()), seed: maphash.MakeSeed()}
	}
	parallel.For(len(workers), len(opaque), func(worker, i int) { workers[worker].run(opaque[i]) })

	workers[0].done = root
	workers[0].run(root)
	if env.Monitor.Linting() {
		warnOfMasked(workers, env.Warn)
	}
	return nil
}

// warnOfMasked reports the ops that MLIR would replace, in an order that does not depend on the threads.
func warnOfMasked(workers []*eliminator, warn func(*ir.Diagnostic)) {
	var masked []ir.Position
	for _, e := range workers {
		masked = append(masked, e.masked...)
	}
	slices.SortFunc(masked, func(a, b ir.Position) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	for _, at := range masked {
		warn(source.MLIRMiscompiles.Warningf(at, "MLIR 22 miscompiles this: it replaces a masked op with an equal one that has no mask"))
	}
}

// isOpaque reports whether what happens inside op, such as a function, has no
// bearing on the ops around it, and theirs none on it.
func isOpaque(op *ir.Operation) bool {
	return op.Has(ir.IsolatedFromAbove) && op.Effects() == ir.UnknownEffects
}

// An eliminator keeps the ops that dominate the current one in a hash table,
// whose entries are a stack.
type eliminator struct {
	rewriter *ir.Rewriter
	done     *ir.Operation // whose opaque children need no visit
	doomed   []*ir.Operation
	masked   []ir.Position // of the ops that only a mask sets apart from a known one

	seed    maphash.Seed
	buckets []int32 // the newest entry of each, from 1
	entries []knownOp
	floor   int32 // the entries up to here are outside the nearest isolated op
}

type knownOp struct {
	op     *ir.Operation
	hash   uint64
	next   int32
	writes int32 // how many ops before it in its block may write to memory
}

func (e *eliminator) run(op *ir.Operation) {
	e.regions(op)
	for _, op := range e.doomed {
		e.rewriter.Erase(op)
	}
	e.doomed = e.doomed[:0]
}

func (e *eliminator) regions(op *ir.Operation) {
	floor := e.floor
	if op.MayHave(ir.IsolatedFromAbove) {
		e.floor = int32(len(e.entries))
	}
	for _, r := range op.Regions() {
		if r.NumBlocks() == 1 {
			known := len(e.entries)
			e.block(r.Entry())
			e.forget(known)
		} else if r.NumBlocks() > 1 {
			e.dominatorTree(r)
		}
	}
	e.floor = floor
}

// dominatorTree visits each reachable block while the ops of its dominators are known.
func (e *eliminator) dominatorTree(r *ir.Region) {
	var dominance verify.Dominance
	type visit struct {
		block *ir.Block
		known int
	}
	outside := len(e.entries)
	for stack := []visit{{r.Entry(), outside}}; len(stack) > 0; {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		e.forget(v.known)
		e.block(v.block)
		for _, b := range slices.Backward(dominance.Children(v.block)) {
			stack = append(stack, visit{b, len(e.entries)})
		}
	}
	e.forget(outside)
}

func (e *eliminator) block(b *ir.Block) {
	var writes int32
	for op := range b.Ops() {
		if len(op.Regions()) > 0 && (b.Parent() != e.done || !isOpaque(op)) {
			e.regions(op)
		}
		effects := op.Effects()
		switch {
		case op.Has(ir.Terminator):
		case op.IsDead():
			e.doomed = append(e.doomed, op)
		case effects&ir.Write != 0:
			writes++
		case effects == 0 && hasSingleBlocks(op):
			e.eliminate(op, -1)
		case effects == ir.Read && !op.Has(ir.RecursiveMemoryEffects) && hasSingleBlocks(op):
			e.eliminate(op, writes)
		}
	}
}

func hasSingleBlocks(op *ir.Operation) bool {
	return !slices.ContainsFunc(op.Regions(), func(r *ir.Region) bool { return r.NumBlocks() > 1 })
}

// eliminate replaces op, or makes it known. writes is -1 unless op reads memory:
// then an equal op serves only in the same block, with no write in between.
func (e *eliminator) eliminate(op *ir.Operation, writes int32) {
	hash := e.hash(op)
	known := e.find(op, hash)
	if known == nil || writes >= 0 && (known.op.Block() != op.Block() || known.writes != writes) {
		e.remember(knownOp{op: op, hash: hash, writes: writes})
		return
	}
	if interfaces.Masking.In(op.Parent().Interfaces()) {
		e.masked = append(e.masked, op.Position())
		return
	}

	// In a graph, users that are known already must keep their hashes.
	graph := op.ParentRegion().IsGraph()
	for i := range op.NumResults() {
		for use := range op.Result(i).Uses() {
			if !graph || e.find(use.Owner(), e.hash(use.Owner())) == nil {
				use.Set(known.op.Result(i))
			}
		}
	}
	if !op.HasUses() {
		e.doomed = append(e.doomed, op)
	}
	if known.op.Location() == (ir.Location{}) {
		known.op.SetLocation(op.Location())
	}
}

func (e *eliminator) hash(op *ir.Operation) uint64 {
	var operands uint64
	for i := range op.NumOperands() {
		if !op.Has(ir.Commutative) {
			operands = equivalence.Mix(operands, 0)
		}
		operands += maphash.Comparable(e.seed, op.Operand(i))
	}
	// Ops that differ only inside their regions would otherwise fill one bucket.
	for _, r := range op.Regions() {
		if b := r.Entry(); b != nil {
			operands = equivalence.Mix(operands, e.hashBody(b))
		}
	}
	return equivalence.Mix(equivalence.Hash(e.seed, op), operands)
}

func (e *eliminator) hashBody(b *ir.Block) (hash uint64) {
	for op := range b.Ops() {
		hash = equivalence.Mix(hash, equivalence.Hash(e.seed, op))
		for i := range op.NumOperands() {
			if v := op.Operand(i); v.Block() != b {
				hash = equivalence.Mix(hash, maphash.Comparable(e.seed, v))
			}
		}
	}
	return hash
}

func (e *eliminator) bucket(hash uint64) *int32 { return &e.buckets[hash&uint64(len(e.buckets)-1)] }

func (e *eliminator) find(op *ir.Operation, hash uint64) *knownOp {
	if len(e.entries) == 0 {
		return nil
	}
	for i := *e.bucket(hash); i > e.floor; i = e.entries[i-1].next {
		if known := &e.entries[i-1]; known.hash == hash && equivalence.Interchangeable(known.op, op) {
			return known
		}
	}
	return nil
}

func (e *eliminator) remember(known knownOp) {
	e.entries = append(e.entries, known)
	from := len(e.entries) - 1
	if len(e.entries) > len(e.buckets) {
		e.buckets, from = make([]int32, max(256, 4*len(e.buckets))), 0
	}
	for i := from; i < len(e.entries); i++ {
		head := e.bucket(e.entries[i].hash)
		e.entries[i].next, *head = *head, int32(i+1)
	}
}

// forget drops all but the first n entries.
func (e *eliminator) forget(n int) {
	for _, known := range slices.Backward(e.entries[n:]) {
		*e.bucket(known.hash) = known.next
	}
	e.entries = e.entries[:n]
}
