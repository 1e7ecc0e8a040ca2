package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/explain/lint"
	"github.com/pdl-opt/pdl-opt/internal/rule"
)

// grid returns patterns of one root, with each pair of n producers and many benefits, and then more.
func grid(t testing.TB, n int, more ...string) *rule.Set {
	var text strings.Builder
	for i := range n * n {
		text.WriteString(pair(fmt.Sprint("p", i), 1+i%50, fmt.Sprintf(`"x.op%d"`, i/n), fmt.Sprintf(`"x.op%d"`, i%n)))
	}
	module, err := parser.New(dialects.NewContext(), parser.Options{}).Parse("text", text.String()+strings.Join(more, ""))
	if err != nil {
		t.Fatal(err)
	}
	set, err := rule.Read(module, rule.Notes{})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func pair(name string, benefit int, left, right string) string {
	return fmt.Sprintf(`pdl.pattern @%s : benefit(%d) {
  %%t = type
  %%a = operation %s -> (%%t : !pdl.type)  %%x = result 0 of %%a
  %%b = operation %s -> (%%t : !pdl.type)  %%y = result 0 of %%b
  %%root = operation "x.root"(%%x, %%y : !pdl.value, !pdl.value)
  rewrite %%root { erase %%root }
}
`, name, benefit, left, right)
}

func TestShadowsAreFoundAmongManyPatterns(t *testing.T) {
	var got []string
	for _, d := range lint.Review(grid(t, 50, pair("weak", 0, `"x.op7"`, `"x.op9"`), pair("wide", 2, `"x.op3"`, ""))) {
		got = append(got, d.Message)
	}
	want := []string{
		"pattern @p150 can never fire: pattern @wide matches all that it does, and has benefit 2 to its 1",
		"pattern @weak can never fire: pattern @p359 matches all that it does, and has benefit 10 to its 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func BenchmarkReview(b *testing.B) {
	for _, n := range []int{50, 200} {
		b.Run(fmt.Sprint(n*n), func(b *testing.B) {
			set := grid(b, n)
			for b.Loop() {
				lint.Review(set)
			}
		})
	}
}
