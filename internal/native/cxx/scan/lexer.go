package scan

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Lexer reads the tokens of a text, as they stand before preprocessing.
type Lexer struct {
	file  *source.File
	text  string
	start int // after any byte-order mark
	at    int
}

// NewLexer returns a lexer at the start of a file.
func NewLexer(file *source.File) *Lexer {
	l := &Lexer{file: file, text: file.Text()}
	if strings.HasPrefix(l.text, "\uFEFF") {
		l.start, l.at = len("\uFEFF"), len("\uFEFF")
	}
	return l
}

// Tokens returns all tokens of a file that has no directives and no macros.
func Tokens(file *source.File) []Token {
	l, tokens := NewLexer(file), make([]Token, 0, len(file.Text())/4)
	for t := l.Next(); t.Kind != End; t = l.Next() {
		tokens = append(tokens, t)
	}
	return tokens
}

// StartsLine reports whether no token comes before t on its line.
func (t Token) StartsLine() bool { return t.startsLine }

// Next returns the next token, or one of kind End.
func (l *Lexer) Next() Token {
	t := Token{File: l.file, startsLine: l.at == l.start}
	closed := l.skipBlanks(&t)
	start := l.at
	t.Offset = int32(start)
	switch {
	case !closed:
		t.Kind, t.Text, l.at = Invalid, "this comment is not closed", len(l.text)
		return t
	case l.at == len(l.text):
		t.startsLine = true
		return t
	}
	switch c := l.text[l.at]; {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		t.Kind = Number
		l.number()
	case isWordPart(c):
		t.Kind = Identifier
		for l.at < len(l.text) && isWordPart(l.text[l.at]) {
			l.at++
		}
		if quote := l.peek(0); quote == '"' || quote == '\'' {
			t.Kind = l.prefixed(l.text[start:l.at])
		}
	case c == '"' || c == '\'':
		t.Kind = l.quoted()
	default:
		t.Kind = Punctuation
		l.at += punctuationLength(l.text[l.at:])
	}
	if t.Text = l.text[start:l.at]; t.Kind == Invalid {
		t.Text = "this literal is not closed"
	}
	return t
}

func (l *Lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.text) {
		return l.text[l.at+ahead]
	}
	return 0
}

// skipBlanks reports false if it stops at a comment that never ends.
func (l *Lexer) skipBlanks(t *Token) bool {
	for ; l.at < len(l.text); t.Spaced = true {
		switch c := l.text[l.at]; {
		case c == '\n':
			t.startsLine = true
			l.at++
		case c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v':
			l.at++
		case c == '\\' && l.peek(1) == '\n':
			l.at += 2
		case c == '\\' && l.peek(1) == '\r' && l.peek(2) == '\n':
			l.at += 3
		case c == '/' && l.peek(1) == '/':
			l.skipLine()
		case c == '/' && l.peek(1) == '*':
			length := strings.Index(l.text[l.at+2:], "*/")
			if length < 0 {
				return false
			}
			l.at += length + 4
		default:
			return true
		}
	}
	return true
}

// skipLine moves to the next newline that no backslash hides.
func (l *Lexer) skipLine() {
	for {
		length := strings.IndexByte(l.text[l.at:], '\n')
		if length < 0 {
			l.at = len(l.text)
			return
		}
		line := l.text[l.at : l.at+length]
		if l.at += length; !strings.HasSuffix(strings.TrimSuffix(line, "\r"), `\`) {
			return
		}
		l.at++
	}
}

func (l *Lexer) number() {
	for l.at++; ; l.at++ {
		c, before := l.peek(0), l.text[l.at-1]|0x20
		isSign := (c == '+' || c == '-') && (before == 'e' || before == 'p')
		if !isWordPart(c) && c != '.' && !isSign && (c != '\'' || !isWordPart(l.peek(1))) {
			return
		}
	}
}

// prefixed reads the literal that follows a word, if that is a prefix such as u8 or R.
func (l *Lexer) prefixed(word string) Kind {
	encoding, raw := strings.CutSuffix(word, "R")
	switch {
	case encoding != "" && encoding != "u8" && encoding != "u" && encoding != "U" && encoding != "L":
		return Identifier
	case !raw || l.peek(0) != '"':
		return l.quoted()
	}
	const longestDelimiter = 16
	rest := l.text[l.at+1:]
	delimiter, _, ok := strings.Cut(rest[:min(len(rest), longestDelimiter+1)], "(")
	length := strings.Index(rest, ")"+delimiter+`"`)
	if !ok || length < 0 {
		l.at = len(l.text)
		return Invalid
	}
	l.at += length + len(delimiter) + 3
	return String
}

func (l *Lexer) quoted() Kind {
	quote := l.text[l.at]
	for l.at++; l.at < len(l.text) && l.text[l.at] != '\n'; l.at++ {
		switch c := l.text[l.at]; {
		case c == '\\' && l.peek(1) == '\r' && l.peek(2) == '\n':
			l.at += 2
		case c == '\\' && l.at+1 < len(l.text):
			l.at++
		case c == quote && c == '"':
			l.at++
			return String
		case c == quote:
			l.at++
			return Character
		}
	}
	return Invalid
}

func punctuationLength(text string) int {
	if len(text) < 2 || text[0] == '>' {
		return 1
	}
	switch text[:2] {
	case "<<", "->":
		if strings.HasPrefix(text, "<<=") || strings.HasPrefix(text, "->*") {
			return 3
		}
		return 2
	case "..":
		if strings.HasPrefix(text, "...") {
			return 3
		}
	case "::", "++", "--", "&&", "||", "==", "!=", "<=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##":
		return 2
	}
	return 1
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isWordPart admits the $ of TableGen's placeholders, and any letter that is not ASCII.
func isWordPart(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$' || c >= 0x80
}
