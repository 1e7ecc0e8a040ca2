package lit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/source"
)

// TestMain lets the test binary stand in for the programs that RUN lines call.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "hang":
		time.Sleep(time.Minute)
	case "used", "other":
		patterns := []PatternHits{
			{Name: "used", Pos: source.Position{Name: "sub/../rules.pdll", Line: 1, Column: 1}},
			{Name: "other", Pos: source.Position{Name: "rules.pdll", Line: 2, Column: 1}},
			{Name: "a \"b\"\tc", Pos: source.Position{Name: "rules.pdll", Line: 10, Column: 3}},
		}
		for i, p := range patterns {
			if p.Name == os.Args[1] {
				patterns[i].Hits = 2
			}
		}
		if AppendCoverage(os.Getenv(CoverageVariable), patterns) != nil {
			os.Exit(1)
		}
	default:
		m.Run()
	}
}

// runText runs a test in a folder whose name a shell would misread.
func runText(t *testing.T, text string, options Options) Result {
	dir := filepath.Join(t.TempDir(), "it's %t & [more]")
	path := filepath.Join(dir, "a.test")
	self, err := os.Executable()
	if err != nil || os.Mkdir(dir, 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
		t.Fatal("cannot set up the test")
	}
	options.Tools = map[string][]string{"helper": {self}}
	return options.runTest(t.Context(), path)
}

func TestStatus(t *testing.T) {
	for _, test := range []struct {
		text    string
		want    Status
		details string
	}{
		{"RUN: cat %s %S/*.test | count 2\n", Passed, ""},
		{"\uFEFF// RUN: echo a \\\r\n// RUN: | count 1\r\n", Passed, ""},
		{"RUN: false; true && false || not not true", Passed, ""},
		{"RUN: not cat missing 2>&1 >/dev/null | count 1", Passed, ""},
		{"RUN: echo a >&2 | count 0", Passed, ""},
		{"RUN: echo 'a  b' > %t; echo a b | diff -b %t -", Passed, ""},
		{"RUN: true\nEND.\nRUN: false", Passed, ""},
		{"RUN: echo a > %t; echo b | diff %t -", Failed, "@@ -1,1 +1,1 @@\n  -a\n  +b\n"},
		{"RUN: false | true", Failed, "$ false"},
		{"RUN: not true", Failed, "'not' expects a failure"},
		{"RUN: not --crash false", Failed, "expects a crash"},
		{"RUN: not no-such-program", Failed, "no-such-program"},
		{"RUN: rm -rf ''", Failed, "name is empty"},
		{"RUN: split-file %s %t\n//--- ../out\n", Failed, "inside the folder"},
		{"XFAIL: a && !(b || {{c.*}})\nRUN: false", FailedAsExpected, ""},
		{"XFAIL: b\nRUN: false", Failed, ""},
		{"REQUIRES: a, b\nRUN: false", Unsupported, "REQUIRES: b"},
		{"UNSUPPORTED: b, system-{{.*}}\nRUN: false", Unsupported, ""},
		{"REQUIRES: a &&\nRUN: true", Unresolved, "1:1: error: expected a feature"},
		{"\n// RUN: echo 'a", Unresolved, "2:4: error: the quote ' is never closed"},
		{"RUN: echo |", Unresolved, "expected a command"},
		{"RUN: echo >", Unresolved, "expected a file after '>'"},
		{"RUN: echo &", Unresolved, "background"},
		{"RUN: echo \\\nXFAIL: *", Unresolved, "no 'RUN:' line continues it"},
		{"REDEFINE: %{a} = b\nRUN: true", Unresolved, "'%{a}' is not defined"},
	} {
		got := runText(t, test.text, Options{Features: []string{"a"}})
		if got.Status != test.want || !strings.Contains(got.Details, test.details) {
			t.Errorf("%q: got %s, want %s with %q; details:\n%s", test.text, got.Status, test.want, test.details, got.Details)
		}
	}
}

func TestTimeoutIsNoExpectedFailure(t *testing.T) {
	if got := runText(t, "XFAIL: *\nRUN: not helper hang", Options{Timeout: 50 * time.Millisecond}); got.Status != TimedOut {
		t.Errorf("got %s, want %s; details:\n%s", got.Status, TimedOut, got.Details)
	}
}

func TestCoverageSumsOverCommands(t *testing.T) {
	result := runText(t, "RUN: helper used | helper other", Options{Coverage: true})
	var got strings.Builder
	(&Report{Out: &got}).Coverage([]Result{result})
	want := filepath.Join(filepath.Dir(result.Test), "rules.pdll") + ":10:3: never fired: a \"b\"\tc\n2 of 3 patterns fired\n"
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Errorf("(-want +got):\n%s%s", diff, result.Details)
	}
}
