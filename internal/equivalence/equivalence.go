// Package equivalence decides whether two ops do the same thing, wherever they came from.
package equivalence

import (
	"hash/maphash"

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
