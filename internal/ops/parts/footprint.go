package parts

import (
	"github.com/pdl-opt/pdl-opt/internal/base/friend"
	"github.com/pdl-opt/pdl-opt/internal/base/kept"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A Footprint counts the memory of types, attributes and locations, each only
// once. A context frees none of them, so this is what a run of rewrites leaves behind.
// The zero Footprint has counted nothing.
type Footprint struct {
	counted map[uint32]uint64 // a bit for each id
	last    [64]uint32        // the ids that were met last, by their low bits
}

// Add returns about how many bytes the entities of op take, less those that were counted before.
// It leaves out the smallest and commonest, which are not worth the time.
func (f *Footprint) Add(op *ir.Operation) (bytes int) {
	if properties, _ := op.Properties().(*ir.DictionaryAttr); !f.isNegligible(properties) {
		bytes += f.add(properties)
	}
	if !f.isNegligible(op.Discardable()) {
		bytes += f.add(op.Discardable())
	}
	if loc := friend.Location(op.Location()).Origin().Attr(); loc != nil {
		bytes += f.add(loc)
	}
	const mostResults = 64 // a wide op is added once for each operand that changes
	for i := range min(op.NumResults(), mostResults) {
		switch t := op.Result(i).Type().(type) {
		case *ir.IntegerType, *ir.IndexType, *ir.FloatType:
		default:
			bytes += f.add(t)
		}
	}
	return bytes
}

// isNegligible is true of a dictionary that was just met, or holds only a few plain numbers.
func (f *Footprint) isNegligible(d *ir.DictionaryAttr) bool {
	if d == nil || f.metLast(friend.ID(d)) {
		return true
	}
	const few, short = 4, 64
	for i, entry := range d.Entries {
		if n, ok := entry.Value.(*ir.IntegerAttr); !ok || i == few || n.Value.Width() > 64 || len(entry.Name) > short {
			return false
		}
	}
	return true
}

func (f *Footprint) metLast(id uint32) bool { return f.last[id%64] == id }

func (f *Footprint) add(e ir.Entity) (bytes int) {
	if e == nil {
		return 0
	}
	id := friend.ID(e)
	if f.metLast(id) {
		return 0
	}
	f.last[id%64] = id
	bits := f.counted[id/64]
	if bits&(1<<(id%64)) != 0 {
		return 0
	}
	if f.counted == nil {
		f.counted = map[uint32]uint64{}
	}
	f.counted[id/64] = bits | 1<<(id%64)
	Each(e, func(part ir.Entity) { bytes += referenceBytes + f.add(part) })
	return bytes + ownBytes(e)
}

// Extent returns about how many bytes e would take if it shared no part, as when
// it is printed. It gives up, with a number over limit, as soon as it has one.
func Extent(e ir.Entity, limit int) (bytes int) {
	var add func(ir.Entity)
	add = func(e ir.Entity) {
		if bytes <= limit {
			bytes += ownBytes(e)
			Each(e, add)
		}
	}
	add(e)
	return bytes
}

const entityBytes, referenceBytes = 32, 20 // the latter in the entity and in its key

// ownBytes leaves out the parts of e.
func ownBytes(e ir.Entity) int {
	bytes := 0
	switch e := e.(type) {
	case *ir.IntegerAttr:
		bytes = e.Value.Width() / 8
	case *ir.StringAttr:
		bytes = len(e.Value)
	case *ir.DictionaryAttr:
		for _, entry := range e.Entries {
			bytes += referenceBytes + len(entry.Name)
		}
	case *ir.SymbolRefAttr:
		bytes = stringBytes(e.Path)
	case *ir.StridedLayoutAttr:
		bytes = referenceBytes * len(e.Strides)
	case *ir.DenseAttr:
		bytes = denseBytes(e.Data, ir.ElementType(e.Type))
	case *ir.DenseArrayAttr:
		bytes = denseBytes(e.Data, e.Elem)
	case *ir.DenseStringAttr:
		bytes = stringBytes(e.Values)
	case *ir.AffineMapAttr:
		bytes = referenceBytes * len(e.Results)
	case *ir.FileLoc:
		bytes = len(e.Name)
	case *ir.NameLoc:
		bytes = len(e.Name)
	case *ir.VectorType, *ir.TensorType, *ir.MemRefType:
		shape := ir.ShapeOf(e.(ir.Type))
		bytes = referenceBytes * len(shape.Dims)
	case *ir.OpaqueType, *ir.OpaqueAttr, *ir.TextAttr:
		bytes = len(kept.TextOf(e).Body)
	}
	return entityBytes + bytes
}

// denseBytes counts an element as a reference at least: it takes as long to make.
func denseBytes(data string, element ir.Type) int {
	return max(len(data), len(data)/max(ir.StorageSize(element), 1)*referenceBytes)
}

func stringBytes(all []string) (bytes int) {
	for _, s := range all {
		bytes += referenceBytes + len(s)
	}
	return bytes
}
