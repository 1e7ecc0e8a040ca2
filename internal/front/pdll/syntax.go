package pdll

import (
	"cmp"
	"iter"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
)

var topGrammar = grammar.Lazy[topNode](func() grammar.Symbols {
	return grammar.Symbols{
		"Ident": tokenIdent, "Keyword": tokenKeyword, "Int": tokenInt, "String": tokenString, "Directive": tokenDirective,
	}
})

// declarations parses the top-level declarations of a file, one at a time.
func (s *scanner) declarations() iter.Seq[*topNode] {
	return func(yield func(*topNode) bool) {
		tokens, _ := lexer.Upgrade(s) // a scanner returns no error
		for !tokens.Peek().EOF() {
			first := tokens.Peek().Pos.Offset
			node, err := topGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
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
	if mismatch, ok := grammar.Explain(err); ok && mismatch.Offset > first {
		offset, message = mismatch.Offset, strings.NewReplacer("‹", "`", "›", "`").Replace(cmp.Or(mismatch.Message, "this cannot come here"))
	}
	failf(s.start.At(offset), "%s%s", message, syntaxHint(s.text, first, offset))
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
