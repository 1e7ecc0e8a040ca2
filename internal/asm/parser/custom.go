package parser

import "github.com/pdl-opt/pdl-opt/ir"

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
	if p.seesType() {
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
	p.descend(p.tok)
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
