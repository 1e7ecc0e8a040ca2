package format_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// The expected texts follow the code that mlir-tblgen generates for these formats.
func TestEntities(t *testing.T) {
	ctx := dialects.NewContext()
	flagsDef := format.EnumDef(ir.EntityDef{Name: "d.flags", Enum: flags})
	d := &ir.Dialect{Attrs: []*ir.EntityDef{flagsDef}}
	shape := format.EntityDirective{
		Name:  "Shape",
		Parse: func(p ir.AsmParser, args []ir.Attribute) { args[0] = ctx.IntArrayAttr(64, p.Dims(true)...) },
		Print: func(p ir.AsmPrinter, args []ir.Attribute) {
			for _, size := range args[0].(*ir.DenseArrayAttr).Int64s() {
				p.Size(size)
				p.Text("x")
			}
		},
	}
	define := func(name, text string, params ...format.Param) {
		def := &ir.EntityDef{Name: "d." + name}
		if err := format.DefineEntity(ctx, def, text, params, shape); err != nil {
			t.Fatal(err)
		}
		d.Types = append(d.Types, def)
	}
	integer := format.Param{Name: "i", Kind: format.IntParam, Int: format.Integer{Width: 8}}
	maybeType := format.Param{Name: "t", Kind: format.TypeParam, Optional: true}
	three := format.Param{Name: "d", Kind: format.IntParam, Int: format.Integer{Width: 64}, Default: ctx.IntAttr(ctx.IntType(64), 3)}
	list := format.Param{Name: "l", Kind: format.IntParam, Int: format.Integer{Width: 64}, Array: true, Optional: true}
	define("list", "`<` params `>`", integer, maybeType, three)
	define("maybe", "(`<` struct(params)^ `>`)?", maybeType, list)
	define("record", "`<` struct($i, $b) `>`", integer, format.Param{Name: "b", Kind: format.BoolParam})
	define("some", "`<` struct(params) `>`", three, format.Param{Name: "s", Kind: format.StringParam})
	define("else", "`<` ($t^ `x`):(`y`)? `[` $l `]` `>`", maybeType, list)
	define("kinds", "`<` $f `,` $e `,` $bare `,` $a `,` qualified($q) `>`",
		format.Param{Name: "f", Kind: format.FloatParam}, format.Param{Name: "e", Kind: format.EnumParam, Enum: flags},
		format.Param{Name: "bare", Kind: format.BareEnumParam, Enum: flags},
		format.Param{Name: "a", Def: flagsDef}, format.Param{Name: "q", Def: flagsDef})
	define("shaped", "`<` custom<Shape>($dims) `` $t `>`", format.Param{Name: "dims"}, maybeType)
	ctx.Register("d", func(*ir.Context) *ir.Dialect { return d })

	for _, tc := range []struct{ text, want string }{
		{text: "!d.list<-1>"},
		{text: "!d.list<1, f32, 4>"},
		{"!d.list<1, f32, 3>", "!d.list<1, f32>"},
		{"!d.list<300>", "integer value too large"},
		{text: "!d.maybe"},
		{"!d.maybe<>", "!d.maybe"},
		{text: "!d.maybe<t = i1, l = 1, 2>"},
		{"!d.record<b = true, i = 2>", "!d.record<i = 2, b = true>"},
		{"!d.record<i = 2>", "expected ','"},
		{"!d.record<i = 2, i = 2>", "duplicate or unknown struct parameter name: i"},
		{text: `!d.some<s = "a">`},
		{"!d.some<d = 1>", "struct is missing required parameter: s"},
		{text: "!d.else<i1 x[1, 2]>"},
		{"!d.else<y[]>", "!d.else<y[]>"},
		{`!d.kinds<1.5, x|y, "x|y", #d.flags<x>, #d.flags<y>>`, `!d.kinds<1.500000e+00, x|y, "x|y", <x>, #d.flags<y>>`},
		{text: "!d.shaped<2x?xf32>"},
	} {
		var got string
		if parsed, err := parser.New(ctx, parser.Options{}).Type(tc.text); err != nil {
			got = source.Diagnostics(err)[0].Message
		} else {
			got = parsed.String()
		}
		if tc.want == "" {
			tc.want = tc.text
		}
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.text, diff)
		}
	}
}

func TestBadEntityFormats(t *testing.T) {
	for text, want := range map[string]string{
		"`<` `>`":          "missing reference to parameter: a",
		"$a params":        "parameter 'a' is already bound",
		"$b":               "expected a parameter",
		"(`<` $a `>`)?":    "no anchor",
		"custom<Lost>($a)": "custom<Lost> is not defined",
	} {
		err := format.DefineEntity(asm.NewContext(), &ir.EntityDef{Name: "d.t"}, text, []format.Param{{Name: "a"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("DefineEntity(%q) = %v, want an error with %q", text, err, want)
		}
	}
}
