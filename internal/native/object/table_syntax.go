package object

import (
	"strconv"

	"github.com/pdl-opt/pdl-opt/ir"
)

// print is the printer's <<.
func (r *Run) print(p ir.OpPrinter, o Object) Object {
	switch o := o.(type) {
	case string:
		p.Text(o)
	case bool:
		p.Text(strconv.FormatBool(o))
	case int32, uint32, int64:
		p.Int(bitsOf(o))
	case uint64:
		p.Text(strconv.FormatUint(o, 10))
	case ir.Type:
		p.Type(o)
	case ir.Attribute:
		p.Attribute(o)
	case *ir.Value:
		p.Value(o)
	case *ir.Block:
		p.Successor(o)
	case *List:
		for i, e := range r.All(o) {
			if i > 0 {
				p.Text(", ")
			}
			r.print(p, e)
		}
	default:
		Failf("%s cannot be printed", Describe(o))
	}
	return p
}

// addSyntax adds what custom directives are written with. Unlike MLIR's, the
// parser's methods return what they read, and end the parse if they cannot.
func (t *table) addSyntax() {
	type parser = ir.OpParser
	expect := func(p parser, token string) bool {
		p.Expect(token)
		return true
	}
	maybe := func(phrase ir.Phrase, parse func(parser) Object) body {
		return fn1(func(p parser) Object {
			if !p.Sees(phrase) {
				return nil
			}
			return parse(p)
		})
	}
	rows := []row{
		{"getContext() MLIRContext", fn1(parser.Context)},
		{"getBuilder() Builder", constant(Builder{})},
		{"getCurrentLocation() Location", fn1(parser.Here)},
		{"emitError(Location, StringRef)", fn3(func(p parser, at ir.Location, message string) Object {
			p.Failf(at, "%s", message)
			return nil
		})},
		{"parseKeyword(StringRef) bool", fn2(expect)},
		{"parseOptionalKeyword(StringRef) bool", fn2(parser.Accept)},
		{"parseAttribute(Type) Attribute", fn2(parser.Attribute)},
		{"parseFloat() double", fn1(parser.Float)},
		{"parseDimensionList(bool) ArrayRef<int64_t>", fn2(parser.Dims)},
		{"parseRegion() Region", fn1(func(p parser) *ir.Region { return p.Region() })},
		{"parseOptionalAttrDict() DictionaryAttr", fn1(func(p parser) ir.Attribute {
			if p.Peek() != "{" {
				return p.Context().DictionaryAttr()
			}
			return p.Dictionary()
		})},
		{"parseOperandList() ArrayRef<UnresolvedOperand>", fn1(func(p parser) (operands []Object) {
			for more := p.Sees(ir.AnOperand); more; more = p.Accept(",") {
				operands = append(operands, p.Operand())
			}
			return operands
		})},
		{"parseTypeList() TypeRange", fn1(func(p parser) (types []ir.Type) {
			for more := true; more; more = p.Accept(",") {
				types = append(types, p.Type())
			}
			return types
		})},
	}
	phrase := func(name, class string, phrase ir.Phrase, parse func(parser) Object) {
		rows = append(rows, row{"parse" + name + "() " + class, fn1(parse)}, row{"parseOptional" + name + "() " + class, maybe(phrase, parse)})
	}
	phrase("Keyword", "StringRef", ir.AKeyword, func(p parser) Object { return p.Keyword() })
	phrase("Integer", "int64_t", ir.AnInteger, func(p parser) Object { return p.Int() })
	phrase("String", "StringRef", ir.AString, func(p parser) Object { return p.Quoted() })
	phrase("SymbolName", "StringAttr", ir.ASymbol, func(p parser) Object { return p.Context().StringAttr(p.Symbol()) })
	phrase("Type", "Type", ir.AType, func(p parser) Object { return p.Type() })
	phrase("Attribute", "Attribute", ir.AnAttribute, func(p parser) Object { return p.Attribute(nil) })
	phrase("Operand", "UnresolvedOperand", ir.AnOperand, func(p parser) Object { return p.Operand() })
	phrase("Successor", "Block", ir.ASuccessor, func(p parser) Object { return p.Successor() })
	for _, mark := range [][2]string{
		{"Arrow", "->"}, {"Colon", ":"}, {"Comma", ","}, {"Equal", "="}, {"Less", "<"}, {"Greater", ">"},
		{"LParen", "("}, {"RParen", ")"}, {"LSquare", "["}, {"RSquare", "]"}, {"LBrace", "{"}, {"RBrace", "}"},
		{"Question", "?"}, {"Plus", "+"}, {"Minus", "-"}, {"Star", "*"}, {"VerticalBar", "|"},
	} {
		rows = append(rows,
			row{"parse" + mark[0] + "() bool", fn1(func(p parser) bool { return expect(p, mark[1]) })},
			row{"parseOptional" + mark[0] + "() bool", fn1(func(p parser) bool { return p.Accept(mark[1]) })})
	}
	t.class("UnresolvedOperand", is[ir.OperandRef], nil)
	t.class("OpAsmParser", is[parser], rows)

	type printer = ir.OpPrinter
	write := with2((*Run).print)
	t.class("OpAsmPrinter", is[printer], []row{
		{"printOperand(Value)", write},
		{"printOperands(ValueRange)", write},
		{"printType(Type)", write},
		{"printAttribute(Attribute)", write},
		{"printSuccessor(Block)", write},
		{"printAttributeWithoutType(Attribute)", procedure(printer.Untyped)},
		{"printString(StringRef)", procedure(printer.Quoted)},
		{"printKeywordOrString(StringRef)", procedure(printer.Keyword)},
		{"printSymbolName(StringRef)", procedure(printer.Symbol)},
		{"printRegion(Region)", procedure(func(p printer, r *ir.Region) { p.Region(r, ir.EntryArgs|ir.Terminators) })},
		{"printOptionalAttrDict(ArrayRef<NamedAttribute>)", procedure(func(p printer, attrs []ir.NamedAttr) { p.Attrs("", attrs) })},
		{"printNewline()", fn1(func(p printer) Object {
			p.Newline()
			return nil
		})},
	})
}

func procedure[A, B any](f func(A, B)) body {
	return fn2(func(a A, b B) Object {
		f(a, b)
		return nil
	})
}
