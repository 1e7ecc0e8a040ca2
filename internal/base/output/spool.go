package output

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"os"
	"path/filepath"
)

// A spool is a draft that takes the text as it comes, and has no name until all is written.
type spool struct {
	file     *os.File
	buffered *bufio.Writer
}

// newSpool returns a spool that can pass for old, which may be nil. It returns nil if the system makes none.
func newSpool(old *os.File, to destination) *spool {
	if to.descriptor != "" {
		return nil
	}
	dir, _ := filepath.Split(to.target)
	file, err := createUnnamed(cmp.Or(dir, "."), 0o666)
	if err != nil {
		return nil
	}
	if old != nil && !imitate(file, old) {
		file.Close()
		return nil
	}
	return &spool{file, bufio.NewWriterSize(file, 64<<10)}
}

// Write leaves an error for install to report, so that the producer ends as it would with the text in memory.
func (s *spool) Write(data []byte) (int, error) {
	s.buffered.Write(data)
	return len(data), nil
}

// install puts the spool in the place of target. If it cannot, it moves its text into memory.
func (s *spool) install(target string, text *pages) (installed bool, err error) {
	if err := s.buffered.Flush(); err != nil {
		return false, err
	}
	if name := draftName(target); link(s.file, name) == nil {
		if os.Rename(name, target) == nil {
			return true, s.file.Close()
		}
		os.Remove(name)
	}
	_, err = io.Copy(text, io.NewSectionReader(s.file, 0, math.MaxInt64))
	return false, cmp.Or(err, s.file.Close())
}
