package ir_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestSwapOperandsKeepsTheOrderOfUses(t *testing.T) {
	module, err := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}).Parse("text", `
		%a:2 = "x.source"() : () -> (i8, i8)
		"x.before"(%a#0, %a#1) : (i8, i8) -> ()
		"x.swapped"(%a#0, %a#1, %a#0) : (i8, i8, i8) -> ()
		"x.after"(%a#1) : (i8) -> ()`)
	if err != nil {
		t.Fatal(err)
	}
	source := module.Region(0).Entry().First()
	uses := func(v *ir.Value) (all []string) {
		for u := range v.Uses() {
			all = append(all, fmt.Sprint(u.Owner().Name(), " ", u.Index()))
		}
		return all
	}
	for _, want := range [][][]string{
		{{"x.swapped 2", "x.swapped 1", "x.before 0"}, {"x.after 0", "x.swapped 0", "x.before 1"}},
		{{"x.swapped 2", "x.swapped 0", "x.before 0"}, {"x.after 0", "x.swapped 1", "x.before 1"}},
	} {
		source.Next().Next().SwapOperands(0, 1)
		if diff := cmp.Diff(want, [][]string{uses(source.Result(0)), uses(source.Result(1))}); diff != "" {
			t.Error(diff)
		}
	}
}
