package mlirbc

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/ir"
)

func (r *reader) builtinAttribute(c *cursor) ir.Attribute {
	code := c.uint()
	switch code {
	case unitAttr:
		return r.ctx.UnitAttr()
	case integerAttr, floatAttr:
		return r.number(c, code == floatAttr)
	case stringAttr:
		return r.ctx.StringAttr(r.string(c))
	case typedStringAttr:
		return r.ctx.TypedStringAttr(r.string(c), r.typ(c))
	case typeAttr:
		return r.ctx.TypeAttr(r.typ(c))
	case arrayAttr:
		return r.ctx.ArrayAttr(list(c, r.attribute)...)
	case dictionaryAttr:
		return r.dictionary(c)
	case flatSymbolRefAttr:
		return r.ctx.SymbolRefAttr(r.name(c))
	case symbolRefAttr:
		return r.ctx.SymbolRefAttr(r.name(c), list(c, r.flatSymbol)...)
	case distinctAttr:
		return r.ctx.NewDistinctAttr(r.attribute(c))

	case unknownLoc:
		return r.ctx.UnknownLoc()
	case fileLoc, fileRangeLoc:
		return r.fileLoc(c, code == fileRangeLoc)
	case nameLoc:
		return r.ctx.NameLoc(r.placeName(c), r.location(c))
	case callSiteLoc:
		return r.ctx.CallSiteLoc(r.location(c), r.location(c))
	case fusedLoc, fusedLocWithMetadata:
		return r.fusedLoc(c, code == fusedLocWithMetadata)

	case denseAttr:
		return r.dense(c)
	case denseStringAttr:
		return r.denseStrings(c)
	case denseArrayAttr:
		return r.denseArray(c)
	case sparseAttr:
		return r.sparse(c)
	case denseResourceAttr:
		return r.denseResource(c)
	}
	c.failf("unknown code %d of a builtin attribute", code)
	return nil
}

func (r *reader) number(c *cursor, isFloat bool) ir.Attribute {
	t := r.typ(c)
	width, isNumber := ir.BitWidth(t)
	if !isNumber || isFloat != ir.Is[*ir.FloatType](t) {
		mismatch(c, "the type of the number", t)
	}
	var value number.Int
	switch {
	case width <= 8:
		value = number.NewUint(width, uint64(c.byte()))
	case width <= 64:
		value = number.NewInt(width, c.int())
	default: // the words up to the last that is not zero
		r.spend(c, uint64(width/8))
		var data []byte
		for range c.count() {
			data = binary.LittleEndian.AppendUint64(data, uint64(c.int()))
		}
		value = number.IntFromBytes(width, string(data))
	}
	if isFloat {
		return r.ctx.FloatAttr(ir.Float(number.FloatFromBits(t.(*ir.FloatType).Format, value)))
	}
	return r.ctx.IntegerAttr(t, ir.Int(value))
}

// name reads the index of a string attribute, whose text is about to be copied.
func (r *reader) name(c *cursor) string {
	name := attributeAs[*ir.StringAttr](r, c, "a string").Value
	r.spend(c, uint64(len(name)))
	return name
}

// placeName is name for a location, which only hashes it. Every op may have the same long path.
func (r *reader) placeName(c *cursor) string {
	start := c.at
	name, ok := r.plainString(lookup(c, r.attributes, c.uint(), "attribute"))
	if !ok {
		c.at = start
		name = attributeAs[*ir.StringAttr](r, c, "a string").Value
	}
	r.spend(c, uint64(len(name)/64))
	return name
}

// plainString returns the text of an entry that is a string with no type. It makes
// no attribute of it: each op may have a name of its own, which nothing else uses.
func (r *reader) plainString(e *entry[ir.Attribute]) (text string, ok bool) {
	c := cursor{r.sections[entitySection].data[:e.end], int(e.start)}
	if !e.encoded || *e.dialect != builtin.Name || c.uint() != stringAttr {
		return "", false
	}
	text = *lookup(&c, r.strings, c.uint(), "string")
	c.finish("an attribute or type")
	r.extent = extent{r.extent.size + int(e.end-e.start) + len(text), max(r.extent.depth, 1)}
	return text, true
}

func (r *reader) flatSymbol(c *cursor) string {
	const wanted = "a flat symbol reference"
	ref := attributeAs[*ir.SymbolRefAttr](r, c, wanted)
	if len(ref.Path) != 1 {
		mismatch(c, wanted, ref)
	}
	r.spend(c, uint64(len(ref.Leaf())))
	return ref.Leaf()
}

func (r *reader) dictionary(c *cursor) ir.Attribute {
	var scratch [8]ir.NamedAttr
	entries := scratch[:0]
	for range c.count() {
		name := r.name(c)
		if name == "" {
			c.failf("expected valid attribute name")
		}
		entries = append(entries, ir.NamedAttr{Name: name, Value: r.attribute(c)})
	}
	d := r.ctx.DictionaryAttr(entries...)
	if len(d.Entries) < len(entries) {
		c.failf("duplicate key in dictionary attribute")
	}
	return d
}

// fileLoc reads a place, or a range of which up to four numbers are given.
func (r *reader) fileLoc(c *cursor, isRange bool) ir.Attribute {
	name, count := r.placeName(c), uint64(2)
	if isRange {
		count = c.uint()
	}
	var n [4]uint32
	if count > uint64(len(n)) {
		c.failf("a location has %d numbers", count)
	}
	for i := range count {
		value := c.uint()
		if value > math.MaxUint32 {
			c.failf("expected a line or column number of at most 32 bits")
		}
		n[i] = uint32(value)
	}
	place := ir.FileRange{Name: name, Line: n[0], Column: n[1], EndLine: n[0], EndColumn: n[1]}
	switch count {
	case 3:
		place.EndColumn = n[2]
	case 4:
		place.EndLine, place.EndColumn = n[2], n[3]
	}
	return r.ctx.FileLoc(place)
}

func (r *reader) fusedLoc(c *cursor, hasMetadata bool) ir.Attribute {
	parts := list(c, r.location)
	var metadata ir.Attribute
	if hasMetadata {
		metadata = r.attribute(c)
	}
	for _, part := range parts {
		if fused, ok := part.(*ir.FusedLoc); ok && fused.Metadata == metadata { // which is flattened
			const bytesPerPart = 32
			r.spend(c, bytesPerPart*uint64(len(fused.Parts)))
		}
	}
	return r.ctx.FusedLoc(metadata, parts...)
}

// elementsType reads the type of a constant that lists its elements.
func (r *reader) elementsType(c *cursor) (t ir.Type, shape *ir.Shape, numeric bool) {
	t = r.typ(c)
	if shape = ir.ShapeOf(t); shape == nil || !shape.IsStatic() {
		mismatch(c, "a type of static shape", t)
	}
	r.spend(c, uint64(shape.Rank()))
	_, numeric = ir.BitWidth(shape.Elem)
	return t, shape, numeric || ir.Is[*ir.ComplexType](shape.Elem)
}

func (r *reader) dense(c *cursor) ir.Attribute {
	t, shape, numeric := r.elementsType(c)
	if !numeric {
		mismatch(c, "a type whose elements are numbers", t)
	}
	raw := c.blob()
	data, ok := asm.FromRawElements(shape, raw)
	if !ok {
		c.failf("%d bytes are not the elements of '%s'", len(raw), brief(t))
	}
	return r.ctx.DenseAttr(t, data)
}

func (r *reader) denseStrings(c *cursor) ir.Attribute {
	t, shape, numeric := r.elementsType(c)
	if numeric {
		mismatch(c, "a type whose elements are strings", t)
	}
	count := asm.CountElements(shape)
	if isSplat := c.uint() != 0; isSplat {
		count = 1
	}
	values := make([]string, c.roomFor(count))
	for i := range values {
		values[i] = r.string(c)
	}
	return r.ctx.DenseStringAttr(t, values...)
}

func (r *reader) denseArray(c *cursor) ir.Attribute {
	elem := r.typ(c)
	c.check(parser.CheckArrayElement(elem))
	count, data, size := c.uint(), c.blob(), uint64(ir.StorageSize(elem))
	switch width, _ := ir.BitWidth(elem); {
	case count > math.MaxUint32 || count*size != uint64(len(data)):
		c.failf("%d bytes are not %d elements of type '%s'", len(data), count, elem)
	case width == 0: // of which the IR has a byte each, to count them
		r.spend(c, count)
		data = strings.Repeat("\x00", int(count))
	case width == 1 && slices.ContainsFunc([]byte(data), func(b byte) bool { return b > 1 }):
		c.failf("expected 'true' or 'false' values for i1 type")
	}
	return r.ctx.DenseArrayAttr(elem, data)
}

func (r *reader) sparse(c *cursor) ir.Attribute {
	t, shape, _ := r.elementsType(c)
	const wanted = "dense indices of type i64"
	indices := attributeAs[*ir.DenseAttr](r, c, wanted)
	places := ir.ShapeOf(indices.Type)
	if !ir.IsSignless(places.Elem, 64) || places.Rank() == 0 {
		mismatch(c, wanted, indices)
	}
	values := r.attribute(c)
	if !ir.Is[*ir.DenseAttr](values) && !ir.Is[*ir.DenseStringAttr](values) || ir.ElementType(ir.TypeOf(values)) != shape.Elem {
		mismatch(c, "dense values of type '"+brief(shape.Elem)+"'", values)
	}
	// Each index is checked and printed, even of a splat.
	r.spend(c, max(uint64(places.Dims[0]), asm.CountElements(places)))
	c.check(parser.CheckSparse(t, indices, values))
	return r.ctx.SparseAttr(t, indices, values)
}

func (r *reader) denseResource(c *cursor) ir.Attribute {
	t := r.typ(c)
	if ir.ShapeOf(t) == nil {
		mismatch(c, "a shaped type", t)
	}
	blob := *lookup(c, r.handles, c.uint(), "resource")
	if blob == nil {
		c.failf("expected a resource of the builtin dialect")
	}
	r.spend(c, uint64(len(blob.Name)))
	return r.text.DenseResource(t, blob.Name)
}
