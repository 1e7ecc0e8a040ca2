package vm

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A switcher finds the target of a switch: 0 for the default, and i+1 for the
// first case i that fits. Only the table for the switch's kind is filled.
type switcher struct {
	cases ir.Attribute // as written, for the disassembler

	ints  intTable
	attrs table[ir.Attribute]
	types table[ir.Type]
	lists *typeTrie
}

// A table scans its keys while they are few, and hashes them when they are many.
type table[K comparable] struct {
	keys   []K
	hashed map[K]word
}

func newTable[K comparable](keys []K) table[K] {
	const worthHashing = 8
	if len(keys) < worthHashing {
		return table[K]{keys: keys}
	}
	hashed := make(map[K]word, len(keys))
	for i, key := range slices.Backward(keys) {
		hashed[key] = word(i + 1)
	}
	return table[K]{hashed: hashed}
}

func (t *table[K]) find(key K) word {
	if t.hashed != nil {
		return t.hashed[key]
	}
	return word(slices.Index(t.keys, key) + 1)
}

// An intTable is indexed directly if its keys lie close together.
type intTable struct {
	least  int64
	dense  []word
	sparse table[int64]
}

func newIntTable(keys []int64) intTable {
	const slotsPerKey = 16
	if len(keys) == 0 {
		return intTable{}
	}
	least := slices.Min(keys)
	width := slices.Max(keys) - least + 1
	if width > slotsPerKey*int64(len(keys)) {
		return intTable{sparse: newTable(keys)}
	}
	dense := make([]word, width)
	for i, key := range slices.Backward(keys) {
		dense[key-least] = word(i + 1)
	}
	return intTable{least: least, dense: dense}
}

func (t *intTable) find(key int) word {
	if i := uint64(int64(key) - t.least); i < uint64(len(t.dense)) {
		return t.dense[i]
	}
	return t.sparse.find(int64(key))
}

// A typeTrie looks lists of types up, one type at a time.
type typeTrie struct {
	target word
	next   map[ir.Type]*typeTrie
}

func (t *typeTrie) add(types []ir.Type, target word) {
	for _, each := range types {
		if t.next == nil {
			t.next = map[ir.Type]*typeTrie{}
		}
		if t.next[each] == nil {
			t.next[each] = new(typeTrie)
		}
		t = t.next[each]
	}
	if t.target == 0 {
		t.target = target
	}
}

func (t *typeTrie) find(types []ir.Type) word {
	for _, each := range types {
		if t = t.next[each]; t == nil {
			return 0
		}
	}
	return t.target
}

// newSwitcher builds the table of a switch that has count cases.
func newSwitcher(c *ir.Context, code opcode, cases ir.Attribute, count int) *switcher {
	s := &switcher{cases: cases}
	switch code {
	case opSwitchName:
		keys := make([]int64, count)
		for i, name := range stringsOf(cases) {
			keys[i] = int64(c.OpName(name).Index())
		}
		s.ints = newIntTable(keys)
	case opSwitchOperandCount, opSwitchResultCount:
		keys := make([]int64, count)
		for i := range keys {
			keys[i] = cases.(*ir.DenseAttr).Bits(i).Int64()
		}
		s.ints = newIntTable(keys)
	case opSwitchAttr:
		s.attrs = newTable(cases.(*ir.ArrayAttr).Elems)
	case opSwitchType:
		s.types = newTable(typesOf(cases))
	case opSwitchTypes:
		s.lists = new(typeTrie)
		for i, types := range cases.(*ir.ArrayAttr).Elems {
			s.lists.add(typesOf(types), word(i+1))
		}
	}
	return s
}

// stringsOf returns the contents of an array of strings.
func stringsOf(array ir.Attribute) []string {
	elems := array.(*ir.ArrayAttr).Elems
	texts := make([]string, len(elems))
	for i, a := range elems {
		texts[i] = a.(*ir.StringAttr).Value
	}
	return texts
}

// typesOf returns the contents of an array of types.
func typesOf(array ir.Attribute) []ir.Type {
	elems := array.(*ir.ArrayAttr).Elems
	types := make([]ir.Type, len(elems))
	for i, a := range elems {
		types[i] = a.(*ir.TypeAttr).Value
	}
	return types
}
