package pdll

import (
	"cmp"
	"strconv"
	"strings"
)

// closerOf returns what ends the string that starts text. It is as long as its opener.
func closerOf(text string) string {
	if text[0] == '[' {
		return "}]"
	}
	return `"`
}

// measureString returns the size of the string that starts text, and the offset of its first bad escape, or 0.
func measureString(text string) (size, badEscape int, closed bool) {
	closer := closerOf(text)
	for size = len(closer); !strings.HasPrefix(text[size:], closer); {
		if size == len(text) || closer == `"` && strings.IndexByte("\n\v\f", text[size]) >= 0 {
			return size, badEscape, false
		}
		_, n := decodeByte(text[size:])
		if n == 0 {
			badEscape = cmp.Or(badEscape, size)
		}
		size += max(n, 1)
	}
	return size + len(closer), badEscape, true
}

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

// unquote returns the text that a string token stands for.
func unquote(quoted string) string {
	var b strings.Builder
	for i, end := len(closerOf(quoted)), len(quoted)-len(closerOf(quoted)); i < end; {
		c, size := decodeByte(quoted[i:])
		b.WriteByte(c)
		i += size
	}
	return b.String()
}

// quotedOffset returns where in a string token byte n of its text is spelled.
func quotedOffset(quoted string, n int) int {
	i := len(closerOf(quoted))
	for end := len(quoted) - i; n > 0 && i < end; n-- {
		_, size := decodeByte(quoted[i:])
		i += size
	}
	return i
}
