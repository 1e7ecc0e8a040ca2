package ir

import "math"

// EachPart calls visit for each type and attribute that e holds directly: MLIR's
// immediate sub-elements, and the references of kept text.
func EachPart(e Entity, visit func(Entity)) {
	one := func(part Entity) {
		if part != nil {
			visit(part)
		}
	}
	switch e := e.(type) {
	case *ComplexType:
		one(e.Elem)
	case *TupleType:
		visitAll(e.Types, one)
	case *FunctionType:
		visitAll(e.Inputs, one)
		visitAll(e.Results, one)
	case *VectorType:
		one(e.Elem)
	case *TensorType:
		one(e.Elem)
		one(e.Encoding)
	case *MemRefType:
		one(e.Elem)
		one(e.Layout)
		one(e.MemorySpace)
	case *DialectType:
		visitAll(e.Params, one)
	case *DialectAttr:
		visitAll(e.Params, one)
	case *TypeAttr:
		one(e.Value)
	case *ArrayAttr:
		visitAll(e.Elems, one)
	case *DictionaryAttr:
		for _, entry := range e.Entries {
			one(entry.Value)
		}
	case *DistinctAttr:
		one(e.Referenced)
	case *DenseArrayAttr:
		one(e.Elem)
	case *NameLoc:
		one(e.Child)
	case *CallSiteLoc:
		one(e.Callee)
		one(e.Caller)
	case *FusedLoc:
		one(e.Metadata)
		visitAll(e.Parts, one)
	case *OpaqueType, *OpaqueAttr, *TextAttr:
		for _, ref := range TextOf(e).Refs {
			one(ref.Entity)
		}
	}
	if a, ok := e.(Attribute); ok {
		one(TypeOf(a))
	}
}

func visitAll[E Entity](list []E, visit func(Entity)) {
	for _, e := range list {
		visit(e)
	}
}

// Contents says what an entity is, or holds at any depth.
type Contents uint8

// The contents that spare a walk when they are absent.
const (
	HoldsSymbol Contents = 1 << iota // a reference to one
	HoldsText                        // that is kept
	// HoldsNamed is for what a file may name or number as it is printed: resources,
	// distinct attributes, and all that may get an alias.
	HoldsNamed
)

// The sizes above which something may get an alias.
const (
	LongTuple = 16  // the number of its types, as in MLIR
	LargePart = 512 // the TreeSize of a part of a dialect's type or attribute
)

// Holds reports whether e, which may be nil, has any of the contents.
func Holds(e Entity, contents Contents) bool { return e != nil && e.header().contents&contents != 0 }

// TreeSize estimates the bytes of e, which may be nil, with no aliases and
// without its strings and elements. It stops counting at 65,535.
func TreeSize(e Entity) int {
	if e == nil {
		return 0
	}
	return int(e.header().size)
}

// ownSize is the share of e in a TreeSize.
func ownSize(e Entity) int {
	const typical = 8
	if text := TextOf(e); text != nil {
		return typical + len(text.Body)
	}
	return typical
}

// summarize finds the size and contents of a new entity from those of its parts.
func (h *entity) summarize() {
	size, contents := ownSize(h.self), ownContents(h.self)
	EachPart(h.self, func(part Entity) {
		of := part.header()
		size, contents = size+int(of.size), contents|of.contents
		if of.size > LargePart && hasDialectSyntax(h.self) && !Is[*TextAttr](part) {
			contents |= HoldsNamed
		}
	})
	h.size, h.contents = uint16(min(size, math.MaxUint16)), contents
}

func hasDialectSyntax(e Entity) bool {
	return Is[*DialectType](e) || Is[*DialectAttr](e) || TextOf(e) != nil
}

func ownContents(e Entity) (contents Contents) {
	named := false
	switch e := e.(type) {
	case *SymbolRefAttr:
		return HoldsSymbol
	case *AffineMapAttr, *AffineSetAttr, *DistinctAttr, *DenseResourceAttr, *UnknownLoc, *FileLoc, *NameLoc, *CallSiteLoc, *FusedLoc:
		named = true
	case *TensorType:
		named = NeedsAlias(e.Encoding)
	case *TupleType:
		named = len(e.Types) > LongTuple
	case *DialectType:
		named = e.Def.Alias != ""
	case *DialectAttr:
		named = e.Def.Alias != ""
	case *OpaqueType, *OpaqueAttr, *TextAttr:
		contents = HoldsText
		for _, ref := range TextOf(e).Refs {
			named = named || ref.Form == AsAlias || ref.Form == InBody && Is[*StringAttr](ref.Entity)
		}
	}
	if named {
		contents |= HoldsNamed
	}
	return contents
}

// An EntityWalk visits entities and all that they hold, each once however often
// it is shared, outer ones first.
type EntityWalk struct {
	Wanted Contents          // it skips what has none of these
	Visit  func(Entity) bool // whether to go on to the parts

	seen   map[Entity]bool
	fusion map[*origin]bool
}

// Entity walks e, which may be nil.
func (w *EntityWalk) Entity(e Entity) {
	if !Holds(e, w.Wanted) || w.seen[e] {
		return
	}
	if w.seen == nil {
		w.seen = map[Entity]bool{}
	}
	w.seen[e] = true
	if w.Visit(e) {
		EachPart(e, w.Entity)
	}
}

// Op walks the attributes, location and result types of op, and the types and
// locations of the arguments of its blocks. It leaves out the ops in those.
func (w *EntityWalk) Op(op *Operation) {
	w.Entity(op.Properties())
	w.Entity(op.Discardable())
	w.location(op.Location())
	for i := range op.NumResults() {
		w.Entity(op.Result(i).Type())
	}
	for _, r := range op.Regions() {
		for b := range r.Blocks() {
			for _, arg := range b.Args() {
				w.Entity(arg.Type())
				w.location(arg.Location())
			}
		}
	}
}

// location keeps its own stack, as rewrites make long chains of fused locations.
func (w *EntityWalk) location(l Location) {
	for pending := []Location{l}; len(pending) > 0; {
		from := pending[len(pending)-1].origin
		switch pending = pending[:len(pending)-1]; {
		case from == nil:
		case from.parts == nil:
			w.Entity(from.attr)
		case !w.fusion[from]:
			if w.fusion == nil {
				w.fusion = map[*origin]bool{}
			}
			w.fusion[from], pending = true, append(pending, from.parts...)
		}
	}
}
