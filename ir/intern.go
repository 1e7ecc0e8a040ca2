package ir

import (
	"encoding/binary"
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// An Entity is a [Type] or an [Attribute].
type Entity interface {
	// String returns the entity as MLIR prints it, with no aliases.
	String() string
	header() *entity
}

// entity is the part that all interned objects have in common.
type entity struct {
	id   uint32
	self Entity
}

func (e *entity) header() *entity { return e }

func (e *entity) String() string {
	var s Speller
	s.Entity(e.self)
	return string(s.Buffer)
}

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

func (k key) entity(e Entity) key {
	var id uint32
	if e != nil {
		id = e.header().id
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

// An interner maps keys to entities. It is sharded so that goroutines seldom
// wait for each other.
type interner struct {
	seed   maphash.Seed
	lastID atomic.Uint32
	shards [16]struct {
		sync.Mutex
		entities map[internKey]Entity
		_        [48]byte // keeps each lock on its own cache line
	}
}

// An internKey holds bulk data apart from the key, so that it is never copied.
type internKey struct{ key, data string }

// intern returns the entity with the given key and data. The first call makes it with create.
func intern[E Entity](c *Context, k key, data string, create func() E) E {
	in := &c.interner
	shard := &in.shards[maphash.Bytes(in.seed, k)%uint64(len(in.shards))]
	shard.Lock()
	found, ok := shard.entities[internKey{string(k), data}]
	if !ok {
		found = identify(c, create())
		if shard.entities == nil {
			shard.entities = map[internKey]Entity{}
		}
		shard.entities[internKey{string(k), data}] = found
	}
	shard.Unlock()
	return found.(E)
}

// identify gives a new entity its identity.
func identify[E Entity](c *Context, e E) E {
	*e.header() = entity{id: c.interner.lastID.Add(1), self: e}
	return e
}
