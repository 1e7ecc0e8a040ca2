package parser

import (
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
	"github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/internal/ops/parts"
	"github.com/pdl-opt/pdl-opt/ir"
)

// A lowering turns the tree of a shape into a value, with the literals of one phrase.
type lowering struct {
	*reader
	tokens phrase
}

func (l lowering) token(t *lexer.Token) token     { return l.tokens[t.Pos.Offset] }
func (l lowering) literal(t *lexer.Token) string  { return l.spelling(l.token(t)) }
func (l lowering) first(pos lexer.Position) token { return l.tokens[pos.Offset] }

func (l lowering) typ(t *typeSyntax) ir.Type {
	if t.Named != nil {
		return l.namedType(t.Named)
	}
	var scratch [2][8]ir.Type
	inputs, results := scratch[0][:0], scratch[1][:0]
	for _, input := range t.Function.Inputs {
		inputs = append(inputs, l.typ(input))
	}
	if t.Function.Result != nil {
		results = append(results, l.namedType(t.Function.Result))
	}
	for _, result := range t.Function.Results {
		results = append(results, l.typ(result))
	}
	return l.ctx.FunctionType(inputs, results)
}

func (l lowering) namedType(t *namedTypeSyntax) ir.Type {
	switch {
	case t.Tensor != nil:
		return l.tensorType(t.Tensor.tree.Shape, l.first(t.Tensor.tree.Pos))
	case t.Compound != nil:
		return l.compound(t.Compound.tree)
	}
	switch name := l.token(t.Name); name.kind {
	case bangName:
		return l.aliased(name).(ir.Type)
	case dialectType:
		return l.dialectEntity(name, nil).(ir.Type)
	case compoundType:
		known, ok := l.types.byText[l.spelling(name)]
		if !ok {
			l.elsewhere(int(name.start), func() { known.value = l.Type() })
		}
		return known.value
	default:
		return l.scalarType(name)
	}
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

func (p *reader) scalarType(t token) ir.Type {
	text := p.spelling(t)
	if signedness, digits, ok := integerTypeName(text); ok {
		width, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			p.failf(t, "invalid integer width")
		}
		if width > constraint.MaxIntegerWidth {
			p.failf(t, "integer bitwidth is limited to %d bits", constraint.MaxIntegerWidth)
		}
		return p.ctx.IntegerType(int(width), signedness)
	}
	if format, ok := number.LookupFormat(text); ok {
		return p.ctx.FloatType(format)
	}
	if text == "index" {
		return p.ctx.IndexType()
	}
	return p.ctx.NoneType()
}

func (l lowering) compound(t *compoundSyntax) ir.Type {
	at := l.first(t.Pos)
	switch {
	case t.MemRef != nil:
		return l.memRefType(t.MemRef, at)
	case t.Vector != nil:
		return l.vectorType(t.Vector, at)
	case t.Complex != nil:
		elem := l.typ(t.Complex.tree)
		if !IsComplexElement(elem) {
			l.failf(l.first(t.Complex.tree.Pos), "invalid element type for complex")
		}
		return l.ctx.ComplexType(elem)
	}
	types := make([]ir.Type, len(t.Tuple))
	for i, elem := range t.Tuple {
		types[i] = l.typ(elem.tree)
	}
	return l.ctx.TupleType(types...)
}

// fixedShape lowers the shape of a tensor or memref, in which no size is scalable.
func (l lowering) fixedShape(s *shapeSyntax) (shape ir.Shape) {
	for _, size := range s.Sizes {
		switch t := l.first(size.Pos); {
		case t.kind == '*' && len(s.Sizes) == 1:
			shape.Unranked = true
		case t.kind == '*' || size.Scalable != nil:
			l.failf(t, "expected non-function type")
		default:
			shape.Dims = append(shape.Dims, l.size(t))
		}
	}
	shape.Elem = l.typ(s.Elem.tree)
	return shape
}

func (l lowering) tensorType(s *shapeSyntax, at token) ir.Type {
	shape := l.fixedShape(s)
	var encoding ir.Attribute
	switch {
	case len(s.Attrs) > 1:
		l.failf(l.tokens[s.Attrs[1].tree.Pos.Offset-1], "expected '>' in tensor type")
	case !constraint.IsTensorElement(shape.Elem):
		l.failf(l.first(s.Elem.tree.Pos), "invalid tensor element type")
	case len(s.Attrs) == 1 && shape.Unranked:
		l.failf(at, "cannot apply encoding to unranked tensor")
	case len(s.Attrs) == 1:
		encoding = l.attribute(s.Attrs[0].tree, nil)
	}
	if parts.NeedsAlias(encoding) {
		first := s.Attrs[0].tree.Pos
		if l.first(first).kind != hashName {
			l.fail(l.at(l.first(first)).Errorf("expected '>' in tensor type").
				Notef(l.at(l.first(first)).Position(), "MLIR reads such an encoding only by an alias"))
		}
		l.miscompiles(l.first(first), "it writes this encoding out, and cannot read that back")
	}
	t := l.ctx.TensorType(shape, encoding)
	if a, ok := encoding.(*ir.DialectAttr); ok && a.Def.VerifyEncoding != nil {
		if err := a.Def.VerifyEncoding(l.at(at), t); err != nil {
			l.Abandon(err)
		}
	}
	return t
}

func (l lowering) memRefType(s *shapeSyntax, at token) ir.Type {
	shape := l.fixedShape(s)
	if !constraint.IsMemRefElement(shape.Elem) {
		l.failf(l.first(s.Elem.tree.Pos), "invalid memref element type")
	}
	var layout, space ir.Attribute
	for i, syntax := range s.Attrs {
		a, here := l.attribute(syntax.tree, nil), l.first(syntax.tree.Pos)
		isLayout := constraint.IsLayout(a) && (!ir.Is[*ir.OpaqueAttr](a) || i == 0 && len(s.Attrs) > 1)
		switch {
		case isLayout && shape.Unranked:
			l.failf(here, "cannot have affine map for unranked memref type")
		case isLayout && space != nil:
			l.failf(here, "expected memory space to be last in memref type")
		case isLayout:
			layout = a
		case space != nil:
			l.failf(here, "multiple memory spaces specified in memref type")
		case !IsMemorySpace(a):
			l.failf(at, "unsupported memory space Attribute")
		default:
			space = a
		}
	}
	l.check(at, CheckLayout(layout, shape.Rank()))
	t := l.ctx.MemRefType(shape, layout, space)
	if own, ok := ir.InterfaceOf[interfaces.Layout](interfaces.OfEntity(layout)); ok {
		if err := own.Verify(l.at(at), t); err != nil {
			l.Abandon(err)
		}
	}
	return t
}

func (l lowering) vectorType(s *shapeSyntax, at token) ir.Type {
	dims, scalable := make([]int64, len(s.Sizes)), make([]bool, len(s.Sizes))
	for i, size := range s.Sizes {
		t := l.first(size.Pos)
		if scalable[i] = size.Scalable != nil; scalable[i] {
			t = l.token(size.Scalable)
		}
		if t.kind != integer {
			l.failf(t, "expected non-function type")
		}
		dims[i] = l.size(t)
	}
	elem := l.typ(s.Elem.tree)
	switch {
	case len(s.Attrs) > 0:
		l.failf(l.tokens[s.Attrs[0].tree.Pos.Offset-1], "expected '>' in vector type")
	case !constraint.IsVectorElement(elem):
		l.failf(at, "failed to verify 'elementType': VectorElementTypeInterface instance")
	case slices.Contains(dims, 0):
		l.failf(at, "vector types must have positive constant sizes but got %s", joinInts(dims))
	}
	return l.ctx.VectorType(dims, elem, scalable)
}

func joinInts(values []int64) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = strconv.FormatInt(v, 10)
	}
	return strings.Join(texts, ", ")
}
