package lsp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/prove"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// A note is what the later stages say of an op or a pattern: in brief, and in Markdown.
type note struct {
	at          xref.Span
	label, full string
}

// opNotes returns a note for each op that a run has changed or tried, in the order of the text.
func (a *analysis) opNotes(wanted func(xref.Span) bool) []*note {
	notes := map[int]*note{}
	for _, r := range a.runs {
		for _, op := range r.ops {
			if !wanted(op.at) {
				continue
			}
			if notes[op.at.Start] == nil {
				notes[op.at.Start] = &note{at: op.at, label: cmp.Or(strings.Join(op.Changes, ", "), op.Nearest)}
			}
			n := notes[op.at.Start]
			if len(a.runs) > 1 {
				n.full += "With " + r.String() + ":\n\n"
			}
			for _, remark := range op.Remarks {
				n.full += "- " + escape(remark.Message) + "\n"
				for _, detail := range remark.Notes {
					n.full += "  - " + escape(detail.Message) + link(detail.Pos, r.files) + "\n"
				}
			}
			n.full += "\n"
		}
	}
	return slices.SortedFunc(maps.Values(notes), func(a, b *note) int { return a.at.Start - b.at.Start })
}

// String names the RUN line of an invocation.
func (v invocation) String() string {
	if v.at.File == nil {
		return "this file"
	}
	return escape(fmt.Sprintf("the RUN line at %s:%d", filepath.Base(v.at.Name), v.at.Line))
}

// escape keeps text from being read as Markdown.
func escape(text string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "<", `\<`, "[", `\[`, "&", `\&`, "~", `\~`, "\n", " ").Replace(text)
}

func link(p source.Position, files overlay) string {
	if p.File == nil || isBuiltin(p.File) {
		return ""
	}
	return fmt.Sprintf(" ([%s](<%s#L%d>))", escape(brief(p)), uriOf(filepath.Clean(files.absolute(p.Name))), p.Line)
}

// patternNotes returns the hits and the verdicts so far, for each pattern that has any.
func (a *analysis) patternNotes() []*note {
	hits, runs := map[int]int{}, map[int][]string{}
	for _, r := range a.runs {
		for offset, n := range r.hits {
			hits[offset], runs[offset] = hits[offset]+n, append(runs[offset], source.Counted(n, "hit")+" with "+r.String()+".")
		}
	}
	notes := map[int]*note{}
	add := func(offset int, label, full string) {
		if n := notes[offset]; n != nil {
			n.label, n.full = n.label+" · "+label, n.full+"\n\n"+full
		} else {
			notes[offset] = &note{widen(xref.Span{File: a.doc.text().File, Start: offset, End: offset}), label, full}
		}
	}
	for offset, n := range hits {
		label := source.Counted(n, "hit")
		if n == 0 {
			label = "never fired"
		}
		add(offset, label, strings.Join(runs[offset], "\n"))
	}
	a.state.Lock()
	defer a.state.Unlock()
	// The rules of a loop or a multiclass share their place, and the worst verdict stands for them all.
	severity := []prove.Kind{prove.Proved, prove.Tested, prove.Skipped, prove.Refuted}
	worst := map[int]verdict{}
	for _, v := range a.verdicts {
		if other, ok := worst[v.offset]; !ok || slices.Index(severity, v.kind) > slices.Index(severity, other.kind) {
			worst[v.offset] = v
		}
	}
	for offset, v := range worst {
		add(offset, source.Brief(v.kind.String()+": "+v.detail), strings.TrimSpace("**"+v.kind.String()+"**: "+escape(v.detail)+"\n\n"+fenced("text", v.inputs)))
	}
	return slices.SortedFunc(maps.Values(notes), func(a, b *note) int { return a.at.Start - b.at.Start })
}

// inlayHints puts the note on an op at the end of its line.
func (a *analysis) inlayHints(ctx context.Context, params documentParams) ([]inlayHint, error) {
	a, err := a.await(ctx, hasRun)
	if err != nil {
		return nil, err
	}
	text, hints := a.doc.text(), []inlayHint{}
	for _, n := range a.opNotes(func(at xref.Span) bool {
		line := text.lineOf(at.Start)
		return params.Range.Start.Line <= line && line <= params.Range.End.Line
	}) {
		end := min(n.at.End, text.lineEnd(text.lineOf(n.at.Start)))
		label, _, _ := strings.Cut(n.label, "\n")
		if label != "" {
			hints = append(hints, inlayHint{text.position(end), source.Brief(label), markdown(n.full), true})
		}
	}
	return hints, nil
}

// codeLenses has the notes on patterns. It waits for the prover only if the client cannot be told when that is done.
func (a *analysis) codeLenses(ctx context.Context, _ documentParams) ([]codeLens, error) {
	stage := isProved
	if a.client.Capabilities.Workspace.CodeLens.RefreshSupport {
		stage = hasRun
	}
	a, err := a.await(ctx, stage)
	if err != nil {
		return nil, err
	}
	lenses := []codeLens{}
	for _, n := range a.patternNotes() {
		lens := codeLens{Range: a.doc.text().rangeOf(n.at)}
		lens.Command.Title = n.label
		lenses = append(lenses, lens)
	}
	return lenses, nil
}
