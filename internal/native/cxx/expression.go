package cxx

import (
	"strconv"
	"strings"
)

func (p *parser) expression() Expr {
	p.nest()
	x := p.binary(1)
	switch {
	case p.accept("?"):
		then := p.expression()
		p.expect(":")
		x = &Conditional{x, then, p.expression()}
	case p.accept("="):
		x = &Assign{x, p.expression()}
	case p.sees("+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="):
		op := p.next().text[:1]
		x = &Assign{x, &Binary{op, x, p.expression()}}
	}
	p.depth--
	return x
}

// operator returns the binary operator that comes next, its tokens and its precedence, which is 0 if there is none.
func (p *parser) operator() (op string, tokens, precedence int) {
	t := p.peek()
	op, tokens = t.text, 1
	if op == ">" {
		if second := p.tokens[p.at+1]; second.offset == t.offset+1 && (second.text == ">" || second.text == "=") {
			op, tokens = op+second.text, 2
		}
	}
	switch op {
	case "||":
		precedence = 1
	case "&&":
		precedence = 2
	case "|":
		precedence = 3
	case "^":
		precedence = 4
	case "&":
		precedence = 5
	case "==", "!=":
		precedence = 6
	case "<", "<=", ">", ">=":
		precedence = 7
	case "<<", ">>":
		precedence = 8
	case "+", "-":
		precedence = 9
	case "*", "/", "%":
		precedence = 10
	}
	return op, tokens, precedence
}

// binary reads the operators of at least the given precedence.
func (p *parser) binary(least int) Expr {
	outer := p.depth
	for x := p.unary(); ; p.nest() { // a chain nests too, to the left
		op, tokens, precedence := p.operator()
		if precedence < least {
			p.depth = outer
			return x
		}
		p.at += tokens
		x = &Binary{op, x, p.binary(precedence + 1)}
	}
}

func (p *parser) unary() Expr {
	operand := func() Expr {
		p.nest()
		x := p.unary()
		p.depth--
		return x
	}
	if p.sees("!", "-", "+", "~", "*", "&") {
		return &Unary{p.next().text, operand()}
	}
	if t := p.castPrefix(); t != nil {
		return &Cast{t, operand()}
	}
	return p.postfix(p.primary())
}

// castPrefix reads (T) if an operand follows. In "(x) - 1" only the name can tell.
func (p *parser) castPrefix() *Name {
	start := p.at
	if p.accept("(") {
		if t := p.typeName(0); t != nil && p.accept(")") {
			arithmetic := strings.HasSuffix(t.Last(), "_t") || t.Last() == "double" || t.Last() == "float" || t.Last() == "bool"
			if kind := p.peek().kind; kind != end && kind != mark || p.sees("(", "!", "~", "::") || arithmetic && p.sees("-", "+", "*") {
				return t
			}
		}
	}
	p.at = start
	return nil
}

func (p *parser) postfix(x Expr) Expr {
	for outer := p.depth; ; p.nest() {
		_, named := x.(*Name)
		switch {
		case p.sees("(") || named && p.sees("{"):
			x = p.call(x)
		case p.accept("["):
			x = &Index{x, p.expression()}
			p.expect("]")
		case p.sees(".", "->"):
			member := &Member{X: x, Arrow: p.next().text == "->"}
			if member.Name = p.name(-1); member.Name == nil {
				p.fail()
			}
			x = member
		default:
			p.depth = outer
			return x
		}
	}
}

func (p *parser) call(callee Expr) Expr {
	if p.next().text == "{" {
		return &Call{callee, p.list("}"), true}
	}
	return &Call{callee, p.list(")"), false}
}

// list reads expressions through the closer.
func (p *parser) list(closer string) (list []Expr) {
	for more := true; more && !p.sees(closer); more = p.accept(",") {
		list = append(list, p.expression())
	}
	p.expect(closer)
	return list
}

func (p *parser) primary() Expr {
	switch t := p.peek(); {
	case t.kind == numeral:
		value := numberOf(t.text)
		if value == nil {
			p.fail()
		}
		p.next()
		return &Literal{value}
	case t.kind == quoted:
		return p.quoted()
	case t.kind == word && t.text[0] == '$':
		p.next()
		if from, err := strconv.Atoi(t.text[1:]); err == nil && p.accept("...") {
			return &Spread{from}
		}
		return &Name{Path: []string{t.text}}
	case p.accept("true", "false"):
		return &Literal{t.text == "true"}
	case p.accept("nullptr"):
		return &Literal{}
	case p.accept("static_cast"):
		p.expect("<")
		to := p.variable().Type
		p.expect(">")
		p.expect("(")
		return &Cast{to, p.parenthesized()}
	case p.accept("("):
		return p.parenthesized()
	case p.accept("{"):
		return &Braces{p.list("}")}
	case p.accept("["):
		return p.lambda()
	}
	name := p.integerType()
	if name == nil {
		if name = p.name(-1); name == nil {
			p.fail()
		}
	}
	return name
}

// parenthesized reads what follows an opening parenthesis.
func (p *parser) parenthesized() Expr {
	x := p.expression()
	for p.accept(",") {
		p.nest()
		defer func() { p.depth-- }()
		x = &Binary{",", x, p.expression()}
	}
	p.expect(")")
	return x
}

// quoted reads a character, or adjacent strings as one.
func (p *parser) quoted() Expr {
	var all strings.Builder
	for p.peek().kind == quoted {
		text, ok := unquote(p.peek().text)
		isChar := p.peek().text[0] == '\''
		if !ok || isChar && len(text) != 1 {
			p.fail()
		}
		if p.next(); isChar {
			return &Literal{int32(text[0])}
		}
		all.WriteString(text)
	}
	return &Literal{all.String()}
}

func (p *parser) lambda() Expr {
	for more := !p.sees("]"); more; more = p.accept(",") {
		if p.accept("&", "="); p.peek().kind == word {
			p.next()
		}
	}
	p.expect("]")
	l := &Lambda{}
	if p.accept("(") {
		for more := !p.sees(")"); more; more = p.accept(",") {
			l.Params = append(l.Params, p.variable())
		}
		p.expect(")")
	}
	if p.accept("->") {
		l.Result = p.variable().Type
	}
	l.Body = p.block()
	return l
}
