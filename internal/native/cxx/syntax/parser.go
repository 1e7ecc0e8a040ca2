package syntax

import (
	"fmt"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/native/cxx/scan"
)

// A Meaning is what the grammar must know of a name.
type Meaning uint8

// The meanings.
const (
	Unknown Meaning = iota
	AValue
	AType
	ATemplate
)

// A Scope says what a name means where a body stands. Of an Unknown one, the parser judges by what follows.
type Scope func(*Name) Meaning

// maxDepth bounds the nesting of the tree. Each operator of a chain counts.
const maxDepth = 2000

type parser struct {
	tokens []scan.Token
	at     int
	depth  int
	scope  Scope // may be nil
	class  string

	locals  []string     // the variables that the statements so far have declared
	seen    []string     // the names that no ... has expanded yet
	inArgs  bool         // a > ends the expression
	notArgs map[int]bool // where a < has turned out to be an operator
	fuel    int          // tokens that may yet be read again, after a wrong guess
}

// A failure abandons the declaration, statement or guess that is being parsed.
type failure struct {
	at      scan.Pos
	message string
	final   bool // no other guess is to be tried
}

func newParser(tokens []scan.Token, scope Scope) *parser {
	return &parser{tokens: tokens, scope: scope, fuel: 10_000 + 200*len(tokens)}
}

// File returns the declarations of a file.
func File(tokens []scan.Token) []Decl { return newParser(tokens, nil).declarations(false) }

// Members returns the declarations in the body of c.
func (c *Class) Members() []Decl {
	if c.members == nil && c.Body != nil {
		p := newParser(c.Body[1:len(c.Body)-1], nil)
		p.class = c.Name.Last().Text
		c.members = p.declarations(false)
	}
	return c.members
}

// Parse reads the body, unless that has been done.
func (b *Body) Parse(scope Scope) {
	if b.Block != nil {
		return
	}
	p := newParser(b.Tokens, scope)
	if bad := p.recovering(func() {
		for more := p.accept(":"); more; more = p.accept(",") {
			b.Inits = append(b.Inits, &Call{p.here(), p.name(asType), p.list()})
		}
		b.Block = p.block()
	}); bad != nil {
		b.Block = &Block{bad.At, []Stmt{bad}}
	}
}

// ParseType reads tokens as one type. The result is a *Bad if they are none.
func ParseType(tokens []scan.Token) (t Type) {
	p := newParser(tokens, nil)
	if bad := p.recovering(func() {
		if t = p.typeID(); !p.done() {
			p.expected("the end of the type")
		}
	}); bad != nil {
		return bad
	}
	return t
}

func (p *parser) done() bool { return p.at >= len(p.tokens) }

func (p *parser) peek(ahead int) scan.Token {
	if i := p.at + ahead; i < len(p.tokens) {
		return p.tokens[i]
	}
	if len(p.tokens) == 0 {
		return scan.Token{}
	}
	last := p.tokens[len(p.tokens)-1]
	return scan.Token{File: last.File, Offset: last.Offset}
}

func (p *parser) next() scan.Token {
	t := p.peek(0)
	p.at++
	return t
}

func (p *parser) here() At { return At(p.peek(0).Pos()) }

func (p *parser) sees(text string) bool { return p.at < len(p.tokens) && p.tokens[p.at].Is(text) }

func (p *parser) seesAny(texts ...string) bool {
	return p.at < len(p.tokens) && slices.Contains(texts, p.tokens[p.at].Text) && p.sees(p.tokens[p.at].Text)
}

func (p *parser) accept(text string) bool {
	if !p.sees(text) {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.expected("'" + text + "'")
	}
}

func (p *parser) seesIdentifier() bool {
	return isIdentifier(p.peek(0)) && !(p.sees("requires") && p.peek(1).Is("{"))
}

func (p *parser) identifier() string {
	if !p.seesIdentifier() {
		p.expected("a name")
	}
	return p.next().Text
}

func (p *parser) expected(what string) {
	switch t := p.peek(0); t.Kind {
	case scan.Invalid:
		p.fail(t.Text)
	case scan.End:
		p.fail("expected " + what + ", but the code ends")
	case scan.Generated:
		p.fail(fmt.Sprintf("'%s' is written by the project's build, and cannot be read here", t.Text))
	default:
		p.fail(fmt.Sprintf("expected %s, but found '%s'", what, t.Text))
	}
}

func (p *parser) fail(message string) { panic(&failure{at: p.peek(0).Pos(), message: message}) }

// descend counts one level of the tree. Whoever calls it restores p.depth.
func (p *parser) descend() {
	if p.depth++; p.depth > maxDepth {
		panic(&failure{p.peek(0).Pos(), fmt.Sprintf("the code nests more than %d deep", maxDepth), true})
	}
}

// attempt runs parse, and returns its failure, after which all but the place is as before.
func (p *parser) attempt(parse func()) (failed *failure) {
	depth, locals, seen, inArgs := p.depth, p.locals, p.seen, p.inArgs
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if failed, ok = r.(*failure); !ok {
				panic(r)
			}
			p.depth, p.locals, p.seen, p.inArgs = depth, locals, seen, inArgs
		}
	}()
	parse()
	return nil
}

// guess reports whether parse succeeds. If not, nothing has been read.
func (p *parser) guess(parse func() bool) (ok bool) {
	start, seen := p.at, p.seen
	if failed := p.attempt(func() { ok = parse() }); failed != nil && failed.final {
		panic(failed)
	}
	if !ok {
		p.rewind(start)
		p.seen = seen
	}
	return ok
}

func (p *parser) rewind(to int) {
	p.fuel -= p.at - to + 1
	if p.at = to; p.fuel < 0 {
		panic(&failure{p.peek(0).Pos(), "the code is too ambiguous to be parsed", true})
	}
}

// recovering runs parse. If that fails, it skips to the end of the declaration or statement.
func (p *parser) recovering(parse func()) *Bad {
	start := p.at
	failed := p.attempt(parse)
	if failed == nil {
		return nil
	}
	bad := &Bad{At: At(failed.at), Message: failed.message}
	inHead, depth := true, 0
	for p.at = start; !p.done() && (depth > 0 || p.at == start || !p.sees("}")); {
		t := p.next()
		if inHead && isIdentifier(t) && p.seesAny("(", "=", ";", "{", "[", ":", ",") {
			bad.Names = append(bad.Names, t.Text)
		}
		inHead = inHead && !t.Is("(") && !t.Is("{") && !t.Is("=")
		depth += nesting(t)
		if depth <= 0 && (t.Is(";") || t.Kind == scan.Invalid || t.Is("}") && !p.seesAny(";", ",", "else", "catch", "{", "(", ")", ".")) {
			break
		}
	}
	return bad
}

// nesting returns 1 for an opening bracket, and -1 for a closing one.
func nesting(t scan.Token) int {
	if t.Kind == scan.Punctuation {
		switch t.Text[0] {
		case '(', '[', '{':
			return 1
		case ')', ']', '}':
			return -1
		}
	}
	return 0
}

// balanced reads from an opening bracket to its closing one, and returns all of that.
func (p *parser) balanced() []scan.Token {
	depth := 0
	for i, t := range p.tokens[min(p.at, len(p.tokens)):] {
		if depth += nesting(t); depth <= 0 {
			if i == 0 {
				break
			}
			p.at += i + 1
			return p.tokens[p.at-i-1 : p.at]
		}
	}
	panic(&failure{p.peek(0).Pos(), "this bracket is not closed", true})
}

// expansion returns x, or if ... follows, its expansion. mark is len(p.seen) before x.
func (p *parser) expansion(x Node, mark int) Node {
	if !p.accept("...") {
		return x
	}
	return p.expand(x, mark)
}

func (p *parser) expand(x Node, mark int) *Expansion {
	names := slices.Clone(p.seen[mark:])
	p.seen = p.seen[:mark]
	return &Expansion{At(x.Pos()), x, names}
}

func isIdentifier(t scan.Token) bool {
	if t.Kind != scan.Identifier {
		return false
	}
	switch t.Text {
	case "alignas", "alignof", "and", "asm", "auto", "break", "case", "catch", "class", "const", "const_cast", "constexpr",
		"continue", "decltype", "default", "delete", "do", "dynamic_cast", "else", "enum", "explicit", "extern", "false",
		"for", "friend", "goto", "if", "inline", "mutable", "namespace", "new", "noexcept", "not", "nullptr", "operator",
		"or", "private", "protected", "public", "register", "reinterpret_cast", "return", "sizeof", "static",
		"static_assert", "static_cast", "struct", "switch", "template", "this", "thread_local", "throw", "true", "try",
		"typedef", "typeid", "typename", "union", "using", "virtual", "volatile", "while":
		return false
	}
	return !isBuiltinWord(t.Text)
}

func isBuiltinWord(word string) bool {
	switch word {
	case "void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double":
		return true
	}
	return false
}
