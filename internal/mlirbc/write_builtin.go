package mlirbc

import (
	"encoding/binary"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/ir"
)

// builtinType writes t and returns true, unless it has no encoding.
func (w *writer) builtinType(e *encoder, t ir.Type) bool {
	switch t := t.(type) {
	case *ir.IntegerType:
		e.uint(integerType)
		e.count(t.Width<<2 | int(t.Signedness))
	case *ir.IndexType:
		e.uint(indexType)
	case *ir.NoneType:
		e.uint(noneType)
	case *ir.FloatType:
		i := slices.Index(encodedFloats(), t.Format)
		if i < 0 {
			return false
		}
		e.count(bf16Type + i)
	case *ir.FunctionType:
		e.uint(functionType)
		writeList(e, t.Inputs, w.typ)
		writeList(e, t.Results, w.typ)
	case *ir.TupleType:
		e.uint(tupleType)
		writeList(e, t.Types, w.typ)
	case *ir.ComplexType:
		e.uint(complexType)
		w.typ(e, t.Elem)
	case *ir.TensorType:
		if t.Unranked {
			e.uint(unrankedTensorType)
		} else {
			w.variant(e, tensorType, t.Encoding)
		}
		w.shape(e, &t.Shape)
	case *ir.MemRefType:
		return w.memRefType(e, t)
	case *ir.VectorType:
		if t.Scalable == nil {
			e.uint(vectorType)
		} else {
			e.uint(scalableVectorType)
			writeList(e, t.Scalable, (*encoder).bool)
		}
		w.shape(e, &t.Shape)
	default:
		return false
	}
	return true
}

func writeList[T any](e *encoder, items []T, write func(*encoder, T)) {
	e.count(len(items))
	for _, item := range items {
		write(e, item)
	}
}

// variant writes a code, or if there is an attribute, the next code and that.
func (w *writer) variant(e *encoder, code uint64, a ir.Attribute) {
	if e.uint(code + bit(a != nil)); a != nil {
		w.attribute(e, a)
	}
}

func (w *writer) shape(e *encoder, shape *ir.Shape) {
	if !shape.Unranked {
		writeList(e, shape.Dims, (*encoder).int)
	}
	w.typ(e, shape.Elem)
}

func (w *writer) memRefType(e *encoder, t *ir.MemRefType) bool {
	if t.Unranked {
		w.variant(e, unrankedMemRefType, t.MemorySpace)
		w.shape(e, &t.Shape)
		return true
	}
	layout := t.Layout
	if layout == nil {
		if ir.Is[*ir.OpaqueAttr](t.MemorySpace) {
			return false // only a reader that knows the attribute can tell whether it is a layout
		}
		layout = affinemap.Identity(w.ctx, t.Rank())
	}
	w.variant(e, memRefType, t.MemorySpace)
	w.shape(e, &t.Shape)
	w.attribute(e, layout)
	return true
}

// builtinAttribute writes a and returns true, unless it has no encoding.
func (w *writer) builtinAttribute(e *encoder, a ir.Attribute) bool {
	switch a := a.(type) {
	case *ir.UnitAttr:
		e.uint(unitAttr)
	case *ir.IntegerAttr:
		e.uint(integerAttr)
		w.typ(e, a.Type)
		writeBits(e, number.Int(a.Value))
	case *ir.FloatAttr:
		e.uint(floatAttr)
		w.typ(e, a.Type)
		writeBits(e, number.Float(a.Value).Bits())
	case *ir.StringAttr:
		typed := !ir.Is[*ir.NoneType](a.Type)
		e.uint(stringAttr + bit(typed))
		if e.count(w.string(a.Value)); typed {
			w.typ(e, a.Type)
		}
	case *ir.TypeAttr:
		e.uint(typeAttr)
		w.typ(e, a.Value)
	case *ir.ArrayAttr:
		e.uint(arrayAttr)
		writeList(e, a.Elems, w.attribute)
	case *ir.DictionaryAttr:
		e.uint(dictionaryAttr)
		writeList(e, a.Entries, func(e *encoder, entry ir.NamedAttr) {
			w.name(e, entry.Name)
			w.attribute(e, entry.Value)
		})
	case *ir.SymbolRefAttr:
		nested := a.Path[1:]
		e.uint(flatSymbolRefAttr + bit(len(nested) > 0))
		if w.name(e, a.Path[0]); len(nested) > 0 {
			writeList(e, nested, func(e *encoder, name string) { w.attribute(e, w.ctx.SymbolRefAttr(name)) })
		}
	case *ir.DistinctAttr:
		w.hold(a, a)
		e.uint(distinctAttr)
		w.attribute(e, a.Referenced)
	case ir.LocationAttr:
		w.locationAttr(e, a)
	default:
		return w.elements(e, a)
	}
	return true
}

func (w *writer) name(e *encoder, name string) { w.attribute(e, w.ctx.StringAttr(name)) }

func writeBits(e *encoder, n number.Int) {
	switch {
	case n.Width() <= 8:
		e.byte(byte(n.Uint64()))
	case n.Width() <= 64:
		e.int(int64(n.Uint64()))
	default:
		words := max(1, (n.ActiveBits()+63)/64)
		e.count(words)
		for word := range slices.Chunk(n.ZExt(64*words).AppendBytes(nil), 8) {
			e.int(int64(binary.LittleEndian.Uint64(word)))
		}
	}
}

func (w *writer) locationAttr(e *encoder, l ir.LocationAttr) {
	switch l := l.(type) {
	case *ir.UnknownLoc:
		e.uint(unknownLoc)
	case *ir.FileLoc:
		w.fileLoc(e, l.FileRange)
	case *ir.NameLoc:
		e.uint(nameLoc)
		e.count(w.placeName(l.Name))
		w.attribute(e, l.Child)
	case *ir.CallSiteLoc:
		e.uint(callSiteLoc)
		w.attribute(e, l.Callee)
		w.attribute(e, l.Caller)
	case *ir.FusedLoc:
		e.uint(fusedLoc + bit(l.Metadata != nil))
		writeList(e, l.Parts, func(e *encoder, part ir.LocationAttr) { w.attribute(e, part) })
		if l.Metadata != nil {
			w.attribute(e, l.Metadata)
		}
	}
}

func (w *writer) fileLoc(e *encoder, r ir.FileRange) {
	if w.file.name != r.Name || r.Name == "" {
		w.file.name, w.file.index = r.Name, w.placeName(r.Name)
	}
	numbers := append(make([]uint32, 0, 4), r.Line, r.Column)
	switch {
	case r.EndLine != r.Line:
		numbers = append(numbers, r.EndLine, r.EndColumn)
	case r.EndColumn != r.Column:
		if numbers = append(numbers, r.EndColumn); r.Column == 0 {
			miscompiles(w.Lint, w.current.Location(), "in bytecode, it drops the end of a range that starts at column 0")
		}
	}
	if len(numbers) == 2 {
		e.uint(fileLoc)
		e.count(w.file.index)
	} else {
		e.uint(fileRangeLoc)
		e.count(w.file.index)
		e.count(len(numbers))
	}
	for _, n := range numbers {
		e.uint(uint64(n))
	}
}

func (w *writer) elements(e *encoder, a ir.Attribute) bool {
	switch a := a.(type) {
	case *ir.DenseAttr:
		e.uint(denseAttr)
		w.typ(e, a.Type)
		e.blob(asm.RawElements(a))
	case *ir.DenseStringAttr:
		e.uint(denseStringAttr)
		w.typ(e, a.Type)
		e.uint(bit(len(a.Values) == 1))
		for _, s := range a.Values {
			e.count(w.string(s))
		}
	case *ir.DenseArrayAttr:
		e.uint(denseArrayAttr)
		w.typ(e, a.Elem)
		e.count(a.Len())
		e.blob(a.Data[:a.Len()*ir.StorageSize(a.Elem)]) // which is none for i0
	case *ir.SparseAttr:
		e.uint(sparseAttr)
		w.typ(e, a.Type)
		w.attribute(e, a.Indices)
		w.attribute(e, a.Values)
	case *ir.DenseResourceAttr:
		e.uint(denseResourceAttr)
		w.typ(e, a.Type)
		e.count(w.handle(a.Resource))
	default:
		return false
	}
	return true
}
