package cxx

import (
	"fmt"
	"slices"
	"strings"
)

// The limits of a snippet.
const (
	maxLength        = 1 << 20
	maxNesting       = 5000
	maxTemplateDepth = 16
)

// An Error is text that is not C++, or not the part of it that this package reads.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

// Parse parses statements, of which the last needs no semicolon. If that one is
// an expression, it becomes a Return.
func Parse(text string) (body []Stmt, err error) {
	if len(text) > maxLength {
		return nil, &Error{fmt.Sprintf("C++ longer than %d bytes", maxLength)}
	}
	defer func() {
		switch e := recover().(type) {
		case nil:
		case *Error:
			err = e
		default:
			panic(e)
		}
	}()
	p := &parser{text: text, tokens: lex(text)}
	if p.sees("{") && !slices.ContainsFunc(p.tokens[:max(0, len(p.tokens)-2)], func(t token) bool { return t.text == ";" }) {
		body = append(body, p.simpleStatement())
		p.endStatement()
	}
	for p.peek().kind != end {
		body = p.statement(body)
	}
	if len(body) > 0 {
		if last, ok := body[len(body)-1].(*Do); ok {
			body[len(body)-1] = &Return{last.X}
		}
	}
	return body, nil
}

// ParseType parses the name of a type, or returns nil.
func ParseType(text string) *Name {
	p := &parser{text: text, tokens: lex(text)}
	if t := p.typeName(0); p.peek().kind == end {
		return t
	}
	return nil
}

type parser struct {
	text   string
	tokens []token
	at     int
	depth  int
}

func (p *parser) peek() token { return p.tokens[p.at] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != end {
		p.at++
	}
	return t
}

func (p *parser) sees(texts ...string) bool { return slices.Contains(texts, p.peek().text) }

func (p *parser) accept(texts ...string) bool {
	ok := p.sees(texts...)
	if ok {
		p.at++
	}
	return ok
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail()
	}
}

func (p *parser) fail() {
	rest := strings.Join(strings.Fields(strings.ToValidUTF8(p.text[p.peek().offset:min(len(p.text), p.peek().offset+24)], "")), " ")
	if rest == "" {
		panic(&Error{"C++ that ends too soon"})
	}
	panic(&Error{fmt.Sprintf("C++ that cannot be read at '%s'", rest)})
}

// nest counts a level of nesting, which the caller ends with p.depth--.
func (p *parser) nest() {
	if p.depth++; p.depth > maxNesting {
		panic(&Error{fmt.Sprintf("C++ nested more than %d deep", maxNesting)})
	}
}

func (p *parser) seesIdentifier() bool {
	return p.peek().kind == word && p.peek().text[0] != '$' && !p.sees(
		"true", "false", "nullptr", "return", "if", "else", "for", "while", "do", "switch", "break", "continue",
		"goto", "new", "delete", "throw", "using", "sizeof", "const", "static_cast")
}

// name reads a qualified name, or returns nil and reads nothing. depth counts the
// templates around it, or is -1 in an expression, where < may be an operator.
func (p *parser) name(depth int) *Name {
	start, n := p.at, &Name{}
	p.accept("::")
	for {
		if p.accept("template"); !p.seesIdentifier() {
			p.at = start
			return nil
		}
		n.Path = append(n.Path, p.next().text)
		if before := p.at; p.accept("<") {
			if args, ok := p.templateArgs(max(depth, 0) + 1); ok && (depth >= 0 || p.sees("(", "{", "::", ")")) {
				n.Args = append(n.Args, args...)
			} else {
				p.at = before
			}
		}
		if !p.accept("::") {
			return n
		}
	}
}

func (p *parser) templateArgs(depth int) (args []*Name, ok bool) {
	if depth > maxTemplateDepth {
		return nil, false
	}
	for more := !p.sees(">"); more; more = p.accept(",") {
		if p.peek().kind == numeral {
			p.next()
		} else if t := p.typeName(depth); t != nil {
			args = append(args, t)
		} else {
			return nil, false
		}
	}
	return args, p.accept(">")
}

// typeName reads a type, or returns nil and reads nothing.
func (p *parser) typeName(depth int) *Name {
	start := p.at
	for p.accept("const", "static", "constexpr", "typename") {
	}
	t := p.integerType()
	if t == nil {
		t = p.name(depth)
	}
	if t == nil {
		p.at = start
		return nil
	}
	for p.accept("const", "*", "&", "&&") {
	}
	return t
}

// integerType reads a type of several words, such as unsigned long.
func (p *parser) integerType() *Name {
	start, sign, width := p.at, "", "32"
	for ; p.sees("unsigned", "signed", "long", "short", "int", "char"); p.at++ {
		switch p.peek().text {
		case "unsigned":
			sign = "u"
		case "long":
			width = "64"
		case "short":
			width = "16"
		case "char":
			width = "8"
		}
	}
	if p.at == start {
		return nil
	}
	return &Name{Path: []string{sign + "int" + width + "_t"}}
}

// statement appends the next statement to body, unless it is empty.
func (p *parser) statement(body []Stmt) []Stmt {
	p.nest()
	switch {
	case p.accept(";"):
	case p.sees("{"):
		body = append(body, &Block{p.block()})
	case p.accept("if"):
		p.expect("(")
		s := &If{Condition: p.simpleStatement()}
		p.expect(")")
		if s.Then = p.statement(nil); p.accept("else") {
			s.Else = p.statement(nil)
		}
		body = append(body, s)
	case p.accept("for"):
		p.expect("(")
		s := &For{Variable: p.variable()}
		p.expect(":")
		s.Range = p.expression()
		p.expect(")")
		s.Body = p.statement(nil)
		body = append(body, s)
	case p.accept("return"):
		s := &Return{}
		if !p.sees(";") {
			s.X = p.expression()
		}
		body = append(body, s)
		p.endStatement()
	default:
		body = append(body, p.simpleStatement())
		p.endStatement()
	}
	p.depth--
	return body
}

func (p *parser) endStatement() {
	if p.peek().kind != end {
		p.expect(";")
	}
}

func (p *parser) block() (body []Stmt) {
	for p.expect("{"); !p.accept("}"); {
		body = p.statement(body)
	}
	return body
}

// variable reads a type, and a name if there is one.
func (p *parser) variable() Variable {
	v := Variable{Type: p.typeName(0)}
	if v.Type == nil {
		p.fail()
	}
	if p.seesIdentifier() {
		v.Name = p.next().text
	}
	return v
}

// simpleStatement reads a declaration or an expression.
func (p *parser) simpleStatement() Stmt {
	start := p.at
	if t := p.typeName(0); t != nil && p.seesIdentifier() {
		// After * or &, as in "a && f(x)", only a pointer or reference that is assigned is declared.
		indirect := strings.ContainsAny(p.tokens[p.at-1].text, "*&")
		d := &Declare{Variable: Variable{t, p.next().text}}
		if !indirect && p.accept("[") {
			p.expect("]")
			d.Type = &Name{Path: []string{"ArrayRef"}, Args: []*Name{t}}
		}
		switch {
		case p.accept("="):
			d.Value = p.expression()
			return d
		case !indirect && p.sees("(", "{"):
			d.Value = p.call(t)
			return d
		case !indirect || p.sees(";") && t.Last() == "Operation":
			d.Value = &Call{Callee: t}
			return d
		}
	}
	p.at = start
	return &Do{p.expression()}
}
