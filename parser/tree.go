package parser

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Building a grammar takes a good part of a small run, so each is built when a
// phrase first needs it.
var (
	parseHead     = lazyGrammar[headSyntax]()
	parseType     = lazyGrammar[typeSyntax]()
	parseAttr     = lazyGrammar[attrSyntax]()
	parseCompound = lazyGrammar[compoundSyntax]("tensor", "memref", "vector", "complex", "tuple")
	parseRare     = lazyGrammar[rareSyntax]("dense", "sparse", "dense_resource", "array", "strided", "distinct")
	parseLoc      = lazyGrammar[locSyntax]("loc")
	parseAffine   = lazyGrammar[affineSyntax]("affine_map", "affine_set")
)

// buildAhead builds, on another core, the grammars that nearly every input comes to need.
var buildAhead = sync.OnceFunc(func() {
	go parseShape[attrSyntax]([]byte{byte(kwTensor), '<', byte(scalarType), '>'})
})

// lazyGrammar returns the parser of a production. If all its phrases start with
// one of some keywords, nothing else makes it build its grammar.
func lazyGrammar[T any](first ...string) func(*lexer.PeekingLexer) (*T, error) {
	grammar := sync.OnceValue(func() *participle.Parser[T] {
		// More lookahead would misplace errors, and cost double with each level of nesting.
		return participle.MustBuild[T](participle.Lexer(tokenKinds{}), participle.UseLookahead(0))
	})
	return func(tokens *lexer.PeekingLexer) (*T, error) {
		if len(first) > 0 && !slices.Contains(first, tokens.Peek().Value) {
			return nil, participle.NextMatch
		}
		start := tokens.Cursor()
		tree, err := grammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
		if err != nil && tokens.Cursor() == start {
			return nil, participle.NextMatch
		}
		return tree, err
	}
}

// An onDemand is a production with a grammar of its own.
type onDemand[T any] struct{ tree *T }

// Parse implements participle.Parseable.
func (d *onDemand[T]) Parse(tokens *lexer.PeekingLexer) (err error) {
	switch tree := any(&d.tree).(type) {
	case **headSyntax:
		*tree, err = parseHead(tokens)
	case **typeSyntax:
		*tree, err = parseType(tokens)
	case **attrSyntax:
		*tree, err = parseAttr(tokens)
	case **compoundSyntax:
		*tree, err = parseCompound(tokens)
	case **rareSyntax:
		*tree, err = parseRare(tokens)
	case **locSyntax:
		*tree, err = parseLoc(tokens)
	case **affineSyntax:
		*tree, err = parseAffine(tokens)
	}
	return err
}

// tokenKinds tells participle the names of the kinds of tokens. It never lexes.
type tokenKinds struct{}

func (tokenKinds) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

func (tokenKinds) Symbols() map[string]lexer.TokenType { return tokenNames() }

var tokenNames = sync.OnceValue(func() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for name, k := range map[string]kind{
		"Word": word, "Scalar": scalarType, "Integer": integer, "Float": float, "String": quoted,
		"Value": valueName, "Block": blockName, "Symbol": symbolName, "Hash": hashName, "Bang": bangName,
		"DialectAttr": dialectAttr, "DialectType": dialectType, "Elements": elements,
	} {
		symbols[name] = lexer.TokenType(k)
	}
	return symbols
})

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
func parseShape[T any](shape []byte) (parsed[T], *syntaxError) {
	tokens, _ := lexer.Upgrade(&shapeLexer{shape: shape}) // a shapeLexer has no errors
	var root onDemand[T]
	err := root.Parse(tokens)
	if err == nil {
		return parsed[T]{string(shape), root.tree, tokens.Cursor()}, nil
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
	_, rest, _ := strings.Cut(message, "(expected ")
	depth, last := 0, "unexpected token"
	for _, term := range regexp.MustCompile(`"[^"]*"|[()]|[A-Za-z][\w\[\]./-]*`).FindAllString(rest, -1) {
		literal, isLiteral := strings.CutPrefix(strings.TrimSuffix(term, `"`), `"`)
		switch {
		case term == "(":
			depth++
		case term == ")":
			if depth--; depth <= 0 {
				return last
			}
		case strings.Contains(literal, " "):
			last = literal // a group's own message is its last alternative
		case depth > 0:
		case isLiteral:
			return "expected '" + literal + "'"
		case strings.HasSuffix(term, ".attrSyntax]"):
			return missing("AttrSyntax")
		default:
			return missing(term)
		}
	}
	return last
}
