package filecheck

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// notFound explains why the n-th match of d is missing from the region.
func (c *checker) notFound(d *directive, pieces []piece, in region, n int) error {
	failure := d.text.errorf("%s: expected string not found in input", d)
	if d.count > 1 {
		failure.Message += fmt.Sprintf(" (%d out of %d)", n, d.count)
	}
	start := c.input.Position(in.start)
	noteSubstitutions(failure.Notef(start, "scanning from here"), start, d, pieces)
	if offset := nearestMatch(pieces, c.searched.text[in.start:in.end]); offset > 0 {
		failure.Notef(c.input.Position(in.start+offset), "possible intended match here")
	}
	return failure
}

func (c *checker) excludedFound(d *directive, pieces []piece, found region) error {
	start := c.input.Position(found.start)
	failure := d.text.errorf("%s: excluded string found in input", d).Notef(start, "found here")
	noteSubstitutions(failure, start, d, pieces)
	return failure
}

func noteSubstitutions(failure *source.Diagnostic, at source.Position, d *directive, pieces []piece) {
	for i, p := range pieces {
		if p.isSubstitution() {
			failure.Notef(at, "with %q equal to %q", d.pieces[i].text, p.text)
		}
	}
}

// nearestMatch returns the offset of the word, early in text, from which the
// line is most like the pattern; or -1.
func nearestMatch(pieces []piece, text string) int {
	const window, sampleLength = 4096, 120
	var sample string
	for _, p := range pieces {
		if p.regex == nil && p.backRef == 0 {
			sample += p.text
		} else if p.text != "" {
			sample += "?"
		}
	}
	sample = sample[:min(len(sample), sampleLength)]
	best, bestDistance := -1, len(sample)
	for i := range min(len(text), window) {
		if isBlank(text[i]) || i > 0 && isNameByte(text[i-1]) {
			continue
		}
		line, _, _ := strings.Cut(text[i:min(len(text), i+len(sample))], "\n")
		if distance := source.EditDistance(sample, line); distance < bestDistance {
			best, bestDistance = i, distance
		}
	}
	return best
}

// Dump returns the input's lines with their numbers, and marks those that the
// failures point at. It leaves out lines further than context from any mark,
// unless context is negative.
func (r *Result) Dump(context int, style source.Style) string {
	const maxWidth = 400
	var marked []int
	for _, failure := range r.Failures {
		for _, note := range failure.Notes {
			marked = append(marked, note.Pos.Line)
		}
	}
	if len(marked) == 0 && context >= 0 {
		return ""
	}
	slices.Sort(marked)

	var b strings.Builder
	b.WriteString("Input was:\n<<<<<<\n")
	n, skipping := 0, false
	for line := range strings.Lines(r.input.Text()) {
		n++
		nearest, _ := slices.BinarySearch(marked, n-context)
		if context >= 0 && (nearest == len(marked) || marked[nearest]-n > context) {
			if !skipping {
				b.WriteString("     ...\n")
			}
			skipping = true
			continue
		}
		skipping = false
		if line = strings.TrimSuffix(line, "\n"); len(line) > maxWidth && context >= 0 {
			line = strings.ToValidUTF8(line[:maxWidth], "") + "..."
		}
		mark := " "
		if _, ok := slices.BinarySearch(marked, n); ok {
			mark = style.Paint(source.Red, ">")
		}
		fmt.Fprintf(&b, "%s %5d: %s\n", mark, n, line)
	}
	b.WriteString(">>>>>>\n")
	return b.String()
}
