package ir

import (
	"encoding/binary"
	"hash/maphash"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/parallel"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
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
	slots atomic.Pointer[[]atomic.Pointer[entry]] // a power of two, at most half of them used

	_      parallel.Gap // what follows changes often, and so stays off their cache line
	lastID atomic.Uint32

	mu      sync.Mutex // for insertion
	count   int
	entries slab.Slab[entry]
	keys    strings.Builder // the keys of the latest entries
	_       parallel.Gap
}

// An entry holds bulk data apart from its key, so that it is never copied.
type entry struct {
	hash      uint64
	key, data string
	entity    Entity
}

func (in *interner) init() {
	slots := make([]atomic.Pointer[entry], 256)
	in.seed = maphash.MakeSeed()
	in.slots.Store(&slots)
}

// intern returns the entity with the given key and data. The first call makes it with create.
func intern[E Entity](c *Context, k key, data string, create func() E) E {
	in := &c.interner
	hash := maphash.Bytes(in.seed, k)
	if data != "" {
		hash ^= maphash.String(in.seed, data)
	}
	if found := in.find(hash, k, data); found != nil {
		return found.(E)
	}
	return in.insert(hash, k, data, identify(c, create())).(E)
}

func (in *interner) find(hash uint64, k key, data string) Entity {
	slots := *in.slots.Load()
	for i := hash; ; i++ {
		e := slots[i&uint64(len(slots)-1)].Load()
		if e == nil {
			return nil
		}
		if e.hash == hash && e.key == string(k) && e.data == data {
			return e.entity
		}
	}
}

// insert adds an entity and returns it, unless another goroutine has just added its equal.
func (in *interner) insert(hash uint64, k key, data string, entity Entity) Entity {
	in.mu.Lock()
	defer in.mu.Unlock()
	if found := in.find(hash, k, data); found != nil {
		return found
	}
	if in.keys.Cap()-in.keys.Len() < len(k) {
		in.keys = strings.Builder{}
		in.keys.Grow(max(len(k), 4096))
	}
	in.keys.Write(k)
	e := in.entries.New()
	*e = entry{hash, in.keys.String()[in.keys.Len()-len(k):], data, entity}

	slots := *in.slots.Load()
	if in.count++; 2*in.count > len(slots) {
		larger := make([]atomic.Pointer[entry], 4*len(slots))
		for i := range slots {
			if old := slots[i].Load(); old != nil {
				place(larger, old)
			}
		}
		slots = larger
		in.slots.Store(&larger)
	}
	place(slots, e)
	return entity
}

func place(slots []atomic.Pointer[entry], e *entry) {
	i := e.hash
	for slots[i&uint64(len(slots)-1)].Load() != nil {
		i++
	}
	slots[i&uint64(len(slots)-1)].Store(e)
}

// identify gives a new entity its identity.
func identify[E Entity](c *Context, e E) E {
	c.syntax.Identify(e, c.interner.lastID.Add(1))
	return e
}
