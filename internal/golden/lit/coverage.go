package lit

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// CoverageVariable is the environment variable that names the file to which a
// command under test appends its patterns' hits.
const CoverageVariable = "PDL_OPT_COVERAGE"

var coverageLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+)\t("(?:[^"\\]|\\.)*")\t(.*):(\d+):(\d+)\n$`)
})

// PatternHits says how often a loaded pattern fired.
type PatternHits struct {
	Name string
	Pos  source.Position
	Hits int
}

// AppendCoverage appends a line for each pattern to the file at path.
func AppendCoverage(path string, patterns []PatternHits) error {
	var lines strings.Builder
	for _, p := range patterns {
		file := strings.ReplaceAll(p.Pos.Name, "\n", " ")
		fmt.Fprintf(&lines, "%d\t%q\t%s:%d:%d\n", p.Hits, p.Name, file, p.Pos.Line, p.Pos.Column)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return fileError("cannot open", path, err)
	}
	_, err = file.WriteString(lines.String())
	return fileError("cannot write", path, cmp.Or(err, file.Close()))
}

// readCoverage reads what AppendCoverage wrote for a command that ran in dir.
func readCoverage(r io.Reader, dir string) ([]PatternHits, error) {
	data, err := readAll(CoverageVariable, r)
	if err != nil {
		return nil, err
	}
	var patterns []PatternHits
	for line := range strings.Lines(string(data)) {
		fields := coverageLine().FindStringSubmatch(line)
		if fields == nil {
			return nil, fmt.Errorf("malformed line in the file of %s: %q", CoverageVariable, line)
		}
		var p PatternHits
		p.Hits, _ = strconv.Atoi(fields[1])
		p.Name, _ = strconv.Unquote(fields[2])
		p.Pos.Line, _ = strconv.Atoi(fields[4])
		p.Pos.Column, _ = strconv.Atoi(fields[5])
		// Tests reach one file by different paths. "<stdin>" is not a file.
		if p.Pos.Name = fields[3]; p.Pos.Name != "" && p.Pos.Name[0] != '<' {
			p.Pos.Name = filepath.Clean(resolve(dir, p.Pos.Name))
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

// sumCoverage returns each pattern's hits over all tests, in source order.
func sumCoverage(results []Result) []PatternHits {
	var all, sums []PatternHits
	for _, result := range results {
		all = append(all, result.Hits...)
	}
	compare := func(a, b PatternHits) int {
		return cmp.Or(cmp.Compare(a.Pos.Name, b.Pos.Name), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column, cmp.Compare(a.Name, b.Name))
	}
	for _, p := range slices.SortedFunc(slices.Values(all), compare) {
		if last := len(sums) - 1; last >= 0 && compare(sums[last], p) == 0 {
			sums[last].Hits += p.Hits
		} else {
			sums = append(sums, p)
		}
	}
	return sums
}
