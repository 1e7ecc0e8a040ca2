package ir

// A Footprint counts the memory of types, attributes and locations, each only
// once. A context frees none of them, so this is what a run of rewrites leaves behind.
// The zero Footprint has counted nothing.
type Footprint struct {
	counted map[uint32]uint64 // a bit for each id
	last    [64]uint32        // the ids that were met last, by their low bits
}

// Add returns about how many bytes the entities of op take, less those that were counted before.
// It leaves out the smallest and commonest, which are not worth the time.
func (f *Footprint) Add(op *Operation) (bytes int) {
	if !f.isNegligible(op.properties) {
		bytes += f.add(op.properties)
	}
	if !f.isNegligible(op.attrs) {
		bytes += f.add(op.attrs)
	}
	if op.origin != nil && op.origin.attr != nil {
		bytes += f.add(op.origin.attr)
	}
	const mostResults = 64 // a wide op is added once for each operand that changes
	for i := range min(len(op.results), mostResults) {
		switch t := op.results[i].Type().(type) {
		case *IntegerType, *IndexType, *FloatType:
		default:
			bytes += f.add(t)
		}
	}
	return bytes
}

// isNegligible is true of a dictionary that was just met, or holds only a few plain numbers.
func (f *Footprint) isNegligible(d *DictionaryAttr) bool {
	if d == nil || f.metLast(d.id) {
		return true
	}
	const few, short = 4, 64
	for i, entry := range d.Entries {
		if n, ok := entry.Value.(*IntegerAttr); !ok || i == few || n.Value.Width() > 64 || len(entry.Name) > short {
			return false
		}
	}
	return true
}

func (f *Footprint) metLast(id uint32) bool { return f.last[id%64] == id }

func (f *Footprint) add(e Entity) (bytes int) {
	if e == nil {
		return 0
	}
	id := e.header().id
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
	EachPart(e, func(part Entity) { bytes += referenceBytes + f.add(part) })
	return bytes + ownBytes(e)
}

// Extent returns about how many bytes e would take if it shared no part, as when
// it is printed. It gives up, with a number over limit, as soon as it has one.
func Extent(e Entity, limit int) (bytes int) {
	var add func(Entity)
	add = func(e Entity) {
		if bytes <= limit {
			bytes += ownBytes(e)
			EachPart(e, add)
		}
	}
	add(e)
	return bytes
}

const entityBytes, referenceBytes = 32, 20 // the latter in the entity and in its key

// ownBytes leaves out the parts of e.
func ownBytes(e Entity) int {
	bytes := 0
	switch e := e.(type) {
	case *IntegerAttr:
		bytes = e.Value.Width() / 8
	case *StringAttr:
		bytes = len(e.Value)
	case *DictionaryAttr:
		for _, entry := range e.Entries {
			bytes += referenceBytes + len(entry.Name)
		}
	case *SymbolRefAttr:
		bytes = stringBytes(e.Path)
	case *StridedLayoutAttr:
		bytes = referenceBytes * len(e.Strides)
	case *DenseAttr:
		bytes = denseBytes(e.Data, ElementType(e.Type))
	case *DenseArrayAttr:
		bytes = denseBytes(e.Data, e.Elem)
	case *DenseStringAttr:
		bytes = stringBytes(e.Values)
	case *AffineMapAttr:
		bytes = referenceBytes * len(e.Results)
	case *FileLoc:
		bytes = len(e.Name)
	case *NameLoc:
		bytes = len(e.Name)
	case *VectorType, *TensorType, *MemRefType:
		shape := ShapeOf(e.(Type))
		bytes = referenceBytes * len(shape.Dims)
	case *OpaqueType, *OpaqueAttr, *TextAttr:
		bytes = len(TextOf(e).Body)
	}
	return entityBytes + bytes
}

// denseBytes counts an element as a reference at least: it takes as long to make.
func denseBytes(data string, element Type) int {
	return max(len(data), len(data)/max(StorageSize(element), 1)*referenceBytes)
}

func stringBytes(all []string) (bytes int) {
	for _, s := range all {
		bytes += referenceBytes + len(s)
	}
	return bytes
}
