package parser

import (
	"encoding/binary"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A kind is the class of a token. That of a one-byte punctuation mark is the byte itself.
type kind uint8

const (
	eof     kind = iota
	invalid      // tokenizer.problem says why
	word
	integer
	float
	quoted
	valueName  // %x
	blockName  // ^bb
	symbolName // @f
	hashName   // #x
	bangName   // !x
	arrow
	ellipsis
	metadataOpen  // {-#
	metadataClose // #-}

	// What takes more than the lexer to find.
	dialectAttr   // #foo.bar<body>
	dialectType   // !foo.bar<body>
	elements      // the body of dense<...>
	fusedMetadata // the body of fused<...>

	firstKeyword kind = 128 // and so on, in the order of keywords
)

// A token is a kind and a place; its text stays in the file.
type token struct {
	kind       kind
	start, end int32
}

// A tokenizer splits text into tokens. text ends where the chunk does.
type tokenizer struct {
	text     string
	offset   int
	consumed int    // the end of the last token that was consumed
	problem  string // with the last invalid token
}

// Classes of bytes.
const (
	isDigit = 1 << iota
	isHex
	isLetter
	inWord
	inName
	inElements
	isBlank
)

// classes holds the classes of each byte.
var classes = func() (table [256]byte) {
	const digits, letters = "0123456789", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	for class, members := range [...]string{
		isDigit:    digits,
		isHex:      digits + "abcdefABCDEF",
		isLetter:   letters,
		inWord:     letters + digits + "$.",
		inName:     letters + digits + "$.-",
		inElements: letters + digits + ".+-,[]() \t\r\n",
		isBlank:    " \t\r\n\x00",
	} {
		for _, c := range []byte(members) {
			table[c] |= byte(class)
		}
	}
	return table
}()

// is reports whether the byte at i is in a class.
func (l *tokenizer) is(i int, class byte) bool {
	return i < len(l.text) && classes[l.text[i]]&class != 0
}

// skip returns the offset of the first byte from i on that is not in a class.
func (l *tokenizer) skip(i int, class byte) int {
	for text := l.text; uint(i) < uint(len(text)) && classes[text[i]]&class != 0; {
		i++
	}
	return i
}

func (l *tokenizer) has(i int, prefix string) bool { return strings.HasPrefix(l.text[i:], prefix) }

func (l *tokenizer) spelling(t token) string { return l.text[t.start:t.end] }

func (l *tokenizer) emit(k kind, start, end int) token {
	l.offset = end
	return token{k, int32(start), int32(end)}
}

func (l *tokenizer) reject(at int, problem string) token {
	l.problem = problem
	return l.emit(invalid, at, at)
}

// skipBlanks returns the offset of the first byte from i on that is neither blank nor in a comment.
func (l *tokenizer) skipBlanks(i int) int {
	for {
		if i = l.skip(i, isBlank); i+1 >= len(l.text) || l.text[i] != '/' || l.text[i+1] != '/' {
			return i
		}
		n := strings.IndexAny(l.text[i:], "\n\r")
		if n < 0 {
			return len(l.text)
		}
		i += n
	}
}

func (l *tokenizer) lex() token {
	l.consumed = l.offset
	i := l.skip(l.offset, isBlank)
	if l.has(i, "//") {
		i = l.skipBlanks(i)
	}
	if i == len(l.text) {
		return l.emit(eof, i, i)
	}
	switch c := l.text[i]; c {
	case '(', ')', '[', ']', '<', '>', '}', ',', ':', '=', '+', '*', '?', '|', '/':
		return l.emit(kind(c), i, i+1)
	case '%':
		return l.name(valueName, i, "invalid SSA name")
	case '^':
		return l.name(blockName, i, "invalid block name")
	case '!':
		return l.name(bangName, i, "invalid type identifier")
	case '#':
		if l.has(i, "#-}") {
			return l.emit(metadataClose, i, i+3)
		}
		return l.name(hashName, i, "invalid attribute name")
	case '{':
		if l.has(i, "{-#") {
			return l.emit(metadataOpen, i, i+3)
		}
		return l.emit('{', i, i+1)
	case '-':
		if l.has(i, "->") {
			return l.emit(arrow, i, i+2)
		}
		return l.emit('-', i, i+1)
	case '.':
		if l.has(i, "...") {
			return l.emit(ellipsis, i, i+3)
		}
		return l.reject(i+1, "expected three consecutive dots for an ellipsis")
	case '"':
		return l.string(quoted, i, i)
	case '@':
		switch {
		case l.has(i, `@"`):
			return l.string(symbolName, i, i+1)
		case l.is(i+1, isLetter):
			return l.emit(symbolName, i, l.skip(i+1, inWord))
		}
		return l.reject(i+1, "@ identifier expected to start with letter or '_'")
	}
	switch {
	case l.is(i, isLetter):
		return l.emit(word, i, l.skip(i, inWord))
	case l.is(i, isDigit):
		return l.number(i)
	}
	return l.reject(i, source.Unexpected(l.text[i:]))
}

// name lexes a sigil, and then digits or an identifier.
func (l *tokenizer) name(k kind, start int, problem string) token {
	switch {
	case l.is(start+1, isDigit):
		return l.emit(k, start, l.skip(start+1, isDigit))
	case l.is(start+1, inName):
		return l.emit(k, start, l.skip(start+1, inName))
	}
	return l.reject(start, problem)
}

func (l *tokenizer) number(start int) token {
	if l.has(start, "0x") && l.is(start+2, isHex) {
		return l.emit(integer, start, l.skip(start+2, isHex))
	}
	i := l.skip(start, isDigit)
	if !l.has(i, ".") {
		return l.emit(integer, start, i)
	}
	i = l.skip(i+1, isDigit)
	if l.has(i, "e") || l.has(i, "E") {
		digits := i + 1
		if l.has(digits, "-") || l.has(digits, "+") {
			digits++
		}
		if l.is(digits, isDigit) {
			i = l.skip(digits, isDigit)
		}
	}
	return l.emit(float, start, i)
}

// string lexes a token that ends with the string literal that opens at quote.
func (l *tokenizer) string(k kind, start, quote int) token {
	i := quote + 1
	if l.has(i, "0x") { // which may go on for megabytes
		i += plainLength(l.text[i:])
	}
	for ; i < len(l.text); i++ {
		switch c := l.text[i]; {
		case c > '"' && c != '\\':
		case c == '"':
			return l.emit(k, start, i+1)
		case c == '\n' || c == '\v' || c == '\f':
			return l.reject(i, `expected '"' in string literal`)
		case c != '\\':
		case l.is(i+1, isHex) && l.is(i+2, isHex):
			i += 2
		case i+1 < len(l.text) && strings.IndexByte(`"\nt`, l.text[i+1]) >= 0:
			i++
		default:
			return l.reject(i, "unknown escape in string literal")
		}
	}
	return l.reject(i, `expected '"' in string literal`)
}

// plainLength counts some of the bytes that start text and mean nothing in a string literal: nearly
// all, if they are digits. Eight at a time is ten times as fast as a look at each.
func plainLength(text string) (length int) {
	const ones, step = 0x01010101_01010101, 32
	// Adding 0x50 sets the top bit of a digit or letter, and not that of a quote or a line's end.
	raised := func(word string) uint64 { return binary.LittleEndian.Uint64([]byte(word[:8])) + 0x50*ones }
	for ; length+step <= len(text); length += step {
		if t := text[length : length+step]; ^(raised(t)&raised(t[8:])&raised(t[16:])&raised(t[24:]))&(0x80*ones) != 0 {
			break
		}
	}
	if escape := strings.IndexByte(text[:length], '\\'); escape >= 0 {
		return escape
	}
	return length
}

// lexElements takes a list of numbers and strings as one token, which may be empty.
func (l *tokenizer) lexElements() token {
	start := l.skipBlanks(l.offset)
	for i := start; ; {
		switch i = l.skip(i, inElements); {
		case l.has(i, "//"):
			i = l.skipBlanks(i)
		case l.has(i, `"`):
			if t := l.string(quoted, i, i); t.kind == invalid {
				return t
			}
			i = l.offset
		default:
			return l.emit(elements, start, i)
		}
	}
}

// withBody extends the name of a dialect's type or attribute over its <body>,
// in which only brackets and strings have meaning.
func (l *tokenizer) withBody(k kind, name token) token {
	var scratch [16]byte
	closers := scratch[:0]
	for i := int(name.end); i < len(l.text); i++ {
		switch c := l.text[i]; c {
		case '<', '[', '(', '{':
			closers = append(closers, closer(kind(c)))
		case '>', ']', ')', '}':
			if want := closers[len(closers)-1]; c != want {
				return l.reject(int(name.end), "unbalanced '"+string(opener(want))+"' character in pretty dialect name")
			}
			if closers = closers[:len(closers)-1]; len(closers) == 0 {
				return l.emit(k, int(name.start), i+1)
			}
		case '-':
			if l.has(i, "->") {
				i++
			}
		case '"':
			if t := l.string(quoted, i, i); t.kind == invalid {
				return t
			}
			i = l.offset - 1
		}
	}
	return l.reject(int(name.end), "unbalanced '"+string(opener(closers[len(closers)-1]))+"' character in pretty dialect name")
}

const openers, closers = "<[({", ">])}"

func closer(open kind) byte  { return closers[strings.IndexByte(openers, byte(open))] }
func opener(close byte) byte { return openers[strings.IndexByte(closers, close)] }

// unquote returns the value of a string literal that the lexer has accepted.
func unquote(literal string) string {
	body := literal[1 : len(literal)-1]
	if !strings.Contains(body, `\`) {
		return body
	}
	value := make([]byte, 0, len(body))
	for i := 0; i < len(body); i++ {
		c := body[i]
		if c == '\\' {
			i++
			switch c = body[i]; c {
			case 'n':
				c = '\n'
			case 't':
				c = '\t'
			case '"', '\\':
			default:
				c = hexValue(c)<<4 | hexValue(body[i+1])
				i++
			}
		}
		value = append(value, c)
	}
	return string(value)
}

func hexValue(digit byte) byte { return digit&15 + digit>>6*9 }
