package memref

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The attributes that the syntax spells.
const (
	isWrite      = "isWrite"
	localityHint = "localityHint"
	isDataCache  = "isDataCache"
	permutation  = "permutation"
)

// An access is %buffer[%i, %j].
type access struct {
	buffer  ir.OperandRef
	indices []ir.OperandRef
}

func parseAccess(p ir.OpParser) access {
	return access{p.Operand(), format.Delimited(p, "[]", p.Operand)}
}

// resolve adds the buffer, which has type t, and its indices to the operands of s.
func (a access) resolve(p ir.OpParser, s *ir.OpState, t ir.Type) {
	s.Operands = append(s.Operands, p.Resolve(a.buffer, t))
	s.Operands = append(s.Operands, format.ResolveAs(p, a.indices, p.Context().IndexType())...)
}

// printAccess writes a space and %buffer[%i, %j].
func printAccess(p ir.OpPrinter, operands []*ir.Value) {
	p.Text(" ")
	p.Value(operands[0])
	p.Text("[")
	p.Values(operands[1:])
	p.Text("]")
}

// memref.alloca_scope -> (f32) { ... }
func parseAllocaScope(p ir.OpParser, s *ir.OpState) {
	s.Types = format.ArrowTypes(p)
	body := p.Region()
	format.EnsureTerminator(p, s, body)
	s.Regions = append(s.Regions, body)
	format.AttrDict(p, s)
}

func printAllocaScope(p ir.OpPrinter, op *ir.Operation) {
	var show ir.RegionParts
	p.Text(" ")
	if op.NumResults() > 0 {
		show = ir.Terminators
		p.Text(" -> (")
		p.Types(ir.TypesOf(op.Results()))
		p.Text(")")
	}
	p.Text(" ")
	p.Region(op.Region(0), show)
	p.Attrs("", op.Attrs())
}

// memref<2xf32> = dense<1.0>, or = uninitialized, or nothing for an external global
func parseInitializer(p ir.OpParser, args []*ir.Slot) {
	c, at := p.Context(), p.Here()
	t := p.Type()
	if !isRanked(t) || !ir.ShapeOf(t).IsStatic() {
		p.Failf(at, notStatic, t)
	}
	args[0].Attr = c.TypeAttr(t)
	switch {
	case !p.Accept("="):
	case p.Accept("uninitialized"):
		args[1].Attr = c.UnitAttr()
	default:
		if args[1].Attr = p.Attribute(c.TensorType(*ir.ShapeOf(t), nil)); !mayHoldElements(args[1].Attr) {
			p.Failf(at, notElements)
		}
	}
}

func printInitializer(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
	p.Attribute(args[0].Attr)
	switch value := args[1].Attr.(type) {
	case nil:
	case *ir.UnitAttr:
		p.Text(" = uninitialized")
	default:
		p.Text(" = ")
		p.Untyped(value)
	}
}

// memref.prefetch %m[%i], read, locality<3>, data : memref<4xf32>
func parsePrefetch(p ir.OpParser, s *ir.OpState) {
	c, target := p.Context(), parseAccess(p)
	p.Expect(",")
	direction := p.Keyword()
	p.Expect(",")
	p.Expect("locality")
	p.Expect("<")
	s.Set(localityHint, p.Attribute(c.IntType(32)))
	p.Expect(">")
	p.Expect(",")
	cache := p.Keyword()
	format.AttrDict(p, s)
	p.Expect(":")
	target.resolve(p, s, format.TypeOfKind[*ir.MemRefType](p))
	if direction != "read" && direction != "write" {
		p.Failf(s.Loc, "rw specifier has to be 'read' or 'write'")
	}
	if cache != "data" && cache != "instr" {
		p.Failf(s.Loc, "cache type has to be 'data' or 'instr'")
	}
	s.Set(isWrite, c.BoolAttr(direction == "write"))
	s.Set(isDataCache, c.BoolAttr(cache == "data"))
}

func printPrefetch(p ir.OpPrinter, op *ir.Operation) {
	choose := func(flag, yes, no string) string {
		if op.Attr(flag) == op.Context().BoolAttr(true) {
			return yes
		}
		return no
	}
	printAccess(p, op.Operands())
	p.Text(choose(isWrite, ", write", ", read"))
	p.Text(", locality<")
	p.Untyped(op.Attr(localityHint))
	p.Text(choose(isDataCache, ">, data", ">, instr"))
	p.Attrs("", op.Attrs(), isWrite, localityHint, isDataCache)
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
}

// memref.generic_atomic_rmw %m[%i] : memref<4xf32> { ^bb0(%old: f32): ... }
func parseGenericAtomic(p ir.OpParser, s *ir.OpState) {
	target := parseAccess(p)
	p.Expect(":")
	t := p.Type()
	target.resolve(p, s, t)
	s.Types = append(s.Types, ir.ElementType(t))
	s.Regions = append(s.Regions, p.Region())
	format.AttrDict(p, s)
}

func printGenericAtomic(p ir.OpPrinter, op *ir.Operation) {
	printAccess(p, op.Operands())
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
	p.Text(" ")
	p.Region(op.Region(0), ir.EntryArgs|ir.Terminators)
	p.Attrs("", op.Attrs())
}

// memref.dma_start %from[%i], %to[%j], %count, %tag[%k], %stride, %per_stride : type, type, type
func parseDMAStart(p ir.OpParser, s *ir.OpState) {
	from := parseAccess(p)
	p.Expect(",")
	to := parseAccess(p)
	p.Expect(",")
	to.indices = append(to.indices, p.Operand()) // the count follows them, and is an index too
	p.Expect(",")
	tag := parseAccess(p)
	if p.Accept(",") {
		strides := format.List(p, p.Operand)
		if len(strides) != 2 {
			p.Failf(s.Loc, "expected two stride related operands")
		}
		tag.indices = append(tag.indices, strides...)
	}
	format.AttrDict(p, s)
	p.Expect(":")
	types := format.List(p, p.Type)
	if len(types) != 3 {
		p.Failf(s.Loc, "fewer/more types expected")
	}
	for i, a := range []access{from, to, tag} {
		a.resolve(p, s, types[i])
	}
}

func printDMAStart(p ir.OpPrinter, op *ir.Operation) {
	rest := op.Operands()
	var types []ir.Type
	nextAccess := func() {
		t := typeOf(rest[0])
		printAccess(p, rest[:1+t.Rank()])
		rest, types = rest[1+t.Rank():], append(types, t)
	}
	nextAccess()
	p.Text(",")
	nextAccess()
	p.Text(", ")
	p.Value(rest[0])
	p.Text(",")
	rest = rest[1:]
	nextAccess()
	if len(rest) > 0 {
		p.Text(", ")
		p.Values(rest)
	}
	p.Attrs("", op.Attrs())
	p.Text(" : ")
	p.Types(types)
}

// memref.transpose %m (i, j) -> (j, i) : type to type
func parseTranspose(p ir.OpParser, s *ir.OpState) {
	in, order := p.Operand(), p.AffineMap()
	format.AttrDict(p, s)
	s.Set(permutation, order)
	p.Expect(":")
	s.Operands = append(s.Operands, p.Resolve(in, format.TypeOfKind[*ir.MemRefType](p)))
	p.Expect("to")
	s.Types = append(s.Types, format.TypeOfKind[*ir.MemRefType](p))
}

func printTranspose(p ir.OpPrinter, op *ir.Operation) {
	p.Text(" ")
	p.Value(op.Operand(0))
	p.Text(" ")
	p.AffineMap(ir.AttrAs[*ir.AffineMapAttr](op, permutation))
	p.Attrs("", op.Attrs(), permutation)
	p.Text(" : ")
	p.Type(op.Operand(0).Type())
	p.Text(" to ")
	p.Type(op.Result(0).Type())
}
