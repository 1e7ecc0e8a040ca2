package lsp

import (
	"context"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

func (a *analysis) hover(ctx context.Context, params documentParams) (*hover, error) {
	text := a.doc.text()
	offset := text.offset(params.Position)
	var use xref.Use
	parts, err := ask(ctx, a, func(v *view) (parts []string) {
		var ok bool
		if use, ok = v.nameAt(offset); ok {
			parts = append(parts, v.explain(use.Symbol))
		}
		return parts
	})
	if err != nil {
		return nil, err
	}

	if use.Symbol == nil || use.Symbol.Kind == xref.Op || use.Symbol.Kind == xref.Pattern {
		limited, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		ran, err := a.await(limited, hasRun)
		if err == nil && use.Symbol != nil && use.Symbol.Kind == xref.Pattern {
			ran.await(limited, isProved) // or else it has the verdicts so far
		}
		if err == nil {
			for _, n := range ran.notesAt(offset, use) {
				if parts = append([]string{n.full}, parts...); use.Symbol == nil {
					use.At = n.at
				}
			}
		}
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return nil, nil
	}
	return &hover{markdown(strings.Join(parts, "\n\n---\n\n")), text.rangeOf(use.At)}, nil
}

// notesAt returns the notes on the op or pattern whose name is at a cursor.
func (a *analysis) notesAt(offset int, use xref.Use) []*note {
	patterns := slices.DeleteFunc(a.patternNotes(), func(n *note) bool {
		return !n.at.Touches(offset) && (use.Symbol == nil || use.At != use.Symbol.At || !use.Symbol.Extent.Touches(n.at.Start))
	})
	return append(patterns, a.opNotes(func(at xref.Span) bool { return use.Symbol != nil && at.Start == use.At.Start })...)
}

// explain says in Markdown all that is known of a symbol.
func (v *view) explain(s *xref.Symbol) string {
	implementations := v.implementations(s)
	if implementations == nil {
		s = v.declared(s)
	}
	d := v.describe(s)
	parts := []string{fenced(v.analysis.doc.language.name, d.Signature), d.Doc}
	if s.Kind != xref.Variable && s.Kind != xref.File && s.At.File != nil && !isBuiltin(s.At.File) {
		parts = append(parts, commentAbove(s.At))
	}
	if s.Kind == xref.Op {
		parts = append(parts, v.explainOp(s.Op))
	}
	for _, at := range implementations {
		if at.File.Name() != v.analysis.doc.path {
			p := at.File.Position(at.Start)
			line, _ := at.File.Line(p.Line)
			parts = append(parts, "Defined"+link(p, v.files)+" as:", fenced("", source.Brief(strings.Trim(line, " \t{"))), commentAbove(at))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// describe is the part of explain that loads nothing.
func (v *view) describe(s *xref.Symbol) xref.Description {
	switch {
	case s.Describe != nil:
		return s.Describe()
	case s.Kind == xref.Op:
		return xref.Description{Signature: signatureOf(s.Op, v.opDef(s.Op))}
	case s.Kind == xref.Part:
		for _, p := range partsOf(v.opDef(s.Op)) {
			if p.name == s.Name {
				return xref.Description{Signature: p.String(), Doc: p.noun + " of `" + s.Op + "`" + p.summarized()}
			}
		}
	case s.Kind == xref.File:
		return xref.Description{Doc: escape(s.Name)}
	}
	return xref.Description{}
}

func fenced(language, code string) string {
	if code == "" {
		return ""
	}
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimRight(code, "\n") + "\n" + fence
}

// commentAbove returns the comment that ends on the line before a definition, up to any directive of a test.
func commentAbove(at xref.Span) string {
	leader := "//"
	if strings.HasSuffix(at.File.Name(), ".star") {
		leader = "#"
	}
	var lines []string
	for n := at.File.Position(at.Start).Line - 1; n > 0; n-- {
		line, _ := at.File.Line(n)
		comment, ok := strings.CutPrefix(strings.TrimSpace(line), leader)
		comment = strings.TrimSpace(strings.TrimLeft(comment, "/"))
		if word, _, isDirective := strings.Cut(comment, ":"); !ok || strings.HasPrefix(comment, "--") || strings.HasPrefix(comment, "==") ||
			isDirective && word == strings.ToUpper(word) && !strings.Contains(word, " ") {
			break
		}
		lines = append(lines, strings.ReplaceAll(escape(comment), "\\`", "`"))
	}
	slices.Reverse(lines)
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
