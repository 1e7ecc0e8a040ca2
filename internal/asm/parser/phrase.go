package parser

import (
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/ir"
)

// A phrase is a run of tokens that one production of the grammar covers. It is
// read in three steps, of which most phrases skip the second:
//
//  1. Gather its tokens, by their brackets alone.
//  2. Have participle make the tree of their shape, which is their kinds.
//  3. Lower that tree, with the literals of these tokens.
//
// Gathering may take too many tokens, never too few; the grammar has the last word.
// The tokens lie on the parser's stack, since a location may hold phrases of its own.
type phrase []token

// Bounds on the memory that participle takes, which is about a kilobyte for each token.
const (
	maxPhraseTokens = 1_000_000
	maxCachedTokens = 512 // in a shape whose tree is kept
)

// size returns the bytes from the start of the first token to the end of the last.
func (tokens phrase) size() int { return int(tokens[len(tokens)-1].end - tokens[0].start) }

// A production caches trees of type T by shape. They are lowered to values of type V.
type production[T, V any] struct {
	grammar func() *participle.Parser[T]
	byShape cache[parsed[T]]
	recent  [16]parsed[T] // by the length of the shape, which spares most phrases the hashing
}

// tree returns the tree of a phrase. wanted is the message for when it does not even start.
func (c *production[T, V]) tree(p *reader, tokens phrase, wanted string) parsed[T] {
	p.shape = p.shape[:0]
	for _, t := range tokens {
		p.shape = append(p.shape, byte(t.kind))
	}
	recent := &c.recent[len(p.shape)%len(c.recent)]
	if recent.tree != nil && recent.shape == string(p.shape) {
		return *recent
	}
	result, ok := c.byShape[string(p.shape)]
	if ok {
		*recent = result
		return result
	}
	result, problem := parseShape(c.grammar(), p.shape)
	if problem != nil {
		if problem.index < len(tokens) {
			p.tok = tokens[problem.index]
		}
		if problem.message != "" {
			wanted = problem.message
		}
		p.unexpected("%s", wanted)
	}
	if len(tokens) <= maxCachedTokens {
		c.byShape.put(result.shape, result)
	}
	return result
}

// read consumes the phrase that was gathered, and returns its value.
func (c *production[T, V]) read(p *reader, tokens phrase, wanted string, lower func(lowering, *T) V) V {
	parsed := c.tree(p, tokens, wanted)
	value := lower(lowering{p, tokens}, parsed.tree)
	p.finish(tokens, tokens[:parsed.length].size())
	return value
}

// finish drops a phrase, and gives back what lies beyond its size in bytes.
func (p *reader) finish(tokens phrase, size int) {
	if size < tokens.size() {
		p.seek(int(tokens[0].start) + size)
	}
	p.stack = p.stack[:len(p.stack)-len(tokens)]
}

// A lowering turns the tree of a shape into a value, with the literals of one phrase.
type lowering struct {
	*reader
	tokens phrase
}

func (l lowering) token(t *lexer.Token) token     { return l.tokens[t.Pos.Offset] }
func (l lowering) literal(t *lexer.Token) string  { return l.spelling(l.token(t)) }
func (l lowering) first(pos lexer.Position) token { return l.tokens[pos.Offset] }

// bounded returns the value of an integer that may be at most limit.
func (l lowering) bounded(t *lexer.Token, limit uint64, message string) uint64 {
	n, ok := parseUint(l.literal(t))
	if !ok || n > limit {
		l.failf(l.token(t), "%s", message)
	}
	return n
}

// keywords are the words that the grammar names.
var keywords = [...]string{"affine_map", "fused", "loc", "affine_set", "unknown", "callsite", "at", "to", "mod", "floordiv", "ceildiv", "symbol"}

// The kinds of the first keywords.
const (
	kwAffineMap = firstKeyword + iota
	kwFused
	kwLoc
)

// take moves the next token onto the stack, with the kind that it has in a phrase.
func (p *reader) take() kind {
	if len(p.stack) >= maxPhraseTokens {
		p.failf(p.stack[0], "this is longer than the limit of %d tokens", maxPhraseTokens)
	}
	t := p.tok
	if t.kind == hashName {
		t = p.entityName()
	} else if p.next(); t.kind == word {
		if i := slices.Index(keywords[:], p.spelling(t)); i >= 0 {
			t.kind = firstKeyword + kind(i)
		}
	}
	p.stack = append(p.stack, t)
	return t.kind
}

// gather takes the tokens of a keyword with its (...) or <...>.
func (p *reader) gather() phrase {
	base := len(p.stack)
	switch keyword := p.take(); p.tok.kind {
	case '(':
		p.gatherAtom(keyword == kwLoc)
	case '<':
		for p.take(); p.tok.kind != '>' && p.gatherAtom(false); {
		}
		if p.tok.kind == '>' {
			p.take()
		}
	}
	return p.stack[base:]
}

// gatherAtom takes one token, or all from a ( or [ to its match. It returns false
// if it meets a token that cannot be in a phrase. Only in a location does fused< open metadata.
func (p *reader) gatherAtom(inLocation bool) bool {
	for open, negations := 0, 0; ; {
		switch p.tok.kind {
		case eof, invalid, valueName, blockName, '{', '}':
			return false
		case '(', '[':
			open++
		case ')', ']':
			if open--; open < 0 {
				return false
			}
		case '-':
			negations++
		default:
			negations = 0
		}
		if p.depth+max(open, negations) > maxDepth {
			p.tooDeep(p.tok)
		}
		if p.take() == kwFused && inLocation && p.tok.kind == '<' {
			p.gatherMetadata(open)
		}
		if open == 0 {
			return true
		}
	}
}

// gatherMetadata reads the attribute in fused<...>, within some brackets. To the grammar it is one token.
func (p *reader) gatherMetadata(open int) {
	p.take()
	p.depth += open
	start := p.tok.start
	value := p.Attribute(nil)
	p.depth -= open
	if p.gathered == nil {
		p.gathered = map[int32]ir.Attribute{}
	}
	p.gathered[start], p.stack = value, append(p.stack, token{fusedMetadata, start, int32(p.consumed)})
}

// takeMetadata returns the attribute that gatherMetadata made a token of.
func (p *reader) takeMetadata(t token) ir.Attribute {
	defer delete(p.gathered, t.start)
	return p.gathered[t.start]
}

// gatherSum takes the tokens of an affine expression over values.
func (p *reader) gatherSum() phrase {
	base := len(p.stack)
	for open, negations := 0, 0; ; p.take() {
		switch k := p.tok.kind; {
		case k == '(':
			open++
		case k == '-':
			negations++
		case k == ')' && open > 0:
			open--
		case k == valueName || k == hashName || k == integer || k == word || k == '+' || k == '*':
			negations = 0
		default:
			return p.stack[base:]
		}
		if p.depth+max(open, negations) > maxDepth {
			p.tooDeep(p.tok)
		}
	}
}
