package tensor_test

import (
	"fmt"
	"testing"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestExtractFromEveryForm(t *testing.T) {
	const program = `
		%%z = arith.constant 0 : i8
		%%a = arith.constant 5 : i8
		%%b = arith.constant 7 : i8
		%%i = arith.constant %d : index
		%%j = arith.constant %d : index
		%%t = %s : tensor<2x3xi8>
		%%e = tensor.extract %%t[%%i, %%j] : tensor<2x3xi8>
		"test.use"(%%e) : (i8) -> ()`
	for _, form := range []string{
		"arith.constant dense<[[0, 5, 0], [7, 0, 0]]>",
		"arith.constant sparse<[[1, 0], [0, 1]], [7, 5]>",
		"tensor.from_elements %z, %a, %z, %b, %z, %z",
	} {
		for n, want := range []int64{0, 5, 0, 7, 0, 0} {
			c := dialects.NewContext()
			module, err := pdlopt.Parse(c, "input", fmt.Sprintf(program, n/3, n%3, form))
			if err != nil {
				t.Fatal(err)
			}
			extract := module.Region(0).Entry().Last().Operand(0).DefiningOp()
			folded := extract.Def().Fold(extract, []ir.Attribute{extract.Operand(0).Constant(), nil, nil})
			if folded.Value != nil {
				folded.Constant = folded.Value.Constant()
			}
			if folded.Constant != c.IntAttr(c.IntType(8), want) {
				t.Errorf("element [%d, %d] of %s is %v, want %d", n/3, n%3, form, folded.Constant, want)
			}
		}
	}
}
