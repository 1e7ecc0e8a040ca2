package parser

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// Type implements ir.OpParser.
func (p *reader) Type() ir.Type {
	if p.tok.kind == '(' {
		return p.types.read(p, p.guessSignature(), p.functionType)
	}
	return p.nonFunctionType()
}

// seesType reports whether a type starts at the next token.
func (p *reader) seesType() bool {
	if p.tok.kind != word {
		return p.tok.kind == '(' || p.tok.kind == bangName
	}
	switch p.Peek() {
	case "tensor", "memref", "vector", "complex", "tuple", "index", "none":
		return true
	}
	_, _, isInteger := integerTypeName(p.Peek())
	_, isFloat := number.LookupFormat(p.Peek())
	return isInteger || isFloat
}

// functionType reads (types) -> type, or (types) -> (types).
func (p *reader) functionType() ir.Type {
	var scratch [2][8]ir.Type
	inputs, results := p.typesInParens(scratch[0][:0]), scratch[1][:0]
	if p.expect(arrow, "expected '->' in function type"); p.tok.kind == '(' {
		results = p.typesInParens(results)
	} else {
		results = append(results, p.nonFunctionType())
	}
	return p.ctx.FunctionType(inputs, results)
}

func (p *reader) typesInParens(types []ir.Type) []ir.Type {
	p.open('(', "expected '('")
	for more := p.tok.kind != ')'; more; more = p.accept(',') {
		types = append(types, p.Type())
	}
	p.close(')', "expected ')'")
	return types
}

func (p *reader) nonFunctionType() ir.Type {
	switch p.tok.kind {
	case word:
		return p.types.read(p, p.guessNamed(), p.builtinType)
	case bangName:
		return p.types.read(p, p.guessNamed(), p.namedType)
	}
	p.unexpected("expected non-function type")
	return nil
}

// namedType reads an alias, or the type of a dialect.
func (p *reader) namedType() ir.Type {
	name := p.entityName()
	if name.kind == bangName {
		return p.aliased(name).(ir.Type)
	}
	return p.dialectEntity(name, nil).(ir.Type)
}

func (p *reader) builtinType() ir.Type {
	if !p.seesType() {
		p.unexpected("expected non-function type")
	}
	name := p.tok
	switch p.next(); p.spelling(name) {
	case "tensor":
		return p.tensorType(name)
	case "memref":
		return p.memRefType(name)
	case "vector":
		return p.vectorType(name)
	case "complex":
		return p.complexType()
	case "tuple":
		return p.tupleType()
	case "index":
		return p.ctx.IndexType()
	case "none":
		return p.ctx.NoneType()
	}
	if format, ok := number.LookupFormat(p.spelling(name)); ok {
		return p.ctx.FloatType(format)
	}
	return p.integerType(name)
}

// integerTypeName splits a name such as si32.
func integerTypeName(text string) (s ir.Signedness, digits string, ok bool) {
	switch text[0] {
	case 's':
		s, text = ir.Signed, text[1:]
	case 'u':
		s, text = ir.Unsigned, text[1:]
	}
	if len(text) < 2 || text[0] != 'i' {
		return 0, "", false
	}
	for _, c := range []byte(text[1:]) {
		if c < '0' || c > '9' {
			return 0, "", false
		}
	}
	return s, text[1:], true
}

func (p *reader) integerType(name token) ir.Type {
	signedness, digits, _ := integerTypeName(p.spelling(name))
	width, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		p.failf(name, "invalid integer width")
	}
	if width > constraint.MaxIntegerWidth {
		p.failf(name, "integer bitwidth is limited to %d bits", constraint.MaxIntegerWidth)
	}
	return p.ctx.IntegerType(int(width), signedness)
}

func (p *reader) complexType() ir.Type {
	p.open('<', "expected '<' in complex type")
	at := p.tok
	elem := p.Type()
	if p.close('>', "expected '>' in complex type"); !IsComplexElement(elem) {
		p.failf(at, "invalid element type for complex")
	}
	return p.ctx.ComplexType(elem)
}

func (p *reader) tupleType() ir.Type {
	p.open('<', "expected '<' in tuple type")
	var types []ir.Type
	for more := p.tok.kind != '>'; more; more = p.accept(',') {
		types = append(types, p.Type())
	}
	p.close('>', "expected '>' in tuple type")
	return p.ctx.TupleType(types...)
}

// shapeOfType reads 4x?xf32 or *xf32, and also returns the first token of the element type.
func (p *reader) shapeOfType() (shape ir.Shape, elem token) {
	if shape.Unranked = p.tok.kind == '*'; shape.Unranked {
		p.times()
	} else {
		shape.Dims = p.Dims(true)
	}
	elem = p.tok
	shape.Elem = p.Type()
	return shape, elem
}

// Dims implements ir.OpParser.
func (p *reader) Dims(trailingX bool) (dims []int64) {
	for p.seesSize() {
		if dims = append(dims, p.size()); !trailingX && !p.has(p.skipBlanks(p.offset), "x") {
			p.next()
			break
		}
		p.times()
	}
	return dims
}

func (p *reader) seesSize() bool { return p.tok.kind == integer || p.tok.kind == '?' }

// size returns the value of the next token, which it leaves there, but cut short: 0xf32 is 0, x and f32.
func (p *reader) size() int64 {
	if p.tok.kind == '?' {
		return ir.Dynamic
	}
	p.tok = p.emit(integer, int(p.tok.start), p.skip(int(p.tok.start), isDigit))
	n, err := strconv.ParseUint(p.Peek(), 10, 64)
	if err != nil || n > math.MaxInt64 {
		p.failf(p.tok, "invalid dimension")
	}
	return int64(n)
}

// times skips the last token of a size and the x after it, which the lexer would take for the start of a word.
func (p *reader) times() {
	x := p.skipBlanks(p.offset)
	if !p.has(x, "x") {
		p.next()
		p.unexpected("expected 'x' in dimension list")
	}
	p.seek(x + 1)
}

func (p *reader) tensorType(at token) ir.Type {
	p.open('<', "expected '<' in tensor type")
	shape, elem := p.shapeOfType()
	var encoding ir.Attribute
	if p.accept(',') {
		encoding = p.encoding()
	}
	switch p.close('>', "expected '>' in tensor type"); {
	case !constraint.IsTensorElement(shape.Elem):
		p.failf(elem, "invalid tensor element type")
	case encoding != nil && shape.Unranked:
		p.failf(p.tok, "cannot apply encoding to unranked tensor")
	}
	t := p.ctx.TensorType(shape, encoding)
	if a, ok := encoding.(*ir.DialectAttr); ok && a.Def.VerifyEncoding != nil {
		if err := a.Def.VerifyEncoding(p.at(at), t); err != nil {
			p.Abandon(err)
		}
	}
	return t
}

func (p *reader) encoding() ir.Attribute {
	first := p.tok
	encoding := p.Attribute(nil)
	if parts.NeedsAlias(encoding) {
		if at := p.at(first); first.kind != hashName {
			p.fail(at.Errorf("expected '>' in tensor type").Notef(at.Position(), "MLIR reads such an encoding only by an alias"))
		}
		p.miscompiles(first, "it writes this encoding out, and cannot read that back")
	}
	return encoding
}

func (p *reader) memRefType(at token) ir.Type {
	p.open('<', "expected '<' in memref type")
	shape, elem := p.shapeOfType()
	if !constraint.IsMemRefElement(shape.Elem) {
		p.failf(elem, "invalid memref element type")
	}
	var layout, space ir.Attribute
	unclosed := "expected ',' or '>' in memref type"
	for first := true; p.accept(','); first, unclosed = false, "expected ',' or '>'" {
		a := p.Attribute(nil)
		isLayout := constraint.IsLayout(a) && (!ir.Is[*ir.OpaqueAttr](a) || first && p.tok.kind == ',')
		switch {
		case isLayout && shape.Unranked:
			p.failf(p.tok, "cannot have affine map for unranked memref type")
		case isLayout && space != nil:
			p.failf(p.tok, "expected memory space to be last in memref type")
		case isLayout:
			layout = a
		case space != nil:
			p.failf(p.tok, "multiple memory spaces specified in memref type")
		default:
			space = a
		}
	}
	p.close('>', unclosed)
	if p.check(at, CheckLayout(layout, shape.Rank())); space != nil && !IsMemorySpace(space) {
		p.failf(at, "unsupported memory space Attribute")
	}
	t := p.ctx.MemRefType(shape, layout, space)
	if own, ok := ir.InterfaceOf[interfaces.Layout](interfaces.OfEntity(layout)); ok {
		if err := own.Verify(p.at(at), t); err != nil {
			p.Abandon(err)
		}
	}
	return t
}

func (p *reader) vectorType(at token) ir.Type {
	p.open('<', "expected '<' in vector type")
	var dims []int64
	var scalable []bool
	for p.tok.kind == integer || p.tok.kind == '[' {
		bracketed := p.accept('[')
		if p.tok.kind != integer {
			p.failf(p.tok, "invalid dimension")
		}
		if dims, scalable = append(dims, p.size()), append(scalable, bracketed); bracketed {
			if p.next(); p.tok.kind != ']' {
				p.unexpected("missing ']' closing scalable dimension")
			}
		}
		p.times()
	}
	elem := p.Type()
	switch p.close('>', "expected '>' in vector type"); {
	case !constraint.IsVectorElement(elem):
		p.failf(at, "failed to verify 'elementType': VectorElementTypeInterface instance")
	case slices.Contains(dims, 0):
		p.failf(at, "vector types must have positive constant sizes but got %s", joinInts(dims))
	}
	return p.ctx.VectorType(dims, elem, scalable)
}

func joinInts(values []int64) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = strconv.FormatInt(v, 10)
	}
	return strings.Join(texts, ", ")
}
