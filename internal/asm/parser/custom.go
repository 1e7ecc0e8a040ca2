package parser

import (
	"math"
	"strconv"
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// This file implements ir.OpParser, through which custom syntax is read.

func (p *reader) Context() *ir.Context { return p.ctx }

func (p *reader) Here() ir.Location { return p.at(p.tok) }

func (p *reader) Failf(at ir.Location, format string, args ...any) {
	p.fail(p.Errorf(at, format, args...))
}

func (p *reader) Peek() string { return p.spelling(p.tok) }

func (p *reader) Sees(phrase ir.Phrase) bool {
	k := p.tok.kind
	switch phrase {
	case ir.AKeyword:
		return k == word
	case ir.AnInteger:
		return k == integer || k == '-' || k == word && (p.Peek() == "true" || p.Peek() == "false")
	case ir.AString:
		return k == quoted
	case ir.ASymbol:
		return k == symbolName
	case ir.AnOperand:
		return k == valueName
	case ir.ASuccessor:
		return k == blockName
	}
	if k == word {
		k = classify(p.Peek())
	}
	if k == '(' || k == bangName || k == scalarType || kwTensor <= k && k <= kwTuple {
		return true
	}
	switch k {
	case integer, float, quoted, symbolName, hashName, '-', '[', '{':
		return phrase == ir.AnAttribute
	}
	switch p.Peek() {
	case "affine_map", "affine_set", "dense", "dense_resource", "sparse", "loc", "true", "false", "unit":
		return phrase == ir.AnAttribute
	}
	return false
}

func (p *reader) Accept(token string) bool {
	// Most tokens have one byte, and comparing strings is a call.
	if next := p.Peek(); len(next) != len(token) || next != "" && next[0] != token[0] || len(next) > 1 && next != token {
		return false
	}
	p.next()
	return true
}

func (p *reader) Expect(token string) {
	switch {
	case p.Accept(token):
	case classes[token[0]]&isLetter != 0:
		p.Failf(p.Here(), "expected '%s'", token)
	default:
		p.unexpected("expected '%s'", token)
	}
}

// consume returns the text of the next token, which must be of kind k.
func (p *reader) consume(k kind, message string) string {
	if p.tok.kind != k {
		p.Failf(p.Here(), "%s", message)
	}
	text := p.Peek()
	p.next()
	return text
}

func (p *reader) Keyword() string { return p.consume(word, "expected valid keyword") }

func (p *reader) Quoted() string { return unquote(p.consume(quoted, "expected string")) }

func (p *reader) Symbol() string {
	return symbolValue(p.consume(symbolName, "expected valid '@'-identifier for symbol name"))
}

func symbolValue(text string) string {
	if text[1] == '"' {
		return unquote(text[1:])
	}
	return text[1:]
}

func (p *reader) Int() int64 {
	at := p.Here()
	switch {
	case p.Accept("true"):
		return 1
	case p.Accept("false"):
		return 0
	}
	negative := p.accept('-')
	n, ok := parseUint(p.consume(integer, "expected integer value"))
	if !ok || negative && n > 1<<63 {
		p.Failf(at, "integer value too large")
	}
	if negative {
		return -int64(n)
	}
	return int64(n)
}

func (p *reader) Float() float64 { return p.FloatIn(f64).Float64() }

func (p *reader) Dims(trailingX bool) (dims []int64) {
	p.offset = int(p.tok.start)
	for p.tok = p.lexSize(); p.tok.kind == integer || p.tok.kind == '?'; p.tok = p.lexSize() {
		dims = append(dims, p.size(p.tok))
		if p.tok = p.lexSize(); p.tok.kind != 'x' {
			if trailingX {
				p.unexpected("expected 'x' in dimension list")
			}
			break
		}
	}
	p.seek(int(p.tok.start))
	return dims
}

// size returns the value of an integer or ? in a shape.
func (p *reader) size(t token) int64 {
	if t.kind == '?' {
		return ir.Dynamic
	}
	n, err := strconv.ParseUint(p.spelling(t), 10, 64)
	if err != nil || n > math.MaxInt64 {
		p.failf(t, "invalid dimension")
	}
	return int64(n)
}

func (p *reader) Type() ir.Type {
	if known, ok := p.types.byText[p.likelyType()]; ok {
		p.seek(int(p.tok.start) + known.size)
		return known.value
	}
	return p.types.read(p, p.gather(false), "expected non-function type", true, lowering.typ)
}

// likelyType guesses the text of the next type, so that a known one need not even be lexed.
// Nothing that follows that text could make it another type.
func (p *reader) likelyType() string {
	text := p.text[p.tok.start:min(len(p.text), int(p.tok.start)+maxCachedText+1)]
	switch p.tok.kind {
	case '(': // a function type mostly ends its line
		line, _, _ := strings.Cut(text, "\n")
		return line
	case word:
		if !p.has(int(p.tok.end), "<") {
			return p.Peek()
		}
		for i, depth := int(p.tok.end-p.tok.start), 0; i < len(text); i++ {
			if text[i] == '<' {
				depth++
			} else if text[i] == '>' && text[i-1] != '-' {
				if depth--; depth == 0 {
					return text[:i+1]
				}
			}
		}
	}
	return ""
}

func (p *reader) Attribute(t ir.Type) ir.Attribute {
	if p.tok.kind == quoted && ir.Is[*ir.NoneType](t) { // as formats ask for strings; what has a type is not cached
		return p.ctx.StringAttr(p.Quoted())
	}
	return p.attrs.read(p, p.gather(t == nil), "expected attribute value", t == nil, func(l lowering, a *attrSyntax) ir.Attribute {
		return l.attribute(a, t)
	})
}

func (p *reader) Dictionary() *ir.DictionaryAttr {
	if p.tok.kind != '{' {
		p.unexpected("expected '{' in attribute dictionary")
	}
	return p.Attribute(nil).(*ir.DictionaryAttr)
}

// AffineMap hands the grammar the tokens of a bare map, inside an affine_map<> that takes no room.
func (p *reader) AffineMap() *ir.AffineMapAttr {
	base, start := len(p.stack), p.tok.start
	p.stack = append(p.stack, token{kwAffineMap, start, start}, token{'<', start, start})
	for _, part := range [...]kind{'(', '[', arrow, '('} {
		if p.tok.kind == part && !p.gatherAtom(false) {
			break
		}
	}
	end := p.stack[len(p.stack)-1].end
	p.stack = append(p.stack, token{'>', end, end})
	lower := func(l lowering, a *attrSyntax) ir.Attribute { return l.attribute(a, nil) }
	return p.attrs.read(p, p.stack[base:], "expected affine map", false, lower).(*ir.AffineMapAttr)
}

func (p *reader) StrippedType(def *ir.EntityDef) ir.Type {
	if p.tok.kind == bangName {
		return p.Type()
	}
	return p.DefinedType(def)
}

func (p *reader) StrippedAttr(def *ir.EntityDef, t ir.Type) ir.Attribute {
	if p.tok.kind == hashName {
		return p.Attribute(t)
	}
	return p.DefinedAttr(def, t)
}

func (p *reader) formattedAttr(def *ir.EntityDef, t ir.Type) ir.Attribute {
	switch {
	case !def.Typed:
		t = nil
	case def.OwnType != nil:
		var err error
		if t, err = def.OwnType(t); err != nil {
			p.Failf(p.Here(), "%v", err)
		}
	case t == nil:
		t = p.ctx.NoneType()
	}
	return p.ctx.DialectAttr(def, t, p.params(def)...)
}

func (p *reader) params(def *ir.EntityDef) []ir.Attribute {
	if def.Parse == nil {
		return nil
	}
	if p.depth++; p.depth > maxDepth {
		p.tooDeep(p.tok)
	}
	params := def.Parse(p)
	p.depth--
	return params
}

func (p *reader) DenseArray(elem ir.Type) *ir.DenseArrayAttr {
	var data []byte
	p.Bracketed(func() { data = p.numbers(elem) })
	return p.ctx.DenseArrayAttr(elem, string(data))
}

func (p *reader) Operand() ir.OperandRef {
	ref := p.operandRef(p.expect(valueName, "expected SSA operand"))
	if t := p.tok; p.accept(hashName) {
		ref.Index = p.resultNumber(t)
	}
	return ref
}

func (p *reader) AffineExpr(variable func(ir.OperandRef, ir.AffineKind) *ir.AffineExpr) *ir.AffineExpr {
	return p.sums.read(p, p.gatherSum(), "expected affine expression", false, func(l lowering, s *sumSyntax) *ir.AffineExpr {
		a := affineLowering{lowering: l, operand: variable}
		e := a.sum(s)
		a.warn(l.tokens[0])
		return e
	})
}

func (p *reader) argumentName() ir.OperandRef {
	ref := p.operandRef(p.expect(valueName, "expected SSA operand"))
	if p.tok.kind == hashName {
		p.failf(p.tok, "result number not allowed in argument list")
	}
	return ref
}

func (p *reader) Successor() *ir.Block {
	return p.block(p.expect(blockName, "expected block name")).block
}

func (p *reader) Argument(withType, withAttrs bool) ir.Argument {
	arg := ir.Argument{Ref: p.argumentName()}
	if withType {
		p.expect(':', "expected ':'")
		arg.Type = p.Type()
	}
	if withAttrs && p.tok.kind == '{' {
		arg.Attrs = p.Dictionary()
	}
	arg.Loc = p.argumentLocation(arg.Ref)
	return arg
}

func (p *reader) OptionalLocation() (ir.Location, bool) {
	if p.Peek() != "loc" {
		return ir.Location{}, false
	}
	loc, later := p.trailingLocation()
	if later != (token{}) {
		if p.placeholder == nil {
			p.placeholder = map[ir.Location]token{}
		}
		p.placeholder[loc] = later
	}
	return loc, true
}

func (p *reader) Build(name string, loc ir.Location) *ir.Operation {
	s := ir.OpState{Name: p.ctx.OpName(name), Loc: loc}
	if def := s.Name.Def(); def != nil {
		for _, region := range def.Regions {
			if !region.Variadic {
				s.Regions = append(s.Regions, new(ir.Region))
			}
		}
	}
	return p.builder.New(&s)
}

func (p *reader) Append(b *ir.Block, op *ir.Operation) { p.builder.Move(op, ir.AtEnd(b)) }

func (p *reader) Builder() *ir.Rewriter { return p.builder }
