package report

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRunsShareAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stats")
	runs := []Stats{
		{Patterns: []Pattern{{Name: "@a \"b\"\n", File: `C:\rules.pdll`, Line: 3, Column: 1, Hits: 2}}, Folds: map[string]int{"a.b": 1}, DeadOps: 4},
		{Patterns: []Pattern{{Name: "@c", Skipped: "why"}}, Folds: map[string]int{}},
	}
	for _, s := range runs {
		if err := s.AppendTo(path); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile(path)
	want := `{"patterns":[{"name":"@a \"b\"\n","file":"C:\\rules.pdll","line":3,"column":1,"hits":2}],"folds":{"a.b":1},"dead_ops":4}` + "\n" +
		`{"patterns":[{"name":"@c","hits":0,"skipped":"why"}],"folds":{},"dead_ops":0}` + "\n"
	if diff := cmp.Diff(want, string(text)); diff != "" {
		t.Errorf("text (-want +got):\n%s", diff)
	}
	got, err := ParseStats(text)
	if diff := cmp.Diff(runs, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if _, err := ParseStats(text[:len(text)-3]); err == nil {
		t.Error("a line that was cut short was read")
	}
}
