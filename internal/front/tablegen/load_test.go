package tablegen

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

func load(text string) (*Records, error) { return Load(source.NewFile("t.td", text), Options{}) }

func mustLoad(t *testing.T, text string) *Records {
	t.Helper()
	records, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var samples = []string{"testdata/classes", "testdata/expansion"}

// Each .json file is the output of `llvm-tblgen --dump-json`, version 22.
func TestJSON(t *testing.T) {
	for _, sample := range samples {
		text := readFile(t, sample+".td")
		for _, text := range []string{text, "\uFEFF" + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\r\n")} {
			records, err := Load(source.NewFile(sample+".td", text), Options{})
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			if err := records.WriteJSON(&got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(readFile(t, sample+".json"), got.String()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", sample, diff)
			}
		}
	}
}

func TestAccessors(t *testing.T) {
	records := mustLoad(t, `class A { string s = "a"; string unset; }
class B : A;
def r10 : A;
def r9 : B {
  let s = "b";
  bits<3> n = 5;
  list<A> defs = [r10];
  list<string> texts = ["x"];
  dag d = (r10 $x);
}
multiclass M { def x; }
defm m : M;`)
	r := records.Def("r9")
	for i, test := range []struct{ got, want any }{
		{records.InOrder(), "[r10 r9 mx]"},
		{records.sorted(), "[mx r10 r9]"},
		{records.DerivedFrom("A"), "[r9 r10]"},
		{records.DerivedFrom("Missing"), "[]"},
		{r.superclasses, "[A B]"},
		{[]bool{r.IsA("A"), r.IsA("C"), r.IsSet("s"), r.IsSet("unset"), r.IsSet("missing")}, "[true false true false false]"},
		{r.Text("s") + r.Text("unset") + r.Text("n") + r.Def("missing").Text("s"), "b"},
		{[]int64{r.Int("n"), r.Int("s"), r.Int("missing")}, "[5 0 0]"},
		{r.Defs("defs"), "[r10]"},
		{r.Strings("texts"), "[x]"},
		{r.Dag("d").Def(), "r10"},
		{r.Dag("d").Names, "[x]"},
		{records.Def("mx").Position(), "t.td:11:20"},
		{records.Def("mx").Errorf("").Notes[0].Pos, "t.td:12:10"},
	} {
		if got := fmt.Sprint(test.got); got != test.want {
			t.Errorf("case %d: got %s, want %s", i, got, test.want)
		}
	}
}

func TestIncludes(t *testing.T) {
	root := t.TempDir()
	for path, text := range map[string]string{
		"first/a.td":   "def a_first;",
		"second/a.td":  "def a_second;",
		"second/b.td":  "#ifndef B\n#define B\ndef b_second;\n#endif",
		"second/c.td":  "def c_second;",
		"main/b.td":    "def b_beside;",
		"main/near.td": "#ifdef FLAG\ndef near;\n#endif",
	} {
		path = filepath.Join(root, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	builtin := map[string]string{
		"a.td":    "def a_builtin;",
		"b.td":    "def b_builtin;",
		"c.td":    "def c_builtin;",
		"only.td": `include "b.td" include "c.td"`,
	}
	l := NewLoader(Options{
		Finder: source.Finder{IncludeDirs: []string{filepath.Join(root, "first"), filepath.Join(root, "second")}},
		Macros: []string{"FLAG"},
		Builtin: func(path string) (*source.File, bool) {
			text, ok := builtin[path]
			return source.NewFile(path, text), ok
		},
	})
	main := source.NewFile(filepath.Join(root, "main/main.td"), `include "a.td" include "b.td" include "only.td"`)
	if err := errors.Join(l.Load(main), l.Include("near.td", main.Position(0))); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"a_first", "b_second", "c_builtin", "near"}, recordNames(l.Records().InOrder())); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		`def x { string s = "a`:                "1:20: end of file in string literal",
		`def x { string s = "\q"; }`:           "1:21: invalid escape in string literal",
		`defvar x = [{`:                        "1:12: unterminated code block",
		`/* /* */`:                             "1:1: unterminated comment",
		`defvar x = 99999999999999999999;`:     "1:12: number out of range",
		`def “x”;`:                             "1:5: unexpected character U+201C, a typographic quotation mark",
		"#ifdef A\ndef x;":                     "2:7: reached EOF without matching #endif",
		"#endif":                               "1:1: #endif without #ifdef or #ifndef",
		"#ifdef A\n#else\n#else":               "3:1: double #else",
		"#define A 1":                          "1:11: only comments are supported after #define A",
		`include "missing.td"`:                 "1:9: could not find include file 'missing.td'",
		`def x { int a = 1 }`:                  "1:19: expected ';', found '}'",
		`def x { int a = ; }`:                  "1:17: expected a value, found ';'",
		`def x { int a;`:                       "1:15: expected '}', found the end of the file",
		`def x { def y; }`:                     "1:9: expected a field, 'let' or '}', found 'def'",
		`def x : { }`:                          "1:9: expected a class name, found '{'",
		`def x def y;`:                         "1:7: expected ';' or '{', found 'def'",
		`class A<int>;`:                        "1:12: expected an identifier, found '>'",
		`class A<>;`:                           "1:9: expected a type, found '>'",
		`defvar x = (a 1:b);`:                  "1:17: expected a variable name such as $x, found 'b'",
		`defvar x = [1,,2];`:                   "1:15: did not expect ',' here",
		`int x;`:                               "1:1: expected a statement such as 'def' or 'class', found 'int'",
		`def x {};`:                            "1:9: A class or def body should not end with a semicolon",
		`class Pat; def x : Pta;`:              "1:20: Couldn't find class 'Pta'; did you mean 'Pat'?",
		`def x { int a = missing; }`:           "1:17: Variable not defined: 'missing'",
		`def x { let a = 1; }`:                 "1:13: Value 'a' unknown!",
		`def x; def x;`:                        "1:12: def already exists: x",
		`class A; def x : A, A;`:               "1:21: Already subclass of 'A'!",
		`class A : A;`:                         "1:11: Class 'A' cannot derive from itself",
		`class A<int n>; def x : A;`:           "1:25: value not specified for template argument 'A:n'",
		`class A<int n = ?>; def x : A;`:       "1:29: value not specified for template argument 'A:n'",
		`class A<int n>; def x : A<1, 2>;`:     "1:30: Too many template arguments: 2",
		`class A<int n>; def x : A<"s">;`:      `1:27: Value specified for template argument 'A:n' is of type string; expected type int: "s"`,
		`def x { int a = "s"; }`:               `1:17: Field 'a' of type 'int' is incompatible with value '"s"' of type 'string'`,
		`def x { int a; int b = a; }`:          "1:5: Initializer of 'b' in 'x' could not be fully resolved: a",
		`def x { bit a = 2; }`:                 "1:5: Initializer of 'a' in 'x' could not be fully resolved: !cast<bit>(2)",
		`class A; def x {A a=!cast<A>("q");}`:  "1:21: Undefined reference to record: 'q'",
		`defvar x = [];`:                       "1:12: No type for list",
		`defvar x = !div(1, 0);`:               "1:12: Illegal operation: division by zero",
		`defvar x = !add(1, "s");`:             "1:20: expected value of type 'int', got 'string'",
		`defvar x = !if(1, 2);`:                "1:12: too few operands for !if: expected 3, got 2",
		`defvar x = !subst("", "a", "b");`:     "1:12: !subst cannot replace an empty string",
		`foreach i = [1] in class A;`:          "1:20: class is not allowed inside foreach loop",
		`assert !lt(2, 1), "order " # "kept";`: "1:8: assertion failed: order kept",
	} {
		_, err := load(text)
		d, ok := errors.AsType[*source.Diagnostic](err)
		if !ok {
			t.Errorf("%s: got %v, want %s", text, err, want)
		} else if got := fmt.Sprintf("%d:%d: %s", d.Pos.Line, d.Pos.Column, d.Message); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func nested(open, middle, end string, depth int) string {
	return strings.Repeat(open, depth) + middle + strings.Repeat(end, depth)
}

func TestDeepInputWithinTheLimits(t *testing.T) {
	records := mustLoad(t, "class Sum<int n> { int r = !if(n, !add(n, Sum<!sub(n, 1)>.r), 0); }"+
		"def x { int sum = Sum<5000>.r; int count = "+nested("!add(1, ", "0", ")", 5000)+"; }")
	if x := records.Def("x"); x.Int("sum") != 12502500 || x.Int("count") != 5000 {
		t.Errorf("got %s", x.describe())
	}
}

func TestLimits(t *testing.T) {
	const tooDeep, tooLarge = "nesting is deeper", "a value is larger"
	for _, test := range []struct{ name, text, want string }{
		{"brackets", "defvar x = " + nested("[", "1", "]", maxNesting+1) + ";", tooDeep},
		{"pastes", "defvar x = " + strings.Repeat("1 # ", maxNesting+1) + ";", tooDeep},
		{"blocks", nested("if 1 then {", "", "}", maxNesting+1), tooDeep},
		{"built value", "def op; defvar x = !foldl((op), !range(20000), d, i, (op d));", tooDeep},
		{"statement", "defvar x = [" + strings.Repeat("1,", maxStatementTokens/2) + "];", "statement is longer"},
		{"self-include", `include "self.td"`, "includes nest deeper"},
		{"recursive class", "class A<int n> { int r = A<!add(n, 1)>.r; } def x : A<0>;", "evaluation is deeper"},
		{"range", "defvar x = !range(-9223372036854775808, 9223372036854775807);", tooLarge},
		{"splat", "defvar x = !listsplat(!listsplat(1, 10000), 10000);", tooLarge},
		{"bits", "def x { bits<99999999999> b; }", tooLarge},
		{"doubled string", `defvar x = !foldl("a", !range(64), s, i, s # s);`, tooLarge},
		{"doubled dag", "def op; defvar x = !foldl((op), !range(64), d, i, (op d, d));", tooLarge},
		{"loops", "foreach i = 0...99999 in foreach j = 0...99999 in {}", "evaluation takes more"},
	} {
		file := source.NewFile("self.td", test.text)
		_, err := Load(file, Options{Builtin: func(string) (*source.File, bool) { return file, true }})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}

func FuzzTableGen(f *testing.F) {
	for _, sample := range samples {
		f.Add(readFile(f, sample+".td"))
	}
	for _, test := range valueTests {
		f.Add(operands + "class C<int i, list<int> l> { string s = !repr(" + test.value + "); } def c : C<1, [2]>;")
	}
	f.Fuzz(func(t *testing.T, text string) {
		l := NewLoader(Options{Finder: source.Finder{FS: fstest.MapFS{}}, Independent: "C"})
		l.steps = maxSteps - 200_000 // keeps each run short
		if err := l.Load(source.NewFile("t.td", text)); err != nil {
			if d, ok := errors.AsType[*source.Diagnostic](err); !ok || d.Pos.Line == 0 {
				t.Fatalf("the error has no position: %v", err)
			}
			return
		}
		var out strings.Builder
		if err := l.Records().WriteJSON(&out); err != nil || !json.Valid([]byte(out.String())) {
			t.Fatalf("invalid JSON (%v): %s", err, &out)
		}
	})
}
