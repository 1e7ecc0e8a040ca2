package mlirbc

import (
	"bufio"
	"encoding/binary"
	"math/bits"
	"strings"
)

// An encoder holds a part of a file that is being written. It grows by pieces, so nothing in it ever moves.
type encoder struct {
	pieces []piece
	start  int // of buffer, which follows the pieces
	buffer []byte
}

// A piece is some encoded bytes, and then bulk data that stays where the IR has it.
type piece struct {
	encoded  []byte
	borrowed string
}

func (e *encoder) size() int { return e.start + len(e.buffer) }

// cut ends a piece.
func (e *encoder) cut(borrowed string) {
	if len(e.buffer)+len(borrowed) > 0 {
		e.pieces, e.start = append(e.pieces, piece{e.buffer, borrowed}), e.size()+len(borrowed)
		e.buffer = e.buffer[len(e.buffer):]
	}
}

// room returns the buffer, with room for n more bytes.
func (e *encoder) room(n int) []byte {
	if cap(e.buffer)-len(e.buffer) < n {
		e.renew(n)
	}
	return e.buffer
}

func (e *encoder) renew(n int) {
	const smallest, largest = 32, 64 << 10
	e.cut("")
	e.buffer = make([]byte, 0, max(n, smallest, min(e.start, largest)))
}

// reserve adds n zeros, to be filled in later.
func (e *encoder) reserve(n int) []byte {
	e.buffer = append(e.room(n), make([]byte, n)...)
	return e.buffer[len(e.buffer)-n:]
}

func (e *encoder) bytes(data string) {
	const worthBorrowing = 256
	if len(data) < worthBorrowing {
		e.buffer = append(e.room(len(data)), data...)
	} else {
		e.cut(data)
	}
}

// take moves all that from holds to the end of e.
func (e *encoder) take(from *encoder) {
	for _, p := range from.pieces {
		e.buffer = append(e.room(len(p.encoded)), p.encoded...)
		e.bytes(p.borrowed)
	}
	e.buffer = append(e.room(len(from.buffer)), from.buffer...)
	*from = encoder{buffer: from.buffer[:0]}
}

func (e *encoder) byte(b byte) { e.buffer = append(e.room(1), b) }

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
		b := e.room(8)
		e.buffer = binary.LittleEndian.AppendUint64(b, (n<<1|1)<<more)[:len(b)+1+more]
	default:
		e.buffer = binary.LittleEndian.AppendUint64(append(e.room(9), 0), n)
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
	place := e.reserve(width)
	start := e.size()
	write()
	var size [8]byte
	binary.LittleEndian.PutUint64(size[:], (uint64(e.size()-start)<<1|1)<<(width-1))
	copy(place, size[:])
}

func (e *encoder) writeTo(out *bufio.Writer) {
	for _, p := range e.pieces {
		out.Write(p.encoded)
		out.WriteString(p.borrowed)
	}
	out.Write(e.buffer)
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
	head := encoder{start: w.written} // from which alignment counts
	head.byte(byte(id) | byte(bit(alignment > 1))*alignedSection)
	if head.count(size); alignment > 1 {
		head.count(alignment)
		head.align(alignment)
	}
	head.start -= w.written
	w.write(&head)
	w.write(parts...)
}
