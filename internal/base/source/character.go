package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unexpected returns a lexer's message about the character that text starts with.
func Unexpected(text string) string {
	if text[0] > ' ' && text[0] < unicode.MaxASCII {
		return "unexpected character"
	}
	return "unexpected character " + nameCharacter(text)
}

// nameCharacter names the first character of text for a reader who may not be able to see it.
func nameCharacter(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if r == utf8.RuneError && size == 1 {
		return fmt.Sprintf("0x%02X, a byte that is not UTF-8", text[0])
	}
	if kind := disguise(r); kind != "" {
		return fmt.Sprintf("%U, %s", r, kind)
	}
	return fmt.Sprintf("%#U", r)
}

// disguise says what r is, if it cannot be seen or passes for a character of ASCII.
func disguise(r rune) string {
	switch {
	case r == '\t' || r == '\n' || r == '\r' || ' ' <= r && r < unicode.MaxASCII:
		return ""
	case r == '\u00A0' || r == '\u202F':
		return "a no-break space"
	case r == '\u200B':
		return "a zero-width space"
	case r == '\uFEFF':
		return "a byte-order mark"
	case r == utf8.RuneError:
		return "the mark of a character that was lost in a change of encoding"
	case unicode.IsControl(r):
		return "a control character"
	case unicode.IsSpace(r):
		return "a space that is not the plain one"
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return "an invisible character"
	case '\uFF01' <= r && r <= '\uFF5E':
		return fmt.Sprintf("a full-width '%c'", r-'\uFF01'+'!')
	case unicode.Is(unicode.Quotation_Mark, r):
		return "a typographic quotation mark"
	case unicode.Is(unicode.Dash, r):
		return "a dash that is not '-'"
	case r == '×':
		return "a multiplication sign and not 'x'"
	case r == '\u037E':
		return "a Greek question mark and not ';'"
	case unicode.Is(unicode.Cyrillic, r):
		return "a Cyrillic letter"
	case unicode.Is(unicode.Greek, r):
		return "a Greek letter"
	}
	return ""
}

// disguised names the first character in text that may have misled its author, or returns "".
// One that can be seen counts only beside ASCII in its word: prose has dashes and other alphabets.
func disguised(text string) string {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' }) {
		for i, r := range word {
			if disguise(r) == "" {
				continue
			}
			company := func(r rune) bool { return r < utf8.RuneSelf }
			if unicode.IsLetter(r) {
				company = func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
			}
			if !unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsFunc(word, company) {
				return nameCharacter(word[i:])
			}
		}
	}
	return ""
}

// HiddenCause returns a note on a disguised character in an error's message or
// beside its caret, unless the message names it already. A lexer does not see
// one in a string, and a parser may object to the token before it.
func HiddenCause(d *Diagnostic) *Diagnostic {
	if d.Severity != Error {
		return nil
	}
	where, name := "the message above", disguised(d.Message)
	if near := disguised(d.Pos.nearby()); near != "" {
		where, name = "this line", near
	}
	if name == "" || strings.Contains(d.Message, name) {
		return nil
	}
	return &Diagnostic{Severity: Note, Pos: d.Pos, Message: where + " holds " + name}
}

// nearby returns the word at p, and the next one on its line unless that starts a comment.
func (p Position) nearby() string {
	if p.File == nil {
		return ""
	}
	const margin = 200
	line, _ := p.File.Line(p.Line)
	column := min(max(p.Column-1, 0), len(line))
	start := strings.LastIndexAny(line[:column], " \t") + 1
	words := strings.SplitN(line[start:], " ", 3)
	if len(words[0]) > margin || len(words) > 1 && len(words[1]) > margin {
		return ""
	}
	text, _, _ := strings.Cut(strings.Join(words[:min(len(words), 2)], " "), "//")
	return text
}
