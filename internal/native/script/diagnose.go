package script

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// position returns a place in a script, whose column Starlark counts in characters.
func (s *Set) position(at syntax.Position) source.Position {
	file := s.files[at.Filename()]
	if file == nil {
		return source.Position{}
	}
	offset := 0
	for line := range strings.Lines(file.Text()) {
		if at.Line--; at.Line <= 0 {
			line = strings.TrimRight(line, "\r\n")
			for i := range line {
				if at.Col--; at.Col <= 0 {
					return file.Position(offset + i)
				}
			}
			return file.Position(offset + len(line))
		}
		offset += len(line)
	}
	return file.Position(offset)
}

// diagnose turns an error of Starlark's into diagnostics.
func (s *Set) diagnose(err error) error {
	if d, ok := errors.AsType[*source.Diagnostic](err); ok { // from a callback
		return d
	}
	if e, ok := errors.AsType[syntax.Error](err); ok {
		return s.syntaxError(e)
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		errs := make([]error, len(list))
		for i, e := range list {
			errs[i] = source.Errorf(s.position(e.Pos), "%s", e.Msg)
		}
		return errors.Join(errs...)
	}
	e, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err
	}
	const mostNotes, longest = 5, 16 << 10
	d := &source.Diagnostic{Message: e.Msg}
	if len(d.Message) > longest {
		d.Message = strings.ToValidUTF8(d.Message[:longest], "") + " ..."
	}
	d.Message = reword(d.Message)
	for _, frame := range slices.Backward(e.CallStack) {
		switch {
		case s.files[frame.Pos.Filename()] == nil:
		case d.Pos == source.Position{}:
			d.Pos = s.position(frame.Pos)
		case len(d.Notes) < mostNotes:
			d.Notef(s.position(frame.Pos), "called from '%s'", frame.Name)
		}
	}
	return d
}

// located returns the first diagnostic of err, at fallback if it has no position.
func located(err error, fallback source.Position) *source.Diagnostic {
	d := source.Diagnostics(err)[0]
	d.Pos = cmp.Or(d.Pos, fallback)
	return d
}
