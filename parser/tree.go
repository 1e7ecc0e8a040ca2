package parser

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Building a grammar takes a good part of a small run, so each is built when a
// phrase first needs it.
var (
	headGrammar     = lazyGrammar[headSyntax]()
	tailGrammar     = lazyGrammar[tailSyntax]()
	typeGrammar     = lazyGrammar[typeSyntax]()
	compoundGrammar = lazyGrammar[compoundSyntax]()
	attrGrammar     = lazyGrammar[attrSyntax]()
	rareGrammar     = lazyGrammar[rareSyntax]()
	locGrammar      = lazyGrammar[locSyntax]()
	affineGrammar   = lazyGrammar[affineSyntax]()
)

func lazyGrammar[T any]() func() *participle.Parser[T] {
	return sync.OnceValue(func() *participle.Parser[T] {
		// More lookahead would misplace errors, and cost double with each level of nesting.
		return participle.MustBuild[T](participle.Lexer(tokenKinds{}), participle.UseLookahead(0))
	})
}

// An onDemand is a production with a grammar of its own.
type onDemand[T any] struct{ tree *T }

// Parse implements participle.Parseable.
func (d *onDemand[T]) Parse(tokens *lexer.PeekingLexer) (err error) {
	start := tokens.Cursor()
	switch tree := any(&d.tree).(type) {
	case **headSyntax:
		*tree, err = headGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **tailSyntax:
		*tree, err = tailGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **typeSyntax:
		*tree, err = typeGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **compoundSyntax:
		*tree, err = compoundGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **attrSyntax:
		*tree, err = attrGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **rareSyntax:
		*tree, err = rareGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **locSyntax:
		*tree, err = locGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	case **affineSyntax:
		*tree, err = affineGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	}
	if err != nil && tokens.Cursor() == start {
		return participle.NextMatch
	}
	return err
}

// tokenKinds tells participle the names of the kinds of tokens. It never lexes.
type tokenKinds struct{}

func (tokenKinds) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

func (tokenKinds) Symbols() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for name, k := range map[string]kind{
		"Word": word, "Scalar": scalarType, "Integer": integer, "Float": float, "String": quoted,
		"Value": valueName, "Block": blockName, "Symbol": symbolName, "Hash": hashName, "Bang": bangName,
		"DialectAttr": dialectAttr, "DialectType": dialectType, "Elements": elements,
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
	tree   *T
	length int // in tokens: the shape may go on past the phrase
}

// A syntaxError is a message about the token at an index.
type syntaxError struct {
	index   int
	message string // empty if not even the first token fits
}

// parseShape runs participle.
func parseShape[T any](shape []byte) (parsed[T], *syntaxError) {
	tokens, _ := lexer.Upgrade(&shapeLexer{shape: shape}) // a shapeLexer has no errors
	var root onDemand[T]
	err := root.Parse(tokens)
	if err == nil {
		return parsed[T]{root.tree, tokens.Cursor()}, nil
	}
	unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err)
	switch {
	case ok:
		return parsed[T]{}, &syntaxError{unexpected.Position().Offset, explain(unexpected.Message())}
	case errors.Is(err, participle.NextMatch):
		return parsed[T]{}, &syntaxError{}
	}
	return parsed[T]{}, &syntaxError{tokens.Cursor(), "this list has more than the limit of " + strconv.Itoa(participle.MaxIterations-1) + " items"}
}

// explain turns participle's message, which quotes the rest of the production
// that failed, into that of the first term of that rest.
func explain(message string) string {
	term := regexp.MustCompile(`\(expected (?:"([^"]*)"|([A-Za-z][\w\[\]./-]*)|.*?"(expected [^"]*)")`).FindStringSubmatch(message)
	switch {
	case term == nil:
		return "unexpected token"
	case term[1] != "":
		return "expected '" + term[1] + "'"
	case term[3] != "":
		return term[3]
	case regexp.MustCompile(`\.attrSyntax\]$`).MatchString(term[2]):
		return missing("AttrSyntax")
	}
	return missing(term[2])
}
