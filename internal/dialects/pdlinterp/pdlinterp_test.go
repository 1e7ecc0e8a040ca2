package pdlinterp_test

import (
	"strings"
	"testing"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
)

// The messages are those of mlir-opt.
func TestVerifiers(t *testing.T) {
	const cases = "expected number of cases to match the number of case values, got 1 but expected 2"
	for body, want := range map[string]string{
		`pdl_interp.switch_operation_name of %op to ["a.b"](^end) -> ^end`:                  "",
		`pdl_interp.switch_operation_name of %op to ["a.b", "a.c"](^end) -> ^end`:           cases,
		`pdl_interp.switch_result_count of %op to dense<3> : vector<2xi32>(^end) -> ^end`:   cases,
		`pdl_interp.foreach %v : !pdl.value in %values { pdl_interp.continue } -> ^end`:     "",
		`%new = pdl_interp.create_operation "arith.addi" -> <inferred> pdl_interp.finalize`: "",
		`%new = pdl_interp.create_operation "func.call" -> <inferred> pdl_interp.finalize`:  "has inferred results, but the created operation 'func.call' does not support result type inference (or is not registered)",

		`"pdl_interp.foreach"(%values)[^end] ({ ^body(%t: !pdl.type): pdl_interp.continue }) : (!pdl.range<value>) -> ()`: "operand must be a range of loop variable type",
		`"pdl_interp.foreach"(%values)[^end] ({ pdl_interp.continue }) : (!pdl.range<value>) -> ()`:                       "requires exactly one argument",
	} {
		text := "pdl_interp.func @f(%op: !pdl.operation, %values: !pdl.range<value>) {\n" + body + "\n^end: pdl_interp.finalize }"
		var got string
		if _, err := pdlopt.Parse(dialects.NewContext(), "input", text); err != nil {
			got = source.Diagnostics(err)[0].Message
		}
		if !strings.HasSuffix(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}
