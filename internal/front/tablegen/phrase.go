package tablegen

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
)

var phraseGrammar = grammar.Lazy[phraseNode](func() grammar.Symbols {
	return grammar.Symbols{
		"Ident":   lexer.TokenType(tokenIdent),
		"Literal": lexer.TokenType(tokenLiteral),
		"Var":     lexer.TokenType(tokenVar),
		"Bang":    lexer.TokenType(tokenBang),
		"Block":   lexer.TokenType(tokenBlock),
	}
})

// Shapes are the syntax trees of the phrases that have been met.
type Shapes struct{ trees map[string]*phraseNode }

// NewShapes returns an empty set.
func NewShapes() Shapes { return Shapes{map[string]*phraseNode{}} }

// readPhrase parses the next phrase. The grammar is slow for each token, so it
// sees each shape of phrase only once. what names the phrase in an error.
func (l *Loader) readPhrase(what string) *phraseNode {
	if l.index != nil {
		defer l.index.dagNames()
	}
	l.scanPhrase()
	l.current = l.phrase[0].at
	l.spend(len(l.phrase))

	l.shape = l.shape[:0]
	for i := range l.phrase {
		t := &l.phrase[i]
		l.shape = append(l.shape, byte(t.kind))
		if t.kind == tokenFixed {
			l.shape = append(l.shape, t.text...)
		}
	}
	if tree := l.shapes[string(l.shape)]; tree != nil {
		return tree
	}
	l.spend(parseSteps * len(l.phrase))
	tokens, _ := lexer.Upgrade(&shapeLexer{phrase: l.phrase}) // a shapeLexer does not fail
	tree, err := phraseGrammar().ParseFromLexer(tokens)
	if err != nil {
		l.syntaxError(err, what)
	}
	l.shapes[string(l.shape)] = tree
	return tree
}

// scanPhrase collects tokens up to the first that can end a phrase.
func (l *Loader) scanPhrase() {
	first := l.in.token
	hasBlock := first.is("def") || first.is("class") || first.is("multiclass") || first.is("defset")
	var depth nestingCounter
	l.phrase = l.phrase[:0]
	for {
		t := l.in.token
		l.in.advance()
		if t.isString() && l.in.token.isString() {
			l.joinStrings(&t)
		}
		if hasBlock && depth.brackets() == 0 && t.is("{") {
			t.kind = tokenBlock
		}
		if l.phrase = append(l.phrase, t); len(l.phrase) > maxStatementTokens {
			first.at.failf("the statement is longer than the limit of %d tokens", maxStatementTokens)
		}
		if t.kind == tokenEOF || t.kind == tokenBlock || t.is(";") || t.is("in") || t.is("then") {
			return
		}
		if t.kind == tokenFixed && !depth.count(&t) {
			return
		}
	}
}

// joinStrings reads the string literals that follow t, which continue it.
func (l *Loader) joinStrings(t *token) {
	var b strings.Builder
	b.WriteString(t.value.(String).Text)
	for ; l.in.token.isString(); l.in.advance() {
		b.WriteString(l.in.token.value.(String).Text)
		t.at = t.at.through(l.in.token.at)
	}
	t.value = String{Text: b.String()}
}

// A nestingCounter bounds how deep the grammar will recurse: once for each
// bracket, and once for each paste in a chain.
type nestingCounter struct {
	depth int
	outer []int // the depth just inside each open bracket
}

func (n *nestingCounter) brackets() int { return len(n.outer) }

// count reports false for a closing bracket that has no partner.
func (n *nestingCounter) count(t *token) bool {
	last := len(n.outer) - 1
	switch t.text[0] {
	case '(', '[', '{', '<':
		n.depth++
		n.outer = append(n.outer, n.depth)
	case '#':
		n.depth++
	case ',':
		if last >= 0 {
			n.depth = n.outer[last]
		}
	case ')', ']', '}', '>':
		if last < 0 {
			return false
		}
		n.depth, n.outer = n.outer[last]-1, n.outer[:last]
	}
	if n.depth > maxNesting {
		tooDeep(t.at)
	}
	return true
}

// token returns the token of the current phrase that t stands for.
func (l *Loader) token(t lexer.Token) *token { return &l.phrase[t.Pos.Offset] }

// first returns the first token of a value.
func (l *Loader) first(n *valueNode) *token { return l.token(n.Tokens[0]) }

// placeOf returns the place of a value, with its suffixes.
func (l *Loader) placeOf(n *valueNode) place {
	return l.first(n).at.through(l.token(n.Tokens[len(n.Tokens)-1]).at)
}

// present reports whether an optional token of the grammar was there.
func present(t lexer.Token) bool { return t.Type != 0 }

func (l *Loader) syntaxError(err error, what string) {
	mismatch, ok := grammar.Explain(err)
	if !ok {
		l.current.failf("expected %s", what)
	}
	index := min(mismatch.Offset, len(l.phrase)-1)
	t := &l.phrase[index]
	if index == 0 {
		t.at.failf("expected %s, found %s", what, t)
	}
	if want := describeExpected(mismatch); want != "" {
		t.at.failf("expected %s, found %s", want, t)
	}
	t.at.failf("did not expect %s here", t)
}

// describeExpected puts into words what the grammar wanted, or returns "".
func describeExpected(m grammar.Mismatch) string {
	if m.Literal != "" {
		return "'" + m.Literal + "'"
	}
	switch m.Name {
	case "<ident>":
		return "an identifier"
	case "<var>":
		return "a variable name such as $x"
	case "<literal>":
		return "an integer"
	case "<block>":
		return "'{'"
	case "NameNode", "ClassNode":
		return "a class name"
	case "LetItemNode":
		return "a field name"
	case "TypeNode", "DeclarationNode":
		return "a type"
	case "ValueNode", "ArgumentNode", "RangeNode", "SliceNode", "DagArgNode":
		return "a value"
	case "DagNode":
		return "a dag operator"
	}
	return m.Message
}

// A shapeLexer shows participle a phrase without the text of its names and
// literals.
type shapeLexer struct {
	phrase []token
	next   int
}

func (s *shapeLexer) Next() (lexer.Token, error) {
	shown := lexer.Token{Type: lexer.EOF, Pos: lexer.Position{Offset: s.next}}
	if s.next < len(s.phrase) && s.phrase[s.next].kind != tokenEOF {
		t := &s.phrase[s.next]
		shown.Type = lexer.TokenType(t.kind)
		if t.kind == tokenFixed {
			shown.Value = t.text
		}
		s.next++
	}
	return shown, nil
}
