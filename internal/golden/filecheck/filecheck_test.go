package filecheck

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// verdict returns "" for a pass, or the first message.
func verdict(checks, input string, options Options) string {
	result, err := Check(source.NewFile("checks", checks), source.NewFile("input", input), options)
	if err != nil {
		return "no verdict: " + source.Diagnostics(err)[0].Message
	}
	if len(result.Failures) > 0 {
		return result.Failures[0].Message
	}
	return ""
}

const missing = "CHECK: expected string not found in input"

// The verdicts are those of LLVM 22's FileCheck.
var verdicts = []struct{ checks, input, want string }{
	{"CHECK: a  b", "a\tb", ""},
	{"\uFEFFCHECK: a{{$}}\r\nCHECK-NEXT: b\r\n", "a\r\nb", ""},
	{"CHECK: a CHECK: b", "a b", missing},
	{"CHECK: a\nCHECK-NEXT: b", "a b", "CHECK-NEXT: is on the same line as previous match"},
	{"CHECK: a\nCHECK-SAME: b", "a\nb", "CHECK-SAME: is not on the same line as the previous match"},
	{"CHECK: a\nCHECK-EMPTY:\n", "a\n", ""},
	{"CHECK: a\nCHECK-EMPTY:\n", "a\nb\n\n", "CHECK-EMPTY: is not on the line after the previous match"},
	{"CHECK-DAG: a\nCHECK-DAG: a", "a a", ""},
	{"CHECK-DAG: b\nCHECK-NOT: x\nCHECK-DAG: a", "a b", "CHECK-DAG: expected string not found in input"},
	{"CHECK-DAG: b\nCHECK-DAG: a\nCHECK-NOT: x\nCHECK: c", "a x b c", ""},
	{"CHECK-NOT: [[X]]\nCHECK: ={{ }}[[X:.]]", "a = a", "CHECK-NOT: excluded string found in input"},
	{"CHECK-LABEL: f\nCHECK: a\nCHECK-LABEL: g", "f g a", missing},

	{`CHECK: {{\d[\n]}}`, "dn", ""},
	{"CHECK: {{a[^x]b}}", "a\nb", missing},
	{"CHECK: {{a[[:space:]]b}}", "a\nb", ""},
	{"CHECK: {{a{x}}{{[]-]+}}", "a{x]-", ""},
	{"CHECK: {{^..$}}", "é", ""},
	{"CHECK: [[[X:a]]]", "[a]", ""},
	{"CHECK: [[X:a|ab]]{{.*}}\nCHECK: [[X]]!", "abc\nab!", ""},
	{"CHECK: [[X:.*]] + [[X]]{{$}}", "a + b\nxy + y", ""},
	{"CHECK: [[X:a+]]{{.*}}-[[X]]{{$}}", "aaa-a", ""},
	{"CHECK: <[[X:.*]]> <[[X]]>", "<a> <b>", missing},
	{"CHECK: a{{[[:>:]]}} {{[[:<:]]}}b", "a b", ""},
	{"CHECK: a{{[[:<:]]}}", "a b", missing},
	{"CHECK: {{[[:>:]]}}b", "a b", missing},
	{"CHECK: {{[[.space.][.tilde.]-[.DEL.]]+}}b", "a ~b", ""},
	{`CHECK: {{(a|b)c\1}}`, "acb bcb", missing},
	{`CHECK: {{([ab])c\1}}`, "acb bcb", ""},
	{`CHECK: {{([ab])c\1}}`, "acb bca", missing},
	{`CHECK: {{(b)?a\1}}`, "a", missing},
	{"CHECK: [[X:b*]]\nCHECK: [[X]]", "a", missing},

	{"CHECK: [[#010]] [[#0x10]] [[#@LINE+1]]", "8 16 2", ""},
	{"CHECK: [[#X:]]\nCHECK: [[#X+1]]", "99999999999999999999999 100000000000000000000000", ""},
	{"CHECK: [[#%.3X,X:]]\nCHECK: [[#Y:div(X,2)]]\nCHECK: [[#%d,1-(Y+1)]]", "01E 00F -15", ""},
	{"CHECK: [[#X:]]\nCHECK: [[#X-5]]", "1 -4", "unable to substitute variable or numeric expression: overflow error"},
	{"CHECK: [[#X:]]\nCHECK: [[X]]", "1 1", "undefined variable: X"},

	{"none", "a", "no verdict: no check strings found with prefix 'CHECK:'"},
	{"CHECK:\n", "a", "no verdict: found empty check string with prefix 'CHECK:'"},
	{"CHECK_NEXT: a", "a", "no verdict: misspelled directive 'CHECK_NEXT:'"},
	{"CHECK-NEXT: a", "a", "no verdict: found 'CHECK-NEXT' without previous 'CHECK: line"},
	{"CHECK-DAG-NOT: a", "a", "no verdict: unsupported -NOT combo on prefix 'CHECK'"},
	{"CHECK-COUNT-0: a", "a", "no verdict: invalid count in -COUNT specification on prefix 'CHECK'"},
	{"CHECK-LABEL: [[X:a]]", "a", "no verdict: found 'CHECK-LABEL:' with variable definition or use"},
	{"CHECK: {{a*?}}", "a", "no verdict: invalid regex: repetition-operator operand invalid"},
	{"CHECK: {{a|}}", "a", "no verdict: invalid regex: empty (sub)expression"},
	{"CHECK: {{a{2}}}", "aa", "no verdict: invalid regex: braces not balanced"},
	{"CHECK: {{a{0} |b{0}|c}}", "a", "no verdict: invalid regex: empty (sub)expression"},
	{"CHECK: {{[[:word:]]}}", "a", "no verdict: invalid regex: invalid character class"},
	{"CHECK: {{[b-a]}}", "a", "no verdict: invalid regex: invalid character range"},
	{`CHECK: {{(a\1)}}`, "aa", "no verdict: invalid regex: invalid backreference number"},
	{"CHECK: [[#1_0]]", "10", "no verdict: unsupported operation '_'"},
	{"CHECK: [[X Y]]", "a", "no verdict: unexpected whitespace"},
	{"CHECK: [[#1*2]]", "2", "no verdict: unsupported operation '*'"},
	{"CHECK: [[#X:]] [[#X+1]]", "1 2", "no verdict: numeric variable 'X' defined earlier in the same CHECK directive"},
	{"CHECK: " + strings.Repeat("[[X:a]]", 10) + "[[X]]", "a", "no verdict: Can't back-reference more than 9 variables"},
}

func TestVerdicts(t *testing.T) {
	for _, test := range verdicts {
		if diff := cmp.Diff(test.want, verdict(test.checks, test.input, Options{})); diff != "" {
			t.Errorf("%q on %q (-want +got):\n%s", test.checks, test.input, diff)
		}
	}
}

func TestOptions(t *testing.T) {
	for _, test := range []struct {
		options       Options
		checks, input string
		passesWith    bool // and does the opposite without
	}{
		{Options{StrictWhitespace: true}, "CHECK: a b", "a  b", false},
		{Options{MatchFullLines: true}, "CHECK: a", "a b", false},
		{Options{MatchFullLines: true, StrictWhitespace: true}, "CHECK: a", "a", false},
		{Options{IgnoreCase: true}, "CHECK: a{{B}}", "Ab", true},
		{Options{AllowEmpty: true}, "CHECK-NOT: a", "", true},
		{Options{AllowDAGOverlap: true}, "CHECK-DAG: a\nCHECK-DAG: a", "a", true},
		{Options{CommentPrefixes: []string{"OFF"}}, "CHECK: a\nOFF: CHECK: b", "a", true},
		{Options{CheckPrefixes: []string{"A", "B"}, AllowUnusedPrefixes: true}, "A: a", "a", true},
		{Options{Defines: []string{"$X=a", "#%x,N=9+1"}}, "CHECK: [[$X]][[#N]]", "aa", true},
		{Options{ImplicitCheckNot: []string{"b"}}, "CHECK: a", "a b", false},
	} {
		with, without := verdict(test.checks, test.input, test.options), verdict(test.checks, test.input, Options{})
		if (with == "") != test.passesWith || (without == "") == test.passesWith {
			t.Errorf("%q on %q: got %q with %+v, and %q without", test.checks, test.input, with, test.options, without)
		}
	}
}

func TestBackReferenceMindsCase(t *testing.T) {
	for input, want := range map[string]string{"A A": "", "a A": missing} {
		if got := verdict("CHECK: [[X:a]] [[X]]", input, Options{IgnoreCase: true}); got != want {
			t.Errorf("on %q: got %q, want %q", input, got, want)
		}
	}
}

func TestManyDAGLines(t *testing.T) {
	const n = 2000 // enough for an index
	var input, distinct strings.Builder
	for i := range n {
		fmt.Fprintf(&input, "%%%d = add %d :\n", i, i)
		fmt.Fprintf(&distinct, "CHECK-DAG: %%[[V%d:.*]] = add %d :\n", i, n-1-i)
	}
	const notFound = "CHECK-DAG: expected string not found in input"
	for _, checks := range []string{distinct.String(), strings.Repeat("CHECK-DAG: add\n", n)} {
		if got := verdict(checks, input.String(), Options{}); got != "" {
			t.Errorf("got %q, want a match", got)
		}
		if got := verdict(checks+"CHECK-DAG: add\n", input.String(), Options{}); got != notFound {
			t.Errorf("with one line more: got %q, want %q", got, notFound)
		}
	}
}

func TestNearMisses(t *testing.T) {
	for line, want := range map[string]string{
		"// CHECK a":            "CHECK:",
		"// CHECK : a":          "CHECK:",
		"// CHECK; a":           "CHECK:",
		"# CHECk: a":            "CHECK:",
		"op // CHEKC: a":        "CHECK:",
		"// CHCK-NOT: a":        "CHECK-NOT:",
		"// check-dag: a":       "CHECK-DAG:",
		"// CHECK-NEXT a":       "CHECK-NEXT:",
		"// CHECK-NXET: a":      "CHECK-NEXT:",
		"// CHECK NEXT: a":      "CHECK-NEXT:",
		"// CHECKSAME: a":       "CHECK-SAME:",
		"// CHECK-EMPTY":        "CHECK-EMPTY:",
		"// CHECK-COUNT3: a":    "CHECK-COUNT-3:",
		"// CHECK{LITERL}: a":   "CHECK{LITERAL}:",
		"// CHECK lines follow": "",
		"// Check: that it is":  "",
		"// CHECK-NO: a":        "",
		"// CHECK-NO-NEXT: a":   "",
		"// CHECK-GPU: a":       "",
		"// CHECK2: a":          "",
		"// COM: CHECK a":       "",
	} {
		got := ""
		for _, warning := range NearMisses(source.NewFile("checks", "// RUN: FileCheck --check-prefix=CHECK-NO\n"+line), Options{}) {
			_, got, _ = strings.Cut(strings.TrimSuffix(warning.Message, "'?"), "did you mean '")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestSearchAgreesWithPackageRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	atoms := []string{"a", "b", "ab", ".", "a*", ".*", "b+", "a|ab", "(ab)?", "[ab]{1,2}", "^", "$", "(a*)*", "[[:space:]]"}
	for range 3000 {
		var pieces []piece
		var whole, text string
		for range 1 + random.IntN(4) {
			atom := atoms[random.IntN(len(atoms))]
			p := piece{text: atom}
			if regexp.QuoteMeta(atom) != atom {
				p.regex, _ = compileRegex(atom, 0)
			}
			pieces, whole = append(pieces, p), whole+"("+atom+")"
		}
		for range random.IntN(12) {
			text += string("aab\n"[random.IntN(4)])
		}
		got, _ := find(pieces, &haystack{text: text}, text, region{0, len(text)})
		if got != nil {
			got = []int{got[0], got[len(pieces)]}
		}
		if diff := cmp.Diff(regexp.MustCompilePOSIX(whole).FindStringIndex(text), got); diff != "" {
			t.Fatalf("%s in %q (-want +got):\n%s", whole, text, diff)
		}
	}
}

func TestLongLineDoesNotHang(t *testing.T) {
	line := strings.Repeat("a ", 50_000)
	if got := verdict("CHECK: {{.*}}a{{.*}}a{{.*}}b", line, Options{}); got != missing {
		t.Errorf("got %q, want %q", got, missing)
	}
	if got := verdict("CHECK: [[X:.*]] [[Y:.*]] [[X]] [[Y]]b", line, Options{}); !strings.Contains(got, "gave up") {
		t.Errorf("got %q, want the search to give up", got)
	}
}

func FuzzFileCheck(f *testing.F) {
	for i, test := range verdicts {
		f.Add(test.checks, test.input, uint8(i))
	}
	f.Fuzz(func(t *testing.T, checks, input string, flags uint8) {
		options := Options{StrictWhitespace: flags&1 != 0, MatchFullLines: flags&2 != 0, IgnoreCase: flags&4 != 0, EnableVarScope: flags&8 != 0}
		result, err := Check(source.NewFile("checks", checks), source.NewFile("input", input), options)
		if err != nil {
			return
		}
		result.Dump(2, false)
		for _, failure := range result.Failures {
			if !strings.HasPrefix(failure.Render(false), "checks:") {
				t.Errorf("the failure %v does not point at a directive", failure)
			}
		}
	})
}
