package bytecode

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A pattern with several roots loops over the users of a value, once for each
// of them that is a root: quadratic time. So where a loop's body starts by
// testing the user's name, or comparing an attribute or operand of it, a machine
// indexes the users of busy values on that, and loops only over those that can
// pass. The body still makes all its tests, and the users keep their order.

// A userFilter holds what a loop demands of a user before it does anything else.
type userFilter struct {
	name    *ir.OpName // nil for any
	attr    string     // the attribute that it compares, or ""
	operand int        // or else the operand, or -1
}

func (f *userFilter) String() string {
	text := "any op"
	if f.name != nil {
		text = strconv.Quote(f.name.String())
	}
	if f.attr != "" {
		text += " by attr " + strconv.Quote(f.attr)
	} else if f.operand >= 0 {
		text += " by operand " + strconv.Itoa(f.operand)
	}
	return text
}

// A userKey is what a filter compares.
type userKey struct {
	attr  ir.Attribute
	value *ir.Value
}

func (f *userFilter) keyOf(user *ir.Operation) (key userKey, passes bool) {
	if f.name != nil && user.Name() != f.name {
		return key, false
	}
	if f.attr != "" {
		key.attr = user.Attr(f.attr)
	} else if f.operand >= 0 && f.operand < user.NumOperands() {
		key.value = user.Operand(f.operand)
	}
	return key, true
}

// filterOf finds the filter of the loop over the result of a get_users, and the
// value from outside the loop that it compares with, if any.
func filterOf(users *ir.Operation) (f userFilter, wanted *ir.Value, ok bool) {
	f.operand = -1
	shared, loop := users.Operand(0), users.Next()
	if kindOf(shared) != Value || !users.Result(0).HasOneUse() || !loop.Is("pdl_interp.foreach") || loop.Operand(0) != users.Result(0) {
		return f, nil, false
	}
	body := loop.Region(0)
	user := body.Entry().Args()[0]
	for b := body.Entry(); isGuard(b); b = b.Last().Successor(0) {
		test := b.Last()
		if test.Is("pdl_interp.check_operation_name") && test.Operand(0) == user {
			f.name = test.Context().OpName(nameOf(test))
		}
		for i := 0; i < 2 && wanted == nil && test.Is("pdl_interp.are_equal"); i++ {
			get, other := test.Operand(i).DefiningOp(), test.Operand(1-i)
			if get == nil || get.NumOperands() != 1 || get.Operand(0) != user || other == shared || other.Region() == body {
				continue
			}
			if get.Is("pdl_interp.get_attribute") && nameOf(get) != "" {
				f.attr, wanted = nameOf(get), other
			} else if get.Is("pdl_interp.get_operand") {
				f.operand, wanted = int(indexOf(get)), other
			}
		}
	}
	return f, wanted, f.name != nil || wanted != nil
}

// isGuard reports whether a block of a loop does no more than make a test, and
// go on to the next element if it fails.
func isGuard(b *ir.Block) bool {
	test := b.Last()
	for op := range b.Ops() {
		if op != test && !op.Has(ir.NoMemoryEffect) {
			return false
		}
	}
	isPredicate := test.NumSuccessors() == 2 && test.Attr("caseValues") == nil && !test.Is("pdl_interp.apply_constraint")
	return isPredicate && test.Successor(1).First().Is("pdl_interp.continue")
}

// Track tells m whether, from now on, [Machine.Changed] is called for each op
// that is inserted or modified. If so, m may keep indexes of the IR, which make
// patterns with several roots fast on values with many uses. Either way it
// forgets those that it has.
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
	var key userKey
	for _, r := range wanted {
		key = userKey{m.get(r).Attr(), m.get(r).Value()}
	}
	m.users.catchUp()
	to.reset(true)
	for _, e := range slices.Backward(index.lookUp(v, key)) {
		to.items = append(to.items, e.use.Owner())
	}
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

// lookUp returns the uses of v that have a key, from the end of its list to the head.
func (index *userIndex) lookUp(v *ir.Value, key userKey) []*indexedUse {
	bucket := index.buckets[key]
	if len(bucket) == 0 {
		return nil
	}
	bucket = slices.DeleteFunc(bucket, func(e *indexedUse) bool { return e.replaced || e.use.Value() != v })
	slices.SortFunc(bucket, func(a, b *indexedUse) int { return cmp.Compare(a.age, b.age) })
	index.buckets[key] = bucket
	return bucket
}
