package xref_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/xref"
)

func TestQueriesKeepToTheRoot(t *testing.T) {
	root, other := source.NewFile("root", "{ab}cd  ab"), source.NewFile("other", "elsewhere")
	span := func(f *source.File, start, end int) xref.Span { return xref.Span{File: f, Start: start, End: end} }
	x := xref.New("root")
	x.Define(xref.Symbol{Name: "ab", At: span(root, 1, 3), Scope: span(root, 1, 3)})
	global := x.Define(xref.Symbol{Name: "cd", At: span(other, 0, 9)})
	x.Define(xref.Symbol{Name: "local", At: span(other, 0, 9), Scope: span(other, 0, 9)})
	x.Use(span(root, 3, 6), global)

	for offset, want := range map[int][]string{1: {"at ab", "ab", "cd"}, 3: {"at cd", "ab", "cd"}, 6: {"at cd", "cd"}, 7: {"cd"}} {
		var got []string
		if u, ok := x.At(offset); ok {
			got = append(got, "at "+u.Symbol.Name)
		}
		for _, s := range x.Visible(offset) {
			got = append(got, s.Name)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("offset %d (-want +got):\n%s", offset, diff)
		}
	}
	if x.For(root) != x || x.For(other) != nil {
		t.Error("an index is for its root alone")
	}
}

func TestSpanOfStaysInTheFile(t *testing.T) {
	file := source.NewFile("f", "one\ntwo")
	for want, p := range map[string]source.Position{
		"tw": file.Range(4, 2), "wo": file.Range(5, 99), "": {File: file, Line: 7, Column: 1, Length: 1},
	} {
		if got := xref.SpanOf(p).Text(); got != want {
			t.Errorf("%v: got %q, want %q", p, got, want)
		}
	}
}
