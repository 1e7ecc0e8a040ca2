package tablegen

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

type tokenKind uint8

const (
	tokenEOF     tokenKind = iota
	tokenFixed             // a keyword or punctuation
	tokenIdent             // foo
	tokenLiteral           // 1, "a", [{a}], ?, true
	tokenVar               // $foo
	tokenBang              // !foo
	tokenBlock             // a '{' that opens a body or block
)

type token struct {
	kind  tokenKind
	text  string // as written
	value Value  // of a literal
	at    place
}

func (t *token) is(fixed string) bool { return t.kind == tokenFixed && t.text == fixed }

func (t *token) isString() bool { return t.kind == tokenLiteral && t.text[0] == '"' }

// String describes the token for an error message.
func (t *token) String() string {
	switch _, isText := t.value.(String); {
	case t.kind == tokenEOF:
		return "the end of the file"
	case isText:
		return "a string"
	}
	return "'" + t.text + "'"
}

// A cursor reads the tokens of one file.
type cursor struct {
	place
	text         string
	conditionals []conditional
}

func (c *cursor) rest() string { return c.text[c.offset:] }

// ahead returns the place of the next n bytes.
func (c *cursor) ahead(n int) place { return place{c.file, c.offset, int32(n)} }

func (c *cursor) skip(n int) { c.offset += int32(n) }

// skipBlanks skips white space and comments. It reports whether they hold
// the start of a line.
func (c *cursor) skipBlanks() (newLine bool) {
	newLine = c.offset == 0
	for {
		rest := c.rest()
		switch {
		case rest == "":
			return newLine
		case rest[0] == ' ' || rest[0] == '\t' || rest[0] == 0:
			c.offset++
		case rest[0] == '\n' || rest[0] == '\r':
			c.offset++
			newLine = true
		case strings.HasPrefix(rest, "//"):
			c.skipLine()
		case strings.HasPrefix(rest, "/*"):
			c.skipComment()
		default:
			return newLine
		}
	}
}

// skipLine stops at the newline.
func (c *cursor) skipLine() {
	line, _, _ := strings.Cut(c.rest(), "\n")
	c.skip(len(line))
}

func (c *cursor) skipComment() {
	start := c.ahead(2)
	for depth := 0; ; {
		switch rest := c.rest(); {
		case rest == "":
			start.failf("unterminated comment")
		case strings.HasPrefix(rest, "/*"):
			depth++
			c.skip(2)
		case strings.HasPrefix(rest, "*/"):
			c.skip(2)
			if depth--; depth == 0 {
				return
			}
		default:
			c.offset++
		}
	}
}

// lex reads the token at the cursor, which is not at a blank.
func (c *cursor) lex(b *budget) token {
	rest := c.rest()
	t := token{kind: tokenFixed, at: c.place}
	n := 1
	switch {
	case rest == "":
		t.kind, n = tokenEOF, 0
	case startsNumber(rest):
		t.kind = tokenLiteral
		t.value, n = c.number(b)
	case isWordByte(rest[0]):
		n = span(rest, isWordByte)
		t.kind, t.value = classifyWord(rest[:n])
	case rest[0] == '"':
		t.kind = tokenLiteral
		t.value, n = c.quoted()
	case strings.HasPrefix(rest, "[{"):
		code, _, closed := strings.Cut(rest[2:], "}]")
		if !closed {
			c.ahead(2).failf("unterminated code block")
		}
		t.kind, t.value, n = tokenLiteral, String{Text: code, Code: true}, len(code)+4
	case rest[0] == '?':
		t.kind, t.value = tokenLiteral, Unset{}
	case rest[0] == '$':
		if t.kind, n = tokenVar, 1+span(rest[1:], isWordByte); n == 1 || isDigit(rest[1]) {
			c.ahead(n).failf("invalid variable name")
		}
	case rest[0] == '!':
		if t.kind, n = tokenBang, 1+span(rest[1:], isLetter); n == 1 {
			c.ahead(n).failf(`invalid "!operator"`)
		}
	case strings.HasPrefix(rest, "..."):
		n = 3
	case strings.IndexByte("()[]{}<>,;:.=#-+", rest[0]) < 0:
		_, n = utf8.DecodeRuneInString(rest)
		c.ahead(n).failf("%s", source.Unexpected(rest))
	}
	t.text, t.at.length = rest[:n], int32(n)
	c.skip(n)
	return t
}

func classifyWord(word string) (tokenKind, Value) {
	switch word {
	case "true", "false":
		return tokenLiteral, Bit(word == "true")
	case "assert", "bit", "bits", "class", "code", "dag", "def", "defm", "defset", "deftype", "defvar", "dump",
		"else", "field", "foreach", "if", "in", "include", "int", "let", "list", "multiclass", "string", "then":
		return tokenFixed, nil
	}
	return tokenIdent, nil
}

// startsNumber tells numbers from names, which may also start with digits.
func startsNumber(s string) bool {
	if s[0] == '-' || s[0] == '+' {
		return len(s) > 1 && isDigit(s[1])
	}
	n := span(s, isDigit)
	return n > 0 && (n == len(s) || !isWordByte(s[n]) || radixDigits(s) != "")
}

// radixDigits returns the digits after a leading 0x or 0b.
func radixDigits(s string) string {
	if digits, ok := strings.CutPrefix(s, "0x"); ok {
		return digits[:span(digits, func(b byte) bool { return isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'f' })]
	}
	if digits, ok := strings.CutPrefix(s, "0b"); ok {
		return digits[:span(digits, func(b byte) bool { return b == '0' || b == '1' })]
	}
	return ""
}

func (c *cursor) number(b *budget) (v Value, length int) {
	rest := c.rest()
	var n uint64
	var err error
	digits := radixDigits(rest)
	if digits != "" {
		length = 2 + len(digits)
		n, err = strconv.ParseUint(rest[:length], 0, 64)
	} else if length = 1 + span(rest[1:], isDigit); rest[0] == '-' {
		var signed int64
		signed, err = strconv.ParseInt(rest[:length], 10, 64)
		n = uint64(signed)
	} else {
		n, err = strconv.ParseUint(strings.TrimPrefix(rest[:length], "+"), 10, 64)
	}
	if err != nil {
		c.ahead(length).failf("number out of range")
	}
	if digits != "" && rest[1] == 'b' {
		return b.spread(Int(n), len(digits)), length
	}
	return Int(n), length
}

func (c *cursor) quoted() (v Value, length int) {
	rest := c.rest()
	var unescaped []byte
	start := 1
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '"':
			if unescaped == nil {
				return String{Text: rest[1:i]}, i + 1
			}
			return String{Text: string(unescaped) + rest[start:i]}, i + 1
		case '\n', '\r':
			c.ahead(i).failf("end of line in string literal")
		case '\\':
			escape := -1
			if i+1 < len(rest) {
				escape = strings.IndexByte(`\'"tn`, rest[i+1])
			}
			if escape < 0 {
				c.skip(i)
				c.ahead(1).failf("invalid escape in string literal")
			}
			unescaped = append(append(unescaped, rest[start:i]...), "\\'\"\t\n"[escape])
			i++
			start = i + 1
		}
	}
	c.ahead(len(rest)).failf("end of file in string literal")
	return nil, 0
}

// span returns the length of the prefix of s whose bytes are accepted.
func span(s string, accept func(byte) bool) int {
	n := 0
	for n < len(s) && accept(s[n]) {
		n++
	}
	return n
}

func isDigit(b byte) bool    { return '0' <= b && b <= '9' }
func isLetter(b byte) bool   { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func isWordByte(b byte) bool { return isLetter(b) || isDigit(b) || b == '_' }
