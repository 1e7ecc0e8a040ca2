// Package source holds input files, positions in them, and the diagnostics
// that point at those positions. Every front end reports through it.
package source

import (
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A File is the text of one input. It is safe for concurrent use.
type File struct {
	name       string
	text       string
	lineStarts func() []int32 // nil for bytecode

	// Its identity, if it was read from a file system.
	path string
	info fs.FileInfo
}

// BytecodeMagic starts a file of MLIR's binary format.
const BytecodeMagic = "ML\xefR"

// NewFile returns a file that holds text, less its byte-order mark and with
// LF for each CRLF, so that no reader has to know of either. Bytecode stays as it is.
func NewFile(name, text string) *File {
	return newFile(name, text, strings.Contains(text, "\r"))
}

func newFile(name, text string, hasCR bool) *File {
	if strings.HasPrefix(text, BytecodeMagic) {
		return &File{name: name, text: text}
	}
	if text = strings.TrimPrefix(text, "\uFEFF"); hasCR {
		text = strings.ReplaceAll(text, "\r\n", "\n")
		if !strings.Contains(text, "\n") { // lines that end in CR alone would all be one comment
			text = strings.ReplaceAll(text, "\r", "\n")
		}
	}
	return &File{name: name, text: text, lineStarts: sync.OnceValue(func() []int32 {
		starts := make([]int32, 1, strings.Count(text, "\n")+1)
		for offset := 0; ; {
			n := strings.IndexByte(text[offset:], '\n')
			if n < 0 {
				return starts
			}
			offset += n + 1
			starts = append(starts, int32(offset))
		}
	})}
}

// Name returns the name that diagnostics give the file.
func (f *File) Name() string { return f.name }

// Text returns the file's contents.
func (f *File) Text() string { return f.text }

// IsBytecode reports whether the file is MLIR bytecode, which has no lines.
func (f *File) IsBytecode() bool { return f.lineStarts == nil }

// Position returns the position of the byte at offset. In bytecode, that is only the file's name.
func (f *File) Position(offset int) Position {
	if f.IsBytecode() {
		return Position{Name: f.name}
	}
	starts := f.lineStarts()
	line, exact := slices.BinarySearch(starts, int32(min(offset, math.MaxInt32)))
	if exact {
		line++
	}
	return Position{File: f, Name: f.name, Line: line, Column: offset - int(starts[line-1]) + 1}
}

// Range returns the position of the length bytes at offset.
func (f *File) Range(offset, length int) Position {
	p := f.Position(offset)
	p.Length = length
	return p
}

// Line returns line n, counted from 1, without its newline.
func (f *File) Line(n int) (text string, ok bool) {
	if f.IsBytecode() {
		return "", false
	}
	starts := f.lineStarts()
	if n < 1 || n > len(starts) {
		return "", false
	}
	text, _, _ = strings.Cut(f.text[starts[n-1]:], "\n")
	return text, true
}

// A Position is a point or a range in a named file. The zero Position is nowhere.
type Position struct {
	File         *File // nil when the text is not at hand
	Name         string
	Line, Column int // from 1; the column counts bytes
	Length       int // of the token or node that starts here, in bytes of File's text; 0 for a point
}

// Start returns the point at which p starts.
func (p Position) Start() Position {
	p.Length = 0
	return p
}

// End returns the point just after what starts at p.
func (p Position) End() Position {
	if p.Length == 0 || p.File == nil {
		return p.Start()
	}
	return p.File.Position(p.Offset() + p.Length)
}

// String returns "name:line:column", or only the name when there is no line.
func (p Position) String() string {
	if p == (Position{}) {
		return "<unknown>:0"
	}
	if p.Line == 0 && p.File == nil {
		return p.Name
	}
	return fmt.Sprintf("%s:%d:%d", p.Name, p.Line, p.Column)
}

// Offset returns the offset of p in its File, which must not be nil.
func (p Position) Offset() int { return int(p.File.lineStarts()[p.Line-1]) + p.Column - 1 }

// excerpt returns the line at p, and the blanks that put a caret under p.
func (p Position) excerpt() (line, indent string, ok bool) {
	if p.File == nil {
		return "", "", false
	}
	if line, ok = p.File.Line(p.Line); !ok {
		return "", "", false
	}
	column := min(max(p.Column-1, 0), len(line))
	before, after := line[:column], line[column:]

	// Generated files have lines of megabytes; show only the caret's surroundings.
	const margin = 200
	if len(before) > margin {
		before = "..." + before[len(before)-margin:]
	}
	if len(after) > margin {
		after = after[:margin] + "..."
	}
	indent = strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
	return strings.ToValidUTF8(before+after, string(utf8.RuneError)), indent, true
}
