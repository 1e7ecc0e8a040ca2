package mlirbc

import (
	"bufio"
	"encoding/binary"
	"math/bits"
	"strings"
)

// An encoder holds a part of a file that is being written.
type encoder struct {
	buffer   []byte
	borrowed []borrowing
	outside  int // the bytes that are borrowed
}

// A borrowing is bulk data that belongs at an offset in the buffer, but stays where it is.
type borrowing struct {
	at   int
	data string
}

// roomy returns s with room for n more items. It doubles, where append would copy a large table five times over.
func roomy[T any](s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	return append(make([]T, 0, 2*len(s)+n), s...)
}

func (e *encoder) size() int { return len(e.buffer) + e.outside }

func (e *encoder) bytes(data string) {
	const worthBorrowing = 256
	if len(data) < worthBorrowing {
		e.buffer = append(roomy(e.buffer, len(data)), data...)
		return
	}
	e.borrowed = append(e.borrowed, borrowing{len(e.buffer), data})
	e.outside += len(data)
}

func (e *encoder) byte(b byte) { e.buffer = append(roomy(e.buffer, 1), b) }

func (e *encoder) bool(b bool) { e.byte(byte(bit(b))) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (e *encoder) uint(n uint64) {
	switch more := (bits.Len64(n) - 1) / 7; {
	case more == 0:
		e.byte(byte(n<<1 | 1))
	case more < 8:
		e.buffer = binary.LittleEndian.AppendUint64(roomy(e.buffer, 8), (n<<1|1)<<more)[:len(e.buffer)+1+more]
	default:
		e.buffer = binary.LittleEndian.AppendUint64(append(e.buffer, 0), n)
	}
}

func (e *encoder) count(n int) { e.uint(uint64(n)) }

func (e *encoder) flagged(n int, flag bool) { e.uint(uint64(n)<<1 | bit(flag)) }

func (e *encoder) int(n int64) { e.uint(uint64(n<<1 ^ n>>63)) }

func (e *encoder) blob(data string) {
	e.count(len(data))
	e.bytes(data)
}

// align pads to a multiple of alignment, which the start of e must have in the file.
func (e *encoder) align(alignment int) {
	gap := -e.size() & (alignment - 1)
	page := strings.Repeat(padding, min(gap, 64<<10))
	for ; gap > 0; gap -= len(page) {
		e.bytes(page[:min(gap, len(page))])
	}
}

// sized writes the size of what write adds, and then that. The size takes five
// bytes however small it is, so that nothing has to move once it is known.
func (e *encoder) sized(write func()) {
	const width = 5
	at := len(e.buffer)
	e.buffer = append(e.buffer, make([]byte, width)...)
	start := e.size()
	write()
	var size [8]byte
	binary.LittleEndian.PutUint64(size[:], (uint64(e.size()-start)<<1|1)<<(width-1))
	copy(e.buffer[at:], size[:width])
}

func (e *encoder) writeTo(out *bufio.Writer) {
	start := 0
	for _, b := range e.borrowed {
		out.Write(e.buffer[start:b.at])
		out.WriteString(b.data)
		start = b.at
	}
	out.Write(e.buffer[start:])
}

// A sectionWriter writes the sections of a file.
type sectionWriter struct {
	out     *bufio.Writer // which keeps the first error
	written int
}

func (w *sectionWriter) write(parts ...*encoder) {
	for _, part := range parts {
		part.writeTo(w.out)
		w.written += part.size()
	}
}

func (w *sectionWriter) section(id sectionID, alignment int, parts ...*encoder) {
	size := 0
	for _, part := range parts {
		size += part.size()
	}
	head := encoder{buffer: []byte{byte(id)}, outside: w.written}
	if head.count(size); alignment > 1 {
		head.buffer[0] |= alignedSection
		head.count(alignment)
		head.align(alignment)
	}
	head.outside -= w.written
	w.write(&head)
	w.write(parts...)
}
