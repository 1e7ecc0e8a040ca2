package syntax

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A role is the place of a name, which decides whether a < after it opens arguments.
type role uint8

const (
	asType   role = iota // always
	asValue              // by what the name means
	asMember             // by what follows
)

func (p *parser) seesName() bool {
	return p.seesIdentifier() || p.seesAny("::", "operator", "decltype")
}

func (p *parser) name(r role) *Name {
	n := &Name{At: p.here()}
	if p.sees("decltype") {
		n.Root = p.decltype()
		p.expect("::")
	} else {
		n.Global = p.accept("::")
	}
	count := 1
	for p.peek(2*count - 1).Is("::") {
		count++
	}
	for n.Parts = make([]Part, 0, count); ; {
		isTemplate := p.accept("template")
		n.Parts = append(n.Parts, p.part())
		if len(n.Parts) == 1 && !n.Global && r != asMember {
			p.seen = append(p.seen, n.Parts[0].Text)
		}
		if p.sees("<") {
			p.maybeArguments(n, r, isTemplate)
		}
		if next := p.peek(1); !p.sees("::") || next.Kind != scan.Identifier && !next.Is("~") {
			return n
		}
		p.at++
	}
}

func (p *parser) part() Part {
	switch {
	case p.accept("~"):
		p.identifier()
		return Part{Text: Destructor}
	case !p.accept("operator"):
		return Part{Text: p.identifier()}
	case p.sees("(") && p.peek(1).Is(")"), p.sees("[") && p.peek(1).Is("]"):
		return Part{Text: "operator" + p.next().Text + p.next().Text}
	case p.seesAny("new", "delete"):
		return Part{Text: "operator " + p.next().Text}
	}
	if text, length := scan.Operator(p.tokens[min(p.at, len(p.tokens)):]); length > 0 && text != "::" {
		p.at += length
		return Part{Text: "operator" + text}
	}
	return Part{Text: Conversion, Target: p.pointers(p.specifiers(nil).typ)}
}

// meaning returns what a name is known to mean here.
func (p *parser) meaning(n *Name) Meaning {
	switch {
	case !n.IsQualified() && slices.Contains(p.locals, n.Parts[0].Text):
		return AValue
	case p.scope == nil:
		return Unknown
	}
	return p.scope(n)
}

// maybeArguments reads the template arguments of the last part of n, unless the < is an operator.
func (p *parser) maybeArguments(n *Name, r role, isTemplate bool) {
	meaning, start := Unknown, p.at
	if r != asMember {
		meaning = p.meaning(n)
	}
	last := n.Last()
	switch {
	case isTemplate || r == asType && meaning != AValue:
		last.Args, last.HasArgs = p.arguments(), true
	case meaning == AValue || p.notArgs[start]:
	case p.guess(func() bool {
		last.Args = p.arguments()
		return meaning == ATemplate || p.endsArguments(last.Args)
	}):
		last.HasArgs = true
	default:
		if last.Args = nil; p.notArgs == nil {
			p.notArgs = map[int]bool{}
		}
		p.notArgs[start] = true
	}
}

// endsArguments tells f<a>(b) from a < b || c > d, once the > has been read.
func (p *parser) endsArguments(args []Node) bool {
	if p.sees("(") {
		return !slices.ContainsFunc(args, func(arg Node) bool {
			b, ok := arg.(*Binary)
			return ok && (b.Op == "&&" || b.Op == "||")
		})
	}
	return p.done() || p.seesAny("::", "{", ")", ",", ";", "&&", "||", "?", ":", "==", "!=", "]", "}", "...", ".") ||
		p.sees(">") && p.inArgs
}

func (p *parser) arguments() (args []Node) {
	depth, inArgs := p.depth, p.inArgs
	p.descend()
	p.expect("<")
	for p.inArgs = true; p.peek(0).Kind == scan.Generated; { // a list of all ops, say
		p.at++
	}
	for more := !p.sees(">"); more; more = p.accept(",") {
		mark := len(p.seen)
		args = append(args, p.expansion(p.argument(), mark))
	}
	p.expect(">")
	p.depth, p.inArgs = depth, inArgs
	return args
}

// argument reads a type or a constant.
func (p *parser) argument() Node {
	var t Type
	start := p.at
	if !p.seesType() || !p.guess(func() bool {
		t = p.typeID()
		return p.seesAny(",", ">", "...")
	}) {
		return p.conditional()
	}
	if f, ok := t.(*Signature); ok {
		if _, ok := f.Result.(*Name); ok {
			end := p.at
			either := &Either{At: f.At, Type: t}
			if p.rewind(start); p.guess(func() bool { either.Expr = p.conditional(); return p.at == end }) {
				return either
			}
			p.at = end
		}
	}
	return t
}

func (p *parser) decltype() Type {
	at := p.here()
	p.expect("decltype")
	if p.sees("(") && p.peek(1).Is("auto") {
		p.balanced()
		return &Auto{at, true}
	}
	return &Decltype{at, p.parenthesized()}
}

// parenthesized reads (x), and returns x.
func (p *parser) parenthesized() Expr {
	inArgs := p.inArgs
	p.inArgs = false
	p.expect("(")
	x := p.expression()
	p.expect(")")
	p.inArgs = inArgs
	return x
}
