package parser

import (
	"hash/maphash"
	"slices"
)

// valueNames is a hash table of the values that are visible. Names are forgotten
// in the opposite order of their definition, so it is a stack as well, on which
// forgetting costs far less than in a map.
type valueNames struct {
	seed    maphash.Seed
	entries []namedValue // entries[0] is unused
	buckets []int32      // the latest entry of each; a power of two
}

type namedValue struct {
	name string
	binding
	hash uint32
	next int32 // the entry before it in its bucket
}

func newValueNames() valueNames {
	return valueNames{maphash.MakeSeed(), make([]namedValue, 1, 64), make([]int32, 64)}
}

// hash keeps numbered names, which most generated IR has, close to their neighbours.
func (t *valueNames) hash(name string) uint32 {
	var n uint32
	for _, c := range []byte(name[1:]) {
		if c < '0' || c > '9' {
			return uint32(maphash.String(t.seed, name))
		}
		n = n*10 + uint32(c-'0')
	}
	return n + n>>10*0x9E3779B1>>8
}

func (t *valueNames) bucket(hash uint32) *int32 { return &t.buckets[hash&uint32(len(t.buckets)-1)] }

// lookup returns the zero binding if nothing has the name.
func (t *valueNames) lookup(name string) binding {
	hash := t.hash(name)
	for i := *t.bucket(hash); i != 0; i = t.entries[i].next {
		if e := &t.entries[i]; e.hash == hash && e.name == name {
			return e.binding
		}
	}
	return binding{}
}

func (t *valueNames) bind(name string, b binding) {
	if len(t.entries) == len(t.buckets) {
		t.entries, t.buckets = slices.Grow(t.entries, len(t.entries)), make([]int32, 2*len(t.buckets))
		for i := 1; i < len(t.entries); i++ {
			t.link(i)
		}
	}
	t.entries = append(t.entries, namedValue{name: name, binding: b, hash: t.hash(name)})
	t.link(len(t.entries) - 1)
}

func (t *valueNames) link(i int) {
	head := t.bucket(t.entries[i].hash)
	t.entries[i].next, *head = *head, int32(i)
}

func (t *valueNames) len() int { return len(t.entries) - 1 }

// truncate forgets all but the first n names.
func (t *valueNames) truncate(n int) {
	for i := t.len(); i > n; i-- {
		*t.bucket(t.entries[i].hash) = t.entries[i].next
	}
	clear(t.entries[n+1:])
	t.entries = t.entries[:n+1]
}
