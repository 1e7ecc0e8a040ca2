package format

import (
	"strings"

	"github.com/pdl-opt/pdl-opt/ir"
)

// IndexList reads a list that mixes operands and integers, such as [%i, 4],
// between the brackets in pair. static has ir.Dynamic in each operand's place.
func IndexList(p ir.OpParser, pair string) (refs []ir.OperandRef, static *ir.DenseArrayAttr) {
	entries := Delimited(p, pair, func() int64 {
		switch {
		case p.Sees(ir.AnOperand):
			refs = append(refs, p.Operand())
			return ir.Dynamic
		case p.Accept("["): // a scalable size, which means nothing to these ops
			n := p.Int()
			p.Expect("]")
			return n
		}
		return p.Int()
	})
	return refs, p.Context().IntArrayAttr(64, entries...)
}

// PrintIndexList writes what IndexList reads.
func PrintIndexList(p ir.OpPrinter, pair string, values []*ir.Value, static *ir.DenseArrayAttr) {
	p.Text(pair[:1])
	PrintList(p, static.Int64s(), func(n int64) {
		if n != ir.Dynamic || len(values) == 0 {
			p.Int(n)
			return
		}
		p.Value(values[0])
		values = values[1:]
	})
	p.Text(pair[1:])
}

// DynamicIndexList implements custom<DynamicIndexList>($values, $static). A
// last argument that names the delimiter Paren asks for round brackets.
func DynamicIndexList() ir.Directive {
	brackets := func(args []*ir.Slot) string {
		if literal, ok := args[len(args)-1].Attr.(*ir.StringAttr); ok && strings.HasSuffix(literal.Value, "Paren") {
			return "()"
		}
		return "[]"
	}
	return ir.Directive{
		Name: "DynamicIndexList",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			args[0].Refs, args[1].Attr = IndexList(p, brackets(args))
		},
		Print: func(p ir.OpPrinter, _ *ir.Operation, args []*ir.Slot) {
			PrintIndexList(p, brackets(args), args[0].Values, args[1].Attr.(*ir.DenseArrayAttr))
		},
	}
}

// VerifyIndexList checks that a list of op has want entries, and a value for
// each dynamic one. what names an entry, as in "offset".
func VerifyIndexList(op *ir.Operation, what string, want int, values []*ir.Value, static *ir.DenseArrayAttr) error {
	if static.Len() != want {
		return op.PlainErrorf("expected %d %s values, got %d", want, what, static.Len())
	}
	if dynamic := (&ir.Shape{Dims: static.Int64s()}).NumDynamic(); len(values) != dynamic {
		return op.PlainErrorf("expected %d dynamic %s values", dynamic, what)
	}
	return nil
}
