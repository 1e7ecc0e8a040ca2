package pdll

import (
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The types of tokens. The value of a token is its text as written.
const (
	tokenIdent lexer.TokenType = iota + 1
	tokenKeyword
	tokenInt
	tokenString // "..." or [{...}]
	tokenDirective
	tokenLabel // ^name
	tokenPunctuation
	tokenInvalid // which no rule of the grammar takes; see scanner.lexicalError
)

// A scanner gives participle the tokens of one file.
type scanner struct {
	start   span
	text    string
	offset  int
	budget  *int // of tokens
	nesting nesting
	errors  *source.ErrorList
	failed  bool // it has met an invalid token
}

// Next never returns an error. A file is scanned before it is parsed, so its first
// invalid token is its first error. Any other waits until its declaration is read.
func (s *scanner) Next() (lexer.Token, error) {
	s.skipBlanks()
	begin := s.offset
	t := lexer.Token{Type: s.scan(), Pos: lexer.Position{Offset: begin}}
	t.Value = s.text[begin:s.offset]
	if t.Type == tokenIdent {
		t.Type = s.classify(t.Value)
	} else if t.Type == tokenInvalid && !s.failed {
		s.failed = true
		s.errors.Add(s.lexicalError(t))
	}
	spendTokens(s.budget, 1, s.at(t))
	if s.nesting.count(t) > maxNesting {
		fatalf(s.at(t), "nesting is deeper than the limit of %d", maxNesting)
	}
	return t, nil
}

func (s *scanner) at(t lexer.Token) span { return s.start.token(t) }

func (s *scanner) skipBlanks() {
	for {
		rest := strings.TrimLeft(s.text[s.offset:], " \t\n\r\x00")
		s.offset = len(s.text) - len(rest)
		if !strings.HasPrefix(rest, "//") {
			return
		}
		s.skipWhile(func(c byte) bool { return c != '\n' && c != '\r' })
	}
}

func (s *scanner) skipWhile(in func(byte) bool) {
	for s.offset < len(s.text) && in(s.text[s.offset]) {
		s.offset++
	}
}

func (s *scanner) scan() lexer.TokenType {
	rest := s.text[s.offset:]
	switch {
	case rest == "":
		return lexer.EOF
	case isDigit(rest[0]):
		s.skipWhile(isDigit)
		return tokenInt
	case isWordByte(rest[0]):
		s.skipWhile(isWordByte)
		return tokenIdent
	case rest[0] == '#':
		s.offset++
		s.skipWhile(isWordByte)
		return tokenDirective
	case rest[0] == '^' && len(rest) > 1 && isWordByte(rest[1]):
		s.offset++
		s.skipWhile(isWordByte)
		return tokenLabel
	case rest[0] == '"', strings.HasPrefix(rest, "[{"):
		size, badEscape, closed := measureString(rest)
		if s.offset += size; badEscape > 0 || !closed {
			return tokenInvalid
		}
		return tokenString
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "=>"):
		s.offset += 2
	case strings.IndexByte(":,.=;{}[]()<>", rest[0]) >= 0:
		s.offset++
	case strings.HasPrefix(rest, "/*"):
		_, after, _ := strings.Cut(rest[2:], "*/")
		s.offset = len(s.text) - len(after)
		return tokenInvalid
	default:
		_, size := utf8.DecodeRuneInString(rest)
		s.offset += size
		return tokenInvalid
	}
	return tokenPunctuation
}

// lexicalError says what is wrong with an invalid token.
func (s *scanner) lexicalError(t lexer.Token) *ir.Diagnostic {
	switch {
	case strings.HasPrefix(t.Value, "/*"):
		return s.at(t).Errorf("unexpected character; a comment starts with `//`")
	case t.Value[0] != '"' && t.Value[0] != '[':
		return s.at(t).Errorf("%s", source.Unexpected(t.Value))
	}
	if _, badEscape, _ := measureString(t.Value); badEscape > 0 {
		return s.at(t).part(badEscape, 1).Errorf("unknown escape in string literal")
	}
	return s.at(t).Errorf("expected '%s' in string literal", closerOf(t.Value))
}

func (s *scanner) classify(word string) lexer.TokenType {
	switch word {
	case "_":
		return tokenPunctuation
	case "Attr", "Constraint", "Op", "OpName", "Pattern", "Rewrite", "Type", "TypeRange", "Value", "ValueRange",
		"erase", "let", "not", "replace", "return", "rewrite", "with":
		return tokenKeyword
	case "clone_block", "clone_region", "inline_block", "move_block", "only", "take_region", "terminator":
		if s.skipBlanks(); startsOperand(s.text[s.offset:]) {
			return tokenKeyword
		}
	case "Region":
		if s.skipBlanks(); s.nesting.previous.Value == ":" && strings.HasPrefix(s.text[s.offset:], "{") {
			return tokenKeyword
		}
	}
	if isWeakKeyword(word) {
		if s.skipBlanks(); strings.HasPrefix(s.text[s.offset:], "<") {
			return tokenKeyword
		}
	}
	return tokenIdent
}

// startsOperand reports whether text starts with a name or a label. The words
// about bodies are keywords only before one, where MLIR 22 would take no name.
func startsOperand(text string) bool {
	end := 0
	for end < len(text) && isWordByte(text[end]) {
		end++
	}
	return strings.HasPrefix(text, "^") || end > 0 && text[:end] != "with" && text[:end] != "before"
}

// isWeakKeyword reports whether a word may name a variable, and is a keyword only before '<'.
func isWeakKeyword(word string) bool { return word == "attr" || word == "op" || word == "type" }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool { return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }
