package pdll

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/base/source/sourcetest"
)

// Each text marks all of its errors, and may have no other.
func TestRangesOfErrors(t *testing.T) {
	const last = "\nPattern => erase «missing»;"
	for _, marked := range []string{
		// Tokens.
		"Pattern «é»",
		"«/* a\n Pattern */»" + last,
		"Rewrite R() «\"a»\n;" + last,
		`Rewrite R() "«\»q\z";` + last,
		"Rewrite R() «[{ a;\nPattern => erase x;»",
		"Pattern => erase op<> {a = attr<«“»1”>};\nPattern => erase «$»x;" + last,

		// Syntax.
		"«Patern» P { let x: Op; erase x; }" + last,
		"Pattern { erase op<> «}»" + last,
		"Pattern { erase op<>; «»",
		"Pattern => erase op<a.b>(x: Value «y»: Value); Pattern => erase «x»;",
		"Pattern => erase op<>\n«Pattern» => erase «x»;",
		"Pattern {\n erase op<>;\n«Pattern» => erase «x»;",
		"Pattern {\n let «=»;\nConstraint Inline(o: Op) {};\n Inline(op<>);\n erase op<a.Pattern>;\n}" + last,
		"Pattern P\n «let» x: Op;\n Constraint Inline(o: Op) {};\n erase x;\n}" + last,
		"Pattern => erase op<>(«;»\nConstraint C(o: Op) => «x»;",
		"«Pattern P» { let x: Op; } erase x; }" + last,

		// Names and types.
		"Pattern with benefit(1), «benefit(2)» => erase op<>;",
		"Pattern => erase op<> {a = «op<a.b>(\n x: Value)» // why\n};",
		"Pattern { let t = (a = op<>); erase «t.b».c; }",
		"Constraint C(o: Op); Pattern { not «C()»; }",
		"Pattern { let x: [Op<a.b>, «Op<a.c>»]; }",
		"Pattern { erase op<>; «let y = op<>» ; }",
		shop + "Pattern => erase «op<shop.buy>(a: Value, b: Value, c: Value)».0;",
		"Pattern { let x: Op; rewrite x with { let y = «z»; }; }\nPattern { let x: Op; let y: Op = x; erase y; }" + last,

		// What a faulty declaration defines is not missed.
		"Constraint C(o: «Opp»);\nConstraint D(o: Op) => C(o);\nPattern => erase _: D;" + last,
		"Constraint C(o «Op»);\nPattern => erase _: C;" + last,
		"«Constrant» C(o: Op);\nPattern => erase _: C;" + last,
		"Pattern {\n erase op<>;\nConstraint C(o: Op)«;»\nConstraint D(o: Op);\nPattern => erase _: [C, D];" + last,
		"Constraint C(o: Op);\nConstraint «C»(v: Value, w: Value);\nPattern { C(x: Value, x); erase op<>(x); }" + last,
		"#include «\"none.td\"»\nPattern => erase op<>(_: FromThere);\nPattern => erase «;»",
		"«#include» <none.td>\nPattern => erase op<>(_: FromThere);",
		"#include «\"none.td»\nPattern => erase op<>(_: FromThere);",
		"«include» \"none.td\"\nPattern => erase op<>(_: FromThere);",

		// Errors in making PDL come after the others, and those of a shared body once.
		"Pattern => erase «x»;\nPattern => erase op<> -> (type<\"tensor<2x«none>»\">);\nPattern => replace op<> with «x»: Value;",
		"Constraint C() => attr<\"«?»\">;\nPattern => erase op<> {a = C()};\nPattern => erase op<> {b = C()};",
		"Pattern { let «unused»: Value; erase op<>; }\nPattern { let «idle»: Value; erase op<>; }",
	} {
		sourcetest.CheckRanges(t, marked, func(text string) (ranges []source.Position) {
			_, _, err := compile("f", text)
			for _, d := range source.Diagnostics(err) {
				ranges = append(ranges, d.Pos)
			}
			return ranges
		})
	}
}

func TestAnInvalidTokenIsTheFirstError(t *testing.T) {
	_, _, err := compile("f", "Pattern => erase x;\nPattern => erase $;")
	want := "f:2:18: error: unexpected character\nf:1:18: error: undefined reference to `x`"
	if got := fmt.Sprint(err); !strings.HasPrefix(got, want) || len(source.Diagnostics(err)) != 2 {
		t.Errorf("got %s", got)
	}
}

func TestErrorsAreCapped(t *testing.T) {
	_, _, err := compile("f", strings.Repeat("Pattern => erase x;\n", 2*source.MaxErrors))
	all := source.Diagnostics(err)
	if diff := cmp.Diff("too many errors; stopping after 100", all[len(all)-1].Message); diff != "" || len(all) != source.MaxErrors+1 {
		t.Errorf("got %d errors:\n%s", len(all), diff)
	}
}
