package lsp

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/golden/lit"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

// ask waits until a document is loaded, and gives its view to a query.
func ask[T any](ctx context.Context, a *analysis, query func(*view) T) (result T, err error) {
	if a, err = a.await(ctx, isChecked); err != nil {
		return result, err
	}
	a.view.Lock()
	defer a.view.Unlock()
	return query(a.view), nil
}

// locate returns the place of a span that is in no built-in file.
func (v *view) locate(s xref.Span) location {
	if d := v.files.document(s.File.Name()); d != nil {
		return location{d.uri, d.text().rangeOf(s)}
	}
	return location{uriOf(filepath.Clean(v.files.absolute(s.File.Name()))), v.rangeOf(s)}
}

func (v *view) rangeOf(s xref.Span) textRange {
	if v.texts[s.File] == nil {
		v.texts[s.File] = newText(s.File, false, v.analysis.encoding)
	}
	return v.texts[s.File].rangeOf(s)
}

// nameAt returns the name at a cursor. In the C++ of a rule, that is a helper, if a script or a project has it.
func (v *view) nameAt(offset int) (_ xref.Use, ok bool) {
	if use, ok := v.index.At(offset); ok || !v.analysis.doc.language.holdsCxx {
		return use, ok
	}
	file := v.analysis.doc.text().File
	at := xref.Span{File: file, Start: wordStart(file.Text(), offset, ":"), End: wordEnd(file.Text(), offset, "")}
	helper := &xref.Symbol{Name: strings.TrimLeft(at.Text(), ":"), Kind: xref.Native}
	return xref.Use{At: at, Symbol: helper}, helper.Name != "" && v.implementations(helper) != nil
}

// implementations returns the function of a script, or the C++, that stands behind a symbol.
func (v *view) implementations(s *xref.Symbol) (spans []xref.Span) {
	if v.records == nil || s.Kind != xref.Native && (s.Kind != xref.Constant && s.Kind != xref.Function || !v.records.Env().Defines(s.Name)) {
		return nil
	}
	name := s.Name
	if short := name[strings.LastIndexByte(name, ':')+1:]; v.records.Env().Defines(short) {
		name = short
	}
	for _, p := range v.records.Env().Locate(name) {
		if span := xref.SpanOf(p); span.File != nil {
			spans = append(spans, span)
		}
	}
	return spans
}

// definitions returns where a symbol is declared, and then where it is implemented.
func (v *view) definitions(s *xref.Symbol) []xref.Span {
	spans := v.implementations(s)
	if spans == nil {
		s = v.declared(s)
	}
	if at := v.placeOf(s); at.File != nil {
		return append([]xref.Span{at}, spans...)
	}
	return spans
}

// declared returns the standard native for one that PDL has named, and any other symbol itself.
func (v *view) declared(s *xref.Symbol) *xref.Symbol {
	if s.Kind == xref.Native && s.At.File == nil && v.analysis.doc.language.seesStandard {
		for _, standard := range standardNatives() {
			if standard.Name == s.Name {
				return standard
			}
		}
	}
	return s
}

func (v *view) placeOf(s *xref.Symbol) xref.Span {
	if s.At.File == nil && s.Op != "" {
		return xref.SpanOf(v.recordOf(s.Op).Position())
	}
	return s.At
}

func (a *analysis) definition(ctx context.Context, params documentParams) ([]location, error) {
	return ask(ctx, a, func(v *view) (found []location) {
		use, ok := v.nameAt(a.doc.text().offset(params.Position))
		if !ok {
			return nil
		}
		spans := v.definitions(use.Symbol)
		if len(spans) > 1 && spans[0] == use.At { // from a declaration, the way leads on
			spans = spans[1:]
		}
		for _, span := range spans {
			if !isBuiltin(span.File) {
				found = append(found, v.locate(span))
			} else if path, err := a.builtin.path(span.File); err == nil {
				found = append(found, location{uriOf(path), v.rangeOf(span)})
			}
		}
		return slices.Compact(found)
	})
}

// An identity is the same for one thing in the indexes of all documents.
type identity struct {
	kind     xref.Kind
	op, name string
	path     string
	offset   int
}

func (v *view) identify(s *xref.Symbol) identity {
	switch {
	case s.Kind == xref.Op:
		return identity{kind: s.Kind, op: s.Op}
	case s.Kind == xref.Native || s.At.File == nil:
		return identity{kind: s.Kind, op: s.Op, name: s.Name}
	case s.Kind == xref.File:
		return identity{kind: s.Kind, path: v.pathOf(s.At)}
	}
	return identity{name: s.Name, path: v.pathOf(s.At), offset: s.At.Start}
}

func (v *view) pathOf(s xref.Span) string {
	if isBuiltin(s.File) {
		return s.File.Name()
	}
	return lit.RealPath(v.files.absolute(s.File.Name()))
}

// references looks in all open documents, and in what they include.
func (a *analysis) references(ctx context.Context, params documentParams) ([]location, error) {
	wanted, err := ask(ctx, a, func(v *view) *identity {
		if use, ok := v.nameAt(a.doc.text().offset(params.Position)); ok {
			return new(v.identify(use.Symbol))
		}
		return nil
	})
	if wanted == nil {
		return nil, err
	}
	var found []location
	for _, d := range a.open {
		if other := a.latest(d.uri); other != nil {
			more, err := ask(ctx, other, func(v *view) []location { return v.mentions(*wanted, params.Context.IncludeDeclaration) })
			if found = append(found, more...); err != nil && d == a.doc {
				return nil, err
			}
		}
	}
	slices.SortFunc(found, func(a, b location) int {
		return cmp.Or(cmp.Compare(a.URI, b.URI), a.Range.Start.Line-b.Range.Start.Line, a.Range.Start.Character-b.Range.Start.Character)
	})
	return slices.Compact(found), ctx.Err()
}

func (v *view) mentions(wanted identity, withDefinition bool) (found []location) {
	matches := map[*xref.Symbol]bool{}
	consider := func(at xref.Span, s *xref.Symbol) {
		if at.File == nil || isBuiltin(at.File) || wanted.name != "" && s.Name != wanted.name {
			return
		}
		if _, known := matches[s]; !known {
			matches[s] = (wanted.name != "" || s.Kind == wanted.kind) && v.identify(s) == wanted
		}
		if matches[s] {
			found = append(found, v.locate(at))
		}
	}
	for _, use := range v.index.Uses {
		consider(use.At, use.Symbol)
	}
	for _, s := range v.index.Symbols {
		if withDefinition {
			consider(s.At, s)
		}
	}
	return found
}

// outline nests the document's definitions by their extents.
func (a *analysis) outline(ctx context.Context, _ documentParams) ([]*documentSymbol, error) {
	return ask(ctx, a, func(v *view) []*documentSymbol {
		symbols := slices.DeleteFunc(slices.Clone(v.index.Symbols), func(s *xref.Symbol) bool {
			return s.Extent.File == nil || s.Extent.File.Name() != a.doc.path
		})
		slices.SortStableFunc(symbols, func(a, b *xref.Symbol) int { return cmp.Or(a.Extent.Start-b.Extent.Start, b.Extent.End-a.Extent.End) })
		symbols = slices.CompactFunc(symbols, func(a, b *xref.Symbol) bool { return a.At.Start == b.At.Start })

		text := a.doc.text()
		open, ends := []*documentSymbol{{Children: []*documentSymbol{}}}, []int{len(text.Text())}
		for _, s := range symbols {
			// A client refuses the whole outline if a name is outside its extent.
			whole := xref.Span{Start: min(s.Extent.Start, s.At.Start), End: max(s.Extent.End, s.At.End)}
			for len(open) > 1 && whole.End > ends[len(ends)-1] {
				open, ends = open[:len(open)-1], ends[:len(ends)-1]
			}
			entry := &documentSymbol{Name: cmp.Or(s.Name, "?"), Kind: numbersOf(s.Kind).symbol, Range: text.rangeOf(whole), Selection: text.rangeOf(s.At)}
			open[len(open)-1].Children = append(open[len(open)-1].Children, entry)
			open, ends = append(open, entry), append(ends, whole.End)
		}
		return open[0].Children
	})
}

// kindNumbers are the protocol's SymbolKind and CompletionItemKind.
type kindNumbers struct{ symbol, completion int }

func numbersOf(kind xref.Kind) kindNumbers {
	return [...]kindNumbers{
		xref.Variable: {13, 6}, xref.Pattern: {6, 2}, xref.Function: {12, 3}, xref.Native: {12, 3}, xref.Class: {5, 7}, xref.Constant: {14, 21},
		xref.Field: {8, 5}, xref.Op: {25, 24}, xref.Part: {7, 10}, xref.Global: {12, 3}, xref.File: {1, 17},
	}[kind]
}
