package pdl

import (
	"github.com/pdl-opt/pdl-opt/internal/ops/format"
	"github.com/pdl-opt/pdl-opt/ir"
)

// parseRangeElement reads the <value> of !pdl.range<value>.
func parseRangeElement(p ir.AsmParser) []ir.Attribute {
	p.Expect("<")
	at, c := p.Here(), p.Context()
	mnemonic := p.Keyword()
	def := c.Dialect(Name).Type(Name + "." + mnemonic)
	if def == nil {
		p.Failf(at, "invalid 'pdl' type: `%s'", mnemonic)
	}
	if def.Name == rangeTypeName {
		p.Failf(at, "element of pdl.range cannot be another range")
	}
	if def.Name == regionTypeName || def.Name == blockTypeName {
		p.Failf(at, "element of pdl.range cannot be a %s", mnemonic)
	}
	p.Expect(">")
	return []ir.Attribute{c.TypeAttr(c.DialectType(def))}
}

func printRangeElement(p ir.AsmPrinter, params []ir.Attribute) {
	k, _ := KindOf(params[0].(*ir.TypeAttr).Value)
	p.Text("<")
	p.Text(k.mnemonic())
	p.Text(">")
}

// AttributesDirective returns the syntax {"name" = %value, ...}, of a group of
// operands and the array of their names.
func AttributesDirective(name string) ir.Directive {
	return ir.Directive{Name: name, Parse: parseAttributes, Print: printAttributes}
}

func parseAttributes(p ir.OpParser, args []*ir.Slot) {
	names := make([]ir.Attribute, 0, 8)
	if p.Accept("{") {
		args[0].Refs = format.List(p, func() ir.OperandRef {
			names = append(names, format.AttrOfKind[*ir.StringAttr](p, nil))
			p.Expect("=")
			return p.Operand()
		})
		p.Expect("}")
	}
	args[1].Attr = p.Context().ArrayAttr(names...)
}

func printAttributes(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
	values, names := args[0].Values, args[1].Attr.(*ir.ArrayAttr).Elems
	separator := " {"
	for i, name := range names[:min(len(names), len(values))] {
		p.Text(separator)
		p.Attribute(name)
		p.Text(" = ")
		p.Value(values[i])
		separator = ", "
	}
	if separator != " {" {
		p.Text("}")
	}
}

// RangeFormat is the syntax of an op that builds a range. It needs [RangeDirective].
const RangeFormat = "($arguments^ `:` type($arguments))? custom<RangeType>(ref(type($arguments)), type($result)) attr-dict"

// RangeDirective returns the syntax of the type of a range, which is spelled
// only if it has no elements to tell by.
func RangeDirective() ir.Directive {
	return ir.Directive{
		Name: "RangeType",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			if len(args[0].Types) == 0 {
				p.Expect(":")
				args[1].Types = []ir.Type{p.Type()}
				return
			}
			k, _ := KindOf(args[0].Types[0]) // the verifier refuses any other type
			args[1].Types = []ir.Type{k.Range().Type(p.Context())}
		},
		Print: func(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
			if len(args[0].Types) == 0 {
				p.Text(": ")
				p.Types(args[1].Types)
			}
		},
	}
}

// resultsDirective returns the syntax of the type of pdl.results, which is
// spelled only if there is an index.
func resultsDirective(t *Types) ir.Directive {
	return ir.Directive{
		Name: "ResultsValueType",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			args[1].Types = []ir.Type{t[ValueRange]}
			if args[0].Attr != nil {
				p.Expect("->")
				args[1].Types[0] = p.Type()
			}
		},
		Print: func(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
			if args[0].Attr != nil {
				p.Text(" -> ")
				p.Types(args[1].Types)
			}
		},
	}
}
