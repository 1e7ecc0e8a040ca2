package parser

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A tensorLiteral is the body of dense<...>, read for a known element type.
type tensorLiteral struct {
	*reader
	at      token
	elem    ir.Type
	numeric bool

	shape   []int64 // nil for a splat, or for no elements
	count   int64
	data    []byte
	strings []string
	hex     token // a string that holds all the data, if that is how it is given
}

func (p *reader) tensorLiteral(at token, elem ir.Type) *tensorLiteral {
	_, isNumber := ir.BitWidth(elem)
	l := &tensorLiteral{reader: p, at: at, elem: elem, numeric: isNumber || ir.Is[*ir.ComplexType](elem)}
	switch {
	case p.tok.kind == '>':
	case p.tok.kind == quoted && l.numeric:
		l.hex = p.tok
		p.next()
	case p.tok.kind == '[':
		l.shape = l.list(0)
	default:
		l.element()
	}
	return l
}

// list reads [...], and returns its shape.
func (l *tensorLiteral) list(depth int) []int64 {
	if depth > maxDepth {
		l.tooDeep(l.tok)
	}
	l.next()
	var length int64
	var inner []int64
	for more := l.tok.kind != ']'; more; more = l.accept(',') {
		var shape []int64
		if l.tok.kind == '[' {
			shape = l.list(depth + 1)
		} else {
			l.element()
		}
		if length++; length > 1 && !slices.Equal(shape, inner) {
			l.failf(l.tok, "tensor literal is invalid; ranks are not consistent between elements")
		}
		inner = shape
	}
	l.expect(']', "expected ']'")
	return append([]int64{length}, inner...)
}

func (l *tensorLiteral) element() {
	l.count++
	complex, isComplex := l.elem.(*ir.ComplexType)
	switch {
	case isComplex:
		l.expect('(', "expected '(' to start complex elements")
		l.data = l.number(complex.Elem).AppendBytes(l.data)
		l.expect(',', "expected ',' between complex elements")
		l.data = l.number(complex.Elem).AppendBytes(l.data)
		l.expect(')', "expected ')' after complex elements")
	case l.numeric:
		l.data = l.number(l.elem).AppendBytes(l.data)
	case l.tok.kind == quoted:
		l.strings = append(l.strings, l.Quoted())
	default:
		l.failf(l.tok, "expected string token, got %s", l.Peek())
	}
}

// number reads an integer, float or boolean of type t, and returns its bits.
func (p *reader) number(t ir.Type) number.Int {
	negative := p.accept('-')
	tok, literal := p.tok, p.Peek()
	isBool := !negative && (literal == "true" || literal == "false")
	floatType, isFloat := t.(*ir.FloatType)
	switch {
	case negative && tok.kind != integer && tok.kind != float:
		p.failf(tok, "expected integer or floating point literal")
	case !isBool && tok.kind != integer && tok.kind != float:
		p.failf(tok, "expected element literal of primitive type")
	case isFloat && isBool:
		p.failf(tok, "expected floating point literal")
	}
	p.next()

	switch width, _ := ir.BitWidth(t); {
	case isFloat:
		return p.floatValue(tok, negative, floatType.Format).Bits()
	case negative && isUnsigned(t):
		p.failf(tok, "expected unsigned integer elements, but parsed negative value")
	case tok.kind == float:
		p.failf(tok, "expected integer elements, but parsed floating-point")
	case isBool && width != 1:
		p.failf(tok, "expected i1 type for 'true' or 'false' values")
	case isBool:
		return number.Int(p.ctx.BoolAttr(literal == "true").Value)
	}
	p.countWide(tok, t)
	value, ok := integerValue(literal, negative, t)
	if !ok {
		p.failf(tok, "integer constant out of range for type")
	}
	return value
}

// numbers reads one or more numbers of type t, as the data of a dense array.
func (p *reader) numbers(t ir.Type) (data []byte) {
	width, _ := ir.BitWidth(t)
	for more := true; more; more = p.accept(',') {
		switch k, isFloat := p.tok.kind, ir.Is[*ir.FloatType](t); {
		case width == 1 && (k == integer || k == '-'):
			p.failf(p.tok, "expected 'true' or 'false' values for i1 type")
		case isFloat && k != '-' && k != float && k != integer:
			p.failf(p.tok, "expected floating point literal")
		case !isFloat && !p.Sees(ir.AnInteger):
			p.failf(p.tok, "expected integer literal")
		}
		if data = p.number(t).AppendBytes(data); width == 0 {
			data = append(data, 0) // which counts the elements
		}
	}
	return data
}

// attribute returns the literal as a constant of the shaped type t.
func (l *tensorLiteral) attribute(t ir.Type) ir.Attribute {
	shape := ir.ShapeOf(t)
	switch {
	case l.hex.kind == quoted:
		return l.ctx.DenseAttr(t, l.hexData(t))
	case l.shape != nil && !slices.Equal(l.shape, shape.Dims):
		l.failf(l.at, "inferred shape of elements literal ([%s]) does not match type ([%s])", joinInts(l.shape), joinInts(shape.Dims))
	case l.count == 0 && !slices.Contains(shape.Dims, 0):
		l.failf(l.at, "parsed zero elements, but type ('%s') expected at least 1", t)
	case !l.numeric:
		return l.ctx.DenseStringAttr(t, l.strings...)
	}
	return l.ctx.DenseAttr(t, string(l.data))
}

// hexData returns the data of a literal in hexadecimal.
func (l *tensorLiteral) hexData(t ir.Type) string {
	data, ok := l.hexString(l.hex)
	if !ok {
		l.failf(l.hex, "expected string containing hex digits starting with `0x`")
	}
	if data, ok = asm.FromRawElements(ir.ShapeOf(t), data); !ok {
		l.failf(l.at, "elements hex data size is invalid for provided type: '%s'", t)
	}
	return data
}

// denseAttr reads dense<...> : type.
func (p *reader) denseAttr(t ir.Type) (a ir.Attribute) {
	at := p.tok
	body := p.skipElements("expected '<' after 'dense'")
	t = p.elementsType(at, t)
	p.elsewhere(body, func() {
		literal := p.tensorLiteral(at, ir.ElementType(t))
		p.expect('>', "expected '>'")
		a = literal.attribute(t)
	})
	return a
}

// skipElements passes a keyword and its <...>, and returns the offset of the elements. They
// are read once the type after them is known.
func (p *reader) skipElements(unopened string) int {
	if p.next(); p.tok.kind != '<' {
		p.unexpected("%s", unopened)
	}
	p.tok = p.lexElements()
	body := p.expect(elements, "")
	p.expect('>', "expected '>'")
	return int(body.start)
}

// elementsType returns the type of a literal, which follows it unless the context gives one.
func (p *reader) elementsType(at token, t ir.Type) ir.Type {
	if t == nil {
		p.expect(':', "expected ':'")
		t = p.Type()
	}
	switch shape := ir.ShapeOf(t); {
	case shape == nil:
		p.failf(at, "elements literal must be a shaped type")
	case !shape.IsStatic():
		p.failf(at, "elements literal type must have static shape")
	}
	return t
}

// denseResourceAttr reads dense_resource<key> : type.
func (p *reader) denseResourceAttr(t ir.Type) ir.Attribute {
	at := p.tok
	p.next()
	p.expect('<', "expected '<' after 'dense_resource'")
	key := p.tok
	if !p.accept(word) {
		p.expect(quoted, "expected identifier key for 'resource' entry")
	}
	if p.expect('>', "expected '>'"); t == nil {
		at = p.expect(':', "expected ':'")
		t = p.Type()
	}
	if ir.ShapeOf(t) == nil {
		p.failf(at, "`dense_resource` expected a shaped type")
	}
	return p.denseResource(t, p.nameOf(key))
}

// denseArrayAttr reads array<type: numbers>.
func (p *reader) denseArrayAttr() ir.Attribute {
	p.next()
	p.expect('<', "expected '<' after 'array'")
	at := p.tok
	elem := p.Type()
	p.check(at, CheckArrayElement(elem))
	var data []byte
	if !p.accept('>') {
		p.expect(':', "expected ':' after dense array type")
		data = p.numbers(elem)
		p.expect('>', "expected '>' to close an array attribute")
	}
	return p.ctx.DenseArrayAttr(elem, string(data))
}

// sparseAttr reads sparse<indices, values> : type.
func (p *reader) sparseAttr(t ir.Type) ir.Attribute {
	at := p.tok
	body := p.skipElements("Expected '<' after 'sparse'")
	t = p.elementsType(at, t)
	shape, i64 := ir.ShapeOf(t), p.ctx.IntType(64)
	var indices, values *tensorLiteral
	p.elsewhere(body, func() {
		empty := p.tok.kind == '>'
		if indices = p.tensorLiteral(at, i64); !empty {
			if p.expect(',', "expected ','"); p.tok.kind == '>' {
				p.failf(p.tok, "expected element literal of primitive type")
			}
		}
		values = p.tensorLiteral(at, shape.Elem)
		p.expect('>', "expected '>'")
	})
	indexDims, valueDims := indices.shape, values.shape
	if indexDims == nil {
		indexDims = []int64{indices.count, int64(shape.Rank())}
	}
	if valueDims == nil {
		valueDims = indexDims[:1]
	}
	indexAttr := indices.attribute(p.ctx.TensorType(ir.Shape{Dims: indexDims, Elem: i64}, nil)).(*ir.DenseAttr)
	valueAttr := values.attribute(p.ctx.TensorType(ir.Shape{Dims: valueDims, Elem: shape.Elem}, nil))
	p.check(at, CheckSparse(t, indexAttr, valueAttr))
	if indexDims[0] > 1 && indexAttr.IsSplat() {
		p.miscompiles(at, "it prints equal indices as one, which does not read back")
	}
	return p.ctx.SparseAttr(t, indexAttr, valueAttr)
}
