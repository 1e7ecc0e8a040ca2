package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// MaxSize is the size in bytes of the largest input: offsets have 32 bits.
const MaxSize = 1 << 30

// Read reads r to its end as the file called name.
func Read(name string, r io.Reader) (*File, error) {
	var info fs.FileInfo
	var size int64
	if f, ok := r.(fs.File); ok {
		if info, _ = f.Stat(); info != nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	var hasCR seesCR
	text, fits, err := readUpTo(io.TeeReader(r, &hasCR), size, MaxSize)
	if err != nil {
		return nil, err
	}
	if !fits {
		return nil, fmt.Errorf("%s: the input is larger than the limit of %d MiB", name, MaxSize>>20)
	}
	if encoding := wideEncoding(text); encoding != "" {
		return nil, Errorf(Position{Name: name, Line: 1, Column: 1}, "the file is encoded as %s; save it as UTF-8", encoding)
	}
	file := newFile(name, text, bool(hasCR))
	file.info = info
	return file, nil
}

// seesCR looks for a carriage return while the text is in the processor's cache.
type seesCR bool

func (s *seesCR) Write(text []byte) (int, error) {
	*s = *s || bytes.IndexByte(text, '\r') >= 0
	return len(text), nil
}

// readUpTo reads a stream in pieces, which it joins only if they fit in limit.
// A file that has the size expected is one piece, and is not copied.
func readUpTo(r io.Reader, expected, limit int64) (text string, fits bool, err error) {
	const smallest, largest = 64 << 10, 16 << 20
	if expected > limit {
		return "", false, nil
	}
	var pieces []string
	buffer := make([]byte, min(cmp.Or(expected, smallest), smallest)/2+1) // a project has thousands of small files
	for total, size := int64(0), max(expected+1, smallest); total <= limit; size = min(total, largest) {
		var piece strings.Builder
		piece.Grow(int(min(size, max(total, expected))))
		wanted := min(size, limit+1-total)
		n, err := io.CopyBuffer(&piece, io.LimitReader(r, wanted), buffer)
		if pieces, total = append(pieces, piece.String()), total+n; err != nil {
			return "", false, err
		} else if n < wanted {
			return strings.Join(pieces, ""), true, nil
		}
	}
	return "", false, nil
}

// wideEncoding names the encoding of text if its byte-order mark, or the zeros
// between its first letters, show that to be UTF-16 or UTF-32.
func wideEncoding(text string) string {
	zeros := []byte(text[:min(len(text), 8)])
	for i, b := range zeros {
		if zeros[i] = '0'; b != 0 {
			zeros[i] = 'x'
		}
	}
	switch shape := string(zeros); {
	case strings.HasPrefix(text, "\xFF\xFE\x00\x00"), strings.HasPrefix(text, "\x00\x00\xFE\xFF"), shape == "x000x000", shape == "000x000x":
		return "UTF-32"
	case strings.HasPrefix(text, "\xFF\xFE"), strings.HasPrefix(text, "\xFE\xFF"), shape == "x0x0x0x0", shape == "0x0x0x0x":
		return "UTF-16"
	}
	return ""
}

// Cause returns what the system said, less the call and the path that package os adds.
func Cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
