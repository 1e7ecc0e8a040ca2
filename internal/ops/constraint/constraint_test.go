package constraint_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	c "github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
)

// admitted returns those of texts that pass a test, once they are read.
func admitted[T ir.Entity](t *testing.T, texts []string, read func(string) (T, error), allows func(T) bool) (passed []string) {
	t.Helper()
	for _, text := range texts {
		e, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		if allows(e) {
			passed = append(passed, text)
		}
	}
	return passed
}

// The sets are those of CommonTypeConstraints.td.
func TestTypes(t *testing.T) {
	ctx := dialects.NewContext()
	types := []string{"i8", "si8", "index", "f32", "vector<2xi8>", "tensor<2xi8>", "tensor<*xi8>", "tensor<2xf32>", "memref<2xi8>"}
	for _, test := range []struct {
		constraint c.Type
		want       []string
	}{
		{c.AnyInteger(), []string{"i8", "si8"}},
		{c.AnySignlessIntegerOrIndex(), []string{"i8", "index"}},
		{c.AnyOf(c.Int(ctx, 8), c.AnyFloat()), []string{"i8", "f32"}},
		{c.Like("", "byte-like", c.Int(ctx, 8)), []string{"i8", "vector<2xi8>", "tensor<2xi8>", "tensor<*xi8>"}},
		{c.Container[*ir.TensorType]("", "tensor", c.AnyInteger(), nil), []string{"tensor<2xi8>", "tensor<*xi8>"}},
		{c.Container[*ir.TensorType]("", "ranked tensor", c.AnyType(), c.Ranked), []string{"tensor<2xi8>", "tensor<2xf32>"}},
	} {
		if diff := cmp.Diff(test.want, admitted(t, types, parser.New(ctx, parser.Options{}).Type, test.constraint.Allows)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.constraint.Summary, diff)
		}
	}
}

// The sets are those of CommonAttrConstraints.td.
func TestAttributes(t *testing.T) {
	ctx := dialects.NewContext()
	attrs := []string{"0 : i8", "-1 : i8", "1 : ui8", "true", "@a", "@a::@b", "[]", `["a"]`, `["a", 1]`, "array<i8>", "array<i64>", "i8", "f32"}
	for _, test := range []struct {
		constraint c.Attr
		want       []string
	}{
		{c.IntAttr(ctx, 8), []string{"0 : i8", "-1 : i8"}},
		{c.NonNegative(c.IntAttr(ctx, 8)), []string{"0 : i8"}},
		{c.BoolAttr(ctx), []string{"true"}},
		{c.FlatSymbolRefAttr(), []string{"@a"}},
		{c.StrArrayAttr(ctx), []string{"[]", `["a"]`}},
		{c.DenseArrayAttr(ctx, 8), []string{"array<i8>"}},
		{c.TypeAttrOf(c.AnyFloat()), []string{"f32"}},
	} {
		if diff := cmp.Diff(test.want, admitted(t, attrs, parser.New(ctx, parser.Options{}).Attribute, test.constraint.Allows)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.constraint.Summary, diff)
		}
	}
}
