package format

import (
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/base/source"
	"github.com/pdl-opt/pdl-opt/ir"
)

// An indexList mixes operands and integers, as in [%i, 4, [8], %n : index].
type indexList struct {
	brackets string
	typed    bool // each operand has its type

	static   *ir.DenseArrayAttr // ir.Dynamic in each operand's place
	scalable *ir.DenseArrayAttr // 1 for an entry in brackets of its own; may be nil
	types    []ir.Type
}

// parse fills in l, but scalable only if asked.
func (l *indexList) parse(p ir.OpParser, wantsScalable bool) []ir.OperandRef {
	refs, static, flags := make([]ir.OperandRef, 0, 8), make([]int64, 0, 8), make([]int64, 0, 8)
	p.Expect(l.brackets[:1])
	for more := p.Peek() != l.brackets[1:]; more; more = p.Accept(",") {
		entry, scalable := int64(ir.Dynamic), int64(0)
		if p.Accept("[") {
			scalable = 1
		}
		if !p.Sees(ir.AnOperand) {
			entry = Integer{Width: 64}.parse(p)
		} else if refs = append(refs, p.Operand()); l.typed {
			p.Expect(":")
			l.types = append(l.types, p.Type())
		}
		if static, flags = append(static, entry), append(flags, scalable); scalable != 0 {
			p.Expect("]")
		}
	}
	p.Expect(l.brackets[1:])
	if l.static = p.Context().IntArrayAttr(64, static...); wantsScalable {
		l.scalable = p.Context().IntArrayAttr(1, flags...)
	}
	return append([]ir.OperandRef(nil), refs...)
}

// print returns how many of values have no place.
func (l *indexList) print(p ir.OpPrinter, values []*ir.Value) (left int) {
	p.Text(l.brackets[:1])
	for i := 0; l.static != nil && i < l.static.Len(); i++ {
		entry, scalable := l.static.Int64(i), l.scalable != nil && i < l.scalable.Len() && l.scalable.Int64(i) != 0
		if i > 0 {
			p.Text(", ")
		}
		if scalable {
			p.Text("[")
		}
		if entry != ir.Dynamic || len(values) == 0 {
			p.Int(entry)
		} else {
			if p.Value(values[0]); l.typed {
				p.Text(" : ")
				p.Type(values[0].Type())
			}
			values = values[1:]
		}
		if scalable {
			p.Text("]")
		}
	}
	p.Text(l.brackets[1:])
	return len(values)
}

// IndexList reads a list that mixes operands and integers, such as [%i, 4],
// between the brackets in pair. static has ir.Dynamic in each operand's place.
func IndexList(p ir.OpParser, pair string) (refs []ir.OperandRef, static *ir.DenseArrayAttr) {
	list := indexList{brackets: pair}
	refs = list.parse(p, false)
	return refs, list.static
}

// PrintIndexList writes what IndexList reads.
func PrintIndexList(p ir.OpPrinter, pair string, values []*ir.Value, static *ir.DenseArrayAttr) {
	list := indexList{brackets: pair, static: static}
	list.print(p, values)
}

// DynamicIndexList implements custom<DynamicIndexList>($values, $static), which
// may go on with $scalable, type($values) or "{}", and the name of a delimiter.
func DynamicIndexList() ir.Directive {
	return ir.Directive{
		Name: "DynamicIndexList",
		Parse: func(p ir.OpParser, args []*ir.Slot) {
			list, flags, types := indexListOf(args)
			args[0].Refs = list.parse(p, flags != nil)
			if args[1].Attr = list.static; flags != nil {
				flags.Attr = list.scalable
			}
			if types != nil {
				types.Types = list.types
			}
		},
		Print: func(p ir.OpPrinter, op *ir.Operation, args []*ir.Slot) {
			list, flags, _ := indexListOf(args)
			if list.static, _ = args[1].Attr.(*ir.DenseArrayAttr); flags != nil {
				list.scalable, _ = flags.Attr.(*ir.DenseArrayAttr)
			}
			values := args[0].Values
			if left := list.print(p, values); left > 0 {
				p.Fail(op.Errorf("has %s for a list with %d dynamic entries", source.Counted(len(values), "value"), len(values)-left))
			}
		},
	}
}

// indexListOf returns an empty list of the form that a directive's arguments ask
// for, and the slots of its flags and its types, which may be nil.
func indexListOf(args []*ir.Slot) (list indexList, flags, types *ir.Slot) {
	list.brackets = "[]"
	for _, arg := range args[2:] {
		switch literal, ok := arg.Attr.(*ir.StringAttr); {
		case ok:
			if pair := delimiter(literal.Value); pair != "" {
				list.brackets = pair
			}
		case arg.Variadic:
			list.typed, types = true, arg
		default:
			flags = arg
		}
	}
	return list, flags, types
}

// delimiter returns the brackets that C++ names as AsmParser::Delimiter::Paren, or "".
func delimiter(cxx string) string {
	switch strings.TrimSpace(cxx[strings.LastIndexByte(cxx, ':')+1:]) {
	case "Square":
		return "[]"
	case "Paren":
		return "()"
	case "LessGreater":
		return "<>"
	case "Braces":
		return "{}"
	}
	return ""
}

// IsIndexListLiteral reports whether DynamicIndexList knows what a literal argument means.
func IsIndexListLiteral(cxx string) bool {
	return delimiter(cxx) != "" || slices.Contains([]string{"{}", "nullptr"}, strings.TrimSpace(cxx))
}

// VerifyIndexList checks that a list of op has want entries, and a value for
// each dynamic one. what names an entry, as in "offset".
func VerifyIndexList(op *ir.Operation, what string, want int, values []*ir.Value, static []int64) error {
	if len(static) != want {
		return op.PlainErrorf("expected %d %s values, got %d", want, what, len(static))
	}
	if dynamic := (&ir.Shape{Dims: static}).NumDynamic(); len(values) != dynamic {
		return op.PlainErrorf("expected %d dynamic %s values", dynamic, what)
	}
	return nil
}
