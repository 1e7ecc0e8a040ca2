package ir

import (
	"encoding/binary"
	"hash/maphash"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
)

// An Entity is a [Type] or an [Attribute].
type Entity interface {
	// String returns the entity as MLIR prints it, with no aliases.
	// What would take megabytes that way is abridged.
	String() string
	interned
}

// Is reports whether e is a T, as in Is[*IndexType](t).
func Is[T Entity](e Entity) bool {
	_, ok := e.(T)
	return ok
}

type (
	interned = friend.Interned
	entity   = friend.Header
)

// A key identifies an entity: its kind, then its fields. Since children are
// interned first, their ids stand for them.
type key []byte

// keyBuffer keeps most keys off the heap.
type keyBuffer [96]byte

func (b *keyBuffer) start(kind string) key { return append(append(b[:0], kind...), 0) }

func (k key) int(v int64) key { return binary.AppendVarint(k, v) }

func (k key) bool(v bool) key {
	if v {
		return append(k, 1)
	}
	return append(k, 0)
}

func (k key) string(s string) key { return append(k.int(int64(len(s))), s...) }

func (k key) ints(values []int64) key {
	k = k.int(int64(len(values)))
	for _, v := range values {
		k = k.int(v)
	}
	return k
}

func (k key) entity(e friend.Entity) key {
	var id uint32
	if e != nil {
		id = friend.ID(e)
	}
	return binary.LittleEndian.AppendUint32(k, id)
}

func keyList[E Entity](k key, list []E) key {
	k = k.int(int64(len(list)))
	for _, e := range list {
		k = k.entity(e)
	}
	return k
}

// An interner is a hash table of entities, with open addressing. Nearly every
// look-up finds what it seeks, and so takes no lock.
type interner struct {
	seed  maphash.Seed
	table atomic.Pointer[table]

	_      parallel.Gap // what follows changes often, and so stays off their cache line
	lastID atomic.Uint32

	mu    sync.Mutex // for insertion
	count uint32
	keys  strings.Builder // the keys of the latest entries
	_     parallel.Gap
}

// A table's slots hold a hash above the number of an entry, so that neither a
// collision nor growth has to look at entries, and the collector skips them.
type table struct {
	slots []atomic.Uint64 // a power of two, at most three quarters of them used
	pages []*[pageSize]entry
}

const pageSize = 128

// An entry holds bulk data apart from its key, so that it is never copied.
type entry struct {
	key, data string
	entity    Entity
}

func newTable(slots int) *table {
	return &table{make([]atomic.Uint64, slots), make([]*[pageSize]entry, slots/pageSize)}
}

func (in *interner) init() {
	in.seed = maphash.MakeSeed()
	in.table.Store(newTable(256))
}

// intern returns the entity with the given key and data. The first call makes it with create.
//
// It is not generic: where a profile has a caller inlined in another package, the compiler
// does not see what a generic function keeps, and would put the key on the heap.
func (c *Context) intern(k key, data string, create func() Entity) Entity {
	in := &c.interner
	hash := uint32(maphash.Bytes(in.seed, k))
	if data != "" {
		hash ^= uint32(maphash.String(in.seed, data))
	}
	if found := in.table.Load().find(hash, k, data); found != nil {
		return found
	}
	return in.insert(hash, k, data, identify(c, create()))
}

func (t *table) find(hash uint32, k key, data string) Entity {
	for i := hash; ; i++ {
		slot := t.slots[i&uint32(len(t.slots)-1)].Load()
		if slot == 0 {
			return nil
		}
		if n := uint32(slot); uint32(slot>>32) == hash {
			if e := &t.pages[n/pageSize][n%pageSize]; e.key == string(k) && e.data == data {
				return e.entity
			}
		}
	}
}

// insert adds an entity and returns it, unless another goroutine has just added its equal.
func (in *interner) insert(hash uint32, k key, data string, entity Entity) Entity {
	in.mu.Lock()
	defer in.mu.Unlock()
	t := in.table.Load()
	if found := t.find(hash, k, data); found != nil {
		return found
	}
	if in.count++; int(in.count) > len(t.slots)/4*3 {
		t = t.grown()
		in.table.Store(t)
	}
	if in.keys.Cap()-in.keys.Len() < len(k) {
		in.keys = strings.Builder{}
		in.keys.Grow(max(len(k), 4096))
	}
	in.keys.Write(k)
	page := &t.pages[in.count/pageSize]
	if *page == nil {
		*page = new([pageSize]entry)
	}
	(*page)[in.count%pageSize] = entry{in.keys.String()[in.keys.Len()-len(k):], data, entity}
	t.place(uint64(hash)<<32 | uint64(in.count))
	return entity
}

func (t *table) grown() *table {
	larger := newTable(4 * len(t.slots))
	copy(larger.pages, t.pages)
	for i := range t.slots {
		if slot := t.slots[i].Load(); slot != 0 {
			larger.place(slot)
		}
	}
	return larger
}

func (t *table) place(slot uint64) {
	i, mask := uint32(slot>>32), uint32(len(t.slots)-1)
	for t.slots[i&mask].Load() != 0 {
		i++
	}
	t.slots[i&mask].Store(slot)
}

// identify gives a new entity its identity.
func identify[E Entity](c *Context, e E) E {
	c.syntax.Identify(e, c.interner.lastID.Add(1))
	return e
}
