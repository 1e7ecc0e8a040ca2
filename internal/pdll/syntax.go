package pdll

import (
	"errors"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

var grammar = sync.OnceValue(func() *participle.Parser[topNode] {
	return participle.MustBuild[topNode](participle.Lexer(&scanner{}), participle.UseLookahead(0))
})

// declarations parses the top-level declarations of a file, one at a time.
func (s *scanner) declarations() iter.Seq[*topNode] {
	return func(yield func(*topNode) bool) {
		tokens, _ := lexer.Upgrade(s) // a scanner returns no error
		for !tokens.Peek().EOF() {
			first := tokens.Peek().Pos.Offset
			node, err := grammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
			if err != nil {
				s.syntaxError(err, first)
			}
			if !yield(node) {
				return
			}
		}
	}
}

// syntaxError reports an error in the declaration that starts at the offset first.
func (s *scanner) syntaxError(err error, first int) {
	offset, message := first, "expected top-level declaration, such as a `Pattern`"
	if unexpected, ok := errors.AsType[*participle.UnexpectedTokenError](err); ok && unexpected.Unexpected.Pos.Offset > first {
		_, expected, _ := strings.Cut(unexpected.Message(), strconv.Quote(unexpected.Unexpected.String())+" (expected ")
		offset, message = unexpected.Unexpected.Pos.Offset, messageIn(expected)
	}
	failf(s.start.At(offset), "%s", message)
}

// messageIn finds the message among the alternatives with which a piece of the
// grammar starts. participle gives that piece in EBNF.
func messageIn(ebnf string) string {
	for depth := 0; ebnf != ""; {
		if quoted, err := strconv.QuotedPrefix(ebnf); err == nil {
			if text, _ := strconv.Unquote(quoted); depth == 1 && strings.Contains(text, " ") {
				return strings.NewReplacer("‹", "`", "›", "`").Replace(text)
			}
			ebnf = ebnf[len(quoted):]
			continue
		}
		switch ebnf[0] {
		case '(':
			depth++
		case ')':
			depth--
		}
		ebnf = ebnf[1:]
	}
	return "unexpected token"
}

// present reports whether an optional token of the grammar was there.
func present(t lexer.Token) bool { return t.Value != "" }

// String returns the name, which is "" for any op. n may be nil.
func (n *opNameNode) String() string {
	if n == nil || n.Dialect == "" {
		return ""
	}
	return n.Dialect + "." + n.Rest
}
