// Package equivalence decides whether two ops do the same thing, wherever they came from.
package equivalence

import (
	"hash/maphash"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// Alike reports whether a and b differ at most in their locations, in which
// values and blocks they name, and in what their regions hold.
func Alike(a, b *ir.Operation) bool {
	if a.Name() != b.Name() || a.Properties() != b.Properties() || a.Discardable() != b.Discardable() ||
		a.NumOperands() != b.NumOperands() || a.NumResults() != b.NumResults() ||
		a.NumSuccessors() != b.NumSuccessors() || len(a.Regions()) != len(b.Regions()) {
		return false
	}
	for i := range a.NumResults() {
		if a.Result(i).Type() != b.Result(i).Type() {
			return false
		}
	}
	return true
}

// Hash returns a number that is equal for ops that are [Alike].
func Hash(seed maphash.Seed, op *ir.Operation) uint64 {
	h := Mix(uint64(op.Name().Index()), maphash.Comparable(seed, op.Discardable()))
	if properties, ok := op.Properties().(*ir.DictionaryAttr); ok {
		h = Mix(h, maphash.Comparable(seed, properties))
	}
	if op.NumResults() > 0 {
		h = Mix(h, maphash.Comparable(seed, op.Result(0).Type()))
	}
	return h
}

// Mix returns the hash of a sequence, given that of its start and one more number.
func Mix(h, next uint64) uint64 { return (h^h>>29)*0x9e3779b97f4a7c15 + next }

// SameArgs reports whether two blocks take arguments of the same types.
func SameArgs(a, b *ir.Block) bool {
	if len(a.Args()) != len(b.Args()) {
		return false
	}
	for i, arg := range a.Args() {
		if arg.Type() != b.Args()[i].Type() {
			return false
		}
	}
	return true
}

// Interchangeable reports whether a and b compute the same from the same
// values. The operands of a commutative op may come in any order, though as in
// MLIR not those of the ops that it holds.
func Interchangeable(a, b *ir.Operation) bool {
	if !Alike(a, b) {
		return false
	}
	var m ir.Mapping
	return (sameOperands(a, b, &m) || a.Has(ir.Commutative) && isPermutation(a.Operands(), b.Operands())) && sameRegions(a, b, &m)
}

func isPermutation(a, b []*ir.Value) bool {
	for _, v := range a {
		i := slices.Index(b, v)
		if i < 0 {
			return false
		}
		b = slices.Delete(b, i, i+1)
	}
	return true
}

func sameOperands(a, b *ir.Operation, m *ir.Mapping) bool {
	for i := range a.NumOperands() {
		if m.Get(a.Operand(i)) != b.Operand(i) {
			return false
		}
	}
	return true
}

func sameRegions(a, b *ir.Operation, m *ir.Mapping) bool {
	for i, r := range a.Regions() {
		if r.NumBlocks() != b.Region(i).NumBlocks() {
			return false
		}
		for x, y := r.Entry(), b.Region(i).Entry(); x != nil; x, y = x.Next(), y.Next() {
			if !sameBlock(x, y, m) {
				return false
			}
		}
	}
	return true
}

func sameBlock(a, b *ir.Block, m *ir.Mapping) bool {
	if !SameArgs(a, b) {
		return false
	}
	for i, arg := range a.Args() {
		m.Set(arg, b.Args()[i])
	}
	x, y := a.First(), b.First()
	for ; x != nil && y != nil; x, y = x.Next(), y.Next() {
		if !Alike(x, y) || !sameOperands(x, y, m) || !sameRegions(x, y, m) {
			return false
		}
		for i := range x.NumResults() {
			m.Set(x.Result(i), y.Result(i))
		}
		for i := range x.NumSuccessors() {
			if x.Successor(i).Index() != y.Successor(i).Index() {
				return false
			}
		}
	}
	return x == y
}
