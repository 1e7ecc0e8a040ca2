package pdll

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
	"github.com/pdl-opt/pdl-opt/ir"
)

var topGrammar = grammar.Lazy[topNode](func() grammar.Symbols {
	return grammar.Symbols{
		"Ident": tokenIdent, "Keyword": tokenKeyword, "Int": tokenInt, "String": tokenString, "Directive": tokenDirective,
		"Label": tokenLabel,
	}
})

// A parsed is a top-level declaration, or else the tokens that a syntax error makes the parser skip.
type parsed struct {
	node   *topNode // nil after a syntax error
	tokens []lexer.Token

	err            error
	mismatch, next int  // the offsets of the token that did not fit, and of the first after those skipped
	stray          bool // the error is that no declaration starts here
}

// declarations parses the top-level declarations of a file, one at a time.
func (s *scanner) declarations() iter.Seq[parsed] {
	return func(yield func(parsed) bool) {
		tokens, _ := lexer.Upgrade(s) // a scanner returns no error
		for !tokens.Peek().EOF() && yield(s.declaration(tokens)) {
		}
	}
}

func (s *scanner) declaration(tokens *lexer.PeekingLexer) parsed {
	start := tokens.MakeCheckpoint()
	node, err := topGrammar().ParseFromLexer(tokens, participle.AllowTrailing(true))
	if err == nil && (node.Include == nil || present(node.Include.Path)) {
		return parsed{node: node, tokens: tokens.Range(start.RawCursor(), tokens.RawCursor())}
	}

	tokens.LoadCheckpoint(start)
	mismatch, _ := grammar.Explain(err)
	s.synchronize(tokens, mismatch.Offset)
	p := parsed{tokens: tokens.Range(start.RawCursor(), tokens.RawCursor()), mismatch: mismatch.Offset, next: tokens.Peek().Pos.Offset}
	first := p.tokens[0]
	switch invalid := slices.IndexFunc(p.tokens, func(t lexer.Token) bool { return t.Type == tokenInvalid }); {
	case invalid >= 0:
		p.err = s.lexicalError(p.tokens[invalid])
	case first.Value == includeDirective:
		p.err = s.at(first).Errorf("expected string file name after `include` directive")
	case first.Type == tokenDirective:
		p.err = unknownDirective(s.at(first), first.Value)
	case mismatch.Offset <= first.Pos.Offset:
		p.stray = true
		p.err = s.at(first).Errorf("expected top-level declaration, such as a `Pattern`%s", declarationHint(s.text[first.Pos.Offset:]))
	default:
		found := *tokens.Peek()
		if i := slices.IndexFunc(p.tokens, func(t lexer.Token) bool { return t.Pos.Offset == mismatch.Offset }); i >= 0 {
			found = p.tokens[i]
		}
		message := strings.NewReplacer("‹", "`", "›", "`").Replace(cmp.Or(mismatch.Message, "this cannot come here"))
		p.err = s.at(found).Errorf("%s%s", message, syntaxHint(s.text, first.Pos.Offset, mismatch.Offset))
	}
	return p
}

func unknownDirective(at span, directive string) *ir.Diagnostic {
	return at.Errorf("unknown directive `%s`", directive)
}

// synchronize skips a declaration that has a syntax error at an offset. Its brackets may not
// pair up, so indentation counts too. In doubt it skips on, rather than stop within a body.
func (s *scanner) synchronize(tokens *lexer.PeekingLexer, errorOffset int) {
	indent := s.at(*tokens.Peek()).Position().Column
	isOutdented := func(t *lexer.Token) bool { return s.at(*t).Position().Column <= indent }
	for braces := 0; ; {
		previous, next := tokens.Next(), tokens.Peek()
		if previous.Value == "{" {
			braces++
		} else if previous.Value == "}" {
			braces--
		}
		switch {
		case next.EOF():
			return
		case next.Pos.Offset < errorOffset:
		case next.Value == "Pattern" || next.Value == includeDirective:
			if previous.Value == ";" || previous.Value == "}" || isOutdented(next) {
				return
			}
		case isCallableKeyword(next.Value): // which may also be inline
			if braces <= 0 && isOutdented(next) {
				return
			}
		}
	}
}

func isCallableKeyword(word string) bool { return word == "Constraint" || word == "Rewrite" }

// present reports whether an optional token of the grammar was there.
func present(t lexer.Token) bool { return t.Value != "" }

// String returns the name, which is "" for any op. n may be nil.
func (n *opNameNode) String() string {
	if n == nil || n.Dialect == "" {
		return ""
	}
	return n.Dialect + "." + n.Rest
}

// head returns the keyword of a pattern, and its name if it has one.
func (n *patternNode) head() []lexer.Token {
	if present(n.Name) {
		return n.Tokens[:2]
	}
	return n.Tokens[:1]
}

// primaryTokens returns those before the suffixes.
func (n *exprNode) primaryTokens() []lexer.Token {
	end := len(n.Tokens)
	for _, suffix := range n.Suffixes {
		end -= len(suffix.Tokens)
	}
	return n.Tokens[:end]
}
