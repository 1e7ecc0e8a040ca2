package format_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestIntegerRanges(t *testing.T) {
	const refused = ""
	for _, test := range []struct {
		integer    format.Integer
		text, want string
	}{
		{format.Integer{Width: 8}, "-128", "-128"},
		{format.Integer{Width: 8}, "-129", refused},
		{format.Integer{Width: 8}, "128", refused},
		{format.Integer{Width: 8}, "true", "-1"},
		{format.Integer{Width: 8, Unsigned: true}, "0xFF", "255"},
		{format.Integer{Width: 8, Unsigned: true}, "256", refused},
		{format.Integer{Width: 8, Unsigned: true}, "-99", "157"},
		{format.Integer{Width: 8, Unsigned: true}, "-100", refused},
		{format.Integer{Width: 64}, "9223372036854775807", "9223372036854775807"},
		{format.Integer{Width: 64}, "9223372036854775808", refused},
		{format.Integer{Width: 64, Unsigned: true}, "-1", "18446744073709551615"},
		{format.Integer{Width: 64, Unsigned: true}, "18446744073709551616", refused},
	} {
		ctx, def := asm.NewContext(), &ir.EntityDef{Name: "d.t"}
		if err := format.DefineEntity(ctx, def, "`<` $n `>`", []format.Param{{Name: "n", Kind: format.IntParam, Int: test.integer}}); err != nil {
			t.Fatal(err)
		}
		ctx.Register("d", func(*ir.Context) *ir.Dialect { return &ir.Dialect{Types: []*ir.EntityDef{def}} })
		got, err := parser.New(ctx, parser.Options{}).Type("!d.t<" + test.text + ">")
		if test.want == refused && (err == nil || !strings.Contains(err.Error(), "integer value too large")) ||
			test.want != refused && (err != nil || got.String() != "!d.t<"+test.want+">") {
			t.Errorf("%s as %+v gives %v, %v; want %q", test.text, test.integer, got, err, test.want)
		}
	}
}

func TestConversions(t *testing.T) {
	const refused = ""
	ctx := asm.NewContext()
	i32 := format.IntProperty(ctx, format.Integer{Width: 32})
	for _, test := range []struct {
		property   *ir.Property
		text, want string
	}{
		{i32, "-1 : i8", "-1 : i32"},
		{i32, "200 : ui8", "200 : i32"},
		{i32, "7 : i128", "7 : i32"},
		{i32, "-2147483649", refused},
		{i32, "1.0", refused},
		{format.BoolProperty(ctx), "1", refused},
		{format.UnitProperty(ctx), "true", "unit"},
		{format.StringProperty(ctx), `"a" : i8`, `"a"`},
		{format.ArrayProperty(ctx, i32), "[1, 2 : i8]", "[1 : i32, 2 : i32]"},
		{format.IntArrayProperty(ctx, format.Integer{Width: 32}), "array<i64: 1>", refused},
		{format.OptionalProperty(ctx, i32, true), "[1, 2]", refused},
	} {
		a, err := parser.New(ctx, parser.Options{}).Attribute(test.text)
		if err != nil {
			t.Fatal(err)
		}
		got := refused
		if held, err := test.property.Convert(a); err == nil {
			got = held.String()
		}
		if got != test.want {
			t.Errorf("%s becomes %q, want %q", test.text, got, test.want)
		}
	}
}

func TestCustoms(t *testing.T) {
	got := format.Customs("`custom` (custom<Pair>($a, ref(type($b)), \"f(1, 2)\")^)? attr-dict")
	want := []format.Custom{{Name: "Pair", Args: []format.CustomArg{{Text: "a"}, {Text: "b", Type: true, Ref: true}, {Text: "f(1, 2)", Literal: true}}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
