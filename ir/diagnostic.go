package ir

import "github.com/pdl-opt/pdl-opt/internal/base/source"

// A Diagnostic is an error, warning or remark, with a Pos, a Message and Notes.
// Render gives it as the command shows it. Errors about the input have this type,
// or are several of them joined by errors.Join.
type Diagnostic = source.Diagnostic

// A Position is a place in a named file: it has a Name, a Line and a Column.
type Position = source.Position

// Errorf returns an error at l.
func (l Location) Errorf(format string, args ...any) *Diagnostic {
	return source.Errorf(l.Position(), format, args...)
}

// Errorf returns an error about op, in the form "'name' op message".
func (op *Operation) Errorf(format string, args ...any) *Diagnostic {
	d := op.PlainErrorf(format, args...)
	d.Message = "'" + op.name.name + "' op " + d.Message
	return d
}

// PlainErrorf returns an error about op that does not start with its name.
func (op *Operation) PlainErrorf(format string, args ...any) *Diagnostic {
	d := op.Location().Errorf(format, args...)
	d.Subject = op
	return d
}
