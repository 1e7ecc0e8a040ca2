package mlirbc

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
)

// A cursor reads a part of a file. Where it cannot, it panics with a fault.
type cursor struct {
	data string // the file, up to the end of the part
	at   int
}

// A fault is why a file cannot be read.
type fault struct {
	at      int
	message string
	advice  string // if not empty, the file is sound, and this says what to do
}

func (c *cursor) failf(format string, args ...any) {
	panic(fault{at: c.at, message: fmt.Sprintf(format, args...)})
}

func (c *cursor) check(err error) {
	if err != nil {
		c.failf("%v", err)
	}
}

// refuse gives up on a file that may well be valid.
func (c *cursor) refuse(advice, format string, args ...any) {
	panic(fault{c.at, fmt.Sprintf(format, args...), advice})
}

func (c *cursor) left() int { return len(c.data) - c.at }

// finish checks that nothing is left of the part.
func (c *cursor) finish(what string) {
	if c.left() > 0 {
		c.failf("unexpected bytes at the end of %s", what)
	}
}

func (c *cursor) bytes(n uint64) string {
	if n > uint64(c.left()) {
		c.failf("the data is cut short: it has %d of the next %d bytes", c.left(), n)
	}
	c.at += int(n)
	return c.data[c.at-int(n) : c.at]
}

// part takes the next n bytes, to be read on their own.
func (c *cursor) part(n uint64) cursor {
	start := c.at
	c.bytes(n)
	return cursor{c.data[:c.at], start}
}

func (c *cursor) byte() byte { return c.bytes(1)[0] }

func (c *cursor) bool() bool { return c.byte() != 0 }

// uint reads a number whose first byte has a low zero for each byte that follows.
func (c *cursor) uint() uint64 {
	if c.at < len(c.data) && c.data[c.at]&1 != 0 {
		c.at++
		return uint64(c.data[c.at-1] >> 1)
	}
	if c.left() >= 8 && c.data[c.at] != 0 {
		word := binary.LittleEndian.Uint64([]byte(c.data[c.at : c.at+8]))
		size := bits.TrailingZeros64(word) + 1
		c.at += size
		return word >> size & (1<<(7*size) - 1)
	}
	first := c.byte()
	more := bits.TrailingZeros8(first)
	var rest uint64
	for i, b := range []byte(c.bytes(uint64(more))) {
		rest |= uint64(b) << (8 * i)
	}
	if first == 0 {
		return rest
	}
	return rest<<(7-more) | uint64(first)>>(more+1)
}

// flagged reads a number that shares its lowest bit with a flag.
func (c *cursor) flagged() (uint64, bool) {
	n := c.uint()
	return n >> 1, n&1 != 0
}

// int reads a number whose lowest bit is its sign.
func (c *cursor) int() int64 {
	n := c.uint()
	return int64(n>>1) ^ -int64(n&1)
}

// count reads the length of a list whose items take a byte or more each.
func (c *cursor) count() int { return c.roomFor(c.uint()) }

func (c *cursor) roomFor(items uint64) int {
	if items > uint64(c.left()) {
		c.failf("a list of %d items cannot fit in the %d bytes that are left", items, c.left())
	}
	return int(items)
}

// list reads a count, and then that many items.
func list[T any](c *cursor, item func(*cursor) T) []T {
	items := make([]T, c.count())
	for i := range items {
		items[i] = item(c)
	}
	return items
}

// lookup returns the place of an index in a table.
func lookup[T any](c *cursor, table []T, index uint64, what string) *T {
	if index >= uint64(len(table)) {
		c.failf("invalid %s index %d, in a table of %d", what, index, len(table))
	}
	return &table[index]
}

func (c *cursor) blob() string { return c.bytes(c.uint()) }

// terminated reads text that a zero ends.
func (c *cursor) terminated() string {
	text, _, ok := strings.Cut(c.data[c.at:], "\x00")
	if !ok {
		c.failf("the data is cut short: a text has no end")
	}
	c.at += len(text) + 1
	return text
}

// align skips the padding up to a multiple of alignment, counted from the start of the file.
func (c *cursor) align(alignment uint64) {
	if bits.OnesCount64(alignment) != 1 || alignment >= 1<<32 {
		c.failf("invalid alignment %d", alignment)
	}
	if gap := c.bytes(-uint64(c.at) & (alignment - 1)); strings.Count(gap, padding) != len(gap) {
		c.failf("expected padding up to here")
	}
}

func (c *cursor) section() (sectionID, cursor) {
	head := c.byte()
	id := sectionID(head &^ alignedSection)
	if id >= numSections {
		c.failf("invalid section ID %d", id)
	}
	size := c.uint()
	if head&alignedSection != 0 {
		c.align(c.uint())
	}
	return id, c.part(size)
}

// nested reads a section that must have the given id.
func (c *cursor) nested(want sectionID) cursor {
	id, section := c.section()
	if id != want {
		section.failf("expected the %s, but found the %s", want, id)
	}
	return section
}
