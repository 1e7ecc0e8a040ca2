package drr_test

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/base/source/sourcetest"
)

// checkRanges checks one part of each error in some rules.
func checkRanges(t *testing.T, marked string, part func(*source.Diagnostic) source.Position) {
	t.Helper()
	sourcetest.CheckRanges(t, "\n"+marked, func(text string) (ranges []source.Position) {
		_, rules, _ := strings.Cut(text, "\n") // compile has a first line of its own
		_, err := compile(rules)
		for _, d := range source.Diagnostics(err) {
			ranges = append(ranges, part(d))
		}
		return ranges
	})
}

func TestAnErrorStandsAtItsRule(t *testing.T) {
	checkRanges(t, `«def : Pat<(A $x),
		(A $y)>»;
		def Good : Pat<(A $x), (B $x)>;
		def «named» : Pat<(Bin $x), (A $x)>;`, func(d *source.Diagnostic) source.Position { return d.Pos })
}

func TestTheSubjectOfAnErrorIsItsDag(t *testing.T) {
	checkRanges(t, `
		def R1 : Pat<(A «(Bin $x)»), (A $x)>;
		def R2 : Pat<(A $x), (A «(B
			$y)»)>;
		def R3 : Pat<(Bin «(either $x)»), (A $x)>;
		def R4 : Pat<(A $x), (A $x), [«(If<"$0"> $new)»]>;
		def R5 : Pat<(A $x), (A «(Bin $x)»)>;`, func(d *source.Diagnostic) source.Position { return d.Subject.Position() })
}
