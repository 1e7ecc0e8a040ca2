package parser

import (
	"hash/maphash"
	"iter"

	"github.com/pdl-opt/pdl-opt/internal/base/slab"
)

// valueNames is a hash table of the values that are visible. Names are forgotten
// in the opposite order of their definition, so it is a stack as well, on which
// forgetting costs far less than in a map.
type valueNames struct {
	seed    maphash.Seed
	entries slab.List[namedValue] // the first is unused
	buckets []int32               // the latest entry of each; a power of two
}

type namedValue struct {
	name string
	binding
	hash uint32
	next int32 // the entry before it in its bucket
}

func newValueNames() valueNames {
	t := valueNames{seed: maphash.MakeSeed(), buckets: make([]int32, 64)}
	t.entries.Append(namedValue{})
	return t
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
	for i := *t.bucket(hash); i != 0; {
		e := t.entries.At(int(i))
		if e.hash == hash && e.name == name {
			return e.binding
		}
		i = e.next
	}
	return binding{}
}

func (t *valueNames) bind(name string, b binding) {
	if t.entries.Len() == len(t.buckets) {
		t.buckets = make([]int32, 2*len(t.buckets))
		for i := 1; i < t.entries.Len(); i++ {
			t.link(i)
		}
	}
	t.entries.Append(namedValue{name: name, binding: b, hash: t.hash(name)})
	t.link(t.entries.Len() - 1)
}

func (t *valueNames) link(i int) {
	e := t.entries.At(i)
	head := t.bucket(e.hash)
	e.next, *head = *head, int32(i)
}

func (t *valueNames) len() int { return t.entries.Len() - 1 }

// since yields all but the first n names, in the order of their definition.
func (t *valueNames) since(n int) iter.Seq2[string, binding] {
	return func(yield func(string, binding) bool) {
		for i := n + 1; i < t.entries.Len(); i++ {
			if e := t.entries.At(i); !yield(e.name, e.binding) {
				return
			}
		}
	}
}

// truncate forgets all but the first n names.
func (t *valueNames) truncate(n int) {
	for i := t.len(); i > n; i-- {
		e := t.entries.At(i)
		*t.bucket(e.hash), *e = e.next, namedValue{}
	}
	t.entries.Truncate(n + 1)
}
