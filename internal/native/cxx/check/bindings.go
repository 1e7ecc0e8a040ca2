package check

import "maps"

// bindings are the names of a block. Most have so few that a map would only cost memory.
type bindings struct {
	few  []binding
	more map[string][]entity
}

type binding struct {
	name  string
	found []entity
}

func (b *bindings) get(name string) []entity {
	for i := range b.few {
		if b.few[i].name == name {
			return b.few[i].found
		}
	}
	return b.more[name]
}

func (b *bindings) set(name string, found []entity) {
	const mostFew = 16
	for i := range b.few {
		if b.few[i].name == name {
			b.few[i].found = found
			return
		}
	}
	switch {
	case len(b.few) < mostFew:
		b.few = append(b.few, binding{name, found})
	case b.more == nil:
		b.more = map[string][]entity{name: found}
	default:
		b.more[name] = found
	}
}

func (b *bindings) all(yield func(string, []entity) bool) {
	for _, each := range b.few {
		if !yield(each.name, each.found) {
			return
		}
	}
	maps.All(b.more)(yield)
}
