package tablegen

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Errors travel as panics that never leave the package.
type (
	// A failure ends the load, or only a def: see recover.go.
	failure struct{ *source.Diagnostic }
	// An abort always ends the load.
	abort struct{ *source.Diagnostic }
)

// report notes an error after which the rest is still meaningful.
func (l *Loader) report(d *source.Diagnostic) {
	if l.errors.Add(d); l.errors.Full() {
		panic(abort{d})
	}
}

// stop notes the error that ends the load.
func (l *Loader) stop(d *source.Diagnostic) {
	l.errors.Add(d)
	l.stopped = true
}

// A place is a range of text that has not been turned into a line and column.
type place struct {
	file           *source.File
	offset, length int32
}

func (p place) position() source.Position {
	if p.file == nil {
		return source.Position{}
	}
	return p.file.Range(int(p.offset), int(p.length))
}

// through extends p to the end of last, unless an include has put that elsewhere.
func (p place) through(last place) place {
	if last.file == p.file && last.offset >= p.offset {
		p.length = last.offset + last.length - p.offset
	}
	return p
}

// errorf returns an error at p. Values in its message may be of any size, so
// the message is cut short.
func (p place) errorf(format string, args ...any) *source.Diagnostic {
	const longest = 2000
	message := fmt.Sprintf(format, args...)
	if len(message) > longest {
		message = fmt.Sprintf("%.*s...", longest, message)
	}
	return source.Errorf(p.position(), "%s", message)
}

func (p place) failf(format string, args ...any) {
	panic(failure{p.errorf(format, args...)})
}

func (p place) fatalf(format string, args ...any) {
	panic(abort{p.errorf(format, args...)})
}
