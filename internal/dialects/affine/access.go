package affine

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/dialects/memref"
	"github.com/pdl-opt/pdl-opt/internal/dialects/shaped"
	"github.com/pdl-opt/pdl-opt/internal/ops/affinemap"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

func isStore(name *ir.OpName) bool { return name.String() == StoreOp || name.String() == VectorStoreOp }

func isVectorAccess(name *ir.OpName) bool {
	return name.String() == VectorLoadOp || name.String() == VectorStoreOp
}

// accessed returns the value that a load or store moves.
func accessed(op *ir.Operation) *ir.Value {
	if isStore(op.Name()) {
		return op.Operand(0)
	}
	return op.Result(0)
}

func parseRankedMemRef(p ir.OpParser) *ir.MemRefType {
	p.Expect(":")
	at := p.Here()
	t := format.TypeOfKind[*ir.MemRefType](p)
	if t.Unranked {
		p.Failf(at, "invalid kind of type specified: expected builtin.memref, but found '%s'", t)
	}
	return t
}

// affine.load %m[%i + 1] : memref<8xf32>
// affine.vector_store %v, %m[%i + 1] : memref<8xf32>, vector<4xf32>
func parseAccess(p ir.OpParser, s *ir.OpState) {
	var stored ir.OperandRef
	if isStore(s.Name) {
		stored = p.Operand()
		p.Expect(",")
	}
	buffer, a := p.Operand(), parseExprs(p, "[]")
	format.AttrDict(p, s)
	s.Set(mapAttr, a.Map)
	t := parseRankedMemRef(p)
	moved := t.Elem
	if isVectorAccess(s.Name) {
		p.Expect(",")
		moved = format.TypeOfKind[*ir.VectorType](p)
	}
	if isStore(s.Name) {
		s.Operands = append(s.Operands, p.Resolve(stored, moved))
	} else {
		s.Types = append(s.Types, moved)
	}
	s.Operands = append(append(s.Operands, p.Resolve(buffer, t)), a.Operands...)
}

func printAccess(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	if isStore(op.Name()) {
		p.Value(op.Operand(0))
		p.Text(", ")
	}
	buffer := op.Named("memref")
	printSubscripts(p, buffer, mapOf(op))
	printAttrs(p, op)
	p.Text(" : ")
	p.Type(buffer.Type())
	if isVectorAccess(op.Name()) {
		p.Text(", ")
		p.Type(accessed(op).Type())
	}
}

func verifyAccess(op *ir.Operation) error {
	a, shape, moved := mapOf(op), shaped.Of(op.Named("memref")), accessed(op).Type()
	switch {
	case op.Is(LoadOp) && moved != shape.Elem:
		return op.Errorf("result type must match element type of memref")
	case op.Is(StoreOp) && moved != shape.Elem:
		return op.Errorf("value to store must have the same type as memref element type")
	case len(a.Map.Results) != shape.Rank():
		return op.Errorf("affine map num results must equal memref rank")
	case len(a.Operands) != numInputs(a.Map):
		return op.Errorf("expects as many subscripts as affine map inputs")
	}
	err := verifyOperands(op, a)
	if err == nil && isVectorAccess(op.Name()) && ir.ElementType(moved) != shape.Elem {
		return op.Errorf("requires memref and vector types of the same elemental type")
	}
	return err
}

// store x, cast(m)[i] -> store x, m[i]
func absorbCasts(op *ir.Operation, _ []ir.Attribute) ([]ir.Folded, bool) {
	var stored *ir.Value
	if op.Is(StoreOp) {
		stored = op.Operand(0)
	}
	return nil, memref.FoldCasts(op, stored)
}

// load cast(m)[i] -> load m[i]; load (get_global @constant)[1] -> that element
func foldLoad(op *ir.Operation, _ []ir.Attribute) ir.Folded {
	if memref.FoldCasts(op, nil) {
		return ir.Folded{Value: op.Result(0)}
	}
	elements := memref.ConstantElements(op.Operand(0))
	if elements == nil {
		return ir.Folded{}
	}
	var offset int64
	if !elements.IsSplat() {
		subscripts, ok := affinemap.Constants(mapOf(op).Map)
		for i, size := range ir.ShapeOf(elements.Type).Dims {
			if !ok || subscripts[i] < 0 || subscripts[i] >= size {
				return ir.Folded{}
			}
			offset = offset*size + subscripts[i]
		}
	}
	return ir.Folded{Constant: op.Context().Element(elements, int(offset))}
}

// The words of a prefetch, for false and for true.
func accessWords() []string { return []string{"read", "write"} }
func cacheWords() []string  { return []string{"instr", "data"} }

// affine.prefetch %m[%i], read, locality<3>, data : memref<8xf32>
func parsePrefetch(p ir.OpParser, s *ir.OpState) {
	c, buffer, a := p.Context(), p.Operand(), parseExprs(p, "[]")
	expect := func(tokens ...string) {
		for _, token := range tokens {
			p.Expect(token)
		}
	}
	expect(",")
	access := slices.Index(accessWords(), p.Keyword())
	expect(",", "locality", "<")
	s.Set(localityHint, format.AttrOfKind[*ir.IntegerAttr](p, c.IntType(32)))
	expect(">", ",")
	cache := slices.Index(cacheWords(), p.Keyword())
	format.AttrDict(p, s)
	s.Operands = append(append(s.Operands, p.Resolve(buffer, parseRankedMemRef(p))), a.Operands...)
	if access < 0 {
		p.Failf(s.Loc, "rw specifier has to be 'read' or 'write'")
	}
	if cache < 0 {
		p.Failf(s.Loc, "cache type has to be 'data' or 'instr'")
	}
	s.Set(mapAttr, a.Map)
	s.Set(isWrite, c.BoolAttr(access == 1))
	s.Set(isDataCache, c.BoolAttr(cache == 1))
}

func printPrefetch(p ir.OpPrinter, op *ir.Operation) {
	value := func(name string) uint64 { return ir.AttrAs[*ir.IntegerAttr](op, name).Value.Uint64() }
	p.Text(" ")
	printSubscripts(p, op.Operand(0), mapOf(op))
	p.Text(", " + accessWords()[value(isWrite)] + ", locality<")
	p.Int(int64(value(localityHint)))
	p.Text(">, " + cacheWords()[value(isDataCache)])
	printAttrs(p, op)
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
}

func verifyPrefetch(op *ir.Operation) error {
	switch a := mapOf(op); {
	case len(a.Map.Results) != shaped.Of(op.Operand(0)).Rank():
		return op.Errorf("affine.prefetch affine map num results must equal memref rank")
	case len(a.Operands) != numInputs(a.Map):
		return op.Errorf("too few operands")
	case !shaped.All(a.Operands, verifyingScope(op).isDim):
		return op.Errorf("index must be a valid dimension or symbol identifier")
	}
	return nil
}
