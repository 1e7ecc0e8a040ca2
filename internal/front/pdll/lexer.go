package pdll

import (
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/pdl-opt/pdl-opt/internal/asm"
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
	tokenPunctuation
)

// A scanner gives participle the tokens of one file.
type scanner struct {
	start   *asm.Origin
	text    string
	offset  int
	budget  *int // of tokens
	nesting nesting
}

// Next never returns an error: it fails the whole compilation.
func (s *scanner) Next() (lexer.Token, error) {
	s.skipBlanks()
	begin := s.offset
	t := lexer.Token{Type: s.scan(), Pos: lexer.Position{Offset: begin}}
	t.Value = s.text[begin:s.offset]
	if t.Type == tokenIdent {
		t.Type = s.classify(t.Value)
	}
	spendTokens(s.budget, 1, s.start.At(begin))
	if s.nesting.count(t) > maxNesting {
		failf(s.start.At(begin), "nesting is deeper than the limit of %d", maxNesting)
	}
	return t, nil
}

func spendTokens(budget *int, n int, at ir.Location) {
	if *budget -= n; *budget < 0 {
		failf(at, "the file and its includes are longer than the limit of %d tokens", maxTokens)
	}
}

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
	case rest[0] == '"':
		s.scanString(`"`)
		return tokenString
	case strings.HasPrefix(rest, "[{"):
		s.scanString("}]")
		return tokenString
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "=>"):
		s.offset += 2
	case strings.IndexByte(":,.=;{}[]()<>", rest[0]) >= 0:
		s.offset++
	case strings.HasPrefix(rest, "/*"):
		failf(s.start.At(s.offset), "unexpected character; a comment starts with `//`")
	default:
		failf(s.start.At(s.offset), "%s", source.Unexpected(rest))
	}
	return tokenPunctuation
}

// scanString passes a string that ends with closer, which is as long as its opener.
func (s *scanner) scanString(closer string) {
	begin := s.offset
	for s.offset += len(closer); !strings.HasPrefix(s.text[s.offset:], closer); {
		rest := s.text[s.offset:]
		if rest == "" || closer == `"` && strings.IndexByte("\n\v\f", rest[0]) >= 0 {
			failf(s.start.At(begin), "expected '%s' in string literal", closer)
		}
		_, size := decodeByte(rest)
		if size == 0 {
			failf(s.start.At(s.offset), "unknown escape in string literal")
		}
		s.offset += size
	}
	s.offset += len(closer)
}

func (s *scanner) classify(word string) lexer.TokenType {
	switch word {
	case "_":
		return tokenPunctuation
	case "Attr", "Constraint", "Op", "OpName", "Pattern", "Rewrite", "Type", "TypeRange", "Value", "ValueRange",
		"erase", "let", "not", "replace", "return", "rewrite", "with":
		return tokenKeyword
	}
	if isWeakKeyword(word) {
		if s.skipBlanks(); strings.HasPrefix(s.text[s.offset:], "<") {
			return tokenKeyword
		}
	}
	return tokenIdent
}

// isWeakKeyword reports whether a word may name a variable, and is a keyword only before '<'.
func isWeakKeyword(word string) bool { return word == "attr" || word == "op" || word == "type" }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool { return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// decodeByte returns the first byte that the inside of a string stands for, and
// the size of its spelling, which is 0 for a bad escape.
func decodeByte(text string) (c byte, size int) {
	if text[0] != '\\' {
		return text[0], 1
	}
	if len(text) > 1 {
		if i := strings.IndexByte(`"\nt`, text[1]); i >= 0 {
			return "\"\\\n\t"[i], 2
		}
	}
	if len(text) > 2 {
		if n, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
			return byte(n), 3
		}
	}
	return 0, 0
}

// delimiterSize returns the size of what opens, and of what closes, a string token.
func delimiterSize(quoted string) int {
	if quoted[0] == '[' {
		return 2
	}
	return 1
}

// unquote returns the text that a string token stands for.
func unquote(quoted string) string {
	var b strings.Builder
	for i, end := delimiterSize(quoted), len(quoted)-delimiterSize(quoted); i < end; {
		c, size := decodeByte(quoted[i:])
		b.WriteByte(c)
		i += size
	}
	return b.String()
}

// quotedOffset returns where in a string token byte n of its text is spelled.
func quotedOffset(quoted string, n int) int {
	i := delimiterSize(quoted)
	for end := len(quoted) - i; n > 0 && i < end; n-- {
		_, size := decodeByte(quoted[i:])
		i += size
	}
	return i
}

// nesting bounds how deep the grammar will recurse: once for each bracket, and
// once for each inline declaration, since those can nest without brackets.
type nesting struct {
	depth    int
	inside   []int // the depth just inside each open bracket
	previous lexer.Token
}

func (n *nesting) count(t lexer.Token) int {
	switch t.Value {
	case "(", "[", "{", "<":
		n.depth++
		n.inside = append(n.inside, n.depth)
	case ")", "]", "}", ">":
		if len(n.inside) > 0 {
			n.depth, n.inside = n.base()-1, n.inside[:len(n.inside)-1]
		}
	case "Constraint", "Rewrite":
		if n.previous.Value == ";" || n.previous.Value == "}" {
			n.depth = n.base()
		}
		n.depth++
	case ",", ";":
		// The ';' after an inline native ends only that declaration.
		if n.previous.Type != tokenString {
			n.depth = n.base()
		}
	}
	n.previous = t
	return n.depth
}

func (n *nesting) base() int {
	if len(n.inside) == 0 {
		return 0
	}
	return n.inside[len(n.inside)-1]
}
