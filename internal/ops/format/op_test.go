package format_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pdl-opt/pdl-opt/dialects"
	"github.com/pdl-opt/pdl-opt/internal/asm/parser"
	"github.com/pdl-opt/pdl-opt/internal/asm/printer"
	"github.com/pdl-opt/pdl-opt/internal/base/source"
	c "github.com/pdl-opt/pdl-opt/internal/ops/constraint"
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

func TestBuiltInFormats(t *testing.T) {
	ctx := dialects.NewContext()
	for name := range ctx.DialectNames() {
		for _, def := range ctx.Dialect(name).Ops {
			if err := format.Check(def); err != nil {
				t.Error(err)
			}
		}
	}
}

var (
	color = &ir.Enum{Name: "Color", Width: 32, Cases: []ir.EnumCase{{Keyword: "red"}, {Keyword: "light blue", Value: 1}}}
	flags = &ir.Enum{Name: "Flags", Width: 32, Separator: "|", Cases: []ir.EnumCase{{Keyword: "none"}, {Keyword: "x", Value: 1}, {Keyword: "y", Value: 2}}}
)

// testOps returns definitions by the name of the op in dialect d.
func testOps(ctx *ir.Context, wrapped *ir.EntityDef) map[string]ir.OpDef {
	anyType, i32 := c.AnyType(), c.IntAttr(ctx, 32)
	return map[string]ir.OpDef{
		"spacing": {Format: "`(` `a` `)` `,` `<` `>` `->` `[` `]` `b` `` `+` ` ` `(` `:` `(` attr-dict"},
		"newline": {Format: "`a` `\\n` `b` attr-dict"},
		"enums": {
			Attrs:  c.Attrs(c.Required("c", c.IntEnumAttr(ctx, "", "color", color)), c.Required("f", c.IntEnumAttr(ctx, "", "flags", flags))),
			Format: "$c $f attr-dict",
		},
		"attrs": {
			Attrs: c.Attrs(c.Maybe("s", c.SymbolNameAttr(ctx)), c.Required("a", c.DenseArrayAttr(ctx, 64)), c.Maybe("u", c.UnitAttr()),
				c.Defaulted("w", c.DefinedAttr(wrapped, "flags"), ctx.EnumAttr(wrapped, 0)), c.Defaulted("z", i32, ctx.IntAttr(ctx.IntType(32), 3))),
			Format: "($s^)? `at` $a (`unit` $u^)? (`w` `` $w^)? attr-dict",
		},
		"qualified": {Attrs: c.Attrs(c.Required("w", c.DefinedAttr(wrapped, "flags"))), Format: "qualified($w) attr-dict"},
		"else":      {Attrs: c.Attrs(c.Maybe("k", i32)), Format: "($k^ `k`):(`no_k`)? attr-dict"},
		"inverted":  {Attrs: c.Attrs(c.Maybe("u", c.UnitAttr())), Format: "(`off`):(`on` $u^)? attr-dict"},
		"nested": {
			Operands: c.Groups(ir.Group{Name: "vv", Arity: ir.Variadic, Segments: "sizes"}, c.Optional("o", c.Int(ctx, 32))),
			Attrs:    c.Attrs(c.Required("sizes", c.DenseArrayAttr(ctx, 32))),
			Traits:   ir.AttrSizedOperands,
			Format:   "`[` $vv `]` (`and` $o^)? `:` type($vv) attr-dict",
		},
		"clauses": {
			Operands: c.Groups(c.Variadic("v", anyType)),
			Attrs:    c.Attrs(c.Maybe("u", c.UnitAttr()), c.Maybe("n", i32)),
			Format:   "oilist(`fast` $u | `on` `(` $v `:` type($v) `)` | `count` $n) attr-dict",
		},
		"whole": {
			Operands: c.Groups(c.One("a", anyType), c.Variadic("b", anyType)),
			Results:  c.Groups(c.Variadic("r", anyType)),
			Regions:  []ir.RegionDef{{Name: "rs", Variadic: true}},
			Format:   "operands attr-dict `:` functional-type(operands, results) `in` regions",
		},
		"derived": {
			Operands: c.Groups(c.One("a", c.AnyInteger()), c.One("b", anyType)),
			Results:  c.Groups(c.One("r", anyType)),
			Rules: []ir.TypeRule{c.AllTypesMatch("b", "r"), c.TypesMatchWith("r is a tuple of a", "a", "r", func(t ir.Type) ir.Type {
				return ctx.TupleType(t)
			})},
			Format: "$a `,` $b attr-dict `:` type($a)",
		},
		"props": {Attrs: c.Attrs(c.Required("n", i32), c.Required("m", i32)), Format: "$n prop-dict attr-dict"},
		"body": {
			Regions:    []ir.RegionDef{{Name: "first"}, {Name: "second"}},
			Terminator: "d.end",
			Format:     "$first (`else` $second^)? attr-dict",
		},
		"end": {Traits: ir.Terminator, Format: "attr-dict"},
		"custom": {
			Operands: c.Groups(c.One("a", anyType)),
			Attrs:    c.Attrs(c.Required("n", i32)),
			Format:   "$n $a custom<Width>(ref($n), type($a), \"bits\") attr-dict",
			Directives: []ir.Directive{{
				Name: "Width",
				Parse: func(p ir.OpParser, args []*ir.Slot) {
					p.Expect(args[2].Attr.(*ir.StringAttr).Value)
					args[1].Types = []ir.Type{ctx.IntType(int(args[0].Attr.(*ir.IntegerAttr).Int64()))}
				},
				Print: func(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) { p.Text(args[2].Attr.(*ir.StringAttr).Value) },
			}},
		},
	}
}

func testContext() *ir.Context {
	ctx := dialects.NewContext()
	ctx.Register("d", func(ctx *ir.Context) *ir.Dialect {
		d := &ir.Dialect{Attrs: []*ir.EntityDef{format.EnumDef(ir.EntityDef{Name: "d.flags", Enum: flags})}}
		for name, def := range testOps(ctx, d.Attrs[0]) {
			def.Name = "d." + name
			d.Ops = append(d.Ops, &def)
		}
		return d
	})
	return ctx
}

// reprint returns the text of an op that may use %0, an i32, and %1, a tuple<i32>, or else its error.
func reprint(ctx *ir.Context, text string, generic bool) string {
	const values = "%0 = \"x.a\"() : () -> i32\n%1 = \"x.b\"() : () -> tuple<i32>\n"
	module, err := parser.New(ctx, parser.Options{AllowUnregistered: true}).Parse("in", values+text)
	if err != nil {
		return source.Diagnostics(err)[0].Message
	}
	return string(printer.New(printer.Options{Generic: generic}).Append(nil, module.Region(0).Entry().Last()))
}

// The expected texts follow the code that mlir-tblgen generates for these formats.
func TestOps(t *testing.T) {
	ctx := testContext()
	for _, tc := range []struct{ custom, generic string }{
		{"d.spacing(a), <> -> [] b+ (: (", `"d.spacing"() : () -> ()`},
		{"d.newline a\n b", `"d.newline"() : () -> ()`},
		{"d.enums red x", `"d.enums"() <{c = 0 : i32, f = 1 : i32}> : () -> ()`},
		{`d.enums "light blue" "x|y"`, `"d.enums"() <{c = 1 : i32, f = 3 : i32}> : () -> ()`},
		{"d.attrs at []", `"d.attrs"() <{a = array<i64>, w = #d.flags<none>, z = 3 : i32}> : () -> ()`},
		{"d.attrs @f at [1, 2] unit w<x|y> {b, z = 4 : i32, zz}",
			`"d.attrs"() <{a = array<i64: 1, 2>, s = "f", u, w = #d.flags<x|y>, z = 4 : i32}> {b, zz} : () -> ()`},
		{"d.qualified #d.flags<y>", `"d.qualified"() <{w = #d.flags<y>}> : () -> ()`},
		{"d.else 7 k", `"d.else"() <{k = 7 : i32}> : () -> ()`},
		{"d.else no_k", `"d.else"() : () -> ()`},
		{"d.inverted on", `"d.inverted"() <{u}> : () -> ()`},
		{"d.inverted off", `"d.inverted"() : () -> ()`},
		{"d.nested[(%0, %1), ()] and %0 : (i32, tuple<i32>), ()",
			`"d.nested"(%0, %1, %0) <{operandSegmentSizes = array<i32: 2, 1>, sizes = array<i32: 2, 0>}> : (i32, tuple<i32>, i32) -> ()`},
		{"d.clauses", `"d.clauses"() : () -> ()`},
		{"d.clauses fast on(%0 : i32) count 2", `"d.clauses"(%0) <{n = 2 : i32, u}> : (i32) -> ()`},
		{"%2:2 = d.whole %0, %0 : (i32, i32) -> (f32, i1) in {\n}, {\n}", "%2:2 = \"d.whole\"(%0, %0) ({\n}, {\n}) : (i32, i32) -> (f32, i1)"},
		{"%2 = d.derived %0, %1 : i32", `%2 = "d.derived"(%0, %1) : (i32, tuple<i32>) -> tuple<i32>`},
		{"d.props 1 <{m = 2 : i32}> {a}", `"d.props"() <{m = 2 : i32, n = 1 : i32}> {a} : () -> ()`},
		{"d.body {\n}", "\"d.body\"() ({\n  \"d.end\"() : () -> ()\n}, {\n}) : () -> ()"},
		{"d.body {\n} else {\n  d.end {a}\n}", "\"d.body\"() ({\n  \"d.end\"() : () -> ()\n}, {\n  \"d.end\"() {a} : () -> ()\n}) : () -> ()"},
		{"d.custom 32 %0 bits", `"d.custom"(%0) <{n = 32 : i32}> : (i32) -> ()`},
	} {
		if diff := cmp.Diff(tc.generic, reprint(ctx, tc.custom, true)); diff != "" {
			t.Errorf("parsing %s (-want +got):\n%s", tc.custom, diff)
		}
		if diff := cmp.Diff(tc.custom, reprint(ctx, tc.generic, false)); diff != "" {
			t.Errorf("printing %s (-want +got):\n%s", tc.generic, diff)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	ctx := testContext()
	for _, tc := range []struct{ text, want string }{
		{"d.clauses count 2 fast", "d.clauses fast count 2"},
		{"d.attrs at [] w #d.flags<x> {z = 3 : i32}", "d.attrs at [] w<x>"},
		{"d.clauses fast fast", "custom op 'd.clauses' `fast` clause can appear at most once in the expansion of the oilist directive"},
		{"d.clauses on(%0, %0 : i32)", "custom op 'd.clauses' number of operands and types do not match: got 2 operands and 1 types"},
		{"d.enums green x", "custom op 'd.enums' expected string or keyword containing one of the following enum values for attribute 'c' [red, light blue]"},
		{`d.enums "green" x`, `custom op 'd.enums' invalid c attribute specification: "green"`},
		{"d.attrs at [] {z = 1.0}", "custom op 'd.attrs' 'd.attrs' op attribute 'z' failed to satisfy constraint: 32-bit signless integer attribute"},
		{"%2 = d.derived %0, %1 : f32", "custom op 'd.derived' 'a' must be integer, but got 'f32'"},
		{"d.qualified 1", "custom op 'd.qualified' invalid kind of attribute specified"},
		{"%2 = tensor.empty() : tensor<*xi1>", "custom op 'tensor.empty' invalid kind of type specified: expected builtin.tensor, but found 'tensor<*xi1>'"},
		{"%2 = tensor.rank %0 : i32", "custom op 'tensor.rank' invalid kind of type specified"},
		{"d.props 1 <{m = 2 : i32, n}>", `custom op 'd.props' invalid properties {m = 2 : i32, n} for op d.props: unknown key '"n"' when parsing properties dictionary`},
		{"d.props 1", "custom op 'd.props' invalid properties {} for op d.props: expected key entry for m in DictionaryAttr to set Properties."},
	} {
		if diff := cmp.Diff(tc.want, reprint(ctx, tc.text, false)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.text, diff)
		}
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"$a type($a)":                          "'attr-dict' directive not found",
		"attr-dict type($a)":                   "operand #0, named 'a', not found",
		"$a attr-dict":                         "type of operand #0, named 'a', is not buildable",
		"$a $a":                                "operand 'a' is already bound",
		"$a operands type($a) attr-dict":       "creates overlap",
		"$b":                                   "expected variable to refer to an argument",
		"($a)?":                                "optional group has no anchor",
		"$a^":                                  "only valid within an optional group",
		"(type($a)^)?":                         "first parsable element",
		"$a custom<Lost>(type($a)) attr-dict":  "custom<Lost> is not defined",
		"`a b`":                                "expected valid literal",
		"`a":                                   "not terminated",
		"(`a` $a^":                             `expected ")"`,
		"oilist($a)":                           "must start with a literal",
		"functional-type(attr-dict, operands)": "expects an operand or result",
		"type(":                                "expected directive",
	} {
		def := &ir.OpDef{Name: "d.op", Operands: c.Groups(c.Variadic("a", c.AnyType())), Format: text}
		if err := format.Check(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check(%q) = %v, want an error with %q", text, err, want)
		}
	}
}
