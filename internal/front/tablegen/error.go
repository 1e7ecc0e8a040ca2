package tablegen

import (
	"fmt"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// Errors travel as panics that never leave the package.
type (
	// A failure ends the load, or only the def if that is independent.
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

// isIndependent reports whether an error in a def can be survived: all of its text has
// been read, it is made only once, and nothing will miss it.
func (l *Loader) isIndependent(n *defNode) bool {
	if n.HasBody || len(n.Parents) == 0 || len(l.loops) > 0 || l.multiclass != nil {
		return false
	}
	class := l.records.classes[l.token(n.Parents[0].Name).text]
	return class != nil && (class.Name == l.options.Independent || class.IsA(l.options.Independent))
}

// attemptDef reads an independent def, or reports why it cannot.
func (l *Loader) attemptDef(n *defNode) {
	scope, nesting, recursion := l.scope, l.nesting, l.recursion
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			l.scope, l.record, l.nesting, l.recursion = scope, nil, nesting, recursion
			l.report(r.Diagnostic)
		default:
			panic(r)
		}
	}()
	l.def(n)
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
