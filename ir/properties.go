package ir

import (
	"slices"
	"sync/atomic"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
)

// A parting is the attributes of an OpState, and what they become in its op.
type parting struct {
	name       *OpName
	given      Attribute
	dictionary *DictionaryAttr
	attrs      []NamedAttr

	properties, discardable *DictionaryAttr

	room [4]NamedAttr // for attrs, which are then in the processor's cache with the rest
}

// partings remembers recent ones by a hash. Most ops repeat the attributes of
// another, and are thus spared sorting them and interning two dictionaries.
type partings [4096]atomic.Pointer[parting]

// attributes returns the properties and the discardable attributes of the op.
func (s *OpState) attributes() (properties, discardable *DictionaryAttr) {
	c := s.Name.ctx
	switch {
	case len(s.Attrs) > 0:
	case s.Name.def == nil:
		return s.storedProperties(), s.dictionary()
	case s.Properties == nil && s.Dictionary == nil:
		return s.Name.defaults, c.empty
	}

	slot := &c.partings[s.hashAttributes()%uint32(len(c.partings))]
	if p := slot.Load(); p != nil && p.name == s.Name && p.given == s.Properties && p.dictionary == s.Dictionary && slices.Equal(p.attrs, s.Attrs) {
		return p.properties, p.discardable
	}
	known := c.interner.lastID.Load()
	properties, discardable = s.partAttributes()
	if max(friend.ID(properties), friend.ID(discardable)) <= known { // what is seen once may never come again
		p := &parting{name: s.Name, given: s.Properties, dictionary: s.Dictionary, properties: properties, discardable: discardable}
		p.attrs = append(p.room[:0], s.Attrs...)
		slot.Store(p)
	}
	return properties, discardable
}

// storedProperties returns the properties of an unregistered op, which may be any
// attribute or nil, as ops hold them: a dictionary with entries is itself, and an
// empty one stands for anything else.
func (s *OpState) storedProperties() *DictionaryAttr {
	if s.Properties == nil {
		return s.Name.ctx.empty
	}
	if d, ok := s.Properties.(*DictionaryAttr); ok && len(d.Entries) > 0 {
		return d
	}
	return &DictionaryAttr{standsFor: s.Properties}
}

func (s *OpState) dictionary() *DictionaryAttr {
	if s.Dictionary == nil {
		return s.Name.ctx.empty
	}
	return s.Dictionary
}

func attrID(a Attribute) uint32 {
	if a == nil {
		return 0
	}
	return friend.ID(a)
}

func (s *OpState) hashAttributes() uint32 {
	const mixer = 0x9E3779B1
	hash := (uint32(s.Name.index)*mixer+attrID(s.Properties))*mixer + friend.ID(s.dictionary())
	for i := range s.Attrs {
		hash = hash*mixer + attrID(s.Attrs[i].Value)
	}
	return hash * mixer >> 16
}

// partAttributes gives the op the attributes that it defines as properties, and their defaults.
func (s *OpState) partAttributes() (properties, discardable *DictionaryAttr) {
	c, def := s.Name.ctx, s.Name.def
	discardable = s.dictionary()
	var scratch [2][8]NamedAttr
	inherent, others := scratch[0][:0], scratch[1][:0]
	if def == nil {
		return s.storedProperties(), c.dictionaryOf(append(append(others, discardable.Entries...), s.Attrs...))
	}

	given, ok := s.Properties.(*DictionaryAttr)
	if !ok {
		given = c.empty
	}
	for _, a := range discardable.Entries {
		if def.claims(a.Name) {
			inherent = append(inherent, a)
		} else {
			others = append(others, a)
		}
	}
	for _, a := range s.Attrs {
		if def.IsInherent(a.Name) {
			inherent = append(inherent, def.converted(a))
		} else {
			others = append(others, a)
		}
	}
	if len(inherent) > 0 || len(s.Attrs) > 0 {
		discardable = c.dictionaryOf(others)
	}
	for _, a := range given.Entries {
		if def.IsInherent(a.Name) && s.Attr(a.Name) == a.Value {
			inherent = append(inherent, a)
		}
	}
	if len(inherent) == 0 {
		return s.Name.defaults, discardable
	}
	for _, a := range s.Name.defaults.Entries {
		if s.Attr(a.Name) == nil {
			inherent = append(inherent, a)
		}
	}
	return c.dictionaryOf(inherent), discardable
}

// converted returns a as a property would hold it. What none can is left to the verifier.
func (d *OpDef) converted(a NamedAttr) NamedAttr {
	if attr := d.Attr(a.Name); attr != nil && attr.Property != nil && a.Value != nil {
		if held, err := attr.Property.Convert(a.Value); err == nil {
			a.Value = held
		}
	}
	return a
}
