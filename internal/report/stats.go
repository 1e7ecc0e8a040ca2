// Package report has the results of a run as other programs read them, in JSON and SARIF.
// The main job writes them, and the test runner is one such reader.
package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// StatsVariable is the environment variable that names a file to which a run appends its [Stats].
const StatsVariable = "PDL_OPT_COVERAGE"

// Stats say what one run did.
type Stats struct {
	Patterns []Pattern      `json:"patterns"` // in the order of [ComparePatterns]
	Folds    map[string]int `json:"folds"`    // by the name of the op
	DeadOps  int            `json:"dead_ops"` // that were erased
}

// A Pattern is one that was loaded or has fired, and how often it has.
type Pattern struct {
	Name    string `json:"name"`
	File    string `json:"file,omitzero"` // as the run named it; "" for one in Go
	Line    int    `json:"line,omitzero"`
	Column  int    `json:"column,omitzero"`
	Hits    int    `json:"hits"`
	Skipped string `json:"skipped,omitzero"` // why it was left out, if it was
}

// Position returns where p was written.
func (p Pattern) Position() source.Position {
	return source.Position{Name: p.File, Line: p.Line, Column: p.Column}
}

// ComparePatterns orders patterns by their places, and then by name.
func ComparePatterns(a, b Pattern) int {
	return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Name, b.Name))
}

// Write writes s as one line of JSON, in one write.
func (s Stats) Write(w io.Writer) error { return json.NewEncoder(w).Encode(s) }

// AppendTo adds s to the file at path, which runs may share.
func (s Stats) AppendTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return fmt.Errorf("cannot open '%s': %w", path, source.Cause(err))
	}
	if err := cmp.Or(s.Write(file), file.Close()); err != nil {
		return fmt.Errorf("cannot write '%s': %w", path, source.Cause(err))
	}
	return nil
}

// ParseStats returns the stats of each run that has appended to a file.
func ParseStats(text []byte) ([]Stats, error) {
	var runs []Stats
	for line := range bytes.Lines(text) {
		var s Stats
		if err := json.Unmarshal(line, &s); err != nil {
			return nil, fmt.Errorf("malformed line in the file of %s: %w", StatsVariable, err)
		}
		runs = append(runs, s)
	}
	return runs, nil
}
