package parser

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/number"
)

// A phrase is a run of tokens that one production of the grammar covers. It is
// read in three steps, of which most phrases need only the first:
//
//  1. Gather its tokens, by their brackets alone, and look their text up.
//  2. Look up their shape, which is their kinds, and lower the tree found.
//  3. Have participle make the tree of that shape.
//
// Gathering may take too many tokens, never too few; the grammar has the last word.

// Bounds on the caches of each production. A full cache is emptied.
const (
	maxCached       = 1 << 14 // entries
	maxCachedTokens = 512     // in a shape
	maxCachedText   = 1024    // bytes
)

// maxPhraseTokens bounds the memory that participle takes, which is about a kilobyte for each.
const maxPhraseTokens = 1_000_000

// A production caches trees of type T by shape, and values of type V by text.
type production[T, V any] struct {
	byShape map[string]parsed[T]
	byText  map[string]lowered[V]
	recent  [16]parsed[T] // by the length of the shape, which spares most phrases the hashing
}

type lowered[V any] struct {
	value V
	size  int // in bytes: the text may go on past the phrase
}

// A phrase is a slice of the parser's stack of tokens: the body of a dialect's
// type may hold phrases of its own.
type phrase []token

// size returns the bytes from the start of the first token to the end of the last.
func (tokens phrase) size() int { return int(tokens[len(tokens)-1].end - tokens[0].start) }

// tree returns the tree of a phrase. wanted is the message for when it does not even start.
func (c *production[T, V]) tree(p *reader, tokens phrase, wanted string) parsed[T] {
	p.shape = p.shape[:0]
	for _, t := range tokens {
		if t.kind == compoundType { // where it stands, the grammar takes any type
			t.kind = scalarType
		}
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
	result, problem := sharedShape[T](p.options.Shapes, p.shape)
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
		remember(&c.byShape, result.shape, result)
	}
	return result
}

// read consumes the phrase that was gathered, and returns its value. If
// byText, the value depends on nothing but the text.
func (c *production[T, V]) read(p *reader, tokens phrase, wanted string, byText bool, lower func(lowering, *T) V) V {
	var text string
	if len(tokens) > 0 {
		text = p.text[tokens[0].start:tokens[len(tokens)-1].end]
	}
	byText = byText && len(text) <= maxCachedText
	result, ok := lowered[V]{}, false
	if byText {
		result, ok = c.byText[text]
	}
	if !ok {
		parsed, fileFacts := c.tree(p, tokens, wanted), p.fileFacts
		result = lowered[V]{lower(lowering{p, tokens}, parsed.tree), tokens[:parsed.length].size()}
		if byText && p.fileFacts == fileFacts {
			remember(&c.byText, text, result)
		}
	}
	p.finish(tokens, result.size)
	return result.value
}

func remember[V any](cache *map[string]V, key string, value V) {
	if *cache == nil {
		*cache = map[string]V{}
	} else if len(*cache) >= maxCached {
		clear(*cache)
	}
	(*cache)[key] = value
}

// finish drops a phrase, and gives back what lies beyond its size in bytes.
func (p *reader) finish(tokens phrase, size int) {
	if size < tokens.size() {
		p.seek(int(tokens[0].start) + size)
	}
	p.stack = p.stack[:len(p.stack)-len(tokens)]
}

// keywords are the words that the grammar names. Up to "dense", a < after them opens a bracket.
var keywords = [...]string{
	"tensor", "memref", "vector", "complex", "tuple", "affine_map", "affine_set", "strided", "fused",
	"dense_resource", "array", "sparse", "dense",
	"loc", "distinct", "true", "false", "unit", "offset", "unknown", "callsite", "at", "to", "mod", "floordiv", "ceildiv", "symbol",
}

// The kinds of the keywords that gathering heeds, in the order of keywords.
const (
	kwTensor = firstKeyword + iota
	kwMemRef
	kwVector
	kwComplex
	kwTuple
	kwAffineMap
	_
	_
	_
	_
	kwArray
	kwSparse
	kwDense
	kwLoc
	kwDistinct
)

// classify returns the kind that a word has in a phrase.
func classify(text string) kind {
	if _, _, ok := integerTypeName(text); ok || text == "index" || text == "none" {
		return scalarType
	}
	if len(text) == 1 {
		return word
	}
	if c := text[0]; c == 'f' || c == 'b' || c == 't' {
		if _, ok := number.LookupFormat(text); ok {
			return scalarType
		}
	}
	if i := slices.Index(keywords[:], text); i >= 0 {
		return firstKeyword + kind(i)
	}
	return word
}

// take moves the next token onto the stack, with the kind that it has in a phrase.
func (p *reader) take() kind {
	t := p.tok
	switch t.kind {
	case word:
		t.kind = classify(p.spelling(t))
	case hashName, bangName:
		defined := dialectAttr + t.kind - hashName
		if p.has(int(t.end), "<") {
			t = p.withBody(defined, t)
		} else if strings.Contains(p.spelling(t), ".") {
			t.kind = defined
		}
	}
	p.stack = append(p.stack, t)
	return t.kind
}

// gather takes the tokens of a type or attribute. If typed, ": type" may follow it.
func (p *reader) gather(typed bool) phrase {
	base := len(p.stack)
	for signature := p.tok.kind == '('; p.gatherAtom(signature); {
		last := p.stack[len(p.stack)-1].kind
		switch next := p.tok.kind; {
		case last == '-' || last == arrow || last == ':':
		case next == '<' && takesAngles(last) && (last != ']' || p.stack[base].kind == kwDistinct):
		case next == '(' && last == kwLoc, next == '[' && last == kwDistinct, next == arrow && last == ')':
		case next == ':' && last == symbolName && p.has(p.skipBlanks(p.offset), ":"):
		case next == ':' && (last == dialectAttr || typed && (last == '>' || integer <= last && last <= quoted)):
			typed = false
		default:
			return p.stack[base:]
		}
	}
	return p.stack[base:]
}

func takesAngles(k kind) bool { return firstKeyword <= k && k <= kwDense || k == ']' }

// gatherAtom takes one token, or all from an opening bracket to its match. It
// returns false if it meets a token that cannot be in a phrase.
//
// In a signature, each compound type becomes one token and is read as a phrase
// of its own, or else few signatures would have the same shape.
func (p *reader) gatherAtom(signature bool) bool {
	open := p.brackets[:0] // the index of each bracket that is open
	for inSizes, negations := false, 0; ; {
		if k := p.tok.kind; k <= invalid || k == valueName || k == blockName {
			return false
		}
		at, k := len(p.stack), p.take()
		before := func(i int) kind { // the kind of the token before that at i
			if i == 0 {
				return eof
			}
			return p.stack[i-1].kind
		}
		top := eof
		if len(open) > 0 {
			top = p.stack[open[len(open)-1]].kind
		}

		startsElements := false
		switch k {
		case invalid:
			p.tok = p.stack[at]
			return false
		case '(', '[', '{':
			open = append(open, at)
		case '<':
			if keyword := before(at); takesAngles(keyword) {
				open = append(open, at)
				inSizes = keyword <= kwVector && keyword != ']'
				startsElements = keyword == kwDense || keyword == kwSparse
			}
		case ':':
			startsElements = top == '<' && before(open[len(open)-1]) == kwArray
		case '>', ')', ']', '}':
			if top != eof && closer(top) == byte(k) {
				keyword := open[len(open)-1] - 1
				open = open[:len(open)-1]
				if signature && k == '>' && len(open) <= 1 && kwTensor <= p.stack[keyword].kind && p.stack[keyword].kind <= kwTuple {
					p.stack = append(p.stack[:keyword], token{compoundType, p.stack[keyword].start, p.stack[at].end})
				}
			} else if k != '>' { // which an affine constraint may hold
				p.next()
				return false
			}
		}
		if negations++; k != '-' && k != '(' {
			negations = 0
		}
		if p.depth+max(len(open), negations) > maxDepth {
			p.tooDeep(p.tok)
		}
		p.checkLength()

		inSizes = inSizes && (k == '<' || k == 'x' || k == integer || k == '?' || k == '*' || k == '[' || k == ']')
		switch {
		case startsElements:
			p.tok = p.lexElements()
		case inSizes:
			p.tok = p.lexSize()
		default:
			p.next()
		}
		if len(open) == 0 {
			p.brackets = open
			return true
		}
	}
}

func (p *reader) checkLength() {
	if len(p.stack) > maxPhraseTokens {
		p.failf(p.stack[0], "this is longer than the limit of %d tokens; only dense<...> and array<...> may be of any length", maxPhraseTokens)
	}
}

// gatherSum takes the tokens of an affine expression over values.
func (p *reader) gatherSum() phrase {
	base := len(p.stack)
	for open, negations := 0, 0; ; p.next() {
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
		p.take()
		p.checkLength()
	}
}

// gatherHead takes the tokens of an op up to its name, and of a generic op, up to its properties.
func (p *reader) gatherHead() phrase {
	base := len(p.stack)
	// A caller with fewer than four kinds repeats one.
	takeWhile := func(a, b, c, d kind) {
		for k := p.tok.kind; k == a || k == b || k == c || k == d; k = p.tok.kind {
			p.stack = append(p.stack, p.tok)
			p.next()
		}
	}
	take := func(k kind) bool {
		if p.tok.kind != k {
			return false
		}
		p.stack = append(p.stack, p.tok)
		p.next()
		return true
	}
	takeWhile(valueName, ',', ':', integer)
	take('=')
	if !take(word) && take(quoted) && take('(') {
		takeWhile(valueName, ',', hashName, hashName)
		if take(')') && take('[') {
			takeWhile(blockName, ',', ',', ',')
			take(']')
		}
	}
	return p.stack[base:]
}
