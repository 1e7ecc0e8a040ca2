package ir

import (
	"iter"
	"slices"
)

// KeptText is syntax that only a dialect's C++ understands. What it names
// outside itself is held by reference, and so means the same in any file.
type KeptText struct {
	Body string      // the text, less the references that are written anew
	Refs []Reference // in the order of the text
}

// A Reference is an entity that kept text names.
type Reference struct {
	Entity Entity
	Form   ReferenceForm
	Offset int // in the body
}

// A ReferenceForm says how a reference is written.
type ReferenceForm uint8

// The forms of references.
const (
	AsNested   ReferenceForm = iota // as any type or attribute inside another
	AsAlias                         // by an alias, which is defined for the purpose
	AsItself                        // never by an alias
	AsLocation                      // as loc(...)
	// InBody is for what the body spells, as it is never renamed: a symbol, or as a
	// StringAttr the name of an alias that has no definition and must not get one.
	InBody
)

// A TextAttr is the one parameter of a type or attribute that has a definition
// but keeps its text. Those that differ only in their blanks are the same.
type TextAttr struct {
	attrBase
	KeptText // as it was first spelled
}

// TextAttr returns the attribute of a text that has no comments, and single spaces for blanks.
func (c *Context) TextAttr(text KeptText) *TextAttr {
	var b keyBuffer
	k := b.start("text").int(int64(len(text.Refs)))
	for _, ref := range text.Refs {
		k = k.entity(ref.Entity).int(int64(ref.Form))
	}
	for piece := range text.pieces() {
		k = append(appendTokens(k, piece), 0)
	}
	return intern(c, k, "", func() *TextAttr { return &TextAttr{KeptText: text} })
}

// OpaqueTypeOf is [Context.OpaqueType] for a body that may have references.
func (c *Context) OpaqueTypeOf(dialect string, body KeptText) *OpaqueType {
	var b keyBuffer
	return intern(c, b.start("!<").string(dialect).references(body.Refs), body.Body, func() *OpaqueType {
		return &OpaqueType{Dialect: dialect, KeptText: body}
	})
}

// OpaqueAttrOf is [Context.OpaqueAttr] for a body that may have references.
func (c *Context) OpaqueAttrOf(dialect string, body KeptText, t Type) *OpaqueAttr {
	if t == nil {
		t = c.none
	}
	var b keyBuffer
	return intern(c, b.start("#<").entity(t).string(dialect).references(body.Refs), body.Body, func() *OpaqueAttr {
		return &OpaqueAttr{Dialect: dialect, KeptText: body, Type: t}
	})
}

func (k key) references(refs []Reference) key {
	for _, ref := range refs {
		k = k.entity(ref.Entity).int(int64(ref.Form)).int(int64(ref.Offset))
	}
	return k
}

// TextOf returns the text that e itself keeps, or nil.
func TextOf(e Entity) *KeptText {
	switch e := e.(type) {
	case *OpaqueType:
		return &e.KeptText
	case *OpaqueAttr:
		return &e.KeptText
	case *TextAttr:
		return &e.KeptText
	}
	return nil
}

// WrittenOut returns the text with its references in their places, and no aliases.
func (t *KeptText) WrittenOut() string {
	s := Speller{MaxSize: maxStringSize}
	s.kept(t)
	return string(s.Buffer)
}

// pieces yields each part of the body, with the reference that is written after it or nil.
func (t *KeptText) pieces() iter.Seq2[string, *Reference] {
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

// appendTokens appends text without the spaces that part no tokens.
func appendTokens(k key, text string) key {
	word := len(k) // where the last word starts
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			end := i + quotedLength(text[i:])
			k, i = append(k, text[i:end]...), end-1
			word = len(k)
		case c != ' ':
			if k = append(k, c); !inWord(c) {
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
	if len(word) == 0 || !inWord(next) {
		return false
	}
	isSizes := !slices.ContainsFunc(word, func(c byte) bool { return c != 'x' && !endsSize(c) })
	last := word[len(word)-1]
	return inWord(last) && !(isSizes && word[0] != 'x' && (last == 'x') != (next == 'x'))
}

func endsSize(c byte) bool { return '0' <= c && c <= '9' || c == '?' || c == '*' || c == ']' }

func inWord(c byte) bool {
	return isLetter(c) || '0' <= c && c <= '9' || c == '_' || c == '$' || c == '.'
}

// quotedLength returns the length of the string literal that starts text.
func quotedLength[T string | []byte](text T) int {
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

// runsInto reports whether the last token of a reference would take in the start of what follows.
func runsInto(ref []byte, next string) bool {
	if len(ref) == 0 || next == "" || !inWord(ref[len(ref)-1]) {
		return false
	}
	return inWord(next[0]) || (next[0] == '-' || next[0] == '<') && (ref[0] == '#' || ref[0] == '!')
}

func (s *Speller) kept(t *KeptText) {
	if len(t.Refs) == 0 {
		s.Text(t.Body)
		return
	}
	start := len(s.Buffer) // of the last reference
	for piece, ref := range t.pieces() {
		next := piece
		if piece == "" && ref != nil {
			next = "_" // as the next reference may start with a letter
		}
		if runsInto(s.Buffer[start:], next) {
			s.Text(" ")
		}
		if s.Text(piece); ref == nil {
			return
		}
		start = len(s.Buffer)
		switch {
		case ref.Form == AsAlias && s.AliasOf != nil:
			s.Text(s.AliasOf(ref.Entity))
		case ref.Form == AsItself:
			s.Inline(ref.Entity)
		case ref.Form == AsLocation:
			s.Location(ref.Entity.(LocationAttr))
		default:
			s.Entity(ref.Entity)
		}
	}
}
