package parser

import "strings"

// Bounds on each cache. A full one is emptied.
const (
	maxCached     = 1 << 14 // entries
	maxCachedText = 1024    // bytes
)

// A cache maps a text or a shape to what was made of it.
type cache[V any] map[string]V

func (c *cache[V]) put(key string, value V) {
	if *c == nil {
		*c = cache[V]{}
	} else if len(*c) >= maxCached {
		clear(*c)
	}
	(*c)[key] = value
}

// read returns the value that comes next, and does not even lex it if its text is known.
// A wrong guess at that text only misses the cache. But a hit skips just the guess, so the
// caller must know that the value cannot go on, as #a.b does in "#a.b : i8".
func (c *cache[V]) read(p *reader, guess string, read func() V) V {
	end := int(p.tok.start) + len(guess)
	if known, ok := (*c)[guess]; ok {
		p.seek(end)
		return known
	}
	fileFacts := p.fileFacts
	value := read()
	if p.consumed == end && p.fileFacts == fileFacts && len(guess) <= maxCachedText {
		c.put(guess, value)
	}
	return value
}

// window returns the text from the next token on, as far as a guess need look.
func (p *reader) window() string {
	return p.text[p.tok.start:min(len(p.text), int(p.tok.start)+maxCachedText+1)]
}

// guessSignature guesses that a function type ends its line, but for a location.
func (p *reader) guessSignature() string {
	line, _, _ := strings.Cut(p.window(), "\n")
	if strings.HasSuffix(line, ")") {
		line, _, _ = strings.Cut(line, " loc(")
	}
	return line
}

// guessDictionary guesses that a dictionary holds no other.
func (p *reader) guessDictionary() string {
	text := p.window()
	return text[:strings.IndexByte(text, '}')+1]
}

// guessNamed guesses at a name, with the <...> that it may have.
func (p *reader) guessNamed() string {
	if !p.has(int(p.tok.end), "<") {
		return p.Peek()
	}
	const deepest = 8 // or each level of a nest would scan all those below it
	text := p.window()
	for i, depth := int(p.tok.end-p.tok.start), 0; i < len(text) && depth <= deepest; i++ {
		if text[i] == '<' {
			depth++
		} else if text[i] == '>' && text[i-1] != '-' {
			if depth--; depth == 0 {
				return text[:i+1]
			}
		}
	}
	return ""
}
