package pdll

import (
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// An error ends the work on one top-level declaration, by a panic that never leaves the package.
type (
	// A failure carries an error up to attempt. It is nil if its cause has been reported.
	failure struct{ err error }
	// An abort carries an error, or nil, up to Compile: nothing more is read.
	abort struct{ err error }
)

func fail(err error) { panic(failure{err}) }

func failf(at span, format string, args ...any) { fail(at.Errorf(format, args...)) }

// fatalf refuses input that is past a limit.
func fatalf(at span, format string, args ...any) { panic(abort{at.Errorf(format, args...)}) }

// attempt runs work, and if that fails, adds its error to a list.
func attempt(errors *source.ErrorList, work func()) (ok bool) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			if errors.Add(r.err); errors.Full() {
				panic(abort{})
			}
		default:
			panic(r)
		}
	}()
	work()
	return true
}

// poison notes what a faulty declaration was meant to define, so that its uses are not errors too.
func (c *checker) poison(p parsed) {
	tokens := p.tokens
	if p.node != nil {
		tokens = tokens[:min(len(tokens), 2)] // the rest is local to it
	}
	for i, t := range tokens {
		isHead := i < 2 // whose keyword may be mistyped or missing
		switch {
		case t.Type == tokenDirective, isHead && t.Type == tokenString:
			c.lacksInclude = true
		case t.Type != tokenIdent:
		case i > 0 && isCallableKeyword(tokens[i-1].Value), isHead && i+1 < len(tokens) && tokens[i+1].Value == "(":
			c.poisoned[t.Value] = true
		}
	}
}
