package cxx

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

type tokenKind uint8

const (
	end  tokenKind = iota
	word           // an identifier, keyword or placeholder
	numeral
	quoted // a string or a character
	mark
)

type token struct {
	kind   tokenKind
	text   string
	offset int
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordPart(c byte) bool { return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// lex splits text into tokens. Each > is one of its own, since it may close a template.
func lex(text string) []token {
	tokens := make([]token, 0, len(text)/3+1)
	for at := 0; at < len(text); {
		kind, length := scan(text[at:])
		if kind != end {
			tokens = append(tokens, token{kind, text[at : at+length], at})
		}
		at += length
	}
	return append(tokens, token{offset: len(text)})
}

// Mentions reports whether text has a name in it, outside of strings and comments.
func Mentions(text, name string) bool {
	return slices.ContainsFunc(lex(text), func(t token) bool { return t.text == name })
}

// scan measures the token that s starts with. Spaces and comments are of kind end.
func scan(s string) (kind tokenKind, length int) {
	through := func(closer string) int {
		if i := strings.Index(s[2:], closer); i >= 0 {
			return 2 + i + len(closer)
		}
		return len(s)
	}
	n := 1
	switch c := s[0]; {
	case c <= ' ':
		return end, 1
	case strings.HasPrefix(s, "//"):
		return end, through("\n")
	case strings.HasPrefix(s, "/*"):
		return end, through("*/")
	case isDigit(c) || c == '.' && len(s) > 1 && isDigit(s[1]):
		exponent := byte('e')
		if len(s) > 1 && s[1]|0x20 == 'x' {
			exponent = 'p'
		}
		for n < len(s) && (isWordPart(s[n]) || s[n] == '.' || s[n] == '\'' || (s[n] == '-' || s[n] == '+') && s[n-1]|0x20 == exponent) {
			n++
		}
		return numeral, n
	case c == '$' || isWordPart(c):
		for n < len(s) && isWordPart(s[n]) {
			n++
		}
		return word, n
	case c == '"' || c == '\'':
		for ; n < len(s) && s[n] != c; n++ {
			if s[n] == '\\' {
				n++
			}
		}
		return quoted, min(n+1, len(s))
	case strings.HasPrefix(s, "..."):
		return mark, 3
	}
	switch s[:min(2, len(s))] {
	case "::", "->", "&&", "||", "==", "!=", "<=", "<<", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=":
		return mark, 2
	}
	return mark, 1
}

// numberOf returns a literal as the first of C++'s types that holds it, or nil.
func numberOf(text string) any {
	text = strings.ToLower(strings.ReplaceAll(text, "'", ""))
	hex := strings.HasPrefix(text, "0x")
	if strings.ContainsAny(text, ".p") || !hex && strings.Contains(text, "e") {
		size := 64
		if strings.HasSuffix(text, "f") {
			size = 32
		}
		v, err := strconv.ParseFloat(strings.TrimRight(text, "fl"), size)
		switch {
		case err != nil:
			return nil
		case size == 32:
			return float32(v)
		}
		return v
	}
	digits := strings.TrimRight(text, "ul")
	v, err := strconv.ParseUint(digits, 0, 64)
	unsigned, long := strings.Contains(text[len(digits):], "u"), strings.Contains(text[len(digits):], "l")
	switch {
	case err != nil:
		return nil
	case v <= math.MaxInt32 && !unsigned && !long:
		return int32(v)
	case v <= math.MaxUint32 && !long && (unsigned || digits[0] == '0'):
		return uint32(v)
	case v <= math.MaxInt64 && !unsigned:
		return int64(v)
	}
	return v
}

// unquote returns the text of a string or character literal.
func unquote(literal string) (text string, ok bool) {
	quote := literal[0]
	if len(literal) < 2 || literal[len(literal)-1] != quote {
		return "", false
	}
	var b []byte
	for rest := literal[1 : len(literal)-1]; rest != ""; {
		if rest[0] != '\\' {
			b, rest = append(b, rest[0]), rest[1:]
			continue
		}
		if len(rest) > 1 && (rest[1] == '"' || rest[1] == '\'') {
			b, rest = append(b, rest[1]), rest[2:]
			continue
		}
		r, multibyte, tail, err := strconv.UnquoteChar(rest, quote)
		if err != nil {
			return "", false
		}
		if rest = tail; multibyte {
			b = append(b, string(r)...)
		} else {
			b = append(b, byte(r))
		}
	}
	return string(b), true
}
