package pdll

import (
	"math"
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/grammar"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// salvage checks what a declaration has before its syntax error, for the cross-reference alone:
// an editor needs the variables of the very pattern that is being typed.
func (c *checker) salvage(p parsed) {
	const mostTokens = 1000 // each is parsed many times
	sound := p.tokens
	if i := slices.IndexFunc(sound, func(t lexer.Token) bool { return t.Pos.Offset >= p.mismatch }); i >= 0 {
		sound = sound[:i]
	}
	if len(sound) == 0 || len(sound) > mostTokens || c.lacksInclude {
		return
	}
	text := c.across(sound).xref()
	node := complete(sound, text.End)
	if node == nil || node.Include != nil {
		return
	}

	warn := c.Warn
	c.Warn = func(*source.Diagnostic) {}
	attempt(new(source.ErrorList), func() {
		if node.Pattern != nil {
			c.pattern(node.Pattern)
		} else {
			c.topCallable(node.Callable)
		}
	})
	c.Warn = warn
	isMadeUp := func(at xref.Span) bool { return at.File == text.File && at.End > text.End }
	c.index.Symbols = slices.DeleteFunc(c.index.Symbols, func(s *xref.Symbol) bool { return isMadeUp(s.At) })
	c.index.Uses = slices.DeleteFunc(c.index.Uses, func(u xref.Use) bool { return isMadeUp(u.At) })
}

// complete returns the declaration that some tokens begin, with whatever the grammar takes after their end, or nil.
func complete(tokens []lexer.Token, end int) *topNode {
	const mostAdded = 24
	for range mostAdded {
		known := len(tokens)
		for _, text := range []string{")", ">", "]", "}", ";", "with", "name", ".", ":", "{", "("} {
			s := scanner{text: text}
			next := lexer.Token{Type: s.scan(), Value: text, Pos: lexer.Position{Offset: end}}
			if next.Type == tokenIdent {
				next.Type = s.classify(text)
			}
			longer := append(slices.Clip(tokens), next)
			stream, _ := lexer.Upgrade(&replay{longer})
			node, err := topGrammar().ParseFromLexer(stream, participle.AllowTrailing(true))
			if err == nil {
				return node
			}
			if mismatch, _ := grammar.Explain(err); mismatch.Offset == replayEnd {
				tokens = longer
				break
			}
		}
		if len(tokens) == known {
			break
		}
	}
	return nil
}

// A replay gives participle tokens that have been scanned, and then an end at replayEnd.
type replay struct{ tokens []lexer.Token }

const replayEnd = math.MaxInt32

func (r *replay) Next() (lexer.Token, error) {
	if len(r.tokens) == 0 {
		return lexer.EOFToken(lexer.Position{Offset: replayEnd}), nil
	}
	next := r.tokens[0]
	r.tokens = r.tokens[1:]
	return next, nil
}
