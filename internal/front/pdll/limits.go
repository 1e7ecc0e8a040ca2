package pdll

import (
	"github.com/alecthomas/participle/v2/lexer"
)

// Input past these limits is refused.
const (
	// maxNesting bounds the depth of brackets and inline declarations.
	maxNesting = 10_000
	// maxIncludeDepth bounds the chain of .pdll files that include each other.
	maxIncludeDepth = 200
	// maxTokens bounds a file together with the .pdll files that it includes.
	maxTokens = 1_000_000
	// maxPatternSize bounds the expressions and statements of a pattern, once its calls are inlined.
	maxPatternSize = 100_000
	// maxTotalSize does so for all the patterns of a file.
	maxTotalSize = 1_000_000
)

// An include counts as so many tokens besides its own, so that files which hold
// little but includes and comments cannot be read without end.
const (
	tokensPerInclude = 50
	bytesPerToken    = 256
)

func spendTokens(budget *int, n int, at span) {
	if *budget -= n; *budget < 0 {
		fatalf(at, "the file and its includes are longer than the limit of %d tokens", maxTokens)
	}
}

// nesting bounds how deep the grammar will recurse: once for each bracket, and
// once for each inline declaration, since those can nest without brackets.
type nesting struct {
	depth    int
	inside   []int // the depth just inside each open bracket
	previous lexer.Token
}

func (n *nesting) count(t lexer.Token) int {
	switch t.Value {
	case "(", "[", "{", "<":
		n.depth++
		n.inside = append(n.inside, n.depth)
	case ")", "]", "}", ">":
		if len(n.inside) > 0 {
			n.depth, n.inside = n.base()-1, n.inside[:len(n.inside)-1]
		}
	case "Constraint", "Rewrite":
		if n.previous.Value == ";" || n.previous.Value == "}" {
			n.depth = n.base()
		}
		n.depth++
	case "inline_block", "clone_block":
		n.depth++
	case ",", ";":
		// The ';' after an inline native ends only that declaration.
		if n.previous.Type != tokenString {
			n.depth = n.base()
		}
	}
	n.previous = t
	return n.depth
}

func (n *nesting) base() int {
	if len(n.inside) == 0 {
		return 0
	}
	return n.inside[len(n.inside)-1]
}
