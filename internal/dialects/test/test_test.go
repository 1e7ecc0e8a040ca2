package test_test

import (
	"testing"

	pdlopt "github.com/pdl-opt/pdl-opt"
	"github.com/pdl-opt/pdl-opt/dialects"
)

func TestAdmitsAllButBadGroups(t *testing.T) {
	for text, valid := range map[string]bool{
		`"test.anything"() {a = #test.any<1>} : () -> !test.any<"x">`:                                         true,
		`"test.attr_sized_results"() <{resultSegmentSizes = array<i32: 0, 2, 1, 0>}> : () -> (i32, i32, i32)`: true,
		`"test.attr_sized_results"() <{resultSegmentSizes = array<i32: 0, 0, 1, 0>}> : () -> (i32, i32)`:      false,
		`"test.attr_sized_results"() <{resultSegmentSizes = array<i32: 0, 0, 1, 0>}> : () -> f32`:             false,
		`"test.attr_sized_operands"() : () -> ()`:                                                             false,
	} {
		if _, err := pdlopt.Parse(dialects.NewContext(), "input", text); (err == nil) != valid {
			t.Errorf("%s: got the error %v, want it to be valid: %t", text, err, valid)
		}
	}
}
