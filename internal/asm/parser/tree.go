package parser

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
)

// Building a grammar takes a good part of a small run, so each is built when a
// phrase first needs it.
var (
	parseHead      = lazyGrammar[headSyntax]()
	parseType      = lazyGrammar[typeSyntax]()
	parseAttr      = lazyGrammar[attrSyntax]()
	parseOtherAttr = lazyGrammar[otherAttrSyntax]()
	parseTensor    = lazyGrammar[tensorSyntax]("tensor")
	parseCompound  = lazyGrammar[compoundSyntax]("memref", "vector", "complex", "tuple")
	parseRare      = lazyGrammar[rareSyntax]("dense", "sparse", "dense_resource", "array", "strided", "distinct")
	parseLoc       = lazyGrammar[locSyntax]("loc")
	parseAffine    = lazyGrammar[affineSyntax]("affine_map", "affine_set")
	parseSum       = lazyGrammar[sumSyntax]()
)

// lazyGrammar returns the parser of a production. If all its phrases start with
// one of some keywords, nothing else makes it build its grammar.
func lazyGrammar[T any](first ...string) func(*lexer.PeekingLexer) (*T, error) {
	parser := grammar.Lazy[T](tokenKinds)
	return func(tokens *lexer.PeekingLexer) (*T, error) {
		if len(first) > 0 && !slices.Contains(first, tokens.Peek().Value) {
			return nil, participle.NextMatch
		}
		start := tokens.Cursor()
		tree, err := parser().ParseFromLexer(tokens, participle.AllowTrailing(true))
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
	case **otherAttrSyntax:
		*tree, err = parseOtherAttr(tokens)
	case **tensorSyntax:
		*tree, err = parseTensor(tokens)
	case **compoundSyntax:
		*tree, err = parseCompound(tokens)
	case **rareSyntax:
		*tree, err = parseRare(tokens)
	case **locSyntax:
		*tree, err = parseLoc(tokens)
	case **affineSyntax:
		*tree, err = parseAffine(tokens)
	case **sumSyntax:
		*tree, err = parseSum(tokens)
	}
	return err
}

func tokenKinds() grammar.Symbols {
	symbols := grammar.Symbols{}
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
	shape  string
	tree   *T
	length int // in tokens: the shape may go on past the phrase
}

// A syntaxError is a message about the token at an index.
type syntaxError struct {
	index   int
	message string // empty if not even the first token fits
}

// Shapes holds the first trees that parsers on several cores make, so that only one need run
// participle for each. The zero Shapes is empty.
type Shapes struct {
	trees sync.Map // from shapeOf[T] to parsed[T]
	count atomic.Int64
}

type shapeOf[T any] string

// sharedShape is parseShape with a look at shared first, which may be nil.
func sharedShape[T any](shared *Shapes, shape []byte) (parsed[T], *syntaxError) {
	if shared == nil || len(shape) > maxCachedTokens {
		return parseShape[T](shape)
	}
	if known, ok := shared.trees.Load(shapeOf[T](shape)); ok {
		return known.(parsed[T]), nil
	}
	result, problem := parseShape[T](shape)
	if problem == nil && shared.count.Add(1) <= maxCached {
		shared.trees.Store(shapeOf[T](result.shape), result)
	}
	return result, problem
}

// parseShape runs participle.
func parseShape[T any](shape []byte) (parsed[T], *syntaxError) {
	tokens, _ := lexer.Upgrade(&shapeLexer{shape: shape}) // a shapeLexer has no errors
	var root onDemand[T]
	err := root.Parse(tokens)
	if err == nil {
		return parsed[T]{string(shape), root.tree, tokens.Cursor()}, nil
	}
	switch mismatch, ok := grammar.Explain(err); {
	case ok:
		return parsed[T]{}, &syntaxError{mismatch.Offset, describe(mismatch)}
	case errors.Is(err, participle.NextMatch):
		return parsed[T]{}, &syntaxError{}
	}
	return parsed[T]{}, &syntaxError{tokens.Cursor(), "this list has more than the limit of " + strconv.Itoa(participle.MaxIterations-1) + " items"}
}

func describe(m grammar.Mismatch) string {
	switch {
	case m.Message != "":
		return m.Message
	case m.Literal != "":
		return "expected '" + m.Literal + "'"
	case m.Name == "":
		return "this cannot come here"
	case strings.HasSuffix(m.Name, ".attrSyntax]"): // an onDemand
		return missing("AttrSyntax")
	}
	return missing(m.Name)
}
