package mlirbc

import (
	"math/bits"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/test"
	"github.com/pdl-opt/pdl-opt/internal/dialects/upstream"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A propertyWriter is the part of a writer that has the table of properties.
type propertyWriter struct {
	properties    encoder
	numProperties int
	propertyIndex map[heldProperties]int
	merged        map[heldProperties]*ir.DictionaryAttr
}

type heldProperties struct {
	kind        *opKind
	properties  ir.Attribute
	discardable *ir.DictionaryAttr // only where they are merged with these
}

// attributesOf returns the dictionary that op is written with, and the index of its properties or -1.
func (w *writer) attributesOf(op *ir.Operation, kind *opKind) (*ir.DictionaryAttr, int) {
	held := heldProperties{kind: kind, properties: op.Properties()}
	switch {
	case held.properties == nil && (kind.layout == nil || len(kind.layout.fields) == 0):
		return op.Discardable(), -1
	case kind.layout != nil && (w.Version < withProperties || op.Has(ir.NoProperties) || !kind.layout.known):
		held.discardable = op.Discardable()
		return remember(&w.merged, held, func() *ir.DictionaryAttr { return w.merge(op, kind.layout) }), -1
	}
	return op.Discardable(), remember(&w.propertyIndex, held, func() int {
		var e encoder
		if kind.layout == nil {
			w.checkUnregistered(op)
			w.attribute(&e, held.properties)
		} else {
			w.fields(&e, op, kind.layout)
		}
		w.properties.count(e.size())
		w.properties.take(&e)
		w.numProperties++
		return w.numProperties - 1
	})
}

func remember[K comparable, V any](cache *map[K]V, key K, compute func() V) V {
	value, ok := (*cache)[key]
	if !ok {
		if *cache == nil {
			*cache = map[K]V{}
		}
		value = compute()
		(*cache)[key] = value
	}
	return value
}

const (
	droppedByMLIR = "MLIR 22 miscompiles this: it drops what the version cannot hold; use version 5 or later"
	writeAsText   = "write the IR as text"
)

// merge returns all the attributes of an op as one dictionary, from which a reader
// that knows the op takes the inherent ones. It would take no native property.
func (w *writer) merge(op *ir.Operation, layout *layout) *ir.DictionaryAttr {
	entries := slices.Clone(op.Discardable().Entries)
	for _, f := range layout.fields {
		switch value := inherent(op, f.name); {
		case value == nil:
		case f.native == nil:
			entries = append(entries, ir.NamedAttr{Name: f.name, Value: value})
		case value == f.native.Default || f.native.Default == nil && !f.native.Optional && value == f.native.Property.Zero:
		case layout.known:
			w.refuse(droppedByMLIR, "version %d has no place for its property '%s'", w.Version, f.name)
		default:
			w.refuse(writeAsText, "only the C++ of the dialect '%s' can encode its properties", op.Name().Namespace())
		}
	}
	return w.ctx.DictionaryAttr(entries...)
}

// inherent returns a property of a registered op, never a discardable attribute of its name.
func inherent(op *ir.Operation, name string) ir.Attribute {
	if properties, ok := op.Properties().(*ir.DictionaryAttr); ok {
		return properties.Get(name)
	}
	return nil
}

// checkUnregistered checks that the properties of an op may be stored as one attribute.
// A reader that knows the op would take that for the first of its fields.
func (w *writer) checkUnregistered(op *ir.Operation) {
	switch dialect := op.Name().Namespace(); {
	case w.Version < withProperties:
		w.refuse(droppedByMLIR, "version %d has no place for the properties of an unregistered op", w.Version)
	case isUpstream(dialect):
		w.refuse(loadDialect(dialect, writeAsText),
			"mlir-opt would misread its properties, whose encoding follows from its definition")
	}
}

// isUpstream reports whether mlir-opt has a dialect that is not built in here, or is only in part.
func isUpstream(dialect string) bool { return upstream.Has(dialect) || dialect == test.Name }

func (w *writer) fields(e *encoder, op *ir.Operation, layout *layout) {
	for _, f := range layout.fields {
		value := inherent(op, f.name)
		switch sizes, _ := value.(*ir.DenseArrayAttr); {
		case value == nil && f.optional:
			e.flagged(0, false)
		case value == nil || f.groups > 0 && sizes == nil || f.native != nil && !holds(f.native.Property, value):
			w.refuse("", "it has no valid '%s'", f.name)
		case f.native != nil:
			w.native(e, f.encoding, value)
		case f.groups > 0 && w.Version >= withSparseSegmentSizes:
			segmentSizes(e, sizes.Int64s())
		case f.optional:
			e.flagged(w.attributeIndex(value), true)
		default:
			w.attribute(e, value)
		}
	}
}

func holds(p *ir.Property, a ir.Attribute) bool {
	held, _ := p.Convert(a)
	return held == a
}

// segmentSizes writes only the sizes that are not 0, if they are at most half.
func segmentSizes(e *encoder, sizes []int64) {
	const maxIndexBits = 8
	used, indexBits := 0, 0
	for i, size := range sizes {
		if size != 0 {
			used, indexBits = used+1, bits.Len(uint(i))
		}
	}
	if used > len(sizes)/2 || indexBits > maxIndexBits {
		e.flagged(len(sizes), false)
		for _, size := range sizes {
			e.uint(uint64(size))
		}
		return
	}
	if e.flagged(used, true); used > 0 {
		e.count(indexBits)
	}
	for i, size := range sizes {
		if size != 0 {
			e.uint(uint64(size)<<indexBits | uint64(i))
		}
	}
}

func (w *writer) native(e *encoder, encoding *interfaces.PropertyEncoding, value ir.Attribute) {
	switch encoding.Form {
	case interfaces.AsAttribute:
		w.attribute(e, value)
	case interfaces.AsBool:
		e.bool(value != w.ctx.BoolAttr(false))
	case interfaces.AsInteger:
		n, _ := ir.EnumValue(value)
		e.uint(n)
	case interfaces.AsString:
		e.count(w.string(value.(*ir.StringAttr).Value))
	default:
		elems := format.Elements(w.ctx, value)
		if encoding.Form == interfaces.AsOptional {
			e.bool(len(elems) > 0)
		} else {
			e.count(len(elems))
		}
		for _, elem := range elems {
			w.native(e, encoding.Elem, elem)
		}
	}
}
