package filecheck

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func isBlank(c byte) bool    { return c == ' ' || c == '\t' }
func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }
func isWordByte(c byte) bool { return isNameByte(c) || c == '-' }

// span returns the length of the run of accepted bytes that s starts with.
func span(s string, accept func(byte) bool) int {
	n := 0
	for n < len(s) && accept(s[n]) {
		n++
	}
	return n
}

// A cursor is the unread rest of a stretch of a file.
type cursor struct {
	file   *source.File
	offset int
	rest   string
}

func newCursor(f *source.File) cursor { return cursor{file: f, rest: f.Text()} }

// take reads n bytes, and returns a cursor over them.
func (c *cursor) take(n int) cursor {
	taken := cursor{c.file, c.offset, c.rest[:n]}
	c.offset, c.rest = c.offset+n, c.rest[n:]
	return taken
}

func (c *cursor) takeWhile(accept func(byte) bool) string { return c.take(span(c.rest, accept)).rest }

func (c *cursor) skipBlanks() { c.takeWhile(isBlank) }

// accept reads prefix, if it comes next.
func (c *cursor) accept(prefix string) bool {
	found := strings.HasPrefix(c.rest, prefix)
	if found {
		c.take(len(prefix))
	}
	return found
}

func (c cursor) errorf(format string, args ...any) *source.Diagnostic {
	return source.Errorf(c.file.Position(c.offset), format, args...)
}
