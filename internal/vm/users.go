package vm

import (
	"cmp"
	"slices"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A pattern with several roots loops over the users of a value, once for each
// of them that is a root: quadratic time. So where a loop's body starts by
// testing the user's name, or comparing an attribute or operand of it, a machine
// indexes the users of busy values on that, and loops only over those that can
// pass. The body still makes all its tests, and the users keep their order.

// Track tells m whether, from now on, [Machine.Changed] is called for each op
// that is inserted or modified. If so, m may keep indexes of the IR, which make
// patterns with several roots fast on values with many uses. Either way it
// forgets those that it has. It is meant for package driver.
func (m *Machine) Track(on bool) {
	m.users = userIndexes{on: on && len(m.program.filters) > 0}
}

// Changed tells m that op was inserted or modified. See [Machine.Track].
func (m *Machine) Changed(op *ir.Operation) {
	if u := &m.users; u.built && !u.isStale[op] {
		u.isStale[op], u.stale = true, append(u.stale, op)
	}
}

// userIndexes are all the indexes of a machine.
type userIndexes struct {
	on, built bool
	byValue   map[*ir.Value][]*userIndex
	stale     []*ir.Operation // changed since the last look-up
	isStale   map[*ir.Operation]bool
	found     []*indexedUse // scratch
}

// A userIndex holds the uses of one value whose owners pass one filter.
type userIndex struct {
	filter  *userFilter
	scans   int // before it was built
	entries map[*ir.Use]*indexedUse
	buckets map[userKey][]*indexedUse
	clock   int
	synced  bool // with the head of the list of uses
}

// An indexedUse is out of date if its index has another for the use, or the use has another value.
type indexedUse struct {
	use      *ir.Use
	age      int // greater for a use that is earlier in the list
	replaced bool
}

// An index costs about as much as this many scans, and only long lists are worth counting them.
const (
	scansBeforeIndex = 8
	busyValueUses    = 32
)

// findUsers sets a register to the users of v, less some that cannot pass a filter.
func (m *Machine) findUsers(to *list[*ir.Operation], of register, f *userFilter, wanted []register) {
	v := m.values[slot(of)]
	index := m.users.find(v, f)
	if index == nil || index.entries == nil {
		if m.getUsers(to, of); m.users.on && len(to.items) >= busyValueUses {
			m.users.noteScan(v, f, index)
		}
		return
	}
	m.users.catchUp()
	found := m.users.found[:0]
	for i, d := range f.demands {
		key := userKey{demand: i}
		if d.compares() {
			h := m.get(wanted[0])
			key.attr, key.value, wanted = h.Attr(), h.Value(), wanted[1:]
		}
		found = append(found, index.lookUp(v, key)...)
	}
	slices.SortFunc(found, func(a, b *indexedUse) int { return cmp.Compare(b.age, a.age) })
	to.reset(true)
	for _, e := range found {
		to.items = append(to.items, e.use.Owner())
	}
	m.users.found = found
}

func (u *userIndexes) find(v *ir.Value, f *userFilter) *userIndex {
	for _, index := range u.byValue[v] {
		if index.filter == f {
			return index
		}
	}
	return nil
}

func (u *userIndexes) noteScan(v *ir.Value, f *userFilter, index *userIndex) {
	if u.byValue == nil {
		u.byValue, u.isStale = map[*ir.Value][]*userIndex{}, map[*ir.Operation]bool{}
	}
	if index == nil {
		index = &userIndex{filter: f}
		u.byValue[v] = append(u.byValue[v], index)
	}
	if index.scans++; index.scans == scansBeforeIndex {
		index.entries, index.buckets, u.built = map[*ir.Use]*indexedUse{}, map[userKey][]*indexedUse{}, true
		index.addNewest(v, func(*ir.Operation) bool { return true })
	}
}

// catchUp brings the indexes up to date with the ops that changed.
func (u *userIndexes) catchUp() {
	u.eachStaleUse(func(index *userIndex, use *ir.Use) {
		if e := index.entries[use]; e != nil {
			index.add(use, e.age) // its key may have changed
		}
		index.synced = false
	})
	// A use that is new, or was set again, is at the head of its list.
	u.eachStaleUse(func(index *userIndex, use *ir.Use) {
		if !index.synced {
			index.addNewest(use.Value(), func(op *ir.Operation) bool { return u.isStale[op] })
			index.synced = true
		}
	})
	for _, op := range u.stale {
		delete(u.isStale, op)
	}
	u.stale = u.stale[:0]
}

func (u *userIndexes) eachStaleUse(visit func(*userIndex, *ir.Use)) {
	for _, op := range u.stale {
		for i := range op.NumOperands() {
			for _, index := range u.byValue[op.Operand(i)] {
				if index.entries != nil {
					visit(index, op.Use(i))
				}
			}
		}
	}
}

// addNewest adds the uses at the head of the list of v, as far as their owners are chosen.
func (index *userIndex) addNewest(v *ir.Value, chosen func(*ir.Operation) bool) {
	var uses []*ir.Use
	for use := range v.Uses() {
		if !chosen(use.Owner()) {
			break
		}
		uses = append(uses, use)
	}
	for _, use := range slices.Backward(uses) {
		index.clock++
		index.add(use, index.clock)
	}
}

func (index *userIndex) add(use *ir.Use, age int) {
	key, passes := index.filter.keyOf(use.Owner())
	if !passes {
		return
	}
	if old := index.entries[use]; old != nil {
		old.replaced = true
	}
	e := &indexedUse{use: use, age: age}
	index.entries[use], index.buckets[key] = e, append(index.buckets[key], e)
}

// lookUp returns the uses of v that have a key.
func (index *userIndex) lookUp(v *ir.Value, key userKey) []*indexedUse {
	bucket := index.buckets[key]
	if len(bucket) == 0 {
		return nil
	}
	bucket = slices.DeleteFunc(bucket, func(e *indexedUse) bool { return e.replaced || e.use.Value() != v })
	index.buckets[key] = bucket
	return bucket
}
