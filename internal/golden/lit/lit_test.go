package lit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/report"
)

// TestMain lets the test binary stand in for the programs that RUN lines call.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "hang":
		time.Sleep(time.Minute)
	case "panic":
		panic("on purpose")
	case "refuse":
		os.Exit(1)
	case "used", "other":
		patterns := []report.Pattern{
			{Name: "used", File: "sub/../rules.pdll", Line: 1, Column: 1},
			{Name: "other", File: "rules.pdll", Line: 2, Column: 1},
			{Name: "a \"b\"\tc", File: "rules.pdll", Line: 10, Column: 3},
		}
		for i, p := range patterns {
			if p.Name == os.Args[1] {
				patterns[i].Hits = 2
			}
		}
		if (report.Stats{Patterns: patterns}).AppendTo(os.Getenv(report.StatsVariable)) != nil {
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
		{"RUN: echo a > %t; echo b | diff -u %t -", Failed, "@@ -1 +1 @@\n  -a\n  +b\n"},
		{"RUN: echo a > %t; echo b | diff %t -", Failed, "! a\n  --- 1 ----\n  ! b\n"},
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

// The outcomes are those of LLVM's lit 22.
func TestShell(t *testing.T) {
	for want, texts := range map[Status][]string{
		Passed: {
			"RUN:",
			"RUN: ! false && ! ! true && true | ! false",
			"RUN: not helper refuse && not --crash helper panic && not not --crash false",
			"RUN: true || no-such-program",
			"RUN: echo $A `b` (c) {d,e} ~ # > %t; echo '$A `b` (c) {d,e} ~ #' | diff %t -",
			`RUN: echo \a b\c "\$\"\d" > %t; echo '\a bc $"\d' | diff %t -`,
			`RUN: echo -n -e 'a\101\x41\n' > %t; echo -ne 'a\0101A\n\cb' | diff %t /dev/stdin`,
			"RUN: env -i A=b C=d env -u A env | count 1",
			"RUN: mkdir -p %t/a %t/b; mkdir %t; touch %t/a/f %t/b/.f; cat %t/*/f; not cat %t/b/*; cat < %t/[!b]*/f",
			"RUN: mkdir -p %t/a; cd %t; touch f; pushd a; not cat f; popd; cat f",
			"RUN: mkdir -p %t/a %t/b; cp %s %t/a; not diff -r %t/a %t/b; cp %s %t/b; diff -r -U1 %t/a %t/b",
			`RUN: echo -e '#a\n b' > %t; echo b | diff -b -I '#' %t -`,
			"RUN: echo -n true > %t\nRUN: %{readfile:%t}",
			"RUN: cat %{s:real} %S%{fs-sep}%{s:basename} %/p/%{t:stem}",
			"RUN: touch %t; split-file --leading-lines %s %t; count 3 < %t/a\n//--- a\nx\n",
			"RUN: tr\\\nXFAIL: b\nRUN:ue",
			"DEFINE: %{a} = x  \\\nDEFINE:   y\nRUN: echo '%{a}' > %t; echo x y | diff %t -",
			"REDEFINE: %{pathsep} = true\nRUN: %{pathsep}",
			"RUN: %if a %{ %if b %{ false %} %else %{ true %} %} %else %{ false %}",
			"RUN: %if b %{ false %}",
			"REQUIRES: a && \\\nREQUIRES: !b\nRUN: true",
		},
		PassedOnRetry: {"ALLOW_RETRIES: 2\nRUN: echo >> %t; count 3 < %t"},
		Unsupported:   {"REQUIRES: b\nRUN: true & true"},
		Failed: {
			"ALLOW_RETRIES: 1\nRUN: echo >> %t; count 3 < %t",
			"RUN: not helper panic",
			"RUN: not not helper panic",
			"RUN: not --crash helper refuse",
			"RUN: no-such-program || true",
			"RUN: no-such-program; true",
			"RUN: not %s",
			"RUN: A=b true",
			"RUN: (true)",
			"RUN: not diff -U1 %s %s",
			"RUN: not rm -v %t",
			"RUN: mkdir -m 700 %t || true",
			"RUN: not popd",
			"RUN: not cd %t",
			"RUN: mkdir %t; rm %t",
			"RUN: touch %t; cp %t %t",
			"RUN: rm -f %t | true",
			"RUN: env A=b echo",
			"RUN: echo 2> %t",
			"RUN: export A=b C=d",
			"RUN: : > %t; cat %t",
			"RUN: echo | cat -",
			"RUN: echo -n true > %t; %{readfile:%t}",
			"RUN: split-file %s %t\n//--- a\n//--- a\n",
			"RUN: split-file %s %t\n//--- a \n",
			"RUN: %if b %{ true %} %else %{ false %}",
		},
		Unresolved: {
			"RUN: true;",
			"RUN: > %t echo",
			"RUN: echo *",
			"RUN: echo \xff",
			"XFAIL: *\nRUN: not cat < %t",
			"RUN: %if a %{ true",
			"RUN: %if a true",
			"RUN: %if a %{ true %} %else true",
			"RUN: %if b %{ %if @ %{ %} %}",
			"REQUIRES: @\nRUN: true",
			"REQUIRES: {{(}}\nRUN: true",
			"UNSUPPORTED: *\nRUN: true",
			"REQUIRES: b\nDEFINE: a\nRUN: true",
			"DEFINE: %{pathsep} = a\nRUN: true",
			"DEFINE: %{a} = \\\nDEFINE:\nRUN: true",
			"ALLOW_RETRIES: many\nRUN: true",
			"ALLOW_RETRIES: 1\nALLOW_RETRIES: 1\nRUN: true",
		},
	} {
		for _, text := range texts {
			if got := runText(t, text, Options{Features: []string{"a"}}); got.Status != want {
				t.Errorf("%q: got %s, want %s; details:\n%s", text, got.Status, want, got.Details)
			}
		}
	}
}

func FuzzRunLine(f *testing.F) {
	f.Add(`not a 'b c' "\"%s" 2>&1 <%t/* | %if a %{ d %} %else %{ e %} && f; g`)
	f.Fuzz(func(t *testing.T, text string) {
		s := script{steps: []directive{{keyword: "RUN:", text: text}}}
		lines, _ := s.runLines(&substitutions{paths: []definition{{"%s", "a b"}}})
		for _, line := range lines {
			for _, p := range line.pipelines {
				for _, c := range p.commands {
					if len(c.words) == 0 {
						t.Errorf("%q has a command with no words", text)
					}
				}
			}
		}
	})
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
