package printer

import "io"

// A stream is where the text goes. It keeps the first error, and writes nothing after it.
type stream struct {
	out     io.Writer
	threads bool
	err     error

	// Long lines are written on another core, which gives their buffers back.
	full, empty chan []byte // nil unless that is under way
}

const (
	longText     = 4 * flushSize // only weights make lines so long
	spareBuffers = 3             // with fewer, the cores keep waking each other
)

// write writes text, which the caller keeps.
func (s *stream) write(text []byte) {
	s.wait()
	s.put(text)
}

// exchange takes text to write, and returns an empty buffer for more.
func (s *stream) exchange(text []byte) []byte {
	if s.full == nil {
		if !s.threads || len(text) < longText {
			s.put(text)
			return text[:0]
		}
		s.start()
	}
	s.full <- text
	return <-s.empty
}

func (s *stream) start() {
	full, empty := make(chan []byte, spareBuffers), make(chan []byte, spareBuffers+1)
	for range spareBuffers {
		empty <- nil
	}
	s.full, s.empty = full, empty
	go func() {
		defer close(empty)
		for text := range full {
			s.put(text)
			empty <- text[:0]
		}
	}()
}

// wait returns once all text is written.
func (s *stream) wait() {
	if s.full != nil {
		close(s.full)
		for range s.empty {
		}
		s.full, s.empty = nil, nil
	}
}

func (s *stream) put(text []byte) {
	if s.err == nil {
		_, s.err = s.out.Write(text)
	}
}
