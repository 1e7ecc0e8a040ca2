package ir_test

import (
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
)

func TestIntegersGoThroughBigAndBack(t *testing.T) {
	c := dialects.NewContext()
	for _, test := range []struct {
		width int
		given string
		want  []string // the attribute, and its value signed and unsigned
	}{
		{8, "200", []string{"-56 : i8", "-56", "200"}},
		{8, "257", []string{"1 : i8", "1", "1"}},
		{65, "-1", []string{"-1 : i65", "-1", "36893488147419103231"}},
		{128, "18446744073709551616", []string{"18446744073709551616 : i128", "18446744073709551616", "18446744073709551616"}},
	} {
		given, _ := new(big.Int).SetString(test.given, 10)
		a := c.BigIntAttr(c.IntType(test.width), given)
		got := []string{a.String(), a.Value.Big(true).String(), a.Value.Big(false).String()}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s in %d bits (-want +got):\n%s", test.given, test.width, diff)
		}
	}
}
