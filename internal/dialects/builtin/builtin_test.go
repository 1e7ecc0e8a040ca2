package builtin_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestCastFoldsOnlyWhenItUndoesAllOfAnother(t *testing.T) {
	const prelude = `
		%a, %b = "test.make"() : () -> (i8, i16)
		%x, %y = unrealized_conversion_cast %a, %b : i8, i16 to f32, f32
		%r:2 = unrealized_conversion_cast `
	for cast, want := range map[string][]string{
		"%a, %b : i8, i16 to i8, i16":  {"test.make#0", "test.make#1"},
		"%x, %y : f32, f32 to i8, i16": {"test.make#0", "test.make#1"},
		"%y, %x : f32, f32 to i8, i16": nil,
		"%x, %x : f32, f32 to i8, i16": nil,
		"%x, %y : f32, f32 to i16, i8": nil,
		"%x : f32 to i8, i16":          nil,
		"to i8, i16":                   nil,
	} {
		module, err := pdlopt.Parse(dialects.NewContext(), "input", prelude+cast)
		if err != nil {
			t.Fatal(err)
		}
		op := module.Region(0).Entry().Last()
		results, _ := op.Def().FoldAll(op, make([]ir.Attribute, op.NumOperands()))
		var got []string
		for _, result := range results {
			got = append(got, fmt.Sprintf("%s#%d", result.Value.DefiningOp().Name(), result.Value.Index()))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", cast, diff)
		}
	}
}
