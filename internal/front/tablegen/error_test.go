package tablegen

import (
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/base/source/sourcetest"
)

// Each text marks all of its errors, and may have no other.
func TestRangesOfErrors(t *testing.T) {
	const rule = "class Rule<int n>; class Sub<int n> : Rule<n>;\n"
	for _, marked := range []string{
		"def a «é»;",
		"def a { string s = «\"open»\n; }",
		"def a { int n = «99999999999999999999»; }",
		"«#endif»",
		"include «\"none.td\"»",
		"def a { int n = 1 «int» m; }",
		"def a { int n = «\"one\"\n \"two\"»; }",
		"def a { int n = «[1,\n 2]» /* why */; }",
		"def a { string s = «(a $x, [1])»; }",
		"class C<int n>; def a : C<«n = \"x\" # \"y\"»>;",
		"def a { let «width» = 1; }",
		"def ab; def «a#\"b\"»;",
		"class C { int n; int m = !add(n, 1); }\n«def : C»;",

		// A load goes on after these.
		"assert «!eq(1,\n 2)», \"a\";\nassert 1, \"b\";\nassert «0», \"c\";\ndef a : «Missing»;",
		rule + "def : Rule<«x»>;\ndef : Sub<1, «2»>;\ndef good : Rule<1>;\ndef «good» : Rule<2>;",
		rule + "defset list<Rule> all = {\n def : Rule<«x»>;\n}\ndef : Rule<«NAME2»>;",
		"def a : «Missing»<1>;\ndef b : «Missing»;\ndef c { int n = a.n; }",
		rule + "def : Rule<«x»> { int m; }\ndef : Rule<«y»>;",
		rule + "def : Rule<1«;»\ndef : Rule<«y»>;",
		rule + "def : Rule<1>\n«def» : Rule<«y»>;",

		// But not after these.
		rule + "class C : Rule<«x»>;\ndef : Rule<y>;",
		rule + "foreach i = [1, 2] in def : Rule<«x»>;\ndef : Rule<y>;",
		rule + "def : Rule<«advised»>;\ndef : Rule<advised>;",
	} {
		adviser := Adviser{Name: func(name string) string { return map[string]string{"advised": "; it needs an include"}[name] }}
		sourcetest.CheckRanges(t, marked, func(text string) (ranges []source.Position) {
			_, err := Load(source.NewFile("t.td", text), Options{Independent: "Rule", Adviser: adviser})
			for _, d := range source.Diagnostics(err) {
				ranges = append(ranges, d.Pos)
			}
			return ranges
		})
	}
}

func TestAnAssertFailsForEachRecord(t *testing.T) {
	const class = `class C<int n> { assert !lt(n, 0), "not negative"; }`
	for text, want := range map[string]int{
		"def a : C<1>; def b : C<-1>; def c : C<1>;": 2,
		"foreach i = 0...999 in assert 0, \"\" # i;": source.MaxErrors + 1,
	} {
		if _, err := load(class + text); len(source.Diagnostics(err)) != want {
			t.Errorf("%s: got %v, want %d errors", text, err, want)
		}
	}
}
