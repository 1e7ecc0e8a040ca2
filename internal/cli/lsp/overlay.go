package lsp

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
)

// An overlay is the system's files as an analysis sees them: with the text of the open documents, from a working directory.
type overlay struct {
	source.System
	analysis *analysis
	dir      string
}

func (o overlay) absolute(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return o.dir + string(filepath.Separator) + name // not Join: only the system knows where ".." leads
}

// document returns the open document that a name leads to, or nil.
func (o overlay) document(name string) *document {
	real, base := "", filepath.Base(name)
	for _, d := range o.analysis.open {
		// A project has thousands of files, so links are followed only for a likely one.
		if base != filepath.Base(d.path) && base != filepath.Base(d.real) {
			continue
		}
		if real == "" {
			real = lit.RealPath(o.absolute(name))
		}
		if real == d.real {
			return d
		}
	}
	return nil
}

// Open implements [fs.FS]. It opens no pipe or device: that may block, or be the editor's connection.
func (o overlay) Open(name string) (fs.File, error) {
	info, err := o.Stat(name)
	switch d := o.document(name); {
	case o.analysis.ctx.Err() != nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New(source.Cancelled)}
	case err != nil:
		return nil, err
	case d != nil:
		return buffer{strings.NewReader(d.raw), info}, nil
	case name == "/dev/null":
		return buffer{strings.NewReader(""), info}, nil
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("not a regular file")}
	}
	return o.System.Open(o.absolute(name))
}

// Stat implements [fs.StatFS]. A document that has been saved keeps the identity of its file.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	info, err := o.System.Stat(o.absolute(name))
	if d := o.document(name); d != nil {
		if o.analysis.noteRead(d); err != nil {
			return unsaved{d}, nil
		}
	}
	return info, err
}

// ReadDir implements [fs.ReadDirFS].
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	return o.System.ReadDir(o.absolute(name))
}

// A buffer is the text of a document, being read.
type buffer struct {
	*strings.Reader
	info fs.FileInfo
}

func (b buffer) Stat() (fs.FileInfo, error) { return b.info, nil }
func (buffer) Close() error                 { return nil }

// unsaved describes a document that has no file.
type unsaved struct{ doc *document }

func (u unsaved) Name() string     { return filepath.Base(u.doc.path) }
func (u unsaved) Size() int64      { return int64(len(u.doc.raw)) }
func (unsaved) Mode() fs.FileMode  { return 0o444 }
func (unsaved) ModTime() time.Time { return time.Time{} }
func (unsaved) IsDir() bool        { return false }
func (unsaved) Sys() any           { return nil }
