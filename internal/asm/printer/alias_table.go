package printer

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/slab"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An alias is a short name for an entity. One with no base stands for an entity
// that only holds others.
type alias struct {
	entity   ir.Entity
	base     string // with the sigil
	number   int32  // tells those with one base apart; 0 is not written
	depth    int32  // of the entities between this one and the deepest alias in it
	deferred bool   // defined after the op, since only the locations of ops use it
}

func (a *alias) appendName(buf []byte) []byte {
	if a.number == 0 {
		return append(buf, a.base...)
	}
	return strconv.AppendInt(append(buf, withoutLastDigit(a.base)...), int64(a.number), 10)
}

func (a *alias) name() string { return string(a.appendName(nil)) }

// withoutLastDigit keeps a name apart from the number that follows it.
func withoutLastDigit(name string) string {
	if last := name[len(name)-1]; '0' <= last && last <= '9' {
		return name + "_"
	}
	return name
}

// An aliasTable finds aliases by entity. With a location on each op there are
// millions, met in about the order of their making: a page for each run of ids
// stays in the cache, as the buckets of a map would not.
type aliasTable struct {
	pages []*[aliasPage]uint32 // by id: the place in list, counted from 1
	list  slab.List[alias]     // in the order of finding
}

const aliasPage = 256

// of returns nil if e has no entry.
func (t *aliasTable) of(e ir.Entity) *alias {
	id := int(friend.ID(e))
	if n := id / aliasPage; n < len(t.pages) && t.pages[n] != nil && t.pages[n][id%aliasPage] != 0 {
		return t.list.At(int(t.pages[n][id%aliasPage]) - 1)
	}
	return nil
}

func (t *aliasTable) add(e ir.Entity, base string, deferred bool) *alias {
	id := int(friend.ID(e))
	n := id / aliasPage
	if n >= len(t.pages) {
		t.pages = append(t.pages, make([]*[aliasPage]uint32, n+1-len(t.pages))...)
	}
	if t.pages[n] == nil {
		t.pages[n] = new([aliasPage]uint32)
	}
	t.list.Append(alias{entity: e, base: base, deferred: deferred})
	t.pages[n][id%aliasPage] = uint32(t.list.Len())
	return t.list.At(t.list.Len() - 1)
}

// named yields the entries that have a base.
func (t *aliasTable) named(yield func(*alias) bool) {
	for a := range t.list.All() {
		if a.base != "" && !yield(a) {
			return
		}
	}
}

// sortedAliases puts an alias after those that it uses, and ! before #.
func sortedAliases(aliases iter.Seq[*alias]) []*alias {
	// A counting sort by depth comes first, since a million locations need no other.
	starts := []int{0}
	for a := range aliases {
		for len(starts) <= int(a.depth)+1 {
			starts = append(starts, 0)
		}
		starts[a.depth+1]++
	}
	for depth := 1; depth < len(starts); depth++ {
		starts[depth] += starts[depth-1]
	}
	sorted := make([]*alias, starts[len(starts)-1])
	for a := range aliases {
		sorted[starts[a.depth]] = a
		starts[a.depth]++
	}
	from := 0
	for _, to := range starts {
		if level := sorted[from:to]; slices.ContainsFunc(level, func(a *alias) bool { return a.base != level[0].base }) {
			slices.SortStableFunc(level, func(a, b *alias) int { return strings.Compare(a.base, b.base) })
		}
		from = to
	}
	return sorted
}

// numberAliases gives each alias a name of its own that is not taken. As in
// MLIR, a type and an attribute do not share one, though their sigils differ.
func numberAliases(aliases []*alias, taken map[string]bool) {
	// Only a base that ends in a digit can be spelled as another with its number is.
	mayClash := len(taken) > 0 || slices.ContainsFunc(aliases, func(a *alias) bool { return withoutLastDigit(a.base) != a.base })
	counts, used := map[string]int32{}, map[string]bool{}
	stem, count := "", int32(0) // the entry of counts that is in use
	for _, a := range aliases {
		if a.base[1:] != stem {
			counts[stem] = count
			stem = a.base[1:]
			count = counts[stem]
		}
		for again := true; again; again = mayClash && (taken[a.name()] || used[a.name()[1:]]) {
			a.number = count
			count++
		}
		if mayClash {
			used[a.name()[1:]] = true
		}
	}
}
