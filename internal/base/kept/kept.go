// Package kept is the model of the text that types and attributes keep unparsed.
package kept

import (
	"iter"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/friend"
)

// Text is syntax that only a dialect's C++ understands. What it names
// outside itself is held by reference, and so means the same in any file.
type Text struct {
	Body string      // the text, less the references that are written anew
	Refs []Reference // in the order of the text
}

// A Reference is an entity that kept text names.
type Reference struct {
	Entity friend.Entity
	Form   Form
	Offset int // in the body
}

// A Form says how a reference is written.
type Form uint8

// The forms of references.
const (
	AsNested   Form = iota // as any type or attribute inside another
	AsAlias                // by an alias, which is defined for the purpose
	AsItself               // never by an alias
	AsLocation             // as loc(...)
	// InBody is for what the body spells, as it is never renamed: a symbol, or as a
	// StringAttr the name of an alias that has no definition and must not get one.
	InBody
)

func (t *Text) text() *Text { return t }

// TextOf returns the text that e itself keeps, or nil.
func TextOf(e friend.Entity) *Text {
	if keeper, ok := e.(interface{ text() *Text }); ok {
		return keeper.text()
	}
	return nil
}

// Pieces yields each part of the body, with the reference that is written after it or nil.
func Pieces(t *Text) iter.Seq2[string, *Reference] {
	return func(yield func(string, *Reference) bool) {
		start := 0
		for i := range t.Refs {
			if ref := &t.Refs[i]; ref.Form != InBody {
				if !yield(t.Body[start:ref.Offset], ref) {
					return
				}
				start = ref.Offset
			}
		}
		yield(t.Body[start:], nil)
	}
}

// AppendTokens appends text without the spaces that part no tokens.
func AppendTokens(k []byte, text string) []byte {
	word := len(k) // where the last word starts
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			end := i + QuotedLength(text[i:])
			k, i = append(k, text[i:end]...), end-1
			word = len(k)
		case c != ' ':
			if k = append(k, c); !InWord(c) {
				if word = len(k); endsSize(c) {
					word--
				}
			}
		case i+1 < len(text) && partsWords(k[word:], text[i+1]):
			k = append(k, c)
			word = len(k)
		}
	}
	return k
}

// partsWords reports whether a space matters between a word and the next byte.
// It does not in a list of sizes, where 4 x i32 is 4xi32.
func partsWords(word []byte, next byte) bool {
	if len(word) == 0 || !InWord(next) {
		return false
	}
	isSizes := !slices.ContainsFunc(word, func(c byte) bool { return c != 'x' && !endsSize(c) })
	last := word[len(word)-1]
	return InWord(last) && !(isSizes && word[0] != 'x' && (last == 'x') != (next == 'x'))
}

func endsSize(c byte) bool { return '0' <= c && c <= '9' || c == '?' || c == '*' || c == ']' }

// InWord reports whether c may be part of an identifier.
func InWord(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '$' || c == '.'
}

// QuotedLength returns the length of the string literal that starts text.
func QuotedLength[T string | []byte](text T) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '"':
			return i + 1
		case '\\':
			i++
		}
	}
	return len(text)
}
