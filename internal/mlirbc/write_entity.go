package mlirbc

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An entityWriter is the part of a writer that has the tables of attributes and types.
type entityWriter struct {
	attributes, types table
	indices           []uint32 // by the id of an entity: its index and one, or 0

	speller asm.Speller
	handles map[*ir.Resource]int           // the places in speller.Resources, as far as they were needed
	holders map[*ir.DistinctAttr]ir.Entity // the entry that defines each

	recentNames map[string]int // see placeName
	file        struct {       // of the latest location
		name  string
		index int
	}
}

// A table encodes its entries in the order of their indices. One that is referred
// to waits its turn, so no depth of nesting takes any stack.
type table struct {
	data    encoder
	sizes   groupedList
	pending []pending
	count   int
}

// A pending entry is an entity, or else one of two that are not worth interning.
type pending struct {
	entity ir.Entity
	name   string      // in a location
	place  ir.Location // in a file of text
}

// builtinDialect is the index of that dialect.
const builtinDialect = 0

func (w *writer) startEntities() {
	w.dialect(builtin.Name)
	w.speller = asm.Speller{MaxSize: source.MaxSize, Spellings: w.appendix.Spellings}
	w.handles, w.holders = map[*ir.Resource]int{}, map[*ir.DistinctAttr]ir.Entity{}
	for _, blob := range w.appendix.Blobs { // so it is those of patterns that get another key
		w.speller.Reserve(blob)
	}
}

func (t *table) add(entry pending) int {
	t.pending = append(t.pending, entry)
	t.count++
	return t.count - 1
}

func (w *writer) index(t *table, e ir.Entity) int {
	index := grown(&w.indices, int(friend.ID(e)))
	if *index == 0 {
		*index = uint32(t.add(pending{entity: e}) + 1)
	}
	return int(*index) - 1
}

func (w *writer) typeIndex(t ir.Type) int           { return w.index(&w.types, t) }
func (w *writer) attributeIndex(a ir.Attribute) int { return w.index(&w.attributes, a) }

func (w *writer) typ(e *encoder, t ir.Type)            { e.count(w.typeIndex(t)) }
func (w *writer) attribute(e *encoder, a ir.Attribute) { e.count(w.attributeIndex(a)) }

func (w *writer) location(l ir.Location) int {
	if friend.Location(l).Origin().File() != nil {
		return w.attributes.add(pending{place: l})
	}
	return w.attributeIndex(w.ctx.LocationAttr(l))
}

// placeName returns the index of a name in a location. Each op may have its own, so only the latest
// are remembered, in a map that fits the cache. A short one that comes back later is written again.
func (w *writer) placeName(name string) int {
	const maxRecent, maxLength = 1 << 10, 256
	if name == "" || len(name) > maxLength {
		return w.attributeIndex(w.ctx.StringAttr(name))
	}
	if len(w.recentNames) == maxRecent {
		clear(w.recentNames)
	}
	return remember(&w.recentNames, name, func() int { return w.attributes.add(pending{name: name}) })
}

// encodePending encodes the entries that have been referred to, and all that they refer to.
func (w *writer) encodePending() {
	for len(w.attributes.pending)+len(w.types.pending) > 0 {
		w.drain(&w.attributes)
		w.drain(&w.types)
	}
}

func (w *writer) drain(t *table) {
	for i := 0; i < len(t.pending); i++ {
		start := t.data.size()
		dialect, encoded := w.encode(&t.data, t.pending[i])
		t.sizes.add(dialect, uint64(t.data.size()-start)<<1|bit(encoded))
	}
	t.pending = t.pending[:0]
}

// encode writes an entry, as its dialect encodes it or else as text.
func (w *writer) encode(e *encoder, entry pending) (dialect int, encoded bool) {
	name := builtin.Name
	switch entity := entry.entity.(type) {
	case nil:
		if entry.name != "" {
			e.uint(stringAttr)
			e.count(w.string(entry.name))
			return builtinDialect, true
		}
		p := entry.place.Position()
		line, column := uint32(p.Line), uint32(p.Column)
		w.fileLoc(e, ir.FileRange{Name: p.Name, Line: line, Column: column, EndLine: line, EndColumn: column})
		return builtinDialect, true
	case *ir.DialectType:
		name, _, _ = strings.Cut(entity.Def.Name, ".")
		if encoding, ok := ir.InterfaceOf[interfaces.BytecodeType](entity.Def.Interfaces); ok {
			encoding.Write(fieldWriter{w, e}, entity)
			return w.dialect(name), true
		}
	case *ir.DialectAttr:
		name, _, _ = strings.Cut(entity.Def.Name, ".")
	case *ir.OpaqueType:
		name = entity.Dialect
	case *ir.OpaqueAttr:
		name = entity.Dialect
	case ir.Attribute:
		encoded = w.builtinAttribute(e, entity)
	case ir.Type:
		encoded = w.builtinType(e, entity)
	}
	if encoded {
		return builtinDialect, true
	}
	w.text(e, entry.entity, name)
	return w.dialect(name), false
}

// text writes an entity as text, which a reader parses apart from all else in the file.
func (w *writer) text(e *encoder, entity ir.Entity, dialect string) {
	walk := parts.Walk{Wanted: parts.HoldsNamed, Visit: func(part ir.Entity) bool {
		switch part := part.(type) {
		case *ir.DistinctAttr:
			w.hold(part, entity)
		case *ir.DenseResourceAttr:
			if isKnown := isUpstream(dialect) || w.ctx.Dialect(dialect) != nil; isKnown && part.Resource.Alignment != 0 && !w.ElideResources {
				w.refuse(lostByMLIR, "the text of '%s' would lose the data of its resource", brief(entity))
			}
		}
		return true
	}}
	walk.Entity(entity)

	w.speller.Buffer = w.speller.Buffer[:0]
	w.speller.Entity(entity)
	switch text := string(w.speller.Buffer); {
	case w.speller.Abridged:
		w.refuse(writeAsText, "with no aliases, a type or attribute is larger than the limit of %d MiB", source.MaxSize>>20)
	case strings.Contains(text, "\x00"):
		w.refuse(writeAsText, "the text of a type or attribute has a null character")
	default:
		e.bytes(text)
		e.byte(0)
	}
}

const lostByMLIR = "MLIR 22 miscompiles this, with no error; " + writeAsText

// hold notes the entry that defines a distinct attribute. A second would define another.
func (w *writer) hold(a *ir.DistinctAttr, entry ir.Entity) {
	if earlier, ok := w.holders[a]; ok {
		w.refuse(lostByMLIR, "'%s' and '%s' would no longer share their distinct attribute", brief(earlier), brief(entry))
	}
	w.holders[a] = entry
}

// handle returns the index of a blob among the resources of dialects.
func (w *writer) handle(blob *ir.Resource) int {
	blob = w.speller.Mention(blob)
	for i := len(w.handles); i < len(w.speller.Resources); i++ {
		w.handles[w.speller.Resources[i]] = i
	}
	return w.handles[blob]
}

func (w *writer) entityOffsets() *encoder {
	e := new(encoder)
	e.count(w.attributes.count)
	e.count(w.types.count)
	w.attributes.sizes.appendTo(e)
	w.types.sizes.appendTo(e)
	return e
}

// A fieldWriter implements interfaces.BytecodeWriter.
type fieldWriter struct {
	w *writer
	e *encoder
}

func (f fieldWriter) Uint(n uint64)            { f.e.uint(n) }
func (f fieldWriter) Int(n int64)              { f.e.int(n) }
func (f fieldWriter) Type(t ir.Type)           { f.w.typ(f.e, t) }
func (f fieldWriter) Attribute(a ir.Attribute) { f.w.attribute(f.e, a) }
