package parser_test

import (
	"fmt"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/parser"
)

func TestOptions(t *testing.T) {
	for _, test := range []struct {
		options parser.Options
		root    string // "" for an error
	}{
		{parser.Options{}, ""},
		{parser.Options{AllowUnregistered: true}, "builtin.module"},
		{parser.Options{AllowUnregistered: true, NoImplicitModule: true}, "x.op"},
	} {
		root := ""
		if op, err := parser.New(dialects.NewContext(), test.options).Parse("input", `"x.op"() : () -> ()`); err == nil {
			root = op.Name().String()
		}
		if root != test.root {
			t.Errorf("%+v: the root is %q, want %q", test.options, root, test.root)
		}
	}
}

func ExampleParser_Type() {
	fmt.Println(parser.New(dialects.NewContext(), parser.Options{}).Type("tensor<4 x f32>"))
	// Output: tensor<4xf32> <nil>
}

func ExampleParser_Attribute() {
	fmt.Println(parser.New(dialects.NewContext(), parser.Options{}).Attribute("0x10"))
	// Output: 16 : i64 <nil>
}
