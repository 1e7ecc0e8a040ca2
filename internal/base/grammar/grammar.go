// Package grammar is how our parsers use participle: over a hand-written lexer,
// with no lookahead, built on first use, and with errors in their own words.
//
// A literal with a space in it matches no token. As the last alternative of a
// group, it is the message for when the others fail:
//
//	('>' | "expected '>' in tuple type")
package grammar

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Symbols names the kinds of tokens that a grammar mentions.
type Symbols = map[string]lexer.TokenType

// Lazy returns the parser of the left-factored grammar T, which is built when
// first asked for. Its tokens come through ParseFromLexer.
func Lazy[T any](symbols func() Symbols) func() *participle.Parser[T] {
	return sync.OnceValue(func() *participle.Parser[T] {
		names := symbols()
		names["EOF"] = lexer.EOF
		// More lookahead would misplace errors, and cost double with each level of nesting.
		return participle.MustBuild[T](participle.Lexer(definition(names)), participle.UseLookahead(0))
	})
}

type definition Symbols

func (d definition) Symbols() Symbols { return d }

func (definition) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

// A Mismatch says where a parse failed, and what was wanted there. At most one
// of Message, Literal and Name is set.
type Mismatch struct {
	Offset  int    // from the position of the token that did not fit
	Message string // of a group
	Literal string // such as ">"
	Name    string // of a production, or a kind of token such as "<ident>"
}

// Explain takes apart an error of participle's. ok is false if it is not about a token.
func Explain(err error) (m Mismatch, ok bool) {
	unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err)
	if !ok {
		return m, false
	}
	m.Offset = unexpected.Position().Offset

	// participle tells only by quoting, in EBNF, the rest of the production that failed.
	_, rest, _ := strings.Cut(unexpected.Message(), strconv.Quote(unexpected.Unexpected.String())+" (expected ")
	for depth := 0; rest != ""; {
		term, err := strconv.QuotedPrefix(rest)
		literal, _ := strconv.Unquote(term)
		switch {
		case err == nil && depth == 0:
			m.Literal = literal
		case err == nil && strings.Contains(literal, " "):
			m.Message = literal // the group's own comes after those of the groups in it
		case err == nil:
		case rest[0] == '(':
			depth++
		case rest[0] == ')':
			depth--
		case depth == 0:
			m.Name = rest[:strings.IndexAny(rest, " )")]
		}
		if rest = rest[max(1, len(term)):]; depth <= 0 {
			break
		}
	}
	return m, true
}
