package printer

import (
	"io"
	"sync"
)

// A stream is where the text goes. It keeps the first error, and writes nothing after it.
type stream struct {
	out     io.Writer
	threads bool
	err     error

	writing sync.WaitGroup
	spare   []byte // which is being written, or was
}

// longText is the size from which text is written on another core. Only weights make lines so long.
const longText = 4 * flushSize

// write writes text, which the caller keeps.
func (s *stream) write(text []byte) {
	s.writing.Wait()
	s.put(text)
}

// exchange takes text to write, and returns an empty buffer for more.
func (s *stream) exchange(text []byte) []byte {
	if !s.threads || len(text) < longText {
		s.write(text)
		return text[:0]
	}
	s.writing.Wait()
	s.writing.Go(func() { s.put(text) })
	empty := s.spare[:0]
	s.spare = text
	return empty
}

func (s *stream) put(text []byte) {
	if s.err == nil {
		_, s.err = s.out.Write(text)
	}
}
