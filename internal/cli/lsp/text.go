package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// An encoding is what the columns of positions count.
type encoding string

const (
	utf16Units encoding = "utf-16"
	utf8Bytes  encoding = "utf-8"
)

func (e encoding) width(r rune, size int) int {
	if e == utf8Bytes {
		return size
	}
	return utf16.RuneLen(r)
}

const byteOrderMark = "\uFEFF"

// A text converts between offsets in a file and positions in the editor's copy
// of it, which may still have its byte-order mark and its CRLFs.
type text struct {
	*source.File
	encoding encoding
	starts   []int // of lines, which for the protocol a CR ends too
	mark     int   // the width of the byte-order mark, if the editor counts one
}

func newText(file *source.File, hasMark bool, e encoding) *text {
	t := &text{File: file, encoding: e, starts: []int{0}}
	if hasMark {
		t.mark = e.width('\uFEFF', len(byteOrderMark))
	}
	content := file.Text()
	if !strings.ContainsFunc(content, func(r rune) bool { return r >= utf8.RuneSelf }) {
		t.encoding = utf8Bytes // which counts the same, and at once
	}
	for i := range len(content) {
		if content[i] == '\n' || content[i] == '\r' {
			t.starts = append(t.starts, i+1)
		}
	}
	return t
}

func (t *text) lineOf(offset int) int {
	line, exact := slices.BinarySearch(t.starts, offset)
	if !exact {
		line--
	}
	return line
}

func (t *text) lineEnd(line int) int {
	if line+1 < len(t.starts) {
		return t.starts[line+1] - 1
	}
	return len(t.Text())
}

func (t *text) position(offset int) position {
	offset = min(offset, len(t.Text()))
	p := position{Line: t.lineOf(offset)}
	before := t.Text()[t.starts[p.Line]:offset]
	if p.Character = len(before); t.encoding == utf16Units {
		p.Character = 0
		for _, r := range before {
			p.Character += utf16.RuneLen(r)
		}
	}
	if p.Line == 0 {
		p.Character += t.mark
	}
	return p
}

func (t *text) rangeOf(s xref.Span) textRange {
	return textRange{t.position(s.Start), t.position(s.End)}
}

// offset takes a position past the end of its line, or of the text, for that end.
func (t *text) offset(p position) int {
	if p.Line >= len(t.starts) {
		return len(t.Text())
	}
	if p.Line = max(p.Line, 0); p.Line == 0 {
		p.Character -= t.mark
	}
	offset, end := t.starts[p.Line], t.lineEnd(p.Line)
	for p.Character > 0 && offset < end {
		r, size := utf8.DecodeRuneInString(t.Text()[offset:])
		offset, p.Character = offset+size, p.Character-t.encoding.width(r, size)
	}
	return offset
}

func isWordByte(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// wordStart returns where the word before an offset starts, counting the bytes of also as parts of it.
func wordStart(text string, offset int, also string) int {
	for offset > 0 && (isWordByte(text[offset-1]) || strings.IndexByte(also, text[offset-1]) >= 0) {
		offset--
	}
	return offset
}

func wordEnd(text string, offset int, also string) int {
	for offset < len(text) && (isWordByte(text[offset]) || strings.IndexByte(also, text[offset]) >= 0) {
		offset++
	}
	return offset
}

// widen makes a point the name, string or character that starts there.
func widen(s xref.Span) xref.Span {
	if s.File == nil || s.End > s.Start {
		return s
	}
	text := s.File.Text()
	line, _, _ := strings.Cut(text[s.Start:], "\n")
	switch first, size := utf8.DecodeRuneInString(line); {
	case line == "" || first == ' ' || first == '\t':
	case first == '"' && strings.Count(line, `"`) > 1:
		s.End += strings.IndexByte(line[1:], '"') + 2
	case isWordByte(line[0]) || strings.ContainsRune("%^@#!$", first):
		s.End = wordEnd(text, s.Start+1, ".")
	default:
		s.End += size
	}
	return s
}
