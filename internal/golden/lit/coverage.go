package lit

import (
	"io"
	"path/filepath"
	"slices"

	"github.com/pdl-opt/pdl-opt/internal/report"
)

// readCoverage reads the stats that a command, which ran in dir, has reported.
func readCoverage(r io.Reader, dir string) ([]report.Pattern, error) {
	text, err := readAll(report.StatsVariable, r)
	if err != nil {
		return nil, err
	}
	runs, err := report.ParseStats(text)
	var patterns []report.Pattern
	for _, run := range runs {
		for _, p := range run.Patterns {
			if p.File == "" { // it is built in
				continue
			}
			// Tests reach one file by different paths. "<stdin>" is not a file.
			if p.File[0] != '<' {
				p.File = filepath.Clean(resolve(dir, p.File))
			}
			patterns = append(patterns, p)
		}
	}
	return patterns, err
}

// sumCoverage returns each pattern's hits over all tests, in source order. One counts as skipped if all tests skipped it.
func sumCoverage(results []Result) []report.Pattern {
	var all, sums []report.Pattern
	for _, result := range results {
		all = append(all, result.Hits...)
	}
	slices.SortFunc(all, report.ComparePatterns)
	for _, p := range all {
		if last := len(sums) - 1; last >= 0 && report.ComparePatterns(sums[last], p) == 0 {
			if sums[last].Hits += p.Hits; p.Skipped == "" {
				sums[last].Skipped = ""
			}
		} else {
			sums = append(sums, p)
		}
	}
	return sums
}
