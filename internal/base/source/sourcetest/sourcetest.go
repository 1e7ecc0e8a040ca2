// Package sourcetest helps to test the ranges that front ends report.
package sourcetest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// A Range has the lines and columns of its start and its end.
type Range struct{ Line, Column, EndLine, EndColumn int }

// CheckRanges requires that load reports just the ranges that a text marks «so», in their
// order. It also tries the text with a byte-order mark, CRLF and tabs.
func CheckRanges(t *testing.T, marked string, load func(text string) []source.Position) {
	t.Helper()
	clean, want := Unmark(marked)
	for _, text := range []string{clean, "\uFEFF" + strings.NewReplacer("\n", "\r\n", " ", "\t").Replace(clean)} {
		var got []Range
		for _, p := range load(text) {
			got = append(got, Range{p.Line, p.Column, p.End().Line, p.End().Column})
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

// Unmark returns a text without its marks, and the ranges that they stood around.
func Unmark(marked string) (text string, ranges []Range) {
	end := func() (line, column int) {
		return strings.Count(text, "\n") + 1, len(text) - strings.LastIndexByte(text, '\n')
	}
	for {
		before, rest, found := strings.Cut(marked, "«")
		if text += before; !found {
			return text, ranges
		}
		var r Range
		r.Line, r.Column = end()
		inside, after, _ := strings.Cut(rest, "»")
		text, marked = text+inside, after
		r.EndLine, r.EndColumn = end()
		ranges = append(ranges, r)
	}
}
