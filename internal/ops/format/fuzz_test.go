package format_test

import (
	"strings"
	"testing"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/internal/ops/verify"
	"github.com/pdl-opt/pdl-opt/ir"
)

// FuzzOpFormat gives the test ops other formats. One that is accepted
// must read any text, and print a valid op, without a panic.
func FuzzOpFormat(f *testing.F) {
	f.Add("clauses", "oilist(`fast` $u | `on` `(` $v `:` type($v) `)` | `count` $n) attr-dict", "on(%0 : i32) fast")
	f.Add("else", "($k^ `k`):(`no_k`)? attr-dict-with-keyword", "7 k attributes {a}")
	f.Add("custom", "$n $a custom<Other>(ref($n), type($a), \"bits\") attr-dict", "32 %0")
	f.Add("whole", "operands attr-dict `:` functional-type(operands, results) `\\n` regions", "%0 : (i32) -> () {}")
	f.Add("nested", "`[` $vv `]` (`and` $o^)? `:` qualified(type($vv)) prop-dict attr-dict", "[(%0)] : (i32)")
	f.Fuzz(func(t *testing.T, name, text, op string) {
		ctx := dialects.NewContext()
		wrapped := format.EnumDef(ir.EntityDef{Name: "d.flags", Enum: flags})
		def := testOps(ctx, wrapped)[name]
		def.Name, def.Format, def.Directives = "d.op", text, nil // a hook may rely on its arguments
		if format.Check(&def) != nil {
			return
		}
		if customs := format.Customs(text); len(customs) > 0 {
			t.Fatalf("%q is accepted, though custom<%s> is not defined", text, customs[0].Name)
		}
		ctx.Register("d", func(*ir.Context) *ir.Dialect {
			return &ir.Dialect{Ops: []*ir.OpDef{&def}, Attrs: []*ir.EntityDef{wrapped}}
		})
		module, err := parser.New(ctx, parser.Options{}).Parse("in", `%0 = "test.a"() : () -> i32 d.op `+op)
		if err == nil && verify.Op(module) == nil {
			printer.New(printer.Options{}).Append(nil, module)
		}
	})
}

// FuzzEntityFormat is FuzzOpFormat for a type.
func FuzzEntityFormat(f *testing.F) {
	f.Add("`<` params `>`", "<1, f32>")
	f.Add("`<` $i (`,` struct($t, $l)^)? `>`", "<1, l = 2, 3>")
	f.Add("`<` $i (qualified($t)^ `x`):(`y`)? `[` $l `]` `>`", "<1 y[]>")
	f.Fuzz(func(t *testing.T, text, body string) {
		ctx, def := dialects.NewContext(), &ir.EntityDef{Name: "d.t"}
		err := format.DefineEntity(ctx, def, text, []format.Param{
			{Name: "i", Kind: format.IntParam, Int: format.Integer{Width: 8}},
			{Name: "t", Kind: format.TypeParam, Optional: true},
			{Name: "l", Kind: format.IntParam, Int: format.Integer{Width: 64}, Array: true, Optional: true},
		})
		if err != nil {
			return
		}
		ctx.Register("d", func(*ir.Context) *ir.Dialect { return &ir.Dialect{Types: []*ir.EntityDef{def}} })
		if parsed, err := parser.New(ctx, parser.Options{}).Type("!d.t" + body); err == nil && !strings.HasPrefix(parsed.String(), "!d") {
			t.Errorf("with the format %q, !d.t%s is printed as %s", text, body, parsed)
		}
	})
}

func TestDeepFormatsAreRefused(t *testing.T) {
	for _, opener := range []string{"(", "type(", "oilist(", "():("} {
		err := format.Check(&ir.OpDef{Name: "d.op", Format: strings.Repeat(opener, 1<<20)})
		if err == nil || !strings.Contains(err.Error(), "deeper than the limit of 500") {
			t.Errorf("%s...: got %.100v", opener, err)
		}
	}
}
