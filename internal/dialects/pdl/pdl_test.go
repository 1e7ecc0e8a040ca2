package pdl_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/dialects/builtin"
	"github.com/pdl-opt/pdl-opt/internal/dialects/pdl"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestKinds(t *testing.T) {
	c := dialects.NewContext()
	for _, tc := range []struct {
		element, list pdl.Kind
		mnemonic      string
	}{
		{pdl.Attribute, pdl.AttributeRange, "attribute"},
		{pdl.Operation, pdl.OperationRange, "operation"},
		{pdl.Type, pdl.TypeRange, "type"},
		{pdl.Value, pdl.ValueRange, "value"},
	} {
		for text, k := range map[string]pdl.Kind{"!pdl." + tc.mnemonic: tc.element, "!pdl.range<" + tc.mnemonic + ">": tc.list} {
			parsed, err := parser.New(c, parser.Options{}).Type(text)
			if err != nil {
				t.Fatal(err)
			}
			if got, ok := pdl.KindOf(parsed); !ok || got != k || k.Type(c) != parsed || k.String() != text {
				t.Errorf("%s has kind %s, %t; want %s, whose type is %s", text, got, ok, k, k.Type(c))
			}
			if k.Element() != tc.element || k.Range() != tc.list || k.IsRange() != (k == tc.list) {
				t.Errorf("%s: Element = %s, Range = %s, IsRange = %t", text, k.Element(), k.Range(), k.IsRange())
			}
		}
	}
	if k, ok := pdl.KindOf(c.I1()); ok {
		t.Errorf("i1 has kind %s", k)
	}
}

func TestBuilder(t *testing.T) {
	c := dialects.NewContext()
	r := ir.NewRewriter(c)
	var at ir.Location
	module, b := builtin.NewModule(r, "", at), pdl.NewBuilder(r)
	list := func(values ...*ir.Value) []*ir.Value { return values }

	b.Pattern(builtin.Body(module), at, "p", 3)
	typ, types := b.Type(at), b.ConstantTypes(at, c.I1())
	x, xs, a := b.Operand(at, typ), b.Operands(at, types), b.Attribute(at, typ)
	root := b.Operation(at, "demo.op", list(x, xs), []pdl.NamedValue{{Name: "a", Value: a}}, list(b.Types(at)))
	b.NativeConstraint(at, "no", true, list(x))
	computed := b.NativeConstraint(at, "yes", false, list(a), pdl.Attribute)
	if b.InRewrite() {
		t.Error("InRewrite in the matcher")
	}
	if b.Rewrite(at, root); !b.InRewrite() {
		t.Error("not InRewrite in the rewrite")
	}
	made := b.NativeRewrite(at, "make", list(computed[0], b.ConstantAttribute(at, c.BoolAttr(true))), pdl.Operation)[0]
	created := b.Operation(at, "demo.new", list(b.Range(at, pdl.ValueRange, x, xs)), nil, list(b.ConstantType(at, c.I1())))
	b.Replace(at, made, b.Result(at, created, 0), b.Results(at, created), b.ResultGroup(at, created, 1, pdl.Value))
	b.Replace(at, root, created)
	b.Erase(at, created)

	want, err := parser.New(c, parser.Options{}).Parse("want.mlir", `
pdl.pattern @p : benefit(3) {
  %t = type
  %ts = types : [i1]
  %x = operand : %t
  %xs = operands : %ts
  %a = attribute : %t
  %any = types
  %root = operation "demo.op"(%x, %xs : !pdl.value, !pdl.range<value>) {"a" = %a} -> (%any : !pdl.range<type>)
  apply_native_constraint "no"(%x : !pdl.value) {isNegated = true}
  %computed = apply_native_constraint "yes"(%a : !pdl.attribute) : !pdl.attribute
  rewrite %root {
    %true = attribute = true
    %made = apply_native_rewrite "make"(%computed, %true : !pdl.attribute, !pdl.attribute) : !pdl.operation
    %range = range %x, %xs : !pdl.value, !pdl.range<value>
    %i1 = type : i1
    %new = operation "demo.new"(%range : !pdl.range<value>) -> (%i1 : !pdl.type)
    %first = result 0 of %new
    %all = results of %new
    %group = results 1 of %new -> !pdl.value
    replace %made with (%first, %all, %group : !pdl.value, !pdl.range<value>, !pdl.value)
    replace %root with %new
    erase %new
  }
}`)
	if err != nil {
		t.Fatal(err)
	}
	if err := verify.Op(module); err != nil {
		t.Fatal(err)
	}
	p := printer.New(printer.Options{})
	if diff := cmp.Diff(string(p.Append(nil, want)), string(p.Append(nil, module))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
