package lit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/golden/filecheck"
)

// foreignText is what lit, --verify-diagnostics or another FileCheck may read in a directive's line.
const foreignText = keywords + `|expected-(?:error|warning|remark|note)|(?://|#) *[A-Z][-\w]*:`

var foreignPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(foreignText) })

// A testLine is a line of a test, less its old directive.
type testLine struct {
	text     string   // with its line ending; empty if it held only a directive
	old      string   // the line as it was
	inserted []string // the new directives that go before it
}

// heldOnlyDirective reports whether the whole line is gone.
func (l testLine) heldOnlyDirective() bool { return l.text == "" && l.old != "" }

// replaceChecks returns the text of a test with new directives in place of
// those that the check has read.
func replaceChecks(text string, check staleCheck) string {
	body := strings.TrimPrefix(text, "\uFEFF")
	newline := newlineOf(body)
	var all []testLine
	for line := range strings.Lines(body) {
		kept, _ := removeDirective(line, check.options)
		all = append(all, testLine{text: kept, old: line})
	}
	all = append(all, testLine{}) // so that directives can go after the last line
	lines, leader := hostPart(all)

	// Each chunk of the output goes to its chunk of the test, if they pair up.
	chunks := splitChunks(lines, func(line testLine) string { return line.text })
	outputs := splitChunks(strings.Split(check.output, "\n"), func(line string) string { return line })
	g := newGenerator(check)
	at := 0
	for i, output := range outputs {
		chunk := lines
		if len(chunks) == len(outputs) {
			chunk, at = chunks[i], 0
		}
		at = placeBlocks(chunk, at, g.blocks(output))
	}

	var b strings.Builder
	b.WriteString(text[:len(text)-len(body)])
	for _, line := range all {
		for _, directive := range line.inserted {
			if !strings.HasSuffix(b.String(), "\n") && b.Len() > len(text)-len(body) {
				b.WriteString(newline)
			}
			b.WriteString(leader + directive + newline)
		}
		b.WriteString(line.text)
	}
	return b.String()
}

// hostPart returns the lines among which new directives go, with the line after them, and what
// starts a comment there. The parts of split-file may be in any language, so they
// are those of the part that had directives, or else those before the first part.
func hostPart(lines []testLine) (part []testLine, leader string) {
	isHeader := func(line testLine) bool { _, ok := partName(line.text); return ok }
	for _, line := range lines {
		if before, _, ok := strings.Cut(line.text, "RUN:"); ok {
			leader = commentLeader(before)
			break
		}
	}
	if !slices.ContainsFunc(lines, func(line testLine) bool { return strings.Contains(line.text, "split-file") }) {
		return lines, leader
	}
	first := max(0, slices.IndexFunc(lines, func(line testLine) bool { return line.text != line.old }))
	start := first
	for start > 0 && !isHeader(lines[start-1]) {
		start--
	}
	if start > 0 {
		leader = commentLeader(lines[first].old[len(strings.TrimRight(lines[first].text, "\r\n")):])
	}
	if n := slices.IndexFunc(lines[start:], isHeader); n >= 0 {
		return lines[start : start+n+1], leader
	}
	return lines[start:], leader
}

// commentMarks are the characters that start comments in the languages of tests.
const commentMarks = "/#;*!- \t"

// commentLeader returns the marks that text starts with, such as "// ".
func commentLeader(text string) string {
	return strings.TrimLeft(text[:len(text)-len(strings.TrimLeft(text, commentMarks))], " \t")
}

// removeDirective returns line without its directive, or "" if it has nothing else.
// It is not safe if the directive shares its comment with other text, or is in none.
func removeDirective(line string, options filecheck.Options) (kept string, safe bool) {
	i := options.IndexDirective(line)
	if i < 0 {
		return line, true
	}
	safe = !foreignPattern().MatchString(line[i:]) && !strings.Contains(line[i:], "*/")
	if strings.Trim(line[:i], commentMarks) == "" {
		return "", safe
	}
	before := strings.TrimRight(line[:i], " \t")
	for _, mark := range []string{"//", "#", ";"} {
		if code, ok := strings.CutSuffix(before, mark); ok {
			code = strings.TrimRight(strings.TrimRight(code, mark), " \t")
			inString := strings.Count(strings.NewReplacer(`\\`, "", `\"`, "").Replace(code), `"`)%2 == 1
			inComment := strings.HasPrefix(strings.TrimSpace(code), "//") || keywordPattern().MatchString(code)
			return code + line[len(strings.TrimRight(line, "\r\n")):], safe && !inString && !inComment
		}
	}
	return line, false
}

// splitChunks cuts lines after each marker of --split-input-file.
func splitChunks[Line any](lines []Line, text func(Line) string) [][]Line {
	var chunks [][]Line
	for {
		i := slices.IndexFunc(lines, func(line Line) bool { return strings.TrimSpace(text(line)) == splitMarker })
		if i < 0 {
			return append(chunks, lines)
		}
		chunks, lines = append(chunks, lines[:i+1]), lines[i+1:]
	}
}

// placeBlocks inserts blocks into chunk in order, not before the line at, and
// returns where the last went. A block goes above the definition of its symbol;
// or else where the old directives were; or else at the end.
func placeBlocks(chunk []testLine, at int, blocks []block) int {
	from := at
	for i, b := range blocks {
		defines := func(line testLine) bool { return b.symbol != "" && definedSymbol(line.text) == b.symbol }
		if n := slices.IndexFunc(chunk[from:], defines); n >= 0 {
			from += n + 1
			// A line that expects a diagnostic may count on being next to the definition.
			limit := at
			for at = from - 1; at > limit && strings.HasPrefix(strings.TrimLeft(chunk[at-1].text, "/ \t"), "expected-"); {
				at--
			}
		} else if i == 0 {
			at += fallbackPlace(chunk[at:])
			from = at
		}
		chunk[at].inserted = append(chunk[at].inserted, b.directives...)
	}
	return at
}

func fallbackPlace(chunk []testLine) int {
	if n := slices.IndexFunc(chunk, testLine.heldOnlyDirective); n >= 0 {
		return n
	}
	end := len(chunk) - 1
	for end > 0 && strings.TrimSpace(chunk[end-1].text) == "" {
		end--
	}
	return end
}
