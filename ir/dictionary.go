package ir

import (
	"slices"
	"strings"
)

// A NamedAttr is an entry of a dictionary.
type NamedAttr struct {
	Name  string
	Value Attribute
}

// DictionaryAttr is {a = 1, b}.
type DictionaryAttr struct {
	attrBase
	Entries []NamedAttr // sorted by name

	operandSizes *DenseArrayAttr // that entry, which every access to a group of operands needs
	standsFor    Attribute       // see storedProperties
}

// DictionaryAttr returns a dictionary of entries, which may come in any order.
// Of entries with one name the last counts, and a nil value stands for no entry.
func (c *Context) DictionaryAttr(entries ...NamedAttr) *DictionaryAttr {
	var scratch [8]NamedAttr
	return c.dictionaryOf(append(scratch[:0], entries...))
}

// dictionaryOf is DictionaryAttr for entries that it may change.
func (c *Context) dictionaryOf(entries []NamedAttr) *DictionaryAttr {
	sorted := normalize(entries)
	if len(sorted) == 0 {
		return c.empty
	}
	var b keyBuffer
	k := b.start("{")
	for _, e := range sorted {
		k = k.string(e.Name).entity(e.Value)
	}
	return c.intern(k, "", func() Entity { return newDictionary(sorted) }).(*DictionaryAttr)
}

// newDictionary keeps a few entries beside their dictionary, so that reading both misses the cache once.
func newDictionary(sorted []NamedAttr) *DictionaryAttr {
	var d *DictionaryAttr
	switch len(sorted) {
	case 1:
		both := new(struct {
			DictionaryAttr
			room [1]NamedAttr
		})
		d, both.Entries = &both.DictionaryAttr, both.room[:0]
	case 2, 3:
		both := new(struct {
			DictionaryAttr
			room [3]NamedAttr
		})
		d, both.Entries = &both.DictionaryAttr, both.room[:0]
	default:
		d = new(DictionaryAttr)
	}
	d.Entries = slices.Clip(append(d.Entries, sorted...))
	d.operandSizes, _ = d.Get(OperandSegmentSizes).(*DenseArrayAttr)
	return d
}

// normalize sorts entries in place, and drops those that are nil or overridden.
func normalize(entries []NamedAttr) []NamedAttr {
	slices.SortStableFunc(entries, func(a, b NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	kept := entries[:0]
	for i, e := range entries {
		if e.Value != nil && (i+1 == len(entries) || entries[i+1].Name != e.Name) {
			kept = append(kept, e)
		}
	}
	return kept
}

// Get returns the value of the entry with the given name, or nil.
func (d *DictionaryAttr) Get(name string) Attribute {
	entries := d.Entries
	for len(entries) > 8 {
		if mid := len(entries) / 2; entries[mid].Name <= name {
			entries = entries[mid:]
		} else {
			entries = entries[:mid]
		}
	}
	for i := range entries {
		if entries[i].Name == name {
			return entries[i].Value
		}
	}
	return nil
}

// with returns d with one entry set, or removed if value is nil.
func (d *DictionaryAttr) with(c *Context, name string, value Attribute) *DictionaryAttr {
	var scratch [8]NamedAttr
	return c.dictionaryOf(append(append(scratch[:0], d.Entries...), NamedAttr{name, value}))
}
