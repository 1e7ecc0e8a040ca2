package source

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// Severity says how much a diagnostic matters.
type Severity uint8

// The severities of MLIR.
const (
	Error Severity = iota
	Warning
	Remark
	Note
)

func (s Severity) String() string {
	return [...]string{"error", "warning", "remark", "note"}[s]
}

// A Subject is what a diagnostic is about, such as an operation.
type Subject interface {
	Position() Position
}

// A Diagnostic is a message about a place in the input.
type Diagnostic struct {
	Severity Severity
	Pos      Position
	Message  string
	Code     string // the stable name of a finding of lint, or ""
	Notes    []*Diagnostic
	Subject  Subject // may be nil
}

// Errorf returns an error at pos.
func Errorf(pos Position, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Warningf returns a warning at pos.
func Warningf(pos Position, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: Warning, Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Notef adds a note at pos, and returns d.
func (d *Diagnostic) Notef(pos Position, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, &Diagnostic{Severity: Note, Pos: pos, Message: fmt.Sprintf(format, args...)})
	return d
}

// Error returns the diagnostic's first line.
func (d *Diagnostic) Error() string {
	if d.Pos == (Position{}) {
		return fmt.Sprintf("%s: %s", d.Severity, d.Message)
	}
	return fmt.Sprintf("%s: %s: %s", d.Pos, d.Severity, d.Message)
}

// Render returns the diagnostic and its notes as a compiler shows them, each
// over its source line and a caret.
func (d *Diagnostic) Render(color bool) string {
	var b strings.Builder
	d.render(&b, Style(color), Position{})
	return b.String()
}

func (d *Diagnostic) render(b *strings.Builder, style Style, shown Position) {
	if d.Pos != (Position{}) {
		b.WriteString(style.Paint(Bold, d.Pos.String()+": "))
	}
	hue := [...]Color{Error: Red, Warning: Magenta, Remark: Blue, Note: Cyan}[d.Severity]
	fmt.Fprintf(b, "%s%s", style.Paint(hue, d.Severity.String()+": "), style.Paint(Bold, d.Message))
	if d.Code != "" {
		fmt.Fprintf(b, " [%s]", d.Code)
	}
	b.WriteByte('\n')
	if line, indent, ok := d.Pos.excerpt(); ok && d.Pos.Start() != shown.Start() {
		fmt.Fprintf(b, "%s\n%s%s\n", line, indent, style.Paint(Green, "^"))
	}
	shown = d.Pos
	if note := HiddenCause(d); note != nil {
		note.render(b, style, shown)
	}
	for _, note := range d.Notes {
		note.render(b, style, shown)
		shown = note.Pos
	}
}

// Diagnostics returns the diagnostics in err, which errors.Join may have put
// together. An error of another type becomes a diagnostic with no position.
func Diagnostics(err error) []*Diagnostic {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []*Diagnostic
		for _, part := range joined.Unwrap() {
			all = append(all, Diagnostics(part)...)
		}
		return all
	}
	if d, ok := errors.AsType[*Diagnostic](err); ok {
		return []*Diagnostic{d}
	}
	if failure, ok := err.(*fs.PathError); ok {
		verb := failure.Op
		if strings.Contains(verb, "stat") {
			verb = "open"
		}
		err = fmt.Errorf("cannot %s '%s': %w", verb, failure.Path, failure.Err)
	}
	return []*Diagnostic{{Message: err.Error()}}
}

// Counted returns "1 result" or "2 results".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Brief cuts a text short for a message, as a constant may take megabytes.
func Brief(s string) string {
	const most = 160
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "..."
}
