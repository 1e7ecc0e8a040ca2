package load

import (
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/run"
)

// An errorLog holds the errors of all files. One in an include that several share is there once.
type errorLog struct {
	all   []error
	files map[errorKey][]*source.File
}

// An errorKey is an error less its file, which may go by several names.
type errorKey struct {
	line, column int
	message      string
}

func keyOf(d *source.Diagnostic) errorKey { return errorKey{d.Pos.Line, d.Pos.Column, d.Message} }

// add adds the errors from loading one file. err may be nil.
func (l *errorLog) add(err error) {
	fresh := slices.DeleteFunc(source.Diagnostics(err), func(d *source.Diagnostic) bool {
		return d.Pos.File != nil && slices.ContainsFunc(l.files[keyOf(d)], d.Pos.File.Same)
	})
	for _, d := range fresh {
		if l.all = append(l.all, d); d.Pos.File != nil {
			l.files[keyOf(d)] = append(l.files[keyOf(d)], d.Pos.File)
		}
	}
}

// catchLazyLoad, if deferred, takes the error in a project's TableGen file that was read because C++ named something in it.
func catchLazyLoad(err *error) {
	switch fault := recover().(type) {
	case nil:
	case *run.Fault:
		*err = fault.Err
	default:
		panic(fault)
	}
}
