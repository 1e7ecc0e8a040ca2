package friend

// An Entity is an ir.Entity: each is assignable to the other.
type Entity interface {
	String() string
	Interned
}

// Interned is implemented by embedding a Header.
type Interned interface{ header() *Header }

// A Header is the part that all types and attributes have in common.
type Header struct {
	id      uint32
	summary Summary
	self    Origin // the whole entity
	spell   func(Entity) string
}

// A Summary tells of an entity what would otherwise take a walk of its parts.
// Package parts gives it its meaning.
type Summary struct {
	Size     uint16
	Contents uint8
}

// Syntax is what a context needs of the packages that know how entities are written.
type Syntax struct {
	Spell     func(Entity) string
	Summarize func(Entity) Summary
}

// Identify fills in the header of a new entity, whose parts have theirs.
func (s *Syntax) Identify(e Entity, id uint32) {
	*e.header() = Header{id: id, summary: s.Summarize(e), self: Origin{e}, spell: s.Spell}
}

func (h *Header) header() *Header { return h }

func (h *Header) String() string { return h.spell(h.self.of) }

// ID returns a number that no other entity of the context has. Later entities have greater ones.
// It is generic, as is SummaryOf, to spare callers the conversion of one interface to another.
func ID[E Entity](e E) uint32 { return e.header().id }

// SummaryOf returns what Syntax.Summarize said of e.
func SummaryOf[E Entity](e E) Summary { return e.header().summary }
