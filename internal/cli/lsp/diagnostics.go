package lsp

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// inDocument returns the text at a position, if that is in the document.
func (a *analysis) inDocument(p source.Position, files overlay) (_ xref.Span, ok bool) {
	if p.Name == "" || p.Name != a.doc.path && files.document(p.Name) != a.doc {
		return xref.Span{}, false
	}
	p.File = a.doc.text().File
	span := xref.SpanOf(p)
	return span, span.File != nil
}

// addDiagnostics appends those of found that concern the document and are new.
func (a *analysis) addDiagnostics(shown []diagnostic, found []*source.Diagnostic) []diagnostic {
	if a.builtin.holds(a.doc.path) {
		return shown
	}
	type key struct {
		start   position
		message string
	}
	keyOf := func(d diagnostic) key {
		first, _, _ := strings.Cut(d.Message, "\n")
		return key{d.Range.Start, first}
	}
	seen := map[key]bool{}
	for _, d := range shown {
		seen[keyOf(d)] = true
	}
	a.view.Lock()
	defer a.view.Unlock()
	for _, d := range found {
		if converted, ok := a.view.convert(d); ok && !seen[keyOf(converted)] {
			shown, seen[keyOf(converted)] = append(shown, converted), true
		}
	}
	return shown
}

// convert places a diagnostic in the document. An error elsewhere is shown at what led to it, and a warning is left to its own file.
func (v *view) convert(d *source.Diagnostic) (_ diagnostic, ok bool) {
	a, notes := v.analysis, d.Notes
	converted := diagnostic{Severity: int(d.Severity) + 1, Code: d.Code, Source: "pdl-opt", Message: d.Message}
	if cause := source.HiddenCause(d); cause != nil {
		converted.Message += "\n" + cause.Message
	}
	at, ok := a.inDocument(d.Pos, v.files)
	if ok && d.Subject != nil && d.Subject.Position().Length > 0 { // the DAG of a rule
		if inner, isInside := a.inDocument(d.Subject.Position(), v.files); isInside {
			at = inner
		}
	}
	if !ok {
		for i := 0; i < len(notes) && !ok; i++ {
			at, ok = a.inDocument(notes[i].Pos, v.files)
		}
		if !ok && d.Severity != source.Error {
			return converted, false
		} else if !ok {
			at = v.wayTo(d.Pos)
		}
		if d.Pos.Name != "" {
			converted.Message = brief(d.Pos) + ": " + converted.Message
			notes = append([]*source.Diagnostic{{Pos: d.Pos, Message: d.Message}}, notes...)
		}
	}
	if end := len(strings.TrimRight(at.File.Text(), " \t\r\n")); at.Start > end { // where an editor may have no line
		at.Start, at.End = end, end
	}
	converted.Range = a.doc.text().rangeOf(widen(at))

	for i, note := range notes {
		switch span := widen(xref.SpanOf(note.Pos)); {
		case span.File != nil && !isBuiltin(span.File):
			converted.Related = append(converted.Related, related{v.locate(span), note.Message})
		case i == 0 && len(notes) > len(d.Notes):
		case note.Pos.Name != "":
			converted.Message += "\n" + brief(note.Pos) + ": " + note.Message
		default:
			converted.Message += "\n" + note.Message
		}
	}
	return converted, true
}

// wayTo returns the include that names the file of a position, or else the document's RUN line, or its start.
func (v *view) wayTo(p source.Position) xref.Span {
	a := v.analysis
	if i := slices.IndexFunc(v.index.Uses, func(u xref.Use) bool {
		return u.Symbol.Kind == xref.File && u.Symbol.Name == p.Name && u.At.File.Name() == a.doc.path
	}); i >= 0 {
		return v.index.Uses[i].At
	}
	for _, invocation := range a.invocations {
		if at, ok := a.inDocument(invocation.at, v.files); ok {
			return at
		}
	}
	return xref.Span{File: a.doc.text().File}
}

// brief spells a position without its folder.
func brief(p source.Position) string {
	if p.Line == 0 {
		return filepath.Base(p.Name)
	}
	return fmt.Sprintf("%s:%d:%d", filepath.Base(p.Name), p.Line, p.Column)
}
