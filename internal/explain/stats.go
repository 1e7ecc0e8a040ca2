package explain

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/pdl-opt/pdl-opt/driver"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/report"
	"github.com/pdl-opt/pdl-opt/internal/rule"
)

// Stats counts the hits of each pattern and fold, over any number of runs. The
// zero Stats is ready, and goroutines may share it.
type Stats struct {
	mu       sync.Mutex
	patterns map[row]int
	folds    map[row]int
	dead     int
	listed   *driver.Patterns        // the last set whose rows were added
	twins    map[*driver.Pattern]row // of that set
}

// A row of the report is a pattern, or the name of an op that folds.
type row struct {
	name string
	pos  source.Position
}

const unnamed = "(unnamed)"

func rowOf(p *driver.Pattern) row {
	if p.Name == "" {
		return row{unnamed, p.Location().Position()}
	}
	return row{p.String(), p.Location().Position()}
}

// twinRows numbers the unnamed patterns that share a place, as those of a foreach do.
func twinRows(patterns *driver.Patterns) map[*driver.Pattern]row {
	groups, rows := map[row][]*driver.Pattern{}, map[*driver.Pattern]row{}
	for _, p := range patterns.All() {
		if r := rowOf(p); p.Name == "" && r.pos != (source.Position{}) {
			groups[r] = append(groups[r], p)
		}
	}
	for r, group := range groups {
		for i, p := range group {
			if len(group) > 1 {
				rows[p] = row{fmt.Sprintf("(unnamed %d)", i+1), r.pos}
			}
		}
	}
	return rows
}

// Observer returns the observer for one driver of patterns.
func (s *Stats) Observer(patterns *driver.Patterns) driver.Observer {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.patterns == nil {
		s.patterns, s.folds = map[row]int{}, map[row]int{}
	}
	if s.listed != patterns {
		s.twins = twinRows(patterns)
		for _, p := range patterns.All() {
			s.patterns[cmp.Or(s.twins[p], rowOf(p))] += 0
		}
		s.listed = patterns
	}
	return counter{s, maps.Clone(s.twins)}
}

type counter struct {
	*Stats
	rows map[*driver.Pattern]row
}

func (c counter) Observe(e driver.Event) {
	if e.Kind != driver.Applied && e.Kind != driver.Folded && e.Kind != driver.Erased {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e.Kind {
	case driver.Applied:
		if _, ok := c.rows[e.Pattern]; !ok {
			c.rows[e.Pattern] = rowOf(e.Pattern)
		}
		c.patterns[c.rows[e.Pattern]]++
	case driver.Folded:
		c.folds[row{name: e.Op.Name().String()}]++
	default:
		c.dead++
	}
}

// Hits yields each pattern that has a place in a file, and how often it fired, in no order.
func (s *Stats) Hits(yield func(name string, pos source.Position, hits int)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for r, hits := range s.patterns {
		if r.pos != (source.Position{}) {
			yield(r.name, r.pos, hits)
		}
	}
}

// Summary returns the counts, with a row too for each of loaded that no driver was given, and for each skip.
func (s *Stats) Summary(loaded *driver.Patterns, skips []rule.Skip) report.Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	summary := report.Stats{Patterns: []report.Pattern{}, Folds: map[string]int{}, DeadOps: s.dead}
	add := func(r row, hits int, skipped string) {
		summary.Patterns = append(summary.Patterns, report.Pattern{Name: r.name, File: r.pos.Name, Line: r.pos.Line, Column: r.pos.Column, Hits: hits, Skipped: skipped})
	}
	hits, twins := map[row]int{}, twinRows(loaded)
	for _, p := range loaded.All() {
		hits[cmp.Or(twins[p], rowOf(p))] = 0
	}
	maps.Copy(hits, s.patterns)
	for r, count := range hits {
		add(r, count, "")
	}
	for _, skip := range skips {
		r := row{unnamed, skip.At}
		if skip.Name != "" {
			r.name = "@" + skip.Name
		}
		add(r, 0, skip.Reason)
	}
	slices.SortStableFunc(summary.Patterns, report.ComparePatterns)
	for r, count := range s.folds {
		summary.Folds[r.name] = count
	}
	return summary
}

// Report writes the counts, the greatest first, and the patterns that never fired.
func (s *Stats) Report(w io.Writer, style source.Style) {
	s.mu.Lock()
	defer s.mu.Unlock()
	rewrites, idle := 0, map[row]int{}
	fired := maps.Clone(s.patterns)
	for r, hits := range s.patterns {
		if rewrites += hits; hits == 0 {
			idle[r] = 0
			delete(fired, r)
		}
	}
	folds := 0
	for _, hits := range s.folds {
		folds += hits
	}
	writeTable(w, style.Paint(source.Bold, fmt.Sprintf("rewrites: %d", rewrites)), fired)
	if len(idle) > 0 {
		writeTable(w, style.Paint(source.Magenta, fmt.Sprintf("never fired: %d of %d patterns", len(idle), len(s.patterns))), idle)
	}
	writeTable(w, style.Paint(source.Bold, fmt.Sprintf("folds: %d", folds)), s.folds)
	writeTable(w, style.Paint(source.Bold, fmt.Sprintf("dead ops erased: %d", s.dead)), nil)
}

func writeTable(w io.Writer, title string, hits map[row]int) {
	rows := slices.SortedFunc(maps.Keys(hits), func(a, b row) int {
		return cmp.Or(hits[b]-hits[a], cmp.Compare(a.pos.Name, b.pos.Name), a.pos.Line-b.pos.Line, a.pos.Column-b.pos.Column, cmp.Compare(a.name, b.name))
	})
	width := 0
	for _, r := range rows {
		width = max(width, len(r.name))
	}
	fmt.Fprintln(w, title)
	for _, r := range rows {
		if r.pos == (source.Position{}) {
			fmt.Fprintf(w, "%8d  %s\n", hits[r], r.name)
		} else {
			fmt.Fprintf(w, "%8d  %-*s  %s\n", hits[r], width, r.name, r.pos)
		}
	}
}
