package parser

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
)

// Building a grammar takes a good part of a small run, so each is built when a phrase first needs it.
var (
	locGrammar    = grammar.Lazy[locSyntax](tokenKinds)
	affineGrammar = grammar.Lazy[affineSyntax](tokenKinds)
	sumGrammar    = grammar.Lazy[sumSyntax](tokenKinds)
)

func tokenKinds() grammar.Symbols {
	symbols := grammar.Symbols{}
	for name, k := range map[string]kind{
		"Word": word, "Integer": integer, "String": quoted, "Value": valueName, "Hash": hashName,
		"DialectAttr": dialectAttr, "Metadata": fusedMetadata,
	} {
		symbols[name] = lexer.TokenType(k)
	}
	return symbols
}

// A shapeLexer hands participle the shape of a phrase: its kinds of tokens, with no literals.
type shapeLexer struct {
	shape []byte
	next  int
}

func (l *shapeLexer) Next() (lexer.Token, error) {
	t := lexer.Token{Type: lexer.EOF, Pos: lexer.Position{Offset: l.next}}
	if l.next == len(l.shape) {
		return t, nil
	}
	k := kind(l.shape[l.next])
	l.next++
	switch t.Type = lexer.TokenType(k); {
	case k >= firstKeyword:
		t.Type, t.Value = lexer.TokenType(word), keywords[k-firstKeyword]
	case k == arrow:
		t.Value = "->"
	case k > ' ':
		t.Value = string(rune(k))
	}
	return t, nil
}

// A parsed is what the grammar made of a shape.
type parsed[T any] struct {
	shape  string
	tree   *T
	length int // in tokens: the shape may go on past the phrase
}

// A syntaxError is a message about the token at an index.
type syntaxError struct {
	index   int
	message string // empty if not even the first token fits
}

// parseShape runs participle.
func parseShape[T any](parser *participle.Parser[T], shape []byte) (parsed[T], *syntaxError) {
	tokens, _ := lexer.Upgrade(&shapeLexer{shape: shape}) // a shapeLexer has no errors
	tree, err := parser.ParseFromLexer(tokens, participle.AllowTrailing(true))
	if err == nil {
		return parsed[T]{string(shape), tree, tokens.Cursor()}, nil
	}
	if mismatch, ok := grammar.Explain(err); ok && tokens.Cursor() > 0 {
		return parsed[T]{}, &syntaxError{mismatch.Offset, describe(mismatch)}
	}
	return parsed[T]{}, &syntaxError{}
}

func describe(m grammar.Mismatch) string {
	switch {
	case m.Message != "":
		return m.Message
	case m.Literal != "":
		return "expected '" + m.Literal + "'"
	case m.Name == "":
		return "this cannot come here"
	}
	return missing(m.Name)
}
