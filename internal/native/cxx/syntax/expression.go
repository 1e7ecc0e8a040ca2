package syntax

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// expression reads assignments with commas between them.
func (p *parser) expression() Expr {
	depth := p.depth
	x := p.assignment()
	for p.sees(",") && !p.peek(1).Is("...") {
		p.descend()
		x = &Binary{At(p.next().Pos()), ",", x, p.assignment()}
	}
	p.depth = depth
	return x
}

// operator returns the binary operator that comes next, if any, and its length in tokens.
func (p *parser) operator() (text string, length int) {
	switch {
	case p.done() || p.inArgs && p.sees(">"):
		return "", 0
	case p.sees("and"):
		return "&&", 1
	case p.sees("or"):
		return "||", 1
	}
	return scan.Operator(p.tokens[p.at:])
}

// IsAssignment reports whether a binary operator is = or one such as +=.
func IsAssignment(op string) bool {
	return op != "" && op[len(op)-1] == '=' && scan.Precedence(op) == 0
}

func (p *parser) assignment() Expr {
	if p.sees("{") {
		return p.list()
	}
	x := p.conditional()
	op, length := p.operator()
	if !IsAssignment(op) {
		return x
	}
	at := p.here()
	p.at += length
	p.descend()
	x = &Binary{at, op, x, p.assignment()}
	p.depth--
	return x
}

func (p *parser) conditional() Expr {
	x := p.binary(1)
	if !p.sees("?") {
		return x
	}
	p.descend()
	c := &Conditional{At: At(p.next().Pos()), If: x, Then: p.expression()}
	p.expect(":")
	c.Else = p.assignment()
	p.depth--
	return c
}

func (p *parser) binary(least int) Expr {
	depth := p.depth
	x := p.unary()
	for {
		op, length := p.operator()
		if scan.Precedence(op) < least || p.peek(length).Is("...") {
			p.depth = depth
			return x
		}
		at := p.here()
		p.at += length
		p.descend()
		x = &Binary{at, op, x, p.binary(scan.Precedence(op) + 1)}
	}
}

func (p *parser) unary() (x Expr) {
	at, depth := p.here(), p.depth
	p.descend()
	switch {
	case p.seesAny("-", "+", "!", "~", "*", "&", "++", "--", "delete", "noexcept"):
		op := p.next().Text
		if op == "delete" && p.sees("[") {
			p.balanced()
		}
		x = &Unary{At: at, Op: op, X: p.unary()}
	case p.accept("not"):
		x = &Unary{At: at, Op: "!", X: p.unary()}
	case p.accept("sizeof"):
		x = p.sizeOf(at)
	case p.sees("new") || p.sees("::") && p.peek(1).Is("new"):
		x = p.newExpression()
	default:
		if x = p.cast(); x == nil {
			x = p.postfix(p.primary())
		}
	}
	p.depth = depth
	return x
}

func (p *parser) sizeOf(at At) Expr {
	if p.accept("...") {
		p.expect("(")
		x := &PackSize{at, p.identifier()}
		p.expect(")")
		return x
	}
	x := &Unary{At: at, Op: "sizeof"}
	if !p.guess(func() bool {
		p.expect("(")
		x.X = p.typeID()
		_, isArray := x.X.(*Array)
		_, isFunction := x.X.(*Signature)
		return !isArray && !isFunction && p.accept(")")
	}) {
		x.X = p.unary()
	}
	return x
}

func (p *parser) newExpression() Expr {
	x := &New{At: p.here()}
	p.accept("::")
	if p.expect("new"); p.sees("(") {
		x.Place = p.parenthesized()
	}
	if x.Type = p.suffixes(p.pointers(p.specifiers(nil).typ), local); p.seesAny("(", "{") {
		x.Init = p.list()
	}
	return x
}

// cast reads (T)x, or returns nil if the parentheses hold no type.
func (p *parser) cast() Expr {
	x := &Cast{At: p.here()}
	if !p.sees("(") || p.peek(2).Is(".") || p.peek(2).Is("->") || !p.guess(func() bool {
		if p.at++; !p.seesType() {
			return false
		}
		x.To = p.typeID()
		return p.accept(")") && p.startsOperand(x.To)
	}) {
		return nil
	}
	x.X = p.unary()
	return x
}

// startsOperand reports whether (t), which has just been read, is a cast of what follows.
func (p *parser) startsOperand(t Type) bool {
	next := p.peek(0)
	if next.Kind == scan.End || next.Kind == scan.Punctuation && !p.seesAny("(", "-", "+", "*", "&", "!", "~", "::", "++", "--") || p.seesAny("and", "or") {
		return false
	}
	switch t := t.(type) {
	case *Signature, *Array:
		return false
	case *Name:
		if meaning := p.meaning(t); meaning != Unknown && (meaning != ATemplate || !p.sees("(")) {
			return meaning != AValue
		}
		return next.Kind != scan.Punctuation || p.seesAny("!", "~", "::")
	}
	return true
}

func (p *parser) postfix(x Expr) Expr {
	for at := p.here(); ; at = p.here() {
		switch {
		case p.sees("("):
			x = &Call{At(x.Pos()), x, p.list()}
		case p.sees("[") && !p.peek(1).Is("["):
			inArgs := p.inArgs
			p.at, p.inArgs = p.at+1, false
			x = &Binary{at, "[]", x, p.expression()}
			p.expect("]")
			p.inArgs = inArgs
		case p.seesAny(".", "->"):
			arrow := p.next().Text == "->"
			x = &Member{p.here(), x, arrow, p.name(asMember)}
		case p.seesAny("++", "--"):
			x = &Unary{at, p.next().Text, x, true}
		default:
			return x
		}
		p.descend()
	}
}

func (p *parser) primary() Expr {
	at, start := p.here(), p.at
	switch t := p.peek(0); {
	case t.Kind == scan.String:
		for p.peek(0).Kind == scan.String {
			p.at++
		}
		return &Literal{at, p.tokens[start:p.at]}
	case t.Kind == scan.Number || t.Kind == scan.Character || p.seesAny("true", "false", "nullptr", "this"):
		p.at++
		return &Literal{at, p.tokens[start:p.at]}
	case p.sees("("):
		return p.parenOrFold()
	case p.sees("["):
		return p.lambda()
	case p.seesAny("static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"):
		x := &Cast{At: at, Keyword: p.next().Text}
		p.expect("<")
		x.To = p.typeID()
		p.expect(">")
		x.X = p.parenthesized()
		return x
	case p.sees("requires") && p.peek(1).Is("{"):
		x, inArgs := &Requires{At: at}, p.inArgs
		for p.at, p.inArgs = p.at+2, false; !p.accept("}"); p.expect(";") {
			p.accept("typename")
			x.Exprs = append(x.Exprs, p.expression())
		}
		p.inArgs = inArgs
		return x
	case t.Kind == scan.Identifier && isBuiltinWord(t.Text), p.sees("typename"):
		return &Call{at, p.specifiers(nil).typ, p.list()}
	case p.sees("decltype"):
		if typ := p.decltype(); !p.sees("::") {
			return &Call{at, typ, p.list()}
		}
		p.rewind(start)
	case !p.seesName():
		p.expected("an expression")
	}
	n := p.name(asValue)
	if p.sees("{") {
		return &Call{at, n, p.list()}
	}
	return n
}

func (p *parser) parenOrFold() Expr {
	at, inArgs, mark := At(p.next().Pos()), p.inArgs, len(p.seen)
	p.inArgs = false
	var x Expr
	if !p.sees("...") {
		x = p.expression()
	}
	if !p.sees(")") {
		x = p.fold(at, x, mark)
	}
	p.expect(")")
	p.inArgs = inArgs
	return &Paren{at, x}
}

// fold reads the rest of a fold expression, after its first operand, which may be nil.
func (p *parser) fold(at At, first Expr, mark int) Expr {
	f := &Fold{At: at}
	operator := func() {
		text, length := p.operator()
		f.Op, p.at = text, p.at+length
	}
	if first != nil {
		if _, length := p.operator(); !p.peek(length).Is("...") {
			p.expected("')'")
		}
		operator()
	}
	p.expect("...")
	if first != nil {
		f.Left = p.expand(first, mark)
	}
	if first == nil || !p.sees(")") {
		operator()
		f.Right = p.expand(p.unary(), mark)
	}
	return f
}

// list reads (a, b) or {a, b}.
func (p *parser) list() *List {
	l, end, inArgs := &List{At: p.here(), Braced: p.sees("{")}, ")", p.inArgs
	if l.Braced {
		end = "}"
	} else if !p.sees("(") {
		p.expected("'('")
	}
	p.descend()
	for p.at, p.inArgs = p.at+1, false; !p.accept(end); {
		if l.Braced && p.accept(".") {
			l.Fields = append(slices.Concat(l.Fields, make([]string, len(l.Elems)-len(l.Fields))), p.identifier())
			p.accept("=")
		}
		mark := len(p.seen)
		if l.Elems = append(l.Elems, p.expansion(p.assignment(), mark)); !p.sees(end) && !p.accept(",") {
			p.expected("',' or '" + end + "'")
		}
	}
	p.inArgs = inArgs
	p.depth--
	return l
}

func (p *parser) lambda() Expr {
	x, inArgs := &Lambda{At: At(p.next().Pos())}, p.inArgs
	for p.inArgs = false; !p.accept("]"); p.accept(",") {
		p.capture(x)
	}
	name := &Name{At: x.At, Parts: []Part{{Text: "operator()"}}}
	x.Func = &Func{At: x.At, Name: name, Signature: &Signature{At: x.At, Result: &Auto{At: x.At}}}
	if p.sees("(") {
		x.Func.Signature = p.signature(&Auto{At: x.At})
	}
	s := x.Func.Signature
	for s.Const = true; p.seesAny("mutable", "constexpr", "noexcept"); {
		s.Const = p.next().Text != "mutable" && s.Const
	}
	if p.accept("->") {
		s.Result = p.typeID()
	}
	p.generalize(x.Func)
	if !p.sees("{") {
		p.expected("'{'")
	}
	x.Func.Body, p.inArgs = &Body{Tokens: p.balanced()}, inArgs
	// A ... after the lambda expands the packs that its body names, unless the body expands them itself.
	if !slices.ContainsFunc(x.Func.Body.Tokens, func(t scan.Token) bool { return t.Is("...") }) {
		for _, t := range x.Func.Body.Tokens {
			if isIdentifier(t) {
				p.seen = append(p.seen, t.Text)
			}
		}
	}
	return x
}

func (p *parser) capture(x *Lambda) {
	switch {
	case p.seesAny("&", "=") && (p.peek(1).Is(",") || p.peek(1).Is("]")):
		x.Default = p.next().Text
	case p.accept("this"):
		x.Captures = append(x.Captures, Capture{Name: "this"})
	case p.sees("*"):
		p.fail("a capture of *this is not supported")
	default:
		c := Capture{ByReference: p.accept("&"), Name: p.identifier()}
		if p.accept("..."); p.accept("=") {
			c.Init = p.assignment()
		} else if p.seesAny("(", "{") {
			if l := p.list(); len(l.Elems) == 1 {
				c.Init = l.Elems[0]
			}
		}
		x.Captures = append(x.Captures, c)
	}
}

// generalize makes a lambda a template, with a parameter for each auto.
func (p *parser) generalize(f *Func) {
	for i, param := range f.Signature.Params {
		name, pattern := p.inventedName("auto", i), param.Type
		expansion, isPack := pattern.(*Expansion)
		if isPack {
			pattern = expansion.X
		}
		t, ok := WithoutAuto(pattern, name)
		if !ok {
			continue
		}
		if param.Type = t; isPack {
			param.Type = &Expansion{expansion.At, t, []string{name.Last().Text}}
		}
		if f.Template == nil {
			f.Template = &Template{}
		}
		f.Template.Params = append(f.Template.Params, &TemplateParam{Name: name.Last().Text, Pack: isPack})
	}
}
