package printer_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/ir"
	"github.com/pdl-opt/pdl-opt/parser"
	"github.com/pdl-opt/pdl-opt/printer"
)

func TestResourcesStayWithTheirFile(t *testing.T) {
	const with = `module {
  "x.op"() {a = dense_resource<held> : tensor<1xi8>, b = #x.blob<spelled>} : () -> ()
}

{-#
  dialect_resources: {
    builtin: {
      held: "0x0100000007",
      spelled: "0x0100000008"
    }
  },
  external_resources: {
    tool: {
      flag: true
    }
  }
#-}

`
	const without = "module {\n}\n\n"
	p, w := parser.New(dialects.NewContext(), parser.Options{AllowUnregistered: true}), printer.New(printer.Options{})
	for _, text := range []string{with, without} {
		op, err := p.Parse("input", text)
		if err != nil {
			t.Fatal(err)
		}
		runtime.GC()
		var printed strings.Builder
		if err := w.Print(&printed, op); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]string{text, text}, []string{printed.String(), appended(t, w, op)}); diff != "" {
			t.Errorf("Print and Append (-want +got):\n%s", diff)
		}
	}
}

func TestOptions(t *testing.T) {
	op, err := parser.New(dialects.NewContext(), parser.Options{}).Parse("input", `
		func.func @f(%a: i8 loc("x")) { return }
		func.func @g(%a: i8) { %c = arith.constant dense<[1, 2]> : tensor<2xi8>  return }
		func.func private @h() attributes {a = dense_resource<blob> : tensor<1xi8>, b = affine_map<() -> ()>}
		{-# dialect_resources: { builtin: { blob: "0x0100000007" } } #-}`)
	if err != nil {
		t.Fatal(err)
	}
	one := int64(1)
	usual := appended(t, printer.New(printer.Options{}), op)
	for _, test := range []struct {
		options printer.Options
		text    string // that the option adds or takes away
	}{
		{printer.Options{Generic: true}, `"func.return"`},
		{printer.Options{DebugInfo: true}, `loc("x")`},
		{printer.Options{LocalScope: true}, `b = affine_map<`},
		{printer.Options{HexAbove: &one}, `dense<"0x0102">`},
		{printer.Options{ElideAbove: &one}, `__elided__`},
		{printer.Options{ElideResourcesAbove: &one}, `0x0100000007`},
		{printer.Options{UniqueIDs: true}, `%arg1`},
		{printer.Options{LocationNames: true}, `%x`},
	} {
		if got := appended(t, printer.New(test.options), op); strings.Contains(got, test.text) == strings.Contains(usual, test.text) {
			t.Errorf("%+v makes no difference to %s in:\n%s", test.options, test.text, got)
		}
	}
}

func appended(t *testing.T, p *printer.Printer, op *ir.Operation) string {
	text, err := p.Append(nil, op)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWriteBytecode(t *testing.T) {
	const text = "module {\n  %c7_i32 = arith.constant 7 : i32\n}\n\n"
	p := parser.New(dialects.NewContext(), parser.Options{})
	op, err := p.Parse("input", text)
	if err != nil {
		t.Fatal(err)
	}
	var encoded, printed strings.Builder
	if err := printer.WriteBytecode(&encoded, op, 7); err == nil || encoded.Len() > 0 {
		t.Errorf("version 7 gave %d bytes and the error %v", encoded.Len(), err)
	}
	if err := printer.WriteBytecode(&encoded, op, 6); err != nil || !strings.HasPrefix(encoded.String(), "ML\xefR") {
		t.Fatalf("got %q and the error %v", &encoded, err)
	}
	if op, err = p.Parse("encoded", encoded.String()); err == nil {
		err = printer.New(printer.Options{}).Print(&printed, op)
	}
	if diff := cmp.Diff(text, printed.String()); err != nil || diff != "" {
		t.Errorf("read back with the error %v (-want +got):\n%s", err, diff)
	}
}
